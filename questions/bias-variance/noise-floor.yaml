title: Finding the noise from two learners
tags: [calculation, bias-variance-decomposition, irreducible-error]

params:
  truth: randint(15, 60)
  rigid_offset: choice([-1, 1]) * randint(2, 5)
  flexible_offset: randint(-1, 1)
  rigid_steps: '[randint(-2, 2) for _ in range(3)]'
  flexible_steps: '[randint(-6, 6) for _ in range(3)]'
  rigid_fits: shuffle([truth + rigid_offset + step for step in [*rigid_steps, -sum(rigid_steps)]])
  flexible_fits: shuffle([truth + flexible_offset + step for step in [*flexible_steps, -sum(flexible_steps)]])
  shallow_error: sum_of_squares(rigid_fits, truth) / 4 + randint(2, 16)
require:
  - 0 < variance(rigid_fits) <= 3
  - 4 < variance(flexible_fits) <= 30
let:
  split: 'lambda fits: [squared_bias(fits, truth), variance(fits)]'
  about_truth: 'lambda fits: [squared_bias(fits, truth), sum_of_squares(fits, truth) / 4]'
  squares: >-
    lambda fits: joined([maths('#1^2', fit - mean(fits)) for fit in fits], ' + ')

prompt: |
  A shallow tree and a deep tree predict the hours that a battery will last. Each is fitted four times, to independent
  training sets. The table gives their predictions for one design, whose true mean life is $f(x_0) = {{ truth }}$.

  {{ table([['Shallow', *rigid_fits], ['Deep', *flexible_fits]], ['Fit', 1, 2, 3, 4]) }}

  A battery's life is $y = f(x_0) + \varepsilon$, with independent noise of mean 0. On new batteries of this design, the
  shallow tree's expected squared error is ${{ shallow_error }}$. Treat each learner's four fits as its whole distribution,
  so that a variance divides by 4.

parts:
  shallow:
    ask: Give the shallow tree's squared bias and its variance, in that order.
    type: vector
    answer: split(rigid_fits)
    hint: Start from the mean of its four fits. Compare it with the truth, and then with each fit.
    mistakes:
      bias-not-squared:
        answer: '[abs(mean(rigid_fits) - truth), shallow[1]]'
        feedback: Your first entry is the size of the bias. Square it.
      about-the-truth:
        answer: about_truth(rigid_fits)
        feedback: &about Variance is the spread of the fits about their own mean, not about the true value.
      n-minus-one:
        answer: '[shallow[0], shallow[1] * 4 / 3]'
        feedback: &divisor The four fits are the whole distribution, so divide by 4, not by 3.
    solution: |
      The mean fit is ${{ mean(rigid_fits) }}$, so the squared bias is $({{ mean(rigid_fits) }} - {{ truth }})^2 = {{ shallow[0] }}$.
      The variance is $({{ squares(rigid_fits) }})/4 = {{ shallow[1] }}$.
  noise:
    ask: What is the variance of the noise?
    answer: shallow_error - sum(shallow)
    hint: The expected squared error is a sum of three terms.
    mistakes:
      variance-left-in:
        answer: shallow_error - shallow[0]
        feedback: You removed the squared bias, but the variance of the fits is also the learner's doing.
      standard-deviation:
        answer: sqrt(noise)
        feedback: This is the standard deviation of the noise. Its variance was asked for.
    solution: |
      Noise is what bias and variance leave unexplained: ${{ shallow_error }} - {{ shallow[0] }} - {{ shallow[1] }} = {{ noise }}$.
  deep:
    ask: Give the deep tree's squared bias and its variance, in that order.
    type: vector
    answer: split(flexible_fits)
    mistakes:
      about-the-truth:
        answer: about_truth(flexible_fits)
        sometimes: true
        feedback: *about
      n-minus-one:
        answer: '[deep[0], deep[1] * 4 / 3]'
        feedback: *divisor
    solution: |
      The mean fit is ${{ mean(flexible_fits) }}$, so the squared bias is $({{ mean(flexible_fits) }} - {{ truth }})^2 = {{ deep[0] }}$.
      The variance is $({{ squares(flexible_fits) }})/4 = {{ deep[1] }}$.
  deep_error:
    ask: What is the deep tree's expected squared error on new batteries of this design?
    answer: sum(deep) + noise
    hint: Which of the three terms belong to the learner, and which to the batteries?
    mistakes:
      noise-left-out:
        answer: sum(deep)
        feedback: The noise is in the batteries, so a flexible learner faces it too.
      variance-left-out:
        answer: deep[0] + noise
        feedback: This is the error of the average fit. A single fit also strays from that average.
    solution: |
      The noise is the same for every learner, so the error is ${{ deep[0] }} + {{ deep[1] }} + {{ noise }} = {{ deep_error }}$.
      {{ 'The two trees tie.' if deep_error == shallow_error else 'The deep tree wins: it saves more in squared bias than it adds in variance.'
         if deep_error < shallow_error else 'The shallow tree wins, despite its larger bias.' }}
  reducible:
    ask: What share of the deep tree's expected squared error is reducible? Give a decimal between 0 and 1.
    answer: (deep_error - noise) / deep_error
    mistakes:
      irreducible-share:
        answer: noise / deep_error
        sometimes: true
        feedback: This is the share that no learner could remove.
      variance-only:
        answer: deep[1] / deep_error
        sometimes: true
        feedback: Bias is reducible too, since another learner could have less of it.
    solution: |
      A perfect learner would leave only the noise: $({{ deep_error }} - {{ noise }})/{{ deep_error }} {{ equals(reducible, 3) }}$.

examples:
  - given: {truth: 20, rigid_fits: [22, 23, 23, 24], flexible_fits: [17, 19, 23, 25], shallow_error: 14.5}
    expect: {shallow: [9, 0.5], noise: 5, deep: [1, 10], deep_error: 16, reducible: 11/16}
