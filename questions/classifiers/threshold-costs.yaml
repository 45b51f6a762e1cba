title: Choosing a threshold by cost
tags: [calculation, thresholds, costs]

params:
  levels: sample([1, 2, 3, 4, 6, 7, 8, 9], 4)
  scores: sorted(level / 10 for level in levels + sample(levels, randint(1, 2)))
  # Higher scores are more often fraud.
  labels: '[int(randint(0, 10) / 10 < s) for s in scores]'
  fp_cost: randint(1, 3)
  fn_cost: fp_cost + randint(1, 6)
  factor: choice([3, 4, 5, 10, 20])
require:
  # The model ranks better than chance, and the second costs move its threshold.
  - roc_auc(labels, scores) >= 0.6
  - len(cheapest(costs_at(1, 1))) > 1
  - select_threshold(labels, scores, 1, 1) != select_threshold(labels, scores, fp_cost, fn_cost)
let:
  candidates: candidate_thresholds(scores)
  matrices: '[confusion(labels, predict(scores, t)) for t in candidates]'
  costs_at: 'lambda a, b: [mean_cost(cm, a, b) for cm in matrices]'
  strict_costs_at: 'lambda a, b: [mean_cost(confusion(labels, [int(s > t) for s in scores]), a, b) for t in candidates]'
  cheapest: 'lambda costs: [candidates[i] for i in argmin(costs)]'
  n: len(labels)
  working: >-
    lambda a, b: table([[maths('#1', t), cm[0][1], cm[1][0],
    maths('(#1 \times #2 + #3 \times #4)/#5 = #6', a, cm[0][1], b, cm[1][0], n, mean_cost(cm, a, b))]
    for t, cm in zip(candidates, matrices)], ['Threshold', 'FP', 'FN', 'Mean cost'])

prompt: |
  A bank scores {{ n }} validation payments for fraud. Label 1 means fraud.

  {{ table([['Label', *labels], ['Score', *scores]], ['Row', *range(1, n + 1)]) }}

  A row is predicted 1 when its score is at least the threshold. The **mean cost** is
  $$\frac{c_\text{FP} \times \text{FP} + c_\text{FN} \times \text{FN}}{\text{rows}}.$$
  The candidate thresholds are the distinct scores together with $0.5$ and $\infty$ (type `inf`), which predicts nothing
  positive. The cheapest candidate wins. If several tie, take the one nearest to $0.5$, and if two are equally near, the higher.

