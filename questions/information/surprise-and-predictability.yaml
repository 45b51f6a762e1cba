title: Surprise and predictability
tags: [concept, surprisal, entropy]

data:
  stories:
    - {setting: Each day it either rains or stays dry in each of two towns, event: rain, at: in, places: [the hill town, the port], happens: Rain, fails: No rain}
    - {setting: Each day the first train is either late or on time at each of two stations, event: a late train, at: at, places: [the north station, the south station], happens: A late train, fails: A punctual train}
    - {setting: Each day the bread either sells out or does not at each of two shops, event: a sell-out, at: at, places: [the corner shop, the market shop], happens: A sell-out, fails: No sell-out}

params:
  story: choice(stories)
  p: choice([k / 20 for k in range(1, 20) if k != 10])
  q: 1 - p if randint(1, 4) == 1 else randint(1, 19) / 20
  streak: randint(3, 9)
  true_count: randint(1, 3)
require:
  - p != q
let:
  at: story['at']
  here: story['places'][0]
  there: story['places'][1]

prompt: |
  {{ story['setting'] }}. The probability of {{ story['event'] }} is {{ p }} {{ at }} {{ here }} and {{ q }} {{ at }} {{ there }}.
  You know these probabilities, and the days are independent.

  The information, or **surprise**, of an outcome of probability $p$ is $-\log_2 p$. The **entropy** of a source is its
  average surprise. You need no calculator.

parts:
  reports:
    ask: Order these reports by the information that they give you, least first.
    type: order
    options:
      first-happens: {text: "{{ story['happens'] }} {{ at }} {{ here }}"}
      first-fails: {text: "{{ story['fails'] }} {{ at }} {{ here }}"}
      second-happens: {text: "{{ story['happens'] }} {{ at }} {{ there }}"}
      second-fails: {text: "{{ story['fails'] }} {{ at }} {{ there }}"}
    answer: "ranked({'first-happens': p, 'first-fails': 1 - p, 'second-happens': q, 'second-fails': 1 - q}, true)"
    hint: Write down the probability of each report.
    mistakes:
      likely-as-informative:
        answer: "ranked({'first-happens': p, 'first-fails': 1 - p, 'second-happens': q, 'second-fails': 1 - q})"
        feedback: This runs the wrong way. A report that you were expecting tells you little.
    solution: |
      The less likely a report, the more it tells you. From least to most informative, the probabilities are
      ${{ joined(sorted([p, 1 - p, q, 1 - q], reverse=true), ',\ ') }}$.
  harder:
    ask: Whose daily outcome has the higher entropy?
    type: choice
    shuffle: false
    options:
      first:
        text: That of {{ here }}
        correct: entropy([p, 1 - p]) > entropy([q, 1 - q])
        feedback: &nearer Entropy measures how evenly the two outcomes share the probability, not how likely one of them is.
      second:
        text: That of {{ there }}
        correct: entropy([p, 1 - p]) < entropy([q, 1 - q])
        feedback: *nearer
      equal:
        text: 'Neither: they are equal'
        correct: p + q == 1
        feedback: Having two outcomes each does not make the entropies equal. Compare how evenly the outcomes are matched.
      unknown:
        text: It depends on what happens that day
        feedback: The surprise depends on what happens. The entropy averages over all that could happen, so it is known beforehand.
    solution: |
      With two outcomes, the entropy is higher the nearer their probabilities are to a half. It is
      {{ rounded(entropy([p, 1 - p])) }} bits for {{ here }} and {{ rounded(entropy([q, 1 - q])) }} bits for {{ there }}.

      {{ plot('Entropy against probability: an arch that is 0 at both ends and peaks at 1 bit in the middle. The two places are marked on it.',
         [series([[k / 40, entropy([k, 40 - k])] for k in range(41)], 'line', 'Entropy'),
          series([[x, entropy([x, 1 - x])] for x in [p, q]], 'dots', 'The two places')],
         ['Probability of ' + story['event'], 0, 1], ['Entropy in bits', 0, 1]) }}
  repeated:
    ask: >-
      You have heard “{{ story['happens'] }} {{ at }} {{ here }}” on {{ streak }} days running, and today you hear it again.
      How does the information in today's report compare with that in the first?
    type: choice
    options:
      same:
        text: It is the same, as the earlier days do not alter its probability.
        correct: true
      less:
        text: It is less, as a message says less each time that it is repeated.
        feedback: That would hold if the run made the report more likely. Does it, here?
      more:
        text: It is more, as the opposite outcome was overdue after such a long run.
        feedback: Independent days have no memory, so no outcome is ever overdue.
      multiplied:
        text: It is {{ streak + 1 }} times as much, as information adds up over the days.
        feedback: That is the information in the whole run. Today's report is one day of it.
    solution: Information depends only on the probability that the report had just before you heard it. That is {{ p }} every day.
  facts:
    ask: Which statements hold in general, for sources with finitely many outcomes?
    type: select
    points: 2
    options:
      certain: {text: An outcome that was certain always carries 0 bits., correct: true}
      halving: {text: Halving an outcome's probability adds exactly 1 bit to its surprise., correct: true}
      uniform: {text: 'For a given number of outcomes, equal probabilities give the highest entropy.', correct: true}
      never-negative: {text: The entropy is never negative., correct: true}
      rare-in-calm: {text: A source of low entropy can still give a very surprising outcome., correct: true}
      renaming: {text: Swapping the probabilities of two outcomes leaves the entropy unchanged., correct: true}
      predictable-high:
        text: The higher the entropy, the lower the average surprise.
        feedback: Entropy is the average surprise. A source that is easy to predict has little of either.
      importance:
        text: Of two equally likely outcomes, the one with graver consequences carries more bits.
        feedback: Shannon information depends on the probability alone, not on what the outcome means.
      doubling:
        text: Halving an outcome's probability always doubles its surprise.
        feedback: The logarithm turns a factor into a fixed step. Compare the probabilities 1/8 and 1/16.
      capped:
        text: The entropy never exceeds 1 bit.
        feedback: That limit is for two outcomes. Eight equally likely outcomes have 3 bits.
      rarest:
        text: The entropy equals the surprise of the rarest outcome.
        feedback: Entropy weights each surprise by its probability, so a very rare outcome adds little.
      more-outcomes:
        text: A source with more outcomes always has a higher entropy than one with fewer.
        feedback: Ten outcomes, one of them nearly certain, have less entropy than a fair coin.
    show: {correct: true_count, wrong: 5 - true_count}
    solution: |
      Surprise depends on probability alone: it is 0 for a certain outcome, and grows by 1 bit with each halving.
      Entropy is its probability-weighted average, so it runs from 0, when one outcome is certain, to $\log_2 k$, when
      all $k$ are equally likely. A rare outcome is very surprising, but has little weight in that average.

examples:
  - given: {p: 0.9, q: 0.4}
    expect: {reports: [first-happens, second-fails, second-happens, first-fails], harder: second, repeated: same}
  - given: {p: 0.2, q: 0.8}
    expect: {reports: [second-happens, first-fails, first-happens, second-fails], harder: equal}
