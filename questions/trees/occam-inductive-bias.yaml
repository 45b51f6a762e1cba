title: Occam's razor and inductive bias
tags: [concept, occam, inductive-bias]

data:
  stories:
    - target: a customer likes a tea
      features: {Type: [black, green], Form: [loose, bag], Scent: [mint, lemon]}
    - target: a bee visits a flower
      features: {Colour: [blue, white], Shape: [bell, disc], Site: [hedge, field]}
    - target: a parcel arrives on time
      features: {Route: [road, rail], Size: [small, large], Zone: [city, rural]}

params:
  story: choice(stories)
  names: shuffle(keys(story['features']))
  sides: "[shuffle(story['features'][name]) for name in names]"
  outcomes: shuffle(['no', 'yes'])
  titles: shuffle(['P', 'Q'])
  decoys: sample([[0, 0, 0], [0, 0, 1], [0, 1, 0], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]], 3)
  true_count: randint(1, 3)
let:
  node: "lambda i, first, second: {'split': names[i], 'branches': sorted(zip(sides[i], [first, second]), key=lambda branch: branch[0])}"
  short: node(0, outcomes[0], node(1, *outcomes))
  # It agrees with the short tree on every case but [0, 1, 1].
  long: node(2, short, node(1, *outcomes))
  by_title: dict(zip(titles, [short, long]))
  case: 'lambda codes: {names[i]: sides[i][code] for i, code in enumerate(codes)}'
  described: "lambda tests: sum([', ' + name + ' ' + value for name, value in tests], '')[2:]"
  case_text: "lambda codes: described([[name, case(codes)[name]] for name in story['features']])"
  drawn: >-
    lambda title: tree('Tree ' + title + '.' + sum([' ' + described(tests) + ': ' + label + '.'
    for tests, label in tree_rules(by_title[title])], ''), by_title[title])

prompt: |
  Two trees predict whether {{ story['target'] }}. Both classify every training row correctly.

  **Tree P**

  {{ drawn('P') }}

  **Tree Q**

  {{ drawn('Q') }}

parts:
  unseen:
    ask: Which of these cases cannot be among the training rows?
    type: choice
    options: >-
      [{'id': 'case-' + str(4 * codes[0] + 2 * codes[1] + codes[2]), 'text': case_text(codes),
      'correct': tree_predict(short, case(codes)) != tree_predict(long, case(codes)),
      'feedback': 'The trees agree on this case, so both could have got it right.'} for codes in [[0, 1, 1], *decoys]]
    hint: Could both trees be right about a row on which they disagree?
    solution: |
      For “{{ case_text([0, 1, 1]) }}”, tree {{ titles[0] }} says {{ outcomes[0] }} and tree {{ titles[1] }} says
      {{ outcomes[1] }}. Had that been a training row, one of them would have got it wrong.
  razor:
    ask: Which tree does Occam's razor prefer, and on what grounds?
    type: choice
    options:
      coincidence:
        text: 'Tree {{ titles[0] }}: a simpler tree is less likely to fit the rows by coincidence.'
        correct: true
      proof:
        text: 'Tree {{ titles[0] }}: a simpler tree is sure to make fewer errors on new rows.'
        feedback: The razor is a bet, not a proof. The world may really be as the larger tree says.
      more-features:
        text: 'Tree {{ titles[1] }}: a tree that tests more features has learnt more from the rows.'
        feedback: The extra tests explain no training row that the other tree leaves unexplained.
      smaller-leaves:
        text: 'Tree {{ titles[1] }}: a leaf that holds fewer rows makes a more reliable prediction.'
        feedback: A leaf with fewer rows rests on less evidence, not more.
    solution: |
      Tree {{ titles[0] }} has 3 leaves and tree {{ titles[1] }} has 5. There are far fewer small trees than large ones, so
      it is less likely that a small one fits by luck. That is a reason to prefer it, not a guarantee.
  bias:
    ask: What is meant by the *inductive bias* of a tree learner such as ID3?
    type: choice
    options:
      preference:
        text: Its prior preference among trees that fit, such as for short ones
        correct: true
      builds-on-splits:
        text: Its way of building each new split on top of the earlier splits
        feedback: That describes recursion, which is how the tree is built. “Inductive” here means going from examples to a rule.
      skewed-sample:
        text: Its tendency to copy any imbalance in the rows that it is given
        feedback: That comes from the data, whereas inductive bias belongs to the learner.
      training-gap:
        text: The gap between its error on training rows and its error on new rows
        feedback: That gap measures overfitting. Inductive bias is not an error rate.
      unfairness:
        text: Its tendency to make more errors for one group than for another
        feedback: That is a question of fairness, which is another sense of the word “bias”.
    show: {wrong: 3}
    solution: |
      Many trees fit the same rows and disagree elsewhere, so something other than the rows must choose among them. ID3
      leans towards short trees with high-gain features near the root.
  facts:
    ask: Which statements are true?
    type: select
    points: 2
    options:
      needed: {text: 'To choose between these two trees, a learner needs more than the training rows.', correct: true}
      may-be-wrong: {text: 'Tree {{ titles[1] }} could turn out to be the more accurate on new rows.', correct: true}
      evidence: {text: One more labelled row could rule out one of the two trees., correct: true}
      same-training: {text: Accuracy on the present training rows cannot separate these two trees., correct: true}
      no-guarantee: {text: ID3 does not always find the smallest tree that fits its rows., correct: true}
      bias-is-flaw:
        text: A learner with no inductive bias would predict unseen cases best.
        feedback: With no preference among the trees that fit, it would have no grounds to predict an unseen case at all.
      same-predictions:
        text: Trees that agree on all the training rows must agree on new rows.
        feedback: The training rows say nothing about a combination of values that is not among them.
      shortest-regardless:
        text: Occam's razor takes no account of how well a tree fits the rows.
        feedback: The razor chooses between explanations that fit about equally well. Otherwise one leaf would always win.
      cannot-express:
        text: 'ID3''s bias is that it cannot represent a tree as large as tree {{ titles[1] }}.'
        feedback: ID3 can represent any rule on these features. No tree is too large for it.
      proves:
        text: 'Its perfect training score proves that tree {{ titles[0] }} is the true rule.'
        feedback: The other tree has a perfect score too, and they cannot both be the true rule.
    show: {correct: true_count, wrong: 5 - true_count}
    solution: |
      The trees fit equally well, so only a preference, or a new row on which they disagree, can separate them. Preferring
      the shorter is a sensible assumption that may prove wrong. ID3 can represent any such tree, and its greedy search
      only tends towards short ones.

examples:
  - given:
      story: stories[0]
      names: "['Type', 'Form', 'Scent']"
      sides: "[['black', 'green'], ['loose', 'bag'], ['mint', 'lemon']]"
      outcomes: "['no', 'yes']"
    # Black, bag and lemon: the short tree says no for the type, and the long one yes for the form.
    expect: {unseen: case-3, razor: coincidence, bias: preference}
