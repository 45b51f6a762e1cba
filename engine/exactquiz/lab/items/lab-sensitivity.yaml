title: Probe your network

# `quiz lab` gives every parameter. These stand-ins let the item be validated by itself.
params:
  net: "{'w1': [[2], [-1]], 'b1': [0], 'w2': [6], 'b2': 0, 'mean': [1, 2], 'scale': [2, 4]}"
  window: '[[-5, 5], [-5, 5]]'
  small: '[-0.02, 0.04]'
  large: '[-2, 4]'
  example_near: '[1, 2]'
  example_far: '[3, 1]'
let:
  steps: '[small, large]'
  # Far enough away the network is flat, and a row of zeros would earn follow-through marks.
  in_reach: 'lambda x: x if max(abs(value) for value in x) <= 10 else undefined'
  p: 'lambda x: network_output(net, in_reach(x))'
  gradient_at: 'lambda x: network_gradient(net, in_reach(x))'
  # The inspector shows six places, and a point is judged by what it shows.
  shown_p: 'lambda x: round(p(x), 6)'
  in_plot: 'lambda x: len(x) == 2 and all(ends[0] <= value <= ends[1] for value, ends in zip(x, window))'
  first_order: 'lambda gradient: [dot(gradient, step) for step in steps]'
  outputs: 'lambda x: [p([a + b for a, b in zip(x, step)]) for step in steps]'
  changes: 'lambda x: [output - p(x) for output in outputs(x)]'
  standardised: "lambda x: standardise(x, net['mean'], net['scale'])"
  per_standard_unit: "lambda x: [slope * size for slope, size in zip(gradient_at(x), net['scale'])]"
  comparison: >-
    lambda estimates, truths: table([['Small', sigfigs(estimates[0], 5), sigfigs(truths[0], 5)],
    ['Large', sigfigs(estimates[1], 5), sigfigs(truths[1], 5)]], ['Step', 'First-order change', 'True change'])

prompt: |
  Use the report's **input inspector**. You choose two points $[x_1, x_2]$ within its plot, and the parts that follow are
  marked at your own points. Copy each point as the inspector shows it, since its parts cannot be marked without it.
  From each you take the same two steps, in raw units:

  - a small one, $\Delta x = {{ small }}$;
  - a large one, $\Delta x = {{ large }}$.

  The **first-order change** in the probability $p$ is $\nabla p \cdot \Delta x$. The **true change** is
  $p(x + \Delta x) - p(x)$. Type a tiny number as the inspector shows it, as in `1.2345e-6`.

