"""`quiz report`."""

from pathlib import Path

import click

from exactquiz.cli import options
from exactquiz.cli.output import as_argument, print_lines, progress
from exactquiz.course.assignment import Assignment, open_assignment
from exactquiz.course.grading import collect_for, read_works
from exactquiz.course.last_graded import last_graded, load_works
from exactquiz.course.marking_run import mark_class
from exactquiz.course.teacher_marks import load_marks
from exactquiz.course.work import Work
from exactquiz.errors import Place, QuizError
from exactquiz.files import write_atomically
from exactquiz.render.marks import counted
from exactquiz.render.safety import printable
from exactquiz.sheets.keys_folder import KeysFolder


@click.command("report")
@click.argument("submissions", nargs=-1, type=options.PATH)
@options.assignment
@click.option("--out", type=options.PATH, default="report.html", show_default=True, metavar="FILE", help="The page.")
@options.keys
def command(submissions: tuple[Path, ...], name: str | None, out: Path, keys: Path) -> None:
    """Write a page that says what to reteach.

    It gives the costliest mistakes, the scores, the quiz's reliability, each part's difficulty and discrimination,
    unreadable answers and doubtful keys. It works offline and names no student.

    SUBMISSIONS are as for `quiz grade`. Without them, it uses the work that was last graded. Either is marked
    against the newest keys, with the marks that you have given.

    \b
    Example:
      quiz report
      quiz report submissions.zip --assignment decision-lab --out week-3.html
    """
    from exactquiz.course.report.page import report_page

    if out.suffix.lower() not in (".html", ".htm"):
        raise QuizError("The report is a web page.", "Give --out a name that ends in .html.", Place(str(out)))
    assignment, works = _works(submissions, KeysFolder(keys), name)
    rows = mark_class(assignment, works, load_marks(assignment), progress).rows
    write_atomically(out, report_page(assignment, rows, works, progress))
    scored = sum(row.score is not None for row in rows)
    print_lines([printable(f"Wrote {out} for {assignment.name}: {scored:,} of {counted(len(rows), 'student')} scored")])


def _works(submissions: tuple[Path, ...], keys: KeysFolder, name: str | None) -> tuple[Assignment, list[Work]]:
    if submissions:
        collected = collect_for(submissions, keys, name)
        return collected.assignment, read_works(collected, progress).works
    assignment = open_assignment(keys, name or last_graded(keys))
    if assignment.is_versions:
        raise QuizError(f"`{assignment.name}` has lettered versions, whose marks are not kept.")
    works = load_works(assignment)
    if works is None:
        again = f"quiz report SUBMISSIONS --assignment {as_argument(assignment.name)}{options.keys_again(keys.path)}"
        raise QuizError(f"`{assignment.name}` has not been graded.", f"Run `quiz grade` first, or `{again}`.")
    return assignment, works
