title: Six scores, one threshold
params:
  labels: random_labels(6)
  scores: sorted(randint(1, 9) / 10 for _ in labels)
  t: choice(scores)
require:
  - any(scores[i] == scores[i + 1] and labels[i] != labels[i + 1] for i in range(5))
let:
  cm: confusion(labels, predict(scores, t))
  strict: confusion(labels, [int(s > t) for s in scores])
prompt: |
  Rows with labels ${{ labels }}$ get the scores ${{ scores }}$. Predict 1 when $p \ge {{ t }}$.
parts:
  precision:
    ask: Calculate the precision.
    answer: precision(cm)
    mistakes:
      strict-inequality:
        answer: precision(strict)
        sometimes: true
        feedback: A score equal to the threshold counts as positive.
    solution: $TP/(TP + FP) = {{ cm[1][1] }}/{{ cm[1][1] + cm[0][1] }}$.
  recall:
    ask: Calculate the recall.
    answer: recall(cm)
    mistakes:
      strict-inequality:
        answer: recall(strict)
        sometimes: true
        feedback: A score equal to the threshold counts as positive.
    solution: $TP/(TP + FN) = {{ cm[1][1] }}/{{ cm[1][1] + cm[1][0] }}$.
  auc:
    ask: Calculate the AUC.
    answer: roc_auc(labels, scores)
    solution: The share of pairs that are ranked rightly, with half for a tie, is ${{ auc }}$.
  ap:
    ask: Calculate the average precision.
    answer: average_precision(labels, scores)
    solution: The mean of the precisions at the positive rows is ${{ ap }}$.
