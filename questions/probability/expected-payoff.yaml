title: The expected payoff of a game
tags: [calculation, expected-value]

params:
  prizes: '[10 * randint(4, 15), 5 * randint(2, 6), randint(2, 8)]'
  chances: '[choice([1, 2, 4, 5]) / 100, randint(6, 15) / 100, randint(4, 8) / 20]'
  fee: randint(3, 10)
  plays: 10 * randint(3, 20)
require:
  - fee not in prizes
  - fair_top > prizes[1]
let:
  lesser: prizes[1] * chances[1] + prizes[2] * chances[2]

prompt: |
  A stall at a fête charges £{{ fee }} for one spin of a wheel. A spin wins at most one prize, and the fee is never returned.

  {{ table([['Prize (£)', *prizes], ['Probability', *chances]], ['', 'Top', 'Second', 'Third']) }}

  The player's **payoff** is the prize, if any, minus the fee, so a loss is negative. Give sums of money in pounds,
  without the £ sign.

parts:
  loss:
    ask: What is the probability that one spin has a negative payoff? Give a decimal.
    tolerance: {decimals: 2}
    answer: 1 - sum(p for prize, p in zip(prizes, chances) if prize >= fee)
    hint: List every outcome with its payoff, including the one that the table leaves out.
    mistakes:
      small-prize-missed:
        answer: 1 - sum(chances)
        sometimes: true
        feedback: A prize that is smaller than the fee leaves the player out of pocket too.
      complement:
        answer: 1 - loss
        feedback: This is the probability that the player comes out ahead.
    solution: |
      Winning nothing has probability $1 - {{ sum(chances) }} = {{ 1 - sum(chances) }}$.

      {{ table([['Payoff (£)', *[prize - fee for prize in prizes], -fee], ['Probability', *chances, 1 - sum(chances)]]) }}

      The negative payoffs have a total probability of ${{ loss }}$.
  prize:
    ask: Calculate the expected prize from one spin.
    tolerance: {decimals: 2}
    answer: expected_value([*prizes, 0], [*chances, 1 - sum(chances)])
    mistakes:
      unweighted:
        answer: mean(prizes)
        feedback: The prizes are not equally likely. Weight each by its probability.
      winners-only:
        answer: prize / sum(chances)
        feedback: This is the mean prize among winning spins. The spins that win nothing count too.
    solution: |
      Weight each prize by its probability. Winning nothing adds 0.
      $${{ joined([maths('#1 \times #2', x, p) for x, p in zip(prizes, chances)], ' + ') }} = {{ prize }}$$
  payoff:
    ask: Calculate the player's expected payoff from one spin.
    tolerance: {decimals: 2}
    answer: prize - fee
    mistakes:
      fee-on-losses-only:
        answer: prize - fee * (1 - sum(chances))
        feedback: The fee is paid on every spin, including those that win.
      losses-left-out:
        answer: prize - fee * sum(chances)
        feedback: You left out the spins that win nothing. They cost the fee too.
    solution: The fee is certain, so it comes straight off the expected prize. ${{ prize }} - {{ fee }} = {{ payoff }}$.
  stall:
    ask: Calculate the **stall's** expected profit from {{ plays }} spins. Its only costs are the prizes, and a loss is a negative profit.
    tolerance: {decimals: 2}
    answer: -plays * payoff
    mistakes:
      players-side:
        answer: plays * payoff
        sometimes: true
        feedback: This is the players' total. What they lose the stall gains, and the other way round.
      prizes-ignored:
        answer: plays * fee
        feedback: These are the takings. The stall has to pay the prizes out of them.
    solution: The stall's profit on a spin is minus the player's payoff, and expected values add. ${{ plays }} \times {{ -payoff }} = {{ stall }}$.
  fair_top:
    ask: A game is **fair** if its expected payoff is 0. With all else unchanged, what top prize would make this game fair?
    tolerance: {decimals: 2}
    answer: prizes[0] - payoff / chances[0]
    hint: Call the top prize $x$, and set the expected prize equal to the fee.
    mistakes:
      not-scaled:
        answer: prizes[0] - payoff
        sometimes: true
        feedback: The top prize is seldom won, so a pound more on it adds far less than a pound to the expected payoff.
      other-prizes-ignored:
        answer: fee / chances[0]
        feedback: The other two prizes already pay back some of the fee.
    solution: |
      The other prizes contribute ${{ lesser }}$ to the expected prize. So ${{ chances[0] }}x + {{ lesser }} = {{ fee }}$,
      which gives $x = {{ fair_top }}$.
  meaning:
    ask: What does the expected payoff tell a player?
    type: choice
    options:
      long-run:
        text: The value that the mean payoff nears over many spins.
        correct: true
      mode:
        text: The payoff that a single spin is most likely to give.
        feedback: That is the mode. The expected value need not even be a possible payoff.
      median:
        text: The payoff that half of all spins will fall short of.
        feedback: That describes a median. A rare large prize moves the mean but hardly the median.
      due:
        text: The payoff that a player is due after a long run of bad luck.
        feedback: The wheel has no memory. Early luck is diluted by later spins, not corrected by them.
    solution: By the law of large numbers, the mean of many independent payoffs settles near the expected payoff. One spin may be far from it.

examples:
  # In 100 typical spins the stall takes 600 and pays 2 × 100 + 10 × 20 + 25 × 4 = 500.
  - given: {prizes: [100, 20, 4], chances: [0.02, 0.1, 0.25], fee: 6, plays: 100}
    expect: {loss: 0.88, prize: 5, payoff: -1, stall: 100, fair_top: 150, meaning: long-run}
