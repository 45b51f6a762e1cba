title: From one Bernoulli trial to the binomial
tags: [calculation, bernoulli, binomial]

data:
  stories:
    - {setting: Each visitor to a web page clicks its advert, unit: visitor, units: visitors, one: clicks, many: click}
    - {setting: Each seed of a rare plant sprouts, unit: seed, units: seeds, one: sprouts, many: sprout}
    - {setting: Each person who is sent a survey replies, unit: person, units: people, one: replies, many: reply}

params:
  story: choice(stories)
  p: choice([2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14]) / 20
  n: randint(4, 10)
  k: randint(2, n - 1)
  few: randint(1, 2)
  batch: 20 * randint(2, 20)
require:
  - k != few
  - binomial_pmf(k, n, p) >= 0.04
  - 0.04 <= binomial_cdf(few, n, p) <= 0.96
  - one_order >= 0.001
let:
  q: 1 - p

prompt: |
  {{ story['setting'] }} with probability ${{ p }}$, independently of the others. In a group of {{ n }} {{ story['units'] }},
  let $X$ be the number that {{ story['many'] }}. Give each probability as a decimal.

parts:
  bernoulli:
    ask: >-
      For a single {{ story['unit'] }}, let $Y = 1$ if the {{ story['unit'] }} {{ story['one'] }}, and $Y = 0$ if not.
      Give $P(Y = 0)$, the mean of $Y$ and the variance of $Y$, in that order.
    type: vector
    tolerance: {decimals: 4}
    answer: '[q, p, p * q]'
    hint: $Y$ takes only the values 0 and 1, so $Y^2 = Y$.
    mistakes:
      standard-deviation:
        answer: '[q, p, sqrt(p * q)]'
        feedback: Your last entry is the standard deviation. The variance is its square.
      midpoint:
        answer: '[q, 1/2, 1/4]'
        feedback: The values 0 and 1 are not equally likely. Weight each by its probability.
    solution: |
      $P(Y = 0) = 1 - {{ p }} = {{ q }}$. The mean is $0 \times {{ q }} + 1 \times {{ p }} = {{ p }}$, and the variance is
      $E[Y^2] - (E[Y])^2 = {{ p }} - {{ p }}^2 = {{ p * q }}$.
  one_order:
    ask: >-
      What is the probability that the first {{ k }} of the {{ n }} {{ story['units'] }} {{ story['many'] }}, and the
      {{ 'last one does' if n - k == 1 else 'other ' + str(n - k) + ' do' }} not?
    tolerance: {sigfigs: 3}
    answer: p**k * q**(n - k)
    mistakes:
      failures-left-out:
        answer: p**k
        feedback: This leaves the rest of the group free to {{ story['many'] }} or not. Each failure needs a factor too.
      powers-swapped:
        answer: p**(n - k) * q**k
        sometimes: true
        feedback: The power of ${{ p }}$ is the number that *do* {{ story['many'] }}.
    solution: The trials are independent, so multiply. ${{ p }}^{ {{ k }} } \times {{ q }}^{ {{ n - k }} } \approx {{ sigfigs(one_order, 5) }}$.
  exactly:
    ask: Calculate $P(X = {{ k }})$.
    answer: comb(n, k) * one_order
    hint: In how many ways can you choose which of them {{ story['many'] }}?
    mistakes:
      no-coefficient:
        answer: one_order
        feedback: This is the probability of one arrangement. Any {{ k }} of the {{ n }} would do.
      permutations:
        answer: exactly * factorial(k)
        feedback: Choosing the same {{ story['units'] }} in another order is not a new outcome. Count combinations.
      cumulative:
        answer: binomial_cdf(k, n, p)
        feedback: This is $P(X \le {{ k }})$. Only one value of $X$ was asked for.
    solution: |
      There are $\binom{ {{ n }} }{ {{ k }} } = {{ comb(n, k) }}$ arrangements, all equally likely, so
      $P(X = {{ k }}) \approx {{ comb(n, k) }} \times {{ sigfigs(one_order, 5) }} \approx {{ rounded(exactly, 4) }}$.
  at_most:
    ask: Calculate $P(X \le {{ few }})$.
    answer: binomial_cdf(few, n, p)
    mistakes:
      zero-left-out:
        answer: at_most - q**n
        sometimes: true
        feedback: $X$ can be 0 as well.
      strict-inequality:
        answer: binomial_cdf(few - 1, n, p)
        feedback: The event includes $X = {{ few }}$ itself.
      one-term:
        answer: binomial_pmf(few, n, p)
        feedback: This is $P(X = {{ few }})$ alone. Add the smaller values of $X$.
    solution: |
      {{ table([[j, maths('#1 \times #2^{#3} \times #4^{#5}', comb(n, j), p, j, q, n - j), rounded(binomial_pmf(j, n, p), 5)]
         for j in range(few + 1)], ['$x$', 'Working', '$P(X = x)$']) }}

      Adding these gives $P(X \le {{ few }}) {{ equals(at_most) }}$.
  at_least:
    ask: What is the probability that at least {{ few + 1 }} of the {{ n }} {{ story['many'] }}?
    points: 0.5
    answer: 1 - at_most
    mistakes:
      boundary-dropped:
        answer: 1 - binomial_cdf(few + 1, n, p)
        feedback: “At least {{ few + 1 }}” includes {{ few + 1 }} itself.
    solution: This is the opposite of $X \le {{ few }}$, so it is $1 - P(X \le {{ few }}) {{ equals(at_least) }}$.
  large_batch:
    ask: Now take {{ batch }} {{ story['units'] }}. Give the mean and the standard deviation of the number that {{ story['many'] }}.
    type: vector
    tolerance: {decimals: 2}
    answer: '[batch * bernoulli[1], sqrt(batch * bernoulli[2])]'
    mistakes:
      variance-instead:
        answer: '[batch * p, batch * p * q]'
        feedback: Your second entry is the variance. Take its square root.
      deviations-added:
        answer: '[batch * p, batch * sqrt(p * q)]'
        feedback: Over independent trials it is the variances that add, not the standard deviations.
    solution: |
      The count is a sum of {{ batch }} independent copies of $Y$, so their means and their variances add. The mean is
      ${{ batch }} \times {{ p }} = {{ large_batch[0] }}$, and the standard deviation is
      $\sqrt{ {{ batch }} \times {{ p * q }} } {{ equals(large_batch[1]) }}$.

examples:
  # Of the 5⁴ = 625 equally likely outcomes, 256 have no success, 256 have one and 96 have two.
  - given: {p: 0.2, n: 4, k: 2, few: 1, batch: 100}
    expect:
      bernoulli: [0.8, 0.2, 0.16]
      one_order: 16/625
      exactly: 96/625
      at_most: 512/625
      at_least: 113/625
      large_batch: [20, 4]
