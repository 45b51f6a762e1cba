// The look of handouts and marking keys. The modules beside it write calls of these functions.

#let muted = luma(70)
#let faint = 0.4pt + luma(165)
#let solid-rule = 0.5pt
#let dashed-rule = (thickness: 0.5pt, dash: "dashed")
#let margin = 20mm
#let gutter = 11mm

#let small(body) = text(size: 0.88em, fill: muted, body)
#let semibold(body) = text(weight: "semibold", body)

#let sheet(body, paper: "a4", title: "", footer: "", size: 11pt) = {
  set document(title: title)
  set page(paper: paper, margin: (x: margin, top: 18mm, bottom: 22mm), footer: context {
    set text(size: 8.5pt, fill: muted)
    let place = [page #counter(page).display() of #counter(page).final().first()]
    grid(columns: (1fr, auto), column-gutter: 2em, footer, place)
  })
  // A marker must never take a hyphen for a minus sign, or for part of a label.
  set text(font: "Libertinus Serif", size: size, hyphenate: false)
  set par(leading: 0.62em, spacing: 0.9em)
  set list(indent: 0.5em)
  set enum(indent: 0.5em)
  show raw: set text(size: 1.03em)
  show raw.where(block: true): set block(inset: (left: 1em))
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  show heading: set text(weight: "semibold", size: size * 1.2)
  body
}

// Fitting the page

#let shrunk(body, natural, room) = if natural > room { text(size: 0.98em * (room / natural), body) } else { body }

#let within-line(body) = context shrunk(body, measure(body).width, page.width - 2 * margin - 40mm)

// On one page, unless it is so tall that this would waste much of one.
#let together(body, most: 60%, is-short: false) = {
  // Measuring doubles the time, so it is spared where the answer is known.
  if is-short { return block(width: 100%, breakable: false, body) }
  layout(room => block(width: 100%, breakable: measure(body, width: room.width).height > most * page.height, body))
}

// Maths

#let tinted(body, colour) = text(fill: rgb(colour), body)
#let phantom(body) = hide(body)
#let boxed(body) = box(stroke: solid-rule, inset: (x: 0.25em), outset: (y: 0.25em), $body$)

#let displayed(whole, ..pieces) = layout(room => {
  set align(center)
  let width = measure(whole).width
  if width <= 1.1 * room.width { block(width: 100%, inset: (y: 0.15em), shrunk(whole, width, room.width)) } else {
    let lines = pieces.pos().map(piece => box(shrunk(piece, measure(piece).width, room.width)))
    block(width: 100%, inset: (y: 0.15em), lines.join(sym.zws))
  }
})

// Markdown

#let quotation(body) = block(stroke: (left: 1.5pt + luma(170)), inset: (left: 0.9em, y: 0.2em), body)
#let subheading(body) = block(sticky: true, above: 1.1em, semibold(body))
#let separator() = line(length: 100%, stroke: faint)

// `wraps` says which columns hold words, and so can be narrowed. After that, the type gets smaller.
#let data-table(headed: false, wraps: (), ..cells) = layout(room => {
  let rows = cells.pos().chunks(wraps.len())
  if headed { rows.at(0) = rows.at(0).map(cell => text(size: 0.92em, semibold(cell))) }
  let ruled(padding) = table(
    columns: wraps.len(),
    inset: (x: padding, y: 0.36em),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    stroke: (_, y) => (top: if y == 0 { 0.8pt } else if y == 1 and headed { solid-rule } else { faint }),
    ..if headed { (table.header(..rows.first()),) } else { rows.first() },
    ..rows.slice(1).flatten(),
    table.hline(stroke: 0.8pt),
  )
  let body = ruled(0.7em)
  if measure(body).width > room.width {
    let least = for (x, may-wrap) in wraps.enumerate() {
      let width = calc.max(..rows.map(row => measure(row.at(x)).width))
      (0.7em.to-absolute() + if may-wrap { calc.min(width, 7em.to-absolute()) } else { width },)
    }
    body = shrunk(ruled(0.35em), least.sum(), room.width)
  }
  together(align(center, body), most: 40%, is-short: rows.len() <= 8 and true not in wraps)
})

