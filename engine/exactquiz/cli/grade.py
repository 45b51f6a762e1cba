"""`quiz grade`."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from exactquiz.cli import options
from exactquiz.cli.output import as_argument, print_lines, progress
from exactquiz.course.grading import Graded, Request, collect_for, grade
from exactquiz.course.marked import Standing
from exactquiz.course.marking_run import Feedback
from exactquiz.course.teacher_marks import TeacherMark
from exactquiz.errors import QuizError
from exactquiz.render.marks import counted
from exactquiz.render.marks import marks as written
from exactquiz.render.safety import printable
from exactquiz.sheets.keys_folder import KeysFolder

_MOST_SHOWN = 10


@click.command("grade")
@click.argument("submissions", nargs=-1, required=True, type=options.PATH)
@click.option("--out", type=options.PATH, required=True, metavar="FILE", help="The gradebook: .csv or .xlsx.")
@options.assignment
@click.option("--marks", type=options.PATH, multiple=True, metavar="FILE", help="A review sheet with your marks in it.")
@click.option("--feedback", type=options.PATH, metavar="DIR", help="Write each student's marked sheet here.")
@click.option("--solutions", is_flag=True, help="Put the worked solutions on the marked sheets.")
@click.option("--fill", type=options.PATH, metavar="FILE", help="Your LMS's gradebook. A filled copy is written.")
@click.option("--column", metavar="HEADER", help="The column that --fill fills, where there are several.")
@options.keys
def command(
    submissions: tuple[Path, ...],
    out: Path,
    name: str | None,
    marks: tuple[Path, ...],
    feedback: Path | None,
    solutions: bool,
    fill: Path | None,
    column: str | None,
    keys: Path,
) -> None:
    """Mark a class's answer files into a gradebook.

    SUBMISSIONS are folders, files, or an LMS's "download all submissions" zip. Of a student's several attempts
    the latest counts: by the LMS's naming, else the one in the folder or zip that is given last. A missing or
    doubtful submission gets a status and no score.

    Prose answers go to a review sheet beside the gradebook. Type your marks into it, and read it back with --marks.

    \b
    Example:
      quiz grade submissions.zip --out grades.csv --feedback marked
      quiz grade submissions.zip --out grades.csv --marks grades-review.csv
    """
    if (solutions and not feedback) or (column and not fill):
        raise QuizError("--column needs --fill FILE." if column and not fill else "--solutions needs --feedback DIR.")
    collected = collect_for(submissions, KeysFolder(keys), name)
    assignment = collected.assignment
    request = Request(out, marks, Feedback(feedback, solutions) if feedback else None, fill, column)
    graded = grade(collected, request, progress)
    statuses = Counter(row.status for row in graded.rows)
    tally = ", ".join(f"{statuses[status]:,} {status}" for status in Standing if statuses[status])
    lines = [f"{assignment.name}: {counted(len(graded.rows), 'student')}: {tally}", f"  Gradebook  {out}"]
    lines += _written(graded)
    if feedback:
        lines.append(f"  Feedback   {feedback / '<student>.html'}")
    if marks:
        lines.append(f"  Your marks {counted(graded.marks_read, 'row')} read")
    lines += _filled(graded)
    lines += _for_attention(graded)
    if graded.to_review:
        sheet = as_argument(graded.review_sheet)
        lines.append(f"Next: fill in `score` in the review sheet, and run this again with --marks {sheet}")
    else:
        lines.append(f"Next: quiz report --assignment {as_argument(assignment.name)}{options.keys_again(keys)}")
    print_lines(map(printable, lines))


def _written(graded: Graded) -> Iterator[str]:
    outcomes = Counter(file.outcome for file in graded.files)
    tally = ", ".join(f"{count:,} {outcome}" for outcome, count in outcomes.most_common())
    yield f"  Files      {graded.file_list}: {tally or 'none found'}"
    if graded.to_review:
        yield f"  To mark    {graded.review_sheet}: {counted(graded.to_review, 'row')}"


def _filled(graded: Graded) -> Iterator[str]:
    if not graded.filled:
        return
    out, notes = graded.filled
    yield f"  To import  {out}"
    yield from (f"             {note}" for note in notes)
    if any(row.status is Standing.PENDING for row in graded.rows):
        yield "             Pending students are left out until their prose is marked."


def _for_attention(graded: Graded) -> Iterator[str]:
    doubts = [f"{row.student.id}: {' '.join(row.notes)}" for row in graded.rows if row.status is Standing.REVIEW]
    strays = [
        f"{file.submission.source}: {file.problem.strip()}"
        for file in graded.files
        if not file.students and file.outcome != "ignored"
    ]
    changed = [
        f"{old.student} {'.'.join(filter(None, (old.item, old.part))) or 'total'}: {_score(old)} -> {_score(new)}"
        for old, new in graded.changed
    ]
    lists = {
        "For review, with no score:": doubts,
        "Files that match no student:": strays,
        "Marks of yours that changed:": changed,
    }
    for heading, entries in lists.items():
        yield from [heading] * bool(entries)
        yield from (f"  {entry}" for entry in entries[:_MOST_SHOWN])
        if len(entries) > _MOST_SHOWN:
            yield f"  and {len(entries) - _MOST_SHOWN:,} more"
    if graded.misread:
        yield f"{counted(graded.misread, 'student')} had answers or lines that could not be read. See the review sheet."
    for path, kept in graded.set_aside:
        yield f"{path} had been edited, or was another assignment's. It is now {kept}"
    for path in graded.unread:
        yield f"{path} holds marks that have not been read. Add --marks {as_argument(path)}"


def _score(mark: TeacherMark) -> str:
    return "none" if mark.score is None else written(mark.score)
