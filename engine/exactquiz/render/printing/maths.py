"""LaTeX as Typst maths, by way of math-core's MathML. Every symbol is written by its code point."""

import functools
import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, fromstring

from exactquiz.errors import QuizError, excerpt
from exactquiz.render.mathml import to_mathml
from exactquiz.render.printing.source import array, literal

_APPLY, _NO_FENCE = "\u2061", "\u2063"
_LARGE = set("∑∏∐∫∬∭⨌∮∯∰⋀⋁⋂⋃⨀⨁⨂⨄⨆⨉")
_FENCES = set(f"()[]{{}}|‖⟨⟩⌊⌋⌈⌉⟦⟧⟮⟯⦃⦄↑↓↕⇑⇓⇕/\\{_NO_FENCE}")
_SPANNING = {"\u0332": "line", "⏞": "brace", "⏟": "brace", "⎴": "bracket", "⎵": "bracket", "⏜": "paren", "⏝": "paren"}
_COMBINING = dict(
    zip("ˆ¯˜˙¨ˇ˘´`˚→←↔", "\u0302\u0304\u0303\u0307\u0308\u030c\u0306\u0301\u0300\u030a\u20d7\u20d6\u20e1", strict=True)
)
_CORNERS = {
    "msub": ("br",),
    "msup": ("tr",),
    "msubsup": ("br", "tr"),
    "munder": ("b",),
    "mover": ("t",),
    "munderover": ("b", "t"),
}
_FACES = {"b": "bold", "i": "italic", "em": "italic", "code": "mono", "span": "sans", "a": "upright"}
_ENCLOSURES = {
    "box": "boxed({})",
    "updiagonalstrike": "cancel({})",
    "downdiagonalstrike": "cancel({}, inverted: #true)",
    "horizontalstrike": "cancel({}, angle: #90deg)",
}
# An argument may not be empty.
_NOTHING = "#none;"
# Takes no room, but counts as something for an operator to stand beside.
_INVISIBLE = 'class("normal", zws)'


class _Unknown(Exception):
    """A piece of MathML that has no translation."""


@functools.lru_cache(maxsize=4096)
def typst_maths(latex: str, display: bool = False) -> str:
    r"""What goes between Typst's dollar signs.

    >>> print(typst_maths(r"\frac{1}{x}"))
    frac(1, \u{78})
    """
    try:
        root = fromstring(to_mathml(latex, display))
        return _walk(root)
    except _Unknown as unknown:
        problem = f"The maths `{excerpt(latex)}` cannot be printed, because of its `{unknown}`."
        raise QuizError(problem, "Write it another way.") from None


def _symbols(text: str) -> str:
    if len(text) > 1 and not text.isalnum():
        return f"#symbol({literal(text)});" if len(text) == 2 and _is_modifier(text[1]) else literal(text)
    return "".join(f"\\u{{{ord(character):x}}}" for character in text)


def _is_modifier(character: str) -> bool:
    return "\u0300" <= character <= "\u036f" or "\ufe00" <= character <= "\ufe0f"


def _style(element: Element) -> dict[str, str]:
    return dict(re.findall(r"([\w-]+): *([^;]+)", element.get("style", "")))


def _length(css: str) -> str:
    found = re.fullmatch(r"(-?[\d.]+)(r?em|ex|)", css)
    if not found:
        raise _Unknown(css)
    return f"{float(found[1]) * (0.43 if found[2] == 'ex' else 1):.3f}em"


def _space(css: str | None) -> str:
    return f"#h({_length(css)});" if css and css != "0" else ""


def _row(children: Iterable[Element]) -> str:
    return "".join(map(_walk, children)) or _NOTHING


def _walk(element: Element) -> str:
    """The element in the size and colour that it asks for."""
    body = _bare(element)
    if element.get("scriptlevel", "0") != "0":
        body = f"{'script' if element.get('scriptlevel') == '1' else 'sscript'}({body})"
    elif element.get("displaystyle") and element.tag != "mtable":
        body = f"{'display' if element.get('displaystyle') == 'true' else 'inline'}({body})"
    colour = _style(element).get("color")
    return f"tinted({body}, #{literal(colour)})" if colour else body


