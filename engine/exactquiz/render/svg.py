"""Figures as SVG."""

import functools
import itertools
import math
import re
import textwrap
from collections.abc import Iterator, Sequence
from importlib.resources import files
from xml.etree.ElementTree import Element, SubElement, tostring

from exactquiz.render.safety import printable
from exactquiz.text.figures import Axis, Dartboards, Figure, Node, Plot, Series, Tree

_INK, _FAINT, _MUTED = "#1c2430", "#dde2e9", "#6b7584"
# Told apart by colour-blind readers; dash patterns do the same in print.
_COLOURS = ("#0b62a4", "#c2500a", "#12805c", "#8a4fa8")
_DASHES = ("none", "9 4", "2 3", "10 3 2 3")
_CHARACTER_WIDTH = 7.2
PNG_ZOOM = 2


@functools.lru_cache(maxsize=128)
def to_svg(figure: Figure) -> str:
    """For use within a page."""
    return tostring(_drawn(figure), encoding="unicode")


def to_svg_file(figure: Figure) -> str:
    """A file of its own. It brings its background, since the page that shows it may be dark."""
    svg = _drawn(figure)
    del svg.attrib["style"]
    svg.attrib |= {"xmlns": "http://www.w3.org/2000/svg", "height": svg.attrib["viewBox"].split()[-1]}
    svg.insert(0, Element("rect", width="100%", height="100%", fill="#fff"))
    return tostring(svg, encoding="unicode")


@functools.lru_cache(maxsize=32)
def to_png(figure: Figure) -> bytes:
    """Drawn with a packaged font and no other, so that labels appear, and alike, on every machine."""
    import resvg_py

    font = files("font_source_sans_pro") / "files" / "SourceSansPro-Regular.ttf"
    svg = printable(to_svg_file(figure)).replace("system-ui, sans-serif", "Source Sans Pro")
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=PNG_ZOOM, skip_system_fonts=True, font_files=[str(font)]))


def _drawn(figure: Figure) -> Element:
    svg = Element("svg", {"role": "img", "aria-label": figure.alt, "font-size": "13", "fill": _INK})
    match figure:
        case Plot():
            width, height = _draw_plot(svg, figure)
        case Tree():
            width, height = _draw_tree(svg, figure.root)
        case Dartboards():
            width, height = _draw_dartboards(svg, figure)
    svg.attrib |= {"viewBox": f"0 0 {width:.0f} {height:.0f}", "width": f"{width:.0f}"}
    # Below this the labels would be too small to read, so the page scrolls the figure instead.
    svg.attrib |= {"style": f"min-width:{0.68 * width:.0f}px", "font-family": "system-ui, sans-serif"}
    return svg


def with_minus_sign(text: str) -> str:
    """A negative number as a typesetter would write it. Other text is left alone."""
    return (
        text.replace("-", "−") if re.fullmatch(r"[-\d\s.,/%e()\[\]]+", text) and not re.search(r"\d-", text) else text
    )


def _add(parent: Element, tag: str, text: str = "", **attributes: float | str) -> None:
    written = {
        name.replace("_", "-"): one if isinstance(one, str) else f"{one:.1f}" for name, one in attributes.items()
    }
    SubElement(parent, tag, written).text = with_minus_sign(text) or None


def _ticks(axis: Axis) -> list[float]:
    span = axis.high - axis.low
    size = 10 ** math.floor(math.log10(span / 6))
    step = next(size * factor for factor in (1, 2, 5, 10) if span / (size * factor) <= 6.001)
    return [count * step for count in range(math.ceil(axis.low / step - 1e-9), math.floor(axis.high / step + 1e-9) + 1)]


def _draw_plot(svg: Element, plot: Plot) -> tuple[float, float]:
    left, top, across, down = 62, 14, 280, 250

    def x_at(x: float) -> float:
        return left + across * (x - plot.x.low) / (plot.x.high - plot.x.low)

    def y_at(y: float) -> float:
        return top + down * (plot.y.high - y) / (plot.y.high - plot.y.low)

    bottom = top + down
    for tick in _ticks(plot.x):
        _add(svg, "line", x1=x_at(tick), x2=x_at(tick), y1=top, y2=bottom, stroke=_FAINT)
        _add(svg, "text", f"{tick:g}", x=x_at(tick), y=bottom + 19, text_anchor="middle")
    for tick in _ticks(plot.y):
        _add(svg, "line", x1=left, x2=left + across, y1=y_at(tick), y2=y_at(tick), stroke=_FAINT)
        _add(svg, "text", f"{tick:g}", x=left - 8, y=y_at(tick) + 4, text_anchor="end")
    _add(svg, "rect", x=left, y=top, width=across, height=down, fill="none", stroke=_MUTED)
    _add(svg, "text", plot.x.label, x=left + across / 2, y=bottom + 40, text_anchor="middle")
    _add(
        svg,
        "text",
        plot.y.label,
        transform=f"translate(14 {top + down / 2}) rotate(-90)",
        text_anchor="middle",
    )
    height = bottom + 50
    styles = itertools.count()
    for series in plot.series:
        number = 0 if series.style == "dashed" else next(styles) % len(_COLOURS)
        _draw_series(svg, series, [(x_at(x), y_at(y)) for x, y in series.points], number)
        if series.label:
            ends = (
                [(left + 14, height + 8)] if series.style == "dots" else [(left, height + 8), (left + 28, height + 8)]
            )
            _draw_series(svg, series, ends, number)
            _add(svg, "text", series.label, x=left + 38, y=height + 12)
            height += 20
    return left + across + 18, height


