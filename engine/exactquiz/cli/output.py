"""Printing. Click drops colour when the output is not a terminal."""

import json
import os
import shlex
import shutil
from collections.abc import Iterable
from pathlib import Path

import click

from exactquiz.render.safety import printable


def width() -> int:
    return max(40, min(shutil.get_terminal_size((100, 24)).columns - 1, 100))


def print_lines(lines: Iterable[str]) -> None:
    click.echo("\n".join(lines), color=False if os.environ.get("NO_COLOR") else None)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def as_argument(path: Path) -> str:
    """A path as it must be typed in the user's shell."""
    text = printable(str(path))
    return shlex.quote(text) if os.name != "nt" else f'"{text}"' if " " in text else text
