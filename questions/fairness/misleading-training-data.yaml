title: Why the data misleads
tags: [concept, fairness, proxies, data]

data:
  groups: [Avrel, Belvin, Corvel, Dovrin, Eskel, Farlo]
  cases:
    thin:
      - A speech recogniser learns from {{ rows }} correctly transcribed recordings, {{ few }} of them by {{ group }} speakers. It mishears {{ group }} speakers far more often than others.
      - A skin-rash classifier learns from {{ rows }} photographs with confirmed diagnoses, {{ few }} of them of {{ group }} patients. It misses rashes in {{ group }} patients far more often.
      - A handwriting reader learns from {{ rows }} correctly labelled forms, {{ few }} of them in the {{ group }} style. It misreads that style far more often than others.
    proxy:
      - A model should find the sickest patients, and is trained to predict spending on care. {{ group }} patients, who are plentiful in the data, receive less care than others who are equally ill.
      - A model should predict offending, and is trained to predict arrests. {{ group }} people, who are plentiful in the data, are arrested more often than others for the same conduct.
      - A model should find the most productive staff, and is trained to predict managers' ratings. {{ group }} staff, who are plentiful in the data, are rated lower than others for the same work.
    stand-in:
      - A lender has plenty of accurate repayment records for every group, and deletes the group column. The model marks down one postcode, where nearly all {{ group }} applicants live.
      - An insurer has plenty of accurate claims records for every group, and deletes the group column. The model charges more to customers of one grocer, nearly all of whom are {{ group }} people.
      - A college has plenty of accurate exam records for every group, and deletes the group column. The model marks down one school, which nearly all {{ group }} applicants attend.
  faults:
    thin: The group supplies too few examples for the model to learn its patterns.
    proxy: The label is a proxy that tracks the real goal differently by group.
    stand-in: An input is so correlated with the group that it stands in for it.
    loop: The model's own decisions produce the data on which it is retrained.
  unless:
    thin: That needs a group with very few rows, and this one has plenty.
    proxy: Here the label records the very thing that the model is meant to predict.
    stand-in: Nothing in this case points to an input that reveals the group. Look at the rows and the labels.
    loop: Nothing here says that the model's decisions come back as training data.
  remedies:
    thin: Collect many more examples from the group, labelled in the same way.
    proxy: Train on a label that measures the intended outcome more directly.
    stand-in: Test how well the inputs predict the group, and review those that do.
  misses:
    thin: The group has plenty of rows already. More of the same would teach the same pattern.
    proxy: The label in this case already measures the intended outcome.
    stand-in: The fault lies in the rows or in the labels, and would survive a review of the inputs.

params:
  group: choice(groups)
  rows: choice(['20,000', '40,000', '50,000', '80,000'])
  few: 10 * randint(3, 9)
  kinds: shuffle(['thin', 'proxy', 'stand-in'])
  told: '[randint(0, 2) for _ in kinds]'
let:
  diagnoses: >-
    lambda kind: [{'id': name, 'text': text, 'correct': name == kind, 'feedback': unless[name]} for name, text in items(faults)]
  cures: >-
    lambda kind: [{'id': name, 'text': text, 'correct': name == kind, 'feedback': misses[name]} for name, text in items(remedies)]
    + [{'id': 'bigger', 'text': 'Fit a more flexible model to the same rows, inputs and labels.', 'correct': false,
    'feedback': 'A closer fit reproduces the data more faithfully, faults and all.'}]

prompt: |
  An auditor reviews three models. Each serves the {{ group }} group worse than others.

  **Case 1.** {{ markdown(cases[kinds[0]][told[0]]) }}

  **Case 2.** {{ markdown(cases[kinds[1]][told[1]]) }}

  **Case 3.** {{ markdown(cases[kinds[2]][told[2]]) }}

parts:
  first:
    ask: Which fault does case 1 describe?
    type: choice
    options: diagnoses(kinds[0])
    hint: Ask who is in the rows, what the label really measures, and what the inputs reveal.
    solution: '{{ faults[kinds[0]] }} The learner can work perfectly and still inherit this.'
  second:
    ask: Which fault does case 2 describe?
    type: choice
    options: diagnoses(kinds[1])
    solution: '{{ faults[kinds[1]] }} The learner can work perfectly and still inherit this.'
  remedy:
    ask: Which step is aimed at the fault in case 3?
    type: choice
    options: cures(kinds[2])
    solution: '{{ faults[kinds[2]] }} The step has to act on that cause. {{ remedies[kinds[2]] }}'
  claims:
    ask: Which of these statements about data and fairness are true?
    type: select
    points: 2
    options:
      average-hides:
        text: A model can be 99% accurate overall and wrong for every member of a small group.
        correct: true
      noisy-rate:
        text: An error rate measured on 20 people is less certain than the same rate on 2,000.
        correct: true
      combined:
        text: Several inputs can reveal the group together, even if none does so alone.
        correct: true
      perfect-proxy:
        text: A model that always gets a biased label right reproduces that label's bias.
        correct: true
      unbiased-unfair:
        text: A model can predict a proxy label with no systematic error, and still be unfair.
        correct: true
      blind:
        text: One can ensure that predictions are independent of the group by deleting its column.
        feedback: Other inputs, such as an address, can carry much the same information.
      volume:
        text: A systematic error in the labels can be averaged out with more such rows.
        feedback: Random noise averages out. A systematic error is just learnt more precisely.
      test-set:
        text: High accuracy on a held-out test set shows that the labels measure the right thing.
        feedback: The test rows carry the same kind of label, so they share its faults.
      representative:
        text: A sample that mirrors the population is sure to have enough rows from each group.
        feedback: A group that makes up 0.1% of the population gets about one row in a sample of 1,000.
      duplicate:
        text: Copying a small group's rows ten times is as good as collecting ten times as many.
        feedback: Copies raise the group's weight, but show the model no new person.
      same-bias:
        text: A model must be fair if its errors, taken with their signs, average zero overall.
        feedback: Errors against one group can cancel errors in favour of another. Having no statistical bias is not the same as being fair.
    show: {correct: 2, wrong: 3}
    solution: |
      A model learns the rows and labels that it is given. Overall figures hide small groups, whose own figures are noisy;
      accuracy against a proxy says nothing about the proxy; and hiding the group does not hide what is correlated with it.

examples:
  - given: {kinds: "['proxy', 'stand-in', 'thin']"}
    expect: {first: proxy, second: stand-in, remedy: thin}
