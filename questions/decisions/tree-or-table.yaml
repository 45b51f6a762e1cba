title: A tree or a table?
tags: [concept, decision-trees, payoff-tables]

data:
  single:
    baker: A baker picks one of six batch sizes before the day's demand, one of five levels, is known.
    farmer: A farmer chooses whether to sow wheat or oats, and the summer then turns out dry, normal or wet.
    council: A council decides how much road salt to order for a winter that may be mild, average or harsh.
    printer: A publisher fixes a calendar's print run, and then learns the demand.
    saver: A saver locks money into one of five funds for a year, in which prices fall, hold or rise.
    caterer: A caterer books one of three venues for a date on which it may be sunny, windy or wet.
  staged:
    clinic: A clinic chooses whether to run a scan, and picks one of four treatments once it has seen any result.
    miner: A mining firm orders one of three surveys, and decides whether to dig when the report has come in.
    claimant: A claimant settles or sues and, on losing in court, decides whether to appeal.
    studio: A studio may film a trial episode, and uses its ratings to decide whether to make a series.
    builder: A builder makes one of three bids and, if it wins, picks one of two ways to do the work.
    chain: A chain may open one shop, and decides on a second after seeing the first year's sales.
  firms: [A shipping line, A dairy, A bus company, A furniture maker, A hotel group]

params:
  tabled: sample(keys(single), randint(1, 3))
  drawn: sample(keys(staged), 5 - len(tabled))
  firm: choice(firms)
  actions: randint(3, 7)
  states: randint(3, 6)
  reports: randint(2, 3)
  truths: randint(1, 3)
require:
  - actions != states
  - actions ** reports != reports ** actions

prompt: |
  A payoff table has a row for each action and a column for each state of the world. A decision tree draws decisions and
  chance events in the order in which they happen.

  {{ firm }} must choose one of {{ actions }} contracts. Demand will then take one of {{ states }} levels, with probabilities
  that do not depend on the contract. The profit depends on both the contract and the demand.

parts:
  reason:
    ask: Why does a table serve this firm better than a tree?
    type: choice
    options:
      same-states:
        text: The tree would repeat the same {{ states }} chance branches after every contract.
        correct: true
      more-accurate:
        text: The tree would give less accurate expected profits than the table.
        feedback: Both hold the same payoffs and probabilities, so they give the same expected profits.
      two-branches:
        text: The tree could not have {{ actions }} branches leaving one decision node.
        feedback: A node may have any number of branches.
      no-probabilities:
        text: The table gives expected profits without using probabilities.
        feedback: An expected profit needs probabilities, however the problem is laid out.
      fewer-payoffs:
        text: The table needs fewer payoffs than the tree has leaves.
        feedback: Each has one payoff for every pair of a contract and a level of demand.
    hint: Sketch the tree. What follows each contract?
    solution: |
      There is one decision, and the same states follow every action. The tree would draw {{ actions }} copies of one chance
      node, with {{ actions * states }} leaves. The table holds the same {{ actions * states }} payoffs, but lists each state and its
      probability once, and puts the contracts side by side.
  plans:
    ask: >-
      Suppose instead that the firm will first hear a forecast, which has {{ reports }} possible results, and then choose its contract.
      A table now needs a row for each complete plan, which names a contract for each possible forecast. How many rows is that?
    tolerance: exact
    answer: actions ** reports
    mistakes:
      pairs-counted:
        answer: actions * reports
        feedback: This counts the pairs of a forecast and a contract. One plan makes a choice for every forecast at once.
      power-reversed:
        answer: reports ** actions
        feedback: A plan picks a contract for each forecast, not a forecast for each contract.
      no-repeats:
        answer: prod(range(actions - reports + 1, actions + 1))
        feedback: A plan may name the same contract for several forecasts.
    solution: |
      Each of the {{ reports }} forecasts can be met with any of the {{ actions }} contracts, so there are
      ${{ actions }}^{{ reports }} = {{ plans }}$ plans. A tree shows the same problem with just {{ reports }} decision nodes.
  suited:
    ask: Which of these other problems fit a payoff table in which each row is a single action, not a plan of several steps?
    type: select
    options: >-
      [{'id': name, 'text': single[name], 'correct': true} for name in tabled]
      + [{'id': name, 'text': staged[name], 'correct': false,
      'feedback': 'Here a second decision follows an uncertain result. A tree shows that order, while a table would need whole plans as its rows.'}
      for name in drawn]
    solution: |
      A table fits one decision that is made before one uncertain state is revealed. Where a later decision depends on
      something learnt in between, a tree is the more natural form.
  facts:
    ask: Which are true of payoff tables?
    type: select
    options:
      same-answer:
        text: A tree and a table of the same problem always agree on the best expected profit.
        correct: true
      to-tree:
        text: A payoff table can be redrawn as a tree that has only one decision node.
        correct: true
      one-column:
        text: The states in a table's columns must be such that exactly one of them occurs.
        correct: true
      worst-case:
        text: An action's worst case can be read from its row of a table.
        correct: true
      sure-row:
        text: An action with a sure payoff has the same entry all along its row.
        correct: true
      maximin-only:
        text: A payoff table can be used only when the probabilities of the states are unknown.
        feedback: Known probabilities go with the columns, and give each row an expected payoff.
      pick-column:
        text: The decision maker picks a column of the table as well as a row.
        feedback: The columns are states of the world, which nobody picks.
      equal-columns:
        text: Writing a problem as a table assumes that its states are equally likely.
        feedback: Each column can have a probability of its own.
      weighted-cells:
        text: Each cell of a payoff table holds a payoff multiplied by its probability.
        feedback: A cell holds the payoff itself. Probabilities are applied afterwards, if the rule uses them.
      square:
        text: A payoff table needs as many states as it has actions.
        feedback: The numbers of rows and of columns have nothing to do with each other.
    show: {correct: truths, wrong: 5 - truths}
    solution: |
      The two forms hold the same problem and give the same answers. A table is a tree with one decision node, and a tree becomes
      a table when its complete plans are the rows. The decision maker picks a row, and the world picks exactly one column. The cells are plain
      payoffs, so a row shows its worst case at a glance, and a sure payoff fills its row. The table may have any shape, and its
      columns any probabilities that add up to 1.

examples:
  - given: {actions: 4, states: 3, reports: 3, tabled: "['baker', 'saver']", drawn: "['clinic', 'miner', 'chain']"}
    expect: {reason: same-states, plans: 64, suited: [baker, saver]}
