"""`quiz export`."""

from pathlib import Path

import click

from exactquiz.cli import options
from exactquiz.cli.output import counted, print_json, print_lines, progress, width
from exactquiz.items.bank import Bank
from exactquiz.lms.export import export
from exactquiz.lms.summary import as_data, summary_lines
from exactquiz.lms.targets import NAMES, target_named
from exactquiz.render.safety import printable
from exactquiz.sheets.selection import DEFAULT_QUIZ, select


@click.command("export")
@options.selection
@click.option("--to", "to", type=click.Choice(NAMES, case_sensitive=False), required=True, help="The LMS or format.")
@click.option(
    "--variants",
    type=click.IntRange(1, 100_000),
    default=20,
    show_default=True,
    metavar="N",
    help="Questions in each pool.",
)
@options.seed
@click.option("--out", type=click.Path(path_type=Path), required=True, metavar="FILE", help="The file to write.")
@options.as_json
@options.banks
def command(
    selection: tuple[str, ...],
    to: str,
    variants: int,
    seed: int | None,
    out: Path,
    as_json: bool,
    banks: tuple[Path, ...],
) -> None:
    """Write pools of variants for an LMS to mark.

    Each item becomes a pool, and each variant one question with all its parts. Afterwards a table lists what the
    LMS will mark differently from `quiz check`; --json names every part concerned, and each question's seed.

    \b
    Example:
      quiz export decision-lab --to moodle --variants 20 --seed 7 --out lab.xml
      quiz export trees my-item.yaml --to canvas --seed 7 --out trees.zip
    """
    seed = options.seed_or_new(seed)
    target = target_named(to)
    chosen = select(Bank(banks), selection or [DEFAULT_QUIZ], seed)
    has_instructions = any(quiz.instructions for quiz, _ in chosen.quizzes)
    with progress("Exporting", variants * len(chosen.entries)) as advance:
        reports = export(chosen, target, variants, seed, out, advance)
    if as_json:
        print_json({"target": to, "seed": seed, "file": str(out), **as_data(reports)})
        return
    count = sum(len(report.seeds) for report in reports)
    lines = [
        f"Wrote {out} for {target.title}: {counted(count, 'question')}, seed {seed}",
        "",
        *summary_lines(reports, variants, width()),
        "",
        *["The quiz's instructions are not in the file. Copy them into the LMS."] * has_instructions,
        f"Next: {target.next_step}",
    ]
    print_lines(map(printable, lines))
