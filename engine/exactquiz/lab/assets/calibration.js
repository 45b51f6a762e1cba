// The reliability diagram and its table, for the number of bins that the reader picks.

(() => {
  const [box, control] = [byId("reliability-chart"), byId("bins")];

  function drawDiagram(bins) {
    const empty = bins.filter(({ count }) => !count).length;
    const chart = new Chart(box, box.clientWidth, {
      x: [0, 1, "Mean score"],
      y: [0, 1, "Share with label 1"],
      aspect: 1,
      tallest: 400,
      alt: `Reliability diagram with ${bins.length} bins, ${empty} of them empty. The table gives its values.`,
    });
    const hatch = addShape(chart.svg, "pattern", { id: "hatch", width: 7, height: 7, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" });
    addShape(hatch, "line", { x1: 1, x2: 1, y2: 7, stroke: "#c3cad4", "stroke-width": 1.5 });
    const width = chart.across / bins.length;
    bins.forEach(({ count }, index) => {
      const x = chart.bounds.x + index * width;
      const band = count ? { fill: "#0b5694", opacity: index % 2 ? 0.02 : 0.06 } : { class: "empty" };
      addShape(chart.clipped, "rect", { ...chart.bounds, x, width, ...band });
      if (count || width < 13) return;
      const place = `translate(${x + width / 2 + 4} ${chart.bounds.y + chart.down / 2}) rotate(-90)`;
      addShape(chart.clipped, "text", { transform: place, "text-anchor": "middle", stroke: "#fff", "stroke-width": 4, "paint-order": "stroke" }, "empty");
    });
    chart.line([[0, 0], [1, 1]], "guide");
    for (const { count, means } of bins) if (count) chart.dot(means, "bin", 3 + Math.sqrt(count) / 2);
  }

  function fillTable(bins) {
    const edge = (index) => +(index / bins.length).toFixed(3);
    byId("bin-rows").replaceChildren();
    bins.forEach(({ count, shown }, index) => {
      const row = byId("bin-rows").insertRow();
      const range = `[${edge(index)}, ${edge(index + 1)}${index + 1 < bins.length ? ")" : "]"}`;
      row.classList.toggle("empty", !count);
      row.append(Object.assign(document.createElement("th"), { scope: "row", textContent: range }));
      for (const text of [count, ...shown]) row.insertCell().textContent = text;
    });
  }

  function update() {
    const { ece, bins } = run.binnings[control.valueAsNumber - 1];
    show({ ece, "bin-count": bins.length });
    control.ariaValueText = `${bins.length} bins, ECE ${ece}`;
    drawDiagram(bins);
    fillTable(bins);
  }

  control.addEventListener("input", update);
  atEachWidth(box, update);
})();
