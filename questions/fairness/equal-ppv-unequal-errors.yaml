title: Equal PPV, unequal error rates
tags: [calculation, fairness, base-rates]

data:
  groups: [Avrel, Belvin, Corvel, Dovrin, Eskel, Farlo]
  stories:
    - {model: A court's model flags defendants, event: miss their hearing}
    - {model: A lender's model flags borrowers, event: default}
    - {model: A letting agency's model flags tenants, event: fall into arrears}

params:
  story: choice(stories)
  names: sorted(sample(groups, 2))
  ppv: choice([0.4, 0.6, 0.75, 0.8])
  tpr: choice([t for t in [0.5, 0.6, 0.7, 0.75, 0.8, 0.9] if t != ppv])
  sizes: '[200 * randint(1, 10) for _ in names]'
  # Base rates that give whole numbers of people, and a false positive rate well below the true positive rate.
  bases: >-
    [choice([k / 20 for k in range(2, 13) if denominator(n * k / 20 * tpr) == 1
    and denominator(n * k / 20 * tpr / ppv) == 1 and k / 20 <= ppv - 0.1] or [0]) for n in sizes]
require:
  - min(bases) > 0
  - abs(bases[0] - bases[1]) >= 0.1
let:
  positives: '[n * b for n, b in zip(sizes, bases)]'
  negatives: '[n - p for n, p in zip(sizes, positives)]'
  hi: argmax(bases)[0]
  lo: 1 - hi
  fewer: fpr[lo] * negatives[hi]

prompt: |
  {{ story['model'] }} whom it expects to {{ story['event'] }}. Those who really do so are the positives, and their share
  of a group is its base rate.

  {{ table(zip(names, sizes, percent(bases)), ['Group', 'People', 'Base rate']) }}

  The vendor calls the model fair, because in **each** group

  - {{ percent(tpr) }} of the positives are flagged (the true positive rate, TPR), and
  - {{ percent(ppv) }} of those flagged are positives (the positive predictive value, PPV).

  Answer in the order of the table, and give rates as decimals or fractions.

parts:
  tp:
    ask: Give the number of true positives in each group.
    type: vector
    tolerance: exact
    answer: '[tpr * p for p in positives]'
    mistakes:
      ppv-for-tpr:
        answer: '[ppv * p for p in positives]'
        feedback: The PPV is a share of those flagged. You need the share of the positives who are flagged.
      whole-group:
        answer: '[tpr * n for n in sizes]'
        feedback: The TPR applies to the positives, not to the whole group.
    solution: |
      Multiply the size by the base rate to count the positives, and then by the TPR:

      {{ table(zip(names, [maths('#1 \times #2 \times #3 = #4', n, b, tpr, k) for n, b, k in zip(sizes, bases, tp)]), ['Group', 'TP']) }}
  fp:
    ask: Give the number of false positives in each group.
    type: vector
    tolerance: exact
    answer: '[k / ppv - k for k in tp]'
    hint: Use the PPV to find how many people were flagged in all.
    mistakes:
      all-flagged:
        answer: '[k / ppv for k in tp]'
        feedback: This is everyone who was flagged. Take away those who were flagged rightly.
      share-of-negatives:
        answer: '[(1 - ppv) * n for n in negatives]'
        feedback: 1 − PPV is a share of those flagged, not of the negatives.
      share-of-true-positives:
        answer: '[(1 - ppv) * k for k in tp]'
        feedback: 1 − PPV is a share of everyone flagged, not of the true positives.
    solution: |
      TP/PPV people are flagged, and all but TP of them wrongly:

      {{ table(zip(names, [maths('#1/#2 - #1 = #3', k, ppv, f) for k, f in zip(tp, fp)]), ['Group', 'FP']) }}
  fpr:
    ask: Give each group's false positive rate (FPR), the share of its negatives who are flagged.
    type: vector
    answer: '[f / n for f, n in zip(fp, negatives)]'
    mistakes:
      flagged-as-denominator:
        answer: '[1 - ppv, 1 - ppv]'
        feedback: This is the share of the flags that are wrong. The FPR divides by those who really are negative.
      group-as-denominator:
        answer: '[f / n for f, n in zip(fp, sizes)]'
        feedback: You divided by the whole group, but only a negative can become a false positive.
    solution: |
      The groups have {{ negatives[0] }} and {{ negatives[1] }} negatives:

      {{ table(zip(names, [maths('#1/#2 #3', f, n, equals(f / n, 3)) for f, n in zip(fp, negatives)]), ['Group', 'FPR']) }}

      A negative in {{ names[hi] }} is about {{ rounded(fpr[hi] / fpr[lo], 1) }} times as likely to be flagged as one in {{ names[lo] }}.
  new_ppv:
    ask: |
      Suppose that a revised model gave {{ names[hi] }} the FPR that {{ names[lo] }} has now, and left the number of true
      positives as it is. What would the PPV in {{ names[hi] }} be? Do not round any count to a whole number.
    answer: tp[hi] / (tp[hi] + fewer)
    hint: Count the false positives that the group would then have.
    mistakes:
      unchanged:
        answer: ppv
        feedback: The number of false positives changes, and the PPV depends on it.
      count-copied:
        answer: tp[hi] / (tp[hi] + fp[lo])
        feedback: You copied the other group's *number* of false positives. Apply its *rate* to this group's negatives.
    solution: |
      {{ names[hi] }} would expect ${{ negatives[hi] }} \times {{ fp[lo] }}/{{ negatives[lo] }} {{ equals(fewer, 2) }}$ false
      positives, so its PPV would be ${{ tp[hi] }}/({{ tp[hi] }} + {{ rounded(fewer, 2) }}) \approx {{ rounded(new_ppv) }}$.
      The error rates would match, but the PPVs no longer would.
  why:
    ask: Take any model that gives some true and some false positives. Why can it not give these groups the same PPV, TPR and FPR?
    type: choice
    options:
      base-rates:
        text: Their base rates differ, and those three rates fix the base rate.
        correct: true
      sizes:
        when: sizes[0] != sizes[1]
        text: Their sizes differ, and rates from unequal groups cannot match.
        feedback: Double every count in one group, and none of its rates changes.
      attribute:
        text: Any such model must be using the group as one of its inputs.
        feedback: Your working never used the model's inputs, so it holds whatever they are.
      data:
        text: One group has supplied too little data for any model to learn from.
        feedback: More data may bring fewer errors, but the conflict stays for as long as some flags are wrong.
      thresholds:
        text: A model has one threshold, and this would need one for each group.
        feedback: Separate thresholds can change which rates match, but the same identity still ties them together.
    show: {wrong: 3}
    solution: |
      For base rate $b$, the steps above amount to
      $$\text{FPR} = \frac{b}{1 - b} \cdot \frac{1 - \text{PPV}}{\text{PPV}} \cdot \text{TPR}.$$
      With the PPV and TPR shared, the FPR rises with $b$, unless it is 0. Someone has to decide which equality matters most.

examples:
  - given: {ppv: 0.75, tpr: 0.6, sizes: [1000, 400], bases: [0.2, 0.5]}
    expect: {tp: [120, 120], fp: [40, 40], fpr: [0.05, 0.2], new_ppv: 12/13, why: base-rates}
