title: Rates by group
tags: [calculation, fairness, confusion-matrix]

data:
  groups: [Avrel, Belvin, Corvel, Dovrin, Eskel, Farlo]
  stories:
    - A lender tests a model on past loans. A positive is a borrower who repaid, and the model selects those it expects to repay
    - A college tests a model on past students. A positive is a student who needed tutoring, and the model selects those it expects to need it
    - A clinic tests a model on past patients. A positive is a patient who needed a home visit, and the model selects those it expects to need one

params:
  story: choice(stories)
  names: sorted(sample(groups, 3))
  positives: '[10 * k for k in sample(range(2, 9), 2)]'
  negatives: '[10 * k for k in sample(range(3, 13), 2)]'
  hits: sample(range(5, 10), 2)
  alarms: sample(range(1, 5), 2)
  # Which rates the second group shares with the first.
  shared: choice([[], [], ['tpr'], ['tpr'], ['tpr'], ['fpr'], ['fpr'], ['tpr', 'fpr']])
  cms: >-
    [[[n - n * a / 10, n * a / 10], [p - p * h / 10, p * h / 10]] for p, n, h, a in zip(positives, negatives,
    [hits[0], hits[0 if 'tpr' in shared else 1]], [alarms[0], alarms[0 if 'fpr' in shared else 1]])]
  small: >-
    choice([[[randint(2, 6), randint(1, 3)], [0, 0]], [[randint(2, 6), 0], [randint(1, 3), 0]],
    [[randint(2, 6), randint(1, 2)], [randint(1, 2), randint(1, 3)]]])
require:
  # Rates that differ must still differ after rounding.
  - not 0 < parity_difference(selection) < 0.01
  - not 0 < parity_difference(ppv) < 0.01
  - len(criteria) <= 3
let:
  size: 'lambda cm: sum(cm[0]) + sum(cm[1])'
  alarm_rate: 'lambda cm: 1 - specificity(cm)'
  gaps: '[abs(tpr[0] - tpr[1]), abs(fpr[0] - fpr[1])]'
  worked: >-
    lambda tops, bottoms: table([[name, maths('#1/#2', top, bottom), rounded(top / bottom)]
    for name, top, bottom in zip(names, tops, bottoms)], ['Group', 'Counts', 'Rate'])
  tps: '[cm[1][1] for cm in cms]'
  fps: '[cm[0][1] for cm in cms]'
  chosen: '[a + b for a, b in zip(tps, fps)]'

prompt: |
  {{ story }}. An auditor counts the true and false positives (TP, FP) and the false and true negatives (FN, TN) in
  two groups.

  {{ table([[name, cm[1][1], cm[0][1], cm[1][0], cm[0][0]] for name, cm in zip(names, cms)], ['Group', 'TP', 'FP', 'FN', 'TN']) }}

  Give rates as decimals or fractions, in the order of the table. A rate with a zero denominator is undefined.

