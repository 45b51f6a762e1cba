title: How sensitive is the output?
tags: [calculation, gradients, networks]

params:
  w1: '[choice([1, 2, 3]), choice([-2, -1, 1])]'
  w2: choice([-3, -2, 2, 3, 4])
  mean: '[randint(1, 5), randint(1, 5)]'
  scale: sample([2, 4, 5], 2)
  x: '[m + s * randint(-1, 1) for m, s in zip(mean, scale)]'
  # The hidden unit sits at 0, where tanh needs no calculator.
  b1: -dot(w1, standardise(x, mean, scale))
  b2: choice([-1, -0.5, 0, 0.5, 1])
  step: '[choice([0.02, 0.04, 0.1, 0.2]), choice([-0.2, -0.1, -0.04, 0.1])]'
require:
  - gap > 0.00002
let:
  net: "{'w1': [[w] for w in w1], 'b1': [b1], 'w2': [w2], 'b2': b2, 'mean': mean, 'scale': scale}"
  z: standardise(x, mean, scale)
  a: dot(w1, z) + b1
  sigmoid_slope: output * (1 - output)
  hidden_slope: w2 * (1 - tanh(a) ** 2)
  moved: '[value + change for value, change in zip(x, step)]'
  moved_z: standardise(moved, mean, scale)
  moved_a: dot(w1, moved_z) + b1
  moved_h: tanh(moved_a)

prompt: |
  A network with two inputs and one hidden unit standardises a raw input $x$, entry by entry, and outputs
  $$p = \sigma\left(W_2 \tanh\left(W_1^\top \frac{x - \mu}{s} + b_1\right) + b_2\right),$$
  where $\sigma(u) = 1/(1 + e^{-u})$. Recall that $\sigma' = \sigma(1 - \sigma)$ and $\tanh' = 1 - \tanh^2$.

  It has $W_1 = {{ w1 }}$, $b_1 = {{ b1 }}$, $W_2 = {{ w2 }}$, $b_2 = {{ b2 }}$, $\mu = {{ mean }}$ and $s = {{ scale }}$.
  These are all fixed. The input is $x = {{ x }}$.

