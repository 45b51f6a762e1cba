title: The product rule, without replacement
tags: [calculation, product-rule, conditional-probability]

params:
  cats: randint(3, 16)
  dogs: randint(2, 16)
  birds: randint(2, 16)
let:
  n: cats + dogs + birds
  pairs: n * (n - 1)

prompt: |
  A folder holds {{ n }} photos: {{ cats }} of cats, {{ dogs }} of dogs and {{ birds }} of birds. To check their labels,
  an analyst draws photos at random, one at a time, and does **not** put them back. Give each probability as a decimal or
  a fraction.

parts:
  second_cat:
    ask: Given that the first photo shows a cat, what is the probability that the second does too?
    answer: (cats - 1) / (n - 1)
    hint: What is left in the folder after the first draw?
    mistakes:
      replaced:
        answer: cats / n
        feedback: The first photo is not put back, so the folder has changed.
      total-unchanged:
        answer: (cats - 1) / n
        feedback: There is one cat fewer, and so one photo fewer as well.
    solution: Of the {{ n - 1 }} photos left, {{ cats - 1 }} show cats, so it is ${{ cats - 1 }}/{{ n - 1 }} {{ equals(second_cat) }}$.
  two_cats:
    ask: What is the probability that the first two photos both show cats?
    answer: cats / n * second_cat
    hint: $P(A \text{ and } B) = P(A)\,P(B \mid A)$.
    mistakes:
      added:
        answer: cats / n + second_cat
        feedback: Both must happen, which is less likely than either. Multiply along a sequence of draws.
    solution: |
      Multiply the probability of a first cat by that of a second, given the first.
      $$\frac{ {{ cats }} }{ {{ n }} } \times \frac{ {{ cats - 1 }} }{ {{ n - 1 }} } {{ equals(two_cats) }}$$
  then_bird:
    ask: What is the probability that the first three photos show a cat, a cat and a bird, in that order?
    tolerance: {decimals: 4}
    answer: two_cats * birds / (n - 2)
    mistakes:
      last-step-only:
        answer: birds / (n - 2)
        feedback: This takes the two cats as given. They have to be drawn too.
      total-unchanged:
        answer: two_cats * birds / n
        feedback: Two photos have gone by the third draw.
      any-order:
        answer: 3 * then_bird
        feedback: This counts all three places for the bird. Only one order was asked for.
    solution: |
      After two cats, all {{ birds }} birds are among the {{ n - 2 }} photos left.
      $$\frac{ {{ cats * (cats - 1) }} }{ {{ pairs }} } \times \frac{ {{ birds }} }{ {{ n - 2 }} } {{ equals(then_bird) }}$$
  cat_and_dog:
    ask: What is the probability that the first two photos show one cat and one dog, in either order?
    answer: 2 * cats * dogs / pairs
    mistakes:
      one-order:
        answer: cat_and_dog / 2
        feedback: The dog may come first or second. Add the probabilities of the two orders.
      replaced:
        answer: 2 * cats * dogs / n**2
        feedback: The first photo is not put back, so the second comes from a smaller folder.
    solution: |
      The two orders cannot both happen, so their probabilities add.
      $$\frac{ {{ cats }} }{ {{ n }} } \times \frac{ {{ dogs }} }{ {{ n - 1 }} } +
      \frac{ {{ dogs }} }{ {{ n }} } \times \frac{ {{ cats }} }{ {{ n - 1 }} } {{ equals(cat_and_dog) }}$$
  some_cat:
    ask: What is the probability that at least one of the first two photos shows a cat?
    answer: 2 * cats / n - two_cats
    mistakes:
      counted-twice:
        answer: 2 * cats / n
        feedback: Adding the two draws' probabilities counts the case of two cats twice.
      exactly-one:
        answer: some_cat - two_cats
        feedback: This is the probability of exactly one cat. “At least one” includes two.
      wrong-complement:
        answer: 1 - two_cats
        feedback: The opposite of “at least one cat” is “no cats”, not “two cats”.
    solution: |
      The opposite event is that both come from the {{ n - cats }} other photos.
      $$1 - \frac{ {{ n - cats }} }{ {{ n }} } \times \frac{ {{ n - cats - 1 }} }{ {{ n - 1 }} } {{ equals(some_cat) }}$$

examples:
  # Counted over the 45 pairs and 720 ordered triples of ten photos.
  - given: {cats: 5, dogs: 3, birds: 2}
    expect: {second_cat: 4/9, two_cats: 10/45, then_bird: 40/720, cat_and_dog: 15/45, some_cat: 35/45}
