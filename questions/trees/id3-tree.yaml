title: Growing a whole tree with ID3
tags: [calculation, id3, information-gain]

data:
  stories:
    - target: an angler catches a fish
      label: Catch
      features: {Sky: [clear, rain, fog], Bait: [worm, lure], Tide: [high, low]}
    - target: a customer buys a bicycle
      label: Buys
      features: {Style: [road, city, trail], Price: [full, sale], Frame: [steel, alloy]}
    - target: a nest box is used
      label: Used
      features: {Site: [oak, pine, wall], Hole: [small, wide], Light: [sun, shade]}

params:
  story: choice(stories)
  # No two rows have the same features, so every leaf ends up pure.
  picks: sorted(sample(range(12), 8))
  labels: shuffle([0, 0, 1, 1] + random_labels(4))
require:
  - all(len(set(columns[name])) == len(domains[name]) for name in names)
  - all(4 <= len(tree_rules(one)) <= 6 for one in trees)
  - all(covered(tests) for one in trees for tests, _ in tree_rules(one))
  # The new rows get both predictions, so that one word repeated earns nothing.
  - all(len({tree_predict(one, row) for row in unseen}) == 2 for one in trees)
  - all(g == max(true_gains) or g < max(true_gains) - 0.01 for g in true_gains)
let:
  domains: story['features']
  names: keys(domains)
  cases: >-
    [dict(zip(names, [a, b, c])) for a in domains[names[0]] for b in domains[names[1]] for c in domains[names[2]]]
  rows: '[cases[i] for i in picks]'
  unseen: '[cases[i] for i in range(12) if i not in picks]'
  classes: "[['no', 'yes'][y] for y in labels]"
  columns: '{name: column(rows, name) for name in names}'
  trees: id3(classes, columns)
  covered: 'lambda tests: any(all(row[name] == value for name, value in tests) for row in rows)'
  true_gains: '[information_gain(classes, columns[name]) for name in names]'
  before: entropy([count(labels, 0), count(labels, 1)])
  labels_at: 'lambda name, value: [y for y, at in zip(labels, columns[name]) if at == value]'

  # From here on the working starts from the student's root, so that it follows through.
  others: '[name for name in names if name != root]'
  within: 'lambda value, xs: [x for x, at in zip(xs, columns[root]) if at == value]'
  mixed: '[value for value in domains[root] if len(set(within(value, classes))) > 1]'
  entropy_in: 'lambda value: entropy([count(within(value, labels), y) for y in [0, 1]])'
  gains_in: 'lambda value: [information_gain(within(value, classes), within(value, columns[name])) for name in others]'
  subtrees: >-
    [id3(within(value, classes), {name: within(value, columns[name]) for name in others}) for value in domains[root]]
  top: "lambda node: node if node in ['yes', 'no'] else node['split']"
  allowed: '[map(top, nodes) for nodes in subtrees]'
  grown: >-
    {'split': root, 'branches': [[value, nodes[index(tops, one)]]
    for value, nodes, tops, one in zip(domains[root], subtrees, allowed, level_two)]}
  in_words: >-
    sum([sum([name + ' ' + value + ', ' for name, value in tests], '')[:-2] + ': ' + label + '. '
    for tests, label in tree_rules(grown)], '')

prompt: |
  From these eight rows, use ID3 to grow a tree that predicts whether {{ story['target'] }}.

  {{ table([[*values(row), y] for row, y in zip(rows, classes)], [*names, story['label']]) }}

  A node whose rows all have one class is a leaf. Any other node takes, of the features not tested above it, the one
  with the highest information gain on *its own* rows, even if that gain is 0, and gets a child for each value. Break a
  tie between features as you like, and keep to your choice. Work in bits.

  A node's children come in this order: {{ joined([name + ' (' + sum([', ' + value for value in domains[name]], '')[2:] + ')' for name in names], '; ') }}.

