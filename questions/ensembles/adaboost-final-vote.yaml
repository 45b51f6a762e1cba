title: The final vote of a boosted ensemble
tags: [calculation, boosting, adaboost, voting]

params:
  stumps: choice([3, 5, 5])
  errors: shuffle([randint(2, 4) / 20, *[randint(5, 9) / 20 for _ in range(stumps - 1)]])
  votes: '[[2 * v - 1 for v in random_labels(stumps)] for _ in range(3)]'
require:
  - len(set(votes)) == 3
  - min(abs(s) for s in scores) > 0.05
  # Away from a rounding boundary, so that working to five places gives the same answer.
  - all(abs(s - round(s, 3)) < 0.00047 for s in scores)
let:
  names: list('PQR')
  signed: "lambda y: '+1' if y > 0 else '−1'"
  side: 'lambda xs, label: sum(a for a, v in zip(alphas, xs) if v == label)'

prompt: |
  AdaBoost has fitted {{ stumps }} stumps that predict whether a loan will be repaid ($+1$) or not ($-1$). The table gives each
  stump's weighted error $\varepsilon$ in its own round, and its predictions for three new loans, P, Q and R.

  {{ table([[t + 1, rounded(errors[t], 2), *[signed(row[t]) for row in votes]] for t in range(stumps)], ['Stump', '$\varepsilon$', *names]) }}

  A stump's **say** in the vote is $\alpha = \frac{1}{2} \ln \frac{1 - \varepsilon}{\varepsilon}$. A loan's **score** is the sum, over the stumps,
  of say times prediction. The ensemble predicts $+1$ if the score is at least 0, and $-1$ otherwise.

parts:
  alphas:
    ask: Calculate each stump's say, in order.
    type: vector
    answer: '[adaboost_alpha(x) for x in errors]'
    mistakes:
      half-dropped:
        answer: '[2 * a for a in alphas]'
        feedback: You left out the factor of one half.
      base-ten:
        answer: '[log10((1 - x) / x) / 2 for x in errors]'
        feedback: Use the natural logarithm, which is “ln” on a calculator, not “log”.
    solution: |
      {{ table([[t + 1, maths('\frac{1}{2} \ln(#1/#2)', 1 - errors[t], errors[t]), rounded(alphas[t], 5)] for t in range(stumps)],
         ['Stump', 'Working', 'Say']) }}
  scores:
    ask: Calculate the scores of P, Q and R, in that order.
    type: vector
    answer: '[dot(alphas, row) for row in votes]'
    mistakes:
      one-vote-each:
        answer: '[sum(row) for row in votes]'
        feedback: &equal You gave the stumps one vote each. In boosting, each prediction counts by that stump's say.
      against-ignored:
        answer: '[side(row, 1) for row in votes]'
        feedback: A stump that predicts $-1$ does not abstain. Its say is subtracted.
    solution: |
      Add the says on each side, and subtract.

      {{ table([[name, *rounded([side(row, 1), side(row, -1)], 5), rounded(s)] for name, row, s in zip(names, votes, scores)],
         ['Loan', 'For $+1$', 'For $-1$', 'Score']) }}
  predicted:
    ask: Give the ensemble's predictions for P, Q and R, each as 1 or −1.
    type: vector
    tolerance: exact
    answer: '[1 if s >= 0 else -1 for s in scores]'
    mistakes:
      one-vote-each:
        answer: '[sign(sum(row)) for row in votes]'
        feedback: *equal
    solution: |
      The signs of the scores are ${{ predicted }}$. One vote for each stump would give ${{ [sign(sum(row)) for row in votes] }}$:
      a stump with a low error can outvote several weaker ones.
  cancelling:
    ask: >-
      One more stump is added, and it votes against the ensemble's prediction for P. What weighted error, as a decimal or a
      fraction, would it need to bring P's score to exactly 0?
    answer: 1 / (1 + exp(2 * abs(scores[0])))
    hint: Decide what say it needs, then solve the formula for the say to find $\varepsilon$.
    mistakes:
      say-not-error:
        answer: abs(scores[0])
        feedback: This is the say that it needs. Which error gives that say?
      exponent-not-doubled:
        answer: 1 / (1 + exp(abs(scores[0])))
        feedback: Undo the factor of one half before you undo the logarithm.
      worse-than-chance:
        answer: 1 - cancelling
        feedback: An error above one half gives a negative say, which would push the score further from 0.
    solution: |
      It needs the say $\alpha \approx {{ rounded(abs(scores[0]), 5) }}$. Then
      $(1 - \varepsilon)/\varepsilon = e^{2\alpha} {{ equals(exp(2 * abs(scores[0])), 4) }}$, so
      $\varepsilon = 1/(1 + e^{2\alpha}) {{ equals(cancelling, 3) }}$.

examples:
  - given: {stumps: 3, errors: [0.1, 0.25, 0.4], votes: [[1, -1, -1], [-1, 1, -1], [1, 1, -1]]}
    expect: {alphas: [1.099, 0.549, 0.203], scores: [0.347, -0.752, 1.445], predicted: [1, -1, 1], cancelling: 1/3}
