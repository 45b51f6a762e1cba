// The data over the network's probability, with its boundaries. Also the loss by epoch.

const drawMap = (() => {
  const [[left, right], [low, high]] = run.window;
  const COLUMNS = 180;
  const ROWS = Math.round((COLUMNS * (high - low)) / (right - left));
  const gridPoint = (column, row) => [left + ((right - left) * column) / COLUMNS, high - ((high - low) * row) / ROWS];
  const logits = Array.from({ length: ROWS + 1 }, (_, row) =>
    Array.from({ length: COLUMNS + 1 }, (_, column) => network.logit(gridPoint(column, row))),
  );

  function shading() {
    const canvas = Object.assign(document.createElement("canvas"), { width: COLUMNS + 1, height: ROWS + 1 });
    const image = new ImageData(canvas.width, canvas.height);
    logits.flat().forEach((z, index) => {
      const sureness = Math.abs(2 * sigmoid(z) - 1);
      const tint = z < 0 ? [213, 229, 243] : [250, 226, 207];
      image.data.set([...tint.map((channel) => 255 + sureness * (channel - 255)), 255], 4 * index);
    });
    canvas.getContext("2d").putImageData(image, 0, 0);
    return canvas.toDataURL();
  }

  // Where the logit crosses `level`, as pairs of crossed edges of the grid, each with the point that lies on it.
  function crossings(level) {
    const pairs = [];
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        const corners = [[column, row], [column + 1, row], [column + 1, row + 1], [column, row + 1]];
        if (corners.every(([c, r]) => logits[r][c] < level === logits[row][column] < level)) continue;
        const found = corners.flatMap(([c0, r0], side) => {
          const [c1, r1] = corners[(side + 1) % 4];
          const [from, to] = [logits[r0][c0] - level, logits[r1][c1] - level];
          if (from < 0 === to < 0) return [];
          const share = from / (from - to);
          return [{ edge: `${c0 + c1} ${r0 + r1}`, point: gridPoint(c0 + share * (c1 - c0), r0 + share * (r1 - r0)) }];
        });
        while (found.length) pairs.push(found.splice(0, 2));
      }
    }
    return pairs;
  }

  // The curves on which the network gives `p`. Their pieces are joined up, so that a dashed line has dashes.
  function contour(p) {
    if (!(p > 0 && p < 1)) return [];
    const pairs = crossings(Math.log(p / (1 - p)));
    const curves = [];
    while (pairs.length) {
      const curve = pairs.pop();
      for (let end = 0; end < 2; end++) {
        for (let next; (next = pairs.findIndex((pair) => pair.some(({ edge }) => edge === curve.at(-1).edge))) >= 0; ) {
          curve.push(pairs.splice(next, 1)[0].find(({ edge }) => edge !== curve.at(-1).edge));
        }
        curve.reverse();
      }
      curves.push(curve.map(({ point }) => point));
    }
    return curves;
  }

  const background = shading();
  const boundaries = { half: contour(0.5), boundary: contour(run.candidates[run.chosen].threshold) };

  function drawRows(chart, rows, style, size) {
    const layer = addShape(chart.clipped, "g", { class: style });
    for (const [point, label] of rows) {
      const triangle = `M${chart.pixel(point)}m0 ${-1.3 * size}l${1.2 * size} ${2.2 * size}h${-2.4 * size}z`;
      if (label) addShape(layer, "path", { class: "class-1", d: triangle });
      else chart.dot(point, "class-0", size, layer);
    }
  }

  function draw(width) {
    const chart = new Chart(byId("map"), width, {
      x: [left, right, "x₁"],
      y: [low, high, "x₂"],
      aspect: (high - low) / (right - left),
      alt: "The training and validation rows of the two classes, and the decision boundary between them.",
    });
    addShape(chart.clipped, "image", { ...chart.bounds, href: background, preserveAspectRatio: "none" });
    const size = width < 450 ? 0.7 : 1;
    drawRows(chart, run.rows.training, "faint", 2.1 * size);
    drawRows(chart, run.rows.validation, "validation", 2.9 * size);
    for (const [style, curves] of Object.entries(boundaries)) {
      for (const curve of curves) chart.line(curve, style, chart.clipped);
    }
    return chart;
  }

  return draw;
})();

atEachWidth(byId("loss-chart"), (width) => {
  const { training, validation } = run.losses;
  const chart = new Chart(byId("loss-chart"), width, {
    x: [0, training.length, "Epoch"],
    y: [0, 0.5, "Loss"],
    aspect: 0.7,
    tallest: 220,
    alt: `Training and validation loss by epoch. The validation loss is lowest at epoch ${run.epoch}.`,
  });
  chart.line(training.map((loss, index) => [index + 1, loss]), "guide", chart.clipped);
  chart.line(validation.map((loss, index) => [index + 1, loss]), "curve", chart.clipped);
  chart.rule(run.epoch, "kept");
});
