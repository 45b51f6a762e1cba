title: What a base rate does to a test
tags: [concept, base-rates, predictive-values]

data:
  conditions: [a liver disorder, a heart defect, a viral infection, a thyroid disorder]
  rates:
    sensitivity:
      name: Sensitivity
      question: What share of the people who have the condition will the test catch?
      meaning: Sensitivity starts from the people who have the condition, and counts their positive results.
    specificity:
      name: Specificity
      question: What share of the people without the condition will the test clear?
      meaning: Specificity starts from the people without the condition, and counts their negative results.
    ppv:
      name: Positive predictive value
      question: My result is positive. How likely am I to have the condition?
      meaning: The PPV starts from the positive results, and counts the people who have the condition.
    npv:
      name: Negative predictive value
      question: My result is negative. How likely am I to be free of the condition?
      meaning: The NPV starts from the negative results, and counts the people without the condition.

params:
  condition: choice(conditions)
  sens: randint(90, 99) / 100
  spec: randint(90, 98) / 100
  one_in: choice([200, 250, 500, 1000, 2000])
  asked: choice(keys(rates))
  commoner: choice([true, false])
require:
  - sens != spec
let:
  ill: 100000 / one_in
  caught: ill * sens
  alarms: (100000 - ill) * (1 - spec)

prompt: |
  A test for {{ condition }} has a sensitivity of {{ percent(sens) }} and a specificity of {{ percent(spec) }}. It is offered
  to a population in which 1 person in {{ one_in }} has the condition. PPV and NPV are the positive and negative predictive values.

parts:
  which_rate:
    ask: Someone asks, “{{ rates[asked]['question'] }}” Which quantity gives the answer?
    type: choice
    shuffle: false
    options: >-
      [{'id': rate, 'text': rates[rate]['name'], 'correct': rate == asked, 'feedback': rates[rate]['meaning']} for rate in keys(rates)]
    solution: "{{ rates[asked]['meaning'] }}"
  fallacy:
    ask: >-
      A leaflet says, “If your result is positive, there is a chance of {{ percent(sens) }} that you have the condition.”
      Is the leaflet right?
    type: choice
    options:
      swamped:
        text: 'No: it is far lower, as false positives outnumber true ones.'
        correct: true
      reversed:
        text: 'Yes: that is just what the sensitivity of a test measures.'
        feedback: Sensitivity is the chance of a positive result given the condition. The leaflet has turned that round.
      specificity:
        text: 'No: it is {{ percent(spec) }}, as the specificity governs false positives.'
        feedback: Specificity is a share of the healthy people, not of the positive results.
      unchanged:
        text: 'No: it is still 1 in {{ one_in }}, as a test cannot alter the base rate.'
        feedback: The population's rate is unchanged, but the condition is much commoner among those who test positive.
      misses:
        text: 'No: it is far lower, as the test misses most of the real cases.'
        feedback: The test catches nearly all of the real cases. Look at the healthy people instead.
    hint: Imagine 100,000 people, and estimate how many of each kind test positive.
    solution: |
      Of 100,000 people, {{ ill }} have the condition, and on average {{ caught }} of them test positive. So do about
      {{ round(alarms) }} of the healthy ones. A positive result is therefore right only about
      {{ percent(caught / (caught + alarms), 1) }} of the time.
  moved:
    ask: >-
      The test is taken to a population in which the condition is **{{ 'ten times' if commoner else 'one tenth' }}** as common. It
      behaves as before on people who have the condition, and on people who do not. Which of these happen?
    type: select
    points: 2
    options:
      ppv-up:
        text: The PPV rises.
        correct: commoner
        feedback: With fewer real cases, there are fewer true positives to set against the false ones.
      ppv-down:
        text: The PPV falls.
        correct: not commoner
        feedback: With more real cases, there are more true positives to set against the false ones.
      npv-up:
        text: The NPV rises.
        correct: not commoner
        feedback: With more real cases, more of the negative results are misses.
      npv-down:
        text: The NPV falls.
        correct: commoner
        feedback: With fewer real cases, fewer of the negative results are misses.
      positives-up:
        text: The share of results that are positive rises.
        correct: commoner
        feedback: Real cases test positive far more often than healthy people do, and there are now fewer of them.
      positives-down:
        text: The share of results that are positive falls.
        correct: not commoner
        feedback: Real cases test positive far more often than healthy people do, and there are now more of them.
      sensitivity-moves:
        text: The sensitivity {{ 'rises' if commoner else 'falls' }}.
        feedback: Sensitivity is a share of the real cases, however many of them there are.
      specificity-moves:
        text: The specificity {{ 'falls' if commoner else 'rises' }}.
        feedback: Specificity is a share of the healthy people, however many of them there are.
    show: {correct: 2, wrong: 3}
    solution: |
      Sensitivity and specificity are each worked out within one group, so the groups' sizes do not affect them. The results mix
      the groups. When the condition is {{ 'commoner' if commoner else 'rarer' }}, the share of positive results and the PPV both
      {{ 'rise' if commoner else 'fall' }}, and the NPV {{ 'falls' if commoner else 'rises' }}.
  remedy:
    ask: Back in the first population, which one change would raise the PPV the most?
    type: choice
    options:
      fewer-alarms:
        text: Cut the false positive rate to a quarter of what it is.
        correct: true
      risk-group:
        text: Test only a group in which the condition is five times as common.
        correct: true
      retest:
        text: Require a second positive from an equally good, independent test.
        correct: true
      fewer-misses:
        text: Cut the false negative rate to a quarter of what it is.
        feedback: Nearly all real cases are caught already, so this adds few true positives and removes no false ones.
      perfect:
        text: Improve the test until its sensitivity reaches a full 100%.
        feedback: Nearly all real cases are caught already, and every false positive would remain.
      more-people:
        text: Test five times as many people drawn from the same population.
        feedback: True and false positives would grow in the same proportion.
      repeat:
        text: Confirm each positive with a test that repeats the first one's errors.
        feedback: A second test helps only in so far as its errors are different ones.
    show: {correct: 1, wrong: 3}
    solution: |
      The PPV depends on the ratio of true to false positives. Sensitivity is near its ceiling, so little can be gained there.
      The ratio grows several times over with a lower false positive rate, a higher base rate, or a second test whose errors are independent.

examples:
  - given: {sens: 0.99, spec: 0.95, one_in: 1000, asked: "'ppv'", commoner: true}
    expect: {which_rate: ppv, fallacy: swamped}
