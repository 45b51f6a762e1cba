"""Several variants of an item, with their solutions and the value of each mistake."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from html import escape

from exactquiz.items.variant import Question, Variant
from exactquiz.marking.slips import slips_at
from exactquiz.render.html import to_html
from exactquiz.render.page import page
from exactquiz.render.plain import one_line
from exactquiz.render.questions import item_section, worked_solution
from exactquiz.render.terminal import bold, worked_lines, wrapped
from exactquiz.text.content import Insert, Table


def _mistakes(question: Question) -> Iterator[tuple[str, str, Insert]]:
    """Each mistake's id, value and feedback."""
    live = {
        slip.mistake.id: slip for slip in slips_at(question, question.working) if slip.mistake.part == question.name
    }
    for mistake in question.part.mistakes:
        if mistake.id not in live:
            yield mistake.id, "harmless on this draw", ""
            continue
        value = question.kind.model(live[mistake.id].expected)
        shown = "nothing" if value is None and question.options else question.kind.show(value)
        yield mistake.id, shown, question.part.feedback_for(mistake).fill(question.working)


def preview_lines(variants: Sequence[Variant], width: int) -> Iterator[str]:
    def mistake_lines(question: Question) -> Iterator[str]:
        for name, value, feedback in _mistakes(question):
            yield from wrapped(f"• Mistake {name}: {value}. {one_line(feedback)}".strip(), "    ", width)

    for variant in variants:
        yield bold(f"── Seed {variant.seed} ".ljust(width, "─"))
        yield from (*worked_lines(variant, width, mistake_lines), "")


def preview_page(variants: Sequence[Variant]) -> str:
    def below(question: Question) -> str:
        rows = tuple(_mistakes(question))
        hint = to_html(question.text("hint"))
        hint = hint and f'<details class="hint" open><summary>Hint</summary>{hint}</details>'
        mistakes = to_html(Table(("Mistake", "Gives", "Feedback"), rows)) if rows else ""
        return f'<p class="form">{escape(question.instruction)}</p>{hint}{worked_solution(question)}{mistakes}'

    title = f"Preview of {variants[0].item.id}"
    sections = (item_section(variant, f"Seed {variant.seed}", Fraction(1), below) for variant in variants)
    return page(title, f"<h1>{escape(title)}</h1>{''.join(sections)}")
