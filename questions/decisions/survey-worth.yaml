title: What is a survey worth?
tags: [calculation, decision-trees, value-of-information]

params:
  p_good: choice([0.2, 0.3, 0.4, 0.6, 0.7])
  hot_if_good: choice([0.6, 0.7, 0.8, 0.9])
  hot_if_poor: choice([0.1, 0.2, 0.3, 0.4])
  gain: 50 * randint(4, 12)
  loss: 50 * randint(1, 5)
  sale: 10 * randint(2, 12)
require:
  - sale < drill(hot_if_good)
let:
  p_hot: p_good * hot_if_good + (1 - p_good) * hot_if_poor
  well: "lambda name, p: {'chance': name, 'branches': [['Hot', p, gain], ['Cold', 1 - p, -loss]]}"
  site: "lambda name, next, p: {'decision': name, 'branches': [['Drill', well(next, p)], ['Sell', sale]]}"
  drill: "lambda p: rollback(well('', p))"
  best: "lambda p: rollback(site('', '', p))"
  survey: >-
    {'chance': 'B', 'branches': [['Good', p_good, site('C', 'F', hot_if_good)],
    ['Poor', 1 - p_good, site('D', 'G', hot_if_poor)]]}
  root: "{'decision': 'A', 'branches': [['Survey', survey], ['Skip', site('E', 'H', p_hot)]]}"
  drill_sum: >-
    lambda p: maths('#1 \times #2 - #3 \times #4 = #5', p, gain, 1 - p, loss, drill(p))
  foresight: p_hot * gain + (1 - p_hot) * sale

prompt: |
  An energy firm can drill a geothermal well, which will prove hot or cold, or it can sell the site. It may first pay for
  a survey, whose report does not affect the sale price. Squares are decision nodes, and circles are chance nodes, with a
  probability on each branch. Each leaf is a profit in thousands of pounds, **before** any fee for the survey. The firm maximises
  its expected profit. Give values in the same unit.

  {{ tree(tree_in_words(root), root) }}

parts:
  unaided:
    ask: What is the value of node E, where the firm decides without a survey?
    tolerance: {decimals: 2}
    answer: best(p_hot)
    hint: Find the value of H first, then let the firm choose.
    mistakes:
      always-drills:
        answer: drill(p_hot)
        sometimes: true
        feedback: &free The firm does not have to drill. At each square, compare drilling with selling.
      loss-as-gain:
        answer: p_hot * gain + (1 - p_hot) * loss
        feedback: &sign A cold well loses money, so its payoff keeps its minus sign.
    solution: H is worth ${{ drill_sum(p_hot) }}$, so E is worth $\max({{ drill(p_hot) }},\ {{ sale }}) = {{ unaided }}$.
  reports:
    ask: Give the values of nodes C and D, in that order.
    type: vector
    tolerance: {decimals: 2}
    answer: '[best(hot_if_good), best(hot_if_poor)]'
    mistakes:
      always-drills:
        answer: '[drill(hot_if_good), drill(hot_if_poor)]'
        sometimes: true
        feedback: *free
      loss-as-gain:
        answer: '[max(sale, p * gain + (1 - p) * loss) for p in [hot_if_good, hot_if_poor]]'
        feedback: *sign
    solution: |
      - F is worth ${{ drill_sum(hot_if_good) }}$, so C is worth $\max({{ drill(hot_if_good) }},\ {{ sale }}) = {{ reports[0] }}$.
      - G is worth ${{ drill_sum(hot_if_poor) }}$, so D is worth $\max({{ drill(hot_if_poor) }},\ {{ sale }}) = {{ reports[1] }}$.
  surveyed:
    ask: What is the value of node B, before the fee?
    tolerance: {decimals: 2}
    answer: expected_value(reports, [p_good, 1 - p_good])
    mistakes:
      plain-average:
        answer: mean(reports)
        feedback: The two reports are not equally likely. Weight each by its probability.
      chance-maximised:
        answer: max(reports)
        feedback: The firm can buy a survey, but it cannot choose what the report says.
    solution: B is a chance node, worth ${{ p_good }} \times {{ reports[0] }} + {{ 1 - p_good }} \times {{ reports[1] }} = {{ surveyed }}$.
  fee:
    ask: At what fee for the survey would the two branches of A be equally good?
    tolerance: {decimals: 2}
    answer: surveyed - unaided
    hint: The fee comes off every leaf that follows the survey. What does that do to the value of B?
    mistakes:
      whole-value:
        answer: surveyed
        feedback: The firm earns something without a survey too. The survey is worth only what it adds.
      good-report-assumed:
        answer: reports[0] - unaided
        feedback: The fee is paid before the report is known, so a poor report has to be allowed for.
    solution: |
      A fee lowers B by the same amount, so the branches tie at a fee of ${{ surveyed }} - {{ unaided }} = {{ fee }}$.
      {{ 'Drilling is a best choice after either report, so the survey adds nothing.' if fee == 0
         else 'The survey has value because its report can change what the firm does.' }}
  perfect_fee:
    ask: A perfect test would reveal, before the firm decides, whether the well will be hot or cold. At what fee would that test be just as good as having no information?
    tolerance: {decimals: 2}
    answer: foresight - unaided
    hint: What would the firm do on hearing “hot”, and on hearing “cold”? Node H shows how likely each is.
    mistakes:
      whole-value:
        answer: foresight
        feedback: This is the expected profit with the test. Take off what the firm would expect without it.
      sale-forgotten:
        answer: p_hot * gain - unaided
        feedback: On hearing “cold”, the firm can still sell the site.
      hot-assumed:
        answer: gain - unaided
        feedback: A perfect test reveals whether the well is hot. It does not make it hot.
    solution: |
      The firm would drill if told “hot” and sell if told “cold”, and so expect
      ${{ p_hot }} \times {{ gain }} + {{ 1 - p_hot }} \times {{ sale }} = {{ foresight }}$. The test is worth
      ${{ foresight }} - {{ unaided }} = {{ perfect_fee }}$, and no survey of this well can be worth more.

examples:
  - given: {p_good: 0.4, hot_if_good: 0.8, hot_if_poor: 0.1, gain: 400, loss: 100, sale: 50}
    expect: {unaided: 90, reports: [300, 50], surveyed: 150, fee: 60, perfect_fee: 93}
  - given: {p_good: 0.6, hot_if_good: 0.9, hot_if_poor: 0.4, gain: 500, loss: 100, sale: 20}
    expect: {unaided: 320, reports: [440, 140], surveyed: 320, fee: 0, perfect_fee: 36}
