title: Weak, yet useful
tags: [concept, stumps, weak-learners]

data:
  stories:
    - {target: an email is spam, features: [Has a link, Known sender, Sent at night, All capitals, Has an image]}
    - {target: a payment is fraudulent, features: [Abroad, New card, Round sum, Online, After midnight]}
    - {target: a pump fails this month, features: [Runs hot, Vibrates, Outdoors, Just serviced, Leaks]}

params:
  story: choice(stories)
  names: sample(story['features'], 4)
  errors: shuffle([0.5, randint(56, 72) / 100, *[k / 100 for k in sample(range(30, 47), 2)]])
  depth: randint(12, 20)
  true_count: randint(1, 3)
  # A statement and its mirror image never appear together, since one of them would have to be true.
  subject: choice(['stump', 'deep'])
require:
  - len({abs(error - 0.5) for error in errors}) == 4
let:
  ids: "['stump-' + str(i + 1) for i in range(4)]"
  usable: '[min(error, 1 - error) for error in errors]'

prompt: |
  A **stump** is a tree with a single split. Each of four stumps predicts whether {{ story['target'] }} from one
  true-or-false feature, saying yes where it is true. The two classes are equally common, and the errors were measured on
  a very large sample.

  {{ table([[name, rounded(error, 2)] for name, error in zip(names, errors)], ['Stump', 'Error rate']) }}

parts:
  usefulness:
    ask: You may swap the two predictions of any stump. Order the stumps by the lowest error that each can then have, best first.
    type: order
    shuffle: false
    options: "[{'id': id, 'text': name} for id, name in zip(ids, names)]"
    answer: ranked(dict(zip(ids, usable)))
    hint: What happens to a stump's right and wrong answers when its predictions are swapped?
    mistakes:
      not-swapped:
        answer: ranked(dict(zip(ids, errors)))
        feedback: A stump that is wrong more often than not knows something. What is its error once its predictions are swapped?
    solution: |
      Swapping turns an error of ${{ max(errors) }}$ into ${{ 1 - max(errors) }}$. Only the stump with error $0.5$, that of
      a coin toss, tells us nothing by itself.

      {{ table([[names[i], rounded(usable[i], 2)] for i in sorted(range(4), key=lambda i: usable[i])], ['Stump', 'Lowest error']) }}
  weak:
    ask: Why is even the best stump usually a *weak* learner?
    type: choice
    options:
      one-question:
        text: One question is too few to capture a rule that involves several features.
        correct: true
      overfits:
        text: It follows the noise in its training rows so closely that it fails on new ones.
        feedback: With only two leaves, a stump has very little room to fit noise.
      few-rows:
        text: It is fitted to a small part of the training rows, and ignores the others.
        feedback: A stump is fitted to all the rows, just as a deep tree is.
      random-split:
        text: Its one split is picked at random, without regard to the class labels.
        feedback: The best stump is chosen by how well its split separates the classes.
      below-chance:
        text: It gets more rows wrong than right, which is what “weak” means.
        feedback: A weak learner does *better* than chance, if only by a little.
    show: {wrong: 3}
    solution: A stump looks at one feature and gives at most two answers, so it underfits any rule that needs more.
  useful:
    ask: Why are stumps useful all the same?
    type: choice
    options:
      combine:
        text: They are cheap, and a weighted vote of ones that err on different rows can be strong.
        correct: true
      copies:
        text: They are cheap, and a vote among many copies of the best one can cancel out its errors.
        feedback: Copies are all wrong on the same rows, so their vote is the same stump again.
      more-data:
        text: Given enough training rows, a single stump becomes as accurate as any deeper tree.
        feedback: More rows help to pick the best question, but it is still one question.
      any-vote:
        text: A majority vote of stumps is always more accurate than the best stump among them.
        feedback: Poor voters can outvote a good one.
    solution: |
      A stump is quick to fit and needs only a small edge over chance. Boosting fits each new stump to the rows that the
      earlier ones got wrong, and adds those edges up.
  facts:
    ask: >-
      The data has many more features than these four. Compare the best stump with an unpruned tree of depth {{ depth }}
      that is grown from the same root. Which are true, as a rule?
    type: select
    points: 2
    options:
      stump-bias: {text: The stump has the higher bias., correct: true, when: subject == 'stump'}
      deep-variance: {text: The deep tree has the higher variance., correct: true, when: subject == 'deep'}
      deep-training: {text: The deep tree has the lower training error., correct: true}
      stump-stable: {text: The stump's predictions change less when the training rows are drawn afresh., correct: true}
      stump-gap: {text: The stump has the smaller gap between training error and test error., correct: true}
      all-high-bias:
        text: Both have high bias and low variance, because both are decision trees.
        feedback: Bias and variance depend on how flexible a tree is, and these two differ greatly in that.
      stump-variance:
        when: subject == 'stump'
        text: The stump has the higher variance.
        feedback: Each of a stump's two leaves rests on many rows. The small leaves of a deep tree change far more between samples.
      deep-bias:
        when: subject == 'deep'
        text: The deep tree has the higher bias.
        feedback: More splits let a tree follow the true rule more closely, which lowers its bias.
      low-variance-enough:
        text: Whichever has the lower variance is bound to do better on test rows.
        feedback: Low variance gives a low test error only if the bias is low too.
      stump-overfits:
        text: The stump is the more likely to overfit.
        feedback: Overfitting takes flexibility, and a stump has very little.
    show: {correct: true_count, wrong: 5 - true_count}
    solution: |
      A stump is rigid: it has high bias and low variance, and does about as badly on training rows as on new ones. A
      deep tree is flexible: it has low bias and high variance, and fits its own rows much better than new ones.

examples:
  - given: {errors: [0.5, 0.7, 0.35, 0.45]}
    expect: {usefulness: [stump-2, stump-3, stump-4, stump-1], weak: one-question, useful: combine}
