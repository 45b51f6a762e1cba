title: Plain and weighted majority
tags: [calculation, voting, weighted-majority]

params:
  experts: choice([4, 5])
  beta: choice([0.2, 0.4, 0.5, 0.5, 0.6])
  advice: '[random_labels(experts) for _ in range(4)]'
  outcomes: '[randint(0, 1) for _ in range(3)]'
let:
  names: list('ABCDE')[:experts]
  ones: '[1 for _ in names]'
  history: expert_weights(ones, advice[:3], outcomes, beta)
  slips: '[sum(int(day[i] != y) for day, y in zip(advice, outcomes)) for i in range(experts)]'
  sides: 'lambda day, ws: [vote_weight(day, ws, 0), vote_weight(day, ws, 1)]'
  tallies: '[*[sides(advice[t], history[t]) for t in range(3)], totals]'

prompt: |
  Each evening, {{ experts }} forecasters predict whether there will be a frost (1) or not (0). The outcome of night 4 is not
  yet known.

  {{ table([*[[names[i], *column(advice, i)] for i in range(experts)], ['Outcome', *outcomes, '?']],
     ['Forecaster', 'Night 1', 'Night 2', 'Night 3', 'Night 4']) }}

  **Plain majority** gives each forecaster one vote. **Weighted majority** starts every weight at 1, and predicts the
  side with more weight. After *every* night, whether or not its own prediction was right, it multiplies the weight of
  each forecaster who was wrong by $\beta = {{ beta }}$. Weights are not rescaled. Under both rules, a tie predicts 1.

parts:
  plain:
    ask: Give the predictions of plain majority for nights 1 to 4.
    type: vector
    tolerance: exact
    answer: '[int(2 * sum(day) >= experts) for day in advice]'
    mistakes:
      tie-to-zero:
        answer: '[int(2 * sum(day) > experts) for day in advice]'
        sometimes: true
        feedback: &tie Look again at the rule for a tie.
    solution: Of the {{ experts }} votes each night, ${{ [sum(day) for day in advice] }}$ are for 1. That gives ${{ plain }}$.
  weights:
    ask: Give the forecasters' weights after night 3, in the order {{ joined(names) }}.
    type: vector
    answer: history[3]
    hint: Count each forecaster's mistakes.
    mistakes:
      right-penalised:
        answer: '[beta ** (3 - k) for k in slips]'
        feedback: You lowered the weights of those who were right. Only a wrong forecast is penalised.
      penalised-once:
        answer: '[beta if k else 1 for k in slips]'
        feedback: The penalties build up. Each mistake multiplies the current weight by $\beta$ again.
      one-minus-beta:
        when: beta != 0.5
        answer: '[(1 - beta) ** k for k in slips]'
        feedback: A wrong forecaster *keeps* the share $\beta$ of their weight. Multiply by $\beta$, not by $1 - \beta$.
    solution: |
      The forecasters made ${{ slips }}$ mistakes. After $k$ mistakes a weight is ${{ beta }}^k$, which gives ${{ weights }}$.
  totals:
    ask: On night 4, what total weight votes for 0, and what total weight votes for 1? Give them in that order.
    type: vector
    answer: sides(advice[3], weights)
    mistakes:
      heads-counted:
        answer: sides(advice[3], ones)
        feedback: You counted the forecasters. Add up their weights.
    solution: |
      For 0, {{ joined([name + ' has ' + str(w) for name, w, v in zip(names, weights, advice[3]) if v == 0], ', ', ' and ') }}: a total of {{ totals[0] }}.
      For 1, {{ joined([name + ' has ' + str(w) for name, w, v in zip(names, weights, advice[3]) if v == 1], ', ', ' and ') }}: a total of {{ totals[1] }}.
  weighted:
    ask: Give the predictions of weighted majority for nights 1 to 4.
    type: vector
    tolerance: exact
    answer: '[int(one >= zero) for zero, one in tallies]'
    hint: Each night's prediction has to be made before that night's outcome is known.
    mistakes:
      weights-ignored:
        answer: plain
        feedback: These are the predictions of plain majority. From night 2 on, the votes do not count equally.
      updated-too-soon:
        answer: '[int(one >= zero) for zero, one in [sides(advice[t], history[min(t + 1, 3)]) for t in range(4)]]'
        sometimes: true
        feedback: You used weights that depend on the night's own outcome. Predict first, and update afterwards.
      tie-to-zero:
        answer: '[int(one > zero) for zero, one in tallies]'
        sometimes: true
        feedback: *tie
    solution: |
      Each night uses the weights left by the nights before it.

      {{ table([[t + 1, joined(history[t]), *tallies[t]] for t in range(4)], ['Night', 'Weights', 'For 0', 'For 1']) }}

      The heavier side, or 1 in a tie, gives ${{ weighted }}$.

examples:
  - given: {experts: 4, beta: 0.5, advice: [[1, 0, 0, 1], [1, 0, 0, 0], [0, 1, 1, 0], [0, 1, 1, 1]], outcomes: [1, 1, 0]}
    expect: {plain: [1, 0, 1, 1], weights: [1, 0.125, 0.125, 0.5], totals: [1, 0.75], weighted: [1, 0, 0, 0]}
