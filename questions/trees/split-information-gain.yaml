title: The information gain of a split
tags: [calculation, information-gain, entropy]

data:
  stories:
    - {rows: loans, target: a loan is repaid, feature: Income, values: [low, middle, high]}
    - {rows: seedlings, target: a seedling survives, feature: Soil, values: [clay, loam, sand]}
    - {rows: flights, target: a flight leaves late, feature: Slot, values: [morning, midday, evening]}
    - {rows: customers, target: a customer renews, feature: Plan, values: [basic, plus, family]}

params:
  story: choice(stories)
  sizes: sample(range(2, 11), 3)
  yeses: '[randint(0, size) for size in sizes]'
require:
  - sum(0 < k < size for k, size in zip(yeses, sizes)) >= 2
  - entropy(totals) - split_entropy(counts) > 0.03
let:
  counts: '[[k, size - k] for k, size in zip(yeses, sizes)]'
  n: sum(sizes)
  totals: '[sum(yeses), n - sum(yeses)]'
  branches: "[[value, str(k) + ' yes, ' + str(rest) + ' no'] for value, (k, rest) in zip(story['values'], counts)]"

prompt: |
  A tree is being grown to predict whether {{ story['target'] }}. One node holds {{ n }} {{ story['rows'] }}, and
  splitting it on {{ story['feature'] }} would give these three children.

  {{ tree('A split on ' + story['feature'] + '.' + sum([' Branch ' + value + ' has ' + held + '.' for value, held in branches], ''),
     {'split': story['feature'], 'branches': branches}) }}

  A node's **entropy** is $-\sum p \log_2 p$ bits over its class shares, with $0 \log_2 0$ taken as 0.

parts:
  parent:
    ask: Calculate the entropy of the node before the split.
    answer: entropy(totals)
    hint: Add up each class over the three children.
    mistakes:
      branch-sizes:
        answer: entropy(sizes)
        feedback: This is the entropy of the feature's values. A node's entropy is that of its *classes*, yes and no.
      natural-log:
        answer: entropy(totals, e)
        feedback: &nats You used the natural logarithm. Divide by $\ln 2$ to get bits.
    solution: |
      There are {{ totals[0] }} yes and {{ totals[1] }} no, so the entropy is
      ${{ joined([maths('\tfrac{#1}{#2} \log_2 \tfrac{#2}{#1}', k, n) for k in totals], ' + ') }} = {{ parent }}$ bits.
  children:
    ask: Calculate the entropy of each child, in the order {{ joined(story['values']) }}.
    type: vector
    answer: '[entropy(child) for child in counts]'
    mistakes:
      shares-of-parent:
        answer: '[sum(k / n * surprisal(k / n) for k in child if k > 0) for child in counts]'
        feedback: Within a child, divide by that child's own number of rows, so that its shares add up to 1.
      natural-log:
        answer: '[entropy(child, e) for child in counts]'
        feedback: *nats
    solution: |
      Use each child's own class shares. A child with only one class has entropy 0.

      {{ table([[value, fraction(k / (k + rest)), fraction(rest / (k + rest)), rounded(h, 5)]
         for value, (k, rest), h in zip(story['values'], counts, children)], [story['feature'], 'Yes', 'No', 'Entropy']) }}
  remaining:
    ask: Calculate the expected entropy after the split, for a row taken at random from the node.
    answer: sum(size / n * h for size, h in zip(sizes, children))
    hint: How likely is such a row to land in each child?
    mistakes:
      children-unweighted:
        answer: mean(children)
        feedback: You gave every child the same weight. Weight each by its share of the rows.
      children-summed:
        answer: sum(children)
        feedback: A row lands in only one child. Weight each entropy by that child's share of the rows.
    solution: |
      ${{ joined([maths('\tfrac{#1}{#2} \times #3', size, n, h) for size, h in zip(sizes, children)], ' + ') }} = {{ remaining }}$ bits.
  gain:
    ask: Calculate the information gain of the split, in bits.
    answer: parent - remaining
    mistakes:
      remainder-as-gain:
        answer: remaining
        feedback: This is the uncertainty that is left. The gain is the part that the split removes.
      parent-taken-as-one:
        answer: 1 - remaining
        sometimes: true
        feedback: A node has 1 bit only if its two classes are equally common. Start from this node's own entropy.
    solution: The gain is the fall in entropy, ${{ parent }} - {{ remaining }} = {{ gain }}$ bits.
  ceiling:
    ask: Give this gain as a proportion of the greatest that any imaginable feature could achieve at this node. Write a decimal.
    answer: gain / parent
    hint: What would be left after a perfect split?
    mistakes:
      three-way-ceiling:
        answer: gain / log2(3)
        feedback: More branches do not raise the limit. A split cannot remove more uncertainty about the class than there was.
    solution: |
      A perfect split has pure children, and so gains all ${{ parent }}$ bits. This one achieves
      ${{ gain }}/{{ parent }} = {{ ceiling }}$ of that.

examples:
  - given: {sizes: [5, 4, 5], yeses: [2, 4, 3]}
    expect: {parent: 0.940, children: [0.971, 0, 0.971], remaining: 0.694, gain: 0.247, ceiling: 0.262}
  - given: {sizes: [2, 4, 10], yeses: [2, 1, 5]}
    expect: {parent: 1, children: [0, 0.811, 1], remaining: 0.828, gain: 0.172, ceiling: 0.172}