parts:
  near_point:
    ask: Choose a point near the boundary between the classes, where $0.3 \le p \le 0.7$.
    type: vector
    answer: example_near
    accept: in_plot(response) and 0.3 <= shown_p(response) <= 0.7
    hint: Click where the plot's shading fades to white, and nudge the point with the arrow keys.
    solution: |
      The solutions below use ${{ near_point }}$, where $p = {{ rounded(p(near_point), 6) }}$. Another point gives other numbers.
  near_gradient:
    ask: '**Inspect.** What is the gradient of $p$ at your point, in raw units?'
    type: vector
    tolerance: {rel: 0.01}
    answer: gradient_at(near_point)
    mistakes:
      standardised-input:
        answer: standardised(near_point)
        feedback: &input That is the standardised input, not the gradient.
      scale-omitted:
        answer: per_standard_unit(near_point)
        feedback: &scale That is the gradient per standardised unit. In raw units, each entry is divided by its input's scale.
    solution: At ${{ near_point }}$ the inspector shows ${{ sigfigs(near_gradient, 5) }}$.
  near_first_order:
    ask: '**Calculate** from that gradient the first-order changes, for the small step and for the large one.'
    type: vector
    tolerance: {rel: 0.01}
    answer: first_order(near_gradient)
    hint: Multiply each entry of the gradient by the matching entry of the step, and add.
    mistakes:
      output-for-change:
        answer: '[p(near_point) + change for change in near_first_order]'
        feedback: &output These are values of $p$ after the steps. The question asks for the changes.
      true-for-first-order:
        answer: changes(near_point)
        feedback: &truth These are the true changes. The first-order ones come from the gradient alone.
    solution: The products of the gradient with the two steps are ${{ sigfigs(near_first_order, 5) }}$.
  near_true:
    ask: '**Inspect.** What are the true changes from your point, for the same two steps?'
    type: vector
    tolerance: {rel: 0.01}
    answer: changes(near_point)
    mistakes:
      output-for-change:
        answer: outputs(near_point)
        feedback: *output
      gradient-as-constant:
        answer: first_order(gradient_at(near_point))
        feedback: &constant These are the first-order changes, which take the gradient to be the same all along the step.
    solution: '{{ comparison(near_first_order, near_true) }}'
  saturated_point:
    ask: Choose a saturated point, where $p \le 0.01$ or $p \ge 0.99$.
    type: vector
    answer: example_far
    accept: in_plot(response) and abs(shown_p(response) - 0.5) >= 0.49
    hint: Look deep within one class. You will learn most from a point whose large step crosses the boundary.
    solution: |
      The solutions below use ${{ saturated_point }}$, where $p = {{ rounded(p(saturated_point), 6) }}$.
  saturated_gradient:
    ask: '**Inspect.** What is the gradient of $p$ at your saturated point, in raw units?'
    type: vector
    tolerance: {rel: 0.01}
    answer: gradient_at(saturated_point)
    mistakes:
      standardised-input:
        answer: standardised(saturated_point)
        feedback: *input
      scale-omitted:
        answer: per_standard_unit(saturated_point)
        feedback: *scale
    solution: At ${{ saturated_point }}$ the inspector shows ${{ sigfigs(saturated_gradient, 5) }}$.
  saturated_first_order:
    ask: '**Calculate** from that gradient the first-order changes, for the small step and for the large one.'
    type: vector
    tolerance: {rel: 0.01}
    answer: first_order(saturated_gradient)
    mistakes:
      output-for-change:
        answer: '[p(saturated_point) + change for change in saturated_first_order]'
        feedback: *output
      true-for-first-order:
        answer: changes(saturated_point)
        sometimes: true
        feedback: *truth
    solution: The products of the gradient with the two steps are ${{ sigfigs(saturated_first_order, 5) }}$.
  saturated_true:
    ask: '**Inspect.** What are the true changes from your saturated point, for the same two steps?'
    type: vector
    tolerance: {rel: 0.01}
    answer: changes(saturated_point)
    mistakes:
      output-for-change:
        answer: outputs(saturated_point)
        feedback: *output
      gradient-as-constant:
        answer: first_order(gradient_at(saturated_point))
        sometimes: true
        feedback: *constant
    solution: '{{ comparison(saturated_first_order, saturated_true) }}'
  disagreement:
    ask: |
      **Explain.** Where did your first-order and true changes disagree, and why? What does the tiny gradient at your
      saturated point fail to guarantee?
    type: text
    points: 3
    answer: |
      The gradient is the slope at the starting point only. It hardly changes over the small step, so there the two
      changes are close. Over the large step it changes a great deal. Near the boundary the slope is steep but $p$ soon
      levels off towards 0 or 1, so the first-order change overshoots. At the saturated point the slope is almost 0, yet a
      large step can reach the boundary and reverse the decision. A tiny gradient certifies no region, and says nothing of
      whether the prediction is right or of what causes the label.
    rubric:
      - Compares the two changes for both steps, using the student's own numbers.
      - Traces the disagreement to a gradient that changes along the step, as the tanh units or the sigmoid saturate.
      - Says that a tiny gradient at one point certifies no region, or neither correctness nor cause.

examples:
  - given:
      net: "{'w1': [[2], [-1]], 'b1': [0], 'w2': [6], 'b2': 0, 'mean': [1, 2], 'scale': [2, 4]}"
      example_near: [1, 2]
    expect:
      near_gradient: [1.5, -0.375]
      near_first_order: [-0.045, -4.5]
