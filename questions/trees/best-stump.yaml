title: The best stump
tags: [calculation, stumps]

data:
  stories:
    - {rows: batteries, x: its age in months, positive: failed a test}
    - {rows: parcels, x: its weight in kilograms, positive: arrived damaged}
    - {rows: seed trays, x: its temperature in degrees Celsius, positive: sprouted}
    - {rows: orders, x: its distance in kilometres, positive: was returned}

params:
  story: choice(stories)
  distinct: sorted(sample(range(2, 31), 6))
  xs: sorted(distinct + sample(distinct, randint(1, 2)))
  # The labels follow a threshold, but for a few exceptions, which tend to weigh more.
  trend: '[choice(distinct[1:4]), randint(0, 1)]'
  exceptions: sample(range(len(xs)), choice([1, 2, 2]))
  labels: '[(int(x > trend[0]) + trend[1] + int(i in exceptions)) % 2 for i, x in enumerate(xs)]'
  weights: '[randint(4, 9) if i in exceptions else choice([1, 1, 2, 2, 3, 5]) for i in range(len(xs))]'
require:
  - 0 < lowest < min(mean(labels), 1 - mean(labels))
  - not any(stump in reweighted for stump in best_stumps(labels, xs))
let:
  n: len(xs)
  cuts: '[(a + b) / 2 for a, b in zip(sorted(set(xs)), sorted(set(xs))[1:])]'
  lowest: stump_error(labels, xs, best_stumps(labels, xs)[0])
  reweighted: best_stumps(labels, xs, weights)
  tallies: '[[[t, above], k if above else n - k] for t, k in zip(cuts, misses) for above in [0, 1]]'
  fewest: '[tallies[i][0] for i in argmin(column(tallies, 1))]'
  wrong_rows: '[i for i in range(n) if (xs[i] > best[0]) != (labels[i] == best[1])]'
  wrong_weight: sum(weights[i] for i in wrong_rows)
  listed: >-
    lambda stumps: joined([maths('(#1, #2)', *stump) for stump in stumps], '\text{ or }')

prompt: |
  For each of {{ n }} {{ story['rows'] }}, $x$ is {{ story['x'] }}, and the label is 1 if it {{ story['positive'] }}, and 0 if not.
  The weights are for the last two parts only.

  {{ table(zip(xs, labels, weights), ['$x$', 'Label', 'Weight']) }}

  The **stump** $(t, c)$ predicts the label $c$ where $x > t$, and the other label elsewhere. The candidate thresholds
  $t$ lie midway between neighbouring *distinct* values of $x$. Where stumps tie, give any one of them.

parts:
  misses:
    ask: For each candidate threshold, from lowest to highest, count the rows that the stump $(t, 1)$ gets wrong.
    type: vector
    tolerance: exact
    answer: '[n * stump_error(labels, xs, [t, 1]) for t in cuts]'
    hint: Count the 1s below the threshold and the 0s above it. Rows with the same $x$ stay together.
    mistakes:
      wrong-direction:
        answer: '[n - k for k in misses]'
        feedback: These are the rows that it gets right. The stump $(t, 1)$ predicts 1 *above* the threshold.
      one-side-only:
        answer: '[sum(x > t and y == 0 for x, y in zip(xs, labels)) for t in cuts]'
        feedback: You counted only the 0s above the threshold. The 1s below it are wrong too.
    solution: |
      {{ table([[t, sum(x < t and y == 1 for x, y in zip(xs, labels)), sum(x > t and y == 0 for x, y in zip(xs, labels)), k]
         for t, k in zip(cuts, misses)], ['$t$', '1s below', '0s above', 'Wrong']) }}
  best:
    ask: Which stump gets the fewest rows wrong, with $c$ either 0 or 1? Write its two numbers as `[t, c]`.
    type: vector
    tolerance: exact
    answer: fewest[0]
    accept: response in fewest
    hint: How are the errors of $(t, 0)$ related to those of $(t, 1)$?
    mistakes:
      one-direction-only:
        answer: '[cuts[argmin(misses)[0]], 1]'
        sometimes: true
        feedback: This is the best stump with $c = 1$. Try those that predict 0 above the threshold too.
    solution: |
      The stump $(t, 0)$ is wrong exactly where $(t, 1)$ is right, so its counts are ${{ [n - k for k in misses] }}$.
      The lowest of all is {{ min(column(tallies, 1)) }}, for ${{ listed(fewest) }}$.

      {{ tree('A stump that predicts ' + str(best[1]) + ' above ' + str(best[0]) + ', and ' + str(1 - best[1]) + ' elsewhere.',
         {'split': 'x > ' + str(best[0]), 'branches': [['no', 1 - best[1]], ['yes', best[1]]]}) }}
  error:
    ask: What proportion of the rows does your stump get wrong? Give a decimal or a fraction.
    points: 0.5
    answer: stump_error(labels, xs, best)
    mistakes:
      accuracy:
        answer: 1 - error
        feedback: This is the proportion that it gets right.
    solution: The stump ${{ listed([best]) }}$ gets {{ len(wrong_rows) }} of the {{ n }} rows wrong, which is ${{ error }}$.
  weighted_error:
    ask: >-
      Now use the weights. A stump's **weighted error** is the share of the total weight that lies on the rows that it
      gets wrong. Calculate it for your stump, as a decimal or a fraction.
    answer: stump_error(labels, xs, best, weights)
    mistakes:
      weights-ignored:
        answer: stump_error(labels, xs, best)
        feedback: This counts every row alike. Add up the weights of the wrong rows instead.
      divided-by-rows:
        answer: wrong_weight / n
        feedback: Divide by the total weight, not by the number of rows.
    solution: |
      It is wrong at $x = {{ joined([xs[i] for i in wrong_rows], ',\ ') }}$, on a weight of {{ wrong_weight }} out of
      {{ sum(weights) }}. The weighted error is ${{ wrong_weight }}/{{ sum(weights) }} {{ equals(weighted_error, 3) }}$.
  weighted_best:
    ask: Which stump has the lowest weighted error? Write its two numbers as `[t, c]`.
    type: vector
    tolerance: exact
    answer: reweighted[0]
    accept: response in reweighted
    mistakes:
      weights-ignored:
        answer: best_stumps(labels, xs)[0]
        feedback: This stump gets the fewest *rows* wrong. Go through the candidates again, adding up weights.
    solution: |
      The table gives the weight on each stump's wrong rows. It is lowest for ${{ listed(reweighted) }}$. New weights
      lead to a new stump, which is how boosting makes its learners differ.

      {{ table([[t, *[sum(weights) * stump_error(labels, xs, [t, c], weights) for c in [1, 0]]] for t in cuts], ['$t$', '$c = 1$', '$c = 0$']) }}

examples:
  - given: {xs: [2, 4, 4, 8, 10, 14, 20], labels: [1, 1, 1, 0, 0, 1, 0], weights: [1, 1, 1, 1, 2, 6, 3]}
    expect: {misses: [4, 6, 5, 4, 5], best: [6, 0], error: 1/7, weighted_error: 0.4, weighted_best: [17, 0]}
