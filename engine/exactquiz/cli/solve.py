"""`quiz solve`."""

from pathlib import Path

import click

from exactquiz.cli import options
from exactquiz.cli.output import print_json, print_lines, width
from exactquiz.errors import QuizError
from exactquiz.exact.storage import for_programs
from exactquiz.files import system_text
from exactquiz.items.bank import load_item
from exactquiz.render.plain import to_plain
from exactquiz.render.terminal import worked_lines


@click.command("solve")
@click.argument("item")
@options.seed
@click.option("--given", multiple=True, metavar="NAME=VALUE", help="Fix a parameter to an expression. Repeatable.")
@options.as_json
@options.banks
def command(item: str, seed: int | None, given: tuple[str, ...], as_json: bool, banks: tuple[Path, ...]) -> None:
    """Show the worked solution of one item.

    ITEM is an id or a path. The numbers are those of a sheet with the same seed.

    \b
    Example:
      quiz solve threshold-decisions --seed 7
      quiz solve cost-cutoff --given fp_cost=2 --given fn_cost=8
    """
    values = {}
    for assignment in given:
        name, sign, value = system_text(assignment).partition("=")
        if not sign:
            raise QuizError(f"`--given {assignment}` has no value.", "Write NAME=VALUE, as in --given t=0.4.")
        values[name.strip()] = value
    variant = load_item(item, banks).variant(options.seed_or_new(seed), values)
    if not as_json:
        print_lines([*worked_lines(variant, width()), "", f"Seed {variant.seed}"])
        return
    print_json(
        {
            "item": variant.item.id,
            "seed": variant.seed,
            "params": for_programs(variant.params),
            "answers": for_programs(variant.answers),
            "key": variant.key,
            "solutions": {name: to_plain(question.text("solution")) for name, question in variant.questions.items()},
        }
    )
