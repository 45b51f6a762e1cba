title: The decision lab
instructions: |
  For each question, **predict** the result, **calculate** it, then **inspect** any surprise.
  Validation data is for making choices; test data only judges choices that are already frozen.
items:
  - threshold-decisions
  - threshold-costs
  - cost-cutoff
  - ranking-metrics
  - calibration-error
  - input-sensitivity
  - local-limits
  - test-leakage
