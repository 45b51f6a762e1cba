title: Insuring with a utility curve
tags: [calculation, utility, certainty-equivalent]

data:
  stories:
    - {who: A boat owner, peril: A storm}
    - {who: A shop owner, peril: A flood}
    - {who: A workshop owner, peril: A fire}
    - {who: An orchard owner, peril: A late frost}

params:
  story: choice(stories)
  shape: choice(['concave', 'concave', 'concave', 'convex', 'convex', 'linear'])
  slopes: >-
    [choice([2, 4, 5])] * 4 if shape == 'linear' else sorted(sample([1, 2, 4, 5, 8, 10], 4), reverse=shape == 'concave')
  step: choice([10, 20])
  loss: step * randint(4, 8) / 2
  risk: choice([0.1, 0.2, 0.25, 0.3, 0.4])
  price: max(1, round(risk * loss) + randint(-2, 4))
let:
  wealth: 4 * step
  points: '[[i * step, step * sum(slopes[:i])] for i in range(5)]'
  u: 'lambda x: interpolate(points, x)'
  money: 'lambda utility: interpolate([[y, x] for x, y in points], utility)'
  mean_loss: risk * loss
  # The straight piece that holds a wealth, and the working for a utility read from it.
  piece: 'lambda x: min(floor(x / step), 3)'
  reading: >-
    lambda x: maths('u(#1) = #2', x, u(x)) if x % step == 0 else
    maths('u(#1) = #2 + #3 \times (#1 - #4) = #5', x, points[piece(x)][1], slopes[piece(x)], points[piece(x)][0], u(x))
  below: points[piece(equivalent)]

prompt: |
  {{ story['who'] }} has wealth of £{{ wealth }} thousand. {{ story['peril'] }}, which has probability {{ risk }}, would destroy
  £{{ loss }} thousand of it. A policy that repays the whole loss costs £{{ price }} thousand. The owner maximises the
  expected utility of final wealth. The utility curve joins these points by straight lines. Wealth is in thousands
  of pounds. Type money in the same unit, as a plain number.

  {{ table([['Utility', *column(points, 1)]], ['Wealth', *column(points, 0)]) }}

  {{ plot('Utility against wealth: straight lines join the five points of the table.',
     [series(points, 'marked')], ['Wealth (£ thousand)', 0, wealth], ['Utility', 0, u(wealth)]) }}

parts:
  uninsured:
    ask: What is the expected utility without the policy?
    tolerance: {decimals: 2}
    answer: risk * u(wealth - loss) + (1 - risk) * u(wealth)
    hint: Find the final wealth in each case, and then its utility.
    mistakes:
      utility-of-mean:
        answer: u(wealth - mean_loss)
        sometimes: true
        feedback: This is the utility of the expected wealth. Find each outcome's utility first, and average afterwards.
      probabilities-swapped:
        answer: (1 - risk) * u(wealth - loss) + risk * u(wealth)
        feedback: The stated probability is that of the loss, so it goes with the lower wealth.
      utility-of-loss:
        answer: risk * u(loss) + (1 - risk) * u(wealth)
        sometimes: true
        feedback: The curve gives the utility of the wealth that is left, not of the amount lost.
    solution: |
      A loss leaves ${{ wealth - loss }}$, and ${{ reading(wealth - loss) }}$. Otherwise, ${{ reading(wealth) }}$.
      The expected utility is ${{ risk }} \times {{ u(wealth - loss) }} + {{ 1 - risk }} \times {{ u(wealth) }} = {{ uninsured }}$.
  insured:
    ask: What is the expected utility with the policy?
    tolerance: {decimals: 2}
    answer: u(wealth - price)
    hint: What is the final wealth if the loss happens, and what if it does not?
    mistakes:
      price-forgotten:
        answer: u(wealth)
        feedback: The policy has to be paid for, whether or not the loss happens.
      price-off-utility:
        answer: u(wealth) - price
        sometimes: true
        feedback: The price is money. Take it off the wealth, and only then read the curve.
    solution: Loss or no loss, the final wealth is ${{ wealth }} - {{ price }} = {{ wealth - price }}$, and ${{ reading(wealth - price) }}$.
  equivalent:
    ask: What sure wealth is the certainty equivalent of going without the policy?
    tolerance: {decimals: 2}
    answer: money(uninsured)
    hint: Read the curve backwards, from a utility to a wealth.
    mistakes:
      expected-wealth:
        answer: wealth - mean_loss
        sometimes: true
        feedback: This is the expected wealth. Find the wealth whose utility equals the expected utility.
      left-as-utility:
        answer: uninsured
        feedback: This is a utility. The certainty equivalent is the wealth that has this utility.
    solution: |
      A utility of ${{ uninsured }}$ lies on the piece that starts at $({{ below[0] }},\ {{ below[1] }})$ and has slope
      ${{ slopes[piece(equivalent)] }}$. The wealth there is
      ${{ below[0] }} + ({{ uninsured }} - {{ below[1] }})/{{ slopes[piece(equivalent)] }} = {{ equivalent }}$.
  top_price:
    ask: At what price would the policy be exactly as good as going without it?
    tolerance: {decimals: 2}
    answer: wealth - equivalent
    mistakes:
      expected-loss:
        answer: mean_loss
        sometimes: true
        feedback: This is the expected loss, which is what an owner with linear utility would pay.
      risk-premium:
        answer: wealth - mean_loss - equivalent
        feedback: This is the risk premium alone. The policy also takes over the expected loss.
    solution: |
      The policy is worth buying until it leaves only the certainty equivalent, at a price of
      ${{ wealth }} - {{ equivalent }} = {{ top_price }}$. The expected loss is ${{ risk }} \times {{ loss }} = {{ mean_loss }}$, so this
      {{ shape }} curve makes the owner willing to pay
      {{ {'concave': 'more than that', 'convex': 'less than that', 'linear': 'just that'}[shape] }}.
  purchase:
    ask: Should the owner buy the policy at £{{ price }} thousand?
    type: choice
    points: 0.5
    shuffle: false
    answer: "'buy' if insured > uninsured else 'decline' if insured < uninsured else 'either'"
    options:
      buy: {text: Buy it., feedback: &compare 'Compare the two expected utilities, not the price with the loss or the expected loss.'}
      decline: {text: Go without it., feedback: *compare}
      either: {text: 'Either: the two are equally good.', feedback: They are equally good only if their expected utilities are equal.}
    solution: |
      The expected utility is ${{ insured }}$ with the policy and ${{ uninsured }}$ without it, so
      {{ {'buy': 'the owner should buy it', 'decline': 'the owner should go without', 'either': 'the two are equally good'}[purchase] }}.

examples:
  - given: {shape: "'concave'", slopes: [8, 5, 2, 1], step: 10, loss: 35, risk: 0.2, price: 9}
    expect: {uninsured: 136, insured: 151, equivalent: 23, top_price: 17, purchase: buy}
  - given: {shape: "'convex'", slopes: [1, 2, 4, 5], step: 20, loss: 60, risk: 0.25, price: 14}
    expect: {uninsured: 185, insured: 170, equivalent: 69, top_price: 11, purchase: decline}
  - given: {shape: "'linear'", slopes: [2, 2, 2, 2], step: 10, loss: 30, risk: 0.1, price: 3}
    expect: {uninsured: 74, insured: 74, equivalent: 37, top_price: 3, purchase: either}
