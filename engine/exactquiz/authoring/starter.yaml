# An exactquiz item. Try it with `quiz preview`, and check it with `quiz validate`.
title: Drawing a marble
tags: [probability]

params:                       # drawn afresh for each seed, in this order
  red: randint(2, 30)
  blue: randint(2, 30)
  draws: randint(5, 40)
require:                      # draw again until these hold
  - red != blue
let:                          # named working, for use anywhere below
  total: red + blue

prompt: |                     # Markdown, with $…$ for maths and {{ }} for values
  A bag holds {{ red }} red marbles and {{ blue }} blue ones.

parts:
  chance:                     # the name that the student sees in answers.txt
    ask: What is the probability that a marble drawn at random is red?
    answer: red / total       # exact; by default a number, right to 3 decimal places
    hint: How many marbles are there in all?
    mistakes:                 # each gets its own feedback, and never equals the right answer
      odds:
        answer: red / blue
        feedback: Those are the odds. Divide by the number of all the marbles.
    solution: ${{ red }}/({{ red }} + {{ blue }}) = {{ chance }}$.
  expected:
    ask: You draw {{ draws }} times, putting the marble back each time. How many reds do you expect?
    tolerance: {decimals: 2}
    answer: draws * chance    # names an earlier part, so a slip there is followed through
    solution: ${{ draws }} \times {{ chance }} = {{ expected }}$.
  next:
    ask: The first three draws are all blue. What is true of the fourth?
    type: choice
    options:
      same: {text: Red is as likely as before., correct: true}
      due: {text: Red is more likely than before., feedback: The bag has no memory.}
      streak: {text: Red is less likely than before., feedback: Each marble went back in the bag.}

examples:                     # cases worked by hand, which `quiz validate` checks
  - given: {red: 3, blue: 9, draws: 10}
    expect: {chance: 1/4, expected: 2.5, next: same}