parts:
  selection:
    ask: Give each group's selection rate, the share of its members whom the model selects.
    type: vector
    answer: map(selection_rate, cms)
    hint: Treat each row of the table as a confusion matrix of its own.
    mistakes:
      base-rate:
        answer: '[sum(cm[1]) / size(cm) for cm in cms]'
        feedback: These are the shares who really are positive. Count those whom the model selects.
      true-positives-only:
        answer: '[cm[1][1] / size(cm) for cm in cms]'
        feedback: The false positives were selected too.
      everyone-as-denominator:
        answer: '[k / sum(map(size, cms)) for k in chosen]'
        feedback: Divide by the size of the group, not of both groups together.
    solution: |
      Divide TP + FP by the size of the group.

      {{ worked(chosen, map(size, cms)) }}
  tpr:
    ask: Give each group's true positive rate (TPR), the share of its positives who are selected.
    type: vector
    answer: map(recall, cms)
    mistakes:
      selected-as-denominator:
        answer: map(precision, cms)
        feedback: You divided by those selected. The TPR divides by those who really are positive.
    solution: |
      Divide TP by TP + FN.

      {{ worked(tps, [sum(cm[1]) for cm in cms]) }}
  fpr:
    ask: Give each group's false positive rate (FPR), the share of its negatives who are selected.
    type: vector
    answer: map(alarm_rate, cms)
    mistakes:
      selected-as-denominator:
        answer: '[1 - precision(cm) for cm in cms]'
        feedback: You divided by those selected. The FPR divides by those who really are negative.
      group-as-denominator:
        answer: '[cm[0][1] / size(cm) for cm in cms]'
        feedback: You divided by the whole group, but only a negative can become a false positive.
    solution: |
      Divide FP by FP + TN.

      {{ worked(fps, [sum(cm[0]) for cm in cms]) }}
  ppv:
    ask: Give each group's positive predictive value (PPV), the share of those selected who are positives.
    type: vector
    answer: map(precision, cms)
    mistakes:
      positives-as-denominator:
        answer: map(recall, cms)
        feedback: You divided by those who really are positive. The PPV divides by those selected.
    solution: |
      Divide TP by TP + FP.

      {{ worked(tps, chosen) }}
  odds_gap:
    ask: |
      Find how far apart the groups' TPRs are, and how far apart their FPRs are. The **equalised odds gap** is the larger
      of those two distances. What is it?
    answer: max(gaps)
    mistakes:
      gaps-added:
        answer: sum(gaps)
        sometimes: true
        feedback: Take the larger of the two distances, not their sum.
      tpr-only:
        answer: gaps[0]
        sometimes: true
        feedback: This compares the TPRs alone. Compare the FPRs too.
    solution: |
      The TPRs are ${{ gaps[0] }}$ apart and the FPRs ${{ gaps[1] }}$ apart, so the gap is ${{ equalised_odds_gap(cms) }}$.
  criteria:
    ask: Which of these hold for the two groups in this table?
    type: select
    options:
      demographic-parity:
        text: Demographic parity, meaning equal selection rates
        correct: selection[0] == selection[1]
        feedback: Compare the two selection rates. Equal error rates do not make them equal.
      equal-opportunity:
        text: Equal opportunity, meaning equal TPRs
        correct: tpr[0] == tpr[1]
        feedback: Compare the two TPRs.
      predictive-equality:
        text: Predictive equality, meaning equal FPRs
        correct: fpr[0] == fpr[1]
        feedback: Compare the two FPRs.
      equalised-odds:
        text: Equalised odds, meaning equal TPRs and equal FPRs
        correct: tpr[0] == tpr[1] and fpr[0] == fpr[1]
        feedback: Both pairs of rates have to match. One pair is not enough.
      predictive-parity:
        text: Predictive parity, meaning equal PPVs
        correct: ppv[0] == ppv[1]
        feedback: Compare the two PPVs. They depend on each group's base rate as well as on its error rates.
    shuffle: false
    solution: |
      {{ table([[name, *rounded(pair), 'Yes' if pair[0] == pair[1] else 'No']
         for name, pair in zip(['Selection', 'TPR', 'FPR', 'PPV'], [selection, tpr, fpr, ppv])], ['Rate', names[0], names[1], 'Equal?']) }}

      Each criterion compares a different rate, so one can hold while another fails.
  small_group:
    ask: |
      A third group, {{ names[2] }}, has TP = {{ small[1][1] }}, FP = {{ small[0][1] }}, FN = {{ small[1][0] }} and
      TN = {{ small[0][0] }}. Give its TPR, FPR and PPV, in that order.
    type: vector
    answer: '[recall(small), alarm_rate(small), precision(small)]'
    mistakes:
      zero-for-undefined:
        when: not defined(small_group)
        answer: '[rate if defined(rate) else 0 for rate in small_group]'
        feedback: Check each denominator. A share of nobody is not the same as a share of 0.
    solution: |
      The TPR is ${{ small[1][1] }}/{{ sum(small[1]) }}$, the FPR ${{ small[0][1] }}/{{ sum(small[0]) }}$ and the PPV
      ${{ small[1][1] }}/{{ small[1][1] + small[0][1] }}$, which gives ${{ small_group }}$. With {{ size(small) }} people,
      these say very little about how the model treats the group.

examples:
  - given: {cms: '[[[54, 6], [8, 32]], [[56, 24], [4, 16]]]', small: '[[3, 1], [0, 0]]'}
    expect:
      selection: [0.38, 0.4]
      tpr: [0.8, 0.8]
      fpr: [0.1, 0.3]
      ppv: [16/19, 0.4]
      odds_gap: 0.2
      criteria: equal-opportunity
      small_group: [undefined, 0.25, 0]
