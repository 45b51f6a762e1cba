title: What the logarithm's base does
tags: [concept, entropy, units]

data:
  sources:
    - {name: the colour shown by a traffic light, outcomes: 3}
    - {name: the result of a football match, outcomes: 3}
    - {name: the suit of a card that a player leads, outcomes: 4}
    - {name: the star rating in a review, outcomes: 5}
    - {name: the face shown by a loaded die, outcomes: 6}
    - {name: the weekday on which a parcel arrives, outcomes: 7}
    - {name: the last digit of a price, outcomes: 10}
  units: {bits: 2, nats: e, trits: 3, hartleys: 10}

params:
  source: choice(sources)
  old: choice([name for name in units if bases[name] != source['outcomes']])
  new: choice([name for name in units if name != old])
  figure: randint(11, 39) / 100
  true_count: randint(1, 3)
let:
  bases: "{'bits': 2, 'nats': e, 'trits': 3, 'hartleys': 10}"
  k: source['outcomes']
  a: maths(str(units[old]))
  b: maths(str(units[new]))

prompt: |
  An analyst studies {{ source['name'] }}, which has {{ k }} possible outcomes. She measures information in {{ old }}.

  Bits use logarithms to base 2, nats to base $e \approx 2.718$, trits to base 3, and hartleys to base 10.

parts:
  objection:
    ask: A colleague says, “With {{ k }} outcomes you have to use base {{ k }}.” Is he right?
    type: choice
    options:
      unit-only:
        text: 'No: any base above 1 will do, because the base only sets the unit.'
        correct: true
      outcomes-dictate:
        text: 'Yes: the base has to match the number of outcomes of the source.'
        feedback: Base {{ k }} makes the greatest possible entropy 1, which can be handy. Would anything go wrong without that?
      over-one:
        text: 'Yes: another base could give an entropy above 1, which is impossible.'
        feedback: An entropy is not a probability, and may well exceed 1.
      always-two:
        text: 'No: entropy is defined in base 2, and other bases give wrong results.'
        feedback: Base 2 is only a custom. Is a length wrong because it is given in feet?
    solution: Changing the base multiplies every logarithm by the same constant, like changing from metres to feet.
  convert:
    ask: One outcome carries {{ figure }} {{ old }}. How many {{ new }} is that?
    type: choice
    options:
      by-logs:
        text: ${{ figure }} \times \ln\,{{ a }} / \ln\,{{ b }}$
        correct: true
      backwards:
        text: ${{ figure }} \times \ln\,{{ b }} / \ln\,{{ a }}$
        feedback: A larger base is a larger unit, so it must give a smaller number. Check which way this goes.
      by-bases:
        text: ${{ figure }} \times {{ a }} / {{ b }}$
        feedback: The units are in the ratio of the logarithms of the bases. Base 4 gives half of base 2, but base 8 gives a third.
      unchanged:
        text: ${{ figure }}$
        feedback: The information is the same, but the number that expresses it depends on the unit.
    hint: Write the logarithm in each base in terms of natural logarithms.
    solution: |
      Since $\log_b x = \ln x / \ln b$, the unit of base $b$ is $\ln b$ nats. So multiply by the size of the old unit, $\ln\,{{ a }}$,
      and divide by that of the new, $\ln\,{{ b }}$. In {{ new }} that is about {{ rounded(figure * log(bases[old], bases[new])) }}.
  sizes:
    ask: She writes the source's entropy, which is above 0, in all four units. Order the four *numbers*, smallest first.
    type: order
    options: "[{'id': name, 'text': 'The number of ' + name} for name in units]"
    answer: ranked(bases, true)
    mistakes:
      larger-base-larger-number:
        answer: ranked(bases)
        feedback: This orders the units by size. The larger the unit, the fewer of them are needed.
    solution: One hartley is 3.32 bits, one trit 1.58 bits, and one nat 1.44 bits. The largest unit gives the smallest number.
  unchanged:
    ask: She redoes all her work in {{ new }}. Which of these stay the same as in {{ old }}?
    type: select
    points: 2
    options:
      ranking: {text: Which of two sources has the higher entropy, correct: true}
      ratio: {text: The ratio of two positive entropies, correct: true}
      certain: {text: The number given for the surprise of an outcome of probability 1, correct: true}
      most-surprising: {text: Which outcome is the most surprising, correct: true}
      maximiser: {text: The probabilities that give the highest entropy, correct: true}
      difference:
        text: The number given for the gap between two unequal entropies
        feedback: Both entropies are multiplied by the same factor, and so is their difference.
      coin:
        text: The number given for a fair coin's entropy
        feedback: A fair coin has 1 bit, but 0.693 nats.
      ceiling:
        text: The number given for the greatest entropy that {{ k }} outcomes can have
        feedback: That is $\log\,{{ k }}$, which depends on the base.
      one-unit:
        text: The probability of an outcome that carries exactly one unit
        feedback: That probability is 1 over the base.
      rare:
        text: The number given for the surprise of a one-in-ten outcome
        feedback: That is $\log 10$, which depends on the base.
    show: {correct: true_count, wrong: 5 - true_count}
    solution: |
      Every amount of information is multiplied by the same positive factor, $\ln\,{{ a }} / \ln\,{{ b }}$. That keeps
      orderings, ratios and zeros, and changes every other amount, differences included.

examples:
  - given: {source: 'sources[0]', old: "'bits'", new: "'nats'", figure: 0.25}
    expect: {objection: unit-only, convert: by-logs, sizes: [hartleys, trits, nats, bits]}
