title: Move the costs

# `quiz lab` gives every parameter. These stand-ins let the item be validated by itself.
params:
  labels: '[0, 1, 0, 1]'
  scores: '[0.1, 0.4, 0.4, 0.9]'
  fp_cost: 1
  fn_cost: 1
  factor: randint(4, 9)
let:
  n: len(labels)
  chosen: select_threshold(labels, scores, fp_cost, fn_cost)
  candidates: candidate_thresholds(scores)
  # The winner under each pair of costs is among these, so the table is enough to find it.
  shortlist: >-
    sorted({chosen, 0.5, select_threshold(labels, scores, fp_cost, factor * fn_cost),
    select_threshold(labels, scores, factor * fp_cost, fn_cost)}
    | {min(candidates[:-1], key=lambda t: abs(t - near)) for near in [0.01, 0.1, 0.9]})
  matrices: '[confusion(labels, predict(scores, t)) for t in shortlist]'
  costs_at: 'lambda a, b: [mean_cost(cm, a, b) for cm in matrices]'
  working: >-
    lambda a, b: table([[t, maths('(#1 \times #2 + #3 \times #4)/#5 = #6', a, cm[0][1], b, cm[1][0], n, mean_cost(cm, a, b))]
    for t, cm in zip(shortlist, matrices)], ['Threshold', 'Mean cost'])
  movement: >-
    lambda t: 'It stays at' if t == chosen else 'It falls from' if t < chosen else 'It rises from'

prompt: |
  In your run a false positive costs $c_\text{FP} = {{ fp_cost }}$ and a false negative $c_\text{FN} = {{ fn_cost }}$.
  On the {{ n }} validation rows, those costs chose the threshold ${{ chosen }}$.

  A row is predicted 1 when its score is at least the threshold, and the **mean cost** is
  $$\frac{c_\text{FP} \times \text{FP} + c_\text{FN} \times \text{FN}}{\text{rows}}.$$
  The candidates are the distinct scores, $0.5$, and $\infty$ (type `inf`), which predicts nothing positive. The cheapest
  wins; then the nearest to $0.5$; then the higher. These are your validation counts at some of the candidates.

  {{ table([[maths('#1', t), cm[0][1], cm[1][0]] for t, cm in zip(shortlist, matrices)], ['Threshold', 'FP', 'FN']) }}

parts:
  dearer_miss:
    ask: '**Predict.** Only $c_\text{FN}$ is raised. Before calculating anything, what can you say of the chosen threshold?'
    type: choice
    options:
      falls-or-stays: {text: 'It falls, or stays where it is.', correct: true}
      must-fall:
        text: It falls, however little the cost is raised.
        feedback: Decisions change only at the candidates, so one can stay cheapest over a range of costs.
      rises-or-stays:
        text: It rises, or stays where it is.
        feedback: A higher threshold predicts fewer rows positive, and so makes more of the errors that have become dearer.
      must-stay:
        text: It stays where it is, until the network is retrained.
        feedback: Choosing a threshold needs only the scores, the labels and the costs. The network is not touched.
    solution: |
      Lowering the threshold trades false negatives for false positives. A dearer miss makes that trade better, though
      perhaps not by enough to change the winner.
  both_dearer:
    ask: '**Predict.** Both costs are multiplied by {{ factor }}. What happens to the chosen threshold?'
    type: choice
    options:
      stays: {text: It stays where it is., correct: true}
      falls:
        text: It falls, since each miss now costs more.
        feedback: So does each false alarm, and by the same factor.
      rises:
        text: It rises, since each false alarm now costs more.
        feedback: So does each miss, and by the same factor.
      depends:
        text: It may move either way, depending on the counts.
        feedback: Whatever the counts are, every candidate's cost is multiplied by the same number.
    solution: Every mean cost is multiplied by {{ factor }}, so their order and their ties stay as they were.
  miss_costs:
    ask: |
      **Calculate.** A miss becomes {{ factor }} times as dear: $c_\text{FP} = {{ fp_cost }}$ and
      $c_\text{FN} = {{ factor * fn_cost }}$. Give the mean cost at each of the table's {{ len(shortlist) }} candidates, in order.
    type: vector
    points: 2
    tolerance: {sigfigs: 3}
    answer: costs_at(fp_cost, factor * fn_cost)
    mistakes:
      costs-swapped:
        answer: costs_at(factor * fn_cost, fp_cost)
        sometimes: true
        feedback: &swapped The two costs have changed places. FP goes with $c_\text{FP}$, and FN with $c_\text{FN}$.
      total-for-mean:
        answer: '[n * cost for cost in miss_costs]'
        sometimes: true
        feedback: &total These are total costs. Divide by the number of rows.
      old-costs:
        answer: costs_at(fp_cost, fn_cost)
        sometimes: true
        feedback: &old These come from the run's own costs, which the report shows. Use the new ones.
    solution: '{{ working(fp_cost, factor * fn_cost) }}'
  miss_threshold:
    ask: The winning candidate for these costs is in the table. Give its threshold.
    tolerance: exact
    answer: cheapest_threshold(shortlist, miss_costs)
    mistakes:
      theoretical-cutoff:
        answer: cost_cutoff(fp_cost, factor * fn_cost)
        sometimes: true
        feedback: &cutoff That is the cutoff for perfectly calibrated probabilities. Here the validation costs decide.
      tie-rule-ignored:
        answer: shortlist[argmin(miss_costs)[0]]
        sometimes: true
        feedback: &tie That is one of several cheapest candidates. Apply the rule for ties.
    solution: |
      The lowest mean cost is ${{ min(miss_costs) }}$, and the rule gives ${{ miss_threshold }}$.
      {{ movement(miss_threshold) }} ${{ chosen }}$.
  alarm_costs:
    ask: |
      **Calculate.** Instead, a false alarm becomes {{ factor }} times as dear: $c_\text{FP} = {{ factor * fp_cost }}$ and
      $c_\text{FN} = {{ fn_cost }}$. Give the mean cost at each candidate of the table.
    type: vector
    points: 2
    tolerance: {sigfigs: 3}
    answer: costs_at(factor * fp_cost, fn_cost)
    mistakes:
      costs-swapped:
        answer: costs_at(fn_cost, factor * fp_cost)
        sometimes: true
        feedback: *swapped
      total-for-mean:
        answer: '[n * cost for cost in alarm_costs]'
        sometimes: true
        feedback: *total
      old-costs:
        answer: costs_at(fp_cost, fn_cost)
        sometimes: true
        feedback: *old
    solution: '{{ working(factor * fp_cost, fn_cost) }}'
  alarm_threshold:
    ask: Which candidate wins now? Give its threshold.
    tolerance: exact
    answer: cheapest_threshold(shortlist, alarm_costs)
    mistakes:
      theoretical-cutoff:
        answer: cost_cutoff(factor * fp_cost, fn_cost)
        sometimes: true
        feedback: *cutoff
      tie-rule-ignored:
        answer: shortlist[argmin(alarm_costs)[0]]
        sometimes: true
        feedback: *tie
    solution: |
      The lowest mean cost is ${{ min(alarm_costs) }}$, and the rule gives ${{ alarm_threshold }}$.
      {{ movement(alarm_threshold) }} ${{ chosen }}$.

examples:
  - given: {labels: [0, 1, 0, 1], scores: [0.1, 0.4, 0.4, 0.9], fp_cost: 1, fn_cost: 1, factor: 3}
    expect:
      miss_costs: [1/2, 1/4, 3/4, 3/4]
      miss_threshold: 0.4
      alarm_costs: [3/2, 3/4, 1/4, 1/4]
      alarm_threshold: 0.5
