title: One round of AdaBoost
tags: [calculation, boosting, adaboost]

params:
  n: choice([5, 6])
  # Cutting 0 to 20 at distinct points gives weights in twentieths that sum to 1.
  cuts: '[0, *sorted(sample(range(1, 20), n - 1)), 20]'
  labels: '[2 * y - 1 for y in random_labels(n)]'
  missed: sorted(sample(range(n), choice([1, 2, 2])))
  next_missed: sorted([choice(missed), choice([i for i in range(n) if i not in missed])])
require:
  - max(weights) <= 0.4
  - 0.1 <= error < 0.5
  - len(set(stump)) == 2
let:
  weights: '[(b - a) / 20 for a, b in zip(cuts, cuts[1:])]'
  wrong: '[int(i in missed) for i in range(n)]'
  stump: '[-y if miss else y for y, miss in zip(labels, wrong)]'
  signed: "lambda y: '+1' if y > 0 else '−1'"
  scaled: 'lambda up, down: [w * (up if miss else down) for w, miss in zip(weights, wrong)]'
  raw: scaled(exp(alpha), exp(-alpha))
  rescaled: 'lambda ws: [w / sum(ws) for w in ws]'

prompt: |
  AdaBoost is learning to tell spam ($+1$) from other mail ($-1$). The table shows the rows' weights at the start of a
  round, and the predictions of the stump that is fitted in that round.

  {{ table([[i + 1, rounded(weights[i], 2), signed(labels[i]), signed(stump[i])] for i in range(n)], ['Row', 'Weight', 'Label', 'Stump']) }}

  A stump with weighted error $\varepsilon$ gets the say $\alpha = \frac{1}{2} \ln \frac{1 - \varepsilon}{\varepsilon}$ in the final vote.
  The weight of each row that it gets wrong is multiplied by $e^{\alpha}$, and that of each other row by $e^{-\alpha}$.
  All the weights are then divided by their total, $Z$.

parts:
  error:
    ask: Calculate the stump's weighted error $\varepsilon$, as a decimal or a fraction.
    answer: weighted_error(weights, wrong)
    mistakes:
      weights-ignored:
        answer: len(missed) / n
        feedback: This is the share of the *rows* that are wrong. Each row counts by its weight.
      accuracy:
        answer: 1 - error
        feedback: This is the weight of the rows that the stump gets right.
    solution: |
      The stump is wrong on {{ 'rows' if len(missed) > 1 else 'row' }} {{ joined([i + 1 for i in missed], ' and ') }}, so
      $\varepsilon = {{ maths('#1 + #2 = #3', weights[missed[0]], weights[missed[1]], error) if len(missed) == 2 else error }}$.
  alpha:
    ask: Calculate its say $\alpha$.
    answer: adaboost_alpha(error)
    mistakes:
      half-dropped:
        answer: 2 * alpha
        feedback: You left out the factor of one half.
      base-ten:
        answer: log10((1 - error) / error) / 2
        feedback: Use the natural logarithm, which is “ln” on a calculator, not “log”.
      ratio-inverted:
        answer: -alpha
        feedback: The ratio is upside down. A stump that beats chance gets a positive say.
    solution: $\alpha = \frac{1}{2} \ln \frac{ {{ 1 - error }} }{ {{ error }} } \approx {{ rounded(alpha, 5) }}$.
  total:
    ask: Calculate $Z$, the total of the weights after they are multiplied but before they are rescaled.
    answer: sum(raw)
    hint: The wrong rows all share one multiplier, and the right rows share the other.
    mistakes:
      multipliers-swapped:
        answer: sum(scaled(exp(-alpha), exp(alpha)))
        feedback: &swapped The multipliers are the wrong way round. It is the rows that the stump gets wrong that gain weight.
      right-rows-unchanged:
        answer: sum(scaled(exp(alpha), 1))
        feedback: &unchanged The rows that the stump gets right change too. They are multiplied by $e^{-\alpha}$.
    solution: |
      The multipliers are $e^{\alpha} {{ equals(exp(alpha), 5) }}$ and $e^{-\alpha} {{ equals(exp(-alpha), 5) }}$, so
      $Z \approx {{ error }} \times {{ rounded(exp(alpha), 5) }} + {{ 1 - error }} \times {{ rounded(exp(-alpha), 5) }} \approx {{ rounded(total, 5) }}$.
  new_weights:
    ask: Give the weights for the next round, in row order.
    type: vector
    points: 2
    answer: '[w / total for w in raw]'
    hint: Check that they add up to 1.
    mistakes:
      not-rescaled:
        answer: raw
        feedback: These do not add up to 1. Divide each by $Z$.
      multipliers-swapped:
        answer: rescaled(scaled(exp(-alpha), exp(alpha)))
        feedback: *swapped
      right-rows-unchanged:
        answer: rescaled(scaled(exp(alpha), 1))
        feedback: *unchanged
    solution: |
      {{ table([[i + 1, 'wrong' if wrong[i] else 'right', rounded(raw[i], 5), rounded(new_weights[i])] for i in range(n)],
         ['Row', 'Stump', 'Multiplied', 'Over $Z$']) }}

      As a check, the update always leaves exactly half of the weight on the rows that the stump got wrong.
  next_error:
    ask: >-
      A candidate stump for the next round is wrong on rows {{ next_missed[0] + 1 }} and {{ next_missed[1] + 1 }}, and
      right on the rest. What is its weighted error in that round?
    answer: sum(new_weights[i] for i in next_missed)
    mistakes:
      old-weights:
        answer: sum(weights[i] for i in next_missed)
        feedback: You used the old weights. Each round judges its stumps by the weights that the last round left.
    solution: |
      Add the new weights of those rows:
      ${{ joined([rounded(new_weights[i], 5) for i in next_missed], ' + ') }} {{ equals(next_error, 3) }}$.

examples:
  - given: {n: 5, cuts: [0, 1, 4, 8, 12, 20], labels: [1, -1, 1, -1, 1], missed: [0, 1], next_missed: [0, 2]}
    expect: {error: 0.2, alpha: 0.693, total: 0.8, new_weights: [0.125, 0.375, 0.125, 0.125, 0.25], next_error: 0.25}
