title: Sending the patrol where the records are
tags: [calculation, fairness, feedback-loops]

data:
  districts: [Avrel, Belvin, Corvel, Dovrin, Eskel, Farlo]

params:
  names: sorted(sample(districts, 3))
  incidents: '[10 * randint(2, 6) for _ in names]'
  reported: randint(1, 5) / 10
  start: '[randint(10, 18) for _ in names]'
  weeks: randint(3, 6)
require:
  - incidents[first] < max(incidents) or count(incidents, max(incidents)) > 1
  # No district can catch up on reports alone, so the long run is the same as the weeks worked.
  - all(r <= incidents[stays] for r in reports)
  - len(argmax(later)) == 1
let:
  reports: '[reported * n for n in incidents]'
  first: argmax(start)[0]
  stays: argmax(later)[0]
  history: '[hotspot_records(start, incidents, reports, week) for week in range(weeks + 1)]'
  gains: '[incidents[d] if d == stays else reports[d] for d in range(3)]'

prompt: |
  A town has one patrol. Each week it goes to the district with the most incidents **on record so far**; a tie goes to
  the tied district that is listed first. That week, every incident in the patrolled district is recorded. In the other districts
  only those that residents report are recorded, which is {{ percent(reported) }} of them. Records are never deleted,
  and patrols do not change how many incidents happen.

  {{ table(zip(names, start, incidents), ['District', 'Starting records', 'True incidents a week']) }}

  Answer in the order of the table, and give shares as decimals or fractions.

parts:
  week_one:
    ask: Give each district's total of records after week 1.
    type: vector
    tolerance: exact
    answer: hotspot_records(start, incidents, reports, 1)
    hint: The town sees only its records. It does not know the last column.
    mistakes:
      reports-forgotten:
        answer: hotspot_records(start, incidents, [0, 0, 0], 1)
        feedback: &forgotten Districts without the patrol still gain the incidents that residents report.
      counted-twice:
        answer: hotspot_records(start, [n + r for n, r in zip(incidents, reports)], reports, 1)
        feedback: &twice In the patrolled district every incident is recorded once. Reports add nothing to that.
      start-dropped:
        answer: '[now - before for now, before in zip(week_one, start)]'
        feedback: These are the week's new records. Add them to those from the start.
      tie-to-last:
        answer: reversed(hotspot_records(reversed(start), reversed(incidents), reversed(reports), 1))
        sometimes: true
        feedback: A tie goes to the tied district that is listed first.
    solution: |
      {{ 'By the tie rule, the' if len(argmax(start)) > 1 else 'The' }} patrol goes to {{ names[first] }}, which gains all
      {{ incidents[first] }} of its incidents. The others gain {{ percent(reported) }} of theirs:

      {{ table(zip(names, [maths('#1 + #2 = #3', a, b - a, b) for a, b in zip(start, week_one)]), ['District', 'Records']) }}
  later:
    ask: Give the totals after week {{ weeks }}.
    type: vector
    tolerance: exact
    answer: hotspot_records(week_one, incidents, reports, weeks - 1)
    mistakes:
      reports-forgotten:
        answer: hotspot_records(start, incidents, [0, 0, 0], weeks)
        feedback: *forgotten
      counted-twice:
        answer: hotspot_records(start, [n + r for n, r in zip(incidents, reports)], reports, weeks)
        feedback: *twice
      week-too-many:
        answer: hotspot_records(week_one, incidents, reports, weeks)
        feedback: You went one week too far. Week 1 is already in your first answer.
    solution: |
      Each week, send the patrol to the leader of the row above.

      {{ table([[week, names[argmax(history[week - 1])[0]], *history[week]] for week in range(1, weeks + 1)], ['Week', 'Patrol', *names]) }}
  recorded_share:
    ask: After week {{ weeks }}, what share of all the records belongs to the district that has most?
    answer: max(later) / sum(later)
    mistakes:
      against-the-rest:
        answer: max(later) / (sum(later) - max(later))
        feedback: Divide by all the records, including that district's own.
    solution: '{{ names[stays] }} has ${{ max(later) }}/{{ sum(later) }} {{ equals(recorded_share, 3) }}$ of the records.'
  true_share:
    ask: What share of the town's true incidents happens in that district?
    answer: incidents[stays] / sum(incidents)
    mistakes:
      records-as-truth:
        answer: recorded_share
        feedback: That is its share of the records, which also depends on where the patrol went.
    solution: ${{ incidents[stays] }}/{{ sum(incidents) }} {{ equals(true_share, 3) }}$.
  long_run:
    ask: If the rule runs for many years, what value does that district's share of the records approach?
    answer: gains[stays] / sum(gains)
    hint: In the end the starting records hardly count. What is added each week?
    mistakes:
      all-records:
        answer: 1
        feedback: That would happen if residents reported nothing. The other districts keep gaining records too.
      self-correcting:
        answer: true_share
        feedback: More data does not correct the records, since every week's data is gathered in the same lopsided way.
    solution: |
      No district gains records faster than {{ names[stays] }}, so it keeps the patrol. Every week adds ${{ gains }}$, and its
      share tends to ${{ gains[stays] }}/{{ sum(gains) }} {{ equals(long_run, 3) }}$.

      {{ plot('The share of the records held by ' + names[stays] + ' goes from ' + str(round(start[stays] / sum(start), 2)) + ' to '
         + str(round(recorded_share, 2)) + ', while its share of the true incidents stays at ' + str(round(true_share, 2)) + '.',
         [series([[week, row[stays] / sum(row)] for week, row in enumerate(history)], 'marked', 'Share of the records'),
         series([[0, true_share], [weeks, true_share]], 'dashed', 'Share of true incidents')], ['Week', 0, weeks], ['Share', 0, 1]) }}
  lesson:
    ask: The town says, “The patrolled district still has the most records, which proves that the rule chose well.” Why is that no proof?
    type: choice
    options:
      made-by-rule:
        text: The rule itself decides where incidents are most likely to be recorded.
        correct: true
      too-early:
        text: The sample is still small, and more weeks will even the records out.
        feedback: Every further week is recorded in the same lopsided way, so the distortion stays.
      false-records:
        text: The patrol must have been recording incidents that never took place.
        feedback: Every record here is true.
      more-incidents:
        text: The patrol's presence has raised the number of incidents in that district.
        feedback: The true numbers are the same every week.
    solution: |
      The patrol records 100% of one district's incidents, against {{ percent(reported) }} elsewhere. The lead in the records
      then sends it back to the same place, so the rule manufactures its own evidence.

examples:
  - given: {incidents: [40, 30, 50], reported: 0.2, start: [11, 14, 14], weeks: 3}
    expect:
      week_one: [19, 44, 24]
      later: [35, 104, 44]
      recorded_share: 104/183
      true_share: 1/4
      long_run: 5/8
      lesson: made-by-rule
