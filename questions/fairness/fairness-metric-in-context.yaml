title: Choosing a fairness metric for the context
tags: [concept, fairness, metrics]

data:
  groups: [Avrel, Belvin, Corvel, Dovrin, Eskel, Farlo]
  worries:
    fnr:
      - A clinic's model flags patients for a cancer test. The worry is that patients who have cancer are passed over more often in one group.
      - A charity's model flags homes for free repairs. The worry is that homes which are unsafe are overlooked more often in one group.
      - A school's model flags pupils for reading support. The worry is that pupils who need it go without more often in one group.
    fpr:
      - A bank's model flags accounts to be frozen for fraud. The worry is that an honest customer is likelier to be frozen out in one group.
      - A court's model flags defendants to be detained. The worry is that someone who would have kept to bail is likelier to be held in one group.
      - An exam board's model flags scripts for cheating. The worry is that an honest candidate is likelier to be accused in one group.
    ppv:
      - A hospital's model flags patients as likely to relapse. The worry is that a doctor who sees a flag can trust it less for one group.
      - An insurer's model flags claims as false. The worry is that, among flagged claims, fewer really are false in one group.
      - A council's model flags families as needing a visit. The worry is that a flag turns out to be right less often in one group.
    selection:
      - A city's model flags residents to be invited to a citizens' panel. The worry is that one group is invited less often for its size.
      - An employer's model flags people to be shown a job advert. The worry is that a smaller share of one group sees it, whatever their skills.
      - A museum's model flags households to get free tickets. The worry is that one group gets fewer tickets per household.
  metrics:
    fnr: False negative rate, FN/(FN + TP)
    fpr: False positive rate, FP/(FP + TN)
    ppv: Positive predictive value, TP/(TP + FP)
    selection: Selection rate, (TP + FP)/group size
  meanings:
    fnr: The false negative rate starts from the real positives, and asks how many are missed.
    fpr: The false positive rate starts from the real negatives, and asks how many are flagged.
    ppv: The positive predictive value starts from those flagged, and asks how many really are positive.
    selection: The selection rate starts from the whole group, and asks how many are flagged, rightly or not.

params:
  asked: sample(keys(metrics), 2)
  told: '[choice(worries[name]) for name in asked]'
  names: sample(groups, 2)
  bases: sample([10, 15, 20, 25, 30, 40], 2)
  model: choice(['perfect', 'lottery'])
let:
  candidates: >-
    lambda wanted: [{'id': name, 'text': text, 'correct': name == wanted,
    'feedback': meanings[name] + ' Whom does the worry start from?'} for name, text in items(metrics)]

prompt: |
  No one metric is “the” measure of fairness. The right one depends on what a flag does to a person, and on which mistake
  matters. Below, a flag is a positive prediction. TP, FP, FN and TN count true and false positives and negatives within a group.

parts:
  first_case:
    ask: '{{ told[0] }} Which rate, compared across groups, measures exactly this?'
    type: choice
    options: candidates(asked[0])
    hint: Decide which people the worry is about. They are the denominator.
    solution: '{{ meanings[asked[0]] }} Those are the people whom this worry is about.'
  second_case:
    ask: '{{ told[1] }} Which rate, compared across groups, measures exactly this?'
    type: choice
    options: candidates(asked[1])
    solution: '{{ meanings[asked[1]] }} Those are the people whom this worry is about.'
  extreme:
    ask: |
      In another setting, {{ bases[0] }}% of the {{ names[0] }} group and {{ bases[1] }}% of the {{ names[1] }} group are real positives.
      A model {{ 'flags every real positive and nobody else' if model == 'perfect' else 'flags each person with probability one half, by tossing a coin' }}.
      Which one of the four rates differs between the groups{{ '' if model == 'perfect' else ', in the long run' }}?
    type: choice
    options:
      fnr:
        text: '{{ metrics["fnr"] }}'
        feedback: Under this model, a real positive has the same chance of being missed in either group.
      fpr:
        text: '{{ metrics["fpr"] }}'
        feedback: Under this model, a real negative has the same chance of being flagged in either group.
      ppv:
        text: '{{ metrics["ppv"] }}'
        correct: model == 'lottery'
        feedback: Every flag from this model is right, in either group.
      selection:
        text: '{{ metrics["selection"] }}'
        correct: model == 'perfect'
        feedback: The coin flags half of either group.
    solution: |
      {{ 'Both error rates are 0 and the PPV is 1 in each group, but the selection rates' if model == 'perfect'
         else 'The selection rate and both error rates are one half in each group, but the PPVs' }} equal the base rates,
      {{ bases[0] }}% and {{ bases[1] }}%. A perfect model can fail a fairness test, and a useless one can pass several.
  claims:
    ask: Which of these statements are true?
    type: select
    points: 2
    options:
      levelling-down:
        text: A gap in error rates can be closed by serving one group worse and nobody better.
        correct: true
      same-accuracy:
        text: Two groups can have equal accuracy while one suffers far more false positives.
        correct: true
      flag-nobody:
        text: A model that never flags anyone has equal false positive rates in all groups.
        correct: true
      subgroups:
        text: Rates can match by region and match by age, yet differ for the young in one region.
        correct: true
      labels:
        text: Error rates are measured against the labels, even where the labels are wrong.
        correct: true
      ppv-implies:
        text: Groups with equal positive predictive values must have equal false positive rates too.
        feedback: With unequal base rates, equal PPVs can go with very different false positive rates.
      one-threshold:
        text: Equal error rates can be guaranteed by using the same threshold for everyone.
        feedback: The groups' scores may be distributed differently around that threshold.
      band-proves:
        text: Groups whose selection rates are close must have error rates that are close too.
        feedback: Selection rates take no account of who was rightly selected.
      fp-worse:
        text: The false positive is always the error that hurts the person concerned more.
        feedback: Where a flag brings help, such as treatment, it is the miss that hurts.
      data-decides:
        text: Given enough data, statistics can settle which fairness metric is the right one.
        feedback: Data measures each gap. Which gap matters is a judgement about harms.
      equal-good:
        text: Equal error rates across groups show that a model is accurate enough to use.
        feedback: A coin toss has equal error rates in every group.
    show: {correct: 2, wrong: 3}
    solution: |
      Each metric compares one rate, on the given labels, between the chosen groups. Equality in one says little about the
      others, and nothing about whether the model is any good. Start from the harm, and look at the levels as well as the gaps.

examples:
  - given: {asked: "['fpr', 'ppv']", model: "'perfect'"}
    expect: {first_case: fpr, second_case: ppv, extreme: selection}
  - given: {asked: "['fnr', 'selection']", model: "'lottery'"}
    expect: {first_case: fnr, second_case: selection, extreme: ppv}
