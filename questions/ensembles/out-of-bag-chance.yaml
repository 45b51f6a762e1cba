title: How likely is a row to be left out?
tags: [calculation, bagging, bootstrap, out-of-bag]

params:
  n: randint(6, 60)
  draws: n if randint(1, 5) == 1 else randint(ceil(n / 2), n - 1)
  trees: randint(3, 7)
require:
  # Away from a rounding boundary, so that working to five places gives the same answer.
  - all(abs(x - round(x, 3)) < 0.0004 for x in [left_out, unjudged, judges / 10, distinct / 100])
  # Large enough that three places tell one answer from another.
  - unjudged > 0.005

prompt: |
  An ecologist has measurements from {{ n }} ponds, one row for each. She trains a bagged ensemble of {{ trees }} decision
  trees. Each tree gets its own sample of {{ draws }} rows, drawn independently and with replacement, with all {{ n }} rows
  equally likely at every draw. A row is **out of bag** for a tree if it is not in that tree's sample.

  Think of one particular row. Give probabilities as decimals or fractions, and use no large-sample approximation.

parts:
  one_draw:
    ask: What is the probability that a single draw misses this row?
    points: 0.5
    answer: 1 - 1 / n
    mistakes:
      drawn-instead:
        answer: 1 / n
        feedback: This is the probability that the draw picks the row.
    solution: Of the {{ n }} equally likely rows, {{ n - 1 }} are other rows, so it is ${{ fraction(one_draw) }}$.
  left_out:
    ask: What is the probability that this row is out of bag for the first tree?
    answer: one_draw ** draws
    hint: What has to happen at every one of that tree's draws?
    mistakes:
      in-bag:
        answer: 1 - left_out
        feedback: This is the probability that the row is drawn at least once.
      no-replacement:
        answer: 1 - draws / n
        feedback: That would hold if no row could be drawn twice. Here each row is put back after it is drawn.
      limit:
        answer: exp(-draws / n)
        sometimes: true
        feedback: The exponential is only the limit for very many rows. Work with the exact probability for each draw.
    solution: |
      All {{ draws }} independent draws must miss it: ${{ fraction(one_draw) }}^{ {{ draws }} } \approx {{ rounded(left_out, 5) }}$.
      With very many rows, and as many draws as rows, it would be close to $1/e \approx 0.368$.
  distinct:
    ask: What is the expected number of *different* rows in one tree's sample?
    tolerance: {decimals: 1}
    answer: n * (1 - left_out)
    hint: Each row adds 1 to this number if it is in the sample, and 0 if it is not.
    mistakes:
      rows-left-out:
        answer: n * left_out
        feedback: This is the expected number of rows that are *not* in the sample.
      all-different:
        answer: draws
        feedback: This is the number of draws. Some of them are likely to repeat a row.
    solution: |
      Each of the {{ n }} rows is in the sample with probability $1 - {{ rounded(left_out, 5) }}$, so we expect
      ${{ n }} \times {{ rounded(1 - left_out, 5) }} \approx {{ rounded(distinct, 1) }}$ different rows.
  judges:
    ask: For how many of the {{ trees }} trees is this row expected to be out of bag?
    tolerance: {decimals: 2}
    answer: trees * left_out
    mistakes:
      trees-that-saw-it:
        answer: trees * (1 - left_out)
        feedback: This is the expected number of trees that are trained on the row.
    solution: The probability is the same for every tree, so ${{ trees }} \times {{ rounded(left_out, 5) }} \approx {{ rounded(judges, 2) }}$.
  unjudged:
    ask: A row gets no out-of-bag prediction if it is in every tree's sample. What is the probability that this row gets none?
    answer: (1 - left_out) ** trees
    mistakes:
      always-out:
        answer: left_out ** trees
        feedback: This is the probability that the row is in *none* of the samples.
      sometimes-in:
        answer: 1 - left_out ** trees
        feedback: This is the probability that the row is in *at least one* sample. It has to be in all of them.
    solution: |
      The samples are independent, so it is ${{ rounded(1 - left_out, 5) }}^{ {{ trees }} } \approx {{ rounded(unjudged) }}$.
      With hundreds of trees this is negligible, and every row can be scored.

examples:
  - given: {n: 4, draws: 4, trees: 2}
    expect: {one_draw: 3/4, left_out: 81/256, distinct: 2.7, judges: 0.63, unjudged: 0.467}
  - given: {n: 10, draws: 3, trees: 3}
    expect: {one_draw: 0.9, left_out: 0.729, distinct: 2.7, judges: 2.19, unjudged: 0.020}