parts:
  equal_costs:
    ask: With $c_\text{FP} = c_\text{FN} = 1$, give the mean cost at each candidate, in the order ${{ candidates }}$.
    type: vector
    points: 2
    answer: costs_at(1, 1)
    hint: Start at the lowest candidate, where every row is predicted 1, and update FP and FN as rows drop out.
    mistakes:
      total-for-mean:
        answer: '[cost * n for cost in equal_costs]'
        feedback: &total These are total costs. Divide by the number of rows.
      strict-inequality:
        answer: strict_costs_at(1, 1)
        feedback: &strict A score equal to the threshold counts as positive.
    solution: '{{ working(1, 1) }}'
  equal_choice:
    ask: Which threshold is chosen with these equal costs?
    tolerance: exact
    answer: cheapest_threshold(candidates, equal_costs)
    hint: Find every candidate with the lowest cost before you pick one.
    mistakes:
      tie-rule-ignored:
        answer: min(cheapest(equal_costs))
        feedback: That is one of several cheapest candidates. Apply the rule for ties.
      highest-of-tie:
        answer: max(cheapest(equal_costs))
        sometimes: true
        feedback: Among the cheapest candidates, nearness to 0.5 comes first. The higher one wins only if that ties too.
    solution: |
      The lowest mean cost is ${{ min(equal_costs) }}$, reached at ${{ joined(cheapest(equal_costs), ',\ ') }}$.
      Taking the nearest to $0.5$, and then the higher, gives ${{ equal_choice }}$.
  unequal_costs:
    ask: |
      Now a false alarm costs $c_\text{FP} = {{ fp_cost }}$ and a missed fraud $c_\text{FN} = {{ fn_cost }}$.
      Give the mean cost at each candidate, in the same order.
    type: vector
    points: 2
    answer: costs_at(fp_cost, fn_cost)
    hint: FP and FN at each candidate are the same as before. Only their weights change.
    mistakes:
      costs-swapped:
        answer: costs_at(fn_cost, fp_cost)
        feedback: The two costs have changed places. A false alarm is a row with label 0 that is predicted 1.
      total-for-mean:
        answer: '[cost * n for cost in unequal_costs]'
        feedback: *total
      strict-inequality:
        answer: strict_costs_at(fp_cost, fn_cost)
        feedback: *strict
    solution: '{{ working(fp_cost, fn_cost) }}'
  unequal_choice:
    ask: Which threshold is chosen now?
    tolerance: exact
    answer: cheapest_threshold(candidates, unequal_costs)
    mistakes:
      theoretical-cutoff:
        answer: cost_cutoff(fp_cost, fn_cost)
        feedback: That is the cutoff for perfectly calibrated probabilities. Here the validation costs decide.
    solution: |
      The lowest mean cost is ${{ min(unequal_costs) }}$, reached at ${{ joined(cheapest(unequal_costs), ',\ ') }}$,
      so the rule gives ${{ unequal_choice }}$.
  scaled_choice:
    ask: Both costs are multiplied by {{ factor }}, to {{ factor * fp_cost }} and {{ factor * fn_cost }}. Which threshold is chosen?
    tolerance: exact
    points: 0.5
    answer: unequal_choice
    hint: What happens to every entry of your last list of costs?
    solution: |
      Every mean cost is multiplied by {{ factor }}, so their order and their ties stay as they were.
      The threshold is still ${{ unequal_choice }}$.
  scaled_cost:
    ask: What is the mean cost at that threshold, with the multiplied costs?
    answer: factor * unequal_costs[index(candidates, scaled_choice)]
    mistakes:
      cost-not-scaled:
        answer: scaled_cost / factor
        feedback: This is the mean cost before the two costs were multiplied.
      total-for-mean:
        answer: scaled_cost * n
        feedback: This is the total cost. Divide by the number of rows.
    solution: ${{ factor }} \times {{ scaled_cost / factor }} = {{ scaled_cost }}$.
  dearer_miss:
    ask: On some validation sets, raising $c_\text{FN}$ leaves the chosen threshold exactly where it was. Why?
    type: choice
    options:
      finite-candidates:
        text: Decisions change only at the candidates, so one can stay cheapest over a range of costs.
        correct: true
      only-fp-cost:
        text: The threshold is set by the cost of a false alarm, and the cost of a miss only adds a constant.
        feedback: FN differs from one candidate to the next, so its cost is no constant.
      retraining:
        text: The threshold cannot respond to new costs until the model has been retrained with them.
        feedback: Choosing a threshold needs only the scores and labels. The model is not touched.
      tie-rule:
        text: The tie rule pulls the choice back towards 0.5 whenever the two costs are unequal.
        feedback: The tie rule acts only among candidates whose costs are exactly equal.
    solution: |
      A lower candidate must save enough misses to pay for its extra false alarms. Until $c_\text{FN}$ is large enough
      for that, or if no misses are left to save, the same candidate wins. A dearer miss never favours more misses.
  test_cost:
    ask: The threshold is frozen and then tried on test rows. Why is the mean cost there often higher than on validation?
    type: choice
    options:
      selection:
        text: The threshold was picked for doing best on the validation rows, partly by luck.
        correct: true
      more-rows:
        text: The test set usually has more rows, so it gives more errors to add up.
        feedback: A mean cost divides by the number of rows, so size alone does not raise it.
      must-be-bug:
        text: It shows that the split was faulty, since both sets should give the same cost.
        feedback: Two finite samples differ even when they come from the same population.
      not-retuned:
        text: The procedure was left unfinished, as the threshold should be tuned again on the test rows.
        feedback: Tuning on the test rows would make their cost optimistic too, and leave nothing to judge with.
    solution: |
      The lowest of several noisy costs tends to be lower than that candidate's true cost. Fresh rows do not share
      the luck that made it win.

examples:
  - given: {labels: [0, 1, 0, 1], scores: [0.1, 0.4, 0.4, 0.9], fp_cost: 1, fn_cost: 3, factor: 10}
    expect:
      equal_costs: [1/2, 1/4, 1/4, 1/4, 1/2]
      equal_choice: 0.5
      unequal_costs: [1/2, 1/4, 3/4, 3/4, 3/2]
      unequal_choice: 0.4
      scaled_choice: 0.4
      scaled_cost: 5/2
      dearer_miss: finite-candidates
      test_cost: selection
