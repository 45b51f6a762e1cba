"""`quiz list`."""

from pathlib import Path

import click

from exactquiz.cli import options
from exactquiz.cli.output import print_json, print_lines
from exactquiz.items.bank import Bank
from exactquiz.render.plain import aligned
from exactquiz.render.safety import printable
from exactquiz.sheets.selection import select


@click.command("list")
@options.selection
@options.as_json
@options.banks
def command(selection: tuple[str, ...], as_json: bool, banks: tuple[Path, ...]) -> None:
    """List the items of the bank, or of a selection.

    SELECTION is as for `quiz generate`. Of a quiz that picks, every item that it might pick is listed.

    \b
    Example:
      quiz list
      quiz list decision-lab --json
    """
    bank = Bank(banks)
    entries = select(bank, selection, None).entries if selection else bank.items
    specs = {entry: entry.spec() for entry in entries.values()}
    if as_json:
        print_json(
            [{"id": one.id, "topic": one.topic, "title": spec.title, "tags": spec.tags} for one, spec in specs.items()]
        )
        return
    rows = [
        ("Item", "Topic", "Title"),
        *((one.id, one.topic, " ".join(spec.title.split())) for one, spec in specs.items()),
    ]
    quizzes = [] if selection else ["", f"Quizzes: {', '.join(bank.quizzes)}"]
    print_lines(map(printable, [aligned(rows), *quizzes]))
