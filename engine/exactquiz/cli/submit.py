"""`quiz submit`."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from pathlib import Path

import click
from pydantic import BaseModel, ValidationError

from exactquiz import limits
from exactquiz.cli import options
from exactquiz.cli.output import print_json, print_lines, width
from exactquiz.cli.submit_client import not_a_receipt, parse_link, send
from exactquiz.errors import QuizError
from exactquiz.files import read_bytes
from exactquiz.marking.result import Status
from exactquiz.render.marks import counted, marks
from exactquiz.render.safety import printable
from exactquiz.render.terminal import bold, notice_lines, status_line, total_line, wrapped

_INDENT = " " * 6


class _Part(BaseModel):
    item: str
    part: str
    status: str
    score: float = 0
    max_score: float = 0
    feedback: str = ""
    refusal: str
    attempts_left: int | None


class _Notice(BaseModel):
    line: int | None
    message: str


class _Receipt(BaseModel):
    message: str
    is_late: bool
    # Absent where the quiz shows no marks.
    score: float | None = None
    max_score: float = 0
    titles: dict[str, str]
    parts: list[_Part]
    notices: list[_Notice]


@click.command("submit")
@click.argument("file", type=options.PATH)
@click.option(
    "--to", "link", required=True, metavar="LINK", envvar="QUIZ_LINK", show_envvar=True, help="Your personal link."
)
@options.as_json
def command(file: Path, link: str, as_json: bool) -> None:
    """Hand in an answer file, and show the feedback.

    Only a new answer uses an attempt. A blank, unchanged or unreadable one is free, so sending a file again is safe.

    \b
    Example:
      quiz submit answers.txt --to LINK
    """
    address = parse_link(link)
    if "/s/" in str(file) and not file.exists():  # The usual message would repeat the name, which may be a link.
        raise QuizError("There is no such answer file.", "Give the file first, and the link after --to.")
    reply = send(address, file.name, read_bytes(file, limits.ANSWER_FILE_BYTES))
    try:
        receipt = _Receipt.model_validate(reply)
    except ValidationError:
        raise not_a_receipt(address) from None
    if receipt.is_late:
        raise QuizError(receipt.message)
    if as_json:
        print_json(reply)
    else:
        print_lines(_lines(receipt))


def _out_of(score: float, most: float) -> str:
    return "/".join(marks(Fraction(amount).limit_denominator()) for amount in (score, most))


def _lines(receipt: _Receipt) -> Iterator[str]:
    for item, grouped in groupby(receipt.parts, lambda part: part.item):
        parts = list(grouped)
        total = _out_of(sum(part.score for part in parts), sum(part.max_score for part in parts))
        heading = f"{bold(receipt.titles.get(item, ''))}  [{printable(item)}]"
        yield heading if receipt.score is None else f"{heading}  {total}"
        for part in parts:
            yield from _part_lines(part, max(len(one.part) for one in parts))
        yield ""
    yield from notice_lines([(notice.line, notice.message) for notice in receipt.notices], width())
    if receipt.score is not None:
        yield total_line(_out_of(receipt.score, receipt.max_score), [part.status for part in receipt.parts])
    yield from wrapped(receipt.message, "", width())


def _part_lines(part: _Part, column: int) -> Iterator[str]:
    score = _out_of(part.score, part.max_score) if part.max_score else ""
    is_done = part.attempts_left is None or part.status == Status.CORRECT
    left = "" if is_done else f"  ({counted(part.attempts_left or 0, 'attempt')} left)"
    yield status_line(part.part.ljust(column), part.status, score) + left
    yield from wrapped(part.feedback, _INDENT, width())
    yield from wrapped(part.refusal, _INDENT, width())
