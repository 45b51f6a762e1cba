title: Release or detain, by expected utility
tags: [calculation, expected-utility, bayes-rule, break-even]

params:
  base: randint(3, 8) / 20
  sens: randint(12, 18) / 20
  spec: randint(12, 18) / 20
  flagged: choice([true, false])
  # The utility if the person would offend, and if not.
  release: '[-5 * randint(3, 12), randint(2, 10)]'
  detain: '[-randint(1, 5), -randint(6, 20)]'
require:
  - abs(utility(release, risk) - utility(detain, risk)) >= 0.2
let:
  label: "'high risk' if flagged else 'low risk'"
  likelihoods: '[sens, 1 - spec] if flagged else [1 - sens, spec]'
  utility: 'lambda action, p: p * action[0] + (1 - p) * action[1]'
  gain: detain[0] - release[0]
  harm: release[1] - detain[1]
  outcomes: >-
    lambda action: {'chance': '', 'branches': [['Offends', 'p', action[0]], ['Does not', '1 − p', action[1]]]}
  working: >-
    lambda action: maths('#1 \times #2 + #3 \times #4', round(risk, 5), action[0], 1 - round(risk, 5), action[1])

prompt: |
  A court must release or detain a defendant before trial. Of all its defendants, {{ percent(base) }} would offend if
  released. A risk tool labels {{ percent(sens) }} of those who would offend as high risk, and {{ percent(spec) }} of those
  who would not as low risk. It uses no other label. This defendant is labelled **{{ label }}**.

  The tree gives the court's utilities; higher is better. Its chance branches say what the defendant would do if free, and
  $p$ is the probability of offending, given the label.

  {{ tree('A decision between release and detain, each followed by a chance node: the defendant would offend with probability p. Release has utility '
          + str(release[0]) + ' if they would offend and ' + str(release[1]) + ' if not. Detain has utility '
          + str(detain[0]) + ' if they would offend and ' + str(detain[1]) + ' if not.',
     {'decision': 'Court', 'branches': [['Release', outcomes(release)], ['Detain', outcomes(detain)]]}) }}

parts:
  risk:
    ask: Calculate $p$, as a decimal or a fraction.
    answer: posterior([base, 1 - base], likelihoods)[0]
    hint: Both kinds of defendant can get this label. Find the share of all defendants that each kind contributes.
    mistakes:
      condition-reversed:
        answer: likelihoods[0]
        feedback: This is the probability of the label given offending. The court needs the reverse.
      label-ignored:
        answer: base
        feedback: This is the probability before the label is known. Update it with Bayes' rule.
      base-rate-ignored:
        answer: likelihoods[0] / sum(likelihoods)
        feedback: This would be right if half of all defendants would offend. Weight each kind by its share.
    solution: |
      The label “{{ label }}” goes to {{ percent(likelihoods[0]) }} of those who would offend and {{ percent(likelihoods[1]) }} of the rest.
      $$p = \frac{ {{ base }} \times {{ likelihoods[0] }} }{ {{ base }} \times {{ likelihoods[0] }} + {{ 1 - base }} \times {{ likelihoods[1] }} }
      {{ equals(risk, 5) }}$$
  if_released:
    ask: Calculate the expected utility of releasing this defendant.
    tolerance: {decimals: 2}
    answer: utility(release, risk)
    mistakes:
      probabilities-swapped:
        answer: utility(release, 1 - risk)
        sometimes: true
        feedback: &swapped $p$ belongs on the branch where the defendant would offend.
      one-branch:
        answer: risk * release[0]
        feedback: &one-branch Both branches of the chance node count, each weighted by its probability.
    solution: ${{ working(release) }} \approx {{ rounded(if_released, 2) }}$.
  if_detained:
    ask: Calculate the expected utility of detaining this defendant.
    tolerance: {decimals: 2}
    answer: utility(detain, risk)
    mistakes:
      probabilities-swapped:
        answer: utility(detain, 1 - risk)
        sometimes: true
        feedback: *swapped
      one-branch:
        answer: (1 - risk) * detain[1]
        feedback: *one-branch
    solution: ${{ working(detain) }} \approx {{ rounded(if_detained, 2) }}$.
  decision:
    ask: Which decision maximises expected utility?
    type: choice
    shuffle: false
    options:
      set-free:
        text: Release
        correct: if_released >= if_detained
        feedback: &compare Compare the two expected utilities, whatever the label says. Of two negative numbers, the one nearer 0 is higher.
      hold:
        text: Detain
        correct: if_detained >= if_released
        feedback: *compare
    solution: |
      ${{ rounded(max(if_released, if_detained), 2) }}$ is higher than ${{ rounded(min(if_released, if_detained), 2) }}$, so the
      court should {{ 'release' if if_released > if_detained else 'detain' }}, on these utilities.
  break_even:
    ask: At what value of $p$ would the two decisions have the same expected utility?
    answer: cost_cutoff(harm, gain)
    hint: Write both expected utilities in terms of $p$, and set them equal.
    mistakes:
      complement:
        answer: 1 - break_even
        feedback: This is the break-even probability of *not* offending.
      errors-only:
        answer: cost_cutoff(-detain[1], -release[0])
        feedback: You used only the two wrong decisions. The right decisions have utilities other than 0 here, so they count too.
      odds:
        answer: harm / gain
        feedback: These are the break-even odds, $p/(1 - p)$. Convert them to a probability.
    solution: |
      Compared with release, detention gains ${{ detain[0] }} - {{ release[0] }} = {{ gain }}$ if the defendant would offend, and
      loses ${{ release[1] }} - {{ detain[1] }} = {{ harm }}$ if not. These balance when ${{ gain }}p = {{ harm }}(1 - p)$, so
      $p = {{ harm }}/{{ harm + gain }} {{ equals(break_even, 3) }}$. Above that, detention has the higher expected utility.

examples:
  # Of 100 defendants, 16 + 24 are labelled high risk and 4 + 56 low risk.
  - given: {base: 0.2, sens: 0.8, spec: 0.7, flagged: true, release: [-40, 5], detain: [-2, -10]}
    expect: {risk: 0.4, if_released: -13, if_detained: -6.8, decision: hold, break_even: 15/53}
  - given: {base: 0.2, sens: 0.8, spec: 0.7, flagged: false, release: [-40, 5], detain: [-2, -10]}
    expect: {risk: 1/15, if_released: 2, if_detained: -142/15, decision: set-free}
