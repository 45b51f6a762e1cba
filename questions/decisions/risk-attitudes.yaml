title: Concave, linear and convex utility
tags: [concept, utility, certainty-equivalent]

data:
  attitudes: {concave: risk averse, linear: risk neutral, convex: risk seeking}
  reasons:
    concave: Each extra pound adds less utility than the one before.
    linear: Each extra pound adds as much utility as the one before.
    convex: Each extra pound adds more utility than the one before.
  investors: [P, Q, R]

params:
  shapes: shuffle(keys(attitudes))
  top: 100 * choice([2, 4, 6, 8, 10, 20])
  bends: '[randint(2, 3), randint(2, 3)]'
  p_win: randint(2, 8) / 10
  asked: choice(keys(attitudes))
  explained: choice(['concave', 'convex'])
  truths: randint(1, 3)
let:
  # The utility, from 0 to 100, of a share t of the top prize.
  u: "lambda shape, t: 100 * (1 - (1 - t) ** bends[0] if shape == 'concave' else t ** bends[1] if shape == 'convex' else t)"
  owner: 'lambda shape: investors[index(shapes, shape)]'
  described: >-
    sum([' For ' + name + ' the utilities are ' + str([round(u(shape, i / 4)) for i in range(5)]) + '.' for name, shape in zip(investors, shapes)],
    'Three smooth, rising utility curves, read at the amounts ' + str([top * i / 4 for i in range(5)]) + '.')
  mean_prize: p_win * top
  # A straight line's certainty equivalent is the mean; a curve that is higher at the mean reaches the same utility sooner.
  by_equivalent: "ranked({name: -u(shape, p_win) for name, shape in zip(investors, shapes)})"

prompt: |
  Investors P, Q and R each maximise expected utility, with these utility curves for money. A ticket pays £{{ top }} with
  probability {{ p_win }}, and nothing otherwise.

  {{ plot(described, [series([[top * i / 40, u(shape, i / 40)] for i in range(41)], 'line', 'Investor ' + name) for name, shape in zip(investors, shapes)],
     ['Money (£)', 0, top], ['Utility', 0, 100]) }}

parts:
  attitude:
    ask: Which investor is {{ attitudes[asked] }}? Give the option's letter, from A to D.
    type: choice
    shuffle: false
    options: >-
      [{'id': name, 'text': 'Investor ' + name, 'correct': shape == asked,
      'feedback': 'This curve is ' + shape + ', so this investor is ' + attitudes[shape] + '.'} for name, shape in zip(investors, shapes)]
      + [{'id': 'unknown', 'text': 'The curves do not show this.', 'correct': false,
      'feedback': 'The way in which a utility curve bends is exactly what shows an attitude to risk.'}]
    hint: For each curve, compare the utility gained from the first half of the money with that from the second half.
    solution: |
      {{ owner('concave') }}'s curve is concave (it flattens), which is risk averse. {{ owner('linear') }}'s is linear, which is risk neutral.
      {{ owner('convex') }}'s is convex (it steepens), which is risk seeking.
  equivalents:
    ask: Order the investors by their certainty equivalent for the ticket, lowest first. Use the letters A, B and C.
    type: order
    shuffle: false
    options: {P: Investor P, Q: Investor Q, R: Investor R}
    answer: by_equivalent
    mistakes:
      higher-curve-pays-more:
        answer: reversed(by_equivalent)
        feedback: A higher curve reaches a given utility with less money, so it has the lower certainty equivalent here.
    hint: Find the ticket's expected utility, then read across to each curve and down to the money axis.
    solution: |
      The ticket has an expected utility of ${{ p_win }} \times 100 = {{ 100 * p_win }}$ for all three. {{ owner('linear') }}'s line reaches
      that at the expected prize, £{{ mean_prize }}. {{ owner('concave') }}'s concave curve reaches it with less money, and
      {{ owner('convex') }}'s convex curve needs more.
  reason:
    ask: >-
      A fourth investor, who also maximises expected utility and likes more money, strictly prefers
      {{ 'a sure £' + str(mean_prize) + ' to the ticket' if explained == 'concave' else 'the ticket to a sure £' + str(mean_prize) }}.
      Which of these would explain that?
    type: choice
    options:
      flattening:
        text: "{{ reasons['concave'] }}"
        correct: explained == 'concave'
        feedback: Then the prize would add too little utility to be worth the risk, and the sure sum would win.
      constant:
        text: "{{ reasons['linear'] }}"
        feedback: Then just the expected money would count, and it is the same for both.
      steepening:
        text: "{{ reasons['convex'] }}"
        correct: explained == 'convex'
        feedback: Then the top prize would count for more than its share, and the ticket would win.
      better-mean:
        text: The option that this investor prefers pays more money on average.
        feedback: Work out the ticket's expected prize, and compare it with the sure sum.
      scale:
        text: This investor's utilities are those of a straight line, but doubled.
        feedback: A doubled straight line is still straight, and leaves the investor indifferent.
    solution: |
      The ticket's expected prize is ${{ p_win }} \times {{ top }} = {{ mean_prize }}$, the same as the sure sum, so the preference must come
      from the bend of the curve. A {{ explained }} curve lies {{ 'above' if explained == 'concave' else 'below' }} the chord that joins
      the two outcomes, so the utility of the sure sum is {{ 'above' if explained == 'concave' else 'below' }} the ticket's expected utility.
  facts:
    ask: Which are true of people who maximise expected utility?
    type: select
    options:
      neutral-mean:
        text: With a rising linear utility, only the expected money of a gamble matters.
        correct: true
      rescaled:
        text: Doubling every utility and then adding 10 never changes a choice.
        correct: true
      averse-gambles:
        text: A risk-averse person can prefer a gamble to a sure sum below the gamble's mean.
        correct: true
      insures:
        text: A risk-averse person may pay more for insurance than the expected loss.
        correct: true
      in-money:
        text: A certainty equivalent is a sum of money, not a number of utility units.
        correct: true
      never-gambles:
        text: A risk-averse person takes a sure sum, however small, in preference to a gamble.
        feedback: A gamble wins if the sure sum is below its certainty equivalent.
      less-money:
        text: A concave utility curve means that the person prefers less money to more.
        feedback: A concave curve can rise all the way. It just rises more and more slowly.
      utility-of-mean:
        text: For any curve, a gamble's expected utility is the utility of its expected money.
        feedback: That holds for a straight line. For a curve that bends, the two generally differ.
      neutral-insures:
        text: A risk-neutral person may prefer a sure sum to a gamble of equal mean.
        feedback: With a straight line, equal expected money gives equal expected utility.
      steep-line:
        text: A steeper straight utility line shows a greater liking for risk.
        feedback: Every rising straight line is risk neutral. Its slope just sets the unit of utility.
      squared:
        text: Squaring every utility is a change of scale that leaves all choices as they were.
        feedback: Squaring changes the bend. It turns the risk-averse square root into a risk-neutral line.
    show: {correct: truths, wrong: 5 - truths}
    solution: |
      An attitude to risk lies in the curve's bend, not its height or slope, so multiplying by a positive number or adding a
      constant changes nothing, while squaring can. A straight line ranks gambles by expected money. A rising concave curve puts a gamble's
      certainty equivalent, a sum of money, below its mean. Its owner may pay somewhat over the expected loss to insure, but still takes
      a gamble when the sure alternative is below that certainty equivalent.

examples:
  - given: {shapes: "['convex', 'concave', 'linear']", top: 400, p_win: 0.5, asked: "'concave'", explained: "'convex'"}
    expect: {attitude: Q, equivalents: [Q, R, P], reason: steepening}
