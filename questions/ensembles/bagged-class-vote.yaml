title: Hard and soft votes among three classes
tags: [calculation, bagging, voting]

data:
  species: [Ash, Elm, Oak]
  # Probabilities in tenths, each with one clear favourite.
  shapes: [[8, 1, 1], [7, 2, 1], [7, 3, 0], [6, 3, 1], [6, 2, 2], [6, 4, 0], [5, 4, 1], [5, 3, 2], [4, 3, 3], [9, 1, 0]]

params:
  trees: choice([5, 5, 6, 7, 8])
  forecasts: '[[x / 10 for x in shuffle(choice(shapes))] for _ in range(trees)]'
let:
  favourites: '[argmax(row)[0] for row in forecasts]'
  totals: '[sum(column(forecasts, k)) for k in range(3)]'
  top: max(votes)

prompt: |
  A bagged ensemble of {{ trees }} models names a species from a photograph of its bark. For one photograph, the models give
  these probabilities.

  {{ table([[i, *rounded(row, 1)] for i, row in enumerate(forecasts, 1)], ['Model', *species]) }}

  In a **hard vote**, each model votes for its most probable class, and the class with the most votes wins. In a
  **soft vote**, the class with the highest mean probability wins. In both, a tie goes to the tied class that comes
  first in the alphabet.

parts:
  votes:
    ask: Count the hard votes for ash, elm and oak, in that order.
    type: vector
    tolerance: exact
    answer: '[count(favourites, k) for k in range(3)]'
    mistakes:
      over-a-half:
        answer: '[sum(int(row[k] > 0.5) for row in forecasts) for k in range(3)]'
        sometimes: true
        feedback: Every model votes. With three classes, its favourite need not have a probability above 0.5.
      probabilities-added:
        answer: totals
        feedback: You added the probabilities. In a hard vote each model gives one whole vote to one class.
    solution: In turn the models vote {{ joined([species[k] for k in favourites]) }}, which gives ${{ votes }}$.
  hard:
    ask: Which class wins the hard vote?
    type: choice
    points: 0.5
    shuffle: false
    options: >-
      [{'id': species[k], 'text': species[k], 'correct': k == argmax(votes)[0],
      'feedback': 'Compare the counts of votes, and apply the tie rule if they are level.'} for k in range(3)]
    solution: |
      {{ hard }} wins, with {{ top }} of the {{ trees }} votes{{ ', by the tie rule' if count(votes, top) > 1 else '' }}.
  needed:
    ask: >-
      A **majority** is more than half of all the votes. Suppose that more models are added, and all vote for the winner
      of the hard vote. What is the smallest number of new models that would give it a majority? Answer 0 if it has one
      already.
    tolerance: exact
    answer: max(0, trees - 2 * top + 1)
    hint: Each new model adds to the winner's votes, and also to the total.
    mistakes:
      plurality-is-majority:
        when: 2 * top <= trees
        answer: 0
        feedback: With three classes, having the most votes is only a plurality. It need not be more than half.
      total-fixed:
        answer: max(0, floor(trees / 2) + 1 - top)
        sometimes: true
        feedback: The new models also raise the total, so half of the votes is more than it was.
      half-is-enough:
        answer: max(0, trees - 2 * top)
        sometimes: true
        feedback: Exactly half of the votes is not yet a majority.
    solution: |
      The winner needs more votes than the other two classes together. It has {{ top }} and they have {{ trees - top }},
      so it {{ 'has no majority yet, and needs ' + str(needed) + ' more' if needed else 'has a majority already, and the answer is 0' }}.
  means:
    ask: Calculate the mean probabilities of ash, elm and oak, in that order.
    type: vector
    answer: '[x / trees for x in totals]'
    mistakes:
      vote-shares:
        answer: '[v / trees for v in votes]'
        feedback: These are the shares of the hard votes. A soft vote averages the probabilities themselves.
      not-averaged:
        answer: totals
        feedback: These are the sums. Divide by the number of models.
    solution: The columns add up to ${{ totals }}$. Dividing by {{ trees }} gives ${{ rounded(means) }}$.
  soft:
    ask: Which class wins the soft vote?
    type: choice
    points: 0.5
    shuffle: false
    options: >-
      [{'id': species[k], 'text': species[k], 'correct': k == argmax(means)[0],
      'feedback': 'Compare the mean probabilities, and apply the tie rule if they are level.'} for k in range(3)]
    solution: |
      {{ soft }} wins, with a mean of {{ rounded(max(means)) }}{{ ', by the tie rule' if count(means, max(means)) > 1 else '' }}.
      The two votes {{ 'agree here, but they need not' if soft == hard else 'disagree here' }}: a soft vote gives a
      confident model more sway than a hesitant one.

examples:
  - given:
      trees: 5
      forecasts: [[0.4, 0.3, 0.3], [0.5, 0.1, 0.4], [0.1, 0.1, 0.8], [0, 0.1, 0.9], [0.2, 0.6, 0.2]]
    expect: {votes: [2, 1, 2], hard: Ash, needed: 2, means: [0.24, 0.24, 0.52], soft: Oak}