parts:
  gains:
    ask: Calculate the information gains of {{ joined(names, ', ', ' and ') }} at the root, in that order.
    type: vector
    points: 2
    answer: true_gains
    hint: From the entropy of all eight classes, subtract the children's entropies, each weighted by its share of the rows.
    mistakes:
      remainder-as-gain:
        answer: '[split_entropy(split_counts(classes, columns[name])) for name in names]'
        feedback: These are the entropies that are left after each split. Subtract each from the entropy before it.
      children-unweighted:
        answer: '[before - mean([entropy(child) for child in split_counts(classes, columns[name])]) for name in names]'
        sometimes: true
        feedback: You gave every child the same weight. Weight each by its share of the rows.
    solution: |
      With {{ count(labels, 1) }} yes and {{ count(labels, 0) }} no, the entropy starts at ${{ before }}$.

      {{ table([[name, joined([str(count(labels_at(name, value), 1)) + ':' + str(count(labels_at(name, value), 0)) for value in domains[name]]),
         rounded(before - g, 4), rounded(g, 4)] for name, g in zip(names, gains)], ['Feature', 'Children, yes:no', 'Entropy left', 'Gain']) }}
  root:
    ask: Which feature goes at the root?
    type: choice
    shuffle: false
    options: "[{'id': name, 'text': name, 'feedback': 'Another feature has a higher gain.'} for name in names]"
    answer: '[names[i] for i in argmax(gains)]'
    solution: |
      The highest gain is that of {{ joined([names[i] for i in argmax(gains)], ', ', ' and of ') }}.
      {{ 'Any of them will do. This solution takes ' + root + '.' if len(argmax(gains)) > 1 else '' }}
  next_gains:
    ask: >-
      Of your root's children that hold both classes, take the first. Calculate the gains of the other two features there, in
      the order of the table's columns.
    type: vector
    answer: gains_in(mixed[0])
    hint: Start afresh with only the rows that reach this child, and with their entropy.
    mistakes:
      root-gains-reused:
        answer: '[g for name, g in zip(names, gains) if name != root]'
        feedback: These are the gains on all eight rows. Work them out again on the rows that reach this child.
      root-entropy-reused:
        answer: '[g + before - entropy_in(mixed[0]) for g in gains_in(mixed[0])]'
        sometimes: true
        feedback: You subtracted from the root's entropy. Start from the entropy of this child.
    solution: |
      That child is {{ root }} = {{ mixed[0] }}. It has {{ count(within(mixed[0], labels), 1) }} yes and
      {{ count(within(mixed[0], labels), 0) }} no, so its entropy is ${{ entropy_in(mixed[0]) }}$.

      {{ table([[name, rounded(entropy_in(mixed[0]) - g, 4), rounded(g, 4)] for name, g in zip(others, next_gains)],
         ['Feature', 'Entropy left', 'Gain']) }}
  level_two:
    ask: >-
      For each child of your root, in order, write the feature that it splits on, or its class (yes or no) if it is a leaf.
    type: vector
    tolerance: exact
    answer: '[tops[0] for tops in allowed]'
    accept: len(response) == len(allowed) and all(one in tops for one, tops in zip(response, allowed))
    solution: |
      A pure child is a leaf. Each other child takes the feature with the higher gain on its own rows.

      {{ table([[value, *(rounded(gains_in(value)) if value in mixed else ['pure', 'pure']), joined(tops, ' or ')]
         for value, tops in zip(domains[root], allowed)], [root, *['Gain of ' + name for name in others], 'Node']) }}
  leaves:
    ask: Finish the tree. How many leaves does it have?
    tolerance: exact
    answer: len(tree_rules(grown))
    mistakes:
      one-leaf-a-row:
        answer: 8
        feedback: A node stops as soon as its rows have one class, so a leaf may hold several rows.
    solution: |
      A node that is still mixed after two splits has only one feature left to use. The tree has {{ leaves }} leaves.

      {{ tree('The finished tree. ' + in_words, grown) }}
  predictions:
    ask: |
      Give your tree's prediction (yes or no) for each of these new rows, in order.

      {{ table(unseen) }}
    type: vector
    tolerance: exact
    answer: '[tree_predict(grown, row) for row in unseen]'
    solution: |
      Follow each row from the root down to a leaf, ignoring any feature that is not tested on the way.

      {{ table([[*values(row), y] for row, y in zip(unseen, predictions)], [*names, story['label']]) }}

examples:
  # A clear sky always gives a catch, fog never does, and rain does only with a worm.
  - given: {story: 'stories[0]', picks: [0, 3, 4, 5, 6, 7, 8, 11], labels: [1, 1, 1, 1, 0, 0, 0, 0]}
    expect:
      gains: [0.5, 0.189, 0]
      root: Sky
      next_gains: [1, 0]
      level_two: [yes, Bait, no]
      leaves: 4
      predictions: [yes, yes, no, no]
  # Price and Frame tie under both city and trail. This is not the tree of the model answer.
  - given: {story: 'stories[1]', picks: [0, 1, 3, 4, 7, 9, 10, 11], labels: [1, 1, 1, 0, 1, 0, 0, 1]}
    expect: {root: Style, next_gains: [1, 1], level_two: [yes, Frame, Frame], leaves: 6}
