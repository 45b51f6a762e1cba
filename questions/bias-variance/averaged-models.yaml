title: The variance of an average of models
tags: [calculation, averaging, bagging]

params:
  single: randint(8, 48)
  size: choice([4, 5, 8, 10, 20, 25])
  rho: choice([0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.75])
  bias: choice([-3, -2, -1.5, -0.5, 0.5, 1.5, 2, 3])
  noise: randint(2, 12)
  target: floor(rho * single) + choice([0, 1, 1, 1, 2, 2, 3])
require:
  - 0 < target < (1 + rho) * single / 2
let:
  room: target - limit

prompt: |
  An ensemble predicts a river's flow by taking the mean of $B = {{ size }}$ regression trees. At one input, each tree's
  prediction has bias ${{ bias }}$ and variance $\sigma^2 = {{ single }}$. The noise in a new reading has mean 0 and variance
  {{ noise }}, and is independent of the trees.

parts:
  independent:
    ask: If the trees' predictions were independent, what would be the variance of their mean?
    answer: variance_of_average(single, size)
    hint: Independent variances add. What does dividing a variable by $B$ do to its variance?
    mistakes:
      root-of-count:
        answer: single / sqrt(size)
        feedback: It is the standard deviation that falls with $\sqrt{B}$, not the variance.
      one-tree-only:
        answer: single / size ** 2
        feedback: That is one tree's contribution. There are $B$ such terms to add.
    solution: The sum has variance $B\sigma^2$, and dividing it by $B$ divides that by $B^2$. This leaves ${{ single }}/{{ size }} = {{ independent }}$.
  correlated:
    ask: In fact the trees share data, and every pair of them has correlation $\rho = {{ rho }}$. What is the variance of their mean?
    answer: rho * single + (1 - rho) * independent
    hint: The variance of the sum has $B$ terms $\sigma^2$, and $B(B - 1)$ covariances $\rho\sigma^2$.
    mistakes:
      shared-part-twice:
        answer: rho * single + independent
        feedback: Only the unshared fraction of the variance, $1 - \rho$, is divided by $B$.
      rho-swapped:
        answer: variance_of_average(single, size, 1 - rho)
        feedback: You swapped $\rho$ and $1 - \rho$. With $\rho = 1$ the trees move as one, and averaging should gain nothing.
    solution: |
      The variance is $\rho\sigma^2 + (1 - \rho)\sigma^2/B$, which is
      ${{ rho }} \times {{ single }} + {{ 1 - rho }} \times {{ independent }} = {{ correlated }}$.
  error:
    ask: With that correlation, what is the ensemble's expected squared error on a new reading?
    answer: bias ** 2 + correlated + noise
    hint: Take the three terms in turn, and ask whether averaging changes each.
    mistakes:
      bias-averaged-away:
        answer: (bias / size) ** 2 + correlated + noise
        feedback: Every tree is off by the same amount on average, so their mean is too.
      noise-averaged-away:
        answer: bias ** 2 + correlated + noise / size
        feedback: The noise is in the one new reading. Averaging trees does nothing to it.
      bias-not-squared:
        answer: bias + correlated + noise
        feedback: The bias enters squared.
    solution: Averaging changes neither the bias nor the noise, so the error is ${{ bias }}^2 + {{ correlated }} + {{ noise }} = {{ error }}$.
  limit:
    ask: With that correlation, what value does the variance of the mean approach as $B$ grows without limit?
    answer: rho * single
    mistakes:
      falls-to-zero:
        answer: 0
        feedback: That needs uncorrelated trees. What they have in common cannot be averaged away.
      whole-error:
        answer: bias ** 2 + limit + noise
        feedback: This is the limit of the whole error. Only the variance was asked for.
    solution: The term $(1 - \rho)\sigma^2/B$ vanishes, which leaves $\rho\sigma^2 = {{ rho }} \times {{ single }} = {{ limit }}$.
  trees_needed:
    ask: |
      With that correlation, what is the smallest number of trees for which the variance of the mean is at most {{ target }}?
      Write `undefined` if no number is enough.
    tolerance: exact
    answer: ceil((single - limit) / room) if room > 0 else undefined
    hint: Write the variance as a function of $B$, and solve the inequality.
    mistakes:
      correlation-ignored:
        answer: ceil(single / target)
        sometimes: true
        feedback: That many would do if the trees were independent, but they are correlated.
      rounded-down:
        when: room > 0
        answer: floor((single - limit) / room)
        sometimes: true
        feedback: With that many trees the variance is still just above the target. Check which way you rounded.
    solution: |
      We need ${{ limit }} + {{ single - limit }}/B \le {{ target }}$.
      {{ markdown('So $B \ge {{ single - limit }}/{{ room }}$, and the smallest such whole number is {{ trees_needed }}.' if room > 0
         else 'The left side is above ${{ limit }}$ for every $B$, so no number of trees is enough.') }}

examples:
  - given: {single: 20, size: 10, rho: 0.25, bias: -2, noise: 3, target: 7}
    expect: {independent: 2, correlated: 6.5, error: 13.5, limit: 5, trees_needed: 8}
  - given: {single: 20, size: 4, rho: 0.4, bias: 3, noise: 2, target: 8}
    expect: {independent: 5, correlated: 11, error: 22, limit: 8, trees_needed: undefined}
