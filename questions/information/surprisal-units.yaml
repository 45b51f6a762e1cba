title: The information in one outcome
tags: [calculation, surprisal, units]

data:
  stories:
    - {source: A help desk records the reason for each call, unit: call, heading: Reason, outcomes: [billing, login, delivery, refund]}
    - {source: A camera records each animal that passes, unit: sighting, heading: Animal, outcomes: [deer, fox, badger, hare]}
    - {source: A sensor records each vehicle on a bridge, unit: crossing, heading: Vehicle, outcomes: [car, van, bus, lorry]}
    - {source: A kiosk records each drink that it sells, unit: sale, heading: Drink, outcomes: [tea, coffee, juice, water]}

params:
  story: choice(stories)
  n: choice([40, 50, 80, 100, 200])
  cuts: sorted(sample(range(1, n), 3))
  counts: '[high - low for low, high in zip([0, *cuts], [*cuts, n])]'
  picked: sample(range(4), 2)
  base: choice([2, 3])
  amount: randint(3, 14) / 4
require:
  - counts[picked[0]] != counts[picked[1]]
  - counts[picked[0]] < 0.7 * n
let:
  first: story['outcomes'][picked[0]]
  second: story['outcomes'][picked[1]]
  p: counts[picked[0]] / n
  q: counts[picked[1]] / n
  unit: "'bits' if base == 2 else 'trits'"

prompt: |
  {{ story['source'] }}. Take the shares in these {{ n }} {{ story['unit'] }}s as the true probabilities.

  {{ table(zip(story['outcomes'], counts), [story['heading'], 'Count']) }}

  The **Shannon information** of an outcome of probability $p$ is $-\log p$. It is in **bits** for base 2, in **trits**
  for base 3, and in **nats** for base $e$.

parts:
  bits:
    ask: You learn that the next record is “{{ first }}”. How much information is that, in bits?
    answer: surprisal(p)
    hint: Turn the count into a probability first. On a calculator, $\log_2 x = \ln x / \ln 2$.
    mistakes:
      weighted-by-p:
        answer: p * surprisal(p)
        feedback: Multiplying by $p$ gives this outcome's term in the entropy. The information of one outcome has no such weight.
      base-ten:
        answer: surprisal(p, 10)
        feedback: A calculator's “log” key uses base 10. Bits need base 2.
      sign-dropped:
        answer: log2(p)
        feedback: The logarithm of a probability is at most 0. The minus sign in the definition turns it round.
    solution: $p = {{ counts[picked[0]] }}/{{ n }}$, so the information is $\log_2({{ n }}/{{ counts[picked[0]] }}) = {{ bits }}$ bits.
  trits:
    ask: How much is the same information in trits?
    answer: bits / log2(3)
    hint: How many bits make one trit?
    mistakes:
      converted-backwards:
        answer: bits * log2(3)
        feedback: A trit is a larger unit than a bit, so the same information takes fewer of them.
      ratio-of-bases:
        answer: bits * 2 / 3
        feedback: Units convert by the ratio of the *logarithms* of the bases, not of the bases themselves.
    solution: One trit is $\log_2 3 = {{ log2(3) }}$ bits, so this is ${{ bits }}/{{ log2(3) }} = {{ trits }}$ trits.
  nats:
    ask: How much is it in nats?
    answer: bits * ln(2)
    mistakes:
      converted-backwards:
        answer: bits / ln(2)
        feedback: A nat is a larger unit than a bit, since $e > 2$, so the same information takes fewer of them.
      base-ten:
        answer: surprisal(p, 10)
        feedback: Nats need the natural logarithm, the “ln” key.
    solution: One bit is $\ln 2 = {{ ln(2) }}$ nats, so this is ${{ bits }} \times {{ ln(2) }} = {{ nats }}$ nats.
  pair:
    ask: >-
      Records are independent. You learn that the next is “{{ first }}” and that the one after it is “{{ second }}”.
      How many bits is that in all?
    answer: bits + surprisal(q)
    hint: What is the probability that both happen, in that order?
    mistakes:
      probabilities-added:
        answer: surprisal(p + q)
        feedback: Adding the probabilities gives the chance that one record is either of the two. For both to happen, multiply them.
      information-multiplied:
        answer: bits * surprisal(q)
        feedback: It is the probabilities that multiply. The logarithm turns their product into a sum.
    solution: |
      “{{ second }}” carries $\log_2({{ n }}/{{ counts[picked[1]] }}) = {{ surprisal(q) }}$ bits. Independent probabilities
      multiply, so their information adds: ${{ bits }} + {{ surprisal(q) }} = {{ pair }}$ bits.
  probability:
    ask: An outcome from another source carries {{ amount }} {{ unit }}. Give its probability as a decimal.
    answer: base ** -amount
    hint: Undo the logarithm, in the base that goes with the unit.
    mistakes:
      other-base:
        answer: (5 - base) ** -amount
        feedback: Check the unit. Bits go with base 2, and trits with base 3.
      sign-dropped:
        answer: base ** amount
        feedback: This is $1/p$. A probability cannot exceed 1.
    solution: $-\log_{{ base }} p = {{ amount }}$ gives $p = {{ base }}^{-{{ amount }}} = {{ probability }}$.

examples:
  - given: {n: 80, counts: [10, 20, 45, 5], picked: [0, 1], base: 3, amount: 2}
    expect: {bits: 3, trits: 1.893, nats: 2.079, pair: 5, probability: 1/9}
  - given: {n: 60, counts: [20, 6, 30, 4], picked: [0, 1], base: 2, amount: 1.5}
    expect: {bits: 1.585, trits: 1, nats: 1.099, pair: 4.907, probability: 0.354}
