title: Ordering distributions by entropy
tags: [calculation, entropy]

data:
  stories:
    - {holder: Bag, setting: Four bags hold coloured counters, thing: counter, quality: colour, kinds: [Red, Blue, Green, White]}
    - {holder: Pond, setting: Four ponds hold fish, thing: fish, quality: species, kinds: [Carp, Perch, Roach, Tench]}
    - {holder: Box, setting: Four boxes hold fruit, thing: fruit, quality: kind, kinds: [Apple, Pear, Plum, Lime]}
  names: [P, Q, R, S]

params:
  story: choice(stories)
  sizes: '[choice([8, 10, 12, 16, 20]) for _ in range(3)]'
  cuts: '[sorted(sample(range(1, n), kinds - 1)) for n, kinds in zip(sizes, [2, 3, choice([3, 4, 4])])]'
  mixes: '[shuffle([high - low for low, high in zip([0, *at], [*at, n])] + [0] * (3 - len(at))) for at, n in zip(cuts, sizes)]'
  # The fourth has one kind, or even shares, or another's shares under other names, which makes a tie.
  fourth: >-
    shuffle(choice([[randint(5, 20), 0, 0, 0], [randint(2, 6)] * 3 + [0], [randint(2, 6)] * 4,
    [2 * k for k in choice(mixes)], [2 * k for k in choice(mixes)]]))
  counts: shuffle([*mixes, fourth])
require:
  - all(a == b or abs(a - b) > 0.02 for a, b in combinations([entropy(row) for row in counts], 2))
let:
  holder: story['holder']
  found: '[h_p, h_q, h_r, h_s]'
  present: 'lambda i: [k for k in counts[i] if k > 0]'
  unweighted: 'lambda i: sum(surprisal(k / sum(counts[i])) for k in present(i))'
  working: >-
    lambda i: joined([maths('\tfrac{#1}{#2} \log_2 \tfrac{#2}{#1}', k, sum(counts[i])) for k in present(i)], ' + ')

prompt: |
  {{ story['setting'] }}, in these numbers. One {{ story['thing'] }} is taken from each at random.

  {{ table([[name, *row] for name, row in zip(names, counts)], [holder, *story['kinds']]) }}

  The **entropy** of that {{ story['thing'] }}'s {{ story['quality'] }} is $H = -\sum p \log_2 p$ bits, with $0 \log_2 0$ taken as 0.

parts:
  h_p:
    ask: Calculate the entropy for {{ holder }} P.
    answer: entropy(counts[0])
    hint: Divide each count by its own row's total.
    mistakes:
      natural-log:
        answer: entropy(counts[0], e)
        sometimes: true
        feedback: &nats You used the natural logarithm, which gives nats. Divide by $\ln 2$ to get bits.
      not-weighted:
        answer: unweighted(0)
        sometimes: true
        feedback: &unweighted You added up the surprises $-\log_2 p$. Weight each one by its probability.
    solution: $H = {{ working(0) }} = {{ h_p }}$ bits.
  h_q:
    ask: Calculate the entropy for {{ holder }} Q.
    answer: entropy(counts[1])
    mistakes:
      natural-log: {answer: 'entropy(counts[1], e)', sometimes: true, feedback: *nats}
      not-weighted: {answer: unweighted(1), sometimes: true, feedback: *unweighted}
    solution: $H = {{ working(1) }} = {{ h_q }}$ bits.
  h_r:
    ask: Calculate the entropy for {{ holder }} R.
    answer: entropy(counts[2])
    mistakes:
      natural-log: {answer: 'entropy(counts[2], e)', sometimes: true, feedback: *nats}
      not-weighted: {answer: unweighted(2), sometimes: true, feedback: *unweighted}
    solution: $H = {{ working(2) }} = {{ h_r }}$ bits.
  h_s:
    ask: Calculate the entropy for {{ holder }} S.
    answer: entropy(counts[3])
    mistakes:
      natural-log: {answer: 'entropy(counts[3], e)', sometimes: true, feedback: *nats}
      not-weighted: {answer: unweighted(3), sometimes: true, feedback: *unweighted}
    solution: $H = {{ working(3) }} = {{ h_s }}$ bits.
  order:
    ask: Put the four in order of average surprise, lowest first.
    type: order
    shuffle: false
    options: "[{'id': name, 'text': holder + ' ' + name} for name in names]"
    answer: ranked(dict(zip(names, found)))
    mistakes:
      reversed:
        answer: ranked(dict(zip(names, found)), true)
        feedback: This runs the wrong way. The higher the entropy, the more surprising a draw is on average.
    solution: |
      Entropy *is* the average surprise, so sort by it. It depends on the shares alone, not on the total or on which
      {{ story['quality'] }} has which share.

      {{ table([[joined(group, ' and '), rounded(found[index(names, group[0])])] for group in ranked(dict(zip(names, found)))],
         [holder, 'Entropy in bits']) }}

examples:
  - given: {counts: '[[4, 2, 2, 0], [0, 9, 0, 0], [3, 3, 3, 3], [0, 6, 0, 2]]'}
    expect: {h_p: 1.5, h_q: 0, h_r: 2, h_s: 0.811, order: [Q, S, P, R]}
  - given: {counts: '[[4, 2, 2, 0], [0, 4, 8, 4], [1, 2, 3, 4], [9, 1, 0, 0]]'}
    expect: {h_q: 1.5, h_r: 1.846, h_s: 0.469, order: [S, Q, P, R]}
