// Axes and marks in SVG.

const MARGIN = { left: 54, right: 14, top: 10, bottom: 44 };

function addShape(parent, tag, attributes, text) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  if (text !== undefined) shape.textContent = text;
  return parent.appendChild(shape);
}

function ticks([low, high]) {
  const size = 10 ** Math.floor(Math.log10((high - low) / 6));
  const step = size * [1, 2, 5, 10].find((factor) => (high - low) / (size * factor) <= 6.001);
  const first = Math.ceil(low / step - 1e-9);
  return Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, n) => +((first + n) * step).toPrecision(6));
}

const tickText = (tick) => (tick >= 1e4 || (tick > 0 && tick < 1e-3) ? tick.toExponential() : String(tick).replace("-", "−"));

class Chart {
  // `x` and `y` are [low, high, title]. `aspect` is the frame's height over its width.
  constructor(box, width, { x, y, aspect, tallest = Infinity, alt }) {
    this.ranges = [x, y];
    this.across = width - MARGIN.left - MARGIN.right;
    this.down = Math.min(this.across * aspect, tallest);
    const [height, bottom] = [this.down + MARGIN.top + MARGIN.bottom, this.down + MARGIN.top];
    box.replaceChildren();
    const svg = (this.svg = addShape(box, "svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": alt }));
    const frame = { x: MARGIN.left, y: MARGIN.top, width: this.across, height: this.down };
    for (const tick of ticks(x)) {
      const [at] = this.pixel([tick, 0]);
      addShape(svg, "line", { class: "grid", x1: at, x2: at, y1: MARGIN.top, y2: bottom });
      addShape(svg, "text", { x: at, y: bottom + 17, "text-anchor": "middle" }, tickText(tick));
    }
    for (const tick of ticks(y)) {
      const [, at] = this.pixel([0, tick]);
      addShape(svg, "line", { class: "grid", x1: MARGIN.left, x2: MARGIN.left + this.across, y1: at, y2: at });
      addShape(svg, "text", { x: MARGIN.left - 6, y: at + 4, "text-anchor": "end" }, tickText(tick));
    }
    const title = { class: "title", "text-anchor": "middle" };
    addShape(svg, "text", { ...title, x: MARGIN.left + this.across / 2, y: bottom + 37 }, x[2]);
    addShape(svg, "text", { ...title, transform: `translate(11 ${MARGIN.top + this.down / 2}) rotate(-90)` }, y[2]);
    this.frame = addShape(svg, "rect", { ...frame, class: "frame" });
    this.bounds = frame;
    // What is drawn here is cut off at the frame.
    this.clipped = addShape(svg, "svg", { ...frame, viewBox: Object.values(frame).join(" ") });
  }

  pixel([x, y]) {
    const [[left, right], [low, high]] = this.ranges;
    return [MARGIN.left + (this.across * (x - left)) / (right - left), MARGIN.top + (this.down * (high - y)) / (high - low)];
  }

  pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    const [[left, right], [low, high]] = this.ranges;
    return [left + ((x - MARGIN.left) / this.across) * (right - left), high - ((y - MARGIN.top) / this.down) * (high - low)];
  }

  line(points, style, parent = this.svg) {
    return addShape(parent, "path", { class: style, d: `M${points.map((point) => this.pixel(point)).join("L")}` });
  }

  dot(point, style, r, parent = this.svg) {
    const [cx, cy] = this.pixel(point);
    return addShape(parent, "circle", { class: style, cx, cy, r });
  }

  // A labelled upright line.
  rule(x, label) {
    const [, [low, high]] = this.ranges;
    const [at] = this.pixel([x, 0]);
    const onLeft = at > MARGIN.left + this.across / 2;
    this.line([[x, low], [x, high]], "guide");
    addShape(this.svg, "text", { x: at + (onLeft ? -6 : 6), y: MARGIN.top + 16, "text-anchor": onLeft ? "end" : "start" }, label);
  }
}
