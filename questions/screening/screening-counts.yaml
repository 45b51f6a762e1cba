title: A screening test's four rates, from counts
tags: [calculation, confusion-matrix, predictive-values]

data:
  conditions: [glaucoma, diabetes, anaemia, hearing loss]

params:
  condition: choice(conditions)
  n: 100 * randint(4, 12)
  ill: n * randint(2, 7) / 20
  caught: ill - randint(3, 2 * ill // 5)
  positives: caught + randint(20, (n - ill) // 3)
let:
  tn: counts[0][0]
  fp: counts[0][1]
  fn: counts[1][0]
  tp: counts[1][1]

prompt: |
  A clinic tries a quick test for {{ condition }} on {{ n }} people at risk, and then examines them all thoroughly. The
  examination finds that {{ ill }} of them have the condition. The quick test was positive for {{ positives }} people, of
  whom {{ caught }} have the condition. Give each rate as a decimal or a fraction.

parts:
  counts:
    ask: Write the four counts as the matrix [[TN, FP], [FN, TP]]. Having the condition is the positive class.
    type: matrix
    tolerance: exact
    answer: '[[n - ill - (positives - caught), positives - caught], [ill - caught, caught]]'
    hint: Start with the true positives, and get the rest by subtracting from the totals.
    mistakes:
      errors-swapped:
        answer: zip(*counts)
        feedback: A false positive is a healthy person with a positive test. A false negative is a missed case.
      all-healthy-as-negative:
        answer: '[[n - ill, fp], [fn, tp]]'
        feedback: Some of the healthy people tested positive, so not all of them are true negatives.
    solution: |
      $TP = {{ tp }}$, so $FN = {{ ill }} - {{ tp }} = {{ fn }}$ and $FP = {{ positives }} - {{ tp }} = {{ fp }}$.
      Of the {{ n - ill }} healthy people, that leaves $TN = {{ tn }}$.

      {{ table([['Healthy', tn, fp, tn + fp], ['Has it', fn, tp, ill], ['Total', tn + fn, positives, n]], ['', 'Negative', 'Positive', 'Total']) }}
  sensitivity:
    ask: Calculate the sensitivity.
    answer: recall(counts)
    hint: For each rate, first decide which group of people it is a share of.
    mistakes:
      ppv-instead:
        answer: precision(counts)
        feedback: You divided by the positive tests. Sensitivity is a share of the people who have the condition.
      whole-sample:
        answer: tp / n
        feedback: You divided by everyone. Only people who have the condition can be caught or missed.
    solution: Of those who have the condition, the share who test positive is $TP/(TP + FN) = {{ tp }}/{{ ill }} {{ equals(sensitivity) }}$.
  specificity:
    ask: Calculate the specificity.
    answer: specificity(counts)
    mistakes:
      npv-instead:
        answer: npv(counts)
        feedback: You divided by the negative tests. Specificity is a share of the healthy people.
      false-positive-rate:
        answer: 1 - specificity
        feedback: This is the false positive rate. Specificity counts the healthy people who are rightly cleared.
    solution: Of the healthy, the share who test negative is $TN/(TN + FP) = {{ tn }}/{{ n - ill }} {{ equals(specificity) }}$.
  ppv:
    ask: Calculate the positive predictive value (PPV).
    answer: precision(counts)
    mistakes:
      sensitivity-instead:
        answer: recall(counts)
        feedback: You divided by the people who have the condition. A predictive value starts from the test's result.
      odds:
        answer: tp / fp
        feedback: These are odds. Divide by all the positive tests, true and false.
    solution: Of the positive tests, the share that are right is $TP/(TP + FP) = {{ tp }}/{{ positives }} {{ equals(ppv) }}$.
  npv:
    ask: Calculate the negative predictive value (NPV).
    answer: npv(counts)
    mistakes:
      specificity-instead:
        answer: specificity(counts)
        feedback: You divided by the healthy people. A predictive value starts from the test's result.
      complement-of-ppv:
        answer: 1 - ppv
        feedback: The PPV and NPV describe different groups of people, so they need not add up to 1.
    solution: Of the negative tests, the share that are right is $TN/(TN + FN) = {{ tn }}/{{ n - positives }} {{ equals(npv) }}$.

examples:
  - given: {n: 1000, ill: 100, caught: 80, positives: 170}
    expect: {counts: [[810, 90], [20, 80]], sensitivity: 0.8, specificity: 0.9, ppv: 8/17, npv: 81/83}
