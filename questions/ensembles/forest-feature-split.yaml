title: A split in a random forest
tags: [calculation, random-forest, gini]

params:
  p: randint(5, 7)
  m: choice([2, 3, 3])
  size: choice([10, 12])
  faulty: randint(4, size - 4)
  # For each feature, the faulty and the sound rows on its "yes" side.
  yes_side: >-
    sample([[a, b] for a in range(faulty + 1) for b in range(size - faulty + 1)
    if 2 <= a + b <= size - 2 and (a, b) != (faulty, 0) and (a, b) != (0, size - faulty)], p)
  drawn: sorted(sample(range(p), m))
  nodes: randint(2, 4)
require:
  - min(every) < min(every[f] for f in drawn) < gini(parent)
let:
  names: list('ABCDEFG')[:p]
  parent: '[faulty, size - faulty]'
  children: '[[side, [faulty - side[0], size - faulty - side[1]]] for side in yes_side]'
  every: '[sum(sum(child) / size * gini(child) for child in pair) for pair in children]'
  best: '[drawn[i] for i in argmin(impurity)]'

prompt: |
  A random forest sorts castings into faulty and sound. One tree has reached a node with {{ size }} rows:
  {{ faulty }} faulty and {{ size - faulty }} sound. The table shows how each of the {{ p }} yes/no features would divide
  them, as (faulty, sound).

  {{ table([[name, *['(' + str(a) + ', ' + str(b) + ')' for a, b in pair]] for name, pair in zip(names, children)], ['Feature', 'Yes', 'No']) }}

  At every node the forest draws $m = {{ m }}$ different features at random from all {{ p }}, independently of other
  nodes. Here it drew **{{ joined([names[f] for f in drawn], ', ', ' and ') }}**. A node's Gini impurity is
  $1 - \sum_k p_k^2$, where $p_k$ is the share of its rows in class $k$. A split's impurity is the mean of its
  children's, weighted by their numbers of rows.

parts:
  impurity:
    ask: Calculate the impurity of the split on each drawn feature, in the order {{ joined([names[f] for f in drawn]) }}.
    type: vector
    points: 2
    answer: '[every[f] for f in drawn]'
    hint: Find each child's impurity, then multiply it by that child's share of the {{ size }} rows.
    mistakes:
      children-unweighted:
        answer: '[mean([gini(child) for child in children[f]]) for f in drawn]'
        feedback: You gave both children the same weight. The child with more rows counts for more.
      purity:
        answer: '[1 - x for x in impurity]'
        feedback: The sum of the squared shares measures purity. Subtract it from 1.
    solution: |
      Each term is a child's share of the rows times its impurity.

      {{ table([[names[f], maths('\frac{#1}{#5} \times #2 + \frac{#3}{#5} \times #4', sum(children[f][0]), fraction(gini(children[f][0])),
         sum(children[f][1]), fraction(gini(children[f][1])), size), rounded(every[f])] for f in drawn], ['Feature', 'Working', 'Impurity']) }}
  chosen:
    ask: On which feature does the tree split this node? If several tie, give any one of them.
    type: choice
    shuffle: false
    options: >-
      [{'id': names[f], 'text': 'Feature ' + names[f], 'correct': f in best,
      'feedback': 'Another drawn feature leaves the children purer. Lower impurity is better.' if f in drawn
      else 'This feature was not drawn, so it cannot be used here, however well it would split.'} for f in range(p)]
    solution: |
      The lowest impurity among the drawn features is {{ rounded(min(impurity)) }}, so the tree takes
      {{ joined([names[f] for f in best], ', ', ' or ') }}. Feature {{ names[argmin(every)[0]] }} would have given
      {{ rounded(min(every)) }}, but it was not drawn. Being denied the best feature now and then helps to make the trees differ.
  decrease:
    ask: By how much does that split lower the Gini impurity of the node?
    answer: gini(parent) - min(impurity)
    mistakes:
      best-of-all:
        answer: gini(parent) - min(every)
        feedback: This is what the best of *all* the features would achieve. Only the drawn ones compete.
      parent-even:
        when: 2 * faulty != size
        answer: 0.5 - min(impurity)
        feedback: A node's impurity is 0.5 only if its two classes are equally common. Work it out from the counts.
    solution: |
      The node has impurity $1 - {{ fraction(faulty / size) }}^2 - {{ fraction(1 - faulty / size) }}^2 = {{ fraction(gini(parent)) }}$,
      so the decrease is ${{ fraction(gini(parent)) }} - {{ fraction(min(impurity)) }} {{ equals(decrease, 3) }}$.
  offered:
    ask: At the root of the next tree, what is the probability that feature A is among those drawn? Give a decimal or a fraction.
    points: 0.5
    answer: m / p
    mistakes:
      one-feature:
        answer: 1 / p
        feedback: This would be right if just one feature were drawn.
      with-replacement:
        answer: 1 - (1 - 1 / p) ** m
        feedback: Rows are drawn with replacement, but the features at a node are all different.
    solution: The draw takes {{ m }} of the {{ p }} features and favours none, so the probability is ${{ fraction(offered) }}$.
  ever_offered:
    ask: What is the probability that feature A is drawn for at least one of the first {{ nodes }} nodes that the next tree splits?
    answer: 1 - (1 - offered) ** nodes
    hint: Start from the probability that it is drawn for none of them.
    mistakes:
      once-a-tree:
        answer: offered
        feedback: The features are drawn afresh at each node, not once for the whole tree.
      every-node:
        answer: offered ** nodes
        feedback: This is the probability that it is drawn for *every* one of these nodes.
    solution: |
      It is passed over every time with probability ${{ fraction(1 - offered) }}^{ {{ nodes }} }$, so the answer is
      $1 - {{ fraction(1 - ever_offered) }} {{ equals(ever_offered, 3) }}$.

examples:
  - given: {p: 5, m: 2, size: 10, faulty: 4, yes_side: [[4, 1], [2, 3], [2, 0], [1, 1], [1, 3]], drawn: [1, 2], nodes: 2}
    expect: {impurity: [0.48, 0.3], chosen: C, decrease: 0.18, offered: 0.4, ever_offered: 0.64}
