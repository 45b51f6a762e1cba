title: Spotting a feedback loop
tags: [concept, fairness, feedback-loops]

data:
  # In a loop of the kind `seen` the decision changes what is recorded; in one of the kind `caused`, what happens.
  loops:
    inspections:
      kind: seen
      name: the kitchen inspections
      text: Inspectors visit the kitchens where a model expects most breaches. Breaches are recorded only on visits, and the model is retrained on the records.
    tax:
      kind: seen
      name: the tax audits
      text: Auditors check last year's tax returns in the trades where a model expects errors. The errors that they find are its next training data.
    searches:
      kind: seen
      name: the baggage searches
      text: Officers search bags on the routes where a model expects most contraband. The model is retrained on what they seize.
    interest:
      kind: caused
      name: the interest rates
      text: Borrowers scored as risky pay more interest, which pushes some into default. Every default is recorded, and the model is retrained.
    classes:
      kind: caused
      name: the school classes
      text: Pupils predicted to do badly are given less teaching, and so learn less. Everyone's exam results are used to retrain the model.
    shifts:
      kind: caused
      name: the drivers' shifts
      text: Drivers predicted to be late get the most congested shifts, which makes them late. Every delivery is timed, and the model is retrained.
  plain:
    rain:
      name: the rain forecasts
      text: A model forecasts rain, and farmers plan by it. It is retrained each month on readings from fixed gauges.
      why: Neither the rain nor the gauges respond to the forecast. Retraining alone does not make a loop.
    tides:
      name: the tide predictions
      text: A model predicts the tides, and ships sail by it. It is retrained on a harbour sensor that runs day and night.
      why: People act on the prediction, but that changes neither the tide nor what is measured.
    meters:
      name: the meter checks
      text: A model estimates how many water meters are faulty. It is retrained each year on tests of a fresh sample of meters, drawn by lottery.
      why: A lottery picks the new data, so the model has no say in what it learns from.
    pollen:
      name: the pollen warnings
      text: A model warns of high pollen, and often overshoots. It is retrained on counts taken daily at the same sites.
      why: The model is inaccurate, but its warnings do not affect the pollen or the counting.

params:
  looped: sample(keys(loops), randint(1, 2))
  told: shuffle([*looped, *sample(keys(plain), 4 - len(looped))])
  studied: choice([name for name in keys(loops) if name not in looped])
let:
  systems: dict(items(loops) + items(plain))
  titles: "{name: 'System ' + str(i + 1) + ', ' + systems[name]['name'] for i, name in enumerate(told)}"
  kind: loops[studied]['kind']

prompt: |
  A model is in a **feedback loop** when its own outputs shape the data from which it later learns. Here are four systems.

  1. {{ systems[told[0]]['text'] }}
  2. {{ systems[told[1]]['text'] }}
  3. {{ systems[told[2]]['text'] }}
  4. {{ systems[told[3]]['text'] }}

parts:
  which:
    ask: Which of them are feedback loops, as described?
    type: select
    points: 2
    shuffle: false
    options: >-
      [{'id': name, 'text': titles[name], 'correct': name in looped,
      'feedback': plain[name]['why'] if name in plain else 'The outputs shape the next training data.'} for name in told]
    hint: Had the model given other outputs, would its next training data have been different?
    solution: |
      All four keep learning from new data. In a loop, that data depends on what the model said.

      {{ table([[titles[name], 'Loop' if name in looped else 'No loop'] for name in told], ['System', 'Verdict']) }}
  mechanism:
    ask: A fifth system is a loop. {{ loops[studied]['text'] }} How, as described, does the model come to confirm itself?
    type: choice
    options:
      seen:
        text: Its decisions change which of the real events get recorded.
        correct: kind == 'seen'
        feedback: Here every outcome is recorded, whatever the model said. Look at what the decision does to the person.
      caused:
        text: Its decisions help to bring about the events that it predicts.
        correct: kind == 'caused'
        feedback: The events here would have happened whatever the model said.
      overfit:
        text: It is flexible enough to memorise the noise in its training rows.
        feedback: That is overfitting. Even a model that simply counts would be caught in this loop.
      falsified:
        text: Its users enter events that did not happen, so as to agree with it.
        feedback: Nobody here records anything false. A loop can run on entirely true records.
    solution: |
      {{ 'The model chooses where anyone looks, so the records grow where it already expected them.' if kind == 'seen'
         else 'The prediction changes how people are treated, and the treatment makes the prediction come true.' }}
      The new data then seems to prove it right.
  test:
    ask: What would best reveal whether that fifth model is merely confirming itself?
    type: choice
    options:
      randomise:
        text: Decide a random sample of cases without the model, and compare outcomes.
        correct: true
      holdout:
        text: Hold out a random tenth of its records, and measure accuracy on those.
        feedback: The held-out records were shaped by the model just as the others were.
      retrain:
        text: Retrain it more often on the newest records, and see if its scores settle.
        feedback: The newest records are the most shaped by the model. A loop can settle on a distorted answer.
      second-model:
        text: Train a different kind of model on its records, and see if the two agree.
        feedback: Both would learn the same distortion from the same records.
      wait:
        text: Collect its records for another year, and see if the pattern persists.
        feedback: The pattern would persist whether it was real or made by the loop.
    show: {wrong: 3}
    solution: Only cases that the model did not steer can show what happens without it. Choosing them at random makes them comparable.
  claims:
    ask: Which of these statements about feedback loops are true?
    type: select
    options:
      true-records:
        text: A loop does not need a single false record to distort the data.
        correct: true
      small-start:
        text: A small chance difference at the start can grow into a large, lasting gap.
        correct: true
      refused:
        text: A lender's records hold no repayment outcome for a loan that it refused to make.
        correct: true
      looks-better:
        text: A model's measured accuracy can rise while its data grows less representative.
        correct: true
      more-data:
        text: A loop's distortion is sampling noise, and can be cured by letting records pile up.
        feedback: Each new record is gathered in the same lopsided way.
      needs-group:
        text: A loop can disadvantage a group only if the group is one of the inputs.
        feedback: A loop that works on districts or trades falls on whoever lives or works in them.
      no-records:
        text: A place with few recorded incidents must be a place with few incidents.
        feedback: It may be a place where nobody looked.
      fair-start:
        text: A model that starts from accurate data must stay accurate when retrained on cases it chose.
        feedback: From the first round on, it sees a sample that need not be like the whole.
      intent:
        text: For a loop to arise, somebody has to be acting in bad faith.
        feedback: Sending effort where the records point seems sensible, and is enough to start one.
    show: {correct: 2, wrong: 3}
    solution: |
      A loop needs no false record, no bad faith and no group column. It biases which data exists, so more of that data, and good
      scores on it, are no comfort.

examples:
  - given: {looped: "['tax']", told: "['rain', 'tax', 'tides', 'pollen']", studied: "'interest'"}
    expect: {which: tax, mechanism: caused, test: randomise}
