title: When does a vote help?
tags: [concept, voting, weighted-majority]

data:
  topics: [whether a river will flood, whether a server will be overloaded, whether a match will be rained off, whether a train will be late]
  panels:
    good: each model is right with probability {{ skill }}, independently of the others.
    poor: each model is right with probability {{ 1 - skill }}, independently of the others.
    coins: each model is right with probability 0.5, independently of the others.
    clones: each model is right with probability {{ skill }}, and on any day they all give the same answer.

params:
  topic: choice(topics)
  n: choice([5, 7, 9, 11, 15])
  skill: randint(11, 16) / 20
  panel: choice(keys(panels))
  beta: choice([0.25, 0.5, 0.75])
  heavier: 5 * randint(11, 17)
  # Of two statements that settle each other, only one is offered.
  affirm: choice([true, false])

prompt: |
  Every day, {{ n }} models predict {{ topic }}. Three rules can combine their predictions.

  - **Plain majority** gives each model one vote.
  - **Weighted majority** follows the side with more weight. Weights start equal, and after each day every wrong model's
    weight is multiplied by {{ beta }}.
  - **Randomised weighted majority** keeps the same weights, but copies one model, picked with probability proportional to its
    weight.

parts:
  many:
    ask: >-
      Suppose that {{ markdown(panels[panel]) }} If more and more such models join, keeping the number odd, what
      happens to the accuracy of plain majority?
    type: choice
    options:
      to-one:
        text: It rises towards 1.
        correct: panel == 'good'
        feedback: That needs models that beat chance, and whose errors are not all shared. Check both conditions.
      to-zero:
        text: It falls towards 0.
        correct: panel == 'poor'
        feedback: That happens when independent models are each wrong more often than right.
      unchanged:
        text: It stays where it is.
        correct: panel in ['coins', 'clones']
        feedback: These models are independent and not at chance. In a large panel, what share of them will be right on a given day?
      to-half:
        text: It drifts towards 0.5.
        when: panel != 'coins'
        feedback: Adding voters does not make a vote more like a coin toss.
      to-limit:
        text: It rises, but stops short of 1.
        when: panel == 'coins'
        feedback: With these models, a wrong majority is exactly as likely as a right one, however many there are.
    hint: On a typical day, what share of a very large panel is right?
    solution: |
      Among many independent models, the share that is right settles near each one's accuracy. So the majority is almost surely right
      if that is above 0.5, and almost surely wrong if it is below; at 0.5 it stays a coin toss. Models that always agree act as one model.
  one_expert:
    ask: >-
      Suppose instead that one model is never wrong, while the other {{ n - 1 }} agree with each other and are wrong every third day.
      How do plain majority and weighted majority fare as the days go by?
    type: choice
    options:
      weighted-learns:
        text: Plain majority keeps making mistakes, but weighted majority stops after a time.
        correct: true
      both-learn:
        text: Both stop making mistakes, as the perfect model's record becomes clear.
        feedback: Plain majority keeps no record. The perfect model has one vote in {{ n }} for ever.
      outnumbered:
        text: Both keep making mistakes, as a single model cannot outvote the other {{ n - 1 }}.
        feedback: That assumes that the votes always count equally. What does each bad day do to the other models' weights?
      at-once:
        text: Plain majority keeps making mistakes, but weighted majority never makes any.
        feedback: The weights start equal, so the perfect model is outvoted on the first bad day.
    solution: |
      After $k$ bad days the others weigh ${{ n - 1 }} \times {{ beta }}^k$ times as much as the perfect model. Once that is below 1, weighted
      majority always follows the perfect model. Plain majority is wrong every third day for ever.
  today:
    ask: >-
      On one day, the models that say “yes” hold {{ heavier }}% of the weight, and the outcome is “no”. Which describes the two weighted
      rules on that day?
    type: choice
    options:
      sure-and-share:
        text: Weighted majority is sure to be wrong; the randomised rule is wrong with probability {{ heavier / 100 }}.
        correct: true
      complement:
        text: Weighted majority is sure to be wrong; the randomised rule is wrong with probability {{ 1 - heavier / 100 }}.
        feedback: That is the chance that it picks a model that says “no”, and so is right.
      coin:
        text: Weighted majority is wrong with probability {{ heavier / 100 }}, and the randomised rule with probability 0.5.
        feedback: Only one of the rules uses chance, and it does not toss a fair coin. Heavier models are more likely to be picked.
      both-random:
        text: Weighted majority and the randomised rule are each wrong with probability {{ heavier / 100 }}.
        feedback: Weighted majority leaves nothing to chance. It follows the heavier side.
    solution: Weighted majority follows the heavier side, so it says “yes”. The randomised rule picks a “yes” model with probability {{ heavier / 100 }}.
  facts:
    ask: Which of these statements are true?
    type: select
    points: 2
    options:
      adversary:
        text: An opponent who sees the weights and votes, and sets the outcome, can make weighted majority wrong every day.
        correct: true
      rescaling:
        text: Doubling all the weights never changes what weighted majority predicts.
        correct: true
      minority:
        text: Weighted majority can side with a minority of the models.
        correct: true
      plurality:
        text: With three possible outcomes, the one with the most votes may have under half of them.
        when: affirm
        correct: true
      always-majority:
        text: With three possible outcomes and an odd number of voters, some outcome always has a majority.
        when: not affirm
        feedback: Five votes can fall 2, 2 and 1. With three classes there may be only a plurality, or a tie.
      beats-best:
        text: A plain majority is at least as accurate as the best model in it.
        feedback: One excellent model can be outvoted by several poor ones.
      picked-only:
        text: The randomised rule lowers the weight of just the model that it picked.
        feedback: It keeps the same weights as weighted majority. Every wrong model is penalised, picked or not.
      eliminated:
        text: A model that has been wrong often enough ends up with a weight of exactly 0.
        feedback: Multiplying by {{ beta }} shrinks a weight but leaves it positive, so a model can regain its share.
      random-better:
        text: On each day, the randomised rule is at least as likely to be right as weighted majority.
        feedback: When the heavier side is right, weighted majority is sure to be right, and the randomised rule is not.
    show: {correct: 2, wrong: 3}
    solution: |
      Only the weights' proportions matter, none ever reaches 0, and a few heavy models can outvote many light ones. A rule that leaves
      nothing to chance can be foreseen and made wrong every day; randomising guards against that, at the price of sometimes leaving a
      heavier side that was right. A plain vote can do worse than its best member, and among three outcomes may give only a plurality.

examples:
  - given: {panel: "'poor'"}
    expect: {many: to-zero, one_expert: weighted-learns, today: sure-and-share}
  - given: {panel: "'clones'"}
    expect: {many: unchanged}
