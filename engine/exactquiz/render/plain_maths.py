"""Maths as one line of Unicode text, with brackets wherever the layout carried meaning."""

import functools
import re
import unicodedata
from xml.etree.ElementTree import Element, fromstring

from exactquiz.render.mathml import to_mathml

_RAISED = dict(zip("0123456789+−n()⊤T′∗*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ⁽⁾ᵀᵀ′**", strict=True))
_LOWERED = dict(zip("0123456789+−aeijkmnoprstx", "₀₁₂₃₄₅₆₇₈₉₊₋ₐₑᵢⱼₖₘₙₒₚᵣₛₜₓ", strict=True))
_ACCENTS = {
    "ˆ": "\u0302",
    "^": "\u0302",
    "¯": "\u0304",
    "‾": "\u0304",
    "\u0332": "\u0304",
    "˜": "\u0303",
    "~": "\u0303",
}
_RELATIONS = set("=<>≤≥≈≠∈∉→⇒⇔←∼∝∣≡⊂⊆≔⟹")
_BINARY = set("+−×·⋅±∪∩÷")
_SIMPLE = re.compile(r"[\d.]+|[^\W\d_]+[\u0300-\u036f₀-ₜᵢ-ᵪⱼ²³]*|.|\([^()]*\)|\[[^\[\]]*\]|\|[^|]*\|")


@functools.lru_cache(maxsize=8192)
def plain_maths(latex: str) -> str:
    r"""
    >>> plain_maths(r"\frac{TP}{TP + FP} \ge -x_1^2")
    'TP/(TP + FP) ≥ −x₁²'
    """
    text = re.sub(r" +", " ", _walk(fromstring(to_mathml(latex))).replace("\xa0", " "))
    return re.sub(r"(?<=[(\[]) | (?=[)\],])", "", text).strip()


def _grouped(element: Element) -> str:
    text = _walk(element).strip()
    return text if _SIMPLE.fullmatch(text) else f"({text})"


def _script(element: Element, small: dict[str, str], mark: str) -> str:
    text = _walk(element).replace(" ", "")
    return "".join(map(small.__getitem__, text)) if set(text) <= small.keys() else mark + _grouped(element)


def _row(children: list[Element]) -> str:
    pieces: list[str] = []
    for position, child in enumerate(children):
        text = _walk(child)
        before = next((piece.strip()[-1] for piece in reversed(pieces) if piece.strip()), "")
        if child.tag == "mo" and text in _BINARY and before and before not in _RELATIONS | _BINARY | set("([{,;"):
            text = f" {text} "
        elif _is_fraction(child):
            after = "".join(map(_walk_text, children[position + 1 : position + 3])).strip(" \xa0\u2061")[:1]
            if (
                (after and after not in _RELATIONS | _BINARY | set(")]},;."))
                or before.isalnum()
                or before in ("/", "÷")
            ):
                text = f"({text})"
        pieces.append(text)
    return "".join(pieces)


def _walk_text(element: Element) -> str:
    return "".join(element.itertext())


def _is_fraction(element: Element) -> bool:
    while element.tag == "mrow" and len(element) == 1:
        element = element[0]
    return element.tag == "mfrac" and element.get("linethickness") != "0"


def _table(rows: list[Element]) -> str:
    is_matrix = all(cell.get("style") is None for row in rows for cell in row)
    lines = [(", " if is_matrix else " ").join(_walk(cell).strip() for cell in row).strip() for row in rows]
    return "".join(
        line if not index else f" {line}" if line[:1] in _RELATIONS else f"; {line}" for index, line in enumerate(lines)
    )


def _walk(element: Element) -> str:
    children = list(element)
    text = element.text or ""
    match element.tag:
        case "mi":
            return unicodedata.normalize("NFKC", text) if text > "\U0001d000" else text
        case "mo":
            spaced = {"\u2061": "", "\u2062": "", "\u2063": " ", ",": ", ", ";": "; "}
            return (
                f" {text} "
                if text in _RELATIONS
                else " "
                if element.get("lspace") and text == "\u2061"
                else spaced.get(text, text)
            )
        case "mn" | "mtext":
            return text
        case "mspace":
            return " " if element.get("width", "-")[0] != "-" else ""
        case "mphantom":
            return ""
        case "mfrac" if element.get("linethickness") == "0":
            return f"{_grouped(children[0])} choose {_grouped(children[1])}"
        case "mfrac":
            top, bottom = map(_grouped, children)
            is_product = bottom.isalpha() and len(list(children[1].iter("mi"))) > 1
            return f"{top}/({bottom})" if is_product else f"{top}/{bottom}"
        case "msqrt":
            inside = _row(children).strip()
            return f"√{inside}" if len(inside) == 1 else f"√({inside})"
        case "mroot":
            return f"{_grouped(children[0])}^(1/{_grouped(children[1])})"
        case "mover" if children[1].text in _ACCENTS:
            return _grouped(children[0]) + _ACCENTS[children[1].text or ""]
        case "msub" | "munder" | "msup" | "mover" | "msubsup" | "munderover":
            return _scripted(element.tag, children)
        case "mtable":
            return _table(children)
    return _row(children)


def _scripted(tag: str, children: list[Element]) -> str:
    base, *scripts = children
    inner = _walk(base).strip()
    needs_brackets = _is_fraction(base) or (base.tag == "mrow" and inner[-1:] not in ")]|" and not inner.isalnum())
    text = _grouped(base) if needs_brackets and inner else inner
    if tag not in ("msup", "mover"):
        text += _script(scripts.pop(0), _LOWERED, "_")
    text += "".join(_script(script, _RAISED, "^") for script in scripts)
    return text + " " if (base.tag == "mo" and inner not in ")]|") or re.search(r"[_^]\w+$", text) else text
