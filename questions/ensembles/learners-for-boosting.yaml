title: Which learners suit boosting?
tags: [concept, boosting, adaboost, stumps]

data:
  tasks: [ripe from unripe fruit, forged from genuine banknotes, cracked from sound tiles, birdsong from other sounds]
  cases:
    perfect: gets every training row right
    chance: has a weighted error of exactly 0.5
    weak: has a weighted error a little below 0.5
    contrary: has a weighted error well above 0.5
  workings:
    perfect: As $\varepsilon$ falls to 0, the ratio $(1 - \varepsilon)/\varepsilon$ grows without bound, and so does the say.
    chance: The ratio $(1 - \varepsilon)/\varepsilon$ is exactly 1, and $\ln 1 = 0$, so the say is zero.
    weak: The ratio $(1 - \varepsilon)/\varepsilon$ is a little over 1, so its logarithm, and the say, are small and positive.
    contrary: The ratio $(1 - \varepsilon)/\varepsilon$ is below 1, so its logarithm, and the say, are negative.

params:
  task: choice(tasks)
  rows: 100 * randint(2, 9)
  mislabelled: randint(4, 15)
  case: choice(keys(cases))
  stump_error: randint(28, 42)
  # Of two statements that settle each other, only one is offered.
  affirm: choice([true, false])

prompt: |
  A team uses AdaBoost to tell {{ task }}. It has {{ rows }} training rows, half in each class and no two with the same features.
  Unknown to the team, {{ mislabelled }} of the rows have the wrong label.

  A learner with weighted error $\varepsilon$ gets the say $\alpha = \frac{1}{2} \ln \frac{1 - \varepsilon}{\varepsilon}$ in the final vote. Weights
  are then multiplied by $e^{\alpha}$ where it is wrong and by $e^{-\alpha}$ where it is right, and rescaled. Right and wrong
  are judged by the labels as recorded.

parts:
  learner:
    ask: Which of these base learners has the most to gain from being boosted?
    type: choice
    options:
      stump:
        text: One that is fitted to the weighted rows, and at first gets {{ stump_error }}% wrong.
        correct: true
      full-tree:
        text: One that memorises the training rows, and so gets none of them wrong.
        feedback: It leaves no mistakes for a later round to work on.
      coin:
        text: One that tosses a fair coin for each row, and gets about 50% wrong.
        feedback: A weak learner still has to beat chance. Coin tosses tell us nothing about new rows, however they are combined.
      fixed-rule:
        text: One that uses a fixed rule, whatever the weights, and gets {{ stump_error - 12 }}% wrong.
        feedback: It would be the same rule in every round, and a vote among copies changes nothing.
    hint: Each round has to add something that the earlier rounds lacked.
    solution: |
      Boosting needs a learner that beats chance, responds to the weights, and leaves mistakes for later rounds. A stump is the usual
      choice: weak because it asks one question, and useful because different weights lead it to different questions.
  say:
    ask: In some round, the learner {{ cases[case] }}. What say does the formula lead to?
    type: choice
    options:
      infinite:
        text: An unbounded say, so that it decides every vote.
        correct: case == 'perfect'
        feedback: The say grows without bound only as the error approaches 0.
      zero:
        text: A say of zero, so that it has no effect on the vote.
        correct: case == 'chance'
        feedback: The logarithm is 0 only when the right and the wrong rows weigh the same.
      small:
        text: A small positive say, so that it nudges the vote.
        correct: case == 'weak'
        feedback: That needs $(1 - \varepsilon)/\varepsilon$ to be a little over 1. What is this ratio here?
      negative:
        text: A negative say, so that its votes are reversed.
        correct: case == 'contrary'
        feedback: The logarithm is negative only when the wrong rows outweigh the right ones.
    solution: '{{ markdown(workings[case]) }}'
  strong:
    ask: The team boosts trees that are grown until every leaf is pure. What happens?
    type: choice
    options:
      one-tree:
        text: The first tree fits every label, so the ensemble is just one overfitted tree.
        correct: true
      too-biased:
        text: Such trees have high bias, so the ensemble underfits the training rows.
        feedback: Stumps have high bias. Fully grown trees have low bias and high variance.
      no-say:
        text: Each tree's error is so low that it gets almost no say in the final vote.
        feedback: The lower the error, the *larger* the say.
      only-slower:
        text: Training is slower, but each round still corrects the last one's errors.
        feedback: Look at the first tree's training error. What is left for the second round to correct?
    solution: |
      No two rows have the same features, so the first tree fits them all, the {{ mislabelled }} wrong labels included. Its error is 0
      and its say unbounded, and there are no mistakes to give more weight to. Boosting stops with that one high-variance tree.
  noise:
    ask: They boost stumps instead, for very many rounds. What tends to happen to the {{ mislabelled }} mislabelled rows?
    type: choice
    options:
      gain-weight:
        text: They gain weight, so later stumps are bent towards fitting them.
        correct: true
      lose-weight:
        text: They lose weight, so later stumps learn to treat them as outliers.
        feedback: AdaBoost cannot tell a wrong label from a hard row. What does it do to rows that it keeps getting wrong?
      stay-equal:
        text: They keep their weight, since the update is the same for all rows.
        feedback: The multiplier depends on whether the stump agreed with the row's recorded label.
      relabelled:
        text: They are relabelled, once most of the stumps disagree with them.
        feedback: Boosting changes the rows' weights. It leaves their labels as they are.
    solution: |
      A sensible stump disagrees with a wrong label, so that row's weight is raised again and again. Later stumps chase these few
      rows, which is why AdaBoost is sensitive to noisy labels and why the number of rounds is chosen on validation data.
  facts:
    ask: Which of these statements about boosting are true?
    type: select
    points: 2
    options:
      beats-chance:
        text: A weak learner need only do somewhat better than chance on the weighted rows.
        correct: true
      lowers-bias:
        text: A weighted vote of stumps can fit patterns that no single stump can.
        correct: true
      stump-bias:
        text: Compared with a deep tree, a stump has high bias and low variance.
        when: affirm
        correct: true
      half-next:
        text: A stump with weighted error {{ stump_error / 100 }} always has error 0.5 under the weights that it passes on.
        correct: true
      stronger-better:
        text: The lower the base learner's training error, the better the ensemble does on new rows.
        feedback: A learner that fits the training rows perfectly leaves boosting nothing to do, and may overfit badly.
      stump-variance:
        text: Stumps suit boosting because they have low bias and high variance.
        when: not affirm
        feedback: That describes deep trees. Stumps have high bias, which boosting lowers.
      cannot-overfit:
        text: An ensemble of stumps can never overfit, because each stump is so simple.
        feedback: Each stump is simple, but the sum of very many is flexible enough to fit noise.
      only-wrong-rows:
        text: Each new stump is trained on just the rows that the last one got wrong.
        feedback: Every row stays in. Those that the last stump got right just weigh less.
      later-louder:
        text: A later stump gets a larger say than an earlier one, as it has learnt more.
        feedback: The say depends on the stump's weighted error, not on its place in the sequence.
    show: {correct: 2, wrong: 3}
    solution: |
      Boosting adds up simple, high-bias learners that each beat chance, and the sum can fit what none of them can alone, noise
      included. Every row takes part in every round. The update puts half of the weight on the last stump's mistakes, so the next
      stump has to find something new, and its say depends on its weighted error alone.

examples:
  - given: {case: "'perfect'"}
    expect: {learner: stump, say: infinite, strong: one-tree, noise: gain-weight}
  - given: {case: "'contrary'"}
    expect: {say: negative}