def _bare(element: Element) -> str:
    children, text = list(element), element.text or ""
    match element.tag:
        case "mi":
            is_upright = len(text) > 1 or element.get("mathvariant") == "normal"
            return f"upright({_symbols(text)})" if is_upright else _symbols(text)
        case "mn":
            return text if re.fullmatch(r"[0-9]+(?:\.[0-9]+)?", text) else _symbols(text)
        case "mo":
            return _operator(element)
        case "mtext":
            return _text(element)
        case "mspace":
            return _space(element.get("width") or _style(element).get("margin-left"))
        case "mrow" if not children:
            return _INVISIBLE
        case "mrow" if len(children) > 1 and _is_fence(children[0]) and _is_fence(children[-1]):
            return _fenced(children)
        case "math" | "mrow" | "mtd":
            return _row(children)
        case "mpadded" if element.get("width") == "0" and [child.tag for child in children] == ["mphantom"]:
            return _NOTHING
        case "mpadded":
            style = _style(element)
            return _space(style.get("padding-left")) + _row(children) + _space(style.get("padding-right"))
        case "mphantom":
            return f"phantom({_row(children)})"
        case "mfrac" if element.get("linethickness") == "0":
            return f"vec(delim: #none, {_walk(children[0])}, {_walk(children[1])})"
        case "mfrac":
            return f"frac({_walk(children[0])}, {_walk(children[1])})"
        case "msqrt":
            return f"sqrt({_row(children)})"
        case "mroot":
            return f"root({_walk(children[1])}, {_walk(children[0])})"
        case "mover" | "munder" if element.get("accent") or element.get("accentunder"):
            return _accented(children[0], children[1], element.tag[1:])
        case tag if tag in _CORNERS:
            return _attached(children[0], _CORNERS[tag], children[1:])
        case "mmultiscripts":
            corners = ("br", "tr", "bl", "tl") if children[1].tag != "mprescripts" else ("bl", "tl")
            return _attached(children[0], corners, [one for one in children[1:] if one.tag != "mprescripts"])
        case "menclose":
            return _enclosed(element)
        case "mtable":
            return _table(element)
    raise _Unknown(element.tag)


def _operator(element: Element) -> str:
    text, before, after = element.text or "", element.get("lspace"), element.get("rspace")
    if text in (_APPLY, _NO_FENCE, ""):
        return _space(before) + _space(after)
    symbol = _symbols(text)
    if size := element.get("minsize"):
        return f"stretch({symbol}, size: #{_length(size)})"
    if text == "." and before:
        return f"{symbol}thin "
    # math-core takes the space from a sign that is not between two things, and from a comma in braces.
    is_tight = after == "0" and (before == "0" or text == ",") and text not in _LARGE
    return f'class("normal", {symbol})' if is_tight else symbol


def _text(element: Element) -> str:
    pieces = [literal(element.text.replace("\xa0", " "))] if element.text else []
    for child in element:
        if child.tag not in _FACES:
            raise _Unknown(child.tag)
        pieces.append(f"{_FACES[child.tag]}({_text(child)})")
    return "".join(pieces) or _NOTHING


def _is_fence(element: Element) -> bool:
    is_fixed = element.get("stretchy") == "false" or "minsize" in element.attrib
    return element.tag == "mo" and element.text in _FENCES and not is_fixed


def _fenced(children: list[Element]) -> str:
    if [child.get("linethickness", child.text) for child in children] == ["(", "0", ")"]:
        return f"binom({', '.join(map(_script, children[1]))})"

    def fence(element: Element, side: str) -> str:
        return "" if element.text == _NO_FENCE else f'class("{side}", {_symbols(element.text or "")})'

    inside = "".join(
        f"mid({_operator(child)})" if child.tag == "mo" and child.get("stretchy") == "true" else _walk(child)
        for child in children[1:-1]
    )
    # Typst stretches whatever stands at either end, so a missing fence needs a stand-in.
    opening, closing = fence(children[0], "opening") or _INVISIBLE, fence(children[-1], "closing") or _INVISIBLE
    return f"lr({opening}{inside}{closing}){_space(children[-1].get('rspace'))}"


