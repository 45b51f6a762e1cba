title: From a tree to a payoff table
tags: [calculation, decision-trees, payoff-tables]

data:
  states: [Low, Medium, High]
  plan_names: [Large, Small and extend, Small and stay, Let]
  businesses: [bakery, brewery, laundry, pottery, print shop]

params:
  business: choice(businesses)
  p_low: randint(1, 4) / 10
  p_high: randint(2, 5) / 10
  large: '[-10 * randint(2, 8), 10 * randint(3, 8), 10 * randint(12, 20)]'
  small: 5 * randint(2, 8)
  stay: small + 5 * randint(2, 6)
  extend: stay + 5 * choice([-3, -2, 3, 4, 6, 8, 10])
  rent: 5 * randint(3, 9)
  drawn_order: choice([[2, 1, 0], [2, 0, 1], [1, 2, 0]])
require:
  - rent < max(stay, extend)
let:
  chances: '[p_low, 1 - p_low - p_high, p_high]'
  node_b: "{'chance': 'B', 'branches': [[states[i], chances[i], large[i]] for i in drawn_order]}"
  node_d: "{'decision': 'D', 'branches': [['Extend', extend], ['Stay', stay]]}"
  node_c: "{'chance': 'C', 'branches': [['High', p_high, node_d], ['Not high', 1 - p_high, small]]}"
  root: "{'decision': 'A', 'branches': [['Large', node_b], ['Small', node_c], ['Let', rent]]}"
  worst: '[min(row) for row in payoffs]'
  terms: >-
    lambda row: joined([maths('#1 \times #2', p, x) for p, x in zip(chances, row)], ' + ')

prompt: |
  The owner of a building can open a large {{ business }} in it, open a small one, or let it to a tenant. Demand will be
  low, medium or high, whatever the owner does. Squares are decision nodes, and circles are chance nodes, with a
  probability on each branch. Each leaf is the final profit in thousands of pounds. Give values in the same unit.

  {{ tree(tree_in_words(root), root) }}

  The owner has four complete plans, in this order:

  1. **Large**.
  2. **Small and extend**: open a small one, and extend it if demand is high.
  3. **Small and stay**: open a small one, and keep it small whatever the demand.
  4. **Let**.

parts:
  payoffs:
    ask: Write the table of profits, with a row for each plan in that order, and the columns low, medium and high demand.
    type: matrix
    tolerance: {decimals: 2}
    points: 2
    answer: '[large, [small, small, extend], [small, small, stay], [rent, rent, rent]]'
    hint: For each cell, walk from A to a leaf. The plan picks the branch at a square, and the demand picks it at a circle.
    mistakes:
      drawn-order:
        answer: '[[large[i] for i in drawn_order], *payoffs[1:]]'
        feedback: The branches of B are not drawn in the order of the columns. Match them by name.
      cells-weighted:
        answer: '[[p * x for p, x in zip(chances, row)] for row in payoffs]'
        feedback: A cell holds the profit if that demand occurs. The probabilities stay outside the cells.
      later-choice-optimised:
        answer: '[large, *[[small, small, max(extend, stay)] for _ in range(2)], payoffs[3]]'
        feedback: Each row follows its own plan at D, even where the other branch pays more.
    solution: |
      “Not high” covers both low and medium demand, so its leaf fills two cells. The rent does not depend on demand, so it
      fills its whole row. The two small plans differ only where demand is high.

      {{ table([[name, *row] for name, row in zip(plan_names, payoffs)], ['Plan', *states]) }}
  expected:
    ask: Give the expected profit of each plan, in the same order.
    type: vector
    tolerance: {decimals: 2}
    answer: '[expected_value(row, chances) for row in payoffs]'
    hint: Node B shows the probability of each column.
    mistakes:
      plain-average:
        answer: '[mean(row) for row in payoffs]'
        feedback: The three levels of demand are not equally likely. Weight each column by its probability.
      probabilities-in-drawn-order:
        answer: '[expected_value(row, [chances[i] for i in drawn_order]) for row in payoffs]'
        sometimes: true
        feedback: The probabilities must be in the same order as the columns, not the order in which they are drawn.
    solution: |
      - Large: ${{ terms(payoffs[0]) }} = {{ expected[0] }}$.
      - Small and extend: ${{ terms(payoffs[1]) }} = {{ expected[1] }}$.
      - Small and stay: ${{ terms(payoffs[2]) }} = {{ expected[2] }}$.
      - Let: ${{ rent }}$ for certain.
  root_value:
    ask: The owner maximises expected profit. What is the value of node A?
    tolerance: {decimals: 2}
    answer: max(expected)
    mistakes:
      decision-averaged:
        answer: mean(expected)
        feedback: The owner picks one plan, so the plans are compared, not averaged.
      demand-foreseen:
        answer: expected_value([max(cells) for cells in zip(*payoffs)], chances)
        feedback: The best cell of each column could be had only by knowing the demand before choosing at A.
    solution: |
      The best row is worth ${{ root_value }}$. Rolling back the tree agrees: D is worth ${{ rollback(node_d) }}$, C is worth
      ${{ rollback(node_c) }}$ and B is worth ${{ rollback(node_b) }}$, so A is worth
      $\max({{ rollback(node_b) }},\ {{ rollback(node_c) }},\ {{ rent }}) = {{ rollback(root) }}$.
  guaranteed:
    ask: What is the largest profit that the owner can be sure of making, whatever the demand?
    tolerance: {decimals: 2}
    answer: max(worst)
    hint: Judge each plan by its worst case.
    mistakes:
      worst-cell:
        answer: min(worst)
        feedback: This is the worst cell of the whole table. The owner can avoid it by picking another plan.
      sure-plan-assumed:
        answer: rent
        sometimes: true
        feedback: A plan whose profit varies can still guarantee more than a plan whose profit is fixed. Check every row.
    solution: The plans' worst cases are ${{ worst }}$. The largest, ${{ guaranteed }}$, is the maximin payoff.

examples:
  - given: {p_low: 0.2, p_high: 0.3, large: [-50, 40, 150], small: 30, stay: 45, extend: 85, rent: 25, drawn_order: [2, 0, 1]}
    expect:
      payoffs: [[-50, 40, 150], [30, 30, 85], [30, 30, 45], [25, 25, 25]]
      expected: [55, 46.5, 34.5, 25]
      root_value: 55
      guaranteed: 30
