"""Reads a teacher's marks from a review sheet, or from any table with the same columns."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from exactquiz.course.assignment import Assignment
from exactquiz.course.inbox.directory import Directory
from exactquiz.course.review_sheet import assignment_tag
from exactquiz.course.tables.spreadsheet import read_table, unguarded
from exactquiz.course.teacher_marks import WHOLE_SHEET, TeacherMark, TeacherMarks, answer_hash, out_of, short_hash
from exactquiz.course.work import Work
from exactquiz.errors import Place, QuizError, excerpt, suggest
from exactquiz.render.marks import marks as written
from exactquiz.sheets.sheet import Sheet
from exactquiz.sheets.sheet_names import spelling

_COLUMNS = ("student", "item", "part", "score")
_SCORE = re.compile(r"\d{1,6}([.,]\d{0,20})?|[.,]\d{1,20}|\d{1,6}/[1-9]\d{0,5}")
# As a score, this withdraws the teacher's mark.
_AUTO = "auto"
_REF = re.compile(r"(r[0-9a-f]{8})-([0-9a-f]{8})-([0-9a-f]{8})")


class ForeignMarksError(QuizError):
    """The review sheet is another assignment's."""


class TypedMark(NamedTuple):
    student: str
    place: tuple[str, str]
    score: Fraction | None
    comment: str
    # The hash of the answer that the teacher saw. Empty on a row that they added, which means the present one.
    answer: str

    @property
    def is_withdrawal(self) -> bool:
        return self.score is None and not self.comment


def read_marks(path: Path, assignment: Assignment, pattern: Sheet) -> list[TypedMark]:
    rows = read_table(path).rows
    headers = ([cell.strip().casefold() for cell in row] for row in rows)
    start, header = next(((at, row) for at, row in enumerate(headers, 1) if set(_COLUMNS) <= set(row)), (0, []))
    if not start:
        remedy = f"Use the review sheet that `quiz grade` wrote, or a table with the columns {', '.join(_COLUMNS)}."
        raise QuizError("This is not a sheet of marks.", remedy, Place(str(path)))
    parser = _RowParser(assignment, pattern)
    found: dict[tuple[str, tuple[str, str]], TypedMark] = {}
    for line, row in enumerate(rows[start:], start + 1):
        cells = dict.fromkeys((*_COLUMNS, "comment", "ref"), "") | dict(zip(header, row, strict=False))
        cells = {name: unguarded(cell).strip() for name, cell in cells.items()}
        if not cells["score"] and not cells["comment"]:
            continue
        try:
            mark = parser.parse(cells)
            if found.setdefault((mark.student, mark.place), mark)[:4] != mark[:4]:
                raise QuizError(f"An earlier row gives {mark.student} another mark for this.", "Keep one.")
        except QuizError as error:
            raise error.at(Place(str(path), None, f"row {line}")) from None
    return list(found.values())


class _RowParser:
    def __init__(self, assignment: Assignment, pattern: Sheet) -> None:
        self._name, self._tag = assignment.name, assignment_tag(assignment)
        self._directory = Directory(assignment.students.values())
        self._by_number: dict[str, list[str]] = {}
        for student in assignment.students:
            self._by_number.setdefault(student.lstrip("0"), []).append(student)
        self._worth = {place: out_of(pattern, *place) for place in (*pattern.worth, WHOLE_SHEET)}
        self._voided = pattern.voided
        self._places = {(spelling(item), spelling(part)): (item, part) for item, part in self._worth}

    def parse(self, cells: Mapping[str, str]) -> TypedMark:
        ref = _REF.fullmatch(cells["ref"])
        tag, target, answer = ref.groups() if ref else (self._tag, "", "")
        if tag != self._tag:
            raise ForeignMarksError(
                f"This row was written for another assignment than `{self._name}`.", "Check the file."
            )
        place = self._places.get((spelling(cells["item"]), spelling(cells["part"])))
        if place is None:
            named = f"{cells['item']}.{cells['part']}"
            remedy = suggest(named, map(".".join, self._worth), "Give an item and a part, or neither for the total.")
            raise QuizError(f"There is no part `{excerpt(named)}`.", remedy)
        student = self._student(cells["student"], place, target)
        if cells["score"].casefold() == _AUTO:
            return TypedMark(student, place, None, "", "")
        # A row that was copied for another student or part still has the first one's ref.
        answer = answer if target == short_hash(student, *place) else ""
        return TypedMark(student, place, self._score(cells["score"], place), cells["comment"], answer)

    def _student(self, typed: str, place: tuple[str, str], target: str) -> str:
        # A spreadsheet drops the leading zeros of an id.
        alike = self._by_number.get(typed.lstrip("0"), [])
        found = [one for one in alike if short_hash(one, *place) == target]
        found = found or [one.id for one in self._directory.named(typed)] or alike
        if len(found) != 1:
            remedy = "Write the id as it is in the gradebook, in a column formatted as text."
            raise QuizError(f"`{excerpt(typed)}` is {'more than one' if found else 'no'} student here.", remedy)
        return found[0]

    def _score(self, typed: str, place: tuple[str, str]) -> Fraction | None:
        if not typed:
            return None
        most = self._worth[place]
        remedy = f"Give a number from 0 to {written(most)}, or `{_AUTO}` to withdraw your mark."
        if not _SCORE.fullmatch(typed):
            raise QuizError(f"`{excerpt(typed)}` is not a score.", remedy)
        score = Fraction(typed.replace(",", "."))
        # The sheet shows the maximum rounded, and that must earn all of it.
        if score == Fraction(written(most)) and most:
            return most
        if score > most and place not in self._voided:
            raise QuizError(f"{typed} is more than this is worth.", remedy)
        return score


def with_typed(
    stored: TeacherMarks, typed: Iterable[TypedMark], works: Mapping[str, Work], pattern: Sheet
) -> TeacherMarks:
    marks = {student: dict(own) for student, own in stored.items()}
    for one in typed:
        own, (item, part) = marks.setdefault(one.student, {}), one.place
        old, present = own.get(one.place), answer_hash(works[one.student], pattern, item, part)
        answer = one.answer or present
        if one.is_withdrawal:
            own.pop(one.place, None)
        elif not (old and _yields_to(one, old, present)):
            score = old.score if old and one.score is None and old.answer == answer else one.score
            fields = {"student": one.student, "item": item, "part": part, "score": score, "comment": one.comment}
            own[one.place] = TeacherMark.model_validate(fields | {"answer": answer})
    return marks


def _yields_to(new: TypedMark, old: TeacherMark, present: str) -> bool:
    if new.answer:
        return old.answer == present != new.answer
    # Reading the same row again must not attach it to an answer that the teacher never saw.
    return (new.score, new.comment) == (old.score, old.comment)


def changed_scores(before: TeacherMarks, after: TeacherMarks) -> list[tuple[TeacherMark, TeacherMark]]:
    pairs = ((old, after[student].get(place)) for student, own in before.items() for place, old in own.items())
    return [(old, new) for old, new in pairs if new and old.score is not None and old.score != new.score]
