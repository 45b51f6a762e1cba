"""`quiz generate`."""

from pathlib import Path

import click

from exactquiz.cli import options
from exactquiz.cli.output import as_argument, print_lines
from exactquiz.items.bank import Bank
from exactquiz.render.safety import printable
from exactquiz.sheets.issuing import ANSWERS, WORKSHEET, issue
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.selection import DEFAULT_QUIZ, draw_sheet, select


@click.command("generate")
@options.selection
@options.seed
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="Where the sheet goes.  [default: quiz-S]")
@options.banks
@options.keys
def command(
    selection: tuple[str, ...], seed: int | None, out: Path | None, banks: tuple[Path, ...], keys: Path
) -> None:
    """Write a worksheet and its answer file.

    SELECTION is any mix of quiz names, item ids, topics and paths of item or quiz files. The default is the
    quiz decision-lab. The key and the worked solutions go to the keys folder.

    \b
    Example:
      quiz generate --seed 7
      quiz generate threshold-decisions my-item.yaml --seed 7 --out week-1
    """
    seed = options.seed_or_new(seed)
    sheet = draw_sheet(select(Bank(banks), selection or [DEFAULT_QUIZ], seed), seed)
    folder, store = out or Path(f"quiz-{seed}"), KeysFolder(keys)
    issued = issue(sheet, folder, store)
    elsewhere = "" if keys == Path("answers_keys") else f" --keys {as_argument(keys)}"
    lines = [
        f"{sheet.title}: sheet {sheet.id}, seed {seed}",
        f"  Worksheet  {folder / WORKSHEET}",
        f"  Answers    {folder / ANSWERS}{'  (already there, and kept)' * issued.kept_answers}",
        f"  Key        {store.key_path(sheet.id)}{'  (kept as first issued)' * issued.kept_key}",
        f"  Solutions  {store.solutions_path(sheet.id)}",
        "Anyone can compute a seeded sheet's answers from its seed, so use it for practice.",
        f"Next: quiz check {as_argument(folder / ANSWERS)}{elsewhere}",
    ]
    print_lines(map(printable, lines))
