title: What makes the trees differ?
tags: [concept, bagging, random-forest, boosting]

data:
  tasks:
    - predict which library books will come back late
    - predict which seedlings will survive the winter
    - predict which flights will miss their slot
    - predict which boilers will break down this year
    - predict which patients will miss an appointment
  recipes:
    bagging:
      name: Bagging
      how: Each tree gets a bootstrap sample of the rows, and considers every feature at every node.
      mark: Plain bagging resamples the rows, and leaves the choice of features alone.
    forest:
      name: A random forest
      how: Each tree gets a bootstrap sample of the rows, and considers a fresh random subset of the features at every node.
      mark: A random forest resamples the rows, and also draws features at each node.
    boosting:
      name: Boosting
      how: Each tree gets all the rows, with more weight on those that the previous tree got wrong.
      mark: Boosting changes the rows' weights according to the errors so far.
    subspace:
      name: Random subspaces
      how: Each tree gets all the rows, and one random subset of the features, which it keeps for all its nodes.
      mark: The random subspace method draws features once for each tree, and leaves the rows alone.

params:
  task: choice(tasks)
  rows: 100 * randint(3, 9)
  features: choice([9, 12, 16, 20, 25])
  trees: choice([25, 51, 75, 101])
  accuracy: randint(70, 85)
  recipe: choice(keys(recipes))

prompt: |
  A team has {{ rows }} rows and {{ features }} features with which to {{ task }}. Its tree learner is deterministic: it takes
  the split with the lowest weighted Gini impurity, breaks ties by the features' names, and ignores the order of the rows.
  One tree, trained on everything, is right on {{ accuracy }}% of the test rows. The team wants {{ trees }} trees that will vote.

parts:
  copies:
    ask: They run the learner {{ trees }} times on the same data. What is the test accuracy of the majority vote?
    type: choice
    options:
      same:
        text: Exactly {{ accuracy }}%, because the trees all make just the same mistakes.
        correct: true
      near-perfect:
        text: Nearly 100%, because a majority of so many is seldom wrong.
        feedback: That argument needs voters whose errors are independent. Can these trees ever disagree?
      a-little-better:
        text: A little over {{ accuracy }}%, because each run finds slightly different splits.
        feedback: A deterministic learner, given the same data, finds the same splits every time.
      worse:
        text: Under {{ accuracy }}%, because so many trees together overfit the data.
        feedback: Copying a tree adds no flexibility. The vote fits the data no more closely than one tree does.
    hint: How does the second tree differ from the first?
    solution: The same data and a deterministic learner give {{ trees }} copies of one tree. Every vote is unanimous, so nothing changes.
  changes:
    ask: Here are five other plans for training the trees, each with just one change. Under which could the trees differ from one another?
    type: select
    points: 2
    options:
      bootstrap:
        text: For each tree, draw {{ rows }} rows with replacement.
        correct: true
      half:
        text: For each tree, draw {{ rows / 2 }} rows without replacement.
        correct: true
      some-features:
        text: At each node, draw {{ floor(sqrt(features)) }} different features to choose among.
        correct: true
      reweight:
        text: After each tree, raise the weights of the rows that it got wrong.
        correct: true
      all-rows:
        text: For each tree, draw {{ rows }} rows without replacement.
        feedback: Drawing every row without replacement just gives back the original rows.
      all-features:
        text: At each node, draw {{ features }} different features to choose among.
        feedback: That is all of them, so each node has the same choice as before.
      shuffle:
        text: Before each tree, shuffle the rows into a new random order.
        feedback: Impurity depends on the counts of the classes, and this learner ignores the order of the rows.
      one-sample:
        text: Draw one bootstrap sample at the start, and train every tree on it.
        feedback: The trees may differ from the original tree, but they are still copies of one another.
      entropy:
        text: Measure impurity by entropy in place of Gini, in every tree.
        feedback: The learner is still deterministic, and all the trees still get the same data.
    show: {correct: 2, wrong: 3}
    solution: |
      Something that the learner uses must change from one tree to the next: which rows it sees, what they weigh, or which
      features it may split on.
  method:
    ask: 'Another team describes its ensemble like this: “{{ recipes[recipe]["how"] }}” Which name fits it best?'
    type: choice
    options: >-
      [{'id': key, 'text': r['name'], 'correct': key == recipe, 'feedback': r['mark']} for key, r in items(recipes)]
    solution: '{{ recipes[recipe]["mark"] }}'
  dominant:
    ask: >-
      The first team tries bagging. One feature is so strong that nearly every tree splits on it first, and the trees' errors
      are highly correlated. Which change would do most to lower that correlation?
    type: choice
    options:
      fewer-features:
        text: Let each node choose among a few features, drawn at random.
        correct: true
      more-trees:
        text: Grow ten times as many trees in the same way as before.
        feedback: More trees steady the vote, but any two of them are just as alike as before.
      larger-samples:
        text: Give each tree a bootstrap sample that is ten times as large.
        feedback: Larger samples resemble the original data, and so each other, more closely. The trees become more alike.
      no-sampling:
        text: Train each tree on all the rows, with no resampling.
        feedback: That removes the one source of difference that the trees had.
      weighted-vote:
        text: Weight each tree's vote by its accuracy on the training rows.
        feedback: That changes how the trees are combined. The trees themselves, and their errors, stay as they were.
    show: {wrong: 3}
    solution: |
      When the strong feature is not drawn, a node has to use another, so the trees take different shapes. Each tree may be
      a little worse, but their errors cancel better. This is what a random forest adds to bagging.
  facts:
    ask: Which of these statements are true?
    type: select
    options:
      third-left-out:
        text: A bootstrap sample of {{ rows }} from {{ rows }} rows leaves out about 37% of them.
        correct: true
      best-drawn:
        text: A forest's node only ever splits on one of the features drawn for it.
        correct: true
      unstable:
        text: Deep trees suit bagging because small changes in the data can change them a lot.
        correct: true
      equal-say:
        text: In a bagged majority vote, every tree always has the same say.
        correct: true
      random-split:
        text: A forest's node picks one of its drawn features at random, ignoring impurity.
        feedback: Chance decides which features compete. The lowest weighted impurity then decides among them.
      worst-gini:
        text: Of its drawn features, a forest's node takes the one whose split has the highest impurity.
        feedback: It takes the split whose children have the *lowest* weighted impurity.
      halves:
        text: Of its drawn features, a forest's node takes the one that splits the rows most evenly.
        feedback: The best feature makes the classes purest. An even split can gain nothing.
      deep-bias:
        text: Deep trees suit bagging because they have high bias and low variance.
        feedback: That describes stumps. Deep trees have low bias and high variance, and averaging lowers the variance.
      disjoint:
        text: Bagging deals the rows out among the trees, so that no two share a row.
        feedback: Every sample is drawn from all the rows, so the samples overlap heavily.
    show: {correct: 2, wrong: 3}
    solution: |
      A row escapes all {{ rows }} draws with probability close to $1/e \approx 0.37$. Deep trees have low bias but high variance,
      so resampling makes them differ, and an equal vote averages the differences away. A forest also limits each node to some
      random features, and takes the one of them that leaves the children purest.

examples:
  - given: {recipe: "'forest'"}
    expect: {copies: same, method: forest, dominant: fewer-features}
  - given: {recipe: "'boosting'"}
    expect: {method: boosting}
