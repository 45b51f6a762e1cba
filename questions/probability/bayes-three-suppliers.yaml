title: Bayes' rule with three suppliers
tags: [calculation, bayes-rule, product-rule]

data:
  names: [A, B, C]

params:
  cuts: sorted(sample(range(2, 19), 2))
  shares: '[cuts[0] / 20, (cuts[1] - cuts[0]) / 20, 1 - cuts[1] / 20]'
  rates: '[r / 100 for r in sample(range(2, 21), 3)]'
  asked: randint(0, 2)
require:
  - min(shares) >= 0.1
  # The largest supplier is not the least reliable, so the prior and the evidence pull apart.
  - argmax(rates)[0] not in argmax(shares)
let:
  likeliest: '[names[i] for i in argmax(sources)]'

prompt: |
  A workshop buys all its batteries from three suppliers, and mixes them in one bin.

  {{ table(zip(names, percent(shares), percent(rates)), ['Supplier', 'Share of the bin', 'Share of its batteries that are faulty']) }}

  One battery is taken from the bin at random. Give probabilities as decimals or fractions, and lists in the order A, B, C.

parts:
  joint:
    ask: For each supplier, calculate the probability that the battery is from that supplier **and** is faulty.
    type: vector
    tolerance: {decimals: 4}
    answer: '[share * rate for share, rate in zip(shares, rates)]'
    hint: The last column is conditional on the supplier. Use the product rule.
    mistakes:
      conditional-instead:
        answer: rates
        feedback: These take the supplier as given. The battery must also come from that supplier.
    solution: |
      Multiply each supplier's share by its rate of faults.

      {{ table([[name, maths('#1 \times #2', share, rate), both] for name, share, rate, both in zip(names, shares, rates, joint)],
         ['Supplier', 'Product', 'Joint']) }}
  faulty:
    ask: What is the probability that the battery is faulty?
    tolerance: {decimals: 4}
    answer: sum(joint)
    mistakes:
      unweighted:
        answer: mean(rates)
        feedback: The suppliers do not fill equal shares of the bin. Weight each rate by its share.
      rates-added:
        answer: sum(rates)
        feedback: The rates are shares of different groups. Add the joint probabilities instead.
    solution: A faulty battery comes from exactly one supplier, so add them. ${{ joined(joint, ' + ') }} = {{ faulty }}$.
  sources:
    ask: Given that the battery is faulty, calculate the probability that it came from each supplier.
    type: vector
    answer: '[both / faulty for both in joint]'
    hint: Only the faulty batteries are still in play. What share of them does each supplier account for?
    mistakes:
      prior-ignored:
        answer: posterior([1, 1, 1], rates)
        feedback: This treats the suppliers as equally likely beforehand. Their shares of the bin are the prior.
      not-normalised:
        answer: joint
        feedback: The battery came from one of the three, so these must add up to 1. Divide by the probability of the evidence.
      condition-reversed:
        answer: rates
        feedback: These are the probabilities of a fault given the supplier. The question has the condition the other way round.
    solution: |
      By Bayes' rule, divide each joint probability by $P(\text{faulty})$.

      {{ table([[name, maths('#1 / #2', both, faulty), rounded(after)] for name, both, after in zip(names, joint, sources)],
         ['Supplier', 'Quotient', 'Posterior']) }}
  if_sound:
    ask: Suppose instead that the battery is **not** faulty. What is the probability that it came from {{ names[asked] }}?
    answer: (shares[asked] - joint[asked]) / (1 - faulty)
    mistakes:
      complement-of-condition:
        answer: 1 - sources[asked]
        feedback: This is the probability that a *faulty* battery came from elsewhere. New evidence needs Bayes' rule afresh.
      not-normalised:
        answer: shares[asked] - joint[asked]
        feedback: This is the joint probability. Divide by the probability that a battery is not faulty.
    solution: |
      Divide $P({{ names[asked] }} \text{ and not faulty})$ by $P(\text{not faulty})$.
      $$\frac{ {{ shares[asked] }} \times {{ 1 - rates[asked] }} }{1 - {{ faulty }} } {{ equals(if_sound) }}$$
  best_guess:
    ask: Which supplier is the likeliest source of a faulty battery? If several tie, choose any of them.
    type: choice
    points: 0.5
    shuffle: false
    options: >-
      [{'id': name, 'text': 'Supplier ' + name, 'correct': name in likeliest,
      'feedback': 'Neither the share nor the rate of faults decides alone. Compare the posterior probabilities.'} for name in names]
    solution: The highest posterior probability is ${{ rounded(max(sources)) }}$, for {{ joined(likeliest, ', ', ' and ') }}.

examples:
  # Of 1,000 batteries, 10, 15 and 20 are faulty, and 490 of the 955 sound ones are from A.
  - given: {shares: [0.5, 0.3, 0.2], rates: [0.02, 0.05, 0.1], asked: 0}
    expect: {joint: [0.01, 0.015, 0.02], faulty: 0.045, sources: [10/45, 15/45, 20/45], if_sound: 490/955, best_guess: C}
  - given: {shares: [0.6, 0.3, 0.1], rates: [0.05, 0.1, 0.2], asked: 2}
    expect: {faulty: 0.08, sources: [3/8, 3/8, 1/4], if_sound: 80/920, best_guess: B}
