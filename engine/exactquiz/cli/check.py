"""`quiz check`."""

from collections.abc import Iterator
from pathlib import Path

import click

from exactquiz.cli import options
from exactquiz.cli.output import print_json, print_lines, width
from exactquiz.errors import Place, QuizError
from exactquiz.items.bank import Bank
from exactquiz.marking.result import Status
from exactquiz.render.marks import marks
from exactquiz.render.terminal import notice_lines, result_lines, total_line, wrapped
from exactquiz.sheets.answer_file import read_answer_file
from exactquiz.sheets.attempt import Attempt, mark_answers
from exactquiz.sheets.keys_folder import KeysFolder

_SAVE_FIRST = "If you typed in the worksheet, press “Save answers.txt” there, and check the file in your downloads."


@click.command("check")
@click.argument("file", type=click.Path(path_type=Path))
@options.as_json
@click.option("--solutions", is_flag=True, help="Also show each answer and its working.")
@options.banks
@options.keys
def command(file: Path, as_json: bool, solutions: bool, banks: tuple[Path, ...], keys: Path) -> None:
    """Mark an answer file and say what went wrong.

    FILE may also be the sheet's folder. Without the sheet's key, the sheet is rebuilt from the seed in the file.

    \b
    Example:
      quiz check quiz-7/answers.txt
      quiz check quiz-7/answers.txt --solutions
    """
    if file.is_dir():
        from exactquiz.sheets.issuing import ANSWERS

        file = file / ANSWERS if (file / ANSWERS).is_file() else file
    if file.suffix == ".html":
        raise QuizError("This is a web page, not an answer file.", _SAVE_FIRST, Place(str(file)))
    attempt = mark_answers(read_answer_file(file), KeysFolder(options.keys_near(file, keys)), lambda: Bank(banks))
    if as_json:
        from exactquiz.sheets.report import report

        print_json(report(attempt, solutions=solutions))
    else:
        print_lines(_lines(attempt, solutions))


def _lines(attempt: Attempt, solutions: bool) -> Iterator[str]:
    for result in attempt.results:
        yield from result_lines(attempt.sheet.variants[result.item], result, width(), solutions=solutions)
        yield ""
    yield from notice_lines(attempt.notices, width())
    statuses = [part.status for result in attempt.results for part in result.parts.values()]
    if set(statuses) == {Status.BLANK} and not attempt.notices:
        yield from wrapped(f"No answer is typed in this file. {_SAVE_FIRST}", "", width())
    yield total_line(f"{marks(attempt.score)}/{marks(attempt.max_score)}", statuses)
