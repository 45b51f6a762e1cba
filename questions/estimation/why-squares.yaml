title: Why square the errors?
tags: [concept, least-squares]

data:
  tasks: [a bakery's daily sales, a clinic's daily visits, a depot's daily orders, a library's daily loans]
  losses:
    mean: the sum of the squared errors
    median: the sum of the absolute errors
    midrange: the size of the largest error

params:
  task: choice(tasks)
  small: randint(2, 6)
  large: randint(small + 1, 2 * small + 4)
  steady: shuffle([small, small, -small, -small])
  spiky: shuffle([0, 0, large, -large])
  loss: choice(['mean', 'mean', 'median', 'midrange'])
  # A statement about outliers and its denial are never shown together.
  claim: choice(['outliers', 'robust'])
let:
  lower: >-
    lambda p, q: 'P' if p < q else 'Q' if q < p else 'tie'
  by_squares: lower(sum_of_squares(steady), sum_of_squares(spiky))
  by_size: lower(4 * small, 2 * large)

prompt: |
  Two models predict {{ task }}. These are their errors (observed minus predicted) on four days.

  {{ table([['Model P', *steady], ['Model Q', *spiky]], ['Day', 1, 2, 3, 4]) }}

parts:
  signed:
    ask: A manager notes that each model's errors add up to 0. What does that show?
    type: choice
    options:
      cancel:
        text: The misses above balance the misses below in total.
        correct: true
      perfect:
        text: Both models fit these four days as well as any could.
        feedback: A model with no error on any day would fit better, and its errors would also add up to 0.
      equal:
        text: The models are equally good under any loss.
        feedback: Errors of 100 and −100 also add up to 0. The signed sum says nothing about their size.
      no-noise:
        text: There is no noise in the data for these four days.
        feedback: Noise pushes both ways, so it can cancel in a sum however large it is.
    solution: Signed errors cancel, so their sum cannot measure fit. Squaring, like taking the size, makes every miss count.
  compare:
    ask: A loss prefers the model with the lower total over the four days. Which does squared error prefer, and which does absolute error?
    type: choice
    hint: Add up the squares for each model, and then add up the sizes.
    options:
      both-p:
        text: Both squared and absolute error prefer P.
        correct: by_size == 'P'
        feedback: Add up the sizes of the errors, without squaring, for each model.
      both-q:
        text: Both squared and absolute error prefer Q.
        correct: by_squares == 'Q'
        feedback: Add up the squares for each model. A large miss counts for more than its size suggests.
      split:
        text: Squared error prefers P; absolute error prefers Q.
        correct: by_squares == 'P' and by_size == 'Q'
        feedback: The two losses can disagree in this way, but need not. Work out all four totals.
      reversed:
        text: Squared error prefers Q; absolute error prefers P.
        feedback: It is squared error that is harder on a few large misses.
      tied:
        text: Squared error prefers P; absolute error is tied.
        correct: by_size == 'tie'
        feedback: The signed sums are tied, but absolute error drops the signs first.
    solution: |
      {{ table([['Model P', sum_of_squares(steady), 4 * small], ['Model Q', sum_of_squares(spiky), 2 * large]], ['Total error', 'Squared', 'Absolute']) }}

      Doubling a miss doubles its absolute error and quadruples its square, so squares are harder on a few large misses.
  constant:
    ask: A third model predicts one constant for every day. Whatever values are observed, which constant minimises {{ losses[loss] }}?
    type: choice
    answer: loss
    options:
      mean: {text: The mean of the values, feedback: 'The mean makes the signed errors add up to 0, which is what minimises their squares.'}
      median: {text: The median of the values, feedback: 'The median balances the number of values on each side, however far away they lie.'}
      midrange: {text: The midpoint of the two extremes, feedback: 'That looks only at the two extremes, and ignores every value between.'}
      mode: {text: The most common of the values, feedback: 'That minimises the number of misses, whatever their size.'}
    solution: The loss decides the summary. Squared error gives the mean, absolute error the median, and the largest error the midpoint of the two extremes.
  reasons:
    ask: Which are true of squared error?
    type: select
    options:
      smooth: {text: 'It has a derivative everywhere, even where an error is 0.', correct: true}
      likelihood: {text: 'With independent normal noise of constant variance, minimising it maximises the likelihood.', correct: true}
      splits: {text: 'Its expected value splits into squared bias, variance and noise.', correct: true}
      symmetric: {text: It charges the same for equal misses above and below., correct: true}
      outliers: {text: It lets one outlier pull a fit a long way., correct: true, when: claim == 'outliers'}
      robust:
        text: It is less affected by outliers than absolute error is.
        when: claim == 'robust'
        feedback: Squaring magnifies large misses, so outliers count for more.
      only-way:
        text: It is the only loss in which errors of opposite sign cannot cancel.
        feedback: Absolute error stops them cancelling too.
      units:
        text: It has the same units as the quantity predicted.
        feedback: Its units are squared. Taking the root brings the original units back.
      large-numbers:
        text: It suits large samples, because the law of large numbers makes their noise normal.
        feedback: That law says that averages settle down. The argument for normal noise, as a sum of many small effects, is the central limit theorem.
      needs-normal:
        text: Minimising it is valid only when the noise is normal.
        feedback: Normal noise is one argument for squares, not a condition. Least squares needs no particular shape of noise.
    show: {correct: 2, wrong: 3}
    solution: |
      Squares are symmetric and smooth, they split neatly into bias, variance and noise, and they match the likelihood under normal
      noise, though using them does not require it. The price is squared units and sensitivity to outliers.

examples:
  - given: {small: 3, large: 5, steady: [3, -3, 3, -3], spiky: [0, 5, -5, 0], loss: "'mean'"}
    expect: {signed: cancel, compare: split, constant: mean}
  - given: {small: 3, large: 6, steady: [3, -3, 3, -3], spiky: [0, 6, -6, 0], loss: "'median'"}
    expect: {compare: tied, constant: median}
  - given: {small: 3, large: 4, steady: [3, -3, 3, -3], spiky: [0, 4, -4, 0]}
    expect: {compare: both-q}
