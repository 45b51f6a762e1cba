title: Bayes' rule, twice in a row
tags: [calculation, bayes-rule, independence]

data:
  stories:
    - {unit: email, setting: A filter judges whether an email is spam, is: spam, not: genuine,
       clues: [Has a link, Unknown sender], first: it has a link,
       second: [its sender is known, its sender is unknown]}
    - {unit: payment, setting: A bank judges whether a queried payment is fraudulent, is: fraudulent, not: honest,
       clues: [Made abroad, New device], first: it was made abroad,
       second: [it did not come from a new device, it came from a new device]}
    - {unit: bearing, setting: A mechanic judges whether a bearing is worn, is: worn, not: sound,
       clues: [Is noisy, Runs hot], first: it is noisy,
       second: [it does not run hot, it runs hot]}

params:
  story: choice(stories)
  prior: randint(1, 9) / 20
  # Each clue's probability if the hypothesis is true, and if it is false.
  one: '[randint(5, 9) / 10, randint(1, 4) / 10]'
  two: '[randint(11, 18) / 20, randint(1, 8) / 20]'
  present: choice([0, 1, 1])
let:
  seen: two if present else [1 - p for p in two]
  held: round(after_first, 5)

prompt: |
  {{ story['setting'] }}. Before any clue is seen, the probability that it is {{ story['is'] }} is ${{ prior }}$. The table gives the
  probability of each of two clues.

  {{ table([[story['clues'][0], *one], [story['clues'][1], *two]], ['Clue', 'If ' + story['is'], 'If ' + story['not']]) }}

  The clues are independent of each other among {{ story['is'] }} {{ story['unit'] }}s, and also among {{ story['not'] }} ones.
  One {{ story['unit'] }} is examined. First it is found that **{{ story['first'] }}**, and then that
  **{{ story['second'][present] }}**. Give each probability as a decimal or a fraction.

parts:
  first_finding:
    ask: Before the {{ story['unit'] }} is examined, what is the probability that {{ story['first'] }}?
    answer: prior * one[0] + (1 - prior) * one[1]
    hint: The finding can arise in two ways. Weight each by its prior probability.
    mistakes:
      one-branch:
        answer: prior * one[0]
        feedback: The clue also turns up among {{ story['not'] }} {{ story['unit'] }}s. Add that branch.
      unweighted:
        answer: mean(one)
        feedback: The two cases are not equally likely. Weight them by the prior.
    solution: ${{ prior }} \times {{ one[0] }} + {{ 1 - prior }} \times {{ one[1] }} = {{ first_finding }}$.
  after_first:
    ask: After the first finding alone, what is the probability that the {{ story['unit'] }} is {{ story['is'] }}?
    answer: prior * one[0] / first_finding
    mistakes:
      condition-reversed:
        answer: one[0]
        feedback: This is the probability of the clue given the hypothesis. You need the reverse.
      prior-ignored:
        answer: one[0] / sum(one)
        feedback: This would be right for a prior of one half. Multiply each likelihood by its prior.
      not-normalised:
        answer: prior * one[0]
        feedback: This is the joint probability. Divide by the probability of the finding.
    solution: By Bayes' rule it is $({{ prior }} \times {{ one[0] }})/{{ first_finding }} {{ equals(after_first, 5) }}$.
  second_finding:
    ask: Given only that {{ story['first'] }}, what is the probability that {{ story['second'][present] }}?
    answer: after_first * seen[0] + (1 - after_first) * seen[1]
    hint: What you believe after one finding is the prior for the next.
    mistakes:
      old-prior:
        answer: prior * seen[0] + (1 - prior) * seen[1]
        feedback: The first finding has changed how likely the two cases are. Weight them by the updated probabilities.
      clue-taken-as-present:
        when: not present
        answer: 1 - second_finding
        feedback: The second clue was *absent*. Use the complements of that row of the table.
    solution: |
      {{ 'The second clue is present, so use its row as it stands.' if present else 'The second clue is absent, so take 1 minus each entry of its row.' }}
      The weights are now the updated probabilities.
      $${{ held }} \times {{ seen[0] }} + {{ 1 - held }} \times {{ seen[1] }} {{ equals(second_finding, 5) if held == after_first else maths('\approx #1', rounded(second_finding, 5)) }}$$
  after_both:
    ask: After both findings, what is the probability that the {{ story['unit'] }} is {{ story['is'] }}?
    answer: after_first * seen[0] / second_finding
    mistakes:
      first-forgotten:
        answer: posterior([prior, 1 - prior], seen)[0]
        feedback: This uses the second finding alone. Start from the probability that the first left you with.
      posteriors-multiplied:
        answer: after_first * posterior([prior, 1 - prior], seen)[0]
        feedback: It is the likelihoods that multiply, not two separate posteriors.
    solution: |
      Apply Bayes' rule again. $({{ held }} \times {{ seen[0] }})/{{ round(second_finding, 5) }} \approx {{ rounded(after_both) }}$.

      As a check, take both findings at once. The two cases have weights
      ${{ prior }} \times {{ one[0] }} \times {{ seen[0] }}$ and ${{ 1 - prior }} \times {{ one[1] }} \times {{ seen[1] }}$,
      and the first is ${{ fraction(after_both) }}$ of their sum.
  order:
    ask: Had the same two findings come in the opposite order, what would the final probability be?
    type: choice
    options:
      same:
        text: The same, as the same likelihoods are multiplied.
        correct: true
      last-counts:
        text: Different, as the latest finding carries more weight.
        feedback: Nothing in Bayes' rule weights a finding by when it arrives. Write out the product for each order.
      first-counts:
        text: Different, as the earliest finding sets the prior.
        feedback: The prior is set before either finding. Write out the product for each order.
      prior-gone:
        text: The same, as two findings cancel out the prior.
        feedback: The prior remains a factor, however many findings follow it.
    solution: Each case's weight is its prior times both likelihoods, and a product does not depend on the order of its factors.

examples:
  # Of 1,000 cases, 160 true and 240 false ones show the first clue; 120 and 24 of those show the second.
  - given: {prior: 0.2, one: [0.8, 0.3], two: [0.75, 0.1], present: 1}
    expect: {first_finding: 0.4, after_first: 160/400, second_finding: 144/400, after_both: 120/144, order: same}
  - given: {prior: 0.2, one: [0.8, 0.3], two: [0.75, 0.1], present: 0}
    expect: {second_finding: 256/400, after_both: 40/256}
