title: What each decision rule ignores
tags: [concept, payoff-tables, decision-rules]

data:
  rules: {maximin: maximin, maximax: maximax, expected: maximum expected return}
  sayings:
    maximin:
      - I ask how badly each project could go, and take the one for which that is least bad.
      - Whatever I pick, I assume that events will turn against me, and I choose with that in mind.
      - I want the highest profit that I can be certain of reaching.
    maximax:
      - I ask how well each project could go, and take the one for which that is best.
      - Whatever I pick, I assume that events will go my way, and I choose with that in mind.
      - I want whichever project offers some chance of the biggest profit of all.
    expected:
      - We face this choice hundreds of times, and I want the highest total in the long run.
      - I weigh each profit by its chance, and take the project for which these add up to most.
      - I want the project that would earn most on average if we could repeat it endlessly.
  scoring:
    maximin: Maximin scores an action by its worst payoff alone. It ignores the other payoffs and how likely each is.
    maximax: Maximax scores an action by its best payoff alone. It ignores the other payoffs and how likely each is.
    expected: Expected return uses every payoff and probability, but only through their weighted mean. It ignores the spread.
  flaws:
    maximin: So a penny more in the worst case outweighs any gain elsewhere, however large and likely.
    maximax: So a penny more in the best case outweighs any loss elsewhere, however large and likely.
    expected: So a gamble that risks ruin scores the same as a sure payment of its mean.

params:
  # Drawn apart from the two rules that later parts name, so that it cannot be found by elimination.
  spoken: choice(keys(rules))
  saying: choice(sayings[spoken])
  tested: choice(keys(rules))
  faulted: choice([rule for rule in keys(rules) if rule != tested])
  low: 10 * randint(-6, 2)
  middle: low + 10 * randint(4, 7)
  high: middle + 10 * randint(4, 9)
  tail: choice([0.2, 0.25, 0.3, 0.4])
  shift: choice([5, 10, 15])
  truths: randint(1, 3)
let:
  chances: '[tail, 1 - 2 * tail, tail]'
  score: "lambda xs, ps: min(xs) if tested == 'maximin' else max(xs) if tested == 'maximax' else expected_value(xs, ps)"
  before: score([low, middle, high], chances)
  # Each change: its id, its wording, and the payoffs and probabilities after it.
  changes: >-
    [['worst-falls', 'The profit in a slump falls by ' + str(shift) + '.', [low - shift, middle, high], chances],
    ['middle-rises', 'The profit in a steady year rises by ' + str(shift) + '.', [low, middle + shift, high], chances],
    ['best-rises', 'The profit in a boom rises by ' + str(shift) + '.', [low, middle, high + shift], chances],
    ['wider', 'The profit in a slump falls by ' + str(shift) + ', and that in a boom rises by as much.', [low - shift, middle, high + shift], chances],
    ['narrower', 'The profit in a slump rises by ' + str(shift) + ', and that in a boom falls by as much.', [low + shift, middle, high - shift], chances],
    ['slump-likelier', 'The probability of a slump rises by 0.1, and that of a boom falls by as much.', [low, middle, high], [tail + 0.1, 1 - 2 * tail, tail - 0.1]]]

prompt: |
  A board compares projects by giving each a score under some decision rule, and taking the highest. One project has these
  profits, in thousands of pounds.

  {{ table([['Profit', low, middle, high], ['Probability', *chances]], ['', 'Slump', 'Steady', 'Boom']) }}

