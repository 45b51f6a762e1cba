title: Moving a screening cutoff, all the way to both ends
tags: [calculation, thresholds, predictive-values, base-rates]

params:
  # People with each grade, from 1 to 4.
  ill: '[randint(1, 5), randint(6, 12), randint(13, 20), randint(21, 35)]'
  healthy: '[10 * randint(20, 50), 10 * randint(8, 18), 5 * randint(5, 14), randint(4, 20)]'
  strict: randint(3, 4)
  lenient: randint(2, strict - 1)
  everyone: choice([true, false])
let:
  at: 'lambda grade: [[sum(healthy[:grade - 1]), sum(healthy[grade - 1:])], [sum(ill[:grade - 1]), sum(ill[grade - 1:])]]'
  rates: 'lambda cm: [recall(cm), specificity(cm)]'
  four_rates: 'lambda cm: [recall(cm), specificity(cm), precision(cm), npv(cm)]'
  n_ill: sum(ill)
  n_healthy: sum(healthy)
  n: n_ill + n_healthy
  blanket_cm: at(1 if everyone else 5)
  gained: sum(ill[lenient - 1:strict - 1])
  alarmed: sum(healthy[lenient - 1:strict - 1])

prompt: |
  An eye scan is graded from 1 to 4. The table counts {{ n }} people by their grade, and by whether they have an eye disease.

  {{ table([['Diseased', *ill], ['Healthy', *healthy]], ['Grade', 1, 2, 3, 4]) }}

  A person is called positive if their grade is **at least** the cutoff. Give rates as decimals or fractions. A rate
  whose denominator is 0 is undefined.

parts:
  strict_rates:
    ask: Give the sensitivity and the specificity, in that order, with a cutoff of {{ strict }}.
    type: vector
    answer: rates(at(strict))
    hint: Draw a line through the table just before the cutoff's column. Everyone to its right is called positive.
    mistakes:
      strict-inequality:
        answer: rates(at(strict + 1))
        feedback: &equal A grade equal to the cutoff counts as positive.
      predictive-values:
        answer: '[precision(at(strict)), npv(at(strict))]'
        feedback: &predictive These are the predictive values. Sensitivity and specificity are shares of the two rows of the table.
    solution: |
      Of the {{ n_ill }} diseased people, {{ at(strict)[1][1] }} reach grade {{ strict }}. Of the {{ n_healthy }} healthy
      ones, {{ at(strict)[0][0] }} stay below it. The rates are ${{ at(strict)[1][1] }}/{{ n_ill }} {{ equals(strict_rates[0], 3) }}$
      and ${{ at(strict)[0][0] }}/{{ n_healthy }} {{ equals(strict_rates[1], 3) }}$.
  lenient_rates:
    ask: Give the same two rates with a cutoff of {{ lenient }}.
    type: vector
    answer: rates(at(lenient))
    mistakes:
      strict-inequality:
        answer: rates(at(lenient + 1))
        feedback: *equal
      predictive-values:
        answer: '[precision(at(lenient)), npv(at(lenient))]'
        feedback: *predictive
    solution: |
      Now they are ${{ at(lenient)[1][1] }}/{{ n_ill }} {{ equals(lenient_rates[0], 3) }}$ and
      ${{ at(lenient)[0][0] }}/{{ n_healthy }} {{ equals(lenient_rates[1], 3) }}$. Sensitivity has risen, and specificity has paid for it.
  price:
    ask: When the cutoff is lowered from {{ strict }} to {{ lenient }}, how many extra false positives are there for each extra case found?
    tolerance: {decimals: 1}
    answer: (strict_rates[1] - lenient_rates[1]) * n_healthy / ((lenient_rates[0] - strict_rates[0]) * n_ill)
    hint: Count the people whose result changes.
    mistakes:
      rates-not-counts:
        answer: price * n_ill / n_healthy
        feedback: You compared the changes in the two rates. They are shares of groups of very different sizes, so compare counts.
      totals-not-extras:
        answer: at(lenient)[0][1] / at(lenient)[1][1]
        feedback: This counts all the positives at the lower cutoff. Count only those that the change adds.
    solution: The change adds {{ alarmed }} false positives and {{ gained }} true ones, and ${{ alarmed }}/{{ gained }} {{ equals(price, 2) }}$.
  blanket:
    ask: >-
      A rule ignores the scan and calls everyone **{{ 'positive' if everyone else 'negative' }}**. Give its sensitivity,
      specificity, positive predictive value and negative predictive value, in that order.
    type: vector
    answer: four_rates(blanket_cm)
    mistakes:
      zero-for-undefined:
        answer: '[rate if defined(rate) else 0 for rate in four_rates(blanket_cm)]'
        feedback: One predictive value is a share of a group with nobody in it. That is not the same as a share of 0.
      one-for-undefined:
        answer: '[rate if defined(rate) else 1 for rate in four_rates(blanket_cm)]'
        feedback: One predictive value is a share of a group with nobody in it. That is not the same as a share of 1.
    solution: |
      {{ markdown('Every case is caught and no healthy person is cleared, so the sensitivity is 1 and the specificity 0. The PPV is just '
         + 'the prevalence, ${{ n_ill }}/{{ n }} {{ equals(n_ill / n, 3) }}$. Nobody is negative, so the NPV is undefined.' if everyone else
         'No case is caught and every healthy person is cleared, so the sensitivity is 0 and the specificity 1. Nobody is positive, so the '
         + 'PPV is undefined. The NPV is just the share who are healthy, ${{ n_healthy }}/{{ n }} {{ equals(n_healthy / n, 3) }}$.') }}
  accuracies:
    ask: Give the accuracy (the share of people classed rightly) with a cutoff of {{ lenient }}, and then that of calling everyone negative.
    type: vector
    answer: '[(lenient_rates[0] * n_ill + lenient_rates[1] * n_healthy) / n, n_healthy / n]'
    mistakes:
      rates-averaged:
        answer: '[mean(lenient_rates), 1/2]'
        feedback: The plain mean of sensitivity and specificity treats the two groups as equally large. Count people instead.
    solution: |
      The cutoff gets $({{ at(lenient)[1][1] }} + {{ at(lenient)[0][0] }})/{{ n }} {{ equals(accuracies[0], 3) }}$. Calling everyone
      negative gets ${{ n_healthy }}/{{ n }} {{ equals(accuracies[1], 3) }}$ without finding a single case. When a disease
      is uncommon, accuracy says little about whether a test is useful.

examples:
  - given: {ill: [5, 10, 15, 20], healthy: [300, 100, 40, 10], strict: 3, lenient: 2, everyone: true}
    expect:
      strict_rates: [0.7, 8/9]
      lenient_rates: [0.9, 2/3]
      price: 10
      blanket: [1, 0, 0.1, undefined]
      accuracies: [0.69, 0.9]
  - given: {ill: [5, 10, 15, 20], healthy: [300, 100, 40, 10], strict: 4, lenient: 2, everyone: false}
    expect: {strict_rates: [0.4, 44/45], price: 5.6, blanket: [0, 1, undefined, 0.9]}
