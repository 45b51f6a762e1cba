title: Residuals and noise
tags: [calculation, least-squares, residuals]

params:
  xs: sorted(sample(range(1, 8), randint(4, 5)))
  true_line: '[randint(4, 10), randint(2, 4)]'
  line: '[true_line[0] + randint(-3, 3), true_line[1] + choice([-1, 0, 1])]'
  ys: '[true_line[0] + true_line[1] * x + randint(-3, 3) for x in xs]'
require:
  - line != true_line and line[1] > 1
  - max(abs(r) for r in residuals(ys, fitted)) <= 6
  - ys != signal
let:
  n: len(xs)
  fitted: '[line[0] + line[1] * x for x in xs]'
  signal: '[true_line[0] + true_line[1] * x for x in xs]'
  noise: residuals(ys, signal)
  squares: >-
    lambda values: joined([maths('#1^2', value) for value in values], ' + ')

prompt: |
  In a simulation, a spring's length $y$ under a load $x$ follows $y = f(x) + \varepsilon$, where $\varepsilon$ is noise with mean 0.
  A student who does not know $f$ guesses the line $\hat f(x) = {{ line[0] }} + {{ line[1] }}x$ for these readings.

  {{ table([['$y$', *ys]], ['$x$', *xs]) }}

  A **residual** is the observed value minus the predicted one, $y - \hat f(x)$.

parts:
  residuals:
    ask: Give the residuals, in the order of the table.
    type: vector
    answer: residuals(ys, fitted)
    hint: Work out the line's prediction at each load first.
    mistakes:
      sign-reversed:
        answer: residuals(fitted, ys)
        feedback: You took predicted minus observed. A point above the line has a positive residual.
      about-the-mean:
        answer: '[y - mean(ys) for y in ys]'
        feedback: These are deviations from the mean of $y$. A residual is measured from the line.
    solution: |
      The line predicts ${{ fitted }}$. Subtracting these from the readings leaves ${{ residuals }}$.

      {{ plot('The readings and the guessed line. Each residual is the vertical distance from the line to a reading.',
         [series([[x, line[0] + line[1] * x] for x in [0, 8]], 'line', 'Guessed line'), series(zip(xs, ys), 'dots', 'Readings')],
         ['Load, x', 0, 8], ['Length, y', 0, 10 * ceil(max(line[0] + 8 * line[1], *ys) / 10)]) }}
  rss:
    ask: Calculate the residual sum of squares (RSS).
    answer: sum_of_squares(residuals)
    mistakes:
      square-of-sum:
        answer: sum(residuals) ** 2
        feedback: You added and then squared, so residuals of opposite sign cancelled. Square each one first.
      not-squared:
        answer: sum(abs(r) for r in residuals)
        feedback: You added the sizes of the residuals. Square them first.
      averaged:
        answer: rss / n
        feedback: This is the mean squared error. The RSS is not divided by the number of readings.
    solution: ${{ squares(residuals) }} = {{ rss }}$.
  shift:
    ask: Keeping the slope, what number should be added to the intercept to make the RSS as small as possible? It may be negative or 0.
    answer: mean(residuals)
    hint: Raising the line by $d$ takes $d$ off every residual. Which constant is closest to the residuals in squared error?
    mistakes:
      total-residual:
        answer: sum(residuals)
        sometimes: true
        feedback: This is the sum of the residuals. The shift acts on every one of them, so share it out.
      wrong-direction:
        answer: -shift
        sometimes: true
        feedback: Positive residuals mean that the line is too low, and negative ones that it is too high.
    solution: |
      The constant that minimises squared error is the mean. The residuals add up to ${{ sum(residuals) }}$, so the shift is
      ${{ sum(residuals) }}/{{ n }} = {{ shift }}$. After it they add up to 0.
  shifted_rss:
    ask: What is the RSS after that shift?
    answer: sum_of_squares(residuals, shift)
    mistakes:
      zero-sum-zero-squares:
        answer: 0
        feedback: The new residuals add up to 0, but their squares do not.
      one-reading-only:
        answer: rss - shift ** 2
        sometimes: true
        feedback: The squared shift is the saving per reading. Count it for all of them.
    solution: The residuals become ${{ [r - shift for r in residuals] }}$, and their squares add up to ${{ shifted_rss }}$.
  noise_squares:
    ask: The simulation in fact used $f(x) = {{ true_line[0] }} + {{ true_line[1] }}x$. Calculate the sum of the squared noise terms, $\sum \varepsilon^2$, for these readings.
    answer: sum_of_squares(noise)
    hint: Rearrange $y = f(x) + \varepsilon$.
    mistakes:
      residuals-as-noise:
        answer: rss
        feedback: Residuals are measured from the student's line. The noise is measured from the true $f$.
      model-error:
        answer: sum_of_squares(residuals(signal, fitted))
        feedback: This compares the two lines with each other. The noise separates the readings from $f$.
    solution: |
      The true values are ${{ signal }}$, so the noise is ${{ noise }}$, and its squares add up to ${{ noise_squares }}$.
      Even $f$ itself does not fit the readings exactly.

examples:
  - given: {xs: [1, 2, 4, 5], true_line: [5, 2], line: [2, 3], ys: [8, 7, 16, 15]}
    expect: {residuals: [3, -1, 2, -2], rss: 18, shift: 0.5, shifted_rss: 17, noise_squares: 14}