// Pictures follow the size of the type, so that they shrink with a table.
#let type-scale() = 1em.to-absolute() / 11pt
#let scaled(source, zoom, width) = {
  let natural = measure(image(source))
  image(source, width: natural.width * calc.min(zoom, width / natural.width, 0.5 * page.height / natural.height))
}
// In the small type of a key, a figure is smaller still.
#let drawing(data) = layout(room => block(width: 100%, align(center, scaled(data, calc.pow(type-scale(), 2), room.width))))
#let image-bytes(name) = bytes(json(bytes(sys.inputs.at(name))))
#let picture(name) = context box(scaled(image-bytes(name), 0.75 * type-scale(), (page.width - 70mm) * type-scale()))

// Both documents

#let masthead(title, facts) = {
  block(below: 0.8em, text(size: 1.75em, semibold(title)))
  block(facts)
}

#let notice(body) = block(width: 100%, inset: 0.7em, stroke: faint, text(size: 0.88em, body))

#let item-heading(number, title, marks, above: 2em) = block(
  sticky: true, breakable: false, above: above, below: 0.9em, stroke: (top: 0.9pt), inset: (top: 0.6em),
  grid(
    columns: (gutter, 1fr, auto),
    text(size: 1.2em, semibold(number)), heading(title), pad(left: 1em, top: 0.15em, small(marks)),
  ),
)

// The handout

#let name-line() = block(above: 2.4em, below: 1.4em, grid(
  columns: (auto, 2fr, auto, 1fr), column-gutter: 0.6em, align: bottom,
  ..for name in ("Name", "Student number") { (name, line(length: 100%, stroke: solid-rule)) },
))

// It stays whole, and with the first part, unless it is tall.
#let prompt(body, is-short: false) = context {
  let body = pad(left: gutter, body)
  let is-tall = not is-short and measure(body, width: page.width - 2 * margin).height > 60% * page.height
  block(width: 100%, sticky: not is-tall, breakable: is-tall, body)
}

#let options(..rows) = grid(
  columns: (1.7em, 1fr), row-gutter: 0.75em,
  ..rows.pos().chunks(2).map(((letter, body)) => (semibold(letter), body)).flatten(),
)

#let answer-box(form, room: 0mm, width: 100%, height: 10mm) = block(breakable: false, above: 0.8em + room, grid(
  columns: (1fr, width), column-gutter: 0.8em, align: (right + horizon, left),
  small(form), rect(width: 100%, height: height, stroke: 0.7pt),
))

#let answer-lines(form, count: 6) = block(breakable: false, {
  block(below: 0.6em, small(form))
  rect(width: 100%, stroke: 0.7pt, inset: (x: 0.6em, y: 0pt), grid(
    columns: 1fr, rows: (8mm,) * count, stroke: (_, y) => if y > 0 { (top: faint) },
  ))
})

#let part(number, name, marks, ask, answer, ..fit) = block(above: 1.4em, together(..fit, pad(left: gutter, {
  block(sticky: true, below: 0.65em, {
    place(dx: -gutter, semibold(number))
    grid(columns: (1fr, auto), align: bottom, small(name), [\[#marks\]])
  })
  block(sticky: true, width: 100%, ask)
  answer
})))

// The marking key

#let key-banner() = block(width: 100%, stroke: 1.5pt, inset: 0.7em, {
  text(size: 1.4em, tracking: 0.08em, semibold[MARKING KEY])
  h(1fr)
  [Holds the answers. Do not hand out.]
})

// Labels and entries, in turn.
#let entries(..cells) = grid(
  columns: (gutter, 23mm, 1fr), row-gutter: 0.62em,
  ..cells.pos().chunks(2).map(((label, body)) => (none, small(label), body)).flatten(),
)

// What decides the mark stays beside the answer. The working may go on to the next page.
#let key-part(number, name, marks, answer, rules, working, ..fit) = block(above: 0.9em, {
  set par(spacing: 0.62em, leading: 0.5em)
  let bar = block(sticky: true, fill: luma(238), outset: (y: 0.32em), below: 0.8em, grid(
    columns: (gutter, 23mm, 1fr, auto),
    semibold(number), pad(right: 1mm, small(name)), answer, pad(left: 1em, marks),
  ))
  if rules == [] { bar } else { together(bar + rules, most: 30%, ..fit) }
  working
})
