title: Sharing patrols in proportion to the records
tags: [calculation, fairness, feedback-loops]

data:
  districts: [Avrel, Belvin, Corvel, Dovrin, Eskel, Farlo]

params:
  names: sample(districts, 2)
  incidents: sorted([20 * k for k in sample(range(5, 31), 2)], reverse=true)
  reported: choice([0.1, 0.2])
  reach: choice([0.4, 0.6, 0.8])
  start: randint(10, 14) / 20
require:
  - incidents[0] <= 2.5 * incidents[1]
  - share_two > start
let:
  found: '[reach * n for n in incidents]'
  reports: '[reported * n for n in incidents]'
  month: 'lambda share: [s * f + r for s, f, r in zip([share, 1 - share], found, reports)]'
  truth: incidents[0] / sum(incidents)
  seen: '[reported + reach * s for s in [start, 1 - start]]'

prompt: |
  Each month {{ incidents[0] }} incidents happen in {{ names[0] }} and {{ incidents[1] }} in {{ names[1] }}, whatever the patrols do.
  Residents report {{ percent(reported) }} of them in each district, and patrols find some more. For a district that gets a
  share $s$ of the patrols, the number of records is

  $$\text{incidents} \times ({{ reported }} + {{ reach }}s).$$

  Each month's patrols are shared in proportion to the **previous month's** records alone. In month 1, {{ names[0] }} gets
  {{ percent(start) }} of the patrols and {{ names[1] }} the rest. Records need not be whole numbers. Give shares as decimals or
  fractions.

parts:
  records:
    ask: Give the number of records made in month 1, in {{ names[0] }} and then in {{ names[1] }}.
    type: vector
    tolerance: {decimals: 1}
    answer: month(start)
    mistakes:
      reports-forgotten:
        answer: '[start * found[0], (1 - start) * found[1]]'
        feedback: These are the patrols' finds. Residents' reports are recorded too.
      same-share:
        answer: '[start * f + r for f, r in zip(found, reports)]'
        sometimes: true
        feedback: The two districts' shares of the patrols add up to 1.
    solution: |
      {{ names[0] }} records ${{ incidents[0] }} \times ({{ reported }} + {{ reach }} \times {{ start }}) = {{ records[0] }}$, and
      {{ names[1] }} records ${{ incidents[1] }} \times ({{ reported }} + {{ reach }} \times {{ 1 - start }}) = {{ records[1] }}$.
  share_two:
    ask: What share of the patrols does {{ names[0] }} get in month 2?
    answer: records[0] / sum(records)
    mistakes:
      true-incidents:
        answer: truth
        sometimes: true
        feedback: The planners see the records, not the true numbers of incidents.
      against-the-other:
        answer: records[0] / records[1]
        feedback: Divide by the records of both districts together.
    solution: ${{ records[0] }}/({{ records[0] }} + {{ records[1] }}) {{ equals(share_two, 3) }}$.
  share_three:
    ask: What share does it get in month 3?
    points: 2
    answer: patrol_shares([share_two, 1 - share_two], found, reports, 1)[0]
    hint: First find the records made in month 2, under the new shares.
    mistakes:
      records-accumulated:
        answer: (records[0] + month(share_two)[0]) / (sum(records) + sum(month(share_two)))
        feedback: You pooled two months. Only the previous month's records count.
      reports-forgotten:
        answer: patrol_shares([share_two, 1 - share_two], found, [0, 0], 1)[0]
        feedback: Residents go on reporting in month 2.
    solution: |
      With $s = {{ rounded(share_two, 5) }}$ and ${{ rounded(1 - share_two, 5) }}$, month 2 records ${{ rounded(month(share_two), 2) }}$.
      The share is ${{ rounded(month(share_two)[0], 2) }}/{{ rounded(sum(month(share_two)), 2) }} \approx {{ rounded(share_three) }}$.
  excess:
    ask: From that share, subtract {{ names[0] }}'s share of the true incidents. What is the difference?
    answer: share_three - truth
    mistakes:
      against-start:
        answer: share_three - start
        sometimes: true
        feedback: You compared with its share of the patrols in month 1. Compare with its share of the true incidents.
    solution: |
      Its true share is ${{ incidents[0] }}/{{ sum(incidents) }} \approx {{ rounded(truth, 5) }}$, so the excess is
      ${{ rounded(share_three, 5) }} - {{ rounded(truth, 5) }} \approx {{ rounded(excess) }}$.

      {{ plot('Over eight months the share of patrols in ' + names[0] + ' levels off above its true share of ' + str(round(truth, 2)) + '.',
         [series([[m + 1, patrol_shares([start, 1 - start], found, reports, m)[0]] for m in range(8)], 'marked', 'Share of the patrols'),
         series([[1, truth], [8, truth]], 'dashed', 'Share of true incidents')], ['Month', 1, 8], ['Share', 0.4, 1]) }}
  remedy:
    ask: Which change would make the shares of the patrols match the shares of the true incidents, month after month?
    type: choice
    options:
      reweight:
        text: Divide each district's records by the chance that an incident there is recorded.
        correct: true
      reports-only:
        text: Share the patrols by residents' reports, and leave out what the patrols find.
        correct: true
      equal-start:
        text: Start again from equal shares of the patrols, and then apply the same rule.
        feedback: Equal shares give one fair reading. The busier district then gets more patrols, and the loop begins again.
      patrols-only:
        text: Share the patrols by what the patrols find, and leave out residents' reports.
        feedback: What the patrols find depends on where they are sent, so the busier district's share would tend to 1.
      hide-names:
        text: Replace the districts' names with random codes before the records are counted.
        feedback: The rule never used the names. It would get the same counts, and give the same shares.
      more-often:
        text: Work out the shares every week in place of every month, by the very same rule.
        feedback: The loop would then turn faster, towards the same distorted shares.
    show: {correct: 1, wrong: 3}
    solution: |
      The records measure incidents *and* attention. Dividing by the chance of being recorded removes the attention: month 1 gives
      ${{ records[0] }}/{{ seen[0] }} = {{ incidents[0] }}$ and ${{ records[1] }}/{{ seen[1] }} = {{ incidents[1] }}$. Using reports
      alone works too, but only because both districts here report the same share of their incidents.

examples:
  - given: {incidents: [300, 200], reported: 0.1, reach: 0.4, start: 0.5}
    expect: {records: [90, 60], share_two: 0.6, share_three: 102/154, excess: 0.062}
