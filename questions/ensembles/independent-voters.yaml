title: The accuracy of a majority
tags: [calculation, voting, binomial]

params:
  n: choice([3, 4, 5, 5, 6, 7])
  p: (randint(35, 45) if randint(1, 6) == 1 else randint(55, 85)) / 100
  cases: 100 * randint(2, 9)
  shared: randint(2, 8) / 10
require:
  # Away from a rounding boundary, so that working to five places gives the same answer.
  - abs(majority - round(majority, 3)) < 0.00048 and abs(gain - round(gain, 1)) < 0.04
let:
  even: n % 2 == 0
  ks: range(ceil(n / 2), n + 1)
  credit: '[0.5 if 2 * k == n else 1 for k in ks]'

prompt: |
  A scanner sorts parcels into two classes by the majority vote of {{ n }} classifiers. On any parcel, each classifier is right
  with probability {{ p }}, independently of the others.
  {{ 'A tied vote is settled by tossing a fair coin.' if even else '' }}
  Give probabilities as decimals.

parts:
  exactly:
    ask: Calculate the probability that exactly $k$ of the classifiers are right, for $k = {{ joined(ks) }}$ in that order.
    type: vector
    points: 2
    answer: '[binomial_pmf(k, n, p) for k in ks]'
    hint: The number that are right is binomial. In how many ways can the right ones be chosen?
    mistakes:
      orders-not-counted:
        answer: '[p ** k * (1 - p) ** (n - k) for k in ks]'
        feedback: This is the probability that one *particular* set of classifiers is right. Count the possible sets.
      rest-ignored:
        answer: '[comb(n, k) * p ** k for k in ks]'
        feedback: For exactly $k$ to be right, all the others have to be wrong. Include the probability of that.
    solution: |
      {{ table([[k, maths('#1 \times #2^{#3} \times #4^{#5}', comb(n, k), p, k, 1 - p, n - k), rounded(x, 5)] for k, x in zip(ks, exactly)],
         ['$k$', 'Working', 'Probability']) }}
  majority:
    ask: What is the probability that the vote gives the right class?
    answer: dot(exactly, credit)
    mistakes:
      bare-majority:
        answer: binomial_pmf(n // 2 + 1, n, p)
        feedback: This is only the narrowest win. The vote is also right when more of the classifiers are.
      tie-wins:
        when: even
        answer: sum(exactly)
        feedback: You counted every tie as a success. The coin gets only half of them right.
      tie-loses:
        when: even
        answer: sum(exactly[1:])
        feedback: You counted every tie as a failure. The coin gets half of them right.
    solution: |
      Add the cases in which more than half are right{{ ', and half of the probability of a tie' if even else '' }}:
      ${{ joined([rounded(x, 5) if c == 1 else maths('#1/2', rounded(x, 5)) for x, c in zip(exactly, credit)], ' + ') }} \approx {{ rounded(majority, 5) }}$.
  gain:
    ask: >-
      Out of {{ cases }} parcels, how many more does the vote get right than a single classifier does, on average? Give a
      negative number if it gets fewer right.
    tolerance: {decimals: 1}
    answer: cases * (majority - p)
    mistakes:
      total-not-gain:
        answer: cases * majority
        feedback: This is the number that the vote gets right. Subtract the number for a single classifier.
    solution: |
      ${{ cases }} \times ({{ rounded(majority, 5) }} - {{ p }}) \approx {{ rounded(gain, 1) }}$.
      {{ 'Voting helps, as the classifiers are independent and better than chance.' if p > 0.5
         else 'Voting does harm here: the classifiers are worse than chance, so a majority of them is wrong more often than one is.' }}
  correlated:
    ask: >-
      Now suppose that on {{ percent(shared) }} of the parcels the classifiers act as one: they all give the same answer, which
      is right with probability {{ p }}. On the rest they are independent, as before. What is the probability that the vote is
      right on a random parcel?
    answer: shared * p + (1 - shared) * majority
    hint: Treat the two kinds of parcel separately, and weight each by how common it is.
    mistakes:
      shares-swapped:
        when: shared != 0.5
        answer: (1 - shared) * p + shared * majority
        feedback: The two shares are the wrong way round. The stated share is the one on which the classifiers act as one.
      unanimous-is-right:
        answer: shared + (1 - shared) * majority
        feedback: Agreeing does not make the classifiers right. They can all be wrong together.
      still-independent:
        answer: shared * p ** n + (1 - shared) * majority
        feedback: Where the classifiers act as one, their probabilities do not multiply.
    solution: |
      Where they act as one, the vote is just a single classifier. So the probability is
      ${{ shared }} \times {{ p }} + {{ 1 - shared }} \times {{ rounded(majority, 5) }} \approx {{ rounded(correlated) }}$.
      The more often members move together, the less difference voting makes.

examples:
  - given: {n: 3, p: 0.7, cases: 500, shared: 0.2}
    expect: {exactly: [0.441, 0.343], majority: 0.784, gain: 42, correlated: 0.7672}
  - given: {n: 4, p: 0.4, cases: 200, shared: 0.5}
    expect: {exactly: [0.3456, 0.1536, 0.0256], majority: 0.352, gain: -9.6, correlated: 0.376}
