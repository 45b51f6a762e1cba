title: Release or detain, by expected cost
tags: [calculation, expected-cost, predictive-values, break-even]

data:
  labels: [high risk, low risk]

params:
  # Each list is for the high-risk label, then the low-risk one.
  sizes: '[20 * randint(4, 12), 20 * randint(13, 30)]'
  offended: '[sizes[0] * randint(6, 14) / 20, sizes[1] * randint(2, 5) / 20]'
  label: randint(0, 1)
  custody: randint(2, 9)
  wrong: randint(2, 12)
  # The cost of an offence at which the two decisions tie for this defendant.
  balance: ((custody + wrong) * sizes[label] - wrong * offended[label]) / offended[label]
  offence: balance if denominator(balance) == 1 and randint(1, 3) == 1 else max(round(balance * randint(5, 16) / 10), custody + 1)
let:
  detaining: 'lambda p: custody + wrong * (1 - p)'
  other: 1 - label
  best: '[min(offence * p, detaining(p)) for p in risks]'
  outcomes: "lambda yes, no: {'chance': '', 'branches': [['Offends', 'p', yes], ['Does not', '1 − p', no]]}"

prompt: |
  In a pilot study, a tool labelled {{ sum(sizes) }} defendants, all of whom were then released. Take the study's
  proportions as the probabilities for new defendants.

  {{ table([['High risk', offended[0], sizes[0] - offended[0]], ['Low risk', offended[1], sizes[1] - offended[1]]], ['Label', 'Offended', 'Did not']) }}

  A court puts the cost of an offence during release at {{ offence }} units. Any detention costs {{ custody }} units, and a
  further {{ wrong }} if the person would not have offended. In the tree, the chance branches say what the person would do if
  free, and $p$ is the probability of offending, given the label.

  {{ tree('A decision between release and detain, each followed by a chance node: the defendant would offend with probability p. Release costs '
          + str(offence) + ' if they would offend and 0 if not. Detain costs ' + str(custody) + ' if they would offend and '
          + str(custody + wrong) + ' if not.',
     {'decision': 'Court', 'branches': [['Release', outcomes(offence, 0)], ['Detain', outcomes(custody, custody + wrong)]]}) }}

