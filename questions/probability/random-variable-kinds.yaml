title: Kinds of random variable, and their support
tags: [concept, random-variables, support]

data:
  variables:
    faults: {kind: count, text: The number of faulty bulbs in a box, why: 'It is a count, so its values can be listed.'}
    calls: {kind: count, text: The exact number of calls that a help desk gets in an hour, why: A count is discrete even if it has no upper limit.}
    share: {kind: count, text: The exact fraction of ten coin tosses that land heads, why: It has only eleven possible values. They need not be whole numbers.}
    dice: {kind: count, text: The exact mean of the scores on two dice, why: 'It moves in steps of one half, so its values can be listed.'}
    tries: {kind: count, text: The number of attempts needed to pass a driving test, why: A count is discrete even if it has no upper limit.}
    wait: {kind: continuous, text: The time until the next bus arrives, why: It can take any value in an interval.}
    mass: {kind: continuous, text: The exact mass of an apple, why: It can take any value in an interval.}
    angle: {kind: continuous, text: The angle at which a spinner comes to rest, why: 'It is bounded, but can take any value between its bounds.'}
    length: {kind: continuous, text: The exact length of a leaf, why: It can take any value in an interval.}
    blood: {kind: categorical, text: The blood group of a donor, why: Its values are labels rather than amounts.}
    route: {kind: categorical, text: The route number of the next bus, why: The numbers are only labels. Their mean would mean nothing.}
    dialling: {kind: categorical, text: The dialling code of a caller's country, why: The digits are only labels. Their mean would mean nothing.}
    language: {kind: categorical, text: The language in which an email is written, why: Its values are labels rather than amounts.}
  kinds:
    count: 'discrete amounts, as opposed to continuous amounts or mere labels'
    continuous: continuous
    categorical: 'categorical, with values that are labels rather than amounts'
  short: {count: Discrete, continuous: Continuous, categorical: Categorical}
  models:
    binomial:
      text: the number of heads in {{ n }} tosses of a fair coin
      why: Any count of heads can occur, from none of the tosses to all of them.
    die:
      text: the number on a ticket drawn at random from tickets numbered 1 to {{ n }}
      why: Each ticket's number has a probability above 0, and no other number does.
    bernoulli:
      text: 1 if {{ n }} tosses of a fair coin all land heads, and 0 otherwise
      why: However many tosses lie behind it, the variable itself is 0 or 1, and both can occur.
    uniform:
      text: a waiting time that is uniformly distributed between 0 and {{ n }} minutes
      why: The density is above 0 throughout the interval, and 0 outside it.
    normal:
      text: normally distributed, with mean {{ n }} and standard deviation 1
      why: A normal density is above 0 everywhere, however small it gets in the tails.
    until:
      text: the number of rolls of a fair {{ n }}-sided die up to and including the first 1
      why: At least one roll is needed, and a run of failures can be of any length.

params:
  wanted: choice(keys(kinds))
  pool: shuffle(keys(variables))
  hits: randint(1, 3)
  model: choice(keys(models))
  n: choice([4, 6, 8, 10, 12, 20])
  width: choice([2, 4, 5, 8, 10])
  # A statement and its denial are never shown together.
  tails: choice(['endless', 'bounded'])
let:
  listed: >-
    [name for name in pool if variables[name]['kind'] == wanted][:hits]
    + [name for name in pool if variables[name]['kind'] != wanted][:5 - hits]

prompt: |
  Before choosing a distribution for a random variable, an analyst asks what kind of variable it is, and which values
  it can take.

parts:
  kind:
    ask: Which of these variables are {{ kinds[wanted] }}?
    type: select
    points: 2
    options: >-
      [{'id': name, 'text': variables[name]['text'], 'correct': variables[name]['kind'] == wanted,
      'feedback': variables[name]['why']} for name in listed]
    hint: Ask whether the values are amounts at all. If they are, can they be listed, or do they fill an interval?
    solution: |
      {{ table([[variables[name]['text'], short[variables[name]['kind']]] for name in listed], ['Variable', 'Kind']) }}
  support:
    ask: Let $X$ be {{ markdown(models[model]['text']) }}. What is the support of $X$?
    type: choice
    options:
      from-zero:
        text: The whole numbers from 0 to {{ n }}
        correct: model == 'binomial'
        feedback: That is the support of a count of successes in {{ n }} trials. Check the smallest and largest values of this variable, and those between.
      from-one:
        text: The whole numbers from 1 to {{ n }}
        correct: model == 'die'
        feedback: Check both ends. Can this variable be below 1, or above {{ n }}?
      two-values:
        text: The two numbers 0 and 1
        correct: model == 'bernoulli'
        feedback: That is the support of a single yes-or-no outcome. This variable has more values.
      interval:
        text: The real numbers from 0 to {{ n }}
        correct: model == 'uniform'
        feedback: That would need a continuous variable that cannot leave this interval.
      line:
        text: The whole of the real line
        correct: model == 'normal'
        feedback: This variable cannot be negative, so some of the line is ruled out.
      unbounded:
        text: The whole numbers from 1 upwards
        correct: model == 'until'
        feedback: That would need a count that is at least 1 and has no upper limit.
      three-sd:
        text: The real numbers from {{ n - 3 }} to {{ n + 3 }}
        when: model == 'normal'
        feedback: About 99.7% of the probability lies there, but a normal density never reaches 0.
    show: {wrong: 4}
    solution: The support is the set of values that the variable can take. {{ models[model]['why'] }}
  density:
    ask: >-
      A continuous variable $T$ is uniform between 0 and ${{ 1 / width }}$, so its density there is ${{ width }}$.
      Which statement is true?
    type: choice
    options:
      point:
        text: $P(T = {{ 1 / (2 * width) }})$ is 0, although that value is in the support.
        correct: true
      area:
        text: $P(T < {{ 1 / (2 * width) }})$ is an area under the density, and equals $0.5$.
        correct: true
      ends:
        text: $P(T < {{ 1 / (2 * width) }})$ and $P(T \le {{ 1 / (2 * width) }})$ are equal.
        correct: true
      too-high:
        text: The model is invalid, because a density cannot exceed 1.
        feedback: It is the area that must be 1. Over a narrow interval the height has to be large.
      height:
        text: $P(T = {{ 1 / (2 * width) }})$ is the height of the density at that value.
        feedback: A density is probability per unit of length. A single point has no length.
      strict:
        text: $P(T < {{ 1 / (2 * width) }})$ is less than $P(T \le {{ 1 / (2 * width) }})$.
        feedback: They differ by the probability of a single point, which is 0 for a continuous variable.
      bounded:
        text: The support of $T$ holds finitely many values, as it is bounded.
        feedback: Even a short interval holds infinitely many numbers.
    show: {correct: 1, wrong: 3}
    solution: |
      For a continuous variable, probability is area under the density. The whole area is ${{ width }} \times {{ 1 / width }} = 1$,
      half of it lies on each side of the midpoint, and a single point has none.
  facts:
    ask: Which of these statements are true?
    type: select
    points: 2
    options:
      normal-line: {text: A normal variable can fall any distance from its mean., correct: true, when: model != 'normal' and tails == 'endless'}
      infinite: {text: A discrete variable can have infinitely many possible values., correct: true}
      mean-outside: {text: The mean of a variable can lie outside its support., correct: true}
      sums: {text: The probabilities of a discrete variable's values always add up to 1., correct: true}
      bernoulli: {text: A Bernoulli variable takes only the values 0 and 1., correct: true, when: model != 'bernoulli'}
      normal-bounded:
        text: A normal variable has bounded support.
        when: model != 'normal' and tails == 'bounded'
        feedback: Its support is the whole line. The tails are thin, but they do not end.
      whole:
        text: The values of a discrete variable have to be whole numbers.
        feedback: They only have to be countable. Shoe sizes come in halves.
      equally-likely:
        text: The values in a variable's support are equally likely.
        feedback: The support says which values are possible, not how likely each is.
      sample:
        text: The support is the set of values seen so far in a sample.
        feedback: The support belongs to the distribution. A sample can miss possible values.
      unit-interval:
        text: A support has to lie between 0 and 1, as probabilities do.
        feedback: The support holds the variable's values, not their probabilities.
    show: {correct: 2, wrong: 3}
    solution: |
      The support belongs to the distribution, and says what is possible rather than what is likely. It is $\{0, 1\}$ for a
      Bernoulli variable and the whole line for a normal one. A discrete variable's values can be listed, though the list may
      be endless or hold fractions, and their probabilities add up to 1. The mean need not be among them: a die's is $3.5$.

examples:
  - given: {wanted: "'continuous'", pool: "['wait', 'share', 'route', 'angle', 'calls']", hits: 2, model: "'normal'"}
    expect: {kind: 'wait, angle', support: line}
  - given: {wanted: "'count'", pool: "['wait', 'share', 'route', 'angle', 'calls']", hits: 2, model: "'binomial'"}
    expect: {kind: 'share, calls', support: from-zero}
