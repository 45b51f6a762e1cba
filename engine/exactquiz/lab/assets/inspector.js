// The input inspector. Its four boxes are its only state, so what it shows is for exactly the numbers in them.

(() => {
  const [pointBoxes, stepBoxes] = [["x1", "x2"].map(byId), ["d1", "d2"].map(byId)];
  const READOUTS = ["point", "standardised", "probability", "gradient", "after", "first-order", "true-change"];
  const NUDGE = 0.01;
  const LARGEST = 1000;
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
  let chart, overlay;

  function numberIn(box) {
    const text = box.value.trim().replace(/[−–]/g, "-").replace(",", ".");
    const [, top, bottom = 1] = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)(?:\/(\d+))?$/i.exec(text) ?? [];
    return Math.abs(top / bottom) <= LARGEST ? top / bottom : NaN;
  }

  function pairIn(boxes) {
    const pair = boxes.map(numberIn);
    return pair.some(Number.isNaN) ? null : pair;
  }

  function fill(boxes, values, places = 6) {
    boxes.forEach((box, input) => (box.value = +values[input].toFixed(places)));
    update();
  }

  // Five figures each, and all in one notation, so that they can be compared at a glance.
  function figures(values) {
    const hasTiny = values.some((value) => value !== 0 && Math.abs(value) < 1e-3);
    return values.map((value) => (value === 0 ? "0" : hasTiny ? value.toExponential(4) : value.toPrecision(5)));
  }

  const listed = (values) => `[${values.join(", ")}]`;
  const moved = (point, step) => point.map((value, input) => value + step[input]);

  function readouts(point, step) {
    const gradient = network.gradient(point);
    const probability = (at) => sigmoid(network.logit(at)).toFixed(6);
    const texts = {
      point: listed(point),
      standardised: listed(network.standardise(point).map((value) => value.toFixed(4))),
      probability: probability(point),
      gradient: listed(figures(gradient)),
    };
    if (!step) return texts;
    const [estimate, truth] = figures([dot(gradient, step), network.change(point, moved(point, step))]);
    return { ...texts, after: probability(moved(point, step)), "first-order": estimate, "true-change": truth };
  }

  function note(point, step, faulty) {
    if (faulty.length) return `${faulty[0].ariaLabel} needs a number between −${LARGEST} and ${LARGEST}, such as -0.25.`;
    if (!point) return "Choose a point to begin.";
    if (!within(point, run.window)) return "This point is outside the plot, so the worksheet does not take it.";
    if (!step) return "Give both entries of the displacement.";
    const [before, after] = [point, moved(point, step)].map((at) => {
      const threshold = run.candidates[run.chosen].threshold ?? Infinity;
      return +(+sigmoid(network.logit(at)).toFixed(4) >= threshold);
    });
    const outcome = before === after ? "The step leaves that as it is." : `The step changes that to ${after}.`;
    return `With p = ${byId("probability").textContent}, the point is predicted ${before}. ${outcome}`;
  }

  function drawProbe(point, step) {
    overlay.replaceChildren();
    if (!point) return;
    const [from, to] = [point, moved(point, step ?? [0, 0])].map((at) => chart.pixel(at));
    const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const barb = (turn) => [to[0] - 10 * Math.cos(angle + turn), to[1] - 10 * Math.sin(angle + turn)];
    if (Math.hypot(to[0] - from[0], to[1] - from[1]) > 8) {
      addShape(overlay, "path", { class: "arrow", d: `M${from}L${to}M${barb(0.45)}L${to}L${barb(-0.45)}` });
    }
    chart.dot(point, "probe", 5.5, overlay);
  }

  function update() {
    const [point, step, boxes] = [pairIn(pointBoxes), pairIn(stepBoxes), [...pointBoxes, ...stepBoxes]];
    const faulty = boxes.filter((box) => box.value.trim() && Number.isNaN(numberIn(box)));
    for (const box of boxes) box.ariaInvalid = faulty.includes(box);
    for (const size of ["small", "large"]) byId(size).ariaPressed = String(step) === String(run[size]);
    show({ ...Object.fromEntries(READOUTS.map((id) => [id, "–"])), ...(point && readouts(point, step)) });
    show({ "inspector-note": note(point, step, faulty) });
    drawProbe(point, step);
  }

  for (const box of [...pointBoxes, ...stepBoxes]) {
    box.addEventListener("input", update);
    box.addEventListener("keydown", (event) => {
      const direction = ARROWS[event.key]?.[1];
      if (!direction) return;
      event.preventDefault();
      fill([box], [(numberIn(box) || 0) + direction * NUDGE * (event.shiftKey ? 10 : 1)]);
    });
  }
  for (const size of ["small", "large"]) byId(size).addEventListener("click", () => fill(stepBoxes, run[size]));

  const plot = byId("map");
  plot.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const start = pairIn(pointBoxes) ?? run.window.map((ends) => sum(ends) / 2);
    fill(pointBoxes, moved(start, ARROWS[event.key].map((sign) => sign * NUDGE * (event.shiftKey ? 10 : 1))));
  });

  // A finger that moves is scrolling the page, so only a tap places the point, and only a mouse or a pen drags.
  let press = null;

  function place(event) {
    const isInside = within(chart.pointAt(event), run.window);
    if (isInside) fill(pointBoxes, chart.pointAt(event), 2);
    return isInside;
  }

  plot.addEventListener("pointerdown", (event) => {
    if (event.button || event.pointerType === "touch" || !place(event)) return;
    press = { event, isDrag: false };
    plot.setPointerCapture(event.pointerId);
  });
  plot.addEventListener("pointermove", (event) => {
    if (!press) return;
    press.isDrag ||= Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) > 8;
    const start = pairIn(pointBoxes);
    if (press.isDrag && start) fill(stepBoxes, chart.pointAt(event).map((value, input) => value - start[input]), 2);
  });
  plot.addEventListener("pointerup", (event) => event.pointerType === "touch" && place(event));
  plot.addEventListener("lostpointercapture", () => (press = null));

  stepBoxes.forEach((box, input) => (box.value = run.small[input]));
  atEachWidth(plot, (width) => {
    chart = drawMap(width);
    overlay = addShape(chart.clipped, "g", {});
    update();
  });
})();
