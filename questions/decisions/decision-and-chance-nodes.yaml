title: Decision nodes and chance nodes
tags: [concept, decision-trees]

data:
  stories:
    - {who: A publisher, first: Hardback, other: E-book, again: Reprint, retry: Promote}
    - {who: A theatre company, first: Musical, other: Comedy, again: Tour, retry: Recast}
    - {who: A games studio, first: Console, other: Mobile, again: Sequel, retry: Patch}
    - {who: A clothing firm, first: Coats, other: Shirts, again: Export, retry: Restyle}

params:
  story: choice(stories)
  names: shuffle(['P', 'Q', 'R', 'S', 'T', 'U'])
  second_try: choice([true, false])
  chances: '[randint(2, 8) / 10 for _ in range(4)]'
  gains: '[10 * randint(14, 20), 10 * randint(1, 4), 10 * randint(6, 9), 10 * randint(2, 5)]'
  losses: '[-10 * randint(4, 7), -10 * randint(1, 3), -10 * randint(1, 3)]'
  held: 10 * randint(6, 12)
  asked: choice(['decision', 'chance'])
  valued: choice(['decision', 'chance'])
  truths: randint(1, 3)
let:
  gamble: "lambda name, p, good, bad: {'chance': name, 'branches': [['Hit', p, good], ['Flop', 1 - p, bad]]}"
  after_hit: >-
    {'decision': names[2], 'branches': [[story['again'], gamble(names[3], chances[1], gains[0], gains[1])], ['Stop', held]]}
  after_flop: >-
    {'decision': names[4], 'branches': [[story['retry'], gamble(names[5], chances[2], gains[3], losses[0])], ['Stop', losses[1]]]}
    if second_try else losses[1]
  root: >-
    {'decision': names[0], 'branches': [[story['first'], gamble(names[1], chances[0], after_hit, after_flop)],
    [story['other'], held - 30 if second_try else gamble(names[5], chances[3], gains[2], losses[2])]]}
  squares: '[names[0], names[2]] + ([names[4]] if second_try else [])'
  circles: '[names[1], names[3], names[5]]'
  marked: squares if asked == 'decision' else circles

prompt: |
  {{ story['who'] }} draws this tree in the usual notation, with time running from left to right. Each leaf is the final
  profit in thousands of pounds, and the aim is the highest expected profit.

  {{ tree(tree_in_words(root), root) }}

parts:
  control:
    ask: At which nodes is the branch {{ 'picked by the decision maker' if asked == 'decision' else 'outside the control of the decision maker' }}? Give the options' letters, not the nodes' names.
    type: select
    shuffle: false
    options: >-
      [{'id': name, 'text': 'Node ' + name, 'correct': name in marked,
      'feedback': 'A square is a decision node: its branches are actions to pick from.' if name in squares
      else 'A circle is a chance node: its branches are outcomes, which nobody picks.'} for name in sorted(squares + circles)]
    hint: Which branches are actions, and which are things that happen?
    solution: |
      The squares, {{ joined(sorted(squares), ', ', ' and ') }}, are decision nodes, where the decision maker picks a branch.
      The circles, {{ joined(sorted(circles), ', ', ' and ') }}, are chance nodes, where events settle it.
  value:
    ask: When the tree is rolled back, how does node {{ names[2] if valued == 'decision' else names[1] }} get its value from the values of its two branches?
    type: choice
    options:
      largest:
        text: It takes the larger of the two values.
        correct: valued == 'decision'
        feedback: That would suppose that the decision maker can pick which outcome happens.
      weighted:
        text: It takes their probability-weighted mean.
        correct: valued == 'chance'
        feedback: The branches of this node have no probabilities. They are actions to pick from.
      averaged:
        text: It takes their simple, unweighted mean.
        when: valued == 'decision' or chances[0] != 0.5
        feedback: A simple mean treats the node as the toss of a fair coin, which this node is not.
      smallest:
        text: It takes the smaller of the two values.
        feedback: The aim is the highest expected profit, not a guard against the worst case.
      added:
        text: It takes the sum of the values of both branches.
        feedback: Just one branch is followed, so the two payoffs are never both received.
    solution: |
      A decision node takes the value of its best branch, since the decision maker will pick that one. A chance node takes
      the probability-weighted mean of its branches. This one is a {{ valued }} node.
  known:
    ask: What does the decision maker know on reaching node {{ names[2] }}?
    type: choice
    options:
      earlier:
        text: The outcome at {{ names[1] }}, but not the outcome at {{ names[3] }}.
        correct: true
      later:
        text: The outcome at {{ names[3] }}, but not the outcome at {{ names[1] }}.
        feedback: The tree is solved from right to left, but events happen from left to right.
      both:
        text: The outcome at {{ names[1] }}, and also the outcome at {{ names[3] }}.
        feedback: A chance node to the right of a decision is settled after that decision is made.
      neither:
        text: Neither the outcome at {{ names[1] }} nor the outcome at {{ names[3] }}.
        feedback: A decision is reached along one path, and everything on that path has already been seen.
    solution: |
      Node {{ names[1] }} is on the path from the root, so its outcome has been seen. Node {{ names[3] }} comes later, so only its
      probabilities are known.
  facts:
    ask: Which are true of decision trees of this kind?
    type: select
    options:
      sum-to-one:
        text: The probabilities on the branches of a chance node always add up to 1.
        correct: true
      one-outcome:
        text: Only one branch of a chance node happens when that node is reached.
        correct: true
      backwards:
        text: Values are worked out from the leaves back towards the root.
        correct: true
      conditional:
        text: A branch's probability is conditional on the path that leads to its node.
        correct: true
      not-a-leaf:
        text: The value of the root can differ from the payoff at every leaf.
        correct: true
      forwards:
        text: Rolling back settles the first decision first, and the later ones after it.
        feedback: What a first action is worth depends on what follows it, so later nodes are valued first.
      actions-weighted:
        text: Each branch of a decision node needs a probability of its own.
        feedback: Actions are picked, not drawn at random, so they carry no probabilities.
      guaranteed:
        text: Following the best plan guarantees a profit equal to the root's value.
        feedback: The root's value is an average over outcomes. The profit that is made will be one of the leaves.
      best-leaf:
        text: The best plan always heads towards the leaf with the largest payoff.
        feedback: That leaf may be unlikely, or share a chance node with a heavy loss.
      above-branches:
        text: A chance node can be worth more than the best of its branches.
        feedback: A weighted mean lies between the smallest and the largest of the values.
      all-sum-to-one:
        text: The probabilities of all the chance nodes together add up to 1.
        feedback: They add up to 1 at each chance node separately.
      bad-luck:
        text: A plan that ends in a loss cannot have had the best expected profit.
        feedback: A good decision can meet bad luck. The best plan may well include leaves that are losses.
    show: {correct: truths, wrong: 5 - truths}
    solution: |
      A chance node lists outcomes of which exactly one happens, with probabilities that are conditional on the path so far
      and add up to 1. A decision node lists actions, which have no probabilities. Values are found from the leaves backwards,
      and the root's value is an average, which no single outcome has to equal.

examples:
  - given: {names: "['P', 'Q', 'R', 'S', 'T', 'U']", second_try: true, asked: "'decision'", valued: "'chance'"}
    expect: {control: [P, R, T], value: weighted, known: earlier}
  - given: {names: "['U', 'T', 'S', 'R', 'Q', 'P']", second_try: false, asked: "'chance'", valued: "'decision'"}
    expect: {control: [P, R, T], value: largest}
