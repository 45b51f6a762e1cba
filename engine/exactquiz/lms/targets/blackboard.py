"""Blackboard's tab-separated question upload. It follows published documentation, and has not met a live Blackboard."""

import itertools
import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from html import escape
from typing import BinaryIO

from exactquiz.lms import intervals, layout
from exactquiz.lms.blanks import as_blanks
from exactquiz.lms.differences import Difference
from exactquiz.lms.intervals import decimal
from exactquiz.lms.markup import Markup, xml_safe
from exactquiz.lms.question import Boxes, Choice, ExportedQuestion, Ticks, Unfit, named_wrong_answers
from exactquiz.lms.target import Pool, Target, Written
from exactquiz.text.content import Maths
from exactquiz.text.figures import Figure

_MOST_BLANKS = 10
_MOST_SPELLINGS = 100
_FIGURE = "<em>Figure:</em> "
_ALT = re.compile(r'alt="([^"]*)"')
_BREAK = re.compile(r"[\t\r\n\x85\u2028\u2029]+")
_ROOT_INDEX = re.compile(r"\\sqrt\s*\[([^\]]*)\]")
_BRACKETS = {ord("["): "&#91;", ord("]"): "&#93;"}


class _BlackboardMarkup(Markup):
    """A square bracket would open a blank, so none is written."""

    display_delimiters = ("$$", "$$")
    table_tag = '<table border="1">'

    def prose(self, html: str) -> str:
        return "" if html == "\n" else super().prose(html).translate(_BRACKETS)

    def tag(self, tag: str) -> str:
        if tag.startswith("<img ") and (alt := _ALT.search(tag)):
            return _FIGURE + self.prose(alt[1])
        return super().tag(tag).translate(_BRACKETS)

    def maths(self, maths: Maths) -> str:
        opening, closing = self.display_delimiters
        latex = _ROOT_INDEX.sub(r"\\root \1 \\of ", super().maths(maths)[2:-2])
        latex = latex.replace("[", r"\lbrack ").replace("]", r"\rbrack ")
        return f"{opening}{latex}{closing}" if maths.display else rf"\({latex}\)"

    def figure(self, figure: Figure) -> str:
        return _FIGURE + self.prose(escape(figure.alt))


class Blackboard(Target):
    title = "Blackboard"
    suffix = ".txt"
    next_step = "Upload it to a pool or question bank. The file cannot separate pools, so use one file an item."
    most_questions = 250

    _markup = _BlackboardMarkup()

    def room_for(self, sample: list[ExportedQuestion]) -> int | None:
        """Only the last parts can go, since a part may rely on what an earlier one says."""
        totals = (itertools.accumulate(part.inputs for part in question.parts) for question in sample)
        return min(sum(total <= _MOST_BLANKS for total in running) for running in totals) or 1

    def begin(self, pool: Pool) -> None:
        super().begin(pool)
        self._offers_infinity = intervals.has_infinity(pool.sample)
        self._has_ties = any(
            isinstance(part, Choice) and sum(option.is_right for option in part.options) > 1
            for question in pool.sample
            for part in question.parts
        )

    def write(self, file: BinaryIO, pools: Iterable[tuple[Pool, Iterator[Written]]]) -> None:
        # A blank line, even the last, is an error.
        lines = (question.text for _, questions in pools for question in questions)
        file.writelines(("\r\n" * bool(index) + xml_safe(line)).encode() for index, line in enumerate(lines))

    def question(self, question: ExportedQuestion, number: int) -> Written:
        written = Written()
        fields = self._fields(question, written)
        written.text = "\t".join(_BREAK.sub(" ", field).strip() for field in fields)
        for part in question.parts:
            written.differs(part, Difference.NO_FEEDBACK, Difference.NO_POINTS)
            written.differs(
                part, *[Difference.NO_MISTAKE_CREDIT] * any(one.credit for one in named_wrong_answers(part))
            )
        if _FIGURE in written.text:
            written.differs(question.parts[0], Difference.FIGURE_AS_WORDS)
        if len(self.heading.items) > 1:
            written.differs(question.parts[0], Difference.POOLS_MERGED)
        return written

    def _fields(self, question: ExportedQuestion, written: Written) -> list[str]:
        markup, part, is_sole = self._markup, question.parts[0], len(question.parts) == 1
        if question.is_essay:
            stem = layout.stem(question, markup, "", [""] * len(question.parts))
            return ["ESS", stem, layout.rubric(question, markup)]
        if is_sole and isinstance(part, Boxes) and part.layout == "number":
            written.differs(part, *intervals.differences(part))
            low, high, *_ = intervals.right_interval(part, part.entries[0], offers_infinity=self._offers_infinity)
            how_to_type = intervals.how_to_type(offers_infinity=self._offers_infinity)
            instruction = layout.note(markup, intervals.instruction(part))
            stem = layout.stem(intervals.reworded(question), markup, how_to_type, [instruction])
            return ["NUM", stem, decimal(Fraction(low + high, 2)), decimal(Fraction(high - low, 2))]
        if is_sole and (isinstance(part, Ticks) or (isinstance(part, Choice) and not self._has_ties)):
            return self._options(question, part, written)
        stem, blanks = as_blanks(question, markup, written)
        if len(blanks) > _MOST_BLANKS:
            raise Unfit(f"the question needs more than Blackboard's {_MOST_BLANKS} blanks")
        fields = ["FIB_PLUS", stem]
        for name, accepted in blanks.items():
            if len(accepted) > _MOST_SPELLINGS or not all(map(str.strip, accepted)):
                raise Unfit(f"a blank has an empty answer, or more than {_MOST_SPELLINGS} spellings")
            fields += [name, *accepted, ""]
        for one in question.parts if len(blanks) > 1 else ():
            written.differs(one, Difference.BLANKS_BY_SETTING)
        return fields[:-1]

    def _options(self, question: ExportedQuestion, part: Choice | Ticks, written: Written) -> list[str]:
        markup = self._markup
        if isinstance(part, Ticks):
            written.differs(part, Difference.SELECT_BY_SETTING)
            kind, options, instruction = "MA", part.with_none(), layout.TICK
        elif sum(option.is_right for option in part.options) > 1:
            raise Unfit("a choice has several right options, unlike the rest of its pool")
        else:
            kind, options, instruction = "MC", part.options, layout.CHOOSE
        fields = [kind, layout.stem(question, markup, "", [layout.note(markup, instruction)])]
        for option in options:
            fields += [markup.inline(option.text), "correct" if option.is_right else "incorrect"]
        return fields


TARGET = Blackboard
