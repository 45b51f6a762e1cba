title: What a gradient cannot tell you
tags: [calculation, gradients, networks]

params:
  w1: choice([1, 2, 4])
  w2: choice([-5, -4, -3, -2, 2, 3, 4, 5])
  mean: randint(10, 30)
  scale: choice([2, 4, 5, 8, 10])
  # Distances are drawn in the units that the hidden unit sees, then turned into raw ones.
  far: mean + choice([2, 2.5, 3]) * scale / w1
  small: -choice([0.1, 0.2]) * scale / w1
  large: -choice([3.5, 4, 5]) * scale / w1
let:
  steps: '[small, large]'
  hidden_input: 'lambda x: w1 * (x - mean) / scale'
  p: 'lambda x: sigmoid(w2 * tanh(hidden_input(x)))'
  h_far: tanh(hidden_input(far))
  p_far: sigmoid(w2 * h_far)
  changes: >-
    lambda start: table([[start + d, hidden_input(start + d), rounded(p(start + d), 7), sigfigs(p(start + d) - p(start), 4)]
    for d in [0, *steps]], ['$x$', 'Hidden input', '$p$', 'Change'])

prompt: |
  A network has one input, a temperature $x$, and no biases. Its output is
  $$p(x) = \sigma\left({{ w2 }} \tanh\left({{ w1 }} \times \frac{x - {{ mean }}}{ {{ scale }} }\right)\right),$$
  where $\sigma(u) = 1/(1 + e^{-u})$, $\sigma' = \sigma(1 - \sigma)$ and $\tanh' = 1 - \tanh^2$.
  The point $x = {{ mean }}$ lies on the decision boundary, and at $x = {{ far }}$ the hidden unit is saturated.

  At each point you will try a small step, $\Delta x = {{ small }}$, and a large one, $\Delta x = {{ large }}$.
  A change is the new output minus the old. Some changes are tiny, so keep your calculator's digits until you subtract.

