title: Four dartboards
tags: [concept, estimators, statistical-bias]

data:
  # Both patterns add up to (0, 0), so a board's mean dart is exactly its aim.
  tight: [[1, 1], [-1, 1], [-1, -1], [1, 0], [0, -1]]
  wide: [[4, 1], [0, 4], [-4, 2], [-2, -3], [2, -4]]
  cases:
    ideal: {biased: false, precise: true, name: low bias and high precision}
    scattered: {biased: false, precise: false, name: low bias and low precision}
    shifted: {biased: true, precise: true, name: high bias and high precision}
    poor: {biased: true, precise: false, name: high bias and low precision}
  stories:
    ideal:
      - A well-calibrated balance gives almost the same reading each time.
      - To estimate the mean height of all adults, a survey measures thousands of adults, drawn at random.
    scattered:
      - A thermometer is right on average, but its readings jump about.
      - To estimate the mean height of all adults, a survey measures two adults, drawn at random.
    shifted:
      - A balance gives almost the same reading each time, but was zeroed with a heavy tray on it that has since been removed.
      - To estimate the mean height of all adults, a survey measures thousands of professional basketball players, drawn at random.
    poor:
      - A thermometer for the air's temperature stands in direct sun, which warms it, and a loose wire makes its readings jump about.
      - To estimate the mean height of all adults, a survey measures two professional basketball players, drawn at random.

params:
  layout: shuffle(keys(cases))
  flips: '[[choice([-1, 1]), choice([-1, 1])] for _ in layout]'
  aims: '[shuffle([3, 4]) for _ in layout]'
  asked: sample(keys(cases), 2)
  story: choice(stories[asked[1]])
let:
  darts: >-
    [[[flip[k] * (dart[k] + (aim[k] if cases[case]['biased'] else 0)) for k in [0, 1]]
    for dart in (tight if cases[case]['precise'] else wide)] for case, flip, aim in zip(layout, flips, aims)]
  title: "lambda i: 'Board ' + str(i + 1)"
  in_words: >-
    lambda i: title(i) + ':' + sum([' (' + str(x) + ', ' + str(y) + ')' for x, y in darts[i]], '') + '. '
  seen: >-
    lambda case: 'Those darts are ' + ('close together' if cases[case]['precise'] else 'widely spread') + ', and centred '
    + ('away from' if cases[case]['biased'] else 'on') + ' the bullseye.'
  boards: >-
    lambda right: [{'id': 'board-' + str(i + 1), 'text': title(i), 'correct': case in right, 'feedback': seen(case)}
    for i, case in enumerate(layout)]
  board_of: 'lambda case: title(index(layout, case))'

prompt: |
  Each board stands for an estimator. The bullseye is the true value, and each dart is the estimate from one fresh sample.
  **Precision** here means 1/variance, not TP/(TP + FP).

  {{ dartboards('Four boards of radius 10, with the bullseye at (0, 0) and darts at these points. ' + sum([in_words(i) for i in range(4)], ''),
     {title(i): [[x / 10, y / 10] for x, y in darts[i]] for i in range(4)}) }}

parts:
  named:
    ask: Which board shows {{ cases[asked[0]]['name'] }}?
    type: choice
    shuffle: false
    options: boards([asked[0]])
    hint: Ask two separate questions. Where is the centre of the darts, and how far are they from one another?
    solution: |
      Bias is how far the centre of the darts lies from the bullseye. Precision is how tightly they cluster, wherever that is.

      {{ table([[title(i), 'High' if cases[case]['biased'] else 'Low', 'High' if cases[case]['precise'] else 'Low']
         for i, case in enumerate(layout)], ['Board', 'Bias', 'Precision']) }}
  matched:
    ask: '{{ story }} Which board best represents this method?'
    type: choice
    shuffle: false
    options: boards([asked[1]])
    solution: |
      A fault that pushes the results one way is bias, and chance differences between repeats are low precision. This method has
      {{ cases[asked[1]]['name'] }}, like {{ board_of(asked[1]) }}.
  averaged:
    ask: Each estimator is used on thousands more fresh samples. On which boards will the mean position of the darts be close to the bullseye?
    type: select
    shuffle: false
    options: boards(['ideal', 'scattered'])
    solution: |
      Averaging removes scatter and keeps bias. It finds the bullseye on {{ board_of('ideal') }} and {{ board_of('scattered') }}; on
      the other two it settles on the wrong spot.
  facts:
    ask: Which statements about estimators are true?
    type: select
    options:
      no-truth-needed: {text: Precision can be estimated without knowing the true value., correct: true}
      unbiased-misses: {text: An unbiased estimator can miss badly on a single sample., correct: true}
      biased-wins: {text: A biased estimator can have a lower mean squared error than an unbiased one., correct: true}
      offset: {text: Adding a constant to every estimate never changes the precision., correct: true}
      sample-mean: {text: The mean of a random sample is unbiased for the population's mean., correct: true}
      agreement:
        text: If repeated estimates agree closely, they must be near the true value.
        feedback: Agreement shows low variance. The estimates may all share the same bias.
      mean-biased:
        text: A sample mean is biased by definition, as it leaves out most of the population.
        feedback: Bias is the expected estimate minus the truth. For a random sample's mean that is 0, though any one sample may miss.
      more-variance:
        text: Doubling an estimator's variance doubles its precision.
        feedback: Precision is the reciprocal of the variance, so it would be halved.
      one-miss:
        text: One estimate that misses the truth shows that the estimator is biased.
        feedback: Bias is about the average over all samples. One miss may be scatter alone.
      large-sample:
        text: A large enough sample removes any bias in how it was collected.
        feedback: A larger sample from the wrong people gives a more precise estimate of the wrong thing.
    show: {correct: 2, wrong: 3}
    solution: |
      Bias is the expected estimate minus the truth, and a random sample's mean has none. Variance compares the estimates only with
      one another. The mean squared error is squared bias plus variance, so neither alone says how good an estimator is.

examples:
  - given: {layout: "['poor', 'ideal', 'shifted', 'scattered']", asked: "['shifted', 'scattered']"}
    expect: {named: board-3, matched: board-4, averaged: [board-2, board-4]}
