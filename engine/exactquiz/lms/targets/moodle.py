"""Moodle XML: a category an item, and a Cloze question a variant."""

import base64
import functools
import itertools
import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import BinaryIO

from exactquiz.exact.arithmetic import Value
from exactquiz.exact.notation import fixed
from exactquiz.exact.real import Rational
from exactquiz.lms import cloze, intervals, layout, letters
from exactquiz.lms.differences import Difference
from exactquiz.lms.intervals import Interval, decimal
from exactquiz.lms.markup import with_files, xml_bytes
from exactquiz.lms.question import (
    CACHED_PARTS,
    Boxes,
    Choice,
    ExportedQuestion,
    Mistaken,
    Option,
    Ordering,
    Part,
    Ticks,
    Unfit,
)
from exactquiz.lms.target import Pool, Target, Written

# A box is as wide as its longest answer, so every box lists one wrong answer of the pool's width.
_NARROWEST = 12
_DECOY = "-98765.432198765"
# Moodle cuts a number to so many significant digits.
_FIGURES = 14
_LONGEST_NAME = 200
_PER_WRITE = 20


class Moodle(Target):
    title = "Moodle"
    suffix = ".xml"
    next_step = (
        "Import it into the question bank as Moodle XML. Add one random question from each category to the quiz, "
        "and set its maximum mark as in the column Marks."
    )

    _markup = cloze.ClozeMarkup()

    def begin(self, pool: Pool) -> None:
        super().begin(pool)
        self._offers_infinity = intervals.has_infinity(pool.sample)
        parts = [part for question in pool.sample for part in question.parts if isinstance(part, Boxes)]
        self._width = max([_NARROWEST, *(_width_needed(part, entry) for part in parts for entry in part.entries)])
        self._item = _name(pool.item)
        self._tags = "".join(f"<tag>{_text(_name(tag))}</tag>" for tag in pool.tags)
        self._fields = functools.lru_cache(maxsize=CACHED_PARTS)(self._written_fields)

    def write(self, file: BinaryIO, pools: Iterable[tuple[Pool, Iterator[Written]]]) -> None:
        file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n')
        # Importing again adds copies, so another seed gets other categories.
        parent = f"{_name(self.heading.title, 120)}, seed {self.heading.seed}"
        for pool, questions in pools:
            path = "/".join(["$course$/top", *(name.replace("/", "∕") for name in (parent, _name(pool.item)))])
            file.write(xml_bytes(f'<question type="category"><category>{_text(path)}</category></question>\n'))
            while text := "".join([question.text for question in itertools.islice(questions, _PER_WRITE)]):
                file.write(xml_bytes(text))
        file.write(b"</quiz>\n")

    def question(self, question: ExportedQuestion, number: int) -> Written:
        written = Written()
        # Students are not shown a question's name, so it can hold the seed that `quiz solve` takes.
        name = f"{self._item} {number:03} (seed {question.seed})"
        kind, body = (
            ("essay", self._essay(question)) if question.is_essay else ("cloze", self._cloze(question, written))
        )
        written.text = (
            f'<question type="{kind}">\n<name>{_text(name)}</name>\n<idnumber>{self.pool.ident}_{number}</idnumber>\n'
            f"{body}<tags>{self._tags}</tags>\n</question>\n"
        )
        return written

    def _essay(self, question: ExportedQuestion) -> str:
        markup = self._markup
        return (
            _element("questiontext", layout.stem(question, markup, "", [""] * len(question.parts)))
            + _element("generalfeedback", layout.solution(question, markup))
            + f"<defaultgrade>{fixed(question.points, 5)}</defaultgrade>\n<responseformat>plain</responseformat>\n"
            + "<responserequired>1</responserequired>\n<responsefieldlines>10</responsefieldlines>\n"
            + _element("graderinfo", layout.rubric(question, markup))
        )

    def _cloze(self, question: ExportedQuestion, written: Written) -> str:
        markup, question = self._markup, intervals.reworded(question)
        inputs = []
        for fields in map(self._fields, question.parts, cloze.weights(question.parts)):
            inputs.append(fields.text)
            written.differences += fields.differences
        has_numbers = any(map(intervals.has_numbers, question.parts))
        how_to_type = intervals.how_to_type(offers_infinity=self._offers_infinity) if has_numbers else ""

        hints = layout.hints(question, markup)
        return (
            _element("questiontext", layout.stem(question, markup, how_to_type, inputs, hints=False))
            + _element("generalfeedback", layout.solution(question, markup, _unmatched))
            + (hints and _element("hint", hints))
        )

    def _written_fields(self, part: Part, weight: int) -> Written:
        written = Written()
        written.text = self._input(part, weight, written)
        return written

    def _input(self, part: Part, weight: int, written: Written) -> str:
        markup = self._markup
        if _has_unmatched(part):
            written.differs(part, Difference.MISTAKES_IN_SOLUTION)
        if any(
            one.credit and (one.answer is None or part.inputs > 1 or isinstance(part, Ticks)) for one in part.mistakes
        ):
            written.differs(part, Difference.NO_MISTAKE_CREDIT)
        match part:
            case Boxes():
                written.differs(part, *intervals.differences(part), *[Difference.ENTRY_BY_ENTRY] * (part.inputs > 1))
                boxes = [self._box(part, position, weight) for position in range(len(part.entries))]
                return layout.note(markup, intervals.instruction(part)) + layout.arranged(part, markup, boxes)
            case Choice():
                answers = [self._option(one, 1 if one.is_right else one.credit) for one in part.options]
                return f"{layout.note(markup, layout.CHOOSE)}{layout.SPACED}{cloze.field(weight, 'MCV', answers)}</div>"
            case Ticks():
                written.differs(
                    part, *[Difference.SELECT_MISTAKE_EARNS] * any(one.answer is not None for one in part.mistakes)
                )
                answers = list(map(self._option, part.with_none(), part.shares()))
                return f"{layout.note(markup, layout.TICK)}{layout.SPACED}{cloze.field(weight, 'MR', answers)}</div>"
        assert isinstance(part, Ordering)
        written.differs(part, Difference.LISTED_LETTERS)
        answers = [f"={spelling}" for spelling in letters.in_order(part.orders)]
        for mistake in part.mistakes:
            for spelling in letters.in_order([mistake.answer or ()]):
                answers.append(f"{cloze.percent(mistake.credit)}{spelling}#{cloze.pop_up(mistake.feedback)}")
        instruction = layout.note(markup, letters.IN_ORDER)
        return f"{layout.lettered(part.options, markup)}{instruction}<p>{cloze.field(weight, 'SA', answers)}</p>"

    def _option(self, option: Option, share: Rational) -> str:
        feedback = " ".join(map(self._markup.inline, option.feedback))
        text = cloze.escaped(self._markup.inline(option.text)) or "&amp;nbsp;"
        return cloze.percent(share) + text + (feedback and f"#{cloze.escaped(feedback)}")

    def _box(self, part: Boxes, position: int, weight: int) -> str:
        """The first answer that matches decides, so the right ones come first."""
        entry = part.entries[position]
        if _width_needed(part, entry) > self._width:
            raise Unfit("the width of a box would give away the length of its answer")
        if isinstance(entry, str):
            kind, answers, decoy = "SA", [f"={cloze.label(entry)}"], "_" * self._width
        else:
            right = intervals.right_interval(part, entry, offers_infinity=self._offers_infinity)
            if _figures(right) > _FIGURES:
                raise Unfit(f"an answer needs more than Moodle's {_FIGURES} digits")
            # The first is the one that Moodle shows as the right answer.
            kind, answers, decoy = "NM", [f"={right.key}:0", f"={_margin(right)}"], _DECOY[: self._width]
        sharing: dict[str, list[Mistaken]] = {}
        for mistake in part.mistakes:
            if mistake.answer and (wrong := self._wrong(part, entry, mistake.answer[position])):
                sharing.setdefault(wrong, []).append(mistake)
        for wrong, mistakes in sharing.items():
            if part.inputs == 1:
                answers.append(f"{cloze.percent(mistakes[0].credit)}{wrong}#{cloze.pop_up(mistakes[0].feedback)}")
            else:
                # One entry cannot tell apart the mistakes that share it, so each is offered as a possibility.
                causes = " Or: ".join(dict.fromkeys(cloze.pop_up(mistake.feedback) for mistake in mistakes))
                answers.append(f"%0%{wrong}#One possible cause: {causes}")
        return cloze.field(weight, kind, [*answers, f"%0%{decoy}"])

    def _wrong(self, part: Boxes, entry: Value, mistaken: Value) -> str:
        if mistaken == entry:
            return ""
        if isinstance(mistaken, str):
            return cloze.label(mistaken) if len(mistaken) <= self._width else ""
        found = intervals.interval(part.tolerance, mistaken)
        centre, _, margin = _margin(found).partition(":")
        if len(centre) > self._width:
            # A long centre would widen the box. A rounded one, with a margin to match, still covers the mistake.
            centre = min(found.key, f"{float(centre):.5g}", key=len)
            margin = decimal(max(found.high - Fraction(centre), Fraction(centre) - found.low))
        return f"{centre}:{margin}"


