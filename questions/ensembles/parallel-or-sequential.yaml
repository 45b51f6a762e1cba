title: What can run in parallel?
tags: [concept, bagging, random-forest, boosting]

data:
  methods: {bagging: bagging, forest: a random forest, boosting: AdaBoost}
  teams: [A water company, A bus operator, A seed merchant, A weather service, An insurer]

params:
  team: choice(teams)
  method: choice(['bagging', 'forest', 'boosting', 'boosting'])
  machines: choice([4, 5, 8, 10])
  batches: randint(3, 12)
  minutes: randint(2, 6)
  spoilt: randint(3, machines * batches - 3)
require:
  - batches != machines
let:
  trees: machines * batches
  boosted: method == 'boosting'

prompt: |
  {{ team }} uses **{{ methods[method] }}** to train {{ trees }} trees. It has {{ machines }} machines, each with a copy of the data.
  A machine trains one tree at a time, in {{ minutes }} minutes, and one tree's training cannot be shared among machines. All
  other work takes no time.

parts:
  time:
    ask: What is the shortest time in which the ensemble can be trained?
    type: choice
    options:
      shared-out:
        text: '{{ batches * minutes }} minutes'
        correct: not boosted
        feedback: That needs every machine to be busy at once. What must be known before the second tree can start?
      one-by-one:
        text: '{{ trees * minutes }} minutes'
        correct: boosted
        feedback: That leaves all but one machine idle. Does any tree need a result from another?
      all-at-once:
        text: '{{ minutes }} minutes'
        feedback: That would need a machine for every tree, and no tree waiting for another.
      first-alone:
        text: '{{ (batches + 1) * minutes }} minutes'
        feedback: That is the time if the first tree is trained alone and the rest are shared out. The first tree has no such special role.
    hint: What does a machine need to know before it can start on a tree?
    solution: |
      {{ markdown('Each tree needs the row weights left by the one before, so the extra machines are no help: ${{ trees }} \times {{ minutes }} = {{ trees * minutes }}$ minutes.'
         if boosted else 'No tree needs another, so each machine trains {{ batches }} of them: ${{ batches }} \times {{ minutes }} = {{ batches * minutes }}$ minutes.') }}
  needs:
    ask: Besides the data and the settings, what does this method need before it can start on tree {{ spoilt }}?
    type: choice
    options:
      random-draws:
        text: Random draws of its own, and nothing from the other trees.
        correct: not boosted
        feedback: That is so in bagging and in forests. This method steers each tree towards the mistakes made so far.
      row-weights:
        text: Row weights that reflect the earlier trees' mistakes.
        correct: boosted
        feedback: That is boosting. This method does not look at one tree's mistakes when it trains another.
      unused-rows:
        text: A list of the rows that the earlier trees have not used.
        feedback: Rows are not used up. Every tree may be trained on any of them.
      earlier-splits:
        text: The previous tree's splits, so that it can grow them deeper.
        feedback: Each tree is grown from a new root. None of these methods extends an earlier tree.
    solution: |
      In bagging and in a forest, a tree depends on the data and its own random draws. In AdaBoost it depends on the row
      weights, and those on every earlier tree. This ensemble uses {{ methods[method] }}.
  repair:
    ask: >-
      After training, it turns out that a faulty machine built tree {{ spoilt }} wrongly, and that the run carried on with that
      tree. Any random draws were saved. What is the least that must be retrained to get the ensemble that a sound run would have given?
    type: choice
    options:
      that-tree:
        text: Tree {{ spoilt }} alone.
        correct: not boosted
        feedback: The faulty tree's mistakes set the row weights that were passed on.
      from-there:
        text: Trees {{ spoilt }} to {{ trees }}.
        correct: boosted
        feedback: The later trees took nothing from the faulty one, so they would come out the same.
      up-to-there:
        text: Trees 1 to {{ spoilt }}.
        feedback: No tree depends on a later one, so the earlier trees are sound.
      everything:
        text: All {{ trees }} of the trees.
        feedback: That would work, but it is more than is needed. Which trees could the fault have reached?
    solution: |
      {{ 'The fault spoilt the row weights for every later round, so the faulty tree and all that follow it must be retrained.' if boosted
         else 'The trees are built independently, so the fault reached no other tree.' }}
  together:
    ask: >-
      Now think of ensembles in general, with as many machines as you like. Each option describes two or more jobs. In which
      options could the jobs all run at the same time?
    type: select
    points: 2
    options:
      boosted-predictions:
        text: Getting each tree's prediction for a new row, in a trained AdaBoost model.
        correct: true
      candidate-stumps:
        text: Scoring the candidate stumps within one round of AdaBoost.
        correct: true
      two-runs:
        text: Running AdaBoost on each of five cross-validation folds.
        correct: true
      forest-trees:
        text: Growing the first and the last tree of one random forest.
        correct: true
      samples:
        text: Drawing the bootstrap samples for all the trees of a bagged model.
        correct: true
      boosting-rounds:
        text: Fitting the stumps of rounds 2 and 3 of one run of AdaBoost.
        feedback: Round 3 is fitted to weights that depend on which rows the stump of round 2 gets wrong.
      all-weights:
        text: Working out the row weights for every round of one run of AdaBoost.
        feedback: Each round's weights are made from the last round's weights and mistakes.
      parent-and-child:
        text: Choosing the splits of a node and of its child, in one tree of a forest.
        feedback: Which rows reach the child is not known until the parent's split has been chosen.
      fit-and-say:
        text: Fitting a stump and working out that same stump's say, in AdaBoost.
        feedback: The say comes from the stump's weighted error, so the stump has to be fitted first.
    show: {correct: 2, wrong: 3}
    solution: |
      Two jobs can run together if neither needs the other's result. Boosting's rounds form a chain, as do a node and its
      children. Separate runs, bagged trees and the candidates within one round do not. Once any ensemble of these kinds is
      trained, its trees can all predict at once.

examples:
  - given: {method: "'boosting'", machines: 4, batches: 5, minutes: 3, spoilt: 7}
    expect: {time: one-by-one, needs: row-weights, repair: from-there}
  - given: {method: "'forest'", machines: 4, batches: 5, minutes: 3, spoilt: 7}
    expect: {time: shared-out, needs: random-draws, repair: that-tree}
