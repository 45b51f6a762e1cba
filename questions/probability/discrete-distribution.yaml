title: Support, mean and variance of a discrete variable
tags: [calculation, expected-value, random-variables, support]

params:
  xs: sorted(sample(range(8), 5))
  cuts: '[0, *sorted(sample(range(1, 10), 3)), 10]'
  ps: shuffle([0, *[(cuts[i + 1] - cuts[i]) / 10 for i in range(4)]])
  hidden: randint(0, 4)
  call_out: 10 * randint(2, 9)
  each: 5 * randint(3, 12)
require:
  # Near 1, the variance and the standard deviation are too alike to tell apart.
  - abs(spread - 1) >= 0.1
let:
  filled: '[missing if i == hidden else ps[i] for i in range(5)]'
  weighted: 'lambda ys: sum(y * p for y, p in zip(ys, filled))'
  mean_square: weighted([x**2 for x in xs])

prompt: |
  The number $X$ of lamps that an electrician replaces on a visit has this distribution. No other values are possible.

  {{ table([['$P(X = x)$', *['?' if i == hidden else ps[i] for i in range(5)]]], ['$x$', *xs]) }}

parts:
  missing:
    ask: Find the missing probability, as a decimal.
    points: 0.5
    tolerance: {decimals: 2}
    answer: ps[hidden]
    hint: Exactly one of the five values occurs.
    mistakes:
      not-subtracted:
        answer: 1 - missing
        sometimes: true
        feedback: This is the total of the other four. What is left over for the fifth?
    solution: The probabilities add up to 1, so it is $1 - {{ 1 - missing }} = {{ missing }}$.
  support:
    ask: Write the support of $X$ as a set.
    type: set
    tolerance: exact
    answer: '{x for x, p in zip(xs, filled) if p > 0}'
    mistakes:
      impossible-value-kept:
        answer: set(xs)
        feedback: The support of a discrete variable holds only the values that can occur. Check each one's probability.
      probabilities-listed:
        answer: '{p for p in ps if p > 0}'
        feedback: The support is a set of values of $X$, not of their probabilities.
    solution: The support holds the values whose probability is above 0, so it is ${{ support }}$.
  expected:
    ask: Calculate the expected value $E[X]$.
    tolerance: {decimals: 2}
    answer: weighted(xs)
    mistakes:
      unweighted:
        answer: mean(xs)
        feedback: The values are not equally likely. Weight each by its probability.
      divided-again:
        answer: expected / 5
        feedback: The weights already add up to 1, so there is nothing to divide by.
    solution: |
      $E[X] = {{ joined([maths('#1 \times #2', x, p) for x, p in zip(xs, ps) if p > 0], ' + ') }} = {{ expected }}$.
  spread:
    ask: Calculate the variance of $X$.
    tolerance: {decimals: 2}
    answer: mean_square - expected**2
    hint: The variance is $E[X^2] - (E[X])^2$.
    mistakes:
      mean-square:
        answer: mean_square
        feedback: This is $E[X^2]$. The variance measures spread about the mean, not about 0.
      mean-not-squared:
        answer: mean_square - expected
        feedback: Subtract the *square* of the mean.
      standard-deviation:
        answer: sqrt(spread)
        feedback: This is the standard deviation. The variance is its square.
    solution: |
      $E[X^2] = {{ joined([maths('#1 \times #2', x**2, p) for x, p in zip(xs, ps) if p > 0], ' + ') }} = {{ mean_square }}$,
      so the variance is ${{ mean_square }} - {{ expected }}^2 = {{ spread }}$.
  bill:
    ask: A visit costs £{{ call_out }} plus £{{ each }} for each lamp replaced. Calculate the expected bill in pounds, without the £ sign.
    tolerance: {decimals: 2}
    answer: call_out + each * expected
    mistakes:
      constant-dropped:
        answer: each * expected
        feedback: A fixed charge leaves the variance alone, but it does move the mean.
      mean-rounded:
        answer: call_out + each * round(expected)
        sometimes: true
        feedback: An expected value need not be a whole number of lamps. Do not round it to one.
    solution: $E[a + bX] = a + b\,E[X]$, so the expected bill is ${{ call_out }} + {{ each }} \times {{ expected }} = {{ bill }}$.

examples:
  # The ten equally likely visits 0, 1, 1, 1, 1, 3, 3, 3, 5, 5.
  - given: {xs: [0, 1, 2, 3, 5], ps: [0.1, 0.4, 0, 0.3, 0.2], hidden: 3, call_out: 40, each: 20}
    expect: {missing: 0.3, support: '{0, 1, 3, 5}', expected: 2.3, spread: 2.81, bill: 86}
