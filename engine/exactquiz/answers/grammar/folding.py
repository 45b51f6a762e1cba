"""Unicode as keyboards and word processors produce it, respelt for the tokeniser."""

import re
import unicodedata
from collections.abc import Sequence

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_RUNS = re.compile(
    rf"(?P<top>[{_RAISED}]+)[⁄∕/](?P<bottom>[₀-₉]+)"
    rf"|(?P<raised>[{_RAISED}⁺⁻⁽⁾ⁿˣᵖᵀ]+)|(?P<lowered>[₀-₉ₑ]+)|[^\x00-\x7f]"
)
_LOOK_ALIKES = {
    character: spelling
    for characters, spelling in {
        "−‐‑‒–—―➖ー": "-",
        "×✕✖⨯⋅∙•∗\u2062": "*",
        "÷⁄∕": "/",
        "“”„‟«»″「」": '"',
        "‘’‚‛′´": "'",
        "≈≃≅∼≐": "~",
        "٫。": ".",
        "،、\u2063": ",",
        "٪": "%",
        "ˆ": "^",
        "⟨【": "[",
        "⟩】": "]",
        "\u2028\u2029\x85": "\n",
        "\u2064": " ",
        "\ufe0e\ufe0f\u034f\u3164": "",
    }.items()
    for character in characters
}


def _compatible(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-")


def _respell(run: re.Match[str]) -> str:
    if run["top"]:
        return rf"\frac{{{_compatible(run['top'])}}}{{{_compatible(run['bottom'])}}}"
    if run["raised"] or run["lowered"]:
        return f"{'^' if run['raised'] else '_'}{{{_compatible(run[0])}}}"
    character = run[0]
    if character in _LOOK_ALIKES:
        return _LOOK_ALIKES[character]
    if unicodedata.category(character) == "Cf":
        return ""
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    spelling = _compatible(character)
    top, slash, bottom = spelling.partition("⁄")
    if slash and bottom:
        return rf"\frac{{{top}}}{{{bottom}}}"
    # Circled digits, ㎡ and the like would merge with their neighbours into a different number.
    return character if any(map(str.isdigit, spelling)) else spelling


def fold(typed: str) -> tuple[str, Sequence[int]]:
    """The respelt text, and for each of its offsets the offset in what was typed."""
    if typed.isascii():
        return typed, range(len(typed) + 1)
    pieces: list[str] = []
    origins: list[int] = []
    position = 0
    for run in _RUNS.finditer(typed):
        spelling = _respell(run)
        pieces += typed[position : run.start()], spelling
        origins += [*range(position, run.start()), *[run.start()] * len(spelling)]
        position = run.end()
    return "".join(pieces) + typed[position:], [*origins, *range(position, len(typed) + 1)]


def is_blank(typed: str) -> bool:
    return not fold(typed)[0].strip()


def comparable(words: str) -> str:
    """Words without the differences of case, spacing and Unicode form that do not change them."""
    return unicodedata.normalize("NFC", " ".join(fold(words)[0].casefold().split()))