parts:
  slope_near:
    ask: Calculate $dp/dx$ at $x = {{ mean }}$.
    tolerance: {sigfigs: 3}
    answer: w2 * w1 / scale / 4
    hint: Here the hidden unit's input is 0, so $p = 1/2$.
    mistakes:
      scale-omitted:
        answer: slope_near * scale
        feedback: The chain rule also brings out the division by {{ scale }}.
      sigmoid-slope-omitted:
        answer: slope_near * 4
        sometimes: true
        feedback: The chain rule needs the sigmoid's slope, $p(1 - p)$, as well.
    solution: |
      With $\tanh(0) = 0$ and $p = 1/2$, the slope is
      $\frac12 \times \frac12 \times {{ w2 }} \times (1 - 0^2) \times \frac{{ w1 }}{{ scale }} = {{ slope_near }}$.
  predicted_near:
    ask: What changes in $p$ does that slope predict, for the small step and for the large one?
    type: vector
    tolerance: {sigfigs: 3}
    answer: '[slope_near * d for d in steps]'
    mistakes:
      output-for-change:
        answer: '[1/2 + change for change in predicted_near]'
        feedback: These are predicted outputs. The question asks for the changes.
    solution: Multiply the slope by each step, so ${{ slope_near }} \times {{ steps }} = {{ predicted_near }}$.
  true_near:
    ask: What are the true changes from $x = {{ mean }}$, for the same two steps?
    type: vector
    tolerance: {sigfigs: 3}
    answer: '[p(mean + d) - p(mean) for d in steps]'
    hint: Evaluate the network at each new point, and subtract the old output.
    mistakes:
      gradient-as-constant:
        answer: predicted_near
        feedback: &constant You took the slope to be the same all along the step. It holds only at the starting point.
      output-for-change:
        answer: '[p(mean + d) for d in steps]'
        feedback: These are the new outputs. Subtract the old one.
    solution: |
      {{ changes(mean) }}

      The slope predicts the small step well. For the large one it predicts ${{ predicted_near[1] }}$, which would take
      $p$ outside the range from 0 to 1.
  slope_far:
    ask: Calculate $dp/dx$ at the saturated point, $x = {{ far }}$.
    tolerance: {sigfigs: 2}
    answer: p(far) * (1 - p(far)) * w2 * (1 - tanh(hidden_input(far)) ** 2) * w1 / scale
    mistakes:
      gradient-as-constant:
        answer: slope_near
        feedback: That is the slope at the boundary. The slopes of the sigmoid and the tanh both depend on the point.
      tanh-slope-omitted:
        answer: p(far) * (1 - p(far)) * w2 * w1 / scale
        feedback: The slope of the tanh is 1 only where its input is 0.
    solution: |
      The hidden unit gives $\tanh({{ hidden_input(far) }}) = {{ rounded(h_far, 7) }}$, so $p = {{ rounded(p_far, 7) }}$. The slope is
      $${{ sigfigs(p_far * (1 - p_far), 4) }} \times {{ w2 }} \times {{ sigfigs(1 - h_far ** 2, 4) }} \times \frac{{ w1 }}{{ scale }} = {{ sigfigs(slope_far, 4) }}$$
  predicted_far:
    ask: What changes does that slope predict, for the small step and for the large one?
    type: vector
    tolerance: {sigfigs: 2}
    answer: '[slope_far * d for d in steps]'
    solution: ${{ sigfigs(slope_far, 4) }} \times {{ steps }} = {{ sigfigs(predicted_far, 3) }}$.
  true_far:
    ask: What are the true changes from $x = {{ far }}$, for the same two steps?
    type: vector
    tolerance: {sigfigs: 2}
    answer: '[p(far + d) - p(far) for d in steps]'
    mistakes:
      gradient-as-constant:
        answer: predicted_far
        feedback: *constant
    solution: |
      {{ changes(far) }}

      The slope says that almost nothing happens, yet the large step crosses the boundary and reverses the decision.

      {{ plot('The output is flat at the saturated point, so the tangent there stays flat, while the curve crosses 0.5 further left.',
         [series([[mean + k * scale / w1 / 4, p(mean + k * scale / w1 / 4)] for k in range(-14, 15)], 'line', 'Network'),
          series([[far + large, p_far + predicted_far[1]], [far, p_far]], 'dashed', 'Tangent at the saturated point'),
          series([[far, p_far], [far + large, p(far + large)]], 'dots', 'Before and after the large step')],
         ['x', mean - 3.5 * scale / w1, mean + 3.5 * scale / w1], ['p', 0, 1]) }}
  tiny_gradient:
    ask: At one point, a model's gradient with respect to a feature is tiny. Which of these follow from that alone?
    type: select
    options:
      local:
        text: From that point, a small enough step in the feature barely moves the output.
        correct: true
      region:
        text: The decision stays the same throughout a wide region around that point.
        feedback: A gradient describes one point. Further along, the slope can be quite different.
      correctness:
        text: The model's prediction at that point is very likely to be right.
        feedback: No label enters the gradient. A saturated model can be confidently wrong.
      cause:
        text: Changing that feature in the real world would have no effect on the outcome.
        feedback: The gradient describes the fitted model, not what causes the outcome.
      unused:
        text: The model makes almost no use of that feature anywhere.
        feedback: The same feature can matter greatly at other points, such as near the boundary.
    solution: |
      A gradient is a statement about the model, at one point, for vanishingly small steps. It certifies no region, says
      nothing about the true label, and is no evidence of cause.

examples:
  - given: {w1: 2, w2: 3, mean: 1, scale: 2, far: 4, small: -0.1, large: -4}
    expect:
      slope_near: 0.75
      predicted_near: [-0.075, -3]
      true_near: [-0.0742, -0.452]
      slope_far: 0.0014
      predicted_far: [-0.00014, -0.0054]
      true_far: [-0.00015, -0.86]
      tiny_gradient: local
