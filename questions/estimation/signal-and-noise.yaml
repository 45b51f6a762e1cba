title: Reading y = f(x) + ε
tags: [concept, residuals, noise]

data:
  studies:
    - {y: a loaf's height, x: its proving time}
    - {y: a runner's pulse, x: her speed}
    - {y: a solar panel's output, x: the sun's elevation}
    - {y: a tomato plant's yield, x: the water that it gets}
  quantities:
    noise: $y - f(x)$
    residual: $y - \hat f(x)$
    model-error: $f(x) - \hat f(x)$

params:
  study: choice(studies)
  rows: 10 * randint(4, 30)
  quantity: choice(keys(quantities))
  computable: choice([true, false])
  # A statement and its reverse are never shown together.
  varies: choice(['fit', 'truth'])

prompt: |
  A researcher models {{ study['y'] }}, $y$, in terms of {{ study['x'] }}, $x$, as $y = f(x) + \varepsilon$. The noise
  $\varepsilon$ has mean 0 and is independent of $x$. From {{ rows }} real observations, the researcher fits a straight
  line $\hat f$, with an intercept, by least squares.

parts:
  meaning:
    ask: What is {{ markdown(quantities[quantity]) }} for one observation?
    type: choice
    answer: quantity
    hint: Keep apart what was observed, what is true on average, and what was fitted.
    options:
      noise: {text: The noise in that observation, feedback: The noise separates an observation from the true function.}
      residual: {text: The residual of that observation, feedback: A residual separates an observation from the fitted line.}
      model-error: {text: The error in estimating $f$, feedback: 'That error separates the fitted line from the true function, and involves no observed value.'}
      bias: {text: The bias of the fitting method, feedback: 'Bias is an average over all training sets, not a difference for one fit.'}
    solution: The residual $y - \hat f(x)$ is the sum of the noise, $y - f(x)$, and the fit's error in estimating $f$, which is $f(x) - \hat f(x)$.
  known:
    ask: Which of these **{{ 'can' if computable else 'cannot' }}** be calculated exactly from the observations?
    type: select
    options:
      fitted: {text: The fitted value $\hat f(x)$ at each observed $x$, correct: computable, feedback: The line was fitted from the observations alone.}
      rss: {text: The residual sum of squares, correct: computable, feedback: Residuals need only the observations and the fitted line.}
      slope: {text: The slope of $\hat f$, correct: computable, feedback: Least squares gives it from the observations alone.}
      function: {text: The value $f(x)$ at each observed $x$, correct: not computable, feedback: '$f$ is fixed but unknown. The line only estimates it.'}
      each-noise: {text: The noise $\varepsilon$ in each observation, correct: not computable, feedback: 'That needs $f$, which is unknown.'}
      noise-variance: {text: The variance of $\varepsilon$, correct: not computable, feedback: 'It can be estimated from a sample, but not found exactly.'}
    show: {correct: 2, wrong: 2}
    solution: The fitted line and its residuals come from the data. The function $f$ is fixed but unknown, so it and the noise can only be estimated.
  normal:
    ask: The researcher takes the noise to be roughly normal. Which is a sound argument for that?
    type: choice
    options:
      central-limit:
        text: It is a sum of many small independent effects, so the central limit theorem applies.
        correct: true
      large-numbers:
        text: It is a sum of many small independent effects, so the law of large numbers applies.
        feedback: The law of large numbers says where an average settles. It says nothing about the shape of a distribution.
      many-rows:
        text: There are {{ rows }} observations of it, and so the central limit theorem applies to each one.
        feedback: The theorem is about sums. Collecting more observations does not change the distribution of the noise in any one.
      zero-mean:
        text: It has mean 0, so it must be spread about 0 in the shape of a symmetric bell.
        feedback: Many distributions have mean 0, among them flat and skewed ones.
    solution: By the central limit theorem, a sum of many small independent effects is close to normal. The law of large numbers only says that averages settle down.
  facts:
    ask: Which statements are true?
    type: select
    options:
      fixed: {text: 'A new sample would usually change $\hat f$, but never $f$.', correct: true, when: varies == 'fit'}
      average: {text: $f(x)$ is the expected value of $y$ at that $x$., correct: true}
      zero-sum: {text: The residuals of this fit add up to exactly 0., correct: true}
      least: {text: No straight line has a smaller sum of squared residuals here., correct: true}
      noise-sum:
        text: The noise terms of these observations must add up to exactly 0.
        feedback: Their expected value is 0, but in a sample they need not cancel.
      f-random:
        text: $f$ changes from sample to sample, and $\hat f$ stays fixed.
        when: varies == 'truth'
        feedback: The fit depends on the sample. The relationship that it estimates does not.
      through-points:
        text: A curve through every observation would have to be $f$.
        feedback: Such a curve follows the noise too, and $f$ does not.
      bounded:
        text: Normal noise cannot fall more than three standard deviations from 0.
        feedback: Such values are rare, but the support of a normal variable is the whole line.
    show: {correct: 2, wrong: 2}
    solution: |
      $f$ is the fixed mean of $y$ at each $x$, and $\hat f$ is one sample's estimate of it. Least squares picks the line with the
      smallest residual sum of squares, and its intercept makes the residuals add up to 0. Nothing makes the noise do so.

examples:
  - given: {quantity: "'residual'"}
    expect: {meaning: residual, normal: central-limit}
