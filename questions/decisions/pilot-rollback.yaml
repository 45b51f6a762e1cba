title: Rolling back a decision tree
tags: [calculation, decision-trees, expected-value]

data:
  products: [a water filter, a folding bicycle, a soil sensor, a hearing aid, a heat pump]

params:
  product: choice(products)
  p_good: choice([0.3, 0.4, 0.6, 0.7, 0.8])
  p_high: choice([0.6, 0.7, 0.8])
  p_fixed: choice([0.2, 0.3, 0.4, 0.6])
  expand: '[10 * randint(15, 30), 10 * randint(1, 8)]'
  rework: '[10 * randint(4, 12), -10 * randint(6, 12)]'
  # Each sure payoff lies near the value of the gamble beside it, so either may win, and some tie.
  sell: 5 * round(expected_value(expand, [p_high, 1 - p_high]) / 5) + 10 * randint(-3, 3)
  stop: -5 * randint(2, 7)
  licence: >-
    5 * round((p_good * max(sell, expected_value(expand, [p_high, 1 - p_high]))
    + (1 - p_good) * max(stop, expected_value(rework, [p_fixed, 1 - p_fixed]))) / 5) + 5 * randint(-6, 2)
require:
  - licence > 0
let:
  node_e: "{'chance': 'E', 'branches': [['High', p_high, expand[0]], ['Low', 1 - p_high, expand[1]]]}"
  node_f: "{'chance': 'F', 'branches': [['High', p_fixed, rework[0]], ['Low', 1 - p_fixed, rework[1]]]}"
  node_c: "{'decision': 'C', 'branches': [['Expand', node_e], ['Sell', sell]]}"
  node_d: "{'decision': 'D', 'branches': [['Rework', node_f], ['Stop', stop]]}"
  node_b: "{'chance': 'B', 'branches': [['Good', p_good, node_c], ['Poor', 1 - p_good, node_d]]}"
  root: "{'decision': 'A', 'branches': [['Pilot', node_b], ['License', licence]]}"
  at_c: "[['expand', 'sell'][i] for i in argmax([gambles[0], sell])]"
  at_d: "[['rework', 'stop'][i] for i in argmax([gambles[1], stop])]"
  pilot_plans: "[c + '-' + d for c in at_c for d in at_d]"

prompt: |
  A firm has designed {{ product }}. It can license the design, or run a pilot and decide again once it has seen the
  result. Squares are decision nodes, and circles are chance nodes, with a probability on each branch. Each leaf is the
  final profit in thousands of pounds, after all costs. The firm maximises its expected profit. Give values in the same unit.

  {{ tree(tree_in_words(root), root) }}

