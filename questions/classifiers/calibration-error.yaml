title: Calibration and the Brier score
tags: [calculation, calibration]

params:
  labels: random_labels(5)
  scores: sorted(randint(1, 9) / 10 for _ in labels)
  bins: choice([5, 10])
  probes: '[0, randint(1, bins - 1) / bins, 1]'
  inspected: randint(0, bins - 1) if randint(1, 3) == 1 else bin_of(choice(scores), bins)
require:
  - min(scores) < 0.5 <= max(scores)
  - len({bin_of(s, bins) for s in scores}) in [3, 4]
  - roc_auc(labels, scores) >= 0.5
  # Five bins do not nest within two, so the wider bins could otherwise give the higher ECE.
  - ece(labels, scores, 2) < ece(labels, scores, bins)
let:
  n: len(labels)
  lower_bin: 'lambda score, count: max(ceil(score * count) - 1, 0)'
  # For each bin that has rows: its number, count, mean score and share of positives.
  summary: >-
    lambda places: [[b, count(places, b), mean([s for s, at in zip(scores, places) if at == b]),
    mean([y for y, at in zip(labels, places) if at == b])] for b in set(places)]
  weighted: 'lambda rows: sum(k / n * abs(s - y) for _, k, s, y in rows)'
  coarse: summary([bin_of(s, 2) for s in scores])
  fine: summary(row_bins)
  shown: >-
    lambda rows: table([[b, k, s, y, abs(s - y)] for b, k, s, y in rows],
    ['Bin', 'Rows', 'Mean score', 'Share of 1s', 'Gap'])
  terms: >-
    lambda rows: joined([maths('\frac{#1}{#2} \times #3', k, n, abs(s - y)) for _, k, s, y in rows], ' + ')
  members: '[i for i in range(n) if row_bins[i] == inspected]'

prompt: |
  A forecaster gives the chance of rain on {{ n }} days. Label 1 means that it rained.

  {{ table([['Label', *labels], ['Score', *scores]], ['Row', *range(1, n + 1)]) }}

  With $B$ bins, numbered from 0, bin $b$ is $[b/B, (b + 1)/B)$, and the last also includes 1. A bin's **gap** is the
  distance between its mean score and its share of 1s. The expected calibration error (**ECE**) adds up the gaps, each
  weighted by the bin's share of the rows. An empty bin has count 0 and undefined means.

