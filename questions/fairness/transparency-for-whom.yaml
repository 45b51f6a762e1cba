title: What transparency gives, and to whom
tags: [concept, fairness, transparency]

data:
  settings:
    - {owner: A lender, thing: a loan, input: missed payments}
    - {owner: An insurer, thing: cover, input: past claims}
    - {owner: A letting agency, thing: a tenancy, input: months in arrears}
    - {owner: A phone company, thing: a contract, input: unpaid bills}
  needs:
    record: An applicant suspects that the firm has mixed up their file with someone else's.
    recourse: An applicant accepts that their file is correct, and wants to know what would get them accepted next time.
    audit: A regulator wants to know whether sound applicants are refused more often in one group than in another.
    scope: Another firm wants to know whether the model was built for customers like its own.
  disclosures:
    record: A copy of the data that was held and used about the applicant
    recourse: The smallest feasible change of inputs that reverses the decision
    audit: Error rates for each group, measured on cases with known outcomes
    scope: An account of who was in the training data, and of the intended use
  serves:
    record: That lets one person check the facts in their own file.
    recourse: That tells one person what to do differently, if their file is correct.
    audit: That shows how the model's mistakes are shared among groups.
    scope: That shows which population and purpose the model was made for.

params:
  setting: choice(settings)
  asked: sample(keys(needs), 2)
  limit: randint(2, 4)
  excess: randint(1, 3)
  weights: choice(['two million', 'five million', 'forty million'])
let:
  offers: >-
    lambda need: [{'id': name, 'text': text, 'correct': name == need, 'feedback': serves[name] + ' It does not answer this question.'}
    for name, text in items(disclosures)]

prompt: |
  {{ setting['owner'] }} uses a model with {{ weights }} weights to decide who is offered {{ setting['thing'] }}. It has promised to be
  transparent, but different people need to see different things.

parts:
  first_need:
    ask: '{{ needs[asked[0]] }} Which disclosure meets this need most directly?'
    type: choice
    options: offers(asked[0])
    hint: Is the question about one person's case, or about the model as a whole?
    solution: '{{ disclosures[asked[0]] }}. {{ serves[asked[0]] }}'
  second_need:
    ask: '{{ needs[asked[1]] }} Which disclosure meets this need most directly?'
    type: choice
    options: offers(asked[1])
    solution: '{{ disclosures[asked[1]] }}. {{ serves[asked[1]] }}'
  letter:
    ask: Each of these sentences is true. Which one, in a letter of refusal, best lets the applicant check and contest the decision?
    type: choice
    options:
      specific:
        text: “Our file shows {{ limit + excess }} {{ setting['input'] }}. With {{ limit - 1 }}, you would have been accepted.”
        correct: true
      score:
        text: “Our model gave you a score of {{ 400 + 10 * limit + excess }}. With 600, you would have been accepted.”
        feedback: A score does not say which facts produced it, so the applicant has nothing to check.
      accuracy:
        text: “Our model was right in {{ 90 + limit }}% of cases when an independent body tested it.”
        feedback: That describes the model as a whole. It does not say whether this case is among the errors.
      method:
        text: “Our model is a neural network, and all of its weights are on our website.”
        feedback: Millions of weights are open to view, but they tell an applicant nothing that they can act on.
      factors:
        text: “Our model weighs many factors, in just the same way for every applicant.”
        feedback: That names no fact about this applicant which could be shown to be wrong.
    show: {wrong: 3}
    solution: A useful reason names the fact that decided the case. The applicant can then say, “That figure is wrong”, or act on it.
  claims:
    ask: Which of these statements about transparency are true?
    type: select
    points: 2
    options:
      open-unfair:
        text: A model can be fully open to inspection and still be unfair.
        correct: true
      gaming:
        text: Publishing a rule can make it easier for people to game its inputs.
        correct: true
      outside-audit:
        text: Measuring error rates by group needs only decisions, outcomes and groups, not weights.
        correct: true
      approximate:
        text: A simple explanation of a complex model can misstate what it does.
        correct: true
      privacy:
        text: Publishing the training rows can harm the people whom they describe.
        correct: true
      code-enough:
        text: How each group will be treated can be read from the training code, without the data.
        feedback: The same code learns quite different models from different data.
      causal:
        text: A model's largest weights are sure to pick out the real causes of the outcome.
        feedback: A weight shows what the model leans on. The input may just be correlated with the cause.
      accuracy-cost:
        text: A model that people can read has to be less accurate than one that they cannot.
        feedback: On many problems a short rule or a small tree does as well as a complex model.
      input-list:
        text: A published list of inputs that omits the group shows that the groups get equal outcomes.
        feedback: Listed inputs may be correlated with the group. Outcomes have to be measured.
      plausible:
        text: If an explanation sounds sensible, the decision that it explains is correct.
        feedback: A sensible reason can rest on a wrong record, or on a poor model.
    show: {correct: 2, wrong: 3}
    solution: |
      Transparency lets people find and contest faults; it does not remove them. Explanations describe the model, sometimes
      roughly, and not the world. Openness has costs too, in privacy and in gaming, so match the disclosure to the need.

examples:
  - given: {asked: "['audit', 'record']"}
    expect: {first_need: audit, second_need: record, letter: specific}
