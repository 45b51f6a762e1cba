title: A bootstrap sample and the rows it leaves out
tags: [calculation, bagging, bootstrap, out-of-bag]

params:
  n: choice([5, 6, 8])
  days: '[randint(2, 15) for _ in range(n)]'
  draws: '[randint(1, n) for _ in range(n)]'
require:
  - 3 <= len(set(draws)) <= n - 2
  - denominator(10 * mean([days[row - 1] for row in draws])) == 1
let:
  rows: range(1, n + 1)
  squared: 'lambda row: (days[row - 1] - fitted) ** 2'

prompt: |
  A courier has recorded the delivery times of {{ n }} parcels, in days.

  {{ table([['Days', *days]], ['Row', *rows]) }}

  One member of a bagged ensemble is trained on a bootstrap sample. These {{ n }} row numbers were drawn for it at random,
  with replacement:

  **{{ joined(draws) }}**

  The member makes the same prediction for every parcel: the mean number of days in its bootstrap sample.

parts:
  counts:
    ask: How many times does each row appear in the bootstrap sample? Give {{ n }} counts, in row order.
    type: vector
    tolerance: exact
    answer: '[count(draws, row) for row in rows]'
    mistakes:
      repeats-dropped:
        answer: '[int(row in draws) for row in rows]'
        feedback: &repeats A row that is drawn again is in the sample again. Every copy counts.
    solution: Tallying the draws gives ${{ counts }}$. As a check, the counts add up to the {{ n }} draws.
  left_out:
    ask: Which rows are out of bag for this member? Give their row numbers.
    type: set
    tolerance: exact
    answer: '{row for row in rows if counts[row - 1] == 0}'
    hint: An out-of-bag row is one that this member has never seen.
    mistakes:
      in-bag:
        answer: set(draws)
        feedback: These are the rows *in* the bag, on which the member is trained.
      repeated-rows:
        answer: '{row for row in rows if counts[row - 1] > 1}'
        feedback: These rows were drawn more than once, so they are in the bag several times over.
    solution: The rows with a count of 0 are ${{ left_out }}$.
  fitted:
    ask: How many days does this member predict?
    answer: dot(counts, days) / sum(counts)
    mistakes:
      repeats-dropped:
        answer: mean([days[row - 1] for row in set(draws)])
        feedback: *repeats
      original-rows:
        answer: mean(days)
        feedback: This is the mean of the original rows. The member sees only its bootstrap sample.
    solution: |
      Weight each row by its count:
      $({{ joined([maths('#1 \times #2', c, d) for c, d in zip(counts, days) if c], ' + ') }})/{{ n }} = {{ fitted }}$.
  error:
    ask: Calculate the member's mean squared error on its out-of-bag rows.
    tolerance: {decimals: 2}
    answer: mean([squared(row) for row in left_out])
    hint: Compare the one prediction with the true value of each out-of-bag row.
    mistakes:
      divided-by-all:
        answer: sum(squared(row) for row in left_out) / n
        feedback: Divide by the number of out-of-bag rows, since only those were scored.
      training-error:
        answer: mean([squared(row) for row in draws])
        feedback: This is the error on the bootstrap sample, to which the member was fitted.
      not-squared:
        answer: mean([abs(days[row - 1] - fitted) for row in left_out])
        feedback: This is the mean absolute error. Square each difference first.
    solution: |
      The squared errors are {{ joined([squared(row) for row in left_out], ', ', ' and ') }}, from the true values
      {{ joined([days[row - 1] for row in left_out], ', ', ' and ') }}. Their mean is
      ${{ error * len(left_out) }}/{{ len(left_out) }} {{ equals(error, 2) }}$. These rows played no
      part in the fit, so they serve as a small test set.

examples:
  - given: {n: 5, days: [2, 4, 6, 10, 13], draws: [1, 3, 3, 4, 3]}
    expect: {counts: [1, 0, 3, 1, 0], left_out: '{2, 5}', fitted: 6, error: 26.5}