def _accented(base: Element, mark: Element, side: str) -> str:
    text = mark.text or ""
    if text in _SPANNING:
        return f"{side}{_SPANNING[text]}({_walk(base)})"
    if side == "under":
        return f"attach(limits({_walk(base)}), b: {_symbols(text)})"
    return f"accent({_walk(base)}, #{literal(_COMBINING.get(text, text))})"


def _attached(base: Element, corners: tuple[str, ...], scripts: list[Element]) -> str:
    body = _walk(base) or _NOTHING
    if corners[0] in ("b", "t"):
        is_movable = base.text in _LARGE and base.get("movablelimits") != "false"
        body = f"stretch({_symbols(base.text or '')})" if _is_arrow(base) else body
        body = body if is_movable else f"limits({body})"
    placed = (f"{corner}: {_script(script)}" for corner, script in zip(corners, scripts, strict=True))
    return f"attach({body}, {', '.join(placed)})"


def _script(element: Element) -> str:
    return _walk(element) or _NOTHING


def _is_arrow(element: Element) -> bool:
    return element.tag == "mo" and element.get("stretchy") != "false" and "←" <= (element.text or "") <= "⇿"


def _enclosed(element: Element) -> str:
    body = _row(child for child in element if "class" not in child.attrib)
    for notation in element.get("notation", "").split():
        if notation not in _ENCLOSURES:
            raise _Unknown(notation)
        body = _ENCLOSURES[notation].format(body)
    return body


def _table(table: Element) -> str:
    is_display = table.get("displaystyle") == "true"
    size = "script" if table.get("scriptlevel", "0") != "0" else "display" if is_display else "inline"
    rules, rows = _rules(table), list(table)
    if len(rows) > 1 and not any(len(cell) for cell in rows[-1]):
        rows.pop()  # It only carries a closing rule.
    width = max(map(len, rows), default=0)
    lines = (
        ", ".join(_cell(cell, size, (bool(rules or x), bool(rules or x < width - 1))) for x, cell in enumerate(row))
        for row in rows
    )
    gaps = f"column-gap: #0em, row-gap: #{0.5 if is_display else 0.3 if rules else 0.2}em"
    return f"mat(delim: #none, {gaps}, {rules}{'; '.join(line or _NOTHING for line in lines)})"


def _cell(cell: Element, size: str, padded: tuple[bool, bool]) -> str:
    style = _style(cell)
    left, right = (
        _space(style.get(f"padding-{edge}", "0.4em")) if is_padded else ""
        for edge, is_padded in zip(("left", "right"), padded, strict=True)
    )
    # After an alignment point, a relation keeps its space on the left.
    lead = _INVISIBLE if style.get("padding-left") == "0" else ""
    body = f"{size}({left}{lead}{_row(cell)}{right})"
    return {"left": f"&{body}", "right": f"{body}&"}.get(style.get("text-align", ""), body)


def _rules(table: Element) -> str:
    """The argument that rules an array. Typst draws all its rules alike, so they are dashed only if all are."""
    places = [(table, 0, 0), *((cell, x + 1, y) for y, row in enumerate(table) for x, cell in enumerate(row))]
    across = sorted({y for one, _, y in places if "border-top" in _style(one)})
    down = sorted({x for one, x, _ in places if _style(one).keys() & {"border-left", "border-right"}})
    stroke = "solid-rule" if any("solid" in one.get("style", "") for one, _, _ in places) else "dashed-rule"
    lines = f"hline: {array(map(str, across))}, vline: {array(map(str, down))}"
    return f"augment: #({lines}, stroke: {stroke}), " if across or down else ""
