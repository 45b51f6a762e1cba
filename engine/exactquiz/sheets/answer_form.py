"""Writes the empty `answers.txt` of a sheet."""

import functools
import textwrap
from collections.abc import Iterator

from exactquiz.items.fields import FORMAT
from exactquiz.items.loading import RESERVED
from exactquiz.marking.check import CARRY_CREDIT
from exactquiz.render.plain import one_line
from exactquiz.render.safety import printable
from exactquiz.render.terminal import option_lines
from exactquiz.sheets.sheet import Sheet

_WIDTH = 98
_REMINDER_LENGTH = 280


@functools.lru_cache(maxsize=2048)
def _comment(text: str, indent: str = "") -> list[str]:
    short = textwrap.shorten(printable(text), _REMINDER_LENGTH, placeholder=" …")
    return textwrap.wrap(
        short, _WIDTH, initial_indent=f"# {indent}", subsequent_indent=f"# {indent}{'   ' * bool(indent)}"
    )


def _settings(sheet: Sheet) -> Iterator[str]:
    yield from (f"format = {FORMAT}", f"id = {sheet.id}")
    if sheet.owner:
        yield from (f"assignment = {sheet.owner.assignment}", f"student = {printable(sheet.owner.student)}")
    else:
        yield f"seed = {sheet.seed}"
    yield f"items = {', '.join(sheet.variants)}"
    if sheet.points and not sheet.owner:
        yield f"points = {', '.join(f'{item} {points}' for item, points in sheet.points.items())}"
    if sheet.carry_credit != CARRY_CREDIT and not sheet.owner:
        yield f"carry_credit = {sheet.carry_credit}"


def _lines(sheet: Sheet) -> Iterator[str]:
    yield from _comment(f"{sheet.title}: {sheet.owner}" if sheet.owner else sheet.title)
    yield "# The questions are in worksheet.html. Type each answer after its = sign, save as plain text,"
    yield "# and hand this file in." if sheet.owner else "# and run: quiz check answers.txt"
    yield "# Write undefined for a value that does not exist. Anything after a # is a note, and is not marked."
    yield from ("", f"[{RESERVED}]", "# This says which sheet you have. Leave it as it is.", *_settings(sheet))
    for number, (item, variant) in enumerate(sheet.variants.items(), 1):
        yield from ("", "", f"[{item}]", *_comment(f"{number}. {one_line(variant.text('title'))}"))
        for name, question in variant.questions.items():
            yield from ("", *_comment(one_line(question.text("ask"))))
            for option in option_lines(question):
                yield from _comment(option, "  ")
            yield from (*_comment(question.instruction), f"{name} = ")


def answer_form(sheet: Sheet) -> str:
    return "\n".join(_lines(sheet)) + "\n"