def _has_unmatched(part: Part) -> bool:
    """Whether one of the part's own mistakes has no answer that its feedback could hang on."""
    return any(not one.is_inherited and (one.answer is None or isinstance(part, Ticks)) for one in part.mistakes)


@functools.lru_cache(maxsize=CACHED_PARTS)
def _unmatched(part: Part) -> str:
    return layout.wrong_answers(part, Moodle._markup, with_options=False) if _has_unmatched(part) else ""


@functools.lru_cache(maxsize=4096)
def _margin(interval: Interval) -> str:
    return f"{decimal(Fraction(interval.low + interval.high, 2))}:{decimal(Fraction(interval.high - interval.low, 2))}"


def _figures(interval: Interval) -> int:
    return len(_margin(interval).partition(":")[0].replace(".", "").lstrip("-0"))


def _width_needed(part: Boxes, entry: Value) -> int:
    if isinstance(entry, str):
        return len(entry) + entry.count("*")
    try:
        found = intervals.interval(part.tolerance, entry)
    except Unfit:
        return 0  # It is refused when its box is written.
    return min(max(len(found.key), _margin(found).index(":")), len(_DECOY))


def _name(text: str, length: int = _LONGEST_NAME) -> str:
    """Moodle strips what looks like a tag from a name, and fails halfway on a long one."""
    return " ".join(text.replace("<", "‹").replace(">", "›").split())[:length]


def _text(text: str) -> str:
    """Outside CDATA, the importer drops the spaces between tags."""
    return f"<text><![CDATA[{text.replace(']]>', ']]]]><![CDATA[>')}]]></text>"


def _element(name: str, html: str) -> str:
    """An element with its own images. One within a field stays a data URL, since a file there is not found."""
    files: dict[str, bytes] = {}
    if "<img " in html:
        pieces = re.split(r"(>\{\d+:M(?:CV|R):.*?(?<!\\)\}</div>)", html, flags=re.S)
        pieces[::2] = [with_files(piece, "@@PLUGINFILE@@", files) for piece in pieces[::2]]
        html = "".join(pieces)
    attached = "".join(
        f'<file name="{file}" path="/" encoding="base64">{base64.b64encode(content).decode()}</file>'
        for file, content in files.items()
    )
    return f'<{name} format="html">{_text(html)}{attached}</{name}>\n'


TARGET = Moodle
