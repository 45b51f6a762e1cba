"""Results and worked solutions as lines for a terminal."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator

import click

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.items.variant import Question, Variant
from exactquiz.marking.result import PartResult, Result, Status
from exactquiz.render.marks import marks
from exactquiz.render.plain import one_line, to_plain
from exactquiz.render.safety import printable

COLOURS = {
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


def result_lines(variant: Variant, result: Result, width: int, *, solutions: bool) -> Iterator[str]:
    total = f"{marks(result.score)}/{marks(result.max_score)}"
    yield f"{bold(one_line(variant.text('title')))}  [{result.item}]  {total}"
    column = max(map(len, result.parts))
    for name, part in result.parts.items():
        status = click.style(part.status.ljust(10), fg=COLOURS.get(part.status), dim=part.status is Status.BLANK)
        score = f"{marks(part.score)}/{marks(part.max_score)}" if variant.questions[name].kind.autograded else ""
        yield f"  {name.ljust(column)}  {status}  {score}".rstrip()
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
