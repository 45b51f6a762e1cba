"""A whole variant as one fill-in-the-blanks question, for targets that cannot mix kinds of input."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.lms import intervals, layout, letters, spellings
from exactquiz.lms.differences import Difference
from exactquiz.lms.markup import Markup
from exactquiz.lms.question import CACHED_PARTS, Boxes, Choice, ExportedQuestion, Ordering, Part, Ticks, Unfit
from exactquiz.lms.target import Written


def as_blanks(question: ExportedQuestion, markup: Markup, written: Written) -> tuple[str, dict[str, Sequence[str]]]:
    """The stem, in which a blank is its name in square brackets, and the right spellings by blank."""
    blanks: dict[str, Sequence[str]] = {}
    inputs, shares = [], set()
    for part in question.parts:
        own = _part_as_blanks(part, markup)
        blanks |= own.accepted
        inputs.append(own.html)
        written.differs(part, *own.differences)
        shares.add(own.share)
    for part in question.parts if len(shares) > 1 else ():
        written.differs(part, Difference.EQUAL_BLANKS)
    how_to_type = spellings.HOW_TO_TYPE if any(map(intervals.has_numbers, question.parts)) else ""
    return layout.stem(question, markup, how_to_type, inputs), blanks


class _Blanks(NamedTuple):
    html: str
    accepted: dict[str, Sequence[str]]
    differences: list[Difference]
    # What one blank should be worth, as a ratio.
    share: tuple[int, int]


@functools.lru_cache(maxsize=CACHED_PARTS)
def _part_as_blanks(part: Part, markup: Markup) -> _Blanks:
    accepted = {f"p{part.number}b{position}": one for position, one in enumerate(_accepted(part), 1)}
    html = _input(part, markup, [f"[{name}]" for name in accepted])
    return _Blanks(html, accepted, _differences(part), (part.points / len(accepted)).as_integer_ratio())


def _accepted(part: Part) -> list[Sequence[str]]:
    if isinstance(part, Boxes):
        accepted: list[Sequence[str]] = [spellings.spellings(part.tolerance, part.form, one) for one in part.entries]
        if any(isinstance(entry, str) for entry in part.entries):
            _check_case(part)
        return accepted
    if isinstance(part, Ordering):
        return [letters.in_order(part.orders)]
    assert isinstance(part, Choice | Ticks)
    right = [position for position, option in enumerate(part.options) if option.is_right]
    return [letters.in_any_order(right) if isinstance(part, Ticks) else [LETTERS[position] for position in right]]


def _check_case(part: Boxes) -> None:
    for answer in (mistake.answer for mistake in part.mistakes if mistake.answer):
        if str(answer).casefold() == str(part.entries).casefold():
            raise Unfit("a named mistake differs from the answer only in case, which a blank ignores")


def _input(part: Part, markup: Markup, blanks: list[str]) -> str:
    if isinstance(part, Boxes):
        return layout.note(markup, spellings.instruction(part)) + layout.arranged(part, markup, blanks)
    assert isinstance(part, Choice | Ticks | Ordering)
    instruction = {Choice: letters.ONE, Ticks: letters.ALL_THAT_APPLY, Ordering: letters.IN_ORDER}[type(part)]
    return f"{layout.lettered(part.options, markup)}{layout.note(markup, instruction)}<p>{blanks[0]}</p>"


def _differences(part: Part) -> list[Difference]:
    if isinstance(part, Boxes):
        spelt = [Difference.LISTED_SPELLINGS] * intervals.has_numbers(part)
        return spelt + [Difference.ENTRY_BY_ENTRY] * (len(part.entries) > 1)
    if isinstance(part, Ticks):
        return [Difference.SELECT_ALL_OR_NOTHING, Difference.LISTED_LETTERS]
    return [Difference.LISTED_LETTERS] * isinstance(part, Ordering)
