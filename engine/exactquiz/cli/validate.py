"""`quiz validate`."""

import dataclasses
import functools
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from exactquiz.authoring.validation import Findings, plan_validation, validate_item
from exactquiz.cli import options
from exactquiz.cli.output import print_json, print_lines, width
from exactquiz.items.bank import Entry
from exactquiz.render.terminal import bold, wrapped

PROBLEMS_FOUND = 1


@click.command("validate")
@options.selection
@click.option(
    "--seeds",
    type=click.IntRange(1, 20_000),
    default=200,
    show_default=True,
    metavar="N",
    help="Seeds to try, from 0.",
)
@click.option("--strict", is_flag=True, help="Count warnings as problems.")
@options.as_json
@options.banks
def command(selection: tuple[str, ...], seeds: int, strict: bool, as_json: bool, banks: tuple[Path, ...]) -> None:
    """Check items on many seeds, and measure how well they work.

    SELECTION is as for `quiz generate`, or a bank's folder. Without it, the folders given with --bank are checked,
    or else the shipped bank. The exit status is 1 if there are problems.

    \b
    Example:
      quiz validate marbles.yaml
      quiz validate --bank my-bank --seeds 1000 --json
    """
    entries, found = plan_validation(selection, banks)
    with click.progressbar(
        _each(entries, seeds),
        length=len(entries),
        label="Validating",
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as progress:
        found += progress
    failed = [one for one in found if one.problems or (strict and one.warnings)]
    if as_json:
        print_json({"ok": not failed, "items": [dataclasses.asdict(one) for one in found]})
    else:
        problems, warnings = sum(len(one.problems) for one in found), sum(len(one.warnings) for one in found)
        summary = f"Items: {len(entries)}. Problems: {problems}. Warnings: {warnings}."
        print_lines([*(line for one in found for line in _lines(one)), bold(summary)])
    if failed:
        sys.exit(PROBLEMS_FOUND)


def _each(entries: Sequence[Entry], seeds: int) -> Iterator[Findings]:
    validate = functools.partial(validate_item, seeds=seeds)
    if len(entries) < 3:
        yield from map(validate, entries)
        return
    with ProcessPoolExecutor() as pool:
        yield from pool.map(validate, entries)


def _lines(found: Findings) -> Iterator[str]:
    def shares(values: dict[str, float]) -> str:
        return ", ".join(f"{name} {share:.0%}" for name, share in values.items())

    yield bold(found.id)
    facts = {
        "Variants": found.seeds
        and f"{found.distinct_variants} distinct in {found.seeds} seeds; {found.acceptance_rate:.0%} of draws accepted",
        "Guessing earns": shares(found.guessing),
        "Mistakes live": shares(found.live_mistakes),
        "Lost to rounding": shares(found.rounding_failures),
    }
    for label, text in facts.items():
        yield from wrapped(f"• {label}: {text}" if text else "", "  ", width())
    for label, colour, messages in (
        ("Warning", "yellow", found.warnings),
        ("Problem", "red", found.problems),
    ):
        for message in messages:
            yield from (click.style(line, fg=colour) for line in wrapped(f"• {label}: {message}", "  ", width()))
    yield ""
