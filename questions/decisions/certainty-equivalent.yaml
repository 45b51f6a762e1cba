title: Expected utility and the certainty equivalent
tags: [calculation, utility, certainty-equivalent]

data:
  stories:
    - {who: An author, what: a book's royalties}
    - {who: An inventor, what: a patent's fees}
    - {who: A composer, what: a song's royalties}
    - {who: A photographer, what: a picture's licence fees}

params:
  story: choice(stories)
  roots: sorted(sample(range(0, 101, 10), 3))
  cuts: sorted(sample(range(1, 10), 2))
  chances: '[cuts[0] / 10, (cuts[1] - cuts[0]) / 10, 1 - cuts[1] / 10]'
  # An offer is below the certainty equivalent, or above it and often still short of the expected amount.
  offer: 50 * (round(expected_value(roots, chances) ** 2 / 50) + randint(-8, 8))
require:
  - roots[2] - roots[0] >= 50
  - offer > 0
let:
  amounts: '[root ** 2 for root in roots]'
  terms: >-
    lambda xs: joined([maths('#1 \times #2', p, x) for p, x in zip(chances, xs)], ' + ')
  curve: series([[(roots[2] * i / 40) ** 2, roots[2] * i / 40] for i in range(41)], 'line', 'Utility')

prompt: |
  {{ story['who'] }} owns the right to {{ story['what'] }}, which will come to one of three amounts.

  {{ table([['Probability', *chances]], ['Amount (£)', *amounts]) }}

  The owner's utility for receiving £$x$ is $u(x) = \sqrt{x}$, and the owner maximises expected utility.
  Type money as a plain number of pounds, with no £ sign or commas.

parts:
  mean_amount:
    ask: What is the expected amount, in pounds?
    tolerance: {decimals: 2}
    answer: expected_value(amounts, chances)
    mistakes:
      plain-average:
        answer: mean(amounts)
        feedback: &weights The three amounts are not equally likely. Weight each outcome by its probability.
    solution: ${{ terms(amounts) }} = {{ mean_amount }}$.
  mean_utility:
    ask: What is the expected utility of keeping the right?
    tolerance: {decimals: 2}
    answer: expected_value(roots, chances)
    hint: Turn each amount into a utility before you average.
    mistakes:
      utility-of-mean:
        answer: sqrt(mean_amount)
        feedback: This is the utility of the expected amount. Apply $u$ to each outcome first, and average afterwards.
      plain-average:
        answer: mean(roots)
        feedback: *weights
    solution: The three utilities are ${{ roots }}$, so the expected utility is ${{ terms(roots) }} = {{ mean_utility }}$.
  equivalent:
    ask: What is the certainty equivalent of the right, in pounds?
    tolerance: {decimals: 2}
    answer: mean_utility ** 2
    hint: Which sure amount would the owner like exactly as much as the gamble?
    mistakes:
      left-as-utility:
        answer: mean_utility
        feedback: This is a utility. The certainty equivalent is the sum of money that has this utility.
      not-inverted:
        answer: sqrt(mean_utility)
        feedback: You applied $u$ again. To get from a utility back to money, undo $u$.
      expected-amount:
        answer: mean_amount
        feedback: The certainty equivalent is sure to equal the expected amount only if utility is linear.
    solution: |
      Solve $\sqrt{c} = {{ mean_utility }}$, which gives $c = {{ mean_utility }}^2 = {{ equivalent }}$.

      {{ plot('The concave utility curve reaches the expected utility, ' + str(mean_utility) + ', at £' + str(equivalent)
         + ', which is to the left of the expected amount, £' + str(mean_amount) + '.',
         [curve, series([[0, mean_utility], [mean_amount, mean_utility]], 'dashed'),
          series([[equivalent, mean_utility]], 'dots', 'Certainty equivalent'), series([[mean_amount, mean_utility]], 'dots', 'Expected amount')],
         ['Amount (£)', 0, amounts[2]], ['Utility', 0, roots[2]]) }}
  premium:
    ask: The risk premium is the most expected money that the owner would give up to be rid of the risk. What is it, in pounds?
    tolerance: {decimals: 2}
    answer: mean_amount - equivalent
    mistakes:
      mixed-units:
        answer: mean_amount - mean_utility
        feedback: You took a utility from a sum of money. Both terms must be in pounds.
      in-utility:
        answer: sqrt(mean_amount) - mean_utility
        feedback: This is the gap in utility. The premium is the gap in money.
    solution: It is the expected amount less the certainty equivalent, ${{ mean_amount }} - {{ equivalent }} = {{ premium }}$.
  sale:
    ask: An agency offers a sure £{{ offer }} for the right. What should the owner do?
    type: choice
    points: 0.5
    shuffle: false
    answer: "'sell' if offer > equivalent else 'keep' if offer < equivalent else 'either'"
    options:
      sell: {text: Sell the right., feedback: Disliking risk does not make every sure sum better. Compare the offer with the certainty equivalent.}
      keep: {text: Keep the right., feedback: 'Compare the offer with the certainty equivalent, not with the expected amount.'}
      either: {text: 'Either: the two are equally good.', feedback: They are equally good only if the offer equals the certainty equivalent.}
    solution: |
      The offer of £{{ offer }} is {{ 'above' if sale == 'sell' else 'below' if sale == 'keep' else 'equal to' }} the certainty
      equivalent of £{{ equivalent }}, so {{ 'the two are equally good' if sale == 'either' else 'the owner should ' + sale + ' the right' }}.
  swap:
    ask: Another deal pays £{{ amounts[2] }} with probability $q$, and nothing otherwise. For which $q$ is it exactly as good as keeping the right?
    answer: mean_utility / roots[2]
    hint: Write that deal's expected utility in terms of $q$.
    mistakes:
      money-matched:
        answer: mean_amount / amounts[2]
        feedback: This makes the expected amounts equal. The owner compares expected utilities.
      equivalent-as-mean:
        answer: equivalent / amounts[2]
        feedback: The new deal is risky too, so its expected amount is not its worth. Match the expected utilities.
    solution: |
      Its expected utility is $q\sqrt{ {{ amounts[2] }} } + (1 - q)\sqrt{0} = {{ roots[2] }}q$. This equals ${{ mean_utility }}$
      when $q = {{ mean_utility }}/{{ roots[2] }} {{ equals(swap, 3) }}$.

examples:
  - given: {roots: [10, 40, 80], cuts: [2, 7], offer: 2200}
    expect: {mean_amount: 2740, mean_utility: 46, equivalent: 2116, premium: 624, sale: sell, swap: 0.575}
  - given: {roots: [0, 50, 100], cuts: [5, 9], offer: 900}
    expect: {mean_amount: 2000, mean_utility: 30, equivalent: 900, premium: 1100, sale: either, swap: 0.3}
