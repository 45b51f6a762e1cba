title: ROC, AUC and average precision
tags: [calculation, ranking, roc]

params:
  labels: random_labels(6)
  scores: sorted(randint(1, 9) / 10 for _ in labels)
  only_label: randint(0, 1)
require:
  - 2 <= sum(labels) <= 4
  - 4 <= len(set(scores))
  - 1/2 in pair_credits(labels, scores)
  - 0.55 < roc_auc(labels, scores) < 0.95
let:
  positives: sum(labels)
  negatives: len(labels) - positives
  cuts: reversed(set(scores))
  counts: '[confusion(labels, predict(scores, t)) for t in cuts]'
  rows_with: 'lambda label: [i for i in range(len(labels)) if labels[i] == label]'
  pairs: '[[i + 1, j + 1] for i in rows_with(1) for j in rows_with(0)]'
  curve: sorted(roc)
  strips: '[[b[0] - a[0], a[1], b[1]] for a, b in zip(curve, curve[1:]) if b[0] > a[0]]'
  pr: pr_points(labels, scores)
  gains: '[[b[0] - a[0], b[1]] for a, b in zip([[0, 1]] + pr, pr) if b[0] > a[0]]'
  one_class: '[only_label] * len(labels)'

prompt: |
  A search engine scores {{ len(labels) }} documents. Label 1 means relevant.

  {{ table([['Label', *labels], ['Score', *scores]], ['Row', *range(1, len(labels) + 1)]) }}

  A row is predicted 1 when its score is at least the threshold. A rate whose denominator is zero is undefined, and so is
  any measure that is calculated from it.

