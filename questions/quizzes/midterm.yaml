title: Data science midterm
instructions: |
  Each question states the conventions that it relies on. You may use a calculator.
items:
  - {pick: 1, topic: information, tag: calculation, points: 6}
  - {pick: 1, topic: trees, tag: calculation, points: 8}
  - {pick: 1, topic: trees, tag: concept, points: 4}
  - {pick: 1, topic: ensembles, tag: calculation, points: 8}
  - {pick: 1, topic: bias-variance, points: 6}
  - {pick: 1, topic: estimation, points: 6}
  - {pick: 1, topic: probability, tag: calculation, points: 8}
  - {pick: 1, topic: decisions, tag: calculation, points: 8}
  - {pick: 1, topic: screening, tag: calculation, points: 8}
  - {pick: 1, topic: fairness, tag: calculation, points: 8}
  - {pick: 1, topic: fairness, tag: concept, points: 5}
