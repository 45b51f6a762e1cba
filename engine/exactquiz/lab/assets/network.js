// The network in floats, written so that tiny gradients and changes keep their digits where p is next to 1.

const sum = (values) => values.reduce((total, value) => total + value, 0);
const dot = (left, right) => sum(left.map((value, index) => value * right[index]));
const sigmoid = (z) => 1 / (1 + Math.exp(-z));

const network = {
  standardise: (x) => x.map((value, input) => (value - run.net.mean[input]) / run.net.scale[input]),

  hiddenInputs(x) {
    const [u, v] = this.standardise(x);
    return run.net.b1.map((bias, unit) => u * run.net.w1[0][unit] + v * run.net.w1[1][unit] + bias);
  },

  logit(x) {
    return dot(this.hiddenInputs(x).map(Math.tanh), run.net.w2) + run.net.b2;
  },

  gradient(x) {
    const z = this.logit(x);
    const slopes = this.hiddenInputs(x).map((input, unit) => run.net.w2[unit] / Math.cosh(input) ** 2);
    return run.net.w1.map((row, input) => (sigmoid(z) * sigmoid(-z) * dot(row, slopes)) / run.net.scale[input]);
  },

  change(from, to) {
    const [before, after] = [this.logit(from), this.logit(to)];
    return Math.expm1(after - before) * sigmoid(before) * sigmoid(-after);
  },
};
