title: What makes a split good
tags: [concept, information-gain, gini]

data:
  stories:
    - {rows: loans, target: a loan is repaid, features: [Employed, Homeowner, Online, Insured], classes: [early, on time, late]}
    - {rows: patients, target: a patient recovers within a week, features: [Fever, Cough, Smoker, Rash], classes: [better, the same, worse]}
    - {rows: visitors, target: a visitor to a shop's site buys, features: [Mobile, Member, Weekend, Voucher], classes: [buys, browses, exits]}

params:
  story: choice(stories)
  names: sample(story['features'], 3)
  yeses: 2 * randint(3, 7)
  noes: 2 * randint(8, 14)
  strays: randint(2, 5)
  roles: shuffle(['even', 'partial', 'pure'])
  leaf: shuffle([randint(9, 11), randint(7, 8), randint(5, 6)])
  true_count: randint(1, 3)
require:
  - yeses + strays != noes - strays
let:
  splits: >-
    {'even': [[yeses / 2, noes / 2], [yeses / 2, noes / 2]], 'partial': [[yeses, strays], [0, noes - strays]],
    'pure': [[yeses, 0], [0, noes]]}
  name_of: dict(zip(roles, names))
  commonest: story['classes'][argmax(leaf)[0]]

prompt: |
  A tree is being grown to predict whether {{ story['target'] }}. A node holds {{ yeses + noes }} {{ story['rows'] }}:
  {{ yeses }} yes and {{ noes }} no. Each of three features would split it into two children. You need no calculator.

  {{ table([[name_of[role], *[str(a) + ' yes, ' + str(b) + ' no' for a, b in splits[role]]] for role in roles],
     ['Feature', 'First child', 'Second child']) }}

parts:
  order:
    ask: Order the features by information gain, highest first.
    type: order
    options: "[{'id': role, 'text': name_of[role]} for role in roles]"
    answer: 'ranked({role: split_entropy(splits[role]) for role in roles})'
    hint: Compare the mix of classes in each child with the mix in the node.
    mistakes:
      even-is-best:
        answer: "['even', 'partial', 'pure']"
        feedback: Sharing the rows out evenly is not the aim. Look at how well each split separates yes from no.
    solution: |
      {{ name_of['pure'] }} leaves two pure children, so it gains all that there is to gain. {{ name_of['partial'] }} leaves
      one. {{ name_of['even'] }} halves the rows, but each half has the same mix as the node, so it gains nothing.
  gini:
    ask: Another learner uses Gini impurity in place of entropy. Which split does it look for?
    type: choice
    options:
      lowest-weighted:
        text: The one whose children have the lowest size-weighted impurity
        correct: true
      worst:
        text: The one whose children have the worst impurity, as they need most work
        feedback: The children's impurity is what a split *fails* to remove.
      purest-child:
        text: The one that produces the single purest child, whatever its size
        feedback: Splitting off one row gives a pure child, and leaves the rest nearly as mixed as before.
      plain-mean:
        text: The one whose children have the lowest plain mean of impurities
        feedback: A plain mean lets a tiny pure child count for as much as a large mixed one.
      halves:
        text: The one whose children come nearest to being equal in size
        feedback: Children of equal size can be just as mixed as their parent.
    show: {wrong: 3}
    solution: Each child's impurity is weighted by its share of the rows, and the lowest total wins.
  facts:
    ask: Which statements about the information gain of a feature at a node are true?
    type: select
    points: 2
    options:
      over-values: {text: Its formula has a sum over the values of that one feature., correct: true}
      never-negative: {text: It is never negative., correct: true}
      bounded: {text: It can never exceed the entropy of the node., correct: true}
      even-nothing: {text: It can be 0 for a feature that halves the rows exactly., correct: true}
      identifier: {text: It is as high as it can be for a feature that gives every row its own value., correct: true}
      over-features:
        text: Its formula has a sum over all the features in the table.
        feedback: Each feature has a gain of its own, which does not depend on the other columns.
      halves-best:
        text: It is always highest for the feature that comes nearest to halving the rows.
        feedback: Gain rewards pure children. An even split may leave the classes as mixed as they were.
      every-child:
        text: If it is positive, every child has a lower entropy than the node.
        feedback: Only the weighted mean must fall. A node with 1 yes and 9 no can have a child with 1 of each.
      same-everywhere:
        text: It is the same at every node of the tree.
        feedback: Gain is worked out from the rows that reach the node, and those differ from node to node.
      no-labels:
        text: It can be worked out without the class labels.
        feedback: Every entropy in the formula is an entropy of the class labels.
    show: {correct: true_count, wrong: 5 - true_count}
    solution: |
      The gain is the entropy of the classes at the node, less a weighted sum with one term for each value of the
      feature. It runs from 0, when every child has the node's own mix, to the node's whole entropy, when every child
      is pure. Children of one row each are pure, so an identifier scores top marks while predicting nothing.
  leaf_class:
    ask: >-
      In a tree with three classes, a leaf's rows are {{ joined([str(k) + ' “' + name + '”' for k, name in zip(leaf, story['classes'])], ', ', ' and ') }}.
      What should it predict, to get as many of them right as it can?
    type: choice
    options:
      plurality:
        text: “{{ commonest }}”, which is the commonest class though it has no majority
        correct: true
      majority:
        text: “{{ commonest }}”, since some class always has more than half of the rows
        feedback: Add up the other two classes. With three classes, the largest may hold less than half.
      nothing:
        text: No class, since a leaf needs a majority before it can predict
        feedback: A leaf that predicts nothing gets no row right.
      at-random:
        text: A class drawn at random each time, in proportion to the three counts
        feedback: Work out how many rows that gets right on average. Another option does better.
    solution: |
      “{{ commonest }}” has {{ max(leaf) }} of the {{ sum(leaf) }} rows. That is a **plurality**, more than any other class,
      but not a majority, which is more than half.

examples:
  - given: {yeses: 6, noes: 16, strays: 2, leaf: [9, 8, 5]}
    expect: {order: [pure, partial, even], gini: lowest-weighted, leaf_class: plurality}
