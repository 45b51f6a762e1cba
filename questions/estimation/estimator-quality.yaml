title: An estimator's bias and precision
tags: [calculation, estimators, statistical-bias]

data:
  studies:
    - {method: A camera estimates the number of birds on a pond, truth: number}
    - {method: A probe estimates the depth of a well in metres, truth: depth}
    - {method: A quick test estimates the age of a tree in years, truth: age}

params:
  study: choice(studies)
  middle: randint(10, 30)
  estimates: '[middle - randint(1, 4), middle, middle + randint(1, 4)]'
  cuts: sorted(sample(range(1, 10), 2))
  chances: '[cuts[0] / 10, (cuts[1] - cuts[0]) / 10, 1 - cuts[1] / 10]'
  truth: middle + randint(-3, 3)
require:
  - estimator_variance(estimates, chances) >= 1
let:
  spread_about: 'lambda centre: expected_value([(t - centre) ** 2 for t in estimates], chances)'

prompt: |
  {{ study['method'] }}. The true {{ study['truth'] }} is $\theta = {{ truth }}$, and the estimate $T$ has this distribution.

  {{ table([['Probability', *chances]], ['Estimate', *estimates]) }}

  The **bias** of $T$ is $E[T] - \theta$. Its **precision** here means 1/variance, not TP/(TP + FP).

parts:
  expected:
    ask: Calculate $E[T]$.
    answer: expected_value(estimates, chances)
    mistakes:
      unweighted:
        answer: mean(estimates)
        feedback: The estimates are not equally likely. Weight each by its probability.
    solution: |
      ${{ joined([maths('#1 \times #2', p, t) for t, p in zip(estimates, chances)], ' + ') }} = {{ expected }}$.
  bias:
    ask: Calculate the bias, with its sign.
    answer: expected - truth
    mistakes:
      sign-reversed:
        answer: truth - expected
        sometimes: true
        feedback: Subtract the truth from the expected estimate, so that an estimator which runs high has a positive bias.
      mean-absolute-error:
        answer: expected_value([abs(t - truth) for t in estimates], chances)
        sometimes: true
        feedback: This is the expected size of the error. In the bias, errors keep their signs and may cancel.
    solution: |
      ${{ expected }} - {{ truth }} = {{ bias }}$, so the estimator {{ 'is unbiased' if bias == 0 else 'runs high' if bias > 0 else 'runs low' }}.
  variance:
    ask: Calculate the variance of $T$.
    answer: spread_about(expected)
    hint: Variance does not depend on the true value.
    mistakes:
      about-the-truth:
        answer: spread_about(truth)
        sometimes: true
        feedback: Variance measures the spread about $E[T]$, not about $\theta$.
      unweighted:
        answer: sum_of_squares(estimates, expected) / 3
        feedback: Weight each squared deviation by its probability.
    solution: |
      The deviations from $E[T]$ are ${{ [t - expected for t in estimates] }}$. Square them, and weight by the probabilities:
      ${{ joined([maths('#1 \times #2', p, (t - expected) ** 2) for t, p in zip(estimates, chances)], ' + ') }} = {{ variance }}$.
  precision:
    ask: Calculate the precision of $T$.
    answer: 1 / variance
    mistakes:
      standard-deviation:
        answer: 1 / sqrt(variance)
        feedback: You inverted the standard deviation. Invert the variance.
      bias-included:
        answer: 1 / (variance + bias ** 2)
        sometimes: true
        feedback: Precision takes no account of bias. An estimator can be precise and still be wrong.
    solution: $1/{{ variance }} {{ equals(precision, 3) }}$.
  mse:
    ask: Calculate the mean squared error, $E[(T - \theta)^2]$.
    answer: bias ** 2 + variance
    hint: You can build it from two of your earlier answers.
    mistakes:
      bias-not-squared:
        answer: bias + variance
        sometimes: true
        feedback: The bias enters squared.
      variance-only:
        answer: variance
        sometimes: true
        feedback: The mean squared error equals the variance only for an unbiased estimator.
    solution: It is the squared bias plus the variance, ${{ bias }}^2 + {{ variance }} = {{ mse }}$.

examples:
  - given: {estimates: [8, 10, 14], chances: [0.2, 0.3, 0.5], truth: 12}
    expect: {expected: 11.6, bias: -0.4, variance: 6.24, precision: 25/156, mse: 6.4}
  - given: {estimates: [9, 10, 13], chances: [0.6, 0.2, 0.2], truth: 10}
    expect: {expected: 10, bias: 0, variance: 2.4, precision: 5/12, mse: 2.4}
