title: The mean and variance of a sample
tags: [calculation, mean, variance]

data:
  studies:
    - A technician records the drying times of some coats of paint, in minutes
    - A grower records the heights of some seedlings, in millimetres
    - A courier records the weights of some parcels, in kilograms
    - An engineer records the temperatures of some bearings, in degrees Celsius

params:
  study: choice(studies)
  base: randint(12, 50)
  steps: '[randint(-6, 6) for _ in range(randint(3, 5))]'
  xs: shuffle([base + step for step in [*steps, -sum(steps)]])
  scale: choice([0.5, 1.5, 2, 3])
  shift: randint(2, 9)
require:
  - abs(sum(steps)) <= 8
  - variance(xs) > 2
let:
  n: len(xs)

prompt: |
  {{ study }}. The {{ n }} values are a random sample from a large population.

  $${{ joined(xs, ',\quad ') }}$$

parts:
  mean:
    ask: Calculate the mean.
    answer: mean(xs)
    mistakes:
      median-instead:
        answer: median(xs)
        sometimes: true
        feedback: This is the median. The mean is the total divided by the number of values.
    solution: The values add up to ${{ sum(xs) }}$, so the mean is ${{ sum(xs) }}/{{ n }} = {{ mean }}$.
  variance:
    ask: Calculate the variance of these values, dividing by $n = {{ n }}$.
    answer: sum_of_squares(xs, mean) / n
    hint: List the deviations from the mean. As a check, they should add up to 0.
    mistakes:
      not-squared:
        answer: sum(abs(x - mean) for x in xs) / n
        feedback: This is the mean absolute deviation. Square each deviation before averaging.
      n-minus-one:
        answer: variance * n / (n - 1)
        feedback: This part divides by $n$, not by $n - 1$.
      standard-deviation:
        answer: sqrt(variance)
        feedback: This is the standard deviation. The variance needs no square root.
    solution: |
      The deviations are ${{ [x - mean for x in xs] }}$. Their squares add up to ${{ variance * n }}$, so the variance is
      ${{ variance * n }}/{{ n }} = {{ variance }}$.
  unbiased:
    ask: Calculate the usual unbiased estimate of the population's variance.
    answer: variance * n / (n - 1)
    hint: The deviations were taken from the sample's own mean, which makes them a little too small.
    mistakes:
      no-correction:
        answer: variance
        feedback: On average this falls short, because a sample lies closer to its own mean than to the population's.
      correction-inverted:
        answer: variance * (n - 1) / n
        feedback: The correction should make the estimate larger, not smaller.
    solution: Divide the same sum of squares by $n - 1$, which gives ${{ variance * n }}/{{ n - 1 }} = {{ unbiased }}$.
  rescaled:
    ask: Each value $x$ is turned into a score, ${{ scale }}x + {{ shift }}$. Give the mean of the scores and their variance (dividing by $n$), in that order.
    type: vector
    answer: '[scale * mean + shift, scale ** 2 * variance]'
    hint: There is no need to start again. What happens to each deviation from the mean?
    mistakes:
      scale-not-squared:
        answer: '[rescaled[0], scale * variance]'
        feedback: The deviations are multiplied by the scale, and then they are squared.
      variance-shifted:
        answer: '[rescaled[0], rescaled[1] + shift]'
        feedback: Adding a constant moves the values and their mean together, so it leaves the spread alone.
    solution: |
      The mean is ${{ scale }} \times {{ mean }} + {{ shift }} = {{ rescaled[0] }}$. The shift cancels in each deviation, so the
      variance is ${{ scale }}^2 \times {{ variance }} = {{ rescaled[1] }}$.

examples:
  - given: {xs: [12, 14, 15, 19], scale: 3, shift: 4}
    expect: {mean: 15, variance: 6.5, unbiased: 26/3, rescaled: [49, 58.5]}
