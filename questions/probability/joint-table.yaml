title: Joint, marginal and conditional probabilities
tags: [calculation, conditional-probability, independence]

data:
  stories:
    - setting: An online shop sorts last week's orders by department and by whether they were returned
      unit: order
      rows: [Returned, Kept]
      columns: [Books, Shoes, Toys]
      a: it was returned
      b: [it was for books, it was for shoes, it was for toys]
    - setting: A railway sorts last week's trains by line and by whether they were late
      unit: train
      rows: [Late, On time]
      columns: [Coast, Valley, City]
      a: it was late
      b: [it ran on the coast line, it ran on the valley line, it ran on the city line]
    - setting: A help desk sorts last week's queries by how they arrived and by whether they have been solved
      unit: query
      rows: [Solved, Open]
      columns: [Phone, Email, Chat]
      a: it has been solved
      b: [it came by phone, it came by email, it came by chat]

params:
  story: choice(stories)
  col: randint(0, 2)
  totals: '[10 * randint(3, 9) for _ in range(3)]'
  share: randint(2, 8) / 10
  # The spread cancels between the other two columns, so a shift of 0 makes the events independent.
  spread: randint(1, 7)
  shift: 0 if randint(1, 3) == 1 else choice([-1, 1]) * randint(3, 9)
  top: '[share * totals[j] + [shift, spread, -spread][(j - col) % 3] for j in range(3)]'
require:
  - all(0 < k < t for k, t in zip(top, totals))
let:
  n: sum(totals)
  n_a: sum(top)
  n_b: totals[col]
  n_both: top[col]
  unrelated: n_both * n == n_a * n_b

prompt: |
  {{ story['setting'] }}. The table gives the counts.

  {{ table([[story['rows'][0], *top], [story['rows'][1], *[t - k for k, t in zip(top, totals)]]], ['', *story['columns']]) }}

  One {{ story['unit'] }} is picked at random. Let $A$ be the event that {{ story['a'] }}, and $B$ the event that
  {{ story['b'][col] }}. Give each probability as a decimal or a fraction.

parts:
  joint:
    ask: Calculate the joint probability $P(A \text{ and } B)$.
    answer: n_both / n
    hint: Add the row totals, the column totals and the grand total to the table first.
    mistakes:
      column-total:
        answer: n_both / n_b
        feedback: Dividing by a column's total gives a conditional probability. A joint one is a share of the whole table.
      assumed-independent:
        answer: n_a * n_b / n**2
        sometimes: true
        feedback: Multiplying the marginals assumes independence. Read the joint count from its own cell.
    solution: Of all {{ n }}, there are {{ n_both }} in both events, so $P(A \text{ and } B) = {{ n_both }}/{{ n }} {{ equals(joint) }}$.
  marginals:
    ask: Calculate the marginal probabilities $P(A)$ and $P(B)$, in that order.
    type: vector
    answer: '[n_a / n, n_b / n]'
    mistakes:
      swapped:
        answer: '[n_b / n, n_a / n]'
        feedback: $A$ is a row of the table and $B$ is a column. Give the row's probability first.
    solution: |
      Add along the row for $A$, and down the column for $B$.

      $$P(A) = \frac{ {{ joined(top, ' + ') }} }{ {{ n }} } {{ equals(marginals[0]) }}$$
      $$P(B) = \frac{ {{ n_both }} + {{ n_b - n_both }} }{ {{ n }} } {{ equals(marginals[1]) }}$$
  a_given_b:
    ask: Calculate the conditional probability $P(A \mid B)$.
    answer: joint / marginals[1]
    hint: The event after the bar is known to have happened. Which cells are still possible?
    mistakes:
      condition-reversed:
        answer: joint / marginals[0]
        feedback: This is $P(B \mid A)$. Divide by the probability of the event after the bar.
      joint-instead:
        answer: joint
        feedback: This is a share of the whole table. Given $B$, only one column is left.
    solution: $P(A \mid B) = P(A \text{ and } B)/P(B) = {{ n_both }}/{{ n_b }} {{ equals(a_given_b) }}$.
  b_given_not_a:
    ask: Calculate $P(B \mid \text{not } A)$.
    answer: (marginals[1] - joint) / (1 - marginals[0])
    mistakes:
      complement-of-condition:
        answer: 1 - joint / marginals[0]
        feedback: $1 - P(B \mid A)$ is $P(\text{not } B \mid A)$. Changing the condition means moving to the other row.
      condition-reversed:
        answer: 1 - a_given_b
        feedback: This is $P(\text{not } A \mid B)$. Divide by the total of the event after the bar.
    solution: |
      The second row holds {{ n - n_a }} in all, of which {{ n_b - n_both }} are in $B$. So the probability is
      ${{ n_b - n_both }}/{{ n - n_a }} {{ equals(b_given_not_a) }}$.
  either:
    ask: Calculate the probability that at least one of $A$ and $B$ happens.
    answer: sum(marginals) - joint
    mistakes:
      counted-twice:
        answer: sum(marginals)
        feedback: The cell that lies in both the row and the column has been counted twice.
      exactly-one:
        answer: sum(marginals) - 2 * joint
        feedback: This is the probability of exactly one. “At least one” includes both.
    solution: $P(A) + P(B) - P(A \text{ and } B) = ({{ n_a }} + {{ n_b }} - {{ n_both }})/{{ n }} {{ equals(either) }}$.
  independence:
    ask: Are $A$ and $B$ independent? Choose the right verdict with the right reason.
    type: choice
    options:
      independent:
        text: 'Yes: $P(A \mid B)$ equals $P(A)$.'
        correct: unrelated
        feedback: Compare the share of $A$ in the column for $B$ with its share in the whole table.
      dependent:
        text: 'No: $P(A \mid B)$ differs from $P(A)$.'
        correct: not unrelated
        feedback: Compare the share of $A$ in the column for $B$ with its share in the whole table, as exact fractions.
      overlap:
        text: 'Yes: $P(A \text{ and } B)$ is above 0.'
        feedback: That shows only that they can happen together. Dependent events can do so too.
      asymmetric:
        text: 'No: $P(A \mid B)$ differs from $P(B \mid A)$.'
        feedback: Those two differ whenever $P(A)$ and $P(B)$ do, even for independent events.
    solution: |
      $P(A \mid B) = {{ fraction(a_given_b) }}$ and $P(A) = {{ fraction(marginals[0]) }}$. Learning that $B$ happened
      {{ 'leaves the probability of the other event as it was, so they are independent' if unrelated else
         'changes the probability of the other event, so they are dependent' }}.

examples:
  - given: {col: 0, totals: [40, 70, 90], top: [18, 20, 22]}
    expect: {joint: 0.09, marginals: [0.3, 0.2], a_given_b: 0.45, b_given_not_a: 22/140, either: 0.41, independence: dependent}
  - given: {col: 0, totals: [40, 70, 90], top: [12, 25, 23]}
    expect: {joint: 0.06, a_given_b: 0.3, b_given_not_a: 0.2, either: 0.44, independence: independent}