parts:
  ece_coarse:
    ask: Calculate the ECE with 2 bins.
    answer: weighted(coarse)
    hint: For each bin find the count, the mean score and the share of 1s. Take the gap only after averaging.
    mistakes:
      bins-unweighted:
        answer: mean([abs(s - y) for _, _, s, y in coarse])
        feedback: &unweighted You gave every bin the same weight. Weight each gap by the bin's share of the rows.
      signed-gaps:
        answer: abs(mean(scores) - mean(labels))
        sometimes: true
        feedback: &signed Gaps in opposite directions have cancelled. Take the size of each gap before adding.
      edge-in-lower-bin:
        answer: weighted(summary([lower_bin(s, 2) for s in scores]))
        sometimes: true
        feedback: &edge A score on an edge belongs to the bin that starts there, not the one that ends there.
    solution: |
      {{ shown(coarse) }}

      $$\text{ECE} = {{ terms(coarse) }} = {{ ece_coarse }}$$
  row_bins:
    ask: With {{ bins }} bins, give the bin of each row, in row order.
    type: vector
    tolerance: exact
    answer: '[bin_of(s, bins) for s in scores]'
    mistakes:
      edge-in-lower-bin:
        answer: '[lower_bin(s, bins) for s in scores]'
        feedback: *edge
      counted-from-one:
        answer: '[b + 1 for b in row_bins]'
        feedback: &from-one The bins are numbered from 0.
    solution: |
      Multiply each score by {{ bins }} and round down: ${{ [s * bins for s in scores] }}$ gives ${{ row_bins }}$.
  ece_fine:
    ask: Calculate the ECE with {{ bins }} bins.
    answer: weighted(fine)
    mistakes:
      bins-unweighted:
        answer: mean([abs(s - y) for _, _, s, y in fine])
        feedback: *unweighted
      signed-gaps:
        answer: abs(mean(scores) - mean(labels))
        feedback: *signed
    solution: |
      Empty bins have weight 0, and add nothing.

      {{ shown(fine) }}

      $$\text{ECE} = {{ terms(fine) }} = {{ ece_fine }}$$

      {{ plot('A reliability diagram with one point for each bin of the table. Its gap is its vertical distance from the diagonal.',
         [series([[0, 0], [1, 1]], 'dashed', 'Perfect calibration'), series([[s, y] for _, _, s, y in fine], 'dots', 'Bins that have rows')],
         ['Mean score', 0, 1], ['Share of 1s', 0, 1]) }}
  one_bin:
    ask: With {{ bins }} bins, take the bin numbered {{ inspected }}. Give its count, its mean score and its share of 1s.
    type: vector
    answer: '[len(members), mean([scores[i] for i in members]), mean([labels[i] for i in members])]'
    mistakes:
      zero-for-undefined:
        when: not members
        answer: [0, 0, 0]
        feedback: A share of 0 would say that the bin has rows and that none of them is a 1. What is a mean of no rows?
    solution: |
      Bin {{ inspected }} starts at ${{ inspected / bins }}$ and ends at ${{ (inspected + 1) / bins }}$.
      {{ markdown('It holds the scores ${{ [scores[i] for i in members] }}$, with labels ${{ [labels[i] for i in members] }}$.'
         if members else 'No score falls in it, so both means divide by zero.') }}
  edge_bins:
    ask: With {{ bins }} bins, where would the scores {{ joined(probes, ', ', ' and ') }} fall? Give the three bins.
    type: vector
    tolerance: exact
    points: 0.5
    answer: '[bin_of(s, bins) for s in probes]'
    mistakes:
      edge-in-lower-bin:
        answer: '[lower_bin(s, bins) for s in probes]'
        feedback: *edge
      one-past-the-end:
        answer: '[floor(s * bins) for s in probes]'
        feedback: There is no bin beyond the last. The last bin is closed at its upper end.
      counted-from-one:
        answer: '[b + 1 for b in edge_bins]'
        feedback: *from-one
    solution: |
      A bin includes its lower edge, so $0$ is in bin 0 and ${{ probes[1] }}$ is in bin {{ edge_bins[1] }}.
      The last bin, number {{ bins - 1 }}, also includes $1$.
  brier:
    ask: Calculate the Brier score, the mean of $(\text{score} - \text{label})^2$.
    answer: brier(labels, scores)
    hint: Work row by row, and square each difference before you average.
    mistakes:
      not-squared:
        answer: mean([abs(s - y) for y, s in zip(labels, scores)])
        feedback: This is the mean absolute error. Square each difference first.
      not-averaged:
        answer: brier * n
        feedback: This is the sum of the squared errors. Divide by the number of rows.
    solution: |
      $$({{ joined([maths('#1^2', s - y) for y, s in zip(labels, scores)], ' + ') }})/{{ n }} = {{ brier * n }}/{{ n }} = {{ brier }}$$
      It uses no bins, so it is the same however many the ECE has.
  lower_ece:
    ask: The ECE is lower with one of the two bin counts. Does that lower figure mean better forecasts?
    type: choice
    options:
      same-forecasts:
        text: 'No: the forecasts are the same, and wider bins let errors cancel.'
        correct: true
      lower-is-better:
        text: 'Yes: a lower ECE always means that the probabilities are more accurate.'
        feedback: Not one score changed between the two calculations. Only the measuring did.
      brier-too:
        text: 'Yes: the Brier score falls along with it, which confirms the gain.'
        feedback: The Brier score uses no bins, so it is the same under both counts.
      slip:
        text: 'No: the ECE cannot depend on the bins, so one result is a slip.'
        feedback: Merging two bins whose gaps point in opposite directions does lower the ECE.
    solution: |
      The ECE is ${{ ece_coarse }}$ with 2 bins and ${{ ece_fine }}$ with {{ bins }}, for the very same scores.
      Even always forecasting the base rate has an ECE of 0, though it tells no day from another.
  empty_bin:
    ask: What does an empty bin in a reliability diagram show?
    type: choice
    options:
      no-evidence:
        text: These rows give no evidence about calibration at those scores.
        correct: true
      perfect:
        text: The model is perfectly calibrated at those scores.
        feedback: The bin adds nothing to the ECE because its weight is 0, not because its gap is.
      never-rains:
        text: The event never happens when the model gives those scores.
        feedback: That would be a bin that has rows, all with label 0.
      never-scores:
        text: The model is unable to give such scores to any input.
        feedback: It gave none to these few rows. Other rows may well land there.
    solution: With no rows there is no mean score and no share of 1s. The bin is left blank, not drawn at 0.

examples:
  - given: {labels: [0, 1, 0, 1], scores: [0.1, 0.4, 0.4, 0.9], bins: 10, probes: [0, 0.5, 1], inspected: 6}
    expect:
      ece_coarse: 1/40 + 1/40
      row_bins: [1, 4, 4, 9]
      ece_fine: 1/10
      one_bin: [0, undefined, undefined]
      edge_bins: [0, 5, 9]
      brier: 0.135
      lower_ece: same-forecasts
      empty_bin: no-evidence
  - given: {labels: [0, 1, 0, 1], scores: [0.1, 0.4, 0.4, 0.9], bins: 2, probes: [0, 0.5, 1], inspected: 1}
    expect: {ece_fine: 1/20, brier: 0.135, one_bin: [1, 0.9, 1]}
