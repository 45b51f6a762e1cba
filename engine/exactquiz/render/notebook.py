"""Variants and results as a notebook shows them. Markdown is typeset even where the notebook is not trusted."""

from collections.abc import Iterator
from fractions import Fraction

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.items.variant import Question, Variant
from exactquiz.marking.result import PartResult, Result
from exactquiz.render.marks import marks, with_unit
from exactquiz.render.notebook_markdown import to_line, to_markdown


def as_markdown(shown: Variant | Result | PartResult) -> str:
    if isinstance(shown, Variant):
        return variant_markdown(shown)
    if isinstance(shown, PartResult):
        return _part_result(shown)
    total = f"**{to_line(shown.item)}: {marks(shown.score)}/{marks(shown.max_score)}**"
    return "\n\n".join([total, *(f"- {_part_result(part)}" for part in shown.parts.values())])


def variant_markdown(variant: Variant, label: str = "", weight: Fraction = Fraction(1), *, hints: bool = True) -> str:
    """The questions, with no answer."""
    blocks = [f"## {label}{to_line(variant.text('title'))}", to_markdown(variant.text("prompt"))]
    for question in variant.questions.values():
        blocks += _question(question, weight, hints)
    return "\n\n".join(filter(None, blocks))


def _question(question: Question, weight: Fraction, hints: bool) -> Iterator[str]:
    yield f"#### `{question.name}` ({with_unit(question.points * weight)})"
    yield to_markdown(question.text("ask"))
    for letter, text in zip(LETTERS, question.option_texts.values(), strict=False):
        yield f"**{letter}.** {to_markdown(text)}"
    yield f"*{to_line(question.instruction)}*"
    if hints and (hint := to_markdown(question.text("hint"))):
        yield f"<details><summary>Hint</summary>\n\n{hint}\n\n</details>"


def _part_result(part: PartResult) -> str:
    score = f", {marks(part.score)}/{marks(part.max_score)}" if part.max_score else ""
    notes = " ".join(to_markdown(note) for note in part.notes() if note).replace("\n", "\n  ")
    return f"`{part.part}`: **{part.status}**{score}. {notes}".strip()
