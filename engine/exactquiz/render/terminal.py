"""Results and worked solutions as lines for a terminal."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence

import click

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.items.variant import Question, Variant
from exactquiz.marking.result import PartResult, Result, Status
from exactquiz.render.marks import marks
from exactquiz.render.plain import one_line, to_plain
from exactquiz.render.safety import printable

_COLOURS: dict[str, str] = {
    Status.CORRECT: "green",
    Status.CARRIED: "cyan",
    Status.PARTIAL: "yellow",
    Status.UNREADABLE: "magenta",
    Status.INCORRECT: "red",
}


def wrapped(text: str, indent: str, width: int) -> Iterator[str]:
    """Indented lines, such as a table's, keep their layout."""
    for line in printable(text).split("\n") if text else ():
        if re.search(r"\S   ", line) or not line:
            yield (indent + line).rstrip()
        else:
            hanging = indent + " " * len(re.split(r"[^ •]", line)[0])
            yield from textwrap.wrap(
                line, width, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False
            )


def bold(text: str) -> str:
    return click.style(printable(text), bold=True)


def feedback_text(part: PartResult) -> str:
    return printable(one_line(*part.notes()))


def status_line(name: str, status: str, score: str) -> str:
    shown = click.style(printable(status).ljust(10), fg=_COLOURS.get(status), dim=status == Status.BLANK)
    return f"  {printable(name)}  {shown}  {score}".rstrip()


def notice_lines(notices: Sequence[tuple[int | None, str]], width: int) -> Iterator[str]:
    """The lines of an answer file that fitted nowhere, and a gap below them."""
    for line, message in notices:
        words = f"Line {line}: {message}" if line else message
        yield from (click.style(text, fg="yellow") for text in wrapped(words, "", width))
    yield from [""] * bool(notices)


def total_line(score: str, statuses: Sequence[str]) -> str:
    tally = ", ".join(f"{statuses.count(status)} {status}" for status in Status if status in statuses)
    return f"{bold(f'Total: {score}')}  ({tally})"


def result_lines(variant: Variant, result: Result, width: int, *, solutions: bool) -> Iterator[str]:
    total = f"{marks(result.score)}/{marks(result.max_score)}"
    yield f"{bold(one_line(variant.text('title')))}  [{result.item}]  {total}"
    column = max(map(len, result.parts))
    for name, part in result.parts.items():
        score = f"{marks(part.score)}/{marks(part.max_score)}" if variant.questions[name].kind.autograded else ""
        yield status_line(name.ljust(column), part.status, score)
        yield from wrapped(feedback_text(part), "      ", width)
        if solutions:
            yield from _solution_lines(variant.questions[name], "      ", width)


def answer_text(question: Question) -> str:
    return question.kind.reveal(question.expected) if question.kind.autograded else to_plain(question.text("answer"))


def _solution_lines(question: Question, indent: str, width: int) -> Iterator[str]:
    yield from wrapped(to_plain(question.text("solution")), indent, width)
    yield from map(bold, wrapped(f"Answer: {answer_text(question)}", indent, width))


def option_lines(question: Question) -> list[str]:
    return [
        f"{letter}. {one_line(text)}" for letter, text in zip(LETTERS, question.option_texts.values(), strict=False)
    ]


def worked_lines(
    variant: Variant, width: int, after: Callable[[Question], Iterable[str]] = lambda _: ()
) -> Iterator[str]:
    yield f"{bold(one_line(variant.text('title')))}  [{variant.item.id}]"
    yield from ("", *wrapped(to_plain(variant.text("prompt")), "", width))
    for name, question in variant.questions.items():
        yield from ("", bold(name))
        yield from wrapped(to_plain(question.text("ask")), "  ", width)
        for line in option_lines(question):
            yield from wrapped(f" {line}", "  ", width)
        yield from _solution_lines(question, "    ", width)
        yield from after(question)
