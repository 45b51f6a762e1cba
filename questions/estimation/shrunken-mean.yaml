title: Can a biased estimator be better?
tags: [calculation, estimators, statistical-bias]

params:
  truth: randint(30, 70)
  guess: truth + choice([-1, 1]) * randint(1, 7)
  n: choice([4, 5, 8, 10, 20, 25, 50])
  sd: randint(4, 15)
  weight: choice([0.4, 0.5, 0.6, 0.7, 0.8])
require:
  - 2 <= sd ** 2 / n <= 20
  - denominator(100 * sd ** 2 / n) == 1
let:
  plain_variance: plain[1]

prompt: |
  A dairy estimates the mean mass $\mu$ of its cheese portions from a random sample of $n = {{ n }}$ independent portions.
  One estimator is the sample mean $\bar X$. Another pulls it towards last year's figure of {{ guess }} grams:

  $$T = {{ weight }}\,\bar X + {{ 1 - weight }} \times {{ guess }}$$

  Suppose that in truth $\mu = {{ truth }}$ grams, and that single portions have a standard deviation of {{ sd }} grams.
  **Bias** is the expected estimate minus $\mu$. **Precision** here means 1/variance, not TP/(TP + FP).

parts:
  plain:
    ask: Give the bias and the variance of $\bar X$, in that order.
    type: vector
    answer: '[0, variance_of_average(sd ** 2, n)]'
    hint: Expected values add, and so do the variances of independent portions. Then allow for the division by $n$.
    mistakes:
      one-portion:
        answer: '[0, sd ** 2]'
        feedback: That is the variance of one portion. A mean of several varies less.
      standard-error:
        answer: '[0, sd / sqrt(n)]'
        feedback: That is the standard deviation of the sample mean. Square it.
      sd-not-squared:
        answer: '[0, sd / n]'
        feedback: Square the standard deviation to get a portion's variance first.
    solution: |
      Each portion has expected value $\mu$, so their mean does too, and its bias is 0. Its variance is ${{ sd }}^2/{{ n }} = {{ plain_variance }}$.
  bias:
    ask: Calculate the bias of $T$, with its sign.
    answer: weight * (truth + plain[0]) + (1 - weight) * guess - truth
    mistakes:
      sign-reversed:
        answer: -bias
        feedback: Subtract the truth from the expected estimate, not the other way round.
      whole-gap:
        answer: guess - truth
        feedback: That is the error in last year's figure, which makes up only part of $T$.
    solution: |
      $E[T] = {{ weight }} \times {{ truth }} + {{ 1 - weight }} \times {{ guess }} = {{ truth + bias }}$, so the bias is
      ${{ truth + bias }} - {{ truth }} = {{ bias }}$.
  variance:
    ask: Calculate the variance of $T$.
    answer: weight ** 2 * plain_variance
    hint: Last year's figure is the same in every sample.
    mistakes:
      weight-not-squared:
        answer: weight * plain_variance
        feedback: Multiplying a variable by a number multiplies its variance by the square of that number.
    solution: The constant adds no variance, so it is ${{ weight }}^2 \times {{ plain_variance }} = {{ variance }}$.
  precision:
    ask: Calculate the precision of $T$.
    points: 0.5
    answer: 1 / variance
    mistakes:
      standard-deviation:
        answer: 1 / sqrt(variance)
        feedback: You inverted the standard deviation. Invert the variance.
    solution: $1/{{ variance }} {{ equals(precision, 3) }}$, against $1/{{ plain_variance }} {{ equals(1 / plain_variance, 3) }}$ for $\bar X$.
  mse:
    ask: Calculate the mean squared error of $T$, which is $E[(T - \mu)^2]$.
    answer: bias ** 2 + variance
    mistakes:
      variance-only:
        answer: variance
        feedback: The mean squared error equals the variance only for an unbiased estimator.
      bias-not-squared:
        answer: abs(bias) + variance
        sometimes: true
        feedback: The bias enters squared.
    solution: It is the squared bias plus the variance, ${{ bias }}^2 + {{ variance }} = {{ mse }}$.
  better:
    ask: Which estimator has the lower mean squared error here?
    type: choice
    points: 0.5
    shuffle: false
    options:
      sample-mean:
        text: $\bar X$
        correct: plain[0] ** 2 + plain_variance < mse
        feedback: Less bias does not settle it. Compare squared bias plus variance for the two.
      shrunken:
        text: $T$
        correct: plain[0] ** 2 + plain_variance > mse
        feedback: More precision does not settle it. Compare squared bias plus variance for the two.
      equal:
        text: They are equal.
        correct: plain[0] ** 2 + plain_variance == mse
        feedback: The change in squared bias need not match the change in variance. Work out both totals.
    solution: |
      The mean squared error of $\bar X$ is its variance, ${{ plain_variance }}$, against ${{ mse }}$ for $T$. Accepting some bias
      pays exactly when its square is less than the variance saved.

examples:
  - given: {truth: 50, guess: 45, n: 4, sd: 6, weight: 0.6}
    expect: {plain: [0, 9], bias: -2, variance: 3.24, precision: 25/81, mse: 7.24, better: shrunken}
  - given: {truth: 50, guess: 56, n: 4, sd: 6, weight: 0.6}
    expect: {bias: 2.4, mse: 9, better: equal}
  - given: {truth: 50, guess: 56, n: 8, sd: 4, weight: 0.5}
    expect: {plain: [0, 2], bias: 3, variance: 0.5, precision: 2, mse: 9.5, better: sample-mean}