parts:
  roc:
    ask: |
      List the ROC points, each as a pair (FPR, TPR) of the false and true positive rates. Give the point for predicting
      nothing positive, and one point for each distinct score taken as the threshold.
    type: set
    points: 2
    answer: roc_points(labels, scores)
    hint: Lower the threshold one distinct score at a time. FPR divides by the negatives, and TPR by the positives.
    mistakes:
      axes-swapped:
        answer: '[[y, x] for x, y in roc]'
        feedback: The coordinates have changed places. The false positive rate comes first.
      tie-as-win:
        answer: roc_points(labels, [s + y / 1000 for y, s in zip(labels, scores)])
        feedback: You let a positive row in before a negative one with the same score. Tied rows enter together.
      tie-as-loss:
        answer: roc_points(labels, [s - y / 1000 for y, s in zip(labels, scores)])
        feedback: You let a negative row in before a positive one with the same score. Tied rows enter together.
      origin-missing:
        answer: roc - {(0, 0)}
        feedback: The curve starts at the threshold that predicts nothing positive.
    solution: |
      There are {{ positives }} positives and {{ negatives }} negatives.

      {{ table([[maths('\infty'), 0, 0, 0, 0]] +
               [[t, cm[0][1], cm[1][1], fraction(cm[0][1] / negatives), fraction(cm[1][1] / positives)] for t, cm in zip(cuts, counts)],
               ['Threshold', 'FP', 'TP', 'FPR', 'TPR']) }}

      {{ plot('The ROC curve joins the points of the table, with a slanted step where the classes tie.',
         [series([[0, 0], [1, 1]], 'dashed', 'Chance'), series(curve, 'marked', 'ROC curve')],
         ['False positive rate', 0, 1], ['True positive rate', 0, 1]) }}
  auc:
    ask: Join the points with straight lines. What is the area under the curve (AUC)?
    answer: trapezoid_area(curve)
    hint: Each step to the right adds a trapezium, whose area is its width times its mean height.
    solution: |
      Add width times mean height for each step to the right:
      $${{ joined([maths('#1 \times \frac{#2 + #3}{2}', fraction(w), fraction(a), fraction(b)) for w, a, b in strips], ' + ') }} = {{ fraction(auc) }}$$
  pair_scores:
    ask: |
      Score each pair of a positive and a negative row: 1 if the positive has the higher score, ½ for a tie, else 0.
      Take the (positive, negative) rows in this order: {{ joined(['(' + str(i) + ', ' + str(j) + ')' for i, j in pairs]) }}.
    type: vector
    tolerance: exact
    answer: pair_credits(labels, scores)
    mistakes:
      tie-as-win:
        answer: '[ceil(credit) for credit in pair_scores]'
        feedback: You counted a tie as a win for the positive row. A tie is worth half.
      tie-as-loss:
        answer: '[floor(credit) for credit in pair_scores]'
        feedback: You counted a tie as a loss for the positive row. A tie is worth half.
    solution: |
      {{ table([[str(i) + ', ' + str(j), scores[i - 1], scores[j - 1], fraction(credit)] for [i, j], credit in zip(pairs, pair_scores)],
               ['Rows', 'Positive', 'Negative', 'Worth']) }}
  auc_by_pairs:
    ask: Calculate the AUC again, from these pairs.
    answer: mean(pair_scores)
    mistakes:
      divided-by-rows:
        answer: sum(pair_scores) / len(labels)
        feedback: Divide by the number of pairs, not by the number of rows.
    solution: |
      The mean over the pairs is ${{ sum(pair_scores) }}/{{ len(pairs) }} = {{ fraction(auc_by_pairs) }}$, the same as the area.
  ap:
    ask: |
      Calculate the average precision (AP). Start from a recall of 0 and lower the threshold through the distinct scores.
      At each, multiply the precision by the rise in recall, and add these up with no interpolation.
    points: 2
    answer: average_precision(labels, scores)
    hint: Only the thresholds at which recall rises add anything.
    mistakes:
      trapezoids:
        answer: trapezoid_area([[0, 1]] + pr)
        feedback: You joined the precision-recall points with straight lines. AP uses rectangles, at the new precision.
      tie-as-win:
        answer: average_precision(labels, [s + y / 1000 for y, s in zip(labels, scores)])
        feedback: You took the precision after a positive row but before the negative that ties with it. They enter together.
    solution: |
      {{ table([[t, fraction(r), fraction(p)] for t, [r, p] in zip(cuts, pr)], ['Threshold', 'Recall', 'Precision']) }}

      $$\text{AP} = {{ joined([maths('#1 \times #2', fraction(step), fraction(p)) for step, p in gains], ' + ') }} = {{ fraction(ap) }}$$

      {{ plot('The precision-recall points of the table. AP is the area under the steps that run left from each point.',
         [series(sum([[[a[0], b[1]], b] for a, b in zip([[0, 1]] + pr, pr)], []), 'line', 'Steps that AP adds up'), series(pr, 'dots', 'Thresholds')],
         ['Recall', 0, 1], ['Precision', 0, 1]) }}
  one_class_metrics:
    ask: Suppose that every label were {{ only_label }}, with the same scores. Give the AUC and then the AP.
    type: vector
    answer: '[roc_auc(one_class, scores), average_precision(one_class, scores)]'
    hint: Which denominators are zero now?
    mistakes:
      chance-for-undefined:
        answer: '[1/2, one_class_metrics[1]]'
        feedback: An AUC of ½ describes pairs ranked no better than chance. Are there any pairs here?
      both-need-both-classes:
        when: only_label == 1
        answer: '[undefined, undefined]'
        feedback: Precision and recall never divide by the number of negatives.
      zero-for-undefined:
        when: only_label == 0
        answer: '[undefined, 0]'
        feedback: Recall divides by the number of positives.
    solution: |
      With one class there is no positive-negative pair, so the AUC is undefined.
      {{ 'Every predicted positive is right, so precision is 1 at every step and the AP is 1.' if only_label
         else 'With no positive, recall divides by zero, so the AP is undefined too.' }}
  ties:
    ask: Why must rows with the same score enter the ROC curve in one step?
    type: choice
    options:
      no-threshold:
        text: No threshold admits one of them without the others.
        correct: true
      same-label:
        text: Rows with the same score always have the same label.
        feedback: The table above has rows with equal scores and different labels.
      duplicates:
        text: They are duplicates, so only one of them should be counted.
        feedback: Each is a row of its own, and each counts towards FP or TP.
      convenience:
        text: It only saves work; any order gives the same area.
        feedback: Letting tied positives in first gives a larger area than letting the negatives in first.
    solution: |
      Each point on the curve must belong to some threshold. A point between tied rows would belong to none, and would
      make the area depend on the order in which the rows happen to be stored.

examples:
  - given: {labels: [0, 1, 0, 1], scores: [0.1, 0.4, 0.4, 0.9], only_label: 1}
    expect:
      roc: (0,0), (0,1/2), (1/2,1), (1,1)
      auc: 7/8
      pair_scores: 1, 1/2, 1, 1
      auc_by_pairs: 7/8
      ap: 5/6
      one_class_metrics: [undefined, 1]
      ties: no-threshold
  - given: {labels: [0, 1, 0, 1], scores: [0.1, 0.4, 0.4, 0.9], only_label: 0}
    expect: {one_class_metrics: [undefined, undefined]}
