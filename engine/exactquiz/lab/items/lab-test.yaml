title: Open the test summary

# `quiz lab` gives every parameter. These stand-ins let the item be validated by itself.
params:
  labels: '[0, 1, 0, 1]'
  scores: '[0.1, 0.4, 0.4, 0.9]'
  threshold: 0.5
  fp_cost: 1
  fn_cost: 1
  factor: randint(4, 9)

prompt: |
  The network and the threshold ${{ threshold }}$ were frozen before the {{ len(labels) }} test rows were scored.
  Write your prediction in the last section of the report, and open the test summary.

parts:
  prediction:
    ask: Copy here the prediction that you wrote. Did it hold, and why might the two mean costs differ?
    type: text
    answer: |
      I expected a somewhat higher cost on the test rows. The epoch and the threshold were both picked for doing best on
      the validation rows, partly by luck that fresh rows do not share. With so few errors, chance can still send it either way.
    rubric:
      - Gives a prediction with a reason, and compares it with the result. A prediction that failed loses nothing.
      - Mentions that choosing on the validation rows makes their cost optimistic, or that both costs are noisy.
  test_matrix:
    ask: Write the confusion matrix of the test rows as [[TN, FP], [FN, TP]].
    type: matrix
    tolerance: exact
    answer: confusion(labels, predict(scores, threshold))
    mistakes:
      transposed:
        answer: list(zip(*test_matrix))
        sometimes: true
        feedback: Each row is a true label, and each column a prediction.
      positives-first:
        answer: '[reversed(row) for row in reversed(test_matrix)]'
        sometimes: true
        feedback: Label 0 comes first, so TN is at the top left.
    solution: The summary counts the test rows at the frozen threshold, wherever the slider stands.
  test_cost:
    ask: |
      **Calculate.** Suppose that a miss turns out {{ factor }} times as dear, so that $c_\text{FP} = {{ fp_cost }}$ and
      $c_\text{FN} = {{ factor * fn_cost }}$. What is the mean cost of these same test decisions?
    tolerance: {sigfigs: 3}
    answer: mean_cost(test_matrix, fp_cost, factor * fn_cost)
    mistakes:
      costs-swapped:
        answer: mean_cost(test_matrix, factor * fn_cost, fp_cost)
        sometimes: true
        feedback: The two costs have changed places. FP goes with $c_\text{FP}$, and FN with $c_\text{FN}$.
      total-for-mean:
        answer: len(labels) * test_cost
        sometimes: true
        feedback: This is the total cost. Divide by the number of rows.
      old-costs:
        answer: mean_cost(test_matrix, fp_cost, fn_cost)
        sometimes: true
        feedback: This comes from the run's own costs, which the report shows. Use the new ones.
    solution: |
      $({{ fp_cost }} \times {{ test_matrix[0][1] }} + {{ factor * fn_cost }} \times {{ test_matrix[1][0] }})/{{ len(labels) }} = {{ test_cost }}$.
  retune:
    ask: You find that another threshold would have cost less on the test rows. What can you report as the test cost?
    type: choice
    options:
      frozen: {text: The cost at the frozen threshold. Judging the new one needs fresh rows., correct: true}
      lower:
        text: The lower cost, since the network itself never saw the test rows.
        feedback: The threshold is part of the classifier, and this one was picked with the test labels.
      average:
        text: The average of the two costs, since their errors then cancel out.
        feedback: The lower cost is optimistic, and averaging only halves that.
      candidate:
        text: The lower cost, provided that the new threshold was a validation candidate.
        feedback: What matters is which labels made the choice, not where the list of candidates came from.
    solution: Test rows only judge choices that are already frozen. Once they have made a choice, they cannot judge it.

examples:
  - given: {labels: [0, 1, 0, 1], scores: [0.1, 0.4, 0.4, 0.9], threshold: 0.5, fp_cost: 1, fn_cost: 1, factor: 3}
    expect: {test_matrix: [[2, 0], [1, 1]], test_cost: 3/4}
