title: Damage, scale and opacity
tags: [concept, fairness, harm]

data:
  grave:
    - decides who is refused a tenancy
    - decides whose benefit payments are stopped
    - decides whose job application is rejected
    - decides who is refused a mortgage
    - decides whose employment contract is not renewed
  slight:
    - picks the background colour of a greetings card
    - picks which recipe appears first in a newsletter
    - picks the next song in a playlist
    - picks which crossword a reader is offered
    - picks the photograph on a welcome screen
  wide:
    - It is applied to millions of people a year
    - It is used nationwide, on several million people
  narrow:
    - One small office uses it, for about 40 people a year
    - It is used in one village, for a few dozen people
  hidden:
    - Those affected are not told how it works or why it chose as it did
    - Its inputs are a trade secret, and no reasons are given
  open:
    - Its rules are published, and each person is given the reasons in plain words
    - Anyone can read its short list of rules, and see how they applied in their case
  features: [damage, scale, opacity]
  changes:
    damage: Its decisions now take effect only after an appeal, and any loss from a mistake is repaid in full. Its reach and its secrecy stay as they were.
    scale: It is withdrawn everywhere but in one small office. There it decides as before, and as secretly.
    opacity: Its rules are published, and everyone is sent the reasons for their result. It decides as before, for as many people.

params:
  # Damage, scale and opacity for each model: one has all three, and each of the others lacks its own one.
  profiles: shuffle([[1, 1, 1], [0, 1, 1], [1, 0, 1], [1, 1, 0]])
  uses: '[sample(slight, 4), sample(grave, 4)]'
  reaches: '[choice(wide if p[1] else narrow) for p in profiles]'
  views: '[choice(hidden if p[2] else open) for p in profiles]'
  changed: choice(features)
let:
  models: "['Model ' + str(i + 1) for i in range(4)]"
  lacks: 'lambda i: features[index(profiles[i], 0)] if 0 in profiles[i] else "nothing"'
  told: "lambda i: 'It ' + uses[profiles[i][0]][i] + '. ' + reaches[i] + '. ' + views[i] + '.'"

prompt: |
  A model is most dangerous when three things meet: **damage** to the lives of those it gets wrong, **scale**, and **opacity**
  to the people it judges. A regulator looks at four models.

  - **Model 1.** {{ told(0) }}
  - **Model 2.** {{ told(1) }}
  - **Model 3.** {{ told(2) }}
  - **Model 4.** {{ told(3) }}

parts:
  worst:
    ask: Which model has all three?
    type: choice
    shuffle: false
    options: >-
      [{'id': 'model-' + str(i + 1), 'text': models[i], 'correct': 0 not in profiles[i],
      'feedback': 'Read its description again, looking for ' + lacks(i) + '.'} for i in range(4)]
    hint: For each model, ask what a mistake costs, how many people it reaches, and what they are told.
    solution: |
      {{ table([[i + 1, *['Yes' if has else 'No' for has in profiles[i]]] for i in range(4)], ['Model', 'Damage', 'Scale', 'Opacity']) }}
  reform:
    ask: The model with all three is reformed. {{ changes[changed] }} Which of the three does this reduce most directly?
    type: choice
    shuffle: false
    options:
      damage:
        text: Damage
        correct: changed == 'damage'
        feedback: A wrong decision still costs the person concerned just what it did before.
      scale:
        text: Scale
        correct: changed == 'scale'
        feedback: The model still judges as many people as before.
      opacity:
        text: Opacity
        correct: changed == 'opacity'
        feedback: People are told no more than before about how they were judged.
    solution: The reform acts on {{ changed }}. The three are separate, so the other two still need attention.
  why_scale:
    ask: Why can one model that every employer uses do more harm than many human recruiters who each err as often?
    type: choice
    options:
      same-errors:
        text: It repeats its errors, so the same people are refused everywhere.
        correct: true
      wears-out:
        text: Its error rate rises with each further decision that it makes.
        feedback: Use does not wear a model out. Think about *who* the errors fall on.
      overfits:
        text: It overfits, as a model does when it is applied to too many people.
        feedback: Overfitting happens in training. Applying a finished model to more people does not cause it.
      random:
        text: Its errors fall at random, so no applicant can prepare for them.
        feedback: Independent random errors would give an applicant a fresh chance with each employer. One model does not.
      no-more:
        text: It cannot, since equal error rates must mean equal harm.
        feedback: An error rate says how many errors there are, but not how they are shared out.
    show: {wrong: 3}
    solution: Recruiters err in different ways, so a good applicant gets another chance. A shared model closes every door at once.
  claims:
    ask: Which of these statements are true?
    type: select
    points: 2
    options:
      small-rate:
        text: A model that is wrong 1% of the time errs about 100,000 times in ten million decisions.
        correct: true
      secret-simple:
        text: A five-line points rule is opaque to applicants if it is kept secret.
        correct: true
      uncorrected:
        text: Opacity lets errors last, as people struggle to contest what they cannot see.
        correct: true
      open-harm:
        text: A model can do serious damage even if all of its rules are public.
        correct: true
      no-intent:
        text: Harm to a group does not require any bad intent in a model's makers.
        correct: true
      accurate-safe:
        text: A model that is more accurate than people overall harms no group more than they do.
        feedback: Fewer errors overall can go with more errors in one group.
      complex-only:
        text: Opacity can be removed by swapping a secret network for a secret linear model.
        feedback: Even the simplest model is opaque to someone who is not allowed to see it.
      scale-cancels:
        text: A model's systematic errors can be averaged away by using it on more people.
        feedback: Scale repeats a systematic error. It does not average it away.
      objective:
        text: A formula that is applied to everyone alike is free of its makers' judgements.
        feedback: People chose its goal, its inputs and its data.
      small-harmless:
        text: A model that judges few people does little harm to each of them.
        feedback: Scale counts the people affected. Damage is what happens to each, and it can be severe.
    show: {correct: 2, wrong: 3}
    solution: |
      Damage is the cost of one error, scale multiplies it, and opacity keeps it from being found and put right. None of the three
      needs bad intent or a complex model, and good overall accuracy removes none of them.

examples:
  - given: {profiles: '[[0, 1, 1], [1, 1, 0], [1, 1, 1], [1, 0, 1]]', changed: "'opacity'"}
    expect: {worst: model-3, reform: opacity, why_scale: same-errors}
