"""From handed-in files to a gradebook, with its review sheet and its list of files."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from exactquiz.course.assignment import Assignment, open_assignment
from exactquiz.course.attribution import Attributed, HandedIn, attribute
from exactquiz.course.gradebook import COLUMNS, gradebook_table
from exactquiz.course.last_graded import save_works
from exactquiz.course.marked import Row
from exactquiz.course.marking_run import Feedback, mark_class
from exactquiz.course.marks_file import read_marks, with_typed
from exactquiz.course.parallel import Progress, each
from exactquiz.course.reading import Reader, likely_assignment
from exactquiz.course.records import locked
from exactquiz.course.review_sheet import is_untouched, review_paths, write_review_sheet
from exactquiz.course.spreadsheet import read_table, write_table
from exactquiz.course.submissions import Submission, collect
from exactquiz.course.teacher_marks import TeacherMarks, load_marks, save_marks
from exactquiz.errors import Place, QuizError
from exactquiz.files import remove_drafts
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.sheet import Sheet

_FILE_COLUMNS = ("file", "student", "outcome", "detail")


class Collected(NamedTuple):
    assignment: Assignment
    # Each file, with the number of the folder or zip that it was given in.
    files: list[tuple[Submission, int]]


class Graded(NamedTuple):
    rows: list[Row]
    files: list[HandedIn]
    file_list: Path
    review_sheet: Path | None
    to_review: int
    # Review sheets with marks in them that have not been read.
    unread: list[Path]


def collect_for(paths: Sequence[Path], keys: KeysFolder, name: str | None) -> Collected:
    files, own = [], keys.path.resolve()
    for number, path in enumerate(paths, 1):
        batch = number if path.is_dir() or path.suffix.lower() == ".zip" else 0
        files += [(one, batch) for one in collect([path]) if not one.stored.path.is_relative_to(own)]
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


def grade(
    collected: Collected, out: Path, marks_files: Sequence[Path], feedback: Feedback | None, progress: Progress
) -> Graded:
    assignment, pattern = collected.assignment, collected.assignment.pattern()
    file_list = out.with_stem(f"{out.stem}-files")
    _check_replaceable(out, COLUMNS)
    _check_replaceable(file_list, _FILE_COLUMNS)
    typed = [mark for path in marks_files for mark in read_marks(path, assignment, pattern)]
    works, files = read_works(collected, progress)
    with locked(assignment.keys_root):
        marks = with_typed(load_marks(assignment), typed, {work.student: work for work in works})
        if typed:
            save_marks(assignment, marks)
        rows, to_review = mark_class(assignment, works, marks, progress, feedback)
        for path, table in ((out, gradebook_table(pattern, rows)), (file_list, _file_table(files))):
            remove_drafts(path.parent, path.name)
            write_table(path, table)
        review_sheet = write_review_sheet(out, to_review, list(pattern.worth))
        save_works(assignment, works)
    given = {path.resolve() for path in marks_files}
    earlier = (path for path in takewhile(Path.exists, review_paths(out)) if path != review_sheet)
    unread = [one for one in earlier if one.resolve() not in given and _is_unread(one, assignment, pattern, marks)]
    return Graded(rows, files, file_list, review_sheet, len(to_review), unread)


def _check_replaceable(path: Path, columns: Sequence[str]) -> None:
    if path.exists() and (path.is_dir() or path.stat().st_size):
        header = next(iter(read_table(path).rows), [])
        if tuple(header[: len(columns)]) != tuple(columns):
            remedy = "Choose another name with --out. To fill in an LMS's own sheet, use --fill."
            raise QuizError("`quiz grade` did not write this file, so will not replace it.", remedy, Place(str(path)))


def _file_table(files: Sequence[HandedIn]) -> Iterator[Sequence[str]]:
    yield _FILE_COLUMNS
    for file in files:
        yield file.submission.source, " or ".join(file.students), file.outcome, file.problem.strip()


def _is_unread(path: Path, assignment: Assignment, pattern: Sheet, marks: TeacherMarks) -> bool:
    try:
        return any(
            one.place not in marks.get(one.student, {}) and not one.is_withdrawal
            for one in read_marks(path, assignment, pattern)
        )
    except QuizError:
        return not is_untouched(path)
