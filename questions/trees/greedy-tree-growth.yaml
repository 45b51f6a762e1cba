title: A greedy, deterministic learner
tags: [concept, id3, greedy]

data:
  stories:
    - {target: a stair light is on, pair: [Upper switch, Lower switch], hints: [Night, Weekend, Winter]}
    - {target: a cable joint is faulty, pair: [Metric plug, Metric socket], hints: [Outdoors, Night shift, Long run]}
    - {target: a guest complains, pair: [Wanted a twin, Got a twin], hints: [Peak season, Late arrival, First stay]}

params:
  story: choice(stories)
  n: 40 * randint(3, 12)
  hints: sample(story['hints'], 2)
  gains: '[k / 100 for k in sample(range(4, 31), 2)]'
  names: shuffle(story['pair'] + hints)
  true_count: randint(1, 3)
  change_count: randint(1, 2)
let:
  gain_of: dict(zip(story['pair'] + hints, [0, 0] + gains))
  best: hints[argmax(gains)[0]]
  a: story['pair'][0]
  b: story['pair'][1]

prompt: |
  From {{ n }} rows with four true-or-false features, ID3 is to learn whether {{ story['target'] }}. In every row, the class is
  yes exactly when “{{ a }}” and “{{ b }}” differ. These are the information gains at the root.

  {{ table([[name, gain_of[name]] for name in names], ['Feature', 'Gain in bits']) }}

  This ID3 splits until its leaves are pure, and breaks a tie between features by the alphabetical order of their names.

parts:
  root:
    ask: Which feature does it put at the root?
    type: choice
    shuffle: false
    options: >-
      [{'id': 'feature-' + str(i + 1), 'text': name, 'correct': name == best, 'feedback':
      'This feature is useful only with its partner, and ID3 scores each feature by itself.' if name in story['pair']
      else 'Another feature has a higher gain.'} for i, name in enumerate(names)]
    solution: ID3 takes the highest gain, which is that of “{{ best }}”.
  four_leaves:
    ask: A tree that tests only “{{ a }}” and “{{ b }}” fits every row. Does ID3 find that tree, and why?
    type: choice
    options:
      no-lookahead:
        text: It misses that tree, because it judges each split by its immediate gain.
        correct: true
      backtracks:
        text: It finds that tree, because it goes back and replaces a root that proves poor.
        feedback: ID3 never revisits a split. It only goes on to split the children.
      exhaustive:
        text: It finds that tree, because it compares all the trees that fit the rows.
        feedback: There are far too many trees for that. ID3 builds just one, a node at a time.
      irrelevant:
        text: It misses that tree, because a gain of 0 bars a feature from all later nodes.
        feedback: Gains are worked out afresh at each node. Below a split on one of the pair, the other is decisive.
      inexpressible:
        text: It misses that tree, because its splits cannot express “these two differ”.
        feedback: A split on one of the pair, with a split on the other in each child, expresses just that.
    show: {wrong: 3}
    hint: What does ID3 look at when it chooses a split, and does it ever change its mind?
    solution: |
      This tree fits every row, but its first split gains nothing by itself. ID3 is **greedy**: it takes the best
      immediate gain, does not look ahead, and never goes back.

      {{ tree('A tree that splits on ' + a + ' and then on ' + b + '. It predicts yes where they differ.', {'split': a, 'branches':
         [[x, {'split': b, 'branches': [[y, 'no' if x == y else 'yes'] for y in ['false', 'true']]}] for x in ['false', 'true']]}) }}
  rerun:
    ask: ID3 is run again after one change. Which changes could alter the tests in its tree?
    type: select
    options:
      bootstrap: {text: It is given a bootstrap sample of the rows., correct: true}
      half: {text: It is given only the first half of the rows., correct: true}
      relabelled: {text: Some of the class labels are changed., correct: true}
      subset: {text: Each node may choose from only two randomly drawn features., correct: true}
      seed:
        text: The computer's random seed is changed.
        feedback: ID3 draws no random numbers, so a seed has nothing to act on.
      shuffled:
        text: The same rows are listed in another order.
        feedback: Gains depend on counts, and the counts are the same in any order.
      doubled:
        text: Every row is entered twice.
        feedback: Doubling every count leaves all the shares, and so all the gains, as they were.
      nats:
        text: Entropy is measured in nats in place of bits.
        feedback: Every gain is multiplied by the same factor, so the same feature wins at each node.
      swapped:
        text: The class names “yes” and “no” are swapped throughout.
        feedback: The leaves change their names, but entropy does not depend on what the classes are called.
    show: {correct: change_count, wrong: 5 - change_count}
    solution: |
      With a fixed tie rule ID3 is **deterministic**: the same class shares and candidate features give the same splits.
      To get another tree you must change the data or the features on offer, as bagging and random forests do.
  guarantees:
    ask: >-
      Take any table of categorical features in which rows with identical feature values have the same class. Which of
      these does ID3 guarantee?
    type: select
    options:
      fits: {text: The finished tree classifies every training row correctly., correct: true}
      local: {text: No other single feature would have gained more at the root., correct: true}
      once: {text: No feature is tested twice on one path from the root to a leaf., correct: true}
      stops: {text: 'It stops, with no path longer than the number of features.', correct: true}
      smallest:
        text: No tree with fewer leaves fits the training rows.
        feedback: A run of locally best splits need not give the smallest tree.
      generalises:
        text: No other tree that fits the training rows does better on new rows.
        feedback: ID3 sees only the training rows, and may well fit their accidents.
      once-overall:
        text: Each feature is tested at one node at most in the whole tree.
        feedback: Different branches are grown separately, and may each choose the same feature.
      same-level:
        text: All the nodes at the same depth test the same feature.
        feedback: Each node chooses for itself, from the rows that reach it.
      all-used:
        text: Every feature is tested somewhere in the tree.
        feedback: Growth stops once the leaves are pure, however many features are left.
    show: {correct: true_count, wrong: 5 - true_count}
    solution: |
      Each node takes the best single split for its own rows. A feature that has been tested is constant below that
      node, so no path repeats it, and the leaves end up pure. Nothing ensures that the whole tree is the smallest, or
      the best on new rows.

examples:
  - given:
      story: stories[0]
      hints: "['Night', 'Winter']"
      gains: [0.1, 0.2]
      names: "['Night', 'Upper switch', 'Winter', 'Lower switch']"
    expect: {root: feature-3, four_leaves: no-lookahead}
