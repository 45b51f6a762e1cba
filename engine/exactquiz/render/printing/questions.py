"""A variant as part of a paper handout."""

from collections.abc import Mapping
from fractions import Fraction

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.items.variant import Question, Variant
from exactquiz.render.marks import with_unit
from exactquiz.render.printing.source import call, words
from exactquiz.render.printing.text import fit, to_typst

# A box's size follows from the type alone, so that it tells nothing about the answer.
_WIDTHS = {"number": "35%", "choice": "25%", "select": "25%", "order": "35%"}
_HEIGHTS = {"matrix": "26mm", "set": "16mm"}
# Room grows with what the author thinks the part is worth.
_MILLIMETRES_A_POINT, _LINES_A_POINT, _MOST_POINTS = 18, 4, 3

# The marks of each part; None for one that does not count.
Worth = Mapping[str, Fraction | None]


def part_numbers(variant: Variant, number: int) -> dict[str, str]:
    return {name: f"{number}.{position}" for position, name in enumerate(variant.questions, 1)}


def item_heading(variant: Variant, number: int, worth: Worth, **settings: str) -> str:
    total = with_unit(sum(filter(None, worth.values()), Fraction(0)))
    return call("item-heading", words(str(number)), to_typst(variant.text("title")), words(total), **settings)


def part_head(number: str, name: str, worth: Fraction | None) -> list[str]:
    marks = "does not count" if worth is None else with_unit(worth)
    return [words(number), words(name), words(marks)]


def handout_item(variant: Variant, number: int, worth: Worth) -> str:
    numbers, prompt = part_numbers(variant, number), to_typst(variant.text("prompt"))
    blocks = [item_heading(variant, number, worth), prompt and call("prompt", prompt, **fit(prompt))]
    for name, question in variant.questions.items():
        head, ask = part_head(numbers[name], name, worth[name]), _ask(question)
        blocks.append(call("part", *head, ask, _answer_space(question), **fit(ask)))
    return "\n".join(blocks)


def _ask(question: Question) -> str:
    lettered = zip(LETTERS, question.option_texts.values(), strict=False)
    cells = [cell for letter, text in lettered for cell in (words(letter), to_typst(text))]
    return to_typst(question.text("ask")) + (call("options", *cells) if cells else "")


def _answer_space(question: Question) -> str:
    form, kind, size = (
        words(question.instruction),
        question.part.spec.type,
        min(max(float(question.points), 1), _MOST_POINTS),
    )
    if not question.kind.autograded:
        return call("answer-lines", form, count=str(round(size * _LINES_A_POINT)))
    room = 0 if question.options else round(size * _MILLIMETRES_A_POINT)
    return call("answer-box", form, room=f"{room}mm", width=_WIDTHS.get(kind, "60%"), height=_HEIGHTS.get(kind, "10mm"))
