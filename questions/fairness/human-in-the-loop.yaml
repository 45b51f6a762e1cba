title: When a human in the loop helps
tags: [concept, fairness, oversight]

data:
  settings:
    - A benefits office's model flags claims to be stopped
    - A bank's model flags accounts to be frozen
    - A university's model flags essays as copied
    - A marketplace's model flags sellers to be banned
  designs:
    evidence:
      name: The evidence that reviewers see
      good: Reviewers see the whole file, and any explanation from the person concerned.
      bad: Reviewers see the model's score and nothing else.
      why_good: The file and the person's own account let a reviewer know things that the model did not.
    time:
      name: The time allowed for a case
      good: Reviewers may spend as long on a case as it needs.
      bad: Reviewers must clear a case every ten seconds.
      why_good: Reviewers have time to think, which a real check needs.
    authority:
      name: The weight of a reviewer's verdict
      good: A reviewer's verdict replaces the model's.
      bad: A reviewer's objection is filed, but the model's decision stands.
      why_good: Reviewers can change the outcome, which a real check needs.
    incentive:
      name: The way reviewers are appraised
      good: Reviewers are appraised on whether their verdicts later prove right.
      bad: Reviewers lose part of their bonus each time they disagree with the model.
      why_good: This rewards being right, whether or not that means agreeing with the model.
    training:
      name: What reviewers are told about the model
      good: Reviewers are shown the kinds of case that the model tends to get wrong.
      bad: Reviewers are told that the model does not make mistakes.
      why_good: Knowing the model's weak spots tells reviewers where to look.
  findings:
    stamp: They upheld nearly every flag, including nearly all of some plainly wrong flags that had been planted as a test.
    helps: They overturned most of the wrong flags and hardly any of the right ones, at the same rates in every group.
    skewed: They overturned most of the wrong flags against one group, but hardly any of the equally clear wrong flags against another.
    noise: They overturned about a third of the wrong flags and about a third of the right ones, in every group.
  readings:
    stamp: The reviewers defer to the model throughout, and check nothing.
    helps: The reviewers improve the decisions for every group alike.
    skewed: The reviewers bring in an unequal treatment of their own.
    noise: The reviewers often overrule, but no better than by chance.
  signs:
    stamp: Deferring reviewers would overturn hardly any flags at all.
    helps: That would need wrong flags to be overturned more often than right ones, and in every group.
    skewed: That would need like cases to be treated differently from one group to another.
    noise: That would need many flags to be overturned, right ones as often as wrong ones.

params:
  setting: choice(settings)
  told: sample(keys(designs), 4)
  flawed: sample(told, randint(1, 2))
  finding: choice(keys(findings))
let:
  rule: "lambda i: designs[told[i]]['bad' if told[i] in flawed else 'good']"

prompt: |
  {{ setting }}. A person reviews every flag before it takes effect, under these rules.

  1. {{ rule(0) }}
  2. {{ rule(1) }}
  3. {{ rule(2) }}
  4. {{ rule(3) }}

parts:
  flaws:
    ask: Under these rules, which of the following make the review less likely to correct the model's mistakes?
    type: select
    points: 2
    options: >-
      [{'id': name, 'text': designs[name]['name'], 'correct': name in flawed, 'feedback': designs[name]['why_good']} for name in told]
    hint: Imagine a flag that is wrong. Could the reviewer notice, and would the outcome then change?
    solution: |
      A reviewer needs evidence, time, authority, and a reason to disagree when the model is wrong.

      {{ table([[designs[name]['name'], 'Undermines it' if name in flawed else 'Supports it'] for name in told], ['Feature', 'Effect on the review']) }}
  audit:
    ask: At another organisation, an audit follows up the reviewers' verdicts. {{ findings[finding] }} What does that show?
    type: choice
    options: >-
      [{'id': name, 'text': text, 'correct': name == finding, 'feedback': signs[name]} for name, text in items(readings)]
    solution: |
      {{ readings[finding] }} To judge a review, compare what it does to right and to wrong flags, group by group.
  best_use:
    ask: In which of these cases is a reviewer most likely to improve on the model?
    type: choice
    options:
      new-fact:
        text: The person has sent in a relevant document that the model cannot read.
        correct: true
      unfamiliar:
        text: The case is of a new kind, familiar to staff but absent from the training data.
        correct: true
      routine:
        text: The case is routine, and the model is known to beat staff on such cases.
        feedback: Where the model is known to do better, overruling it adds errors on average.
      arithmetic:
        text: The case turns on combining 200 numbers, all of which the model has.
        feedback: Weighing many known numbers consistently is what a model does best.
      instant:
        text: The case must be settled within a second, along with thousands more.
        feedback: A reviewer with no time can only guess or agree.
      hunch:
        text: The reviewer has nothing new on the case, but dislikes the person's manner of writing.
        feedback: An irrelevant impression is how a reviewer's own prejudice gets in.
    show: {correct: 1, wrong: 3}
    solution: A person helps by knowing something relevant that the model does not, and by having the time to use it.
  claims:
    ask: Which of these statements are true?
    type: select
    options:
      unflagged:
        text: A review that sees only the flagged cases never reduces the number of false negatives.
        correct: true
      worse:
        text: A person and a model together can be less accurate than the model alone.
        correct: true
      same-errors:
        text: A reviewer who always errs where the model does corrects none of its errors.
        correct: true
      anchoring:
        text: Seeing the model's answer first can pull a reviewer's judgement towards it.
        correct: true
      agreement:
        text: If reviewers agree with 99% of the flags, then about 99% of the flags are right.
        feedback: Reviewers who wave everything through agree just as often. Agreement is not accuracy.
      signature:
        text: The model's bias can be removed simply by having a person sign off each decision.
        feedback: A person who defers to the model passes its bias on unchanged.
      more-overrides:
        text: The more flags that reviewers overturn, the better the review is working.
        feedback: That depends on whether the flags that they overturn are the wrong ones.
      no-audit:
        text: Human review removes the need to measure error rates by group.
        feedback: People have biases too. It is the final decisions that have to be measured.
      recall:
        text: The model's false negative rate can be found from the reviewed flags alone.
        feedback: A false negative was never flagged, so no reviewer sees it.
    show: {correct: 2, wrong: 3}
    solution: |
      The person and the model form one system, which may be better or worse than the model alone. Measure its final decisions
      against real outcomes, including the cases that were never flagged.

examples:
  - given: {told: "['evidence', 'time', 'authority', 'training']", flawed: "['time']", finding: "'noise'"}
    expect: {flaws: time, audit: noise}
