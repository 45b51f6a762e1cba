title: Probabilities from a normal distribution
tags: [calculation, normal]

data:
  stories:
    - {quantity: The mass of a loaf from a bakery, unit: grams}
    - {quantity: The volume of juice in a carton, unit: millilitres}
    - {quantity: The life of a torch battery, unit: minutes}

params:
  story: choice(stories)
  mu: 10 * randint(30, 90)
  sd: 4 * randint(1, 6)
  low: mu - sd * randint(1, 9) / 4
  high: mu + sd * randint(1, 9) / 4
  z_tail: choice([-1, 1]) * randint(2, 8) / 4
require:
  - mu - low != high - mu
  - abs(z_tail) * sd not in [mu - low, high - mu]
let:
  phi: 'lambda at: normal_cdf(at, 0, 1)'
  listed: 'lambda at: rounded(phi(at), 4)'
  bell: 'lambda at: [mu + at * sd, exp(-at**2 / 2) / (sd * sqrt(2 * pi))]'

prompt: |
  {{ story['quantity'] }}, in {{ story['unit'] }}, is modelled as a normal variable $X$ with mean ${{ mu }}$ and
  **variance** ${{ sd**2 }}$. The table gives $\Phi(z) = P(Z \le z)$ for a standard normal variable $Z$, and is accurate
  enough for every part. Give each probability as a decimal.

  {{ table([[rounded(i / 4, 2), listed(i / 4), rounded((i + 5) / 4, 2), listed((i + 5) / 4)] for i in range(1, 6)],
     ['$z$', '$\Phi(z)$', '$z$', '$\Phi(z)$']) }}

parts:
  z:
    ask: Standardise ${{ low }}$ and ${{ high }}$. Give their two $z$-scores, in that order.
    type: vector
    tolerance: {decimals: 2}
    answer: '[(low - mu) / sd, (high - mu) / sd]'
    hint: A $z$-score counts standard deviations above the mean.
    mistakes:
      variance-for-sd:
        answer: '[(low - mu) / sd**2, (high - mu) / sd**2]'
        feedback: You divided by the variance. Divide by its square root, the standard deviation.
      sign-dropped:
        answer: '[abs(score) for score in z]'
        feedback: A value below the mean has a negative $z$-score.
    solution: |
      The standard deviation is $\sqrt{ {{ sd**2 }} } = {{ sd }}$. The scores are $({{ low }} - {{ mu }})/{{ sd }} = {{ z[0] }}$
      and $({{ high }} - {{ mu }})/{{ sd }} = {{ z[1] }}$.
  below:
    ask: Calculate $P(X < {{ low }})$.
    tolerance: {abs: 0.001}
    answer: phi(z[0])
    hint: Sketch the curve. It is symmetric about the mean.
    mistakes:
      wrong-tail:
        answer: 1 - below
        feedback: This is the area to the right. Less than half of the distribution lies below a value that is under the mean.
      from-the-mean:
        answer: 1/2 - below
        feedback: This is the area between the value and the mean. You need the tail beyond it.
    solution: By symmetry, $\Phi({{ z[0] }}) = 1 - \Phi({{ -z[0] }}) \approx 1 - {{ listed(-z[0]) }} = {{ listed(z[0]) }}$.
  above:
    ask: Calculate $P(X > {{ high }})$.
    tolerance: {abs: 0.001}
    answer: 1 - phi(z[1])
    mistakes:
      wrong-tail:
        answer: 1 - above
        feedback: $\Phi$ gives the area to the *left* of a value.
      both-tails:
        answer: 2 * above
        feedback: This counts both tails. Only the upper one was asked for.
    solution: $1 - \Phi({{ z[1] }}) \approx 1 - {{ listed(z[1]) }} = {{ listed(-z[1]) }}$.
  between:
    ask: Calculate $P({{ low }} \le X \le {{ high }})$.
    tolerance: {abs: 0.001}
    answer: 1 - below - above
    mistakes:
      outside:
        answer: below + above
        feedback: This is the probability of falling outside the interval.
      scores-subtracted:
        answer: phi(z[1] - z[0])
        feedback: Subtract the two areas, not the two $z$-scores.
      sign-ignored:
        answer: abs(below - above)
        feedback: The two ends lie on opposite sides of the mean, so one $z$-score is negative.
    solution: |
      A single value has probability 0, so it makes no difference that the ends are included. Remove the two tails:
      $1 - {{ listed(z[0]) }} - {{ listed(-z[1]) }} = {{ rounded(1 - round(below, 4) - round(above, 4), 4) }}$.

      {{ plot('A bell curve centred on ' + str(mu) + ', with vertical lines at ' + str(low) + ' and ' + str(high) + '. The probability is the area under it between the lines.',
         [series([bell(i / 6) for i in range(-21, 22)], 'line', 'Density of X'),
          series([bell(z[0]), [low, 0], [high, 0], bell(z[1])], 'dashed', 'The interval')],
         ['X, in ' + story['unit'], mu - 3.5 * sd, mu + 3.5 * sd], ['Density', 0, 0.45 / sd]) }}
  cutoff:
    ask: Find the value $c$ for which $P(X > c) = {{ listed(-z_tail) }}$.
    tolerance: {abs: 0.1}
    answer: mu + z_tail * sd
    hint: Decide on which side of the mean $c$ lies, then read the table backwards.
    mistakes:
      wrong-side:
        answer: mu - z_tail * sd
        feedback: That is the value with this probability *below* it.
      variance-for-sd:
        answer: mu + z_tail * sd**2
        feedback: Multiply the $z$-score by the standard deviation, not by the variance.
      not-unstandardised:
        answer: z_tail
        feedback: This is the $z$-score of $c$. Turn it back into {{ story['unit'] }}.
    solution: |
      $P(X \le c) = {{ listed(z_tail) }}$, so $c$ is {{ 'above' if z_tail > 0 else 'below' }} the mean. The table has
      $\Phi({{ abs(z_tail) }}) = {{ listed(abs(z_tail)) }}$, so $z = {{ z_tail }}$ and
      $c = {{ mu }} + {{ z_tail }} \times {{ sd }} = {{ cutoff }}$.

examples:
  # From a printed table: Φ(1) = 0.8413, Φ(1.5) = 0.9332 and Φ(2) = 0.9772.
  - given: {mu: 500, sd: 8, low: 492, high: 516, z_tail: 1.5}
    expect: {z: [-1, 2], below: 0.1587, above: 0.0228, between: 0.8185, cutoff: 512}
