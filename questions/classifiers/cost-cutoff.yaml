title: The break-even probability
tags: [calculation, costs, expected-cost]

params:
  fp_cost: randint(2, 15)
  fn_cost: randint(2, 30)
  risk: randint(1, 19) / 20
require:
  - fp_cost != fn_cost
  - risk != cost_cutoff(fp_cost, fn_cost)
let:
  # Both costs are straight lines in p, so their difference at 0 and at 1 fixes where they cross.
  gap: 'lambda p: cost_if_1(p) - cost_if_0(p)'

prompt: |
  A pump will fail this week with probability $p$. Predicting 1 sends an engineer; predicting 0 does not.
  A needless visit (a false positive) costs {{ fp_cost }}, and a failure with no visit (a false negative) costs
  {{ fn_cost }}. A right decision costs nothing.

parts:
  cost_if_1:
    ask: Write the expected cost of predicting 1, as a formula in $p$.
    type: formula
    variables: {p: [0, 1]}
    answer: fp_cost * (1 - p)
    hint: Predicting 1 can go wrong in only one way. How likely is that, and what does it cost?
    mistakes:
      wrong-probability:
        answer: fp_cost * p
        feedback: Predicting 1 is wrong when the pump does *not* fail.
      costs-swapped:
        answer: fn_cost * (1 - p)
        feedback: Predicting 1 can only give a false positive, so it is that cost which applies.
    solution: The visit is needless with probability $1 - p$, so the expected cost is ${{ cost_if_1 }}$.
  cost_if_0:
    ask: Write the expected cost of predicting 0, as a formula in $p$.
    type: formula
    variables: {p: [0, 1]}
    answer: fn_cost * p
    mistakes:
      wrong-probability:
        answer: fn_cost * (1 - p)
        feedback: Predicting 0 is wrong when the pump *does* fail.
      costs-swapped:
        answer: fp_cost * p
        feedback: Predicting 0 can only give a false negative, so it is that cost which applies.
    solution: The pump fails unattended with probability $p$, so the expected cost is ${{ cost_if_0 }}$.
  cutoff:
    ask: The cutoff is the value of $p$ at which the two expected costs are equal. What is it?
    answer: gap(0) / (gap(0) - gap(1))
    hint: Set your two formulas equal and solve for $p$.
    mistakes:
      complement:
        answer: 1 - cutoff
        feedback: This is the break-even chance that the pump keeps working. The dearer a miss, the lower the cutoff should be.
      cost-ratio:
        answer: fp_cost / fn_cost
        feedback: The ratio of the costs gives the break-even *odds*, $p/(1 - p)$. Convert them to a probability.
    solution: |
      ${{ cost_if_1 }} = {{ cost_if_0 }}$ gives ${{ fp_cost }} = ({{ fp_cost }} + {{ fn_cost }})p$, so
      $p = {{ fraction(cutoff) }}$. Above this, predicting 1 is cheaper.
  best_cost:
    ask: One pump has $p = {{ risk }}$. What is the expected cost of the better decision for it?
    answer: min(cost_if_1(risk), cost_if_0(risk))
    mistakes:
      worse-decision:
        answer: max(cost_if_1(risk), cost_if_0(risk))
        feedback: This is the dearer of the two decisions. Compare $p$ with the cutoff, not with 0.5.
      both-added:
        answer: cost_if_1(risk) + cost_if_0(risk)
        feedback: Only one decision is taken, so only one of the two costs is paid.
    solution: |
      Predicting 1 costs ${{ fp_cost }} \times {{ 1 - risk }} = {{ cost_if_1(risk) }}$, and predicting 0 costs
      ${{ fn_cost }} \times {{ risk }} = {{ cost_if_0(risk) }}$. It is better to predict {{ int(risk > cutoff) }}.

      {{ plot('The expected cost of predicting 1 falls with p, and that of predicting 0 rises. They cross at p = ' + str(cutoff) + '.',
         [series([[0, fp_cost], [1, 0]], 'line', 'Predict 1'), series([[0, 0], [1, fn_cost]], 'line', 'Predict 0')],
         ['Probability of failure, p', 0, 1], ['Expected cost', 0, max(fp_cost, fn_cost)]) }}
  empirical:
    ask: The cheapest threshold on a model's validation scores turns out to differ from this cutoff. Which could explain that?
    type: select
    options:
      uncalibrated:
        text: The model's scores are not the true probabilities of failure.
        correct: true
      finite-sample:
        text: The validation set is a finite sample, so its costs are noisy.
        correct: true
      few-candidates:
        text: Only a few thresholds, such as the observed scores, were tried.
        correct: true
      balanced-only:
        text: The cutoff formula holds only if half of all pumps fail.
        feedback: The base rate is already inside $p$. The formula holds for any true probability.
      units:
        text: Both costs were in pence on validation, but in pounds for the cutoff.
        feedback: Scaling both costs moves neither the cutoff nor the cheapest threshold.
      mean-not-total:
        text: Validation used the mean cost, where it should have used the total.
        feedback: Dividing every candidate's cost by the same number of rows does not change which is cheapest.
    show: {correct: 2, wrong: 2}
    solution: |
      The cutoff is best when $p$ is the true probability and costs are averaged over very many pumps. A model's scores
      may be miscalibrated, and a validation set offers only a few noisy candidates.

examples:
  - given: {fp_cost: 2, fn_cost: 8, risk: 0.25}
    expect: {cost_if_1: 2(1 − p), cost_if_0: 8p, cutoff: 1/5, best_cost: 1.5}
