title: The entropy of a source
tags: [calculation, entropy]

data:
  stories:
    - {source: A weather station reports the wind's direction each hour, heading: Wind, outcomes: [north, east, south, west]}
    - {source: A sequencer reports one DNA letter at a time, heading: Letter, outcomes: [A, C, G, T]}
    - {source: A fitness band reports its wearer's activity each minute, heading: Activity, outcomes: [rest, walk, run, cycle]}
    - {source: A sorting machine reports the material of each item, heading: Material, outcomes: [paper, glass, metal, plastic]}

params:
  story: choice(stories)
  occurring: choice([3, 4, 4])
  n: choice([20, 25, 50])
  cuts: sorted(sample(range(1, n), occurring - 1))
  ps: shuffle([(high - low) / n for low, high in zip([0, *cuts], [*cuts, n])] + [0] * (4 - occurring))
  merged: sorted(sample([i for i in range(4) if ps[i] > 0], 2))
require:
  - max(ps) - min(ps) >= 0.15
let:
  names: story['outcomes']
  term: 'lambda p: p * surprisal(p) if p > 0 else 0'
  joint: ps[merged[0]] + ps[merged[1]]
  kept: sum(terms[i] for i in range(4) if i not in merged)

prompt: |
  {{ story['source'] }}. The table gives the probability of each report.

  {{ table(zip(names, ps), [story['heading'], 'Probability']) }}

  The **entropy** is $H = \sum -p \log p$, summed over the outcomes, with $0 \log 0$ taken as 0. It is in bits for
  base 2, and in nats for base $e$.

parts:
  terms:
    ask: Give the four terms $-p \log_2 p$, in the order of the table.
    type: vector
    answer: map(term, ps)
    hint: On a calculator, $\log_2 p = \ln p / \ln 2$.
    mistakes:
      not-weighted:
        answer: '[surprisal(p) if p > 0 else 0 for p in ps]'
        feedback: These are the outcomes' surprises. Weight each one by its probability.
      natural-log:
        answer: '[term(p) * ln(2) for p in ps]'
        feedback: You used the natural logarithm. Divide by $\ln 2$ to get bits.
      zero-undefined:
        when: 0 in ps
        answer: '[term(p) if p > 0 else undefined for p in ps]'
        feedback: The logarithm of 0 is undefined, but $p \log p$ has a limit as $p$ shrinks. See the convention above.
    solution: |
      {{ table([[name, p, rounded(surprisal(p), 5) if p > 0 else inf, rounded(t, 5)] for name, p, t in zip(names, ps, terms)],
         [story['heading'], '$p$', '$-\log_2 p$', 'Term']) }}

      {{ 'An outcome that never happens adds nothing to the average surprise.' if 0 in ps else '' }}
  bits:
    ask: Calculate the entropy in bits.
    answer: sum(terms)
    mistakes:
      averaged-again:
        answer: mean(terms)
        feedback: The probabilities already make the sum an average. Do not divide by the number of outcomes too.
      taken-as-uniform:
        answer: log2(4 - count(ps, 0))
        feedback: The logarithm of the number of outcomes is the entropy only when they are equally likely.
    solution: ${{ joined([rounded(t, 5) for t in terms], ' + ') }} {{ equals(bits, 3) }}$ bits.
  nats:
    ask: Give the entropy in nats.
    answer: bits * ln(2)
    mistakes:
      converted-backwards:
        answer: bits / ln(2)
        feedback: A nat is a larger unit than a bit, so the same entropy takes fewer of them.
    solution: One bit is $\ln 2$ nats, so $H = {{ bits }} \times {{ ln(2) }} = {{ nats }}$ nats.
  shortfall:
    ask: By how many bits does the entropy fall short of the most that any source with four outcomes can have?
    answer: entropy([1, 1, 1, 1]) - bits
    hint: Which probabilities would make the next report hardest to guess?
    mistakes:
      outcomes-as-bits:
        answer: 4 - bits
        feedback: The greatest entropy is not the number of outcomes. Work it out for equally likely outcomes.
      capped-at-one:
        answer: 1 - bits
        feedback: One bit is the limit for two outcomes. More outcomes allow more.
    solution: Four equally likely reports give $\log_2 4 = 2$ bits, and $2 - {{ bits }} = {{ shortfall }}$.
  coarser:
    ask: >-
      A cheaper device cannot tell “{{ names[merged[0]] }}” from “{{ names[merged[1]] }}”, and gives one shared report
      for both. Its other reports are unchanged. Calculate the entropy of its reports, in bits.
    answer: kept + term(joint)
    hint: What is the probability of the shared report? Only its term is new.
    mistakes:
      terms-added:
        answer: bits
        feedback: Add the two *probabilities*, then work out one new term. Adding the two old terms changes nothing.
      outcomes-dropped:
        answer: kept
        feedback: The shared report still happens, so it has a term of its own.
    solution: |
      The shared report has probability ${{ ps[merged[0]] }} + {{ ps[merged[1]] }} = {{ joint }}$, and its term is
      ${{ term(joint) }}$. The other terms still add up to ${{ kept }}$, so $H = {{ coarser }}$ bits. Merging outcomes
      leaves less to be uncertain about.

examples:
  - given: {ps: [0.5, 0.25, 0, 0.25], merged: [1, 3]}
    expect: {terms: [0.5, 0.5, 0, 0.5], bits: 1.5, nats: 1.040, shortfall: 0.5, coarser: 1}
  - given: {ps: [0.1, 0.2, 0.3, 0.4], merged: [0, 1]}
    expect: {terms: [0.332, 0.464, 0.521, 0.529], bits: 1.846, nats: 1.280, shortfall: 0.154, coarser: 1.571}
