title: Predictive values from the prevalence
tags: [calculation, predictive-values, base-rates, bayes-rule]

params:
  sens: randint(12, 19) / 20
  spec: randint(80, 98) / 100
  prevalence: randint(2, 10) / 100
  referred: randint(4, 12) / 20
require:
  - sens != spec
let:
  people: 10000
  ill: people * prevalence

prompt: |
  A test for an infection has a sensitivity of {{ percent(sens) }} and a specificity of {{ percent(spec) }}. It is used to
  screen a town in which {{ percent(prevalence) }} of people are infected. Give each probability as a decimal or a fraction.

parts:
  positive:
    ask: What is the probability that a person picked at random from the town tests positive?
    tolerance: {decimals: 4}
    answer: prevalence * sens + (1 - prevalence) * (1 - spec)
    hint: Imagine 10,000 people. Split them by infection, and then split each group by the test's result.
    mistakes:
      true-positives-only:
        answer: prevalence * sens
        feedback: Some people who are not infected test positive too.
      specificity-as-false-alarms:
        answer: prevalence * sens + (1 - prevalence) * spec
        feedback: Specificity is the chance that an uninfected person tests *negative*. You need its complement.
    solution: |
      Add the true and the false positives.
      ${{ prevalence }} \times {{ sens }} + {{ 1 - prevalence }} \times {{ 1 - spec }} = {{ positive }}$.
      These are the expected counts among 10,000 people:

      {{ table([['Infected', ill * sens, ill * (1 - sens)], ['Not infected', (people - ill) * (1 - spec), (people - ill) * spec],
         ['Total', people * positive, people * (1 - positive)]], ['', 'Positive', 'Negative']) }}
  ppv:
    ask: Calculate the positive predictive value (PPV) in the town.
    answer: prevalence * sens / positive
    mistakes:
      sensitivity-instead:
        answer: sens
        feedback: This is the chance of a positive test given infection. The PPV has the condition the other way round.
      base-rate-ignored:
        answer: sens / (sens + 1 - spec)
        feedback: This would be right if half of the town were infected. Weight each group by its size.
    solution: $P(\text{infected} \mid \text{positive}) = ({{ prevalence }} \times {{ sens }})/{{ positive }} {{ equals(ppv) }}$.
  npv:
    ask: Calculate the negative predictive value (NPV) in the town.
    tolerance: {decimals: 4}
    answer: (1 - prevalence) * spec / (1 - positive)
    mistakes:
      specificity-instead:
        answer: spec
        feedback: This is the chance of a negative test given no infection. The NPV has the condition the other way round.
      base-rate-ignored:
        answer: spec / (spec + 1 - sens)
        feedback: This would be right if half of the town were infected. Weight each group by its size.
      complement-of-ppv:
        answer: 1 - ppv
        feedback: The PPV and NPV describe different groups of people, so they need not add up to 1.
    solution: $P(\text{not infected} \mid \text{negative}) = ({{ 1 - prevalence }} \times {{ spec }})/(1 - {{ positive }}) {{ equals(npv) }}$.
  alarms:
    ask: On average, how many false positives are there in the town for each true positive?
    tolerance: {decimals: 2}
    answer: (1 - ppv) / ppv
    mistakes:
      inverted:
        answer: 1 / alarms
        sometimes: true
        feedback: This is the number of true positives for each false one.
      all-positives:
        answer: 1 / ppv
        feedback: This counts all the positive tests for each true one, including the true one itself.
    solution: From the table, $FP/TP = {{ (people - ill) * (1 - spec) }}/{{ ill * sens }} {{ equals(alarms) }}$.
  clinic_ppv:
    ask: >-
      The test has the same sensitivity and specificity at a clinic where {{ percent(referred) }} of patients are infected.
      Calculate its PPV there.
    answer: posterior([referred, 1 - referred], [sens, 1 - spec])[0]
    mistakes:
      unchanged:
        answer: ppv
        feedback: The PPV is not a property of the test alone. Work it out again with the new prevalence.
      scaled:
        answer: ppv * referred / prevalence
        feedback: The PPV is not proportional to the prevalence. The share of positive tests changes too.
    solution: |
      $$\frac{ {{ referred }} \times {{ sens }} }{ {{ referred }} \times {{ sens }} + {{ 1 - referred }} \times {{ 1 - spec }} } {{ equals(clinic_ppv) }}$$

      {{ plot('The PPV rises with the prevalence, from ' + str(round(ppv, 3)) + ' in the town to ' + str(round(clinic_ppv, 3)) + ' at the clinic.',
         [series([[(i / 30)**2, posterior([i**2, 900 - i**2], [sens, 1 - spec])[0]] for i in range(31)], 'line', 'This test'),
          series([[prevalence, ppv], [referred, clinic_ppv]], 'dots', 'Town and clinic')],
         ['Prevalence', 0, 1], ['PPV', 0, 1]) }}

examples:
  # Of 1,000 townspeople: TP 40, FN 10, FP 95, TN 855. Of 100 patients: TP 40, FP 5.
  - given: {sens: 0.8, spec: 0.9, prevalence: 0.05, referred: 0.5}
    expect: {positive: 0.135, ppv: 40/135, npv: 855/865, alarms: 95/40, clinic_ppv: 40/45}
