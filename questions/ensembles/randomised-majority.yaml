title: Randomised weighted majority
tags: [calculation, voting, weighted-majority, expected-value]

params:
  start: '[randint(1, 8) for _ in range(4)]'
  beta: choice([0.2, 0.25, 0.5, 0.5, 0.75, 0.8])
  advice: '[random_labels(4), random_labels(4)]'
  outcomes: '[randint(0, 1), randint(0, 1)]'
require:
  - len(set(start)) > 2
  - advice[0] != advice[1]
  # Away from a rounding boundary, so that working to five places gives the same answer.
  - abs(expected - round(expected, 3)) < 0.00048
let:
  names: list('ABCD')
  words: "['fall', 'rise']"
  wrong: '[[int(v != y) for v in day] for day, y in zip(advice, outcomes)]'
  culprits: "lambda day: joined([name for name, miss in zip(names, wrong[day]) if miss], ', ', ' and ')"

prompt: |
  Four models predict whether the price of electricity will rise or fall. The table gives their weights on Monday morning,
  their predictions for two days, and what happened.

  {{ table([*[[names[i], start[i], words[advice[0][i]], words[advice[1][i]]] for i in range(4)],
     ['Outcome', '', words[outcomes[0]], words[outcomes[1]]]], ['Model', 'Weight', 'Monday', 'Tuesday']) }}

  Each day, **randomised weighted majority** picks one model, with probability proportional to its weight, and copies its
  prediction. Once the outcome is known, it multiplies the weight of *every* wrong model, picked or not, by
  $\beta = {{ beta }}$. Weights are not rescaled. Give probabilities as decimals or fractions.

parts:
  monday:
    ask: What is the probability that the algorithm is wrong on Monday?
    answer: weighted_error(start, wrong[0])
    hint: It is wrong exactly when the model that it picks is wrong.
    mistakes:
      picked-evenly:
        answer: mean(wrong[0])
        feedback: &evenly The models are not equally likely to be picked. Use their shares of the total weight.
      deterministic:
        answer: int(monday > 0.5)
        feedback: &certain This algorithm does not simply follow the heavier side. Any model may be picked.
    solution: |
      The wrong prediction comes from {{ culprits(0) }}, with weight {{ dot(start, wrong[0]) }} out of {{ sum(start) }}. The
      probability is ${{ fraction(monday) }}$.
  weights:
    ask: Give the weights of A, B, C and D after Monday's update, in that order.
    type: vector
    tolerance: {decimals: 2}
    answer: expert_weights(start, advice, outcomes, beta)[1]
    mistakes:
      right-penalised:
        answer: '[w if miss else w * beta for w, miss in zip(start, wrong[0])]'
        feedback: You lowered the weights of the models that were right. Only a wrong prediction is penalised.
      subtracted:
        answer: '[w - beta * miss for w, miss in zip(start, wrong[0])]'
        feedback: Multiply a wrong model's weight by $\beta$, rather than subtracting $\beta$ from it.
    solution: Multiplying by {{ beta }} for {{ culprits(0) }}, and leaving the rest, gives ${{ weights }}$.
  picks:
    ask: On Tuesday, what is each model's probability of being picked? Give them in the order A, B, C, D.
    type: vector
    answer: '[w / sum(weights) for w in weights]'
    mistakes:
      old-total:
        answer: '[w / sum(start) for w in weights]'
        feedback: These do not add up to 1. The total weight has shrunk since Monday morning.
      old-weights:
        answer: '[w / sum(start) for w in start]'
        feedback: These are Monday's probabilities. Use the updated weights.
    solution: Dividing each weight by the new total, {{ sum(weights) }}, gives ${{ rounded(picks) }}$.
  tuesday:
    ask: What is the probability that the algorithm is wrong on Tuesday?
    answer: dot(picks, wrong[1])
    mistakes:
      picked-evenly:
        answer: mean(wrong[1])
        feedback: *evenly
      deterministic:
        answer: int(tuesday > 0.5)
        feedback: *certain
    solution: |
      The wrong prediction now comes from {{ culprits(1) }}, so the probability is
      ${{ dot(weights, wrong[1]) }}/{{ sum(weights) }} {{ equals(tuesday, 5) }}$.
  expected:
    ask: What is the algorithm's expected number of mistakes over the two days?
    answer: monday + tuesday
    mistakes:
      multiplied:
        answer: monday * tuesday
        feedback: This is the probability of being wrong on both days. Expected counts add.
      averaged:
        answer: expected / 2
        feedback: This is the expected number of mistakes *per day*.
      at-least-one:
        answer: 1 - (1 - monday) * (1 - tuesday)
        feedback: This is the probability of at least one mistake, which counts two mistakes as one.
    solution: |
      A day's expected number of mistakes is its probability of a mistake, and expectations add:
      ${{ rounded(monday, 5) }} + {{ rounded(tuesday, 5) }} {{ equals(expected, 3) }}$.

examples:
  - given: {start: [4, 3, 2, 1], beta: 0.5, advice: [[0, 1, 1, 1], [1, 0, 1, 1]], outcomes: [1, 1]}
    expect: {monday: 0.4, weights: [2, 3, 2, 1], picks: [1/4, 3/8, 1/4, 1/8], tuesday: 3/8, expected: 0.775}
