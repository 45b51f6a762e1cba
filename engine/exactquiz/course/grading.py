"""From handed-in files to a gradebook, with its review sheet and its list of files."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from exactquiz.course.assignment import Assignment, open_assignment
from exactquiz.course.gradebook import COLUMNS, gradebook_table
from exactquiz.course.inbox.attribution import Attributed, HandedIn, attribute
from exactquiz.course.inbox.reading import Reader, likely_assignment
from exactquiz.course.inbox.submissions import Submission, collect
from exactquiz.course.last_graded import save_works
from exactquiz.course.marked import Row, Standing
from exactquiz.course.marking_run import Feedback, mark_class
from exactquiz.course.marks_file import ForeignMarksError, changed_scores, read_marks, with_typed
from exactquiz.course.outputs import Outputs, check_replaceable, numbered
from exactquiz.course.parallel import Progress, each
from exactquiz.course.records import locked
from exactquiz.course.review_sheet import review_table
from exactquiz.course.teacher_marks import TeacherMark, load_marks, save_marks
from exactquiz.errors import Place, QuizError
from exactquiz.marking.result import Status
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.sheet import Sheet

_FILE_COLUMNS = ("file", "student", "outcome", "detail")


class Collected(NamedTuple):
    assignment: Assignment
    # Each file, with the number of the folder or zip that it was given in.
    files: list[tuple[Submission, int]]


class Request(NamedTuple):
    out: Path
    marks: Sequence[Path] = ()
    feedback: Feedback | None = None
    # The LMS's own gradebook, and the column of it to fill.
    fill: Path | None = None
    column: str | None = None


class Graded(NamedTuple):
    rows: list[Row]
    files: list[HandedIn]
    file_list: Path
    review_sheet: Path
    to_review: int
    # How many students have a score, but also a part or a line that could not be read.
    misread: int
    # The filled copy of the LMS's gradebook, and what there is to say about it.
    filled: tuple[Path, list[str]] | None
    marks_read: int
    # The teacher's marks that those replaced: old, then new.
    changed: list[tuple[TeacherMark, TeacherMark]]
    # Review sheets with marks in them that have not been read.
    unread: list[Path]
    set_aside: list[tuple[Path, Path]]


def collect_for(paths: Sequence[Path], keys: KeysFolder, name: str | None) -> Collected:
    files, own = [], keys.path.resolve()
    for number, path in enumerate(paths, 1):
        batch = number if path.is_dir() or path.suffix.lower() == ".zip" else 0
        files += [(one, batch) for one in collect([path]) if not one.stored.path.is_relative_to(own)]
    if all(one.ignored for one, _ in files):
        raise QuizError("There are no files here.", "Check the path.", Place(str(paths[0])))
    assignment = open_assignment(keys, name or likely_assignment([one for one, _ in files], keys))
    if assignment.is_versions:
        problem = f"`{assignment.name}` has lettered versions, which do not say who sat them."
        raise QuizError(problem, "Mark them from their marking keys, or one file at a time with `quiz check`.")
    return Collected(assignment, files)


def read_works(collected: Collected, progress: Progress) -> Attributed:
    assignment, files = collected
    readings = each(Reader(assignment), [one for one, _ in files], 0.004, "Reading", progress)
    handed_in = [HandedIn(one, reading, batch) for (one, batch), reading in zip(files, readings, strict=True)]
    return attribute(assignment, handed_in)


def grade(collected: Collected, request: Request, progress: Progress) -> Graded:
    assignment, pattern, out = collected.assignment, collected.assignment.pattern(), request.out
    check_replaceable(out, COLUMNS)
    typed = [mark for path in request.marks for mark in read_marks(path, assignment, pattern)]
    works, files = read_works(collected, progress)
    with locked(assignment.keys_root):
        outputs, stored = Outputs(assignment), load_marks(assignment)
        marks = with_typed(stored, typed, {work.student: work for work in works}, pattern)
        if typed:
            save_marks(assignment, marks)
        for path in request.marks:
            outputs.note_read(path)
        rows, to_review = mark_class(assignment, works, marks, progress, request.feedback)
        outputs.write(out, gradebook_table(pattern, rows))
        outputs.write(file_list := next(numbered(out, "files")), _file_table(files))
        review_sheet = next(filter(outputs.is_free, numbered(out, "review")))
        if to_review:
            outputs.write(review_sheet, review_table(to_review, pattern))
        else:
            review_sheet.unlink(missing_ok=True)
        save_works(assignment, works)
        filled = _fill(request.fill, request, rows, pattern, outputs) if request.fill else None
    typed_in = (one for one in takewhile(Path.exists, numbered(out, "review")) if not outputs.is_free(one))
    unread = [one for one in typed_in if not outputs.was_read(one) and _has_marks(one, assignment, pattern)]
    misread = sum(
        bool(row.parts and (work.notices or any(part.status is Status.UNREADABLE for part in row.parts)))
        for row, work in zip(rows, works, strict=True)
    )
    changed = changed_scores(stored, marks)
    return Graded(
        rows,
        files,
        file_list,
        review_sheet,
        len(to_review),
        misread,
        filled,
        len(typed),
        changed,
        unread,
        outputs.set_aside,
    )


def _fill(
    sheet: Path, request: Request, rows: Sequence[Row], pattern: Sheet, outputs: Outputs
) -> tuple[Path, list[str]]:
    from exactquiz.course.tables.lms_column import fill_column

    # No LMS imports a workbook.
    out = next(numbered(request.out, "lms")).with_suffix(".csv" if sheet.suffix.lower() == ".xlsx" else sheet.suffix)
    if out.resolve() != sheet.resolve():
        outputs.make_way(out)
    final = {row.student: row.score if row.status is Standing.GRADED else None for row in rows}
    notes = fill_column(sheet, request.column, final, pattern.total, out).notes
    outputs.note_written(out.read_bytes())
    return out, notes


def _file_table(files: Sequence[HandedIn]) -> Iterator[Sequence[str]]:
    yield _FILE_COLUMNS
    for file in files:
        yield file.submission.source, " or ".join(file.students), file.outcome, file.problem.strip()


def _has_marks(path: Path, assignment: Assignment, pattern: Sheet) -> bool:
    try:
        return bool(read_marks(path, assignment, pattern))
    except QuizError as error:
        return not isinstance(error, ForeignMarksError)