parts:
  gambles:
    ask: Give the values of nodes E and F, in that order.
    type: vector
    tolerance: {decimals: 2}
    answer: '[rollback(node_e), rollback(node_f)]'
    hint: Start at the leaves. Weight each payoff by the probability on its own branch.
    mistakes:
      plain-average:
        answer: '[mean(expand), mean(rework)]'
        feedback: The two outcomes are not equally likely. Weight each by its probability.
      loss-as-gain:
        answer: '[gambles[0], p_fixed * rework[0] - (1 - p_fixed) * rework[1]]'
        feedback: A loss keeps its minus sign in an expected value.
      path-probabilities:
        answer: '[p_good * gambles[0], (1 - p_good) * gambles[1]]'
        feedback: A node's value supposes that it has been reached. The pilot's probabilities come in later, at B.
    solution: |
      - E is worth ${{ p_high }} \times {{ expand[0] }} + {{ 1 - p_high }} \times {{ expand[1] }} = {{ gambles[0] }}$.
      - F is worth ${{ p_fixed }} \times {{ rework[0] }} + {{ 1 - p_fixed }} \times {{ rework[1] }} = {{ gambles[1] }}$.
  choices:
    ask: Give the values of nodes C and D, in that order.
    type: vector
    tolerance: {decimals: 2}
    answer: '[max(gambles[0], sell), max(gambles[1], stop)]'
    hint: At a square it is the firm, not chance, that picks the branch.
    mistakes:
      decision-averaged:
        answer: '[mean([gambles[0], sell]), mean([gambles[1], stop])]'
        feedback: The firm does not toss a coin at a decision node. It takes the better branch.
      best-leaf:
        answer: '[max(*expand, sell), max(*rework, stop)]'
        feedback: The firm can choose a gamble, but not its outcome. Compare the gamble's expected value with the sure payoff.
    solution: |
      A decision node takes the value of its best branch.

      - C is worth $\max({{ gambles[0] }},\ {{ sell }}) = {{ choices[0] }}$, so the firm should {{ joined(at_c, ' or ') }}.
      - D is worth $\max({{ gambles[1] }},\ {{ stop }}) = {{ choices[1] }}$, so it should {{ joined(at_d, ' or ') }}.
  pilot:
    ask: What is the value of node B?
    tolerance: {decimals: 2}
    answer: expected_value(choices, [p_good, 1 - p_good])
    mistakes:
      plain-average:
        answer: mean(choices)
        feedback: A good and a poor pilot are not equally likely. Weight each by its probability.
      chance-maximised:
        answer: max(choices)
        feedback: The firm cannot choose to have a good pilot. B is a chance node.
    solution: B is a chance node, worth ${{ p_good }} \times {{ choices[0] }} + {{ 1 - p_good }} \times {{ choices[1] }} = {{ pilot }}$.
  start:
    ask: What is the value of node A?
    tolerance: {decimals: 2}
    points: 0.5
    answer: max(pilot, licence)
    mistakes:
      branches-added:
        answer: pilot + licence
        feedback: The firm takes one branch or the other, so it cannot collect both payoffs.
      decision-averaged:
        answer: mean([pilot, licence])
        sometimes: true
        feedback: A is a decision node, so its branches are compared, not averaged.
    solution: A is a decision node, worth $\max({{ pilot }},\ {{ licence }}) = {{ start }}$.
  plan:
    ask: Which plan has the highest expected profit? If several tie, give any one of them.
    type: choice
    shuffle: false
    answer: (['license'] if licence >= pilot else []) + (pilot_plans if pilot >= licence else [])
    options:
      license:
        text: License the design.
        feedback: Compare the licence with the value of B, not with the worst that the pilot can bring.
      expand-rework:
        text: Run the pilot. Expand if it is good, and rework if it is poor.
        feedback: &squares At each of the three squares, keep the branch with the higher rolled-back value.
      expand-stop:
        text: Run the pilot. Expand if it is good, and stop if it is poor.
        feedback: *squares
      sell-rework:
        text: Run the pilot. Sell if it is good, and rework if it is poor.
        feedback: *squares
      sell-stop:
        text: Run the pilot. Sell if it is good, and stop if it is poor.
        feedback: *squares
    solution: |
      Read forwards from A, keeping the best branch at each square. The pilot is worth {{ pilot }} and the licence
      {{ licence }}, so {{ 'the firm should license' if licence > pilot else 'the firm should run the pilot' if pilot > licence else 'either will do' }}.
      After a pilot, it would {{ joined(at_c, ' or ') }} on a good result, and {{ joined(at_d, ' or ') }} on a poor one.

examples:
  - given: {p_good: 0.6, p_high: 0.7, p_fixed: 0.3, expand: [200, 50], rework: [80, -90], sell: 140, stop: -20, licence: 70}
    expect: {gambles: [155, -39], choices: [155, -20], pilot: 85, start: 85, plan: expand-stop}
  - given: {p_good: 0.4, p_high: 0.8, p_fixed: 0.6, expand: [150, 50], rework: [60, -100], sell: 150, stop: -10, licence: 60}
    expect: {gambles: [130, -4], choices: [150, -4], pilot: 57.6, start: 60, plan: license}
