"""`quiz grade`."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import click

from exactquiz.cli import options
from exactquiz.cli.output import as_argument, counted, print_lines, progress
from exactquiz.course.grading import Graded, collect_for, grade
from exactquiz.course.marked import Standing
from exactquiz.course.marking_run import Feedback
from exactquiz.errors import QuizError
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
@click.option("--column", metavar="HEADER", help="The column of it to fill.")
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
    graded = grade(collected, out, marks, Feedback(feedback, solutions) if feedback else None, progress)
    statuses = Counter(row.status for row in graded.rows)
    tally = ", ".join(f"{statuses[status]:,} {status}" for status in Standing if statuses[status])
    lines = [f"{assignment.name}: {counted(len(graded.rows), 'student')}: {tally}", f"  Gradebook  {out}"]
    lines += _written(graded)
    if feedback:
        lines.append(f"  Feedback   {feedback / '<student>.html'}")
    if fill:
        lines += _filled(graded, sum(assignment.pattern().worth.values(), Fraction(0)), fill, column, out)
    lines += _for_attention(graded)
    if graded.review_sheet:
        lines.append(f"Next: fill in `score`, and run this again with --marks {as_argument(graded.review_sheet)}")
    else:
        lines.append(f"Next: quiz report --assignment {as_argument(assignment.name)}{options.keys_again(keys)}")
    print_lines(map(printable, lines))


def _written(graded: Graded) -> Iterator[str]:
    outcomes = Counter(file.outcome for file in graded.files)
    tally = ", ".join(f"{count:,} {outcome}" for outcome, count in outcomes.most_common())
    yield f"  Files      {graded.file_list}: {tally or 'none found'}"
    if graded.review_sheet:
        yield f"  To mark    {graded.review_sheet}: {counted(graded.to_review, 'row')}"


def _filled(graded: Graded, out_of: Fraction, sheet: Path, column: str | None, gradebook: Path) -> Iterator[str]:
    from exactquiz.course.lms_column import fill_column

    out = gradebook.with_name(f"{gradebook.stem}-lms{sheet.suffix}")
    final = {row.student: row.score if row.status is Standing.GRADED else None for row in graded.rows}
    notes = fill_column(sheet, column, final, out_of, out).notes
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
    for heading, entries in (("For review, with no score:", doubts), ("Files that match no student:", strays)):
        yield from [heading] * bool(entries)
        yield from (f"  {entry}" for entry in entries[:_MOST_SHOWN])
        if len(entries) > _MOST_SHOWN:
            yield f"  and {len(entries) - _MOST_SHOWN:,} more"
    for path in graded.unread:
        yield f"{path} holds marks that have not been read. Add --marks {as_argument(path)}"
