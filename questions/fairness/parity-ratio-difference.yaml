title: A gap as a difference and as a ratio
tags: [calculation, fairness, parity]

data:
  groups: [Avrel, Belvin, Corvel, Dovrin, Eskel, Farlo]
  stories:
    - An employer's model decides which applicants are offered an interview
    - A housing association's model decides which applicants are offered a viewing
    - A college's model decides which applicants are offered a place
    - A credit union's model decides which applicants are offered a loan

params:
  story: choice(stories)
  names: sorted(sample(groups, 3))
  sizes: '[50 * k for k in sample(range(1, 11), 3)]'
  offers: '[n * randint(6, 42) / 50 for n in sizes]'
  band: choice([0.75, 0.8, 0.8, 0.9])
  change: choice(['halved', 'raised'])
require:
  - ratio < band
  - len(argmin(rates)) == 1
let:
  worst: argmin(rates)[0]
  target: band * max(rates) * sizes[worst]
  after: '[r / 2 if change == "halved" else r + 0.1 for r in rates]'

prompt: |
  {{ story }}.

  {{ table(zip(names, sizes, offers), ['Group', 'Applicants', 'Offers']) }}

  The **parity difference** of some rates is the highest less the lowest. Their **parity ratio** is the lowest divided
  by the highest. Give rates, differences and ratios as decimals or fractions.

parts:
  rates:
    ask: Give each group's offer rate, in the order of the table.
    type: vector
    answer: '[k / n for k, n in zip(offers, sizes)]'
    hint: The groups differ in size, so their counts of offers cannot be compared directly.
    mistakes:
      share-of-offers:
        answer: '[k / sum(offers) for k in offers]'
        feedback: These are the groups' shares of all the offers. Divide by each group's own applicants.
    solution: |
      Divide each group's offers by its applicants:

      {{ table(zip(names, [maths('#1/#2 = #3', k, n, k / n) for k, n in zip(offers, sizes)]), ['Group', 'Offer rate']) }}
  difference:
    ask: Calculate the parity difference of the offer rates.
    answer: parity_difference(rates)
    mistakes:
      relative-gap:
        answer: difference / max(rates)
        feedback: This is the gap as a share of the highest rate. The difference needs no division.
    solution: ${{ max(rates) }} - {{ min(rates) }} = {{ difference }}$, or {{ 100 * difference }} percentage points.
  ratio:
    ask: Calculate the parity ratio of the offer rates.
    answer: parity_ratio(rates)
    mistakes:
      upside-down:
        answer: max(rates) / min(rates)
        feedback: The highest rate goes underneath, so that the ratio is at most 1.
      counts-compared:
        answer: min(offers) / max(offers)
        feedback: You compared counts of offers. Compare the rates.
      against-overall:
        answer: min(rates) / (sum(offers) / sum(sizes))
        feedback: You compared with the rate of all applicants together. Compare with the highest group's rate.
    solution: ${{ min(rates) }}/{{ max(rates) }} {{ equals(ratio, 3) }}$.
  refusal_ratio:
    ask: Everyone without an offer is refused. Calculate the parity ratio of the refusal rates.
    answer: parity_ratio([1 - r for r in rates])
    mistakes:
      same-ratio:
        answer: ratio
        feedback: The difference is the same for offers as for refusals, but the ratio need not be. Find the refusal rates first.
      complement:
        answer: 1 - ratio
        feedback: Subtract each rate from 1, not the ratio.
    solution: |
      The refusal rates are ${{ [1 - r for r in rates] }}$, so the ratio is
      ${{ 1 - max(rates) }}/{{ 1 - min(rates) }} {{ equals(refusal_ratio, 3) }}$. The very same decisions give another
      ratio, so an audit has to say which outcome it counts.
  extra_offers:
    ask: |
      A policy wants every group's offer rate to be at least {{ band }} times the highest. What is the smallest number of
      extra offers that brings the group with the lowest rate up to that standard?
    tolerance: exact
    answer: ceil(target) - offers[worst]
    hint: Find the rate that the group needs, and then the whole number of offers that reaches it.
    mistakes:
      rounded-down:
        answer: floor(target) - offers[worst]
        sometimes: true
        feedback: That leaves the group just short of the standard. Check which way you rounded.
      total-not-extra:
        answer: ceil(target)
        feedback: This is the group's new total. It has some of those offers already.
      full-parity:
        answer: ceil(max(rates) * sizes[worst]) - offers[worst]
        feedback: This would match the highest rate, which is more than the policy asks.
    solution: |
      {{ names[worst] }} needs a rate of ${{ band }} \times {{ max(rates) }} = {{ band * max(rates) }}$. With {{ sizes[worst] }}
      applicants that is at least ${{ target }}$ offers, so it takes ${{ ceil(target) }} - {{ offers[worst] }} = {{ extra_offers }}$ more.
  what_if:
    ask: |
      Leave those extra offers aside, and suppose that every offer rate in the table {{ 'is halved' if change == 'halved' else 'rises by 10 percentage points' }}.
      What happens to their parity difference and parity ratio?
    type: choice
    options:
      difference-moves:
        text: The difference moves towards 0, and the ratio stays the same.
        correct: change == 'halved'
        feedback: That is the effect of scaling the rates down. Try adding the same amount to each.
      ratio-moves:
        text: The ratio moves towards 1, and the difference stays the same.
        correct: change == 'raised'
        feedback: That is the effect of adding the same amount to each rate. Try halving them.
      both-move:
        text: The difference moves towards 0, and the ratio towards 1.
        feedback: The two measures need not move together. Work both out from the new rates.
      neither-moves:
        text: Both of them stay the same, since all the groups are treated alike.
        feedback: The same change to every rate leaves one of the measures alone, but not both.
    solution: |
      The rates become ${{ after }}$, with difference ${{ parity_difference(after) }}$ and ratio
      ${{ rounded(parity_ratio(after)) }}$. A common factor cancels in a ratio, and a common addition cancels in a difference.

examples:
  - given: {sizes: [40, 100, 60], offers: [24, 45, 18], band: 0.8, change: "'halved'"}
    expect:
      rates: [0.6, 0.45, 0.3]
      difference: 0.3
      ratio: 0.5
      refusal_ratio: 4/7
      extra_offers: 11
      what_if: difference-moves
