title: Bias and variance from repeated fits
tags: [calculation, bias-variance-decomposition]

data:
  targets:
    - the time of a delivery, in minutes
    - the yield of an apple tree, in kilograms
    - the daily energy use of a shop, in kilowatt-hours
    - the strength of a concrete mix, in megapascals

params:
  target: choice(targets)
  truth: randint(20, 60)
  offset: randint(-5, 5)
  steps: '[randint(-5, 5) for _ in range(randint(3, 4))]'
  fits: shuffle([truth + offset + step for step in [*steps, -sum(steps)]])
  noise_sd: choice([1.5, 2, 2.5, 3, 4])
require:
  - abs(sum(steps)) <= 6
  - variance(fits) > 1
let:
  n: len(fits)
  noise: noise_sd ** 2

prompt: |
  A learner predicts {{ target }}. It is fitted {{ n }} times, to independent training sets, and the fitted models give these
  predictions at one input $x_0$.

  {{ table([['Prediction', *fits]], ['Fit', *range(1, n + 1)]) }}

  The data are simulated from $y = f(x) + \varepsilon$, with $f(x_0) = {{ truth }}$. The noise $\varepsilon$ has mean 0 and
  standard deviation {{ noise_sd }}, and is independent from row to row. Treat the {{ n }} fits as the learner's whole
  distribution, so that a variance divides by {{ n }}.

parts:
  average:
    ask: What is the learner's mean prediction at $x_0$?
    points: 0.5
    answer: mean(fits)
    solution: $({{ joined(fits, ' + ') }})/{{ n }} = {{ average }}$.
  bias_squared:
    ask: Calculate the squared bias at $x_0$.
    answer: (average - truth) ** 2
    hint: Bias belongs to the average fit, not to any single one.
    mistakes:
      not-squared:
        answer: abs(average - truth)
        sometimes: true
        feedback: This is the size of the bias. Square it.
      squared-before-averaging:
        answer: sum_of_squares(fits, truth) / n
        feedback: You squared each fit's error and then averaged, which brings in the variance too. Average first.
    solution: $({{ average }} - {{ truth }})^2 = {{ bias_squared }}$.
  variance:
    ask: Calculate the variance of the predictions at $x_0$.
    answer: sum_of_squares(fits, average) / n
    hint: You could find this without knowing $f$.
    mistakes:
      about-the-truth:
        answer: sum_of_squares(fits, truth) / n
        sometimes: true
        feedback: Variance is the spread of the fits about their own mean, not about the true value.
      n-minus-one:
        answer: variance * n / (n - 1)
        feedback: These fits are the whole distribution, so divide by their number, not by one fewer.
      not-averaged:
        answer: variance * n
        feedback: This is the sum of the squared deviations. Divide by the number of fits.
    solution: |
      Subtract the mean prediction from each fit, square, and average:
      $({{ joined([maths('#1^2', fit - average) for fit in fits], ' + ') }})/{{ n }} = {{ variance }}$.
  error:
    ask: A new $y$ is observed at $x_0$. What is the expected squared error of the learner's prediction of it?
    answer: bias_squared + variance + noise
    hint: Even a learner that returned $f$ itself would miss a new observation.
    mistakes:
      noise-left-out:
        answer: bias_squared + variance
        feedback: This is the error in estimating $f(x_0)$. A new observation also carries its own noise.
      noise-not-squared:
        answer: bias_squared + variance + noise_sd
        feedback: The noise enters through its variance, and you were given its standard deviation.
    solution: |
      Add the squared bias, the variance and the noise variance:
      ${{ bias_squared }} + {{ variance }} + {{ noise_sd }}^2 = {{ error }}$.
  sources:
    ask: Order the sources of that error by how much each adds to it, smallest first.
    type: order
    points: 0.5
    options: {from-bias: Squared bias, from-variance: Variance of the fits, from-noise: Noise}
    answer: "ranked({'from-bias': bias_squared, 'from-variance': variance, 'from-noise': noise})"
    solution: The squared bias adds ${{ bias_squared }}$, the variance of the fits ${{ variance }}$, and noise ${{ noise }}$.

examples:
  - given: {truth: 30, fits: [29, 33, 34, 36], noise_sd: 2}
    expect: {average: 33, bias_squared: 9, variance: 6.5, error: 19.5, sources: [from-noise, from-variance, from-bias]}
  - given: {truth: 20, fits: [18, 22, 18, 22], noise_sd: 2}
    expect: {bias_squared: 0, variance: 4, error: 8, sources: [from-bias, from-noise, from-variance]}
