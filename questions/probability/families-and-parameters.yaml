title: Families of distributions and their parameters
tags: [concept, random-variables, bernoulli, binomial, normal]

data:
  cases:
    parcel:
      family: bernoulli
      text: A courier records 1 if the next parcel arrives late, and 0 if it does not.
    loan:
      family: bernoulli
      text: A bank records 1 if a borrower misses any of {{ n }} repayments, and 0 otherwise.
    seeds:
      family: binomial
      text: A gardener sows {{ n }} seeds, which sprout independently with equal probability, and records how many sprout.
    guesses:
      family: binomial
      text: A candidate guesses at random on {{ n }} questions with four options each, and records the number right.
    scales:
      family: normal
      text: A chemist records the error of a balance, which is the sum of a great many small, independent disturbances.
    gauge:
      family: normal
      text: An engineer records the exact width of a rod. Widths form a symmetric bell shape about their target.
    cards:
      family: none
      text: A player deals {{ n }} cards from one shuffled pack, without replacing them, and records the number of hearts.
      why: The trials are not independent, as each card changes the pack. So the count is not binomial.
    rolls:
      family: none
      text: A player rolls a die until it shows a six, and records the number of rolls.
      why: The number of trials is not fixed, so the count is not binomial. It is skewed, discrete and unbounded.
  reasons:
    bernoulli: There is one outcome, coded 0 or 1, so the variable is Bernoulli.
    binomial: It counts successes in a fixed number of independent trials with the same probability, so it is binomial.
    normal: It is continuous and symmetric, with most values near the centre, so a normal model suits it.

params:
  case: choice(keys(cases))
  n: randint(8, 24)
  asked: choice(['Bernoulli', 'binomial', 'normal'])
  change: choice(['mean', 'sd'])
  rises: choice([true, false])
  mu: 5 * randint(6, 16)
  sd: randint(4, 9)
  step: randint(2, 3)
  # Two statements that differ only in this name are never shown together.
  theorem: choice(['clt', 'lln'])
let:
  true_family: cases[case]['family']
  new_mu: mu + (5 * step if rises else -5 * step) * int(change == 'mean')
  new_sd: sd + (step if rises else -step) * int(change == 'sd')
  bell: >-
    lambda centre, spread: [[centre + i * spread / 6, exp(-(i / 6)**2 / 2) / (spread * sqrt(2 * pi))] for i in range(-21, 22)]
  reach: 3.5 * max(sd, new_sd)

prompt: |
  To model a random quantity, an analyst first chooses a **family** of distributions, and then sets its **parameters**.

