title: Decisions at a threshold
tags: [calculation, thresholds, confusion-matrix]

params:
  labels: random_labels(randint(7, 8))
  scores: sorted(randint(1, 9) / 10 for _ in labels)
  t: choice([s for s in set(scores) if count(scores, s) > 1] or scores)
  # Some draws lie above every score, where precision is undefined.
  t_2: max(scores) + 0.05 if randint(1, 10) == 1 else choice(scores[1:]) - 0.05
  t_3: choice(scores[1:])
require:
  - count(scores, t) > 1
  - min(scores) < t < max(scores)
  - len({predict(scores, cut) for cut in [t, t_2, t_3]}) == 3
  - min(t_2, t_3) > min(scores)
let:
  rows: range(1, len(labels) + 1)
  outcomes: "lambda guesses: [[['TN', 'FP'], ['FN', 'TP']][y][g] for y, g in zip(labels, guesses)]"
  strictly: 'lambda cut: [int(s > cut) for s in scores]'
  tp: matrix[1][1]
  fp: matrix[0][1]
  fn: matrix[1][0]
  tp_2: matrix_2[1][1]
  fp_2: matrix_2[0][1]
  fn_2: matrix_2[1][0]

prompt: |
  A mail filter gives each of {{ len(labels) }} messages a score. Label 1 means that the message really is spam.

  {{ table([['Label', *labels], ['Score', *scores]], ['Row', *rows]) }}

  A row is predicted 1 when its score is **at least** the threshold. Write each confusion matrix as
  $\begin{bmatrix} \text{TN} & \text{FP} \\ \text{FN} & \text{TP} \end{bmatrix}$.
  A rate whose denominator is zero is undefined.

