title: One-sided and two-sided bands
tags: [calculation, fairness, parity, bands]

data:
  groups: [Avrel, Belvin, Corvel, Dovrin, Eskel, Farlo]
  stories:
    - {text: A lender's model selects applicants for a cheap loan, wanted: true}
    - {text: An employer's model selects staff for paid training, wanted: true}
    - {text: A tax office's model selects people for a lengthy audit, wanted: false}
    - {text: An airline's model selects passengers for an extra search, wanted: false}

params:
  story: choice(stories)
  wanted: story['wanted']
  names: sample(groups, 4)
  low: choice([0.75, 0.8, 0.8])
  level: 3 * randint(4, 20) / 100 if low == 0.75 else randint(6, 30) / 50
  sizes: '[(400 if low == 0.75 else 1000) * randint(1, 4) for _ in names]'
  # Outside on either side, on each edge, and inside.
  aims: >-
    sample([randint(10, 14) / 20, randint(28, 31) / 20, low, 1 / low, randint(17, 19) / 20, randint(21, 24) / 20], 3)
  selected: '[round(n * level * aim) for n, aim in zip(sizes, [1, *aims])]'
require:
  # Thin out the draws on which every group passes, so that guessing so does not pay.
  - '"fail" in two_sided or sizes[0] < sizes[1]'
let:
  high: 1 / low
  slashed: "lambda x: maths('#1/#2', x * denominator(x), denominator(x))"
  base: selected[0] / sizes[0]
  others: '[k / n for k, n in zip(selected[1:], sizes[1:])]'
  judged: 'lambda passes: ["pass" if ok else "fail" for ok in passes]'
  floor_only: judged(in_band(r, low) for r in ratios)
  ceiling_only: judged(in_band(r, 0, high) for r in ratios)

prompt: |
  {{ story['text'] }}. An auditor divides each group's selection rate by that of the reference group, {{ names[0] }}.

  {{ table(zip([names[0] + ' (reference)', *names[1:]], sizes, selected), ['Group', 'People', 'Selected']) }}

  - The **one-sided** band catches a group that is much worse off than the reference. Here being selected is
    {{ 'a benefit' if wanted else 'a burden' }}, so a ratio passes if it is {{ 'at least' if wanted else 'at most' }}
    ${{ slashed(low if wanted else high) }}$.
  - The **two-sided** band passes a ratio from ${{ slashed(low) }}$ to ${{ slashed(high) }}$.

  A ratio exactly on an edge passes. The model passes a band if every group does. Give rates and ratios as decimals or fractions.

parts:
  reference:
    ask: Calculate the selection rate of the reference group.
    answer: base
    mistakes:
      share-of-selected:
        answer: selected[0] / sum(selected)
        feedback: This is the group's share of everyone selected. Divide by the size of the group.
    solution: ${{ selected[0] }}/{{ sizes[0] }} = {{ reference }}$.
  ratios:
    ask: Give the ratios of {{ joined(names[1:], ', ', ' and ') }}, in that order.
    type: vector
    points: 2
    answer: '[rate / reference for rate in others]'
    hint: Turn each count into a rate before comparing it with the reference.
    mistakes:
      upside-down:
        answer: '[reference / rate for rate in others]'
        feedback: The reference group's rate goes underneath.
      counts-compared:
        answer: '[k / selected[0] for k in selected[1:]]'
        feedback: You compared counts, but the groups are not all the same size.
      differences:
        answer: '[rate - reference for rate in others]'
        feedback: These are differences. The bands apply to ratios.
    solution: |
      {{ table([[name, maths('#1/#2 = #3', k, n, k / n), rounded(r)] for name, k, n, r in zip(names[1:], selected[1:], sizes[1:], ratios)],
         ['Group', 'Rate', 'Rate ÷ ' + str(reference)]) }}
  limits:
    ask: Which selection rates would pass the two-sided band? Give the two limits as `[lowest, highest]`.
    type: vector
    answer: '[low * reference, high * reference]'
    mistakes:
      same-distance:
        answer: '[low * reference, (2 - low) * reference]'
        feedback: The band does not reach equally far on both sides of 1. Read its upper edge again.
      edges-given:
        answer: '[low, high]'
        feedback: These are the limits on the ratio. Turn them into limits on the rate.
    solution: |
      Multiply the reference rate by each edge: ${{ reference }} \times {{ slashed(low) }} = {{ limits[0] }}$ and
      ${{ reference }} \times {{ slashed(high) }} = {{ limits[1] }}$.
  one_sided:
    ask: Write `pass` or `fail` for each of {{ joined(names[1:], ', ', ' and ') }} under the one-sided band.
    type: vector
    tolerance: exact
    answer: floor_only if wanted else ceiling_only
    mistakes:
      edge-fails:
        answer: judged(r > low if wanted else r < high for r in ratios)
        sometimes: true
        feedback: &edge A ratio exactly on an edge passes.
      both-sides:
        answer: judged(in_band(r, low, high) for r in ratios)
        sometimes: true
        feedback: The one-sided band has a single edge. A group that is better off than the reference cannot fail it.
      wrong-side:
        answer: ceiling_only if wanted else floor_only
        sometimes: true
        feedback: You guarded the wrong side. Is a group worse off here with a higher rate, or with a lower one?
    solution: |
      Only a ratio {{ 'below' if wanted else 'above' }} ${{ slashed(low if wanted else high) }}$ fails. The ratios
      ${{ rounded(ratios) }}$ give {{ joined(one_sided) }}.
  two_sided:
    ask: Write `pass` or `fail` for each of the same three groups under the two-sided band.
    type: vector
    tolerance: exact
    answer: judged(in_band(r, low, high) for r in ratios)
    mistakes:
      edge-fails:
        answer: judged(low < r < high for r in ratios)
        sometimes: true
        feedback: *edge
      one-side-only:
        answer: floor_only if wanted else ceiling_only
        sometimes: true
        feedback: This band also fails a group that is far better off than the reference.
    solution: |
      A ratio below ${{ slashed(low) }}$ or above ${{ slashed(high) }}$ fails. The ratios ${{ rounded(ratios) }}$ give
      {{ joined(two_sided) }}.
  verdict:
    ask: What is the verdict on the model?
    type: choice
    shuffle: false
    options:
      both:
        text: It passes both bands.
        correct: ("fail" not in one_sided) and ("fail" not in two_sided)
        feedback: One failing group is enough to fail a band, however well the others do.
      one-sided-only:
        text: It passes the one-sided band alone.
        correct: ("fail" not in one_sided) and ("fail" in two_sided)
        feedback: That needs a group that fails for being better off than the reference, and none that fails for being worse off.
      two-sided-only:
        text: It passes the two-sided band alone.
        feedback: The two-sided band lies within the one-sided band, so whatever passes it passes both.
      neither:
        text: It passes neither band.
        correct: ("fail" in one_sided)
        feedback: That needs a group that is worse off than the one-sided band allows.
    solution: |
      Of the three groups, {{ count(one_sided, 'pass') }} passed the one-sided band and {{ count(two_sided, 'pass') }} the
      two-sided band, and the model needs all three. A pass speaks only of selection rates: error rates may still differ.
  upper_edge:
    ask: Why is the upper edge of the two-sided band ${{ slashed(high) }}$, and not ${{ slashed(2 - low) }}$?
    type: choice
    options:
      swap:
        text: A pair of groups then gets the same verdict, whichever is the reference.
        correct: true
      noise:
        text: Sampling error is known to push a ratio up by just that extra amount.
        feedback: The band takes no account of sampling error. It is the same for 20 people as for 20,000.
      difference:
        text: The band then allows the same difference in rates on each side.
        feedback: Measure from 1 to each edge. The band allows a larger difference above than below.
      size:
        text: It makes up for the larger size of the reference group.
        feedback: Rates have already been divided by the groups' sizes, and the reference need not be the largest.
    solution: |
      Swapping two groups turns their ratio $r$ into $1/r$, and $r$ lies from ${{ slashed(low) }}$ to ${{ slashed(high) }}$
      exactly when $1/r$ does.

examples:
  - given: {wanted: true, low: 0.8, sizes: [200, 400, 200, 600], selected: [80, 128, 120, 300]}
    expect:
      reference: 0.4
      ratios: [0.8, 1.5, 1.25]
      limits: [0.32, 0.5]
      one_sided: [pass, pass, pass]
      two_sided: [pass, fail, pass]
      verdict: one-sided-only
      upper_edge: swap
  - given: {wanted: false, low: 0.75, sizes: [200, 400, 200, 600], selected: [60, 60, 90, 240]}
    expect: {ratios: [0.5, 1.5, 4/3], one_sided: [pass, fail, pass], two_sided: [fail, fail, pass], verdict: neither}
