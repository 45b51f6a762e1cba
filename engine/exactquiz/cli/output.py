"""Printing. Click drops colour when the output is not a terminal."""

import json
import os
import shlex
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from exactquiz.render.safety import printable


def width() -> int:
    return max(40, min(shutil.get_terminal_size((100, 24)).columns - 1, 100))


def print_lines(lines: Iterable[str]) -> None:
    click.echo("\n".join(lines), color=False if os.environ.get("NO_COLOR") else None)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


@contextmanager
def progress(label: str, length: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal. What it yields advances it."""
    hidden = not length or not sys.stderr.isatty()
    with click.progressbar(length=length, label=label.ljust(16), file=sys.stderr, hidden=hidden) as bar:
        yield bar.update


def as_argument(path: Path | str) -> str:
    """A path or a name as it must be typed in the user's shell."""
    text = printable(str(path))
    return shlex.quote(text) if os.name != "nt" else f'"{text}"' if " " in text else text
