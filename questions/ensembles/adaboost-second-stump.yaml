title: Boosting chooses its second stump
tags: [calculation, boosting, adaboost, stumps]

params:
  n: randint(6, 8)
  xs: sorted(sample(range(1, 16), n))
  # The labels form three runs, so no one stump gets them all right.
  ends: sorted(sample(range(1, n), 2))
  outer: choice([-1, 1])
  # A stump is [rows to the left of its cut, its prediction on the left].
  first: '[ends[0], outer] if n - ends[1] <= ends[0] else [ends[1], -outer]'
  rival: '[ends[1], -outer] if first[1] == outer else [ends[0], outer]'
  candidates: >-
    shuffle([rival, *sample([[k, side] for k in range(1, n) for side in [-1, 1] if k not in ends], 2)])
  probe: randint(0, n - 1)
require:
  - sum(misses(first)) == min(sum(misses([k, side])) for k in range(n) for side in [-1, 1])
  - min(errors) < 0.5
  # Away from a rounding boundary, so that working to five places gives the same answer.
  - abs(score - round(score, 3)) < 0.00048
let:
  labels: '[-outer if ends[0] <= i < ends[1] else outer for i in range(n)]'
  says: 'lambda stump, i: stump[1] if i < stump[0] else -stump[1]'
  misses: 'lambda stump: [int(says(stump, i) != labels[i]) for i in range(n)]'
  signed: "lambda y: '+1' if y > 0 else '−1'"
  rule: >-
    lambda stump: signed(stump[1]) + ' if x < ' + str((xs[stump[0] - 1] + xs[stump[0]]) / 2) + ', else ' + signed(-stump[1])
  wrong: misses(first)
  slips: sum(wrong)
  names: list('ABC')
  second: candidates[index(names, chosen)]
  wrong_at: 'lambda stump: joined([x for x, miss in zip(xs, misses(stump)) if miss])'

prompt: |
  A grower records the days $x$ for which each of {{ n }} batches of seed was chilled, and the outcome $y$: $+1$ if it sprouted,
  and $-1$ if not.

  {{ table([[x, signed(y)] for x, y in zip(xs, labels)], ['$x$', '$y$']) }}

  AdaBoost starts with equal weights that sum to 1. Its first stump, $h_1$, predicts **{{ rule(first) }}**.

  A stump with weighted error $\varepsilon$ gets the say $\alpha = \frac{1}{2} \ln \frac{1 - \varepsilon}{\varepsilon}$ in the final vote.
  Weights are then multiplied by $e^{\alpha}$ where it is wrong and by $e^{-\alpha}$ where it is right, and rescaled to
  sum to 1. For the second round, only these stumps are considered.

  {{ table([[name, rule(stump)] for name, stump in zip(names, candidates)], ['Stump', 'Predicts']) }}

parts:
  weights:
    ask: Give the rows' weights after the first round, from top to bottom.
    type: vector
    points: 2
    answer: adaboost_weights([1 for _ in xs], wrong)
    hint: Find the first stump's error, then its two multipliers. Only two different weights can result.
    mistakes:
      not-rescaled:
        answer: '[exp((2 * miss - 1) * adaboost_alpha(slips / n)) / n for miss in wrong]'
        feedback: These do not add up to 1. Divide each by their total.
      multipliers-swapped:
        answer: '[(slips if miss else n - slips) / (slips ** 2 + (n - slips) ** 2) for miss in wrong]'
        feedback: The multipliers are the wrong way round. It is the rows that the stump gets wrong that gain weight.
    solution: |
      $h_1$ is wrong at $x = {{ wrong_at(first) }}$, so $\varepsilon_1 = {{ fraction(slips / n) }}$. The two multipliers are in
      the ratio $e^{2\alpha} = (1 - \varepsilon_1)/\varepsilon_1 = {{ fraction((n - slips) / slips) }}$. After rescaling, a wrong row has
      weight ${{ fraction(1 / (2 * slips)) }}$ and a right row ${{ fraction(1 / (2 * (n - slips))) }}$, which gives
      ${{ fraction(weights) }}$.
  errors:
    ask: Calculate the weighted errors of A, B and C in the second round, in that order, as decimals or fractions.
    type: vector
    points: 2
    answer: '[dot(weights, misses(stump)) for stump in candidates]'
    mistakes:
      old-weights:
        answer: '[mean(misses(stump)) for stump in candidates]'
        feedback: You counted every row equally. The second round uses the weights that the first round left.
    solution: |
      Add the weights of the rows that each stump gets wrong.

      {{ table([[name, wrong_at(stump), fraction(x)] for name, stump, x in zip(names, candidates, errors)], ['Stump', 'Wrong at $x$', 'Error']) }}
  chosen:
    ask: Which of the three becomes $h_2$? It is the one with the lowest weighted error; if several tie, give any one of them.
    type: choice
    points: 0.5
    shuffle: false
    options: >-
      [{'id': names[i], 'text': 'Stump ' + names[i], 'correct': i in argmin(errors),
      'feedback': 'Another stump has a lower error under the new weights.'} for i in range(3)]
    solution: The lowest error is ${{ fraction(min(errors)) }}$, for {{ joined([names[i] for i in argmin(errors)], ' and ') }}.
  alphas:
    ask: Calculate $\alpha_1$, the say of $h_1$, and $\alpha_2$, the say of $h_2$. Give them in that order.
    type: vector
    answer: '[adaboost_alpha(slips / n), adaboost_alpha(min(errors))]'
    mistakes:
      half-dropped:
        answer: '[2 * a for a in alphas]'
        feedback: You left out the factor of one half.
    solution: |
      $\alpha_1 = \frac{1}{2} \ln \left({{ fraction((n - slips) / slips) }}\right) \approx {{ rounded(alphas[0], 5) }}$ and
      $\alpha_2 = \frac{1}{2} \ln \left({{ fraction(1 / min(errors) - 1) }}\right) \approx {{ rounded(alphas[1], 5) }}$.
  score:
    ask: Calculate the ensemble's score $\alpha_1 h_1(x) + \alpha_2 h_2(x)$ at $x = {{ xs[probe] }}$.
    answer: dot(alphas, [says(first, probe), says(second, probe)])
    mistakes:
      says-ignored:
        answer: says(first, probe) + says(second, probe)
        sometimes: true
        feedback: You gave the stumps one vote each. Multiply each prediction by that stump's say.
    solution: |
      There $h_1$ predicts {{ signed(says(first, probe)) }} and stump {{ chosen }} predicts {{ signed(says(second, probe)) }}, so the score is
      ${{ rounded(alphas[0], 5) }} \times {{ says(first, probe) }} + {{ rounded(alphas[1], 5) }} \times {{ says(second, probe) }} {{ equals(score, 3) }}$.

examples:
  - given: {n: 6, xs: [1, 2, 3, 4, 5, 6], ends: [3, 5], outer: 1, first: [3, 1], rival: [5, -1], candidates: [[2, 1], [5, -1], [4, -1]], probe: 5}
    expect: {weights: [0.1, 0.1, 0.1, 0.1, 0.1, 0.5], errors: [0.6, 0.3, 0.4], chosen: B, alphas: [0.805, 0.424], score: -0.381}
