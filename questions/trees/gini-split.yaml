title: Comparing splits by Gini impurity
tags: [calculation, gini]

data:
  stories:
    - {rows: emails, classes: [Work, Social, Spam], tests: [Link, Image], meaning: whether an email has a link or whether it has an image}
    - {rows: trees in a wood, classes: [Oak, Ash, Elm], tests: [Tall, Shaded], meaning: whether a tree is tall or whether it is shaded}
    - {rows: journeys, classes: [Walk, Bus, Car], tests: [Rain, Night], meaning: whether it is raining or whether it is night}
    - {rows: faults, classes: [Motor, Belt, Fuse], tests: [Noise, Heat], meaning: whether there is noise or whether there is heat}

params:
  story: choice(stories)
  totals: '[randint(2, 9) for _ in range(3)]'
  passed: '[[randint(0, k) for k in totals] for _ in range(2)]'
require:
  - all(3 <= sum(row) <= n - 3 for row in passed)
  - abs(split_gini(splits[0]) - split_gini(splits[1])) > 0.01
let:
  n: sum(totals)
  tests: story['tests']
  splits: '[[row, [k - taken for k, taken in zip(totals, row)]] for row in passed]'
  squares: >-
    lambda row: maths('1 - \frac{#1}{#2^2}', joined([maths('#1^2', k) for k in row], ' + '), sum(row))
  weighing: >-
    lambda split, impurities: joined([maths('\tfrac{#1}{#2} \times #3', sum(row), n, g) for row, g in zip(split, impurities)], ' + ')
  second_children: '[gini(row) for row in splits[1]]'

prompt: |
  A node holds {{ n }} {{ story['rows'] }} of three classes. It can be split on {{ story['meaning'] }}. The table gives
  the class counts in the node, and in the two children of each split.

  {{ table([['Whole node', *totals]] + [[test + ': ' + side, *row] for test, split in zip(tests, splits)
     for side, row in zip(['yes', 'no'], split)], ['Rows', *story['classes']]) }}

  A node's **Gini impurity** is $1 - \sum p^2$ over its class shares. A split's impurity is the mean of its children's,
  each weighted by its share of the rows.

parts:
  node:
    ask: Calculate the Gini impurity of the whole node.
    answer: gini(totals)
    hint: Square each of the three class shares.
    mistakes:
      purity:
        answer: 1 - gini(totals)
        feedback: &purity The sum of the squared shares measures purity. Subtract it from 1.
      error-rate:
        answer: 1 - max(totals) / n
        sometimes: true
        feedback: This is the error rate of predicting the commonest class. Gini impurity uses the squares of all the shares.
    solution: ${{ squares(totals) }} = {{ node }}$.
  children:
    ask: Calculate the Gini impurity of each child of the split on {{ tests[0] }}, “yes” first.
    type: vector
    answer: '[gini(row) for row in splits[0]]'
    mistakes:
      shares-of-parent:
        answer: '[1 - sum((k / n) ** 2 for k in row) for row in splits[0]]'
        feedback: Within a child, divide by that child's own number of rows.
      purity:
        answer: '[1 - gini(row) for row in splits[0]]'
        feedback: *purity
    solution: |
      “Yes” has ${{ squares(splits[0][0]) }} = {{ children[0] }}$, and “no” has ${{ squares(splits[0][1]) }} = {{ children[1] }}$.
  first:
    ask: Calculate the impurity of the split on {{ tests[0] }}.
    answer: sum(sum(row) / n * g for row, g in zip(splits[0], children))
    mistakes:
      children-unweighted:
        answer: mean(children)
        feedback: &unweighted You gave both children the same weight. Weight each by its share of the rows.
      children-summed:
        answer: sum(children)
        feedback: &summed You added the children's impurities. Weight each by its share of the rows first.
    solution: ${{ weighing(splits[0], children) }} = {{ first }}$.
  second:
    ask: Calculate the impurity of the split on {{ tests[1] }}.
    answer: split_gini(splits[1])
    mistakes:
      children-unweighted: {answer: mean(second_children), sometimes: true, feedback: *unweighted}
      children-summed: {answer: sum(second_children), feedback: *summed}
    solution: |
      “Yes” has ${{ squares(splits[1][0]) }} = {{ second_children[0] }}$, and “no” has
      ${{ squares(splits[1][1]) }} = {{ second_children[1] }}$. Weighted, they give
      ${{ weighing(splits[1], second_children) }} = {{ second }}$.
  chosen:
    ask: Which split does a learner that uses Gini impurity choose?
    type: choice
    points: 0.5
    shuffle: false
    options:
      on-first:
        text: The split on {{ tests[0] }}
        correct: first <= second
        feedback: &worst This split leaves the classes more mixed than the other does. Impurity is what the learner wants to be rid of.
      on-second:
        text: The split on {{ tests[1] }}
        correct: second <= first
        feedback: *worst
    solution: |
      It takes the split whose children have the *lowest* weighted impurity, which is {{ tests[int(second < first)] }}.
      Each child shows its counts of {{ joined(story['classes'], ', ', ' and ') }}.

      {{ tree('The chosen split, with the class counts of its two children as in the table.', {'split': tests[int(second < first)],
         'branches': [[side, str(row)]
         for side, row in zip(['yes', 'no'], splits[int(second < first)])]}) }}
  decrease:
    ask: By how much does the chosen split reduce the impurity?
    answer: node - (first if chosen == 'on-first' else second)
    mistakes:
      between-splits:
        answer: abs(first - second)
        sometimes: true
        feedback: This compares the two splits with each other. Compare the chosen one with the node before it was split.
    solution: ${{ node }} - {{ min(first, second) }} = {{ decrease }}$.

examples:
  - given: {totals: [4, 4, 2], passed: '[[4, 0, 0], [2, 2, 1]]'}
    expect: {node: 0.64, children: [0, 4/9], first: 4/15, second: 0.64, chosen: on-first, decrease: 0.373}
  - given: {totals: [6, 3, 3], passed: '[[2, 1, 0], [0, 3, 1]]'}
    expect: {node: 5/8, children: [4/9, 52/81], first: 16/27, second: 3/8, chosen: on-second, decrease: 1/4}