parts:
  output:
    ask: Calculate $p$ at $x$.
    tolerance: {decimals: 6}
    answer: sigmoid(w2 * tanh(a) + b2)
    hint: Standardise first, then work from the inside out.
    mistakes:
      not-standardised:
        answer: sigmoid(w2 * tanh(dot(w1, x) + b1) + b2)
        sometimes: true
        feedback: You fed in the raw input. Subtract $\mu$ and divide by $s$ first.
    solution: |
      The standardised input is ${{ z }}$, so the hidden unit receives
      ${{ w1[0] }} \times {{ z[0] }} + {{ w1[1] }} \times {{ z[1] }} + {{ b1 }} = {{ a }}$.
      Then $p = \sigma({{ w2 }} \times \tanh({{ a }}) + {{ b2 }}) = {{ rounded(output, 8) }}$.
  gradient:
    ask: Calculate the gradient of $p$ with respect to the **raw** input $x$.
    type: vector
    points: 2
    tolerance: {decimals: 5}
    answer: '[sigmoid_slope * hidden_slope * w / s for w, s in zip(w1, scale)]'
    hint: The chain rule gives one factor each for the sigmoid, $W_2$, the tanh, $W_1$ and the standardising.
    mistakes:
      scale-omitted:
        answer: '[g * s for g, s in zip(gradient, scale)]'
        feedback: This is the gradient in standardised units. A raw unit moves the standardised input by only $1/s$.
      scale-multiplied:
        answer: '[g * s * s for g, s in zip(gradient, scale)]'
        feedback: You multiplied by the scale. Standardising divides by it, and so does its derivative.
      sigmoid-slope-omitted:
        answer: '[hidden_slope * w / s for w, s in zip(w1, scale)]'
        feedback: This is the gradient of the sigmoid's input. The chain rule needs $\sigma' = p(1 - p)$ as well.
    solution: |
      $$\frac{\partial p}{\partial x_i} = p(1 - p) \times W_2 \times (1 - \tanh^2({{ a }})) \times \frac{W_{1,i}}{s_i}$$
      With $p(1 - p) = {{ sigmoid_slope }}$ and $W_1/s = {{ [w / s for w, s in zip(w1, scale)] }}$, this is
      ${{ sigmoid_slope }} \times {{ hidden_slope }} \times {{ [w / s for w, s in zip(w1, scale)] }} = {{ gradient }}$.
  first_order:
    ask: The input moves by $\Delta x = {{ step }}$. What output does the gradient predict, to first order?
    tolerance: {decimals: 6}
    answer: output + dot(gradient, step)
    mistakes:
      change-only:
        answer: dot(gradient, step)
        feedback: This is the predicted change. Add it to the old output.
    solution: |
      $$p + \nabla p \cdot \Delta x = {{ rounded(output, 8) }} +
      {{ rounded(gradient[0], 8) }} \times {{ step[0] }} + {{ rounded(gradient[1], 8) }} \times {{ step[1] }} \approx {{ rounded(first_order, 8) }}$$
  true_output:
    ask: Calculate the true output at $x + \Delta x$.
    tolerance: {decimals: 6}
    answer: sigmoid(w2 * moved_h + b2)
    hint: Run the whole network again on the moved input.
    mistakes:
      first-order-as-true:
        answer: first_order
        feedback: That is the tangent's prediction. The network curves away from it, so evaluate the network itself.
      scale-omitted:
        answer: sigmoid(w2 * tanh(a + dot(w1, step)) + b2)
        feedback: The step is in raw units, so it must be divided by the scale too.
    solution: |
      The input ${{ moved }}$ standardises to ${{ moved_z }}$, so the hidden unit receives ${{ moved_a }}$ and gives
      $\tanh({{ moved_a }}) = {{ rounded(moved_h, 8) }}$. Then
      $p = \sigma({{ w2 }} \times {{ rounded(moved_h, 8) }} + {{ b2 }}) = {{ rounded(true_output, 8) }}$.
  gap:
    ask: How far apart are the first-order and the true output? Give the size of the gap, subtracting before you round.
    tolerance: {sigfigs: 2}
    answer: abs(first_order - true_output)
    solution: $|{{ rounded(first_order, 8) }} - {{ rounded(true_output, 8) }}| = {{ sigfigs(gap, 3) }}$.
  unscaled:
    ask: A colleague differentiates with respect to the standardised input and forgets the scale. What gradient do they report?
    type: vector
    tolerance: {decimals: 4}
    answer: '[g * s for g, s in zip(gradient, scale)]'
    mistakes:
      divided-again:
        answer: '[g / s for g, s in zip(gradient, scale)]'
        feedback: Your gradient already holds the factor $1/s$. Forgetting it means taking that factor out.
    solution: Without the factor $1/s_i$, each entry is $s_i$ times as large, giving ${{ unscaled }}$.
  batch:
    ask: The network is run on a batch of 10 copies of $x$. What is the gradient of one row's output with respect to that row's input?
    type: choice
    options:
      unchanged:
        text: The same as before, since each of the rows is processed on its own.
        correct: true
      divided:
        text: A tenth of what it was, since gradients are averaged over a batch.
        feedback: A *mean loss* divides by the batch size. One row's output is not a mean of anything.
      multiplied:
        text: Ten times what it was, since the copies' gradients add up.
        feedback: Gradients add up for a shared weight. Each row has an input of its own.
      zero:
        text: Undefined, since identical rows have a scale of zero.
        feedback: $\mu$ and $s$ were fixed on the training data. They are not measured again on each batch.
    solution: Row $i$'s output depends only on row $i$'s input, through the same fixed $\mu$, $s$ and weights.

examples:
  - given: {w1: [2, -1], b1: 0, w2: 3, b2: 0, mean: [1, 2], scale: [2, 4], x: [1, 2], step: [0.02, -0.04]}
    expect:
      output: 1/2
      gradient: [0.75, -0.1875]
      first_order: 0.5225
      true_output: 0.5224780909
      gap: 2.19e-5
      unscaled: [1.5, -0.75]
      batch: unchanged
