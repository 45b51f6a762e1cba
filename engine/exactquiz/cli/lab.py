"""`quiz lab`."""

import os
from pathlib import Path

import click

from exactquiz.cli import options
from exactquiz.cli.output import as_argument, print_lines
from exactquiz.files import write_atomically
from exactquiz.lab.costs import read_cost
from exactquiz.lab.data import DATASETS
from exactquiz.render.safety import printable
from exactquiz.sheets.issuing import ANSWERS, NOTEBOOK, WORKSHEET, Extras, issue
from exactquiz.sheets.keys_folder import KeysFolder

REPORT = "report.html"


@click.command("lab")
@options.seed
@click.option("--dataset", type=click.Choice(DATASETS, False), default="moons", show_default=True, help="Its shape.")
@click.option("--fp-cost", default="1", show_default=True, metavar="A", help="The cost of a false positive.")
@click.option("--fn-cost", default="3", show_default=True, metavar="B", help="The cost of a false negative.")
@click.option("--out", type=options.PATH, metavar="DIR", help="Where the report and sheet go.  [default: lab-S]")
@click.option("--notebook", is_flag=True, help="Add the sheet as a Jupyter notebook.")
@options.keys
def command(
    seed: int | None, dataset: str, fp_cost: str, fn_cost: str, out: Path | None, notebook: bool, keys: Path
) -> None:
    """Train a small classifier, and write a report and a sheet.

    The validation rows choose the epoch and the threshold, and only then are the test rows scored. A cost is a whole
    number, a decimal or a fraction.

    \b
    Example:
      quiz lab --seed 7
      quiz lab --seed 7 --dataset circles --fp-cost 2 --fn-cost 1/2 --out circles
    """
    costs = read_cost(fp_cost, "--fp-cost"), read_cost(fn_cost, "--fn-cost")
    # NumPy reads these as it loads. On matrices this small, more threads only spin.
    for library in ("OPENBLAS", "MKL", "OMP"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    from exactquiz.lab.experiment import Settings, run_lab
    from exactquiz.lab.report import report_page
    from exactquiz.lab.sheet import lab_sheet

    seed = options.seed_or_new(seed)
    run = run_lab(Settings(seed, dataset, *costs))
    sheet, folder, store = lab_sheet(run), out or Path(f"lab-{seed}"), KeysFolder(keys)
    report = report_page(run, sheet)
    issued = issue(sheet, folder, store, Extras(notebook=notebook))
    write_atomically(folder / REPORT, report)
    files = {
        "Worksheet": WORKSHEET,
        "Report": REPORT,
        **({"Notebook": NOTEBOOK} if notebook else {}),
        "Answers": ANSWERS,
    }
    lines = [
        f"{sheet.title}: sheet {sheet.id}, seed {seed}",
        *(
            f"  {label:11}{folder / file}{'  (already there, and kept)' * (file in issued.kept)}"
            for label, file in files.items()
        ),
        f"  Key        {store.key_path(sheet.id)}  (only this can mark the sheet, so keep it)",
        f"  Solutions  {store.solutions_path(sheet.id)}",
        f"Next: open the worksheet and the report, then quiz check {as_argument(folder / ANSWERS)}"
        + options.keys_again(keys),
    ]
    print_lines(map(printable, lines))
