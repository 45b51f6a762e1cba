title: Two kinds of error
tags: [concept, thresholds, costs]

data:
  stories:
    - setting: An airport scanner scores each bag, and flags it for a search
      miss: A bag with a weapon is let through.
      alarm: A harmless bag is searched.
      hit: A bag with a weapon is searched.
      clear: A harmless bag is let through.
      units: bags
      targets: hold a weapon
    - setting: A bank's model scores each payment, and flags it to be blocked
      miss: A fraudulent payment is allowed.
      alarm: An honest payment is blocked.
      hit: A fraudulent payment is blocked.
      clear: An honest payment is allowed.
      units: payments
      targets: are fraudulent
    - setting: A blood test scores each patient, and flags them for a biopsy
      miss: A patient with a tumour is sent home.
      alarm: A healthy patient has a biopsy.
      hit: A patient with a tumour has a biopsy.
      clear: A healthy patient is sent home.
      units: patients
      targets: have a tumour
    - setting: A camera scores each weld, and flags it to be redone
      miss: A cracked weld is passed.
      alarm: A sound weld is redone.
      hit: A cracked weld is redone.
      clear: A sound weld is passed.
      units: welds
      targets: are cracked
  cells: {miss: false negative, alarm: false positive, hit: true positive, clear: true negative}

params:
  story: choice(stories)
  error: choice(['miss', 'alarm'])
  lowered: choice([true, false])
  everyone: choice([true, false])
  prevalence: randint(1, 9) / 100
  dearer: choice(['miss', 'alarm'])
  factor: randint(2, 9)
let:
  up: "'rises' if lowered else 'falls'"
  down: "'falls' if lowered else 'rises'"

prompt: |
  {{ story['setting'] }} if the score is at least a cutoff. A flag is a positive result. Of all the {{ story['units'] }},
  {{ percent(prevalence) }} {{ story['targets'] }}. That group tends to score higher than the rest, but the two groups' scores overlap.

parts:
  name:
    ask: Which of these is a {{ cells[error] }}?
    type: choice
    options: >-
      [{'id': cell, 'text': story[cell], 'correct': cell == error, 'feedback': 'That is a ' + cells[cell] + '.'} for cell in keys(cells)]
    hint: “Positive” and “negative” name the result. “True” and “false” say whether it was right.
    solution: A {{ cells[error] }} is a wrong result in which {{ 'no' if error == 'miss' else 'a' }} flag is raised. {{ story[error] }}
  moved:
    ask: The cutoff is {{ 'lowered' if lowered else 'raised' }}, far enough to change some results in both groups. What happens?
    type: choice
    options:
      more-flags:
        text: Sensitivity rises, and specificity falls.
        correct: lowered
        feedback: A higher cutoff flags fewer cases, so it cannot catch more of the real ones.
      fewer-flags:
        text: Sensitivity falls, and specificity rises.
        correct: not lowered
        feedback: A lower cutoff keeps every flag and adds more, so it cannot catch fewer of the real cases.
      both-up:
        text: Sensitivity and specificity both rise.
        feedback: A cutoff moves both groups' results the same way. That helps one group and harms the other.
      both-down:
        text: Sensitivity and specificity both fall.
        feedback: A cutoff moves both groups' results the same way. That harms one group, but helps the other.
      fixed:
        text: Sensitivity and specificity do not change.
        feedback: They describe the score together with its cutoff. Each cutoff has its own pair.
    show: {wrong: 3}
    solution: |
      {{ 'More' if lowered else 'Fewer' }} {{ story['units'] }} are flagged in both groups. So the share of real cases that are caught
      {{ up }}, and the share of the others that are cleared {{ down }}.
  blanket:
    ask: Someone proposes to ignore the scores and flag **{{ 'all' if everyone else 'none' }}** of the {{ story['units'] }}. Which would be true of that rule?
    type: select
    points: 2
    options:
      sensitive:
        text: Its sensitivity is 100%.
        correct: everyone
        feedback: With no flags, no real case is caught.
      specific:
        text: Its specificity is 100%.
        correct: not everyone
        feedback: With everything flagged, there are no true negatives.
      accurate:
        text: Its accuracy is {{ percent(1 - prevalence) }}.
        correct: not everyone
        feedback: Flagging everything is right only for the real cases, which are few.
      inaccurate:
        text: Its accuracy is {{ percent(prevalence) }}.
        correct: everyone
        feedback: Flagging nothing is wrong only for the real cases, which are few.
      ppv-base:
        text: Its positive predictive value is {{ percent(prevalence) }}.
        correct: everyone
        feedback: With no flags, the PPV is a share of nothing, and is undefined.
      npv-base:
        text: Its negative predictive value is {{ percent(1 - prevalence) }}.
        correct: not everyone
        feedback: With everything flagged, the NPV is a share of nothing, and is undefined.
      half:
        text: Its accuracy is 50%.
        feedback: That would need the two groups to be equally large.
      perfect:
        text: Its {{ 'positive' if everyone else 'negative' }} predictive value is 100%.
        feedback: Everything gets the same result, and that result is wrong for one of the two groups.
    show: {correct: 2, wrong: 3}
    solution: |
      {{ table([['Sensitivity', '100%', '0%'], ['Specificity', '0%', '100%'], ['PPV', percent(prevalence), 'undefined'],
         ['NPV', 'undefined', percent(1 - prevalence)], ['Accuracy', percent(prevalence), percent(1 - prevalence)]], ['', 'Flag all', 'Flag none']) }}

      Either rule makes one rate perfect without looking at any case, so one rate alone cannot show that a test is good.
  costs:
    ask: >-
      The cutoff is set to minimise expected cost, and right results cost nothing. A {{ cells[dearer] }} then becomes
      {{ 'twice' if factor == 2 else str(factor) + ' times' }} as costly as it was, while the other error's cost is unchanged. If the best cutoff moves, which way
      does it go, and why?
    type: choice
    options:
      lower:
        text: Down, because that makes {{ cells[dearer] }}s less common.
        correct: dearer == 'miss'
        feedback: A lower cutoff raises more flags, and so more false ones.
      higher:
        text: Up, because that makes {{ cells[dearer] }}s less common.
        correct: dearer == 'alarm'
        feedback: A higher cutoff raises fewer flags, and so misses more real cases.
      equal:
        text: Towards equal error counts, because those cost least.
        feedback: Equal numbers of the two errors are not the aim. Each is weighed by what it costs.
      accuracy:
        text: Towards the fewest errors, because that is what sets the cost.
        feedback: The fewest errors are cheapest when the two kinds cost the same. Otherwise it matters which kind they are.
    solution: |
      It now pays to accept more of the other error to avoid a {{ cells[dearer] }}. That means
      {{ 'more flags, and so a lower' if dearer == 'miss' else 'fewer flags, and so a higher' }} cutoff. To reduce both errors at
      once would take a score that separates the groups better.

examples:
  - given: {error: "'miss'", lowered: true, everyone: true, dearer: "'alarm'"}
    expect: {name: miss, moved: more-flags, costs: higher}
  - given: {error: "'alarm'", lowered: false, everyone: false, dearer: "'miss'"}
    expect: {name: alarm, moved: fewer-flags, costs: lower}
