title: Choosing the root
tags: [calculation, information-gain, id3]

data:
  stories:
    - target: a parcel arrives late
      label: Late
      features: {Size: [small, large], Route: [road, rail], Zone: [city, town, farm]}
    - target: a cutting takes root
      label: Roots
      features: {Light: [sun, shade], Stem: [soft, woody], Soil: [clay, loam, sand]}
    - target: a flat is let within a week
      label: Let
      features: {Rent: [low, high], Floor: [lower, upper], View: [park, road, yard]}

params:
  story: choice(stories)
  n: choice([8, 10, 10, 12])
  labels: shuffle([1, 1, 0, 0] + random_labels(n - 4))
  # One of the two-valued features always halves the rows, which says nothing about its gain.
  halving: shuffle([0, 1] * (n // 2))
  # Dealing its values out afresh within each class gives a feature that ties with it.
  dealt: '[shuffle([x for x, label in zip(halving, labels) if label == y]) for y in [0, 1]]'
  other: >-
    [dealt[y][count(labels[:i], y)] for i, y in enumerate(labels)] if randint(1, 3) == 1
    else shuffle([0, 0, 1, 1] + random_labels(n - 4))
  codes: >-
    shuffle([halving, other])
    + [shuffle([0, 1, 2, 0, 1, 2] + [randint(0, 2) for _ in range(n - 6)])]
require:
  - max(true_gains) > 0.1
  - all(g == max(true_gains) or g < max(true_gains) - 0.01 for g in true_gains)
let:
  names: keys(story['features'])
  classes: "[['no', 'yes'][y] for y in labels]"
  columns: "[[story['features'][name][code] for code in column] for name, column in zip(names, codes)]"
  true_gains: '[information_gain(labels, column) for column in codes]'
  gains: '[gain_1, gain_2, gain_3]'
  splits: '[split_counts(labels, column) for column in codes]'
  unweighted: 'lambda i: parent - mean([entropy(child) for child in splits[i]])'
  shown: >-
    lambda i: table([[value, child[1], child[0], rounded(entropy(child), 5)]
    for value, child in zip(story['features'][names[i]], splits[i])], [names[i], 'Yes', 'No', 'Entropy'])
  weighing: >-
    lambda i: joined([maths('\tfrac{#1}{#2} \times #3', sum(child), n, entropy(child)) for child in splits[i]], ' - ')
  at_root: splits[index(names, root)]

prompt: |
  These {{ n }} rows are to train a tree that predicts whether {{ story['target'] }}.

  {{ table(zip(*columns, classes), [*names, story['label']]) }}

  A split has one child for each value of its feature. Its **information gain** is the entropy of the classes before
  the split, less the children's entropies, each weighted by its share of the rows. Work in bits, with $0 \log_2 0 = 0$.

parts:
  parent:
    ask: Calculate the entropy of the classes before any split.
    points: 0.5
    answer: entropy([count(labels, 1), count(labels, 0)])
    mistakes:
      natural-log:
        answer: parent * ln(2)
        feedback: You used the natural logarithm. Divide by $\ln 2$ to get bits.
    solution: |
      There are {{ count(labels, 1) }} yes and {{ count(labels, 0) }} no, so the entropy is
      ${{ joined([maths('\tfrac{#1}{#2} \log_2 \tfrac{#2}{#1}', count(labels, y), n) for y in [1, 0]], ' + ') }} = {{ parent }}$.
  gain_1:
    ask: Calculate the information gain of {{ names[0] }}.
    answer: parent - split_entropy(splits[0])
    hint: Tally the yeses and noes for each value of the feature.
    mistakes:
      remainder-as-gain:
        answer: split_entropy(splits[0])
        feedback: &remainder This is the entropy that is left after the split. The gain is the part that the split removes.
      children-unweighted:
        answer: unweighted(0)
        sometimes: true
        feedback: &unweighted You gave every child the same weight. Weight each by its share of the rows.
    solution: |
      {{ shown(0) }}

      The gain is ${{ parent }} - {{ weighing(0) }} = {{ gain_1 }}$.
  gain_2:
    ask: Calculate the information gain of {{ names[1] }}.
    answer: parent - split_entropy(splits[1])
    mistakes:
      remainder-as-gain: {answer: 'split_entropy(splits[1])', feedback: *remainder}
      children-unweighted: {answer: unweighted(1), sometimes: true, feedback: *unweighted}
    solution: |
      {{ shown(1) }}

      The gain is ${{ parent }} - {{ weighing(1) }} = {{ gain_2 }}$.
  gain_3:
    ask: Calculate the information gain of {{ names[2] }}.
    answer: parent - split_entropy(splits[2])
    mistakes:
      remainder-as-gain: {answer: 'split_entropy(splits[2])', feedback: *remainder}
      children-unweighted: {answer: unweighted(2), sometimes: true, feedback: *unweighted}
    solution: |
      {{ shown(2) }}

      The gain is ${{ parent }} - {{ weighing(2) }} = {{ gain_3 }}$.
  root:
    ask: Which feature does ID3 put at the root? If several tie, give any one of them.
    type: choice
    shuffle: false
    options: >-
      [{'id': name, 'text': name, 'feedback':
      'Another feature gains more. What counts is how pure the children are, not how even or how many they are.'} for name in names]
    answer: '[names[i] for i in argmax(gains)]'
    solution: |
      ID3 takes the highest gain, ${{ max(gains) }}$, which is that of {{ joined([names[i] for i in argmax(gains)], ', ', ' and of ') }}.

      {{ tree('The split on ' + root + ', with the class counts of its children as tallied above.', {'split': root, 'branches':
         [[value, str(child[1]) + ' yes, ' + str(child[0]) + ' no'] for value, child in zip(story['features'][root], at_root)]}) }}
  accuracy:
    ask: >-
      Stop after your split, and let each child predict its commonest class (either, if they tie). What proportion of
      the {{ n }} rows is classified correctly? Give a decimal or a fraction.
    answer: sum(max(child) for child in at_root) / n
    mistakes:
      error-rate:
        answer: 1 - accuracy
        feedback: This is the proportion that is classified wrongly.
      children-unweighted:
        answer: mean([max(child) / sum(child) for child in at_root])
        sometimes: true
        feedback: You averaged the children's accuracies. Count the correct rows, since the children differ in size.
    solution: |
      Each child of {{ root }} gets its larger class right:
      $({{ joined([max(child) for child in at_root], ' + ') }})/{{ n }} = {{ accuracy }}$.

examples:
  - given:
      story: stories[0]
      n: 8
      labels: [1, 1, 1, 1, 0, 0, 0, 0]
      codes: '[[0, 1, 0, 1, 0, 1, 0, 1], [0, 0, 0, 1, 1, 1, 1, 1], [0, 0, 1, 1, 1, 1, 2, 2]]'
    expect: {parent: 1, gain_1: 0, gain_2: 0.549, gain_3: 0.5, root: Route, accuracy: 7/8}
