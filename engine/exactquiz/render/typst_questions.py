"""A variant as part of a paper handout."""

from collections.abc import Mapping
from fractions import Fraction

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.items.variant import Question, Variant
from exactquiz.render.marks import with_unit
from exactquiz.render.typst_source import call, words
from exactquiz.render.typst_text import to_typst

# A box's size follows from the type alone, so that it tells nothing about the answer.
_LETTER_BOX = {"room": "0mm", "width": "25%", "height": "9mm"}
_LIST_BOX = {"room": "18mm", "width": "60%", "height": "11mm"}
_BOXES = {
    "number": {"room": "18mm", "width": "35%", "height": "11mm"},
    "matrix": {"room": "10mm", "width": "60%", "height": "26mm"},
    "choice": _LETTER_BOX,
    "select": _LETTER_BOX,
    "order": _LETTER_BOX | {"width": "35%"},
}

# The marks of each part; None for one that does not count.
Worth = Mapping[str, Fraction | None]


def part_numbers(variant: Variant, number: int) -> dict[str, str]:
    return {name: f"{number}.{position}" for position, name in enumerate(variant.questions, 1)}


def item_heading(variant: Variant, number: int, worth: Worth, **settings: str) -> str:
    total = with_unit(sum(filter(None, worth.values()), Fraction(0)))
    return call("item-heading", words(str(number)), to_typst(variant.text("title")), words(total), **settings)


def part_head(number: str, name: str, worth: Fraction | None) -> list[str]:
    # A long name may break after an underscore.
    return [words(number), words(name), words("does not count" if worth is None else with_unit(worth))]


def handout_item(variant: Variant, number: int, worth: Worth) -> str:
    numbers, prompt = part_numbers(variant, number), to_typst(variant.text("prompt"))
    parts = (
        call("part", *part_head(numbers[name], name, worth[name]), _ask(question), _answer_space(question))
        for name, question in variant.questions.items()
    )
    return "\n".join([item_heading(variant, number, worth), prompt and call("prompt", prompt), *parts])


def _ask(question: Question) -> str:
    lettered = zip(LETTERS, question.option_texts.values(), strict=False)
    cells = [cell for letter, text in lettered for cell in (words(letter), to_typst(text))]
    return to_typst(question.text("ask")) + (call("options", *cells) if cells else "")


def _answer_space(question: Question) -> str:
    if not question.kind.autograded:
        return call("answer-lines", words(question.instruction))
    return call("answer-box", words(question.instruction), **_BOXES.get(question.part.spec.type, _LIST_BOX))
