title: Maximin, maximax and expected return
tags: [calculation, payoff-tables, decision-rules]

data:
  stories:
    - setting: A farmer will sow one crop before knowing which of three pests will be common this year.
      kind: crop
      actions: [Barley, Beans, Flax, Maize]
      states: [Aphids, Beetles, Slugs]
    - setting: A trustee will put a fund into one asset before knowing which party will win an election.
      kind: asset
      actions: [Bonds, Gold, Land, Shares]
      states: [Left, Centre, Right]
    - setting: A trader will stock one product for a festival before knowing who will make up most of the crowd.
      kind: product
      actions: [Drinks, Hats, Kites, Snacks]
      states: [Locals, Students, Tourists]

params:
  story: choice(stories)
  # From the steadiest row to the wildest. Neighbouring ranges overlap, so some worst and best cases tie.
  payoffs: >-
    shuffle([shuffle([randint(3, 5), randint(5, 7), randint(7, 9)]), shuffle([randint(2, 4), randint(5, 9), randint(10, 12)]),
    shuffle([randint(-2, 1), randint(3, 9), randint(12, 15)]), shuffle([randint(-7, -3), randint(2, 9), randint(14, 16)])])
  chances: shuffle(choice([[0.1, 0.3, 0.6], [0.2, 0.3, 0.5], [0.1, 0.4, 0.5], [0.1, 0.2, 0.7], [0.2, 0.2, 0.6]]))
require:
  - max_expected(payoffs, chances) != maximin(payoffs)
let:
  actions: story['actions']
  named: 'lambda rows: {actions[row] for row in rows}'
  terms: >-
    lambda row: joined([maths('#1 \times #2', p, x) for p, x in zip(chances, row)], ' + ')
  careful_return: max([expected[row] for row in argmax(worst)])

prompt: |
  {{ story['setting'] }} The table gives the return on each {{ story['kind'] }} in thousands of pounds. Give values in the same unit.

  {{ table([*[[name, *row] for name, row in zip(actions, payoffs)], [markdown('**Probability**'), *chances]], ['', *story['states']]) }}

  Where several {{ story['kind'] }}s tie under a rule, name **all** of them, with commas between.

parts:
  worst:
    ask: Give the worst return of each {{ story['kind'] }}, from the top row down.
    type: vector
    tolerance: {decimals: 2}
    points: 0.5
    answer: '[min(row) for row in payoffs]'
    mistakes:
      sign-ignored:
        answer: '[min(row, key=lambda x: abs(x)) for row in payoffs]'
        sometimes: true
        feedback: A loss is worse than any gain, however small the gain.
    solution: The smallest entry of each row gives ${{ worst }}$.
  cautious:
    ask: Name every {{ story['kind'] }} that maximin chooses.
    type: set
    tolerance: exact
    answer: named(argmax(worst))
    hint: Read the rule's name from the right. First take each row's minimum, and then compare those.
    mistakes:
      lowest-worst:
        answer: named(argmin(worst))
        feedback: This action has the lowest worst case. Maximin wants the highest.
      minimax:
        answer: named(argmin([max(row) for row in payoffs]))
        sometimes: true
        feedback: You took the smallest of the row maxima, which suits a table of costs. These are returns.
    solution: The largest of the worst returns is ${{ max(worst) }}$, so maximin chooses {{ joined(cautious, ', ', ' and ') }}.
  hopeful:
    ask: Name every {{ story['kind'] }} that maximax chooses.
    type: set
    tolerance: exact
    answer: named(maximax(payoffs))
    mistakes:
      largest-total:
        answer: named(argmax([sum(row) for row in payoffs]))
        sometimes: true
        feedback: Maximax does not add up a row. It looks at the row's best entry alone.
    solution: |
      The best returns are ${{ [max(row) for row in payoffs] }}$. The largest is ${{ max([max(row) for row in payoffs]) }}$,
      so maximax chooses {{ joined(hopeful, ', ', ' and ') }}.
  expected:
    ask: Give the expected return of each {{ story['kind'] }}, from the top row down.
    type: vector
    tolerance: {decimals: 2}
    points: 2
    answer: '[expected_value(row, chances) for row in payoffs]'
    hint: Weight each column by the probability at its foot.
    mistakes:
      plain-average:
        answer: '[mean(row) for row in payoffs]'
        feedback: The states are not equally likely. Weight each by its probability.
      divided-again:
        answer: '[x / 3 for x in expected]'
        feedback: The probabilities already add up to 1, so there is no need to divide by the number of states.
      loss-as-gain:
        answer: '[expected_value([abs(x) for x in row], chances) for row in payoffs]'
        feedback: A loss keeps its minus sign in an expected value.
    solution: |
      - {{ actions[0] }}: ${{ terms(payoffs[0]) }} = {{ expected[0] }}$.
      - {{ actions[1] }}: ${{ terms(payoffs[1]) }} = {{ expected[1] }}$.
      - {{ actions[2] }}: ${{ terms(payoffs[2]) }} = {{ expected[2] }}$.
      - {{ actions[3] }}: ${{ terms(payoffs[3]) }} = {{ expected[3] }}$.
  on_average:
    ask: Name every {{ story['kind'] }} with the maximum expected return.
    type: set
    tolerance: exact
    points: 0.5
    answer: named(argmax(expected))
    mistakes:
      likeliest-state:
        answer: named(argmax(column(payoffs, argmax(chances)[0])))
        sometimes: true
        feedback: This does best in the likeliest state, but the other states count too.
    solution: The largest expected return is ${{ max(expected) }}$, from {{ joined(on_average, ', ', ' and ') }}.
  sacrifice:
    ask: How much expected return is given up by following maximin instead? If maximin ties, use the tied {{ story['kind'] }} with the highest expected return.
    tolerance: {decimals: 2}
    answer: max(expected) - careful_return
    mistakes:
      worst-case-subtracted:
        answer: max(expected) - max(worst)
        feedback: Compare like with like. The maximin action has an expected return too, which is above its worst case.
    solution: |
      The best expected return is ${{ max(expected) }}$, and following maximin gives ${{ careful_return }}$ on average.
      The difference is ${{ max(expected) }} - {{ careful_return }} = {{ sacrifice }}$.

examples:
  - given: {story: 'stories[0]', payoffs: [[4, 6, 8], [12, 4, 7], [-1, 14, 5], [15, 3, -6]], chances: [0.2, 0.5, 0.3]}
    expect:
      worst: [4, 4, -1, -6]
      cautious: [Barley, Beans]
      hopeful: [Maize]
      expected: [6.2, 6.5, 8.3, 2.7]
      on_average: [Flax]
      sacrifice: 1.8
