title: Did the test set leak?
tags: [concept, leakage, evaluation]

data:
  studies:
    - A hospital team builds a model that flags patients at risk of sepsis
    - A bank's analysts build a model that flags fraudulent transfers
    - A factory's engineers build a model that flags faulty welds
    - A forestry group builds a model that flags diseased trees in aerial photos
    - A telecoms team builds a model that flags customers who are about to leave
  steps:
    cost:
      choice: The cost of a miss
      leaky: They tried {{ tries }} costs for a miss, each with its own threshold, and kept the cost with the best test F1.
      clean: They agreed the cost of a miss with their client before any model was scored.
      why_clean: The cost was fixed first, so no label could have influenced it.
    threshold:
      choice: The threshold for a given cost
      clean: For a given cost, they always took the threshold with the lowest mean cost on the validation rows.
      why_clean: For any one cost, the threshold came from validation rows alone.
    epochs:
      choice: When to stop training
      leaky: They watched the loss on the test rows, and stopped training when it began to rise.
      clean: They watched the loss on the validation rows, and stopped training when it began to rise.
      why_clean: Stopping used the validation rows, which are there for making such choices.
    features:
      choice: Which features to keep
      leaky: They kept the features that correlated best with the label over all rows, before splitting.
      clean: They kept the features that correlated best with the label over the training rows.
      why_clean: Only training labels entered those correlations.
    width:
      choice: The number of hidden units
      leaky: A first network scored poorly on the test rows, so they doubled its hidden units and trained again.
      clean: They copied the number of hidden units from a published study of other data.
      why_clean: That number came from other data altogether.
    seed:
      choice: Which training run to report
      leaky: They trained from five random starts, and kept the run with the fewest test errors.
      clean: They trained from five random starts, and kept the run with the fewest validation errors.
      why_clean: The runs were compared on validation rows.
    cleaning:
      choice: Which rows to discard as faulty
      leaky: They discarded, as probably mislabelled, the test rows that the model got most wrong.
      clean: They discarded rows with impossible readings, by a rule that was written before the data arrived.
      why_clean: The rule was fixed in advance, and looks at no label.

params:
  study: choice(studies)
  tries: choice([12, 15, 20, 25, 30])
  others: sample(['epochs', 'features', 'width', 'seed', 'cleaning'], 3)
  leaky: sample(['cost', *others], randint(1, 3))
  new_name: choice(['held-out score', 'out-of-sample score', 'generalisation score', 'independent benchmark'])
let:
  told: "[*others, 'threshold', 'cost']"

prompt: |
  {{ study }}. They split their data into training, validation and test rows, and report the F1 on the test rows
  as an estimate for new cases. Their notes say:

  1. {{ markdown(steps[told[0]]['leaky' if told[0] in leaky else 'clean']) }}
  2. {{ markdown(steps[told[1]]['leaky' if told[1] in leaky else 'clean']) }}
  3. {{ markdown(steps[told[2]]['leaky' if told[2] in leaky else 'clean']) }}
  4. {{ steps['threshold']['clean'] }}
  5. {{ markdown(steps['cost']['leaky' if 'cost' in leaky else 'clean']) }}

parts:
  leaks:
    ask: Which choices were made by looking at the test labels, or at a figure calculated from them?
    type: select
    points: 2
    options: >-
      [{'id': name, 'text': steps[name]['choice'], 'correct': name in leaky, 'feedback': steps[name]['why_clean']}
      for name in told]
    hint: For each choice, ask which rows' labels, if any, were consulted in making it.
    solution: |
      A choice leaks if test labels were consulted in making it, whether directly or through a loss, a score or a correlation.

      {{ table([[steps[name]['choice'], 'Used test labels' if name in leaky else 'Clean'] for name in told], ['Choice', 'Verdict']) }}
  defence:
    ask: The team says, “Every threshold came from validation, so the test F1 is clean.” Are they right?
    type: choice
    options:
      other-choices:
        text: 'No: any other choice guided by test labels biases the score too.'
        correct: true
      thresholds-clean:
        text: 'Yes: the threshold is the last choice, so it alone has to avoid the test rows.'
        feedback: The threshold is only one of the choices behind the score. Look at how the others were made.
      no-gradients:
        text: 'Yes: data leaks only if the weights are fitted on the test rows.'
        feedback: Choosing among finished models by test results is fitting too, done by hand.
      validation-leaks:
        text: 'No: a threshold has to be chosen on the training rows to be clean.'
        feedback: Choosing a threshold is exactly what validation rows are for.
    solution: |
      The thresholds are clean, but the reported model is the result of *all* the choices, and
      {{ len(leaky) }} of them used test labels. The test F1 is therefore likely to be too high.
  rename:
    ask: Suppose that test labels did guide a choice. The team proposes to call the figure their “{{ new_name }}” from now on. Does that repair the estimate?
    type: choice
    options:
      no-repair:
        text: 'No: the bias comes from how the rows were used, whatever they are called.'
        correct: true
      new-role:
        text: 'Yes: under the new name, the rows no longer count as part of model selection.'
        feedback: The choices have already been made with those labels. A name cannot undo that.
      disclosed:
        text: 'Yes, provided that the report also lists every choice that was tried.'
        feedback: Disclosure is honest, and warns the reader, but the number stays as optimistic as it was.
      too-low:
        text: 'No: the score is too pessimistic, and has to be corrected upwards.'
        feedback: Choices that were kept because they suited the test rows flatter the score on those rows.
    solution: Those rows have served as validation data. Saying so would be honest, but no name turns them back into a test.
  repair:
    ask: On the same supposition, what would give an unbiased estimate for the model that they chose?
    type: choice
    options:
      fresh-data:
        text: Freeze every choice, and then score it just once on newly collected rows.
        correct: true
      reshuffle:
        text: Pool the rows, split them afresh, and score it on the new test part.
        feedback: The new test part is made of rows that have already shaped the model and its settings.
      bootstrap:
        text: Score it on many bootstrap samples of the test rows, and take the mean.
        feedback: Resampling shows the score's spread, but every sample inherits the same bias.
      other-metric:
        text: Keep the same test rows, but report the AUC in place of the F1.
        feedback: Another metric on the same labels shares the luck that guided the choices.
      use-validation:
        text: Report the F1 on the validation rows in place of the test rows.
        feedback: The validation rows chose the threshold, so their score is optimistic too.
    show: {wrong: 3}
    solution: Only rows that influenced no choice can judge the result. All the existing rows have influenced one.

examples:
  - given: {tries: 20, others: "['epochs', 'features', 'width']", leaky: "['cost']"}
    expect: {leaks: cost, defence: other-choices, rename: no-repair, repair: fresh-data}
  - given: {others: "['epochs', 'features', 'width']", leaky: "['epochs']"}
    expect: {leaks: epochs}
