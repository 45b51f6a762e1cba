title: Two meanings of bias
tags: [concept, statistical-bias, unfairness]

data:
  studies:
    - {model: A clinic's model estimates how many minutes of care each patient needs, groups: [Younger, Older], people: patients, unit: minutes}
    - {model: A college's model estimates each applicant's mark in an entrance test, groups: [Urban, Rural], people: applicants, unit: marks}
    - {model: An agency's model estimates how many hours of help each client needs a month, groups: [Renting, Owning], people: clients, unit: hours}

params:
  study: choice(studies)
  share: choice([0.2, 0.25, 0.4, 0.6, 0.75, 0.8])
  size: choice([-1, 1]) * randint(1, 3)
  pattern: choice(['cancelling', 'cancelling', 'shared', 'uneven', 'none'])
  errors: >-
    {'cancelling': [size * denominator(share) * (1 - share), -size * denominator(share) * share], 'shared': [2 * size, 2 * size],
    'uneven': shuffle([size, 3 * size]), 'none': [0, 0]}[pattern]
  statistical: choice([true, false])
let:
  overall: expected_value(errors, [share, 1 - share])

prompt: |
  {{ study['model'] }}. A higher estimate is to the person's advantage. An audit finds the mean error (estimate minus truth,
  in {{ study['unit'] }}) for two groups. The audit is so large that you may treat these as expected values.

  {{ table(zip(study['groups'], percent([share, 1 - share]), errors), ['Group', 'Share of ' + study['people'], 'Mean error']) }}

parts:
  audit:
    ask: Over all {{ study['people'] }}, is the model statistically biased? Does its mean error favour one group over the other?
    type: choice
    answer: pattern
    hint: Weight each group's mean error by its share. Then compare the groups with each other.
    options:
      cancelling:
        text: It is unbiased overall, and favours one group.
        feedback: That needs mean errors of opposite sign, which cancel once they are weighted by the shares.
      shared:
        text: It is biased overall, and favours neither group.
        feedback: That needs both groups to be off by the same amount, other than 0, in the same direction.
      uneven:
        text: It is biased overall, and favours one group.
        feedback: That needs unequal mean errors, which do not cancel once they are weighted by the shares.
      none:
        text: It is unbiased overall, and favours neither group.
        feedback: That needs a mean error of 0 in each group. Neither equal errors nor cancelling ones are enough.
    solution: |
      The overall bias is ${{ share }} \times {{ errors[0] }} + {{ 1 - share }} \times {{ errors[1] }} = {{ overall }}$.
      The groups' mean errors {{ 'are equal' if errors[0] == errors[1] else 'differ by ' + str(abs(errors[0] - errors[1])) }}.
      These are separate questions, and all four combinations can occur.
  guarantee:
    ask: The vendor of another model says, “Our errors average 0 in every group, so the model is fair.” Does that follow?
    type: choice
    options:
      other-harms:
        text: 'No: its errors could still be far larger in one group.'
        correct: true
      same-word:
        text: 'Yes: unbiased and fair are two names for one property.'
        feedback: Statistical bias is a mean error. Fairness is about how people are treated, and a mean captures little of that.
      each-right:
        text: 'Yes: each person then receives the right estimate.'
        feedback: Errors that average 0 can be large for every single person.
      overall-bias:
        text: 'No: it could still be biased over all groups together.'
        feedback: The overall mean error is a weighted mean of the groups' mean errors, so it is 0 too.
      needs-data:
        text: 'Yes, as long as the averages come from enough people.'
        feedback: More people make the averages more certain, but they are still only averages.
    show: {wrong: 3}
    solution: One group might get errors of ±1 and another errors of ±20, both with mean 0. The quantity being estimated may also be an unfair basis for the decision.
  kinds:
    ask: >-
      Which of these complaints are about {{ 'statistical bias, an expected estimate that differs from the true value' if statistical
      else 'unfair treatment, and do not claim any statistical bias' }}?
    type: select
    options:
      scales:
        text: A set of scales reads 2 kg too heavy on average, whoever stands on it.
        correct: statistical
        feedback: The readings miss the truth on average, and everyone is treated alike.
      maximum:
        text: The tallest tree in a sample tends to be shorter than the tallest in the forest.
        correct: statistical
        feedback: This estimate runs low on average, and nobody is wronged by it.
      divisor:
        text: A sample variance that divides by $n$ is too small on average.
        correct: statistical
        feedback: That is a property of a formula. It concerns nobody's treatment.
      pay:
        text: A model that predicts past pay exactly is used to continue a discriminatory pay gap.
        correct: not statistical
        feedback: The model matches its target exactly. The complaint is about the target and its use.
      appeal:
        text: Two groups get equally accurate scores, but only one of the groups may appeal.
        correct: not statistical
        feedback: Nothing here says that the scores are off on average. The procedure is what differs.
      cutoff:
        text: A lender with correct risk estimates sets a stricter cutoff for one religion.
        correct: not statistical
        feedback: The estimates are correct. The complaint is about the decision made from them.
    show: {correct: 2, wrong: 2}
    solution: |
      Statistical bias compares an estimator's expected value with its target, and need not involve people at all. Unfairness
      concerns how people are treated, and can arise from perfectly accurate estimates.
  sample_mean:
    ask: The auditors could have used the mean error of a small random sample of {{ study['people'] }}. Would that be a biased estimator of the overall mean error?
    type: choice
    options:
      unbiased:
        text: 'No: over all such samples, it averages to the true value.'
        correct: true
      by-definition:
        text: 'Yes: a sample leaves people out, so it is biased by definition.'
        feedback: Bias is the expected estimate minus the truth. Leaving people out at random adds variance, not bias.
      small:
        text: 'Yes: it is biased until the sample has about 30 people.'
        feedback: Sample size changes the variance. Even one random person has the right expected value.
      exact:
        text: 'No: a random sample gives exactly the true value.'
        feedback: Any one sample may miss. Bias is about whether the misses lean one way.
    solution: Each randomly drawn person's error has the population's mean as its expected value, and so does the sample's mean. A small sample is imprecise, not biased.

examples:
  - given: {share: 0.2, pattern: "'cancelling'", errors: [-4, 1]}
    expect: {audit: cancelling, guarantee: other-harms, sample_mean: unbiased}