parts:
  risks:
    ask: Give $p$ for a defendant labelled high risk, and then for one labelled low risk, as decimals or fractions.
    type: vector
    answer: '[k / size for k, size in zip(offended, sizes)]'
    hint: The court knows the label, so only one row of the table is relevant to each defendant.
    mistakes:
      condition-reversed:
        answer: '[k / sum(offended) for k in offended]'
        feedback: These are the probabilities of each label given offending. Divide by the row's total, not the column's.
      joint-instead:
        answer: '[k / sum(sizes) for k in offended]'
        feedback: These are shares of the whole study. Divide by the number who have the label.
      npv-instead:
        answer: '[risks[0], 1 - risks[1]]'
        feedback: Your second entry is the NPV, the probability of *not* offending given a low-risk label.
    solution: |
      For high risk, $p = {{ offended[0] }}/{{ sizes[0] }} = {{ risks[0] }}$, which is the tool's PPV. For low risk,
      $p = {{ offended[1] }}/{{ sizes[1] }} = {{ risks[1] }}$, which is 1 minus its NPV.
  costs:
    ask: A new defendant is labelled **{{ labels[label] }}**. Give the expected cost of releasing them, and then of detaining them.
    type: vector
    points: 2
    tolerance: {decimals: 2}
    answer: '[offence * risks[label], detaining(risks[label])]'
    mistakes:
      one-branch:
        answer: '[offence * risks[label], (custody + wrong) * (1 - risks[label])]'
        feedback: Detention has a cost even when it prevents an offence. Count both of its branches.
      probabilities-swapped:
        answer: '[offence * (1 - risks[label]), detaining(1 - risks[label])]'
        sometimes: true
        feedback: $p$ belongs on the branches where the defendant would offend.
    solution: |
      Release costs ${{ risks[label] }} \times {{ offence }} = {{ costs[0] }}$. Detention costs
      ${{ risks[label] }} \times {{ custody }} + {{ 1 - risks[label] }} \times {{ custody + wrong }} = {{ costs[1] }}$.
  decision:
    ask: Which decision has the lower expected cost for this defendant?
    type: choice
    shuffle: false
    options:
      release:
        text: Release
        correct: costs[0] < costs[1]
        feedback: &compare The label alone does not decide. Compare the two expected costs, and remember that lower is better.
      detain:
        text: Detain
        correct: costs[1] < costs[0]
        feedback: *compare
      tie:
        text: Neither, as they are equal
        correct: costs[0] == costs[1]
        feedback: *compare
    solution: |
      Release costs ${{ costs[0] }}$ and detention ${{ costs[1] }}$, so
      {{ 'this is the break-even point, and neither is cheaper' if costs[0] == costs[1] else
         'release is cheaper' if costs[0] < costs[1] else 'detention is cheaper' }}.
  tipping:
    ask: >-
      Now consider a defendant labelled **{{ labels[other] }}**. With the costs of detention unchanged, what cost of an offence would
      make release and detention equally good for them?
    tolerance: {decimals: 2}
    answer: detaining(risks[other]) / risks[other]
    hint: Call that cost $c$, and set the two expected costs equal.
    mistakes:
      not-divided:
        answer: detaining(risks[other])
        feedback: This is the expected cost of detention. An offence happens only with probability $p$, so it has to cost more than that.
      same-label:
        answer: balance
        feedback: This is the answer for the first defendant's label. Use the other row.
    solution: |
      Here $p = {{ risks[other] }}$, so detention costs ${{ custody }} + {{ 1 - risks[other] }} \times {{ wrong }} = {{ detaining(risks[other]) }}$.
      Release costs ${{ risks[other] }}c$. They are equal when $c = {{ detaining(risks[other]) }}/{{ risks[other] }} {{ equals(tipping, 3) }}$.
  policy:
    ask: >-
      With an offence costing {{ offence }} again, the court takes the cheaper decision for each label (either, if they tie).
      What is its expected cost per defendant, over both labels?
    tolerance: {decimals: 2}
    answer: (sizes[0] * best[0] + sizes[1] * best[1]) / sum(sizes)
    mistakes:
      labels-unweighted:
        answer: mean(best)
        feedback: The two labels are not equally common. Weight each by its share of the defendants.
      label-obeyed:
        answer: (sizes[0] * detaining(risks[0]) + sizes[1] * offence * risks[1]) / sum(sizes)
        sometimes: true
        feedback: You detained the high-risk group and released the low-risk one. Check which decision is cheaper for each.
    solution: |
      {{ table([[name, offence * p, detaining(p), low] for name, p, low in zip(['High risk', 'Low risk'], risks, best)], ['Label', 'Release', 'Detain', 'Lower']) }}

      Weight the lower costs by the sizes of the groups.
      $$\frac{ {{ sizes[0] }} \times {{ best[0] }} + {{ sizes[1] }} \times {{ best[1] }} }{ {{ sum(sizes) }} } {{ equals(policy, 3) }}$$

examples:
  # Detaining the 100 high-risk defendants costs 500 + 600, and releasing the 400 others costs 40 × 40.
  - given: {sizes: [100, 400], offended: [40, 40], label: 0, custody: 5, wrong: 10, offence: 40}
    expect: {risks: [0.4, 0.1], costs: [16, 11], decision: detain, tipping: 140, policy: 2700/500}
  - given: {sizes: [100, 400], offended: [40, 40], label: 1, custody: 5, wrong: 10, offence: 140}
    expect: {costs: [14, 14], decision: tie, tipping: 27.5, policy: 6700/500}
