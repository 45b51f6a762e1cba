"""`quiz generate`."""

from collections.abc import Iterator
from pathlib import Path

import click

from exactquiz.cli import options
from exactquiz.cli.output import as_argument, print_lines
from exactquiz.errors import QuizError
from exactquiz.items.bank import Bank
from exactquiz.render.safety import printable
from exactquiz.sheets.issuing import ANSWERS, NOTEBOOK, PRINT_COPY, WORKSHEET, Extras, issue
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.selection import DEFAULT_QUIZ, draw_sheet, select

_LABELS = {WORKSHEET: "Worksheet", PRINT_COPY: "Print copy", NOTEBOOK: "Notebook", ANSWERS: "Answers"}


@click.command("generate")
@options.selection
@options.seed
@click.option("--out", type=options.PATH, metavar="DIR", help="Where the sheets go.  [default: quiz-S]")
@click.option("--roster", type=options.PATH, metavar="FILE", help="Give each student on it their own numbers.")
@click.option("--id-column", metavar="HEADER", help="The roster's column of ids, where that is in doubt.")
@click.option("--versions", type=click.IntRange(1, 702), metavar="N", help="Lettered versions for a paper exam.")
@click.option("--name", "--assignment", "name", metavar="NAME", help="The assignment's name.  [default: the quiz's]")
@click.option("--pdf", is_flag=True, help="Add print copies, and a marking key for each.")
@click.option("--paper", type=click.Choice(["a4", "letter"], False), help="For --pdf.  [default: a4]")
@click.option("--notebook", is_flag=True, help="Add a Jupyter notebook.")
@options.banks
@options.keys
def command(
    selection: tuple[str, ...],
    seed: int | None,
    out: Path | None,
    roster: Path | None,
    id_column: str | None,
    versions: int | None,
    name: str | None,
    pdf: bool,
    paper: str | None,
    notebook: bool,
    banks: tuple[Path, ...],
    keys: Path,
) -> None:
    """Write a worksheet and its answer file, or one for each student.

    SELECTION is any mix of quiz names, item ids, topics and paths of item or quiz files. The default is the
    quiz decision-lab. Keys and worked solutions go to the keys folder.

    With --roster FILE, each student gets a folder with their own numbers, which nobody can work out without the
    secret among the keys. Running it again adds new students, and changes no issued sheet.

    \b
    Example:
      quiz generate --seed 7
      quiz generate threshold-decisions my-item.yaml --seed 7 --out week-1
      quiz generate decision-lab --roster roster.csv --name hw1 --out hw1
      quiz generate midterm --seed 7 --versions 2 --out exam
    """
    if roster and versions:
        raise QuizError("--roster gives each student a sheet, and --versions a few to share.", "Choose one.")
    if (id_column and not roster) or (name and not (roster or versions)):
        raise QuizError(f"{'--id-column' if id_column else '--name'} is for a class.", "Add --roster FILE.")
    if paper and not pdf:
        raise QuizError("--paper is for print copies.", "Add --pdf.")
    if pdf:
        from exactquiz.sheets.printing import check_available

        check_available()
    names, extras = selection or (DEFAULT_QUIZ,), Extras((paper or "a4") if pdf else None, notebook)
    if roster or versions:
        from exactquiz.cli.generate_class import ClassOptions, class_lines

        wanted = ClassOptions(roster, id_column, versions, name)
        lines = class_lines(Bank(banks), names, seed, out, extras, KeysFolder(keys), wanted)
    else:
        lines = _seeded_lines(Bank(banks), names, options.seed_or_new(seed), out, extras, KeysFolder(keys))
    print_lines(map(printable, lines))


def _seeded_lines(
    bank: Bank, names: tuple[str, ...], seed: int, out: Path | None, extras: Extras, keys: KeysFolder
) -> Iterator[str]:
    sheet, folder = draw_sheet(select(bank, names, seed), seed), out or Path(f"quiz-{seed}")
    issued = issue(sheet, folder, keys, extras)
    yield f"{sheet.title}: sheet {sheet.id}, seed {seed}"
    for file in extras.file_names:
        yield f"  {_LABELS[file]:11}{folder / file}{'  (already there, and kept)' * (file in issued.kept)}"
    yield f"  Key        {keys.key_path(sheet.id)}{'  (kept as first issued)' * issued.kept_key}"
    yield f"  Solutions  {keys.solutions_path(sheet.id)}"
    if extras.paper:
        yield f"  Marking    {keys.marking_key_path(sheet.id)}"
    yield "Anyone can compute a seeded sheet's answers from its seed. For marks that count, use --roster."
    yield f"Next: quiz check {as_argument(folder / ANSWERS)}{options.keys_again(keys.path)}"
