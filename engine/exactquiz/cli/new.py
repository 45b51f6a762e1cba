"""`quiz new`."""

from pathlib import Path

import click

from exactquiz.authoring.starter import write_starter
from exactquiz.cli import options
from exactquiz.cli.output import as_argument, print_lines
from exactquiz.items.bank import Bank


@click.command("new")
@click.argument("name", metavar="ID")
@options.banks
def command(name: str, banks: tuple[Path, ...]) -> None:
    """Write a commented starter item to ID.yaml.

    ID may start with a folder, which is made if need be.

    \b
    Example:
      quiz new marbles
      quiz new my-bank/counting/marbles
    """
    path = as_argument(write_starter(name, Bank(banks)))
    print_lines([f"Wrote {path}. Edit it, then:", f"  quiz preview {path}", f"  quiz validate {path}"])
