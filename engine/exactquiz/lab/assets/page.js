// What every section of the report shares.

const byId = (id) => document.getElementById(id);
const run = JSON.parse(byId("run").textContent);
const within = (point, ranges) => point.every((value, axis) => value >= ranges[axis][0] && value <= ranges[axis][1]);

function show(texts) {
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
}

// Calls `draw` with the box's width, now and whenever that changes, so that labels keep their size on any screen.
function atEachWidth(box, draw) {
  let drawn = 0;
  const redraw = () => {
    const width = box.clientWidth;
    if (width && width !== drawn) draw((drawn = width));
  };
  new ResizeObserver(() => requestAnimationFrame(redraw)).observe(box);
  redraw();
}