def _draw_series(svg: Element, series: Series, points: Sequence[tuple[float, float]], number: int) -> None:
    is_guide = series.style == "dashed"
    colour = _MUTED if is_guide else _COLOURS[number]
    if series.style != "dots":
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        dashes, width = ("4 4", 1.2) if is_guide else (_DASHES[number], 2.4)
        _add(
            svg,
            "polyline",
            points=path,
            fill="none",
            stroke=colour,
            stroke_width=width,
            stroke_dasharray=dashes,
        )
    for x, y in points if series.style in ("marked", "dots") else ():
        _add(
            svg,
            "circle",
            cx=x,
            cy=y,
            r=4,
            fill="#fff" if number % 2 else colour,
            stroke=colour,
            stroke_width=1.6,
        )


@functools.lru_cache(maxsize=512)
def _lines(label: str) -> list[str]:
    return textwrap.wrap(label, 18, break_long_words=False)


def _text_width(label: str) -> float:
    return _CHARACTER_WIDTH * max(map(len, _lines(label)), default=0)


def _node_width(node: Node) -> float:
    return 18 if node.shape in ("decision", "chance") else _text_width(node.label) + 16


def _levels(root: Node) -> Iterator[list[tuple[str, Node]]]:
    level = [("", root)]
    while level:
        yield level
        level = [branch for _, node in level for branch in node.branches]


def _draw_tree(svg: Element, root: Node) -> tuple[float, float]:
    """Left to right, with a row for each leaf and each branch's label above its line."""
    levels = list(_levels(root))
    row_height = 28 + 15 * max(
        len(_lines(text)) for level in levels for label, node in level for text in (label, node.label, "x")
    )
    starts, edge = (
        [],
        max(2.0, 1.35 * _text_width(root.label) - _node_width(root) if root.shape != "split" else 0),
    )
    for depth, level in enumerate(levels):
        edge += max(_text_width(label) for label, _ in level) + 30 if depth else 0
        starts.append(edge)
        edge += max(_node_width(node) for _, node in level if node.branches or depth == len(levels) - 1)
    rows = itertools.count(1)

    def place(node: Node, depth: int) -> float:
        x, right = starts[depth], starts[depth] + _node_width(node)
        heights = [place(child, depth + 1) for _, child in node.branches]
        y = (heights[0] + heights[-1]) / 2 if heights else next(rows) * row_height - 12
        for (label, _), child_y in zip(node.branches, heights, strict=True):
            path = f"M{right:.1f} {y:.1f}h10V{child_y:.1f}H{starts[depth + 1]:.1f}"
            _add(svg, "path", d=path, fill="none", stroke=_MUTED, stroke_width=1.3)
            for above, line in enumerate(reversed(_lines(label))):
                _add(svg, "text", line, x=right + 16, y=child_y - 6 - 15 * above)
        _draw_node(svg, node, x, y)
        return y

    place(root, 0)
    width = max(starts[depth] + _node_width(node) for depth, level in enumerate(levels) for _, node in level)
    return width + 4, (next(rows) - 1) * row_height + row_height / 2


def _draw_node(svg: Element, node: Node, x: float, y: float) -> None:
    width, lines = _node_width(node), _lines(node.label)
    if node.shape == "chance":
        _add(svg, "circle", cx=x + 9, cy=y, r=9, fill="#fdeee2", stroke=_COLOURS[1], stroke_width=1.6)
    elif node.shape == "decision":
        _add(
            svg,
            "rect",
            x=x,
            y=y - 9,
            width=18,
            height=18,
            fill="#e3eff9",
            stroke=_COLOURS[0],
            stroke_width=1.6,
        )
    else:
        height = 9 + 15 * max(len(lines), 1)
        fill, stroke = ("#e3eff9", _COLOURS[0]) if node.shape == "split" else ("#f3f5f8", _FAINT)
        _add(svg, "rect", x=x, y=y - height / 2, width=width, height=height, rx=4, fill=fill, stroke=stroke)
    # A small node's name goes below the line that leads to it, clear of its own branches.
    if node.shape in ("decision", "chance"):
        across, first, anchor = x + width, y + 23, "end"
    else:
        across, first, anchor = x + width / 2, y + 12 - 7.5 * len(lines), "middle"
    for number, line in enumerate(lines):
        _add(svg, "text", line, x=across, y=first + 15 * number, text_anchor=anchor, font_weight="600")


def _draw_dartboards(svg: Element, figure: Dartboards) -> tuple[float, float]:
    radius, cell = 68, 160
    for index, (title, darts) in enumerate(figure.boards):
        x, y = cell * (index % 2 + 0.5), (cell + 16) * (index // 2) + 94
        _add(svg, "text", title, x=x, y=y - radius - 9, text_anchor="middle", font_weight="600")
        for ring, fill in enumerate(("#f3f5f8", "#fff", "#f3f5f8", "#f6c9a8")):
            _add(svg, "circle", cx=x, cy=y, r=radius * (1, 0.72, 0.44, 0.16)[ring], fill=fill, stroke=_MUTED)
        for across, up in darts:
            _add(
                svg,
                "circle",
                cx=x + radius * across,
                cy=y - radius * up,
                r=3.4,
                fill=_COLOURS[0],
                stroke="#fff",
            )
    return cell * min(len(figure.boards), 2), (cell + 16) * math.ceil(len(figure.boards) / 2)
