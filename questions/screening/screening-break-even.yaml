title: When is a test's result worth acting on?
tags: [calculation, break-even, expected-utility, base-rates]

params:
  # The utility if the tree is infected, and if it is healthy.
  spray: '[5 * randint(12, 16), 5 * randint(17, 19)]'
  leave: '[5 * randint(2, 10), 100]'
  sens: randint(12, 18) / 20
  spec: randint(12, 18) / 20
  zone: randint(0, 2)
  edges: >-
    [0, *[posterior([100 - spray[1], spray[0] - leave[0]], ratio)[0] for ratio in [[1 - spec, sens], [spec, 1 - sens]]], 1]
  prevalence: round(edges[zone] + (edges[zone + 1] - edges[zone]) * randint(2, 6) / 10, 2)
require:
  - prevalence > 0
  - all(abs(prevalence - edge) >= 0.005 for edge in edges)
let:
  gain: spray[0] - leave[0]
  harm: leave[1] - spray[1]
  # The prior that a result with these likelihoods turns into the break-even probability.
  prior_for: 'lambda if_infected, if_healthy: posterior([break_even, 1 - break_even], [if_healthy, if_infected])[0]'

prompt: |
  A grower must spray or leave each tree in an orchard. The table gives the utility of each outcome; higher is better.

  {{ table([['Spray', *spray], ['Leave', *leave]], ['', 'Infected', 'Healthy']) }}

  A free leaf test for the infection has a sensitivity of {{ percent(sens) }} and a specificity of {{ percent(spec) }}.
  The grower maximises expected utility. Give each probability as a decimal or a fraction.

parts:
  stakes:
    ask: How much utility does spraying gain over leaving for an infected tree, and how much does it lose for a healthy one? Give two positive numbers.
    type: vector
    tolerance: exact
    points: 0.5
    answer: '[gain, harm]'
    mistakes:
      along-rows:
        answer: '[spray[1] - spray[0], leave[1] - leave[0]]'
        feedback: The grower chooses the action, not the tree's health. Compare the two actions within each column.
    solution: The gain is ${{ spray[0] }} - {{ leave[0] }} = {{ gain }}$, and the loss is ${{ leave[1] }} - {{ spray[1] }} = {{ harm }}$.
  break_even:
    ask: At the **break-even probability** of infection, spraying and leaving are equally good. Calculate it.
    answer: cost_cutoff(stakes[1], stakes[0])
    hint: Set the expected gain from spraying equal to the expected loss.
    mistakes:
      complement:
        answer: 1 - break_even
        feedback: This is the break-even probability that the tree is *healthy*. The more spraying gains, the less sure the grower needs to be.
      odds:
        answer: stakes[1] / stakes[0]
        feedback: These are the break-even odds, $p/(1 - p)$. Convert them to a probability.
    solution: ${{ gain }}p = {{ harm }}(1 - p)$ gives $p = {{ harm }}/{{ harm + gain }} {{ equals(break_even, 3) }}$. Above this, spraying is better.
  lower:
    ask: >-
      The prevalence is the share of all the trees that are infected. At what prevalence would a tree that tests **positive**
      have exactly the break-even probability of being infected?
    answer: prior_for(sens, 1 - spec)
    hint: Call the prevalence $q$. Write the probability of infection given the result in terms of $q$, and solve.
    mistakes:
      updated-forwards:
        answer: prior_for(1 - spec, sens)
        feedback: &forwards You used the break-even probability as the prior. It is the posterior here, and the prior is the unknown.
      test-ignored:
        answer: break_even
        feedback: &ignored That is the break-even prevalence for an untested tree. The result changes the probability.
    solution: |
      At prevalence $q$, a share ${{ sens }}q$ of the trees are true positives, and ${{ 1 - spec }}(1 - q)$ are false positives.
      Spraying the positive trees breaks even when ${{ gain }} \times {{ sens }}q = {{ harm }} \times {{ 1 - spec }}(1 - q)$, so
      $$q = \frac{ {{ harm * (1 - spec) }} }{ {{ harm * (1 - spec) }} + {{ gain * sens }} } {{ equals(lower, 3) }}$$
  upper:
    ask: At what prevalence would a tree that tests **negative** have exactly the break-even probability of being infected?
    answer: prior_for(1 - sens, spec)
    mistakes:
      updated-forwards:
        answer: prior_for(spec, 1 - sens)
        feedback: *forwards
      test-ignored:
        answer: break_even
        feedback: *ignored
    solution: |
      The false negatives are ${{ 1 - sens }}q$ of the trees, and the true negatives ${{ spec }}(1 - q)$. Spraying the negative trees breaks even when
      ${{ gain }} \times {{ 1 - sens }}q = {{ harm }} \times {{ spec }}(1 - q)$, so
      $$q = \frac{ {{ harm * spec }} }{ {{ harm * spec }} + {{ gain * (1 - sens) }} } {{ equals(upper, 3) }}$$
  policy:
    ask: In this orchard, {{ percent(prevalence) }} of the trees are infected. Which policy is best?
    type: choice
    shuffle: false
    options:
      nobody:
        text: Spray no tree, whatever its result.
        correct: prevalence < lower
        feedback: At this prevalence, a positive result leaves a tree above the break-even probability.
      follow:
        text: Spray just the trees that test positive.
        correct: lower <= prevalence <= upper
        feedback: A test helps only if its two results fall on opposite sides of the break-even probability. Check that they do.
      everybody:
        text: Spray every tree, whatever its result.
        correct: prevalence > upper
        feedback: At this prevalence, a negative result leaves a tree below the break-even probability.
    solution: |
      Below a prevalence of ${{ rounded(lower) }}$, even a positive tree is not worth spraying. Above ${{ rounded(upper) }}$,
      even a negative one is. The result changes the decision only in between. Here the prevalence is ${{ prevalence }}$, so the grower should
      {{ 'spray no tree' if prevalence < lower else 'spray every tree' if prevalence > upper else 'follow the test' }}.

examples:
  # Break-even odds of 1 to 4, and likelihood ratios of 8 and 2/9, give prior odds of 1 to 32 and 9 to 8.
  - given: {spray: [70, 90], leave: [30, 100], sens: 0.8, spec: 0.9, prevalence: 0.1}
    expect: {stakes: [40, 10], break_even: 0.2, lower: 1/33, upper: 9/17, policy: follow}
  - given: {spray: [70, 90], leave: [30, 100], sens: 0.8, spec: 0.9, prevalence: 0.02}
    expect: {policy: nobody}
