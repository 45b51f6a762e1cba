"""Splits an author's text into Markdown, maths and `{{ }}` holes."""

import re
from typing import NamedTuple

from exactquiz import limits
from exactquiz.errors import QuizError, excerpt
from exactquiz.text.content import SLOT_CLOSE, SLOT_OPEN

HOLE = "\ue002"

_HOLE_START = re.compile(r"\{\{(?!\{)")
_WITHIN_HOLE = re.compile(r"""'(?>(?:[^'\\\n]|\\.)*)'|"(?>(?:[^"\\\n]|\\.)*)"|[{}]""")
# As in Pandoc, inline maths touches both its dollars and is not followed by a digit, so prices are left alone.
_MATHS = re.compile(
    r"\\[\\$]|(?P<ticks>`++)[^`]++(?P=ticks)"
    r"|\$\$(?P<display>(?>(?:[^$\\]|\\.)+))\$\$"
    r"|\$(?![\s$])(?P<inline>(?>(?:[^$\\\n]|\\.|\n(?!\n))+))(?<!\s)\$(?!\d)",
    re.DOTALL,
)


class Segment(NamedTuple):
    # "markdown", "inline" or "display".
    kind: str
    # With HOLE in place of each `{{ }}`.
    text: str


def scan(source: str) -> tuple[list[Segment], list[tuple[str, int]]]:
    """The segments, and each hole's expression with the number of line breaks before it."""
    if len(source) > limits.FIELD_CHARACTERS:
        raise QuizError(f"The text is past the limit of {limits.FIELD_CHARACTERS:,} characters.", "Shorten it.")
    text, holes = _cut_holes(re.sub(f"[{SLOT_OPEN}{SLOT_CLOSE}{HOLE}]", "", source))
    segments: list[Segment] = []
    position = 0
    for found in _MATHS.finditer(text):
        if found.lastgroup in ("inline", "display"):
            latex = found[found.lastgroup]
            if re.search(r"(?<!\\)%", latex):
                raise QuizError(f"A bare % hides the rest of the maths `{excerpt(latex)}`.", r"Write \% instead.")
            segments += Segment("markdown", text[position : found.start()]), Segment(found.lastgroup, latex)
            position = found.end()
    return [*segments, Segment("markdown", text[position:])], holes


def _cut_holes(source: str) -> tuple[str, list[tuple[str, int]]]:
    kept, holes = [], []
    position = line = 0
    while start := _HOLE_START.search(source, position):
        depth = 0
        for mark in _WITHIN_HOLE.finditer(source, start.end()):
            depth += (mark[0] == "{") - (mark[0] == "}")
            if depth < 0:
                break
        if depth >= 0 or not source.startswith("}}", mark.start()):
            remedy = "End it with `}}`. For two LaTeX braces, put a space between them."
            raise QuizError(f"`{excerpt(source[start.start() :], 30)}` is never closed.", remedy)
        line += source.count("\n", position, start.start())
        holes.append((source[start.end() : mark.start()].strip(), line))
        line += source.count("\n", start.start(), mark.start())
        kept.append(source[position : start.start()])
        position = mark.start() + 2
    return HOLE.join([*kept, source[position:]]), holes
