"""The review sheet: what a teacher must mark or may want to, and the marks that they type into it."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import count
from pathlib import Path
from typing import NamedTuple

from exactquiz.course.gradebook import number
from exactquiz.course.marked import Marked, Standing
from exactquiz.course.spreadsheet import read_table, write_table
from exactquiz.course.teacher_marks import WHOLE_SHEET, answer_hash, short_hash
from exactquiz.course.work import Work
from exactquiz.errors import QuizError
from exactquiz.files import remove_drafts
from exactquiz.marking.result import Status
from exactquiz.render.plain import one_line, to_plain
from exactquiz.render.terminal import answer_text, feedback_text
from exactquiz.sheets.sheet import Sheet


class ReviewLine(NamedTuple):
    student: str
    name: str
    item: str
    part: str
    answer: str
    # The teacher fills in these two.
    score: str
    comment: str
    max_score: Decimal | str
    question: str
    model_answer: str
    rubric: str
    # Ties a mark to the answer that it was given for.
    ref: str


def place_hash(student: str, item: str, part: str) -> str:
    """It starts with a letter, so that no spreadsheet takes it for a number."""
    return f"r{short_hash(student, item, part)}"


def review_lines(marked: Marked, sheet: Sheet, work: Work) -> Iterator[ReviewLine]:
    student = marked.row.student

    def line(item: str, part: str, answer: str, worth: Fraction, *guidance: str) -> ReviewLine:
        ref = f"{place_hash(student.id, item, part)}-{answer_hash(work, item, part)}"
        return ReviewLine._make((student.id, student.name, item, part, answer, "", "", number(worth), *guidance, ref))

    if marked.row.status is Standing.REVIEW:
        yield line(*WHOLE_SHEET, work.source, marked.row.max_score, "The whole sheet", "", " ".join(marked.row.notes))
    for result in marked.results:
        for name, part in result.parts.items():
            if part.status in (Status.UNGRADED, Status.UNREADABLE) and (worth := sheet.worth[result.item, name]):
                question = sheet.variants[result.item].questions[name]
                rubric = to_plain(question.text("rubric"))
                if part.status is Status.UNREADABLE:
                    rubric = f"Unreadable, so it scores 0 unless you mark it. {feedback_text(part)}"
                guidance = one_line(question.text("ask")), answer_text(question), rubric
                yield line(result.item, name, work.typed(result.item, name), worth, *guidance)


def review_paths(gradebook: Path) -> Iterator[Path]:
    for index in count(1):
        yield gradebook.with_stem(f"{gradebook.stem}-review{f'-{index}' * (index > 1)}")


def is_untouched(path: Path) -> bool:
    """Whether a review sheet holds nothing that a teacher typed."""
    try:
        header, *rows = read_table(path).rows
    except (QuizError, ValueError):
        return False
    typed = slice(ReviewLine._fields.index("score"), ReviewLine._fields.index("comment") + 1)
    return tuple(header) == ReviewLine._fields and not any(any(row[typed]) or any(row[len(header) :]) for row in rows)


def write_review_sheet(gradebook: Path, lines: Iterable[ReviewLine], order: Sequence[tuple[str, str]]) -> Path | None:
    """Writes beside the gradebook, under the first name that holds none of the teacher's marks."""
    path = next(one for one in review_paths(gradebook) if not one.exists() or is_untouched(one))
    # One question at a time is the quickest and fairest way to mark.
    ranks = {place: rank for rank, place in enumerate([WHOLE_SHEET, *order])}
    rows = sorted(lines, key=lambda line: ranks[line.item, line.part])
    remove_drafts(path.parent, path.name)
    if not rows:
        path.unlink(missing_ok=True)
        return None
    write_table(path, [ReviewLine._fields, *rows])
    return path
