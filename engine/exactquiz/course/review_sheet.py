"""The review sheet: what a teacher must mark or may want to."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from exactquiz.course.assignment import Assignment
from exactquiz.course.gradebook import number
from exactquiz.course.marked import Marked, Standing
from exactquiz.course.teacher_marks import WHOLE_SHEET, answer_hash, out_of, short_hash
from exactquiz.course.work import Work
from exactquiz.marking.result import Status
from exactquiz.render.marks import marks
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


def assignment_tag(assignment: Assignment) -> str:
    """A ref starts with this. Its first letter keeps a spreadsheet from taking it for a number."""
    return f"r{short_hash(assignment.name, assignment.secret_fingerprint)}"


def review_lines(marked: Marked, sheet: Sheet, work: Work, tag: str) -> Iterator[ReviewLine]:
    row = marked.row

    def line(item: str, part: str, answer: str, *guidance: str) -> ReviewLine:
        ref = f"{tag}-{short_hash(row.student.id, item, part)}-{answer_hash(work, sheet, item, part)}"
        worth = number(out_of(sheet, item, part))
        return ReviewLine._make((row.student.id, row.student.name, item, part, answer, "", "", worth, *guidance, ref))

    if row.status is Standing.REVIEW or (work.notices and WHOLE_SHEET not in marked.given):
        yield line(*WHOLE_SHEET, work.source, "The whole sheet", "", " ".join(row.notes))
    for result in marked.results:
        for name, part in result.parts.items():
            is_open = part.status in (Status.UNGRADED, Status.UNREADABLE) or (result.item, name) in marked.outdated
            if is_open and sheet.worth[result.item, name]:
                question = sheet.variants[result.item].questions[name]
                rubric = to_plain(question.text("rubric"))
                if part.status is not Status.UNGRADED:
                    rubric = (
                        f"It is {part.status}, and scores {marks(part.score)} unless you mark it. {feedback_text(part)}"
                    )
                guidance = one_line(question.text("ask")), answer_text(question), rubric
                yield line(result.item, name, work.typed(result.item, name), *guidance)


def review_table(lines: Iterable[ReviewLine], pattern: Sheet) -> list[Sequence[Decimal | str]]:
    """One question at a time, which is the quickest and fairest way to mark."""
    ranks = {place: rank for rank, place in enumerate([WHOLE_SHEET, *pattern.worth])}
    return [ReviewLine._fields, *sorted(lines, key=lambda line: ranks[line.item, line.part])]
