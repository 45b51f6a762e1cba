title: What each ensemble reduces
tags: [concept, bagging, random-forest, boosting]

data:
  tasks: [rents, crop yields, waiting times, electricity demand, repair costs]

params:
  task: choice(tasks)
  unstable: choice([true, false])
  held_out: randint(30, 60)
  seen: randint(1, 5) if unstable else held_out - randint(1, 3)
  noise: randint(8, 14)
  trees: choice([200, 300, 500])
  features: choice([12, 15, 18, 24, 30])
  # Of two statements that settle each other, only one is offered.
  affirm: choice([true, false])

prompt: |
  A team predicts {{ task }} from {{ features }} features. Their single regression tree has a mean squared error of {{ seen }} on
  its training rows and {{ held_out }} on a large validation set. Repeated measurements put the noise variance at about {{ noise }}.

parts:
  remedy:
    ask: They want to build an ensemble in which every tree is as deep as this one. Which method suits such trees, and why?
    type: choice
    answer: "'bag-variance' if unstable else 'boost-bias'"
    hint: Compare the training error with the noise, and with the validation error.
    options:
      bag-variance:
        text: Bagging, since the tree's main fault is variance.
        feedback: A tree with high variance does much better on its training rows than on new ones. Does this one?
      boost-bias:
        text: Boosting, since the tree's main fault is bias.
        feedback: A tree with high bias fits even its training rows badly. Does this one?
      bag-bias:
        text: Bagging, since the tree's main fault is bias.
        feedback: Bagged trees are all built alike, so their average keeps the bias that they share.
      boost-variance:
        text: Boosting, since the tree's main fault is variance.
        feedback: Boosting works on the training errors that are left, and a tree with high variance leaves few.
    solution: |
      {{ 'The training error is below the noise and far below the validation error, as with a deep tree. That is variance, which bagging averages down.' if unstable
         else 'Both errors are far above the noise and close together, as with a stump. That is bias, which boosting reduces by fitting each tree to what is still missed.' }}
  forest:
    ask: >-
      Another team grows a random forest, in which each split chooses among {{ features // 3 }} of the {{ features }} features, drawn
      at random. Why can that beat bagging the same number of deep trees?
    type: choice
    options:
      decorrelates:
        text: The trees are less correlated, so their mean has less variance.
        correct: true
      better-trees:
        text: Each tree has less bias, as it has fewer features to weigh up.
        feedback: Hiding features from a split tends to raise a tree's bias a little. The gain is in the average.
      less-noise:
        text: Leaving features out lowers the irreducible error.
        feedback: No way of fitting changes the noise in a new case.
      sequential:
        text: Each tree corrects the errors of the trees grown before it.
        feedback: That is boosting. A forest's trees are grown without reference to one another.
      selection:
        text: The weak features are found and dropped from the forest.
        feedback: The features are drawn at random, afresh for each split, however useful they are.
    show: {wrong: 3}
    solution: |
      The mean of $B$ trees, each of variance $\sigma^2$, with correlation $\rho$, has variance $\rho\sigma^2 + (1 - \rho)\sigma^2/B$.
      More trees shrink only the second term. Random features lower $\rho$, and so the first.
  more_trees:
    ask: A bagged ensemble grows from 10 trees to {{ trees }}, all built in the same way. What happens to its bias and variance?
    type: choice
    options:
      levels-off:
        text: Bias stays the same, and variance falls towards a floor.
        correct: true
      overfits:
        text: Bias falls, and variance rises as the model grows larger.
        feedback: That is the effect of deepening one tree. Here each new tree is one more term in an average.
      both-fall:
        text: Bias and variance both fall, and both head towards zero.
        feedback: The trees all have the same expected prediction, and so does their mean.
      stiffens:
        text: Bias rises, and variance falls as the fit is smoothed out.
        feedback: The expected value of a mean of like trees does not depend on how many there are.
    solution: The mean of like trees has the expected value of one, so the bias is unchanged. The variance falls, but not below the part that the trees share.
  facts:
    ask: Which statements are true?
    type: select
    options:
      stumps: {text: Stumps tend to have high bias and low variance., correct: true}
      deep: {text: Fully grown trees tend to have low bias and high variance., correct: true, when: affirm}
      boosting-overfits: {text: Boosting for too many rounds can overfit noisy data., correct: true}
      copies: {text: Averaging identical copies of one fitted tree never lowers the variance., correct: true}
      boosting-bias: {text: Boosting stumps can fit patterns that no single stump can., correct: true}
      all-trees:
        text: Fully grown trees tend to have high bias and low variance.
        when: not affirm
        feedback: That describes stumps. A fully grown tree follows its sample closely, and changes with it.
      noise:
        text: Boosting reduces the irreducible error.
        feedback: Boosting can fit the noise in the training rows, but that does not predict the noise in new ones.
      forest-bias:
        text: A random forest gains on a deep tree mainly by reducing bias.
        feedback: A deep tree has little bias to lose. A forest gains by reducing variance.
      stable:
        text: Bagging helps most when the learner is already stable.
        feedback: If the fits hardly differ, their mean is hardly different from any one of them.
      enough:
        text: An ensemble with low variance is sure to have a low test error.
        feedback: Only if its bias, and the noise, are low too.
    show: {correct: 2, wrong: 3}
    solution: |
      Bagging and forests reduce variance by averaging fits that differ, so they suit deep trees. Boosting mainly reduces bias,
      so it suits stumps, though it can go on to fit noise. None of them changes the irreducible error.

examples:
  - given: {unstable: true, held_out: 40, seen: 2, noise: 10}
    expect: {remedy: bag-variance, forest: decorrelates, more_trees: levels-off}
  - given: {unstable: false, held_out: 40, seen: 38, noise: 10}
    expect: {remedy: boost-bias}
