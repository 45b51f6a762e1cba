title: A bagged mean and its out-of-bag error
tags: [calculation, bagging, out-of-bag, regression]

params:
  trees: choice([4, 5])
  actual: sample(range(15, 60), 4)
  unseen: '[sorted(sample(range(trees), k)) for k in shuffle([choice([0, 0, 1]), choice([1, 2]), 2, choice([2, 3])])]'
  # A tree is close on the rows that it was trained on, and further off on the others.
  guesses: >-
    [[y + (choice([-6, -5, -4, -3, -2, 2, 3, 4, 5, 6]) if t in out else randint(-1, 1)) for t in range(trees)]
    for y, out in zip(actual, unseen)]
require:
  - all(denominator(2 * x) == 1 for x in held_out if defined(x))
  - held_out_error > bagged_error
let:
  outside: '[[row[t] for t in out] for row, out in zip(guesses, unseen)]'
  gaps: 'lambda predicted: [x - y for x, y in zip(predicted, actual) if defined(x)]'
  mean_square: 'lambda xs: mean([x ** 2 for x in xs])'
  squares: >-
    lambda predicted: joined([maths('#1^2', gap) for gap in gaps(predicted)], ' + ')

prompt: |
  A bagged ensemble of {{ trees }} regression trees predicts the minutes that a repair will take, as the mean of its trees'
  predictions. Here are four of its training rows, each with its true time $y$ and every tree's prediction.
  **Square brackets** mean that the row was out of bag for that tree: it was not in the tree's bootstrap sample.

  {{ table([[actual[i], *['[' + str(x) + ']' if t in unseen[i] else x for t, x in enumerate(guesses[i])]] for i in range(4)],
     ['$y$', *['T' + str(t + 1) for t in range(trees)]]) }}

  A row's **out-of-bag prediction** is the mean over just the trees for which it was out of bag. It is undefined if there
  are none, and such a row is left out of the out-of-bag error.

parts:
  bagged:
    ask: Give the whole ensemble's prediction for each row, from top to bottom.
    type: vector
    tolerance: {decimals: 2}
    answer: '[mean(row) for row in guesses]'
    mistakes:
      in-bag-only:
        answer: &in-bag '[mean([x for t, x in enumerate(row) if t not in out]) for row, out in zip(guesses, unseen)]'
        feedback: The ensemble's ordinary prediction uses every tree, bracketed or not.
    solution: For each row, the trees' predictions add up to ${{ [sum(row) for row in guesses] }}$. Dividing by {{ trees }} gives ${{ bagged }}$.
  bagged_error:
    ask: Calculate the mean squared error of these four predictions.
    tolerance: {decimals: 2}
    answer: mean_square(gaps(bagged))
    mistakes:
      mean-of-tree-errors:
        answer: mean([(x - y) ** 2 for row, y in zip(guesses, actual) for x in row])
        feedback: This is the mean error of the single trees. Average the predictions first, so that their errors can cancel.
      not-averaged:
        answer: 4 * bagged_error
        feedback: &sum This is the sum of the squared errors. Divide by the number of rows that were scored.
    solution: |
      Subtract $y$ from each prediction, square, and average:
      $({{ squares(bagged) }})/4 {{ equals(bagged_error, 2) }}$.
  held_out:
    ask: Give the out-of-bag prediction for each row, from top to bottom.
    type: vector
    tolerance: {decimals: 2}
    answer: '[mean(xs) for xs in outside]'
    hint: The number of trees in the mean differs from row to row.
    mistakes:
      trees-that-saw-it:
        answer: *in-bag
        feedback: You used the trees that were trained on the row. Use those that were not.
      zero-for-undefined:
        when: '[] in unseen'
        answer: '[mean(xs) if xs else 0 for xs in outside]'
        feedback: A 0 would predict a repair that takes no time. What is a mean of no predictions?
    solution: |
      {{ table([[y, joined(xs) if xs else 'none', x] for y, xs, x in zip(actual, outside, held_out)], ['$y$', 'Bracketed', 'Mean']) }}
  held_out_error:
    ask: Calculate the out-of-bag mean squared error for these rows.
    tolerance: {decimals: 2}
    answer: mean_square(gaps(held_out))
    mistakes:
      unscored-row-counted:
        when: '[] in unseen'
        answer: sum(gap ** 2 for gap in gaps(held_out)) / 4
        feedback: A row with no out-of-bag prediction has no error, not an error of 0. Leave it out of the divisor too.
      not-averaged:
        answer: sum(gap ** 2 for gap in gaps(held_out))
        feedback: *sum
    solution: |
      There are {{ len(gaps(held_out)) }} rows with an out-of-bag prediction, so the error is
      $({{ squares(held_out) }})/{{ len(gaps(held_out)) }} {{ equals(held_out_error, 2) }}$.
  better_guide:
    ask: >-
      Suppose that the ordinary error, which uses the whole ensemble, and the out-of-bag error are both worked out over all
      the training rows. Which is the better guide to the error on new repairs?
    type: choice
    options:
      unseen-rows:
        text: The out-of-bag error, because each row is scored by trees that never saw it.
        correct: true
      all-trees:
        text: The ordinary error, because it uses all the trees, as new predictions will.
        feedback: It does use every tree, but most of them were fitted to the very row being scored, which flatters them.
      no-overfitting:
        text: The ordinary error, because averaging stops the trees from fitting noise.
        feedback: Each tree still fits the noise in its own sample. Compare the bracketed predictions with the rest.
      set-aside:
        text: The out-of-bag error, because its rows were kept out of every tree's sample.
        feedback: No rows were set aside. A row is out of bag for some trees, and in the bag for the others.
    solution: |
      A new repair is one that no tree has seen. The out-of-bag error imitates that, whereas the ordinary error on
      training rows is optimistic. With so few trees the out-of-bag error is somewhat pessimistic, as each row is
      scored by only a small part of the ensemble.

examples:
  - given:
      trees: 4
      actual: [20, 30, 40, 50]
      unseen: [[], [0], [1, 2], [0, 3]]
      guesses: [[20, 21, 19, 20], [34, 30, 30, 30], [40, 36, 38, 38], [54, 50, 50, 50]]
    expect: {bagged: [20, 31, 38, 51], bagged_error: 1.5, held_out: [undefined, 34, 37, 52], held_out_error: 29/3, better_guide: unseen-rows}