parts:
  family:
    ask: '{{ markdown(cases[case]["text"]) }} Which family describes the recorded value?'
    type: choice
    shuffle: false
    options:
      bernoulli:
        text: Bernoulli
        correct: true_family == 'bernoulli'
        feedback: A Bernoulli variable takes only the values 0 and 1. This one has more.
      binomial:
        text: Binomial, with several trials
        correct: true_family == 'binomial'
        feedback: That needs a count of successes in a fixed number of independent trials, all with the same probability.
      normal:
        text: Normal
        correct: true_family == 'normal'
        feedback: A normal variable is continuous. This one takes separate values.
      other:
        text: None of these three
        correct: true_family == 'none'
        feedback: One of them does fit. Is the value a yes or no, a count of successes, or a measurement?
    hint: Start from the values that can be recorded. For a count, check each assumption about the trials.
    solution: "{{ cases[case]['why'] if true_family == 'none' else reasons[true_family] }}"
  parameters:
    ask: Which of these singles out one {{ asked }} distribution from its family, with nothing missing and nothing to spare?
    type: choice
    options:
      p:
        text: The probability of success
        correct: asked == 'Bernoulli'
        when: asked != 'normal'
        feedback: That fixes the distribution of a single yes-or-no trial. This family has two parameters.
      n-and-p:
        text: The number of trials and the probability of success
        correct: asked == 'binomial'
        feedback: Those fix a count over repeated trials. This family has no number of trials to set.
      mean-and-sd:
        text: The mean and the variance
        correct: true
        when: asked == 'normal'
      with-size:
        text: The mean, the variance and the sample size
        when: asked == 'normal'
        feedback: The sample size describes the data. The distribution is the same however often it is observed.
      with-height:
        text: The mean, the variance and the height of the peak
        when: asked == 'normal'
        feedback: The area under the curve is 1, so its width already fixes its height.
      centres:
        text: The mean and the median
        when: asked == 'normal'
        feedback: For a normal distribution these are equal, and say nothing of the spread.
      spread-only:
        text: The standard deviation
        when: asked != 'binomial'
        feedback: Two members of this family can have the same spread and different means.
      outcome:
        text: The outcome of one trial
        when: asked == 'Bernoulli'
        feedback: An outcome is one draw from the distribution. Many members of the family could have given it.
      n-and-k:
        text: The number of trials and the number of successes seen
        when: asked != 'normal'
        feedback: The number of successes is an outcome. Parameters are fixed before any outcome is seen.
      ends:
        text: The smallest and the largest possible values
        feedback: These describe the support. Different members of the family can share the same support.
    show: {wrong: 3}
    solution: |
      A Bernoulli distribution has one parameter, $p$. A binomial has two, $n$ and $p$. A normal has two, its mean and its
      standard deviation (or its variance).
  effect:
    ask: >-
      A normal model has mean {{ mu }} and standard deviation {{ sd }}. Its
      {{ 'mean' if change == 'mean' else 'standard deviation' }} is changed to {{ new_mu if change == 'mean' else new_sd }}.
      What happens to its density curve?
    type: choice
    options:
      slides:
        text: It slides sideways, and keeps its shape.
        correct: change == 'mean'
        feedback: The mean sets where the curve is centred, and the mean has not changed.
      flatter:
        text: It gets wider, and its peak gets lower.
        correct: change == 'sd' and rises
        feedback: That happens when the standard deviation rises.
      sharper:
        text: It gets narrower, and its peak gets higher.
        correct: change == 'sd' and not rises
        feedback: That happens when the standard deviation falls.
      stretches:
        text: It gets {{ 'wider' if rises else 'narrower' }}, and its peak keeps its height.
        feedback: The area under a density is always 1, so the width cannot change without the height.
      scales:
        text: Its peak gets {{ 'higher' if rises else 'lower' }}, and it keeps its width.
        feedback: The area under a density is always 1, so the height cannot change without the width.
    solution: |
      The mean sets the position and the standard deviation sets the width. The area stays 1, so a wider curve is a lower one.
      Both curves belong to the normal family.

      {{ plot('Two bell curves: one with mean ' + str(mu) + ' and standard deviation ' + str(sd) + ', and one with mean '
              + str(new_mu) + ' and standard deviation ' + str(new_sd) + '.',
         [series(bell(mu, sd), 'dashed', 'Before'), series(bell(new_mu, new_sd), 'line', 'After')],
         ['Value', min(mu, new_mu) - reach, max(mu, new_mu) + reach], ['Density', 0, 0.45 / min(sd, new_sd)]) }}
  facts:
    ask: Which of these statements are true?
    type: select
    points: 2
    options:
      one-trial: {text: A Bernoulli distribution is a binomial with only one trial., correct: true, when: asked == 'normal'}
      members: {text: Two normal distributions with different means belong to the same family., correct: true}
      estimate: {text: A sample mean can vary between samples while the parameter stays fixed., correct: true}
      support: {text: The support of a binomial distribution depends on its number of trials., correct: true, when: asked != 'binomial'}
      symmetric: {text: A normal density is always symmetric about its mean., correct: true}
      clt:
        text: The central limit theorem explains why sums of many small independent errors look normal.
        correct: true
        when: case != 'scales' and theorem == 'clt'
      lln:
        text: The law of large numbers explains why sums of many small independent errors look normal.
        when: case != 'scales' and theorem == 'lln'
        feedback: That law says that a mean settles down. The bell shape comes from the central limit theorem.
      new-family:
        text: Changing the value of a parameter gives a new family of distributions.
        feedback: It gives another member of the same family.
      moments:
        text: Two distributions with the same mean and variance must belong to the same family.
        feedback: A binomial and a normal can share both, yet one is discrete and the other continuous.
      observed:
        text: A parameter takes a new value each time the variable is observed.
        feedback: The observations vary. The parameter describes the distribution that they all come from.
      binomial-symmetric:
        text: A binomial distribution is symmetric, whatever its probability of success.
        feedback: With a small probability of success, it piles up near 0 and has a long right tail.
      bounded:
        text: A normal distribution's support ends three standard deviations from its mean.
        feedback: Its support is the whole line, whatever its parameters.
      more-data:
        text: A variable's own distribution becomes normal once it has been observed often enough.
        feedback: More tosses of a coin still give only heads and tails. It is their sum or mean that nears a bell shape.
    show: {correct: 2, wrong: 3}
    solution: |
      A family is a form of distribution, and parameters pick one member of it. They stay fixed while observations and
      estimates vary. A binomial runs from 0 to $n$, is Bernoulli when $n = 1$, and is skewed when $p$ is small or large.
      A normal is symmetric and covers the whole line. Sums of many small independent terms look normal by the central limit theorem.

examples:
  - given: {case: "'cards'", asked: "'binomial'", change: "'sd'", rises: true}
    expect: {family: other, parameters: n-and-p, effect: flatter}
  - given: {case: "'loan'", asked: "'normal'", change: "'mean'", rises: false}
    expect: {family: bernoulli, parameters: mean-and-sd, effect: slides}
