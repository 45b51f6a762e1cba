title: Underfitting or overfitting?
tags: [concept, overfitting, model-complexity]

data:
  tasks: [which loans will default, which parcels will be late, which seedlings will survive, which calls will be escalated]

params:
  task: choice(tasks)
  best: randint(3, 5)
  lowest: randint(10, 18)
  fall: randint(4, 6)
  rise: randint(3, 5)
  depth: choice([randint(1, best - 2), randint(best + 2, 8)])
  # Of two statements that settle each other, only one is offered.
  affirm: choice([true, false])
let:
  depths: range(1, 9)
  validation: '[lowest + (fall * (best - d) if d < best else rise * (d - best)) for d in depths]'
  training: '[validation[d - 1] - ceil(d / 2) if d <= best else round((lowest - 3) * 0.6 ** (d - best)) for d in depths]'
  listed: >-
    lambda errors: sum([', ' + str(error) for error in errors[1:]], str(errors[0]))
  under: diagnosis in ['underfit', 'underfit-variance']
  over: not under

prompt: |
  A team fits decision trees of depth 1 to 8 to predict {{ task }}. The training and validation rows are a random split
  of one data set. They plan to use the tree of depth **{{ depth }}**.

  {{ plot('Error in per cent at depths 1 to 8. Training: ' + listed(training) + '. Validation: ' + listed(validation) + '.',
     [series(zip(depths, training), 'dashed', 'Training'), series(zip(depths, validation), 'marked', 'Validation')],
     ['Depth of the tree', 0, 8], ['Error (%)', 0, 50]) }}

parts:
  diagnosis:
    ask: What is the main fault of the tree of depth {{ depth }}?
    type: choice
    answer: "'underfit' if depth < best else 'overfit'"
    hint: Compare its two errors with each other, and with those at other depths.
    options:
      underfit:
        text: It underfits, because its bias is high.
        feedback: A tree that underfits does badly even on its training rows, and a deeper one would validate better.
      overfit:
        text: It overfits, because its variance is high.
        feedback: A tree that overfits does far better on its training rows, and a shallower one would validate better.
      underfit-variance:
        text: It underfits, because its variance is high.
        feedback: A learner that underfits is too rigid, so it changes little from one training set to another.
      overfit-bias:
        text: It overfits, because its bias is high.
        feedback: A learner that overfits follows its training rows too closely. That is not a systematic miss.
    solution: |
      At depth {{ depth }} the training error is {{ training[depth - 1] }}% and the validation error {{ validation[depth - 1] }}%,
      against {{ lowest }}% at depth {{ best }}.
      {{ 'Both are high and close together: the tree is too simple for the pattern.' if under
         else 'The wide gap shows that the tree has fitted accidents of its training rows.' }}
  remedies:
    ask: Which of these are standard remedies for that fault?
    type: select
    options:
      deeper: {text: Let the tree make more splits., correct: under, feedback: More splits let the tree follow its training rows more closely still.}
      boost: {text: Add trees that are each fitted to the errors left so far., correct: under, feedback: 'Boosting drives training error down, and that error is already low.'}
      smaller-leaves: {text: Relax the rules that stop the tree growing., correct: under, feedback: Those rules are what hold the variance down.}
      interactions: {text: Add features that combine the existing ones., correct: under, feedback: Extra features give the tree more ways to fit accidents of the sample.}
      prune: {text: Prune the tree's weakest splits., correct: over, feedback: Pruning makes a simple tree simpler still.}
      bag: {text: Average such trees over bootstrap samples., correct: over, feedback: Averaging steadies a learner. It does little about a miss that all the trees share.}
      more-rows: {text: Collect more training rows of the same kind., correct: over, feedback: More rows do not let a tree of this depth express any more.}
      larger-leaves: {text: Require more training rows in each leaf., correct: over, feedback: That restricts a tree which is already too restricted.}
    show: {correct: 2, wrong: 2}
    solution: |
      {{ 'Bias falls when the model can express more: more splits, richer features, or boosting.' if under
         else 'Variance falls when each prediction rests on more data: pruning, larger leaves, more rows, or bagging.' }}
  stable:
    ask: |
      A colleague on another project says, “Our model hardly changes when we resample the training rows. Its variance is low,
      so it will predict new cases well.” Which is the best reply?
    type: choice
    options:
      bias-too:
        text: A stable model can still be wrong in the same way on every sample.
        correct: true
      high-variance:
        text: A model that hardly changes has high variance, not low.
        feedback: Variance measures how much the fit changes between training sets, so the colleague has that part right.
      nothing:
        text: 'That is right: low variance is enough for a low error on new cases.'
        feedback: Always predicting the same class has no variance at all. Would that predict well?
      training-decides:
        text: Error on new cases is set by training error alone.
        feedback: Look at the deepest trees, which have the lowest training error.
      bias-only:
        text: Variance has no effect on the error on new cases.
        feedback: It is variance that lifts the validation error of the deepest trees.
    show: {wrong: 3}
    solution: Low variance means good predictions only if bias is low too. A stump is very stable, yet the one in the chart gets {{ validation[0] }}% of the validation rows wrong.
  trends:
    ask: Which statements about the depth of a tree are true?
    type: select
    options:
      bias-falls: {text: Deeper trees tend to have less bias., correct: true}
      variance-rises: {text: Deeper trees tend to differ more from one training set to another., correct: true}
      training-falls: {text: Splitting a leaf never raises the training error., correct: true}
      noise-fixed: {text: The irreducible error is the same at every depth., correct: true, when: affirm}
      all-rigid:
        text: Trees have high bias and low variance at every depth.
        feedback: That describes stumps. Deep trees are the reverse.
      noise-falls:
        text: Deeper trees have less irreducible error.
        when: not affirm
        feedback: Irreducible error belongs to the data. A deep tree memorises the training noise, which is no help on new rows.
      choose-on-training:
        text: The depth with the lowest training error is the one to use.
        feedback: Training error rewards memorising, so it favours the deepest tree whatever happens on new rows.
      smallest-gap:
        text: A small gap between the two errors shows that a tree is accurate.
        feedback: The two errors can be close together and both high.
    show: {correct: 2, wrong: 3}
    solution: |
      Depth trades bias for variance, and leaves the noise alone. Training error never rises as leaves are split, so the
      depth is chosen by validation error, which is lowest here at depth {{ best }}.

examples:
  - given: {best: 4, lowest: 12, fall: 5, rise: 3, depth: 1}
    expect: {diagnosis: underfit, stable: bias-too}
  - given: {best: 4, lowest: 12, fall: 5, rise: 3, depth: 7}
    expect: {diagnosis: overfit}
