// The slider, and the three charts that follow it. It looks up what the solvers found at each candidate.

(() => {
  const { candidates } = run;
  const slider = byId("slider");
  // The slider's last position stands for the last candidate, which is infinite.
  const positions = candidates.map(({ threshold }) => threshold ?? +slider.max);
  const markers = {};

  // The costs at the far ends would flatten all the rest, so the curve may leave the frame there.
  const costs = candidates.map(({ cost }) => cost);
  const inner = costs.filter((_, index) => positions[index] >= 0.02 && (positions[index - 1] ?? 0) <= 0.98);
  const top = 1.2 * (Math.max(...inner) || Math.max(...costs));

  // Any threshold decides as the next candidate at or above it does.
  const current = () => positions.findIndex((position) => position >= slider.valueAsNumber);

  function update() {
    const [candidate, value] = [candidates[current()], slider.valueAsNumber];
    const threshold = value > 1 ? "∞" : value.toFixed(4);
    const { cost, precision, recall } = candidate.shown;
    show({ "slider-threshold": threshold, "slider-cost": cost, "slider-precision": precision, "slider-recall": recall });
    byId("slider-matrix").querySelectorAll("b").forEach((cell, index) => (cell.textContent = candidate.matrix.flat()[index]));
    slider.ariaValueText = `${threshold}, mean cost ${cost}`;
    const points = { ...candidate, cost: [Math.min(value, 1), candidate.cost] };
    for (const [name, { chart, layer }] of Object.entries(markers)) {
      const [x, y] = points[name];
      layer.replaceChildren();
      if (y === null) continue;
      if (within([x, y], chart.ranges)) chart.dot([x, y], "marker", 6, layer);
      else if (name === "cost") addShape(layer, "path", { class: "marker", d: `M${chart.pixel([x, top])}m0 -8l8 14h-16z` });
    }
  }

  function goTo(position) {
    if (position === undefined) return;
    slider.value = position;
    update();
  }

  const lower = (count = 1) => positions.filter((position) => position < slider.valueAsNumber).slice(-count)[0];
  const higher = (count = 1) => positions.filter((position) => position > slider.valueAsNumber).slice(0, count).at(-1);
  const KEYS = { ArrowLeft: lower, ArrowDown: lower, ArrowRight: higher, ArrowUp: higher, PageDown: () => lower(10), PageUp: () => higher(10) };

  slider.value = positions[run.chosen];
  slider.addEventListener("input", update);
  slider.addEventListener("keydown", (event) => {
    if (!(event.key in KEYS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(KEYS[event.key]());
  });
  byId("previous").addEventListener("click", () => goTo(lower()));
  byId("next").addEventListener("click", () => goTo(higher()));
  byId("reset").addEventListener("click", () => goTo(positions[run.chosen]));

  // Draws a chart on which a marker follows the slider. Gives the function that draws it again.
  function following(name, options, draw) {
    const box = byId(`${name}-chart`);
    const redraw = () => {
      const chart = new Chart(box, box.clientWidth, options());
      draw(chart);
      markers[name] = { chart, layer: addShape(chart.svg, "g", {}) };
      update();
    };
    atEachWidth(box, redraw);
    return redraw;
  }

  const costAlt = "Mean validation cost against the threshold. The slider below reads out its values.";
  const costAxes = () => ({ x: [0, 1, "Threshold"], y: [0, top, "Mean cost"], aspect: 0.75, tallest: 270, alt: costAlt });
  following("cost", costAxes, (chart) => {
    const steps = costs.flatMap((cost, index) => [[positions[index - 1] ?? 0, cost], [positions[index], cost]]);
    chart.line(steps.map(([x, y]) => [x, Math.min(y, 2 * top)]), "curve", chart.clipped);
    chart.rule(Math.min(positions[run.chosen], 1), "chosen");
  });

  // An axis for a rate: all of it, or when zoomed in, the fifth next to `end`. A margin keeps the curve off the frame.
  function rateAxis(end, title) {
    const span = byId("zoom").checked ? 0.2 : 1;
    const low = end * (1 - span);
    return [low - 0.03 * span, low + 1.03 * span, title];
  }

  const square = { aspect: 1, tallest: 340 };
  const rocAlt = "The ROC curve of the validation rows.";
  const rocAxes = () => ({ ...square, x: rateAxis(0, "False positive rate"), y: rateAxis(1, "True positive rate"), alt: rocAlt });
  const drawRoc = following("roc", rocAxes, (chart) => {
    chart.line([[0, 0], [1, 1]], "guide", chart.clipped);
    chart.line(run.roc, "curve", chart.clipped);
  });

  const prAlt = "Precision against recall on the validation rows.";
  const prAxes = () => ({ ...square, x: rateAxis(1, "Recall"), y: rateAxis(1, "Precision"), alt: prAlt });
  const drawPr = following("pr", prAxes, (chart) => {
    // Average precision has no interpolation: each precision holds over the whole step in recall that leads to it.
    const steps = run.pr.flatMap(([recall, precision], index) => [[run.pr[index - 1]?.[0] ?? 0, precision], [recall, precision]]);
    chart.line(steps, "curve", chart.clipped);
  });

  for (const redraw of [drawRoc, drawPr]) byId("zoom").addEventListener("change", redraw);
})();
