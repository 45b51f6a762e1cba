"""Options that several commands share."""

import random
from pathlib import Path

import click

from exactquiz.cli.output import as_argument

_KEYS = "answers_keys"
PATH = click.Path(path_type=Path)

selection = click.argument("selection", nargs=-1)
banks = click.option(
    "--bank",
    "banks",
    type=PATH,
    multiple=True,
    metavar="DIR",
    help="A folder of your own items. Repeatable.",
)
keys = click.option("--keys", type=PATH, default=_KEYS, show_default=True, metavar="DIR", help="The folder of keys.")
seed = click.option(
    "--seed",
    type=click.IntRange(min=0),
    metavar="S",
    help="Decides the numbers. Picked and printed if absent.",
)
assignment = click.option("--assignment", "name", metavar="NAME", help="Which assignment, where there are several.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def seed_or_new(given: int | None) -> int:
    return random.randrange(1_000_000) if given is None else given


def keys_near(file: Path, keys: Path) -> Path:
    """From inside a sheet's own folder, the default keys are one level up."""
    return file.resolve().parent.parent / keys if keys == Path(_KEYS) and not keys.exists() else keys


def keys_again(keys: Path) -> str:
    """What a suggested command needs in order to find the same keys."""
    return "" if keys == Path(_KEYS) else f" --keys {as_argument(keys)}"