parts:
  predicted:
    ask: Write the predicted labels at threshold ${{ t }}$, in row order.
    type: vector
    tolerance: exact
    answer: predict(scores, t)
    hint: Compare each score with the threshold. The labels play no part yet.
    mistakes:
      strict-inequality:
        answer: strictly(t)
        feedback: A score equal to the threshold counts as positive.
    solution: |
      A row gets 1 when its score is at least ${{ t }}$. That includes the {{ count(scores, t) }} rows that score
      exactly ${{ t }}$.

      {{ table([['Score', *scores], ['Predicted', *predicted]], ['Row', *rows]) }}
  matrix:
    ask: Write the confusion matrix at threshold ${{ t }}$.
    type: matrix
    tolerance: exact
    answer: confusion(labels, predicted)
    hint: Mark each row as TN, FP, FN or TP, then count. The four counts add up to the number of rows.
    mistakes:
      transposed:
        answer: zip(*matrix)
        feedback: FP and FN have changed places. Rows are the true labels, and columns the predictions.
      tp-first:
        answer: '[[tp, fn], [fp, matrix[0][0]]]'
        feedback: You put the positive class first. Here class 0 comes first, so TN is at the top left.
      tp-and-tn-swapped:
        answer: '[[tp, fp], [fn, matrix[0][0]]]'
        feedback: TP and TN have changed places. TN is at the top left, and TP at the bottom right.
    solution: |
      {{ table([['Label', *labels], ['Predicted', *predicted], ['Outcome', *outcomes(predicted)]], ['Row', *rows]) }}

      Counting each outcome gives ${{ matrix }}$.
  precision:
    ask: Calculate the precision at threshold ${{ t }}$.
    answer: precision(matrix)
    hint: Look only at the rows predicted 1. What share of them really are spam?
    mistakes:
      recall-instead:
        answer: recall(matrix)
        feedback: &recall-instead You divided by the actual positives. Precision divides by the predicted ones.
    solution: $\text{TP}/(\text{TP} + \text{FP}) = {{ tp }}/({{ tp }} + {{ fp }}) = {{ precision }}$.
  recall:
    ask: Calculate the recall at threshold ${{ t }}$.
    answer: recall(matrix)
    hint: Look only at the rows with label 1. What share of them were caught?
    mistakes:
      precision-instead:
        answer: precision(matrix)
        feedback: &precision-instead You divided by the predicted positives. Recall divides by the actual ones.
    solution: $\text{TP}/(\text{TP} + \text{FN}) = {{ tp }}/({{ tp }} + {{ fn }}) = {{ recall }}$.
  predicted_2:
    ask: Now move the threshold to ${{ t_2 }}$. Write the predicted labels.
    type: vector
    tolerance: exact
    answer: predict(scores, t_2)
    solution: |
      {{ sum(predicted_2) }} of the {{ len(scores) }} scores {{ 'is' if sum(predicted_2) == 1 else 'are' }} at least ${{ t_2 }}$.

      {{ table([['Score', *scores], ['Predicted', *predicted_2]], ['Row', *rows]) }}
  matrix_2:
    ask: Write the confusion matrix at threshold ${{ t_2 }}$.
    type: matrix
    tolerance: exact
    answer: confusion(labels, predicted_2)
    mistakes:
      transposed:
        answer: zip(*matrix_2)
        sometimes: true
        feedback: FP and FN have changed places. Rows are the true labels, and columns the predictions.
      tp-first:
        answer: '[[tp_2, fn_2], [fp_2, matrix_2[0][0]]]'
        sometimes: true
        feedback: You put the positive class first. Here class 0 comes first, so TN is at the top left.
    solution: |
      {{ table([['Label', *labels], ['Predicted', *predicted_2], ['Outcome', *outcomes(predicted_2)]], ['Row', *rows]) }}

      Counting each outcome gives ${{ matrix_2 }}$.
  precision_2:
    ask: Calculate the precision at threshold ${{ t_2 }}$.
    answer: precision(matrix_2)
    mistakes:
      zero-for-undefined:
        when: not defined(precision_2)
        answer: 0
        feedback: Look at the denominator. A precision of 0 would say that some rows were predicted 1, and all wrongly.
      recall-instead:
        answer: recall(matrix_2)
        sometimes: true
        feedback: *recall-instead
    solution: |
      $\text{TP}/(\text{TP} + \text{FP}) = {{ tp_2 }}/({{ tp_2 }} + {{ fp_2 }})$, which is {{ precision_2 }}{{
      '' if defined(precision_2) else ': no row is predicted 1, so the denominator is zero' }}.
  recall_2:
    ask: Calculate the recall at threshold ${{ t_2 }}$.
    answer: recall(matrix_2)
    mistakes:
      precision-instead:
        answer: precision(matrix_2)
        sometimes: true
        feedback: *precision-instead
    solution: $\text{TP}/(\text{TP} + \text{FN}) = {{ tp_2 }}/({{ tp_2 }} + {{ fn_2 }}) = {{ recall_2 }}$.
  predicted_3:
    ask: Write the predicted labels at threshold ${{ t_3 }}$.
    type: vector
    tolerance: exact
    answer: predict(scores, t_3)
    mistakes:
      strict-inequality:
        answer: strictly(t_3)
        feedback: A score equal to the threshold counts as positive.
    solution: |
      A score of exactly ${{ t_3 }}$ is at least ${{ t_3 }}$, so it is predicted 1, as is every higher score.
  separable:
    ask: Can some threshold give different decisions to two rows that both score ${{ t }}$?
    type: choice
    options:
      never:
        text: 'No: the rule sees only the score, so they always go together.'
        correct: true
      row-order:
        text: Yes, at exactly ${{ t }}$, where the earlier row is taken first.
        feedback: Shuffling the rows would then change the result. The rule never looks at a row's position.
      finer:
        text: Yes, if the threshold is given to enough decimal places.
        feedback: No number lies between two equal scores, however many places it has.
      same-label:
        text: 'Only if their labels differ: the rule then tells them apart by label.'
        feedback: The label is what the filter is trying to predict. It is not available when the decision is made.
    solution: |
      Both rows face the same test, whether ${{ t }}$ is at least the threshold, so both get the same result.
      Only a model that gives them different scores could separate them.

examples:
  - given: {labels: [0, 1, 0, 1], scores: [0.1, 0.4, 0.4, 0.9], t: 0.4, t_2: 0.5, t_3: 0.9}
    expect:
      predicted: [0, 1, 1, 1]
      matrix: [[1, 1], [0, 2]]
      precision: 2/3
      recall: 1
      predicted_2: [0, 0, 0, 1]
      matrix_2: [[2, 0], [1, 1]]
      precision_2: 1
      recall_2: 1/2
      predicted_3: [0, 0, 0, 1]
      separable: never
  - given: {labels: [0, 1, 0, 1], scores: [0.1, 0.4, 0.4, 0.9], t: 0.4, t_2: 0.95, t_3: 0.9}
    expect: {precision_2: undefined, recall_2: 0}