parts:
  speaker:
    ask: A director says, “{{ saying }}” Which rule is that?
    type: choice
    options:
      maximin:
        text: Maximin
        correct: spoken == 'maximin'
        feedback: Maximin looks at each project's worst case and nothing else.
      maximax:
        text: Maximax
        correct: spoken == 'maximax'
        feedback: Maximax looks at each project's best case and nothing else.
      expected:
        text: Maximum expected return
        correct: spoken == 'expected'
        feedback: That rule weights every payoff by its probability, which this director does not do.
      likeliest:
        text: Best return in the likeliest state
        feedback: That rule looks at the most probable state alone. The director does not single it out.
    solution: '{{ scoring[spoken] }}'
  unnoticed:
    ask: Each of these changes is made on its own. Which would leave this project's score under **{{ rules[tested] }}** unchanged?
    type: select
    points: 2
    options: >-
      [{'id': name, 'text': text, 'correct': score(xs, ps) == before,
      'feedback': 'This moves the score from ' + str(before) + ' to ' + str(score(xs, ps)) + '.'} for name, text, xs, ps in changes]
    hint: Work out the project's score under that rule. Which numbers did you use, and how?
    solution: |
      {{ scoring[tested] }} The score starts at ${{ before }}$.

      {{ table([[text, score(xs, ps)] for _, text, xs, ps in changes], ['Change', 'New score']) }}
  weakness:
    ask: Which is a fair criticism of **{{ rules[faulted] }}**?
    type: choice
    options:
      timid:
        text: It can pass up a huge, likely gain just to raise the worst case by a penny.
        when: faulted != 'maximax'
        correct: faulted == 'maximin'
        feedback: A huge, likely gain raises an expected return by far more than a penny's loss lowers it.
      reckless:
        text: It can accept a huge, likely loss just to raise the best case by a penny.
        correct: faulted == 'maximax'
        feedback: This rule would count the huge loss against the project, and a penny more at best would not make up for it.
      spread-blind:
        text: It rates any gamble exactly as it rates a sure payment of the gamble's mean.
        correct: faulted == 'expected'
        feedback: This rule scores a gamble by one of its extremes, which differs from its mean.
      likeliest-alone:
        text: It looks at the likeliest state, and leaves out all the other payoffs.
        feedback: This rule does not single out the likeliest state.
      equal-weights:
        text: It averages the payoffs as though each of the states were equally likely.
        feedback: None of maximin, maximax and expected return takes an unweighted average.
      dominated:
        text: It can prefer a project that pays less than another in every state.
        feedback: A project that pays less in every state has a lower worst case, best case and mean.
    show: {wrong: 4}
    solution: '{{ scoring[faulted] }} {{ flaws[faulted] }}'
  facts:
    ask: Which are true of maximin, maximax and maximum expected return?
    type: select
    options:
      needs-probabilities:
        text: Only one of the three rules needs to be told how likely each of the states of the world is.
        correct: true
      can-differ:
        text: The three can pick three different actions from the same table.
        correct: true
      dominant:
        text: If one action pays most in every state, all three always pick it.
        correct: true
      shifted:
        text: Adding the same sum to every payoff never changes what they pick.
        correct: true
      never-loses:
        text: Maximin never picks an action that can lose money.
        feedback: If every action can lose money, maximin picks the one whose worst loss is smallest.
      best-in-hindsight:
        text: The action with the best expected return pays most in whichever state occurs.
        feedback: It is best on average. In the state that occurs, another action may pay more.
      expected-is-likeliest:
        text: An action's expected return is the payoff that it is most likely to give.
        feedback: It is a weighted mean, and need not be a possible payoff at all.
      maximin-probabilities:
        text: Making a state of probability 0.4 a little less likely can change what maximin picks.
        feedback: Maximin looks at the payoffs alone, so such a change cannot affect it.
      must-differ:
        text: Maximin and maximax always pick different actions.
        feedback: One action can have both the best worst case and the best best case.
      smallest-range:
        text: Maximin is the same as picking the action whose payoffs vary least.
        feedback: A sure 1 varies less than a gamble between 5 and 50, yet maximin takes the gamble.
    show: {correct: truths, wrong: 5 - truths}
    solution: |
      The rules score a row by its minimum, its maximum and its weighted mean, so they can all disagree, and just the last uses
      probabilities. All three scores favour a row that is higher in every state, and all move alike when a sum is added to every
      payoff. None of them measures spread, rules out a loss, or promises the best payoff in the state that occurs.

examples:
  - given: {spoken: "'maximax'", tested: "'expected'", faulted: "'maximin'", low: -20, middle: 30, high: 90, tail: 0.2, shift: 10}
    expect: {speaker: maximax, unnoticed: [wider, narrower], weakness: timid}
  - given: {spoken: "'maximin'", tested: "'maximax'", faulted: "'expected'"}
    expect: {speaker: maximin, weakness: spread-blind}
