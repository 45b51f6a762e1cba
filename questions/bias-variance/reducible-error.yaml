title: Which error can be removed?
tags: [concept, irreducible-error]

data:
  studies:
    - {target: a bus's journey time, input: its departure time, hidden: Chance delays at traffic lights, device: clock}
    - {target: a plot's wheat yield, input: the fertiliser applied, hidden: Unrecorded patches of pest damage, device: weighbridge}
    - {target: a house's daily gas use, input: the outdoor temperature, hidden: Unrecorded comings and goings of the occupants, device: meter}
    - {target: a car's stopping distance, input: its speed, hidden: Unrecorded gusts of wind, device: distance sensor}

params:
  study: choice(studies)
  noise: randint(6, 20)
  reported: randint(1, noise // 3)
  curved: choice([true, false])
  asked: choice(['irreducible', 'reducible'])
let:
  of_data: asked == 'irreducible'

prompt: |
  An analyst predicts {{ study['target'] }}, $y$, from {{ study['input'] }}, $x$, and from nothing else. The data follow
  $y = f(x) + \varepsilon$, where $f$ is {{ 'strongly curved' if curved else 'a straight line' }}. The noise $\varepsilon$ has
  mean 0 and variance {{ noise }}, and is drawn afresh for each case, independently of $x$. Error means squared error.

parts:
  sources:
    ask: Which of these sources of error count as **{{ asked }}** when a new case is predicted?
    type: select
    hint: Imagine that the analyst were handed $f$ itself. Which of these would still cause misses?
    options:
      hidden:
        text: "{{ study['hidden'] }}, unrelated to $x$"
        correct: of_data
        feedback: No function of $x$ can predict something unrelated to $x$.
      device:
        text: Random errors in the {{ study['device'] }} that measures each new $y$
        correct: of_data
        feedback: A fresh measurement error cannot be foreseen by any model.
      same-input:
        text: Differences in $y$ among new cases that have the same $x$
        correct: of_data
        feedback: A model gives one prediction for one $x$, so it cannot follow those differences.
      rigid:
        text: Using a model that is too rigid to follow $f$
        correct: not of_data
        feedback: That is bias, which a more flexible model could remove.
      few-rows:
        text: Fitting the model to a very small sample of rows
        correct: not of_data
        feedback: That adds variance, which more rows could remove.
      chasing:
        text: Using a model so flexible that it follows the training noise
        correct: not of_data
        feedback: The noise is irreducible, but chasing it is variance, which a steadier model avoids.
    show: {correct: 2, wrong: 2}
    solution: |
      Whatever separates the fitted model from $f$ is reducible: a poor choice of model, or too few rows. Whatever separates
      $y$ from $f(x)$ is irreducible with this input: unrecorded causes and measurement error.
  endless_data:
    ask: The analyst fits a straight line by least squares. As the training set grows without limit, what does the expected error on new cases approach?
    type: choice
    answer: "'above' if curved else 'floor'"
    options:
      zero:
        text: Zero
        feedback: More rows steady the fit, but each new case still brings its own noise.
      below:
        text: A value above 0 but below {{ noise }}
        feedback: Noise averages out of the fitted line, but not out of the new case that it has to predict.
      floor:
        text: Exactly {{ noise }}
        feedback: More rows remove variance. Can the best straight line match this $f$?
      above:
        text: A value greater than {{ noise }}
        feedback: That would need some bias or variance to remain. Can a straight line match this $f$?
    shuffle: false
    solution: |
      The variance vanishes, and the noise stays.
      {{ markdown('No straight line matches a curved $f$, so some bias stays too.' if curved else 'A line can match this $f$, so there is no bias.') }}
  too_good:
    ask: Another model of $y$ from $x$ has a mean squared error of {{ reported }} on its own training rows. What can be said of its expected error on new cases?
    type: choice
    options:
      at-least-noise:
        text: It is at least {{ noise }}, however the model was built.
        correct: true
      same:
        text: It is about {{ reported }}, as the new cases have the same source.
        feedback: The model has seen the noise in its training rows. It has not seen the noise in new ones.
      difference:
        text: It is {{ noise - reported }}, the noise that is left unexplained.
        feedback: Memorising past noise explains none of the noise in a new case.
      below-noise:
        text: It is below {{ noise }}, as the model has learnt the noise.
        feedback: The noise is independent from row to row, so there is nothing in it to learn.
    solution: The expected error is squared bias plus variance plus {{ noise }}, and neither of the first two can be negative. A training error far below the noise is a sign of overfitting.
  facts:
    ask: Which statements are true?
    type: select
    options:
      perfect: {text: Predicting with $f$ itself would still leave some error., correct: true}
      both: {text: Squared bias and variance are both reducible., correct: true}
      new-input: {text: Predicting from a second input as well as $x$ could lower the irreducible error., correct: true}
      shared: {text: Every model of $y$ from $x$ faces the same irreducible error., correct: true}
      known:
        text: To write $y = f(x) + \varepsilon$, one has to know the formula for $f$.
        feedback: $f$ is fixed but unknown. The model is an estimate of it.
      bias-fixed:
        text: Bias is another name for the irreducible part of a model's error.
        feedback: Bias depends on the learner, so another learner can have less.
      mean-zero:
        text: Noise with mean 0 adds nothing to the expected error.
        feedback: The errors are squared before they are averaged, so they do not cancel.
      ensemble:
        text: A large enough ensemble of models removes the irreducible error.
        feedback: An ensemble is still a function of $x$, and no function of $x$ beats $f$.
    show: {correct: 2, wrong: 2}
    solution: |
      The reducible error, squared bias plus variance, comes from estimating the unknown $f$. The irreducible error is the
      floor for all models that use these inputs. A new input can lower it, by turning some noise into signal.

examples:
  - given: {noise: 9, reported: 2, curved: true}
    expect: {endless_data: above, too_good: at-least-noise}
  - given: {noise: 9, reported: 2, curved: false}
    expect: {endless_data: floor}
