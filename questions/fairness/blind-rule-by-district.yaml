title: A rule that never sees the group
tags: [calculation, fairness, proxies]

data:
  groups: [Avrel, Belvin, Corvel, Dovrin, Eskel, Farlo]
  products: [a loan, a phone contract, home insurance, a tenancy]

params:
  product: choice(products)
  names: sample(groups, 2)
  areas: shuffle(['North', 'Centre', 'South'])
  approval: sorted([k / 10 for k in sample(range(2, 10), 3)], reverse=true)
  counts: >-
    [[10 * randint(8, 20), 10 * randint(2, 8), 10 * randint(1, 4)], [10 * randint(1, 4), 10 * randint(2, 8), 10 * randint(6, 16)]]
let:
  sizes: map(sum, counts)
  majorities: '[max(pair) for pair in zip(*counts)]'

prompt: |
  A firm's model decides who is approved for {{ product }}. It is never told an applicant's group, but it does use their district.
  Within a district, both groups are approved at the same rate. The last two columns count the applicants from the two groups,
  {{ names[0] }} and {{ names[1] }}.

  {{ table(zip(areas, percent(approval), *counts), ['District', 'Approval rate', *names]) }}

  In a list, put {{ names[0] }} first. Give rates, ratios and shares as decimals or fractions.

parts:
  approved:
    ask: How many applicants are approved in each group?
    type: vector
    tolerance: exact
    answer: '[dot(row, approval) for row in counts]'
    hint: Work district by district.
    mistakes:
      districts-unweighted:
        answer: '[n * mean(approval) for n in sizes]'
        feedback: You averaged the districts' rates, but a group is not spread evenly over the districts.
      refused:
        answer: '[n - k for n, k in zip(sizes, approved)]'
        feedback: These are the applicants who are refused.
    solution: |
      {{ names[0] }}: ${{ joined([maths('#1 \times #2', n, r) for n, r in zip(counts[0], approval)], ' + ') }} = {{ approved[0] }}$.

      {{ names[1] }}: ${{ joined([maths('#1 \times #2', n, r) for n, r in zip(counts[1], approval)], ' + ') }} = {{ approved[1] }}$.
  rates:
    ask: Give each group's approval rate.
    type: vector
    answer: '[k / n for k, n in zip(approved, sizes)]'
    mistakes:
      share-of-approvals:
        answer: '[k / sum(approved) for k in approved]'
        feedback: These are the groups' shares of all the approvals. Divide by each group's own applicants.
      everyone-as-denominator:
        answer: '[k / sum(sizes) for k in approved]'
        feedback: Divide by the size of the group, not of both groups together.
    solution: |
      {{ table(zip(names, [maths('#1/#2 #3', k, n, equals(k / n, 3)) for k, n in zip(approved, sizes)]), ['Group', 'Approval rate']) }}
  ratio:
    ask: Divide the lower of the groups' approval rates by the higher.
    answer: parity_ratio(rates)
    mistakes:
      blind-is-equal:
        answer: 1
        feedback: The rates are equal within each district, but the groups live in different districts.
      counts-compared:
        answer: min(approved) / max(approved)
        sometimes: true
        feedback: You compared counts of approvals. Compare the rates.
    solution: ${{ rounded(min(rates), 5) }}/{{ rounded(max(rates), 5) }} \approx {{ rounded(ratio) }}$.
  recovered:
    ask: |
      Someone guesses each applicant's group by naming the group with more applicants in that district (either one, if tied).
      What share of all the applicants do they get right?
    answer: sum(majorities) / sum(sizes)
    mistakes:
      district-ignored:
        answer: max(sizes) / sum(sizes)
        feedback: This names the larger group overall. The guess can differ from district to district.
      districts-unweighted:
        answer: mean([max(pair) / sum(pair) for pair in zip(*counts)])
        sometimes: true
        feedback: You gave each district the same weight. Count the people who are guessed rightly.
    solution: |
      $({{ joined(majorities, ' + ') }})/{{ sum(sizes) }} {{ equals(recovered, 3) }}$. Without the district, the best guess
      would get ${{ max(sizes) }}/{{ sum(sizes) }} {{ equals(max(sizes) / sum(sizes), 3) }}$.
  blind:
    ask: The firm says, “The model never sees the group, so it cannot approve one group more often.” Which reply is sound?
    type: choice
    options:
      stand-in:
        text: An input that is correlated with the group can stand in for it.
        correct: true
      agreed:
        text: That is right, since a model can reflect only its own inputs.
        feedback: Compare the approval rates that you found for the two groups.
      secret:
        text: A gap would prove that the group was secretly one of the inputs.
        feedback: You worked out the approval rates from the districts' rates alone.
      sizes:
        text: Any gap would vanish if the two groups were the same size.
        feedback: Scale a group's whole column up or down, and its approval rate stays the same.
    solution: |
      The district reveals much about the group, so a rule that uses it can treat the groups differently without naming them.
      Finding this out takes the very column that was hidden from the model.

examples:
  - given: {approval: [0.8, 0.5, 0.2], counts: '[[120, 60, 20], [10, 30, 60]]'}
    expect: {approved: [130, 35], rates: [0.65, 0.35], ratio: 7/13, recovered: 0.8, blind: stand-in}
