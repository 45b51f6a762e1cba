title: The best constant prediction
tags: [calculation, least-squares, mean]

params:
  ys: '[randint(1, 15) for _ in range(randint(4, 5))]'
  guess: randint(3, 13)
require:
  - len(set(ys)) >= 3
  - denominator(mean(ys)) <= 2 or len(ys) == 5
  - abs(guess - mean(ys)) >= 1
  - not low <= mean(ys) <= high
let:
  n: len(ys)
  low: sorted(ys)[(n - 1) // 2]
  high: sorted(ys)[n // 2]
  # A parabola's values at −1, 0 and 1 fix its vertex.
  curvature: loss(1) + loss(-1) - 2 * loss(0)

prompt: |
  A leaf of a regression tree holds {{ n }} repair jobs, which took these numbers of hours:

  $${{ joined(ys, ',\quad ') }}$$

  The leaf must predict the same number $c$ for all of them. Its loss is the sum of squared errors, $S(c) = \sum_i (y_i - c)^2$.

parts:
  loss:
    ask: Write $S(c)$ for these jobs as a formula in $c$.
    type: formula
    variables: {c: [0, 16]}
    answer: n * c ** 2 - 2 * sum(ys) * c + sum_of_squares(ys)
    hint: Expand $(y - c)^2$ once, and then add over the jobs.
    mistakes:
      one-square:
        answer: c ** 2 - 2 * sum(ys) * c + sum_of_squares(ys)
        feedback: Every job contributes a $c^2$ of its own.
      square-of-sum:
        answer: (sum(ys) - n * c) ** 2
        feedback: You added the errors and then squared, which lets them cancel. Square each one first.
      averaged:
        answer: c ** 2 - 2 * mean(ys) * c + sum_of_squares(ys) / n
        feedback: This is the mean squared error. $S$ is the sum.
    solution: |
      Each job gives $c^2 - 2y_i c + y_i^2$. As $\sum y_i = {{ sum(ys) }}$ and $\sum y_i^2 = {{ sum_of_squares(ys) }}$, the total is
      $S(c) = {{ loss }}$.
  best:
    ask: Which $c$ makes $S(c)$ smallest?
    answer: (loss(-1) - loss(1)) / (2 * curvature)
    hint: Set the derivative to 0, or complete the square.
    mistakes:
      median-instead:
        answer: median(ys)
        feedback: This is the median. It takes no account of how far away the other values are, and squared error does.
      midrange:
        answer: (min(ys) + max(ys)) / 2
        sometimes: true
        feedback: Halfway between the extremes minimises the largest error, not the sum of the squares.
    solution: $S'(c) = {{ 2 * n }}c - {{ 2 * sum(ys) }}$ is 0 at $c = {{ best }}$. This is the mean of the values.
  least:
    ask: What is the smallest value of $S$?
    answer: loss(best)
    mistakes:
      variance-instead:
        answer: least / n
        feedback: This is the variance, the mean of the squared errors. $S$ is their sum.
      not-squared:
        answer: sum(abs(y - best) for y in ys)
        feedback: You added the sizes of the errors. Square them first.
    solution: The errors are ${{ [y - best for y in ys] }}$, and their squares add up to ${{ least }}$.
  excess:
    ask: The workshop quotes {{ guess }} hours for every such job. By how much does $S({{ guess }})$ exceed the smallest value?
    answer: loss(guess) - least
    mistakes:
      one-job-only:
        answer: (guess - best) ** 2
        feedback: This is the extra loss per job. Add it up over all the jobs.
      whole-loss:
        answer: loss(guess)
        feedback: This is the whole loss of the quote. Subtract the smallest loss.
    solution: |
      ${{ loss(guess) }} - {{ least }} = {{ excess }}$. This equals ${{ n }} \times ({{ guess }} - {{ best }})^2$: any other
      constant pays an extra $n$ times its squared distance from the mean.
  absolute:
    ask: Give a $c$ that minimises the sum of *absolute* errors, $\sum_i |y_i - c|$, instead. If several do, any will do.
    answer: median(ys)
    accept: low <= response <= high
    hint: If $c$ moves up a little, how many errors grow, and how many shrink?
    mistakes:
      mean-again:
        answer: mean(ys)
        feedback: More values lie on one side of the mean than on the other, so moving towards them lowers this loss.
    solution: |
      Moving $c$ helps while more values lie ahead of it than behind, so a median is best. In order, the values are ${{ sorted(ys) }}$.
      {{ markdown('The minimum is at ${{ low }}$.' if low == high else 'Every $c$ from ${{ low }}$ to ${{ high }}$ ties for the minimum.') }}

examples:
  - given: {ys: [1, 2, 4, 13], guess: 7}
    expect: {loss: 4c^2 - 40c + 190, best: 5, least: 90, excess: 16, absolute: 2}
  - given: {ys: [3, 1, 2, 9, 10], guess: 4}
    expect: {loss: (3-c)^2 + (1-c)^2 + (2-c)^2 + (9-c)^2 + (10-c)^2, best: 5, least: 70, excess: 5, absolute: 3}
