"""`quiz preview`."""

from pathlib import Path

import click

from exactquiz.authoring.preview import preview_lines, preview_page
from exactquiz.cli import options
from exactquiz.cli.output import print_lines, width
from exactquiz.errors import QuizError
from exactquiz.files import write_atomically
from exactquiz.items.bank import load_item
from exactquiz.render.safety import printable


@click.command("preview")
@click.argument("item")
@click.option("--seed", type=click.IntRange(min=0), default=1, show_default=True, metavar="S", help="The first seed.")
@click.option("--variants", type=click.IntRange(1, 100), default=3, show_default=True, metavar="N", help="How many.")
@click.option("--out", type=click.Path(path_type=Path), metavar="FILE", help="Write an HTML page, with figures.")
@options.banks
def command(item: str, seed: int, variants: int, out: Path | None, banks: tuple[Path, ...]) -> None:
    """Show variants with their solutions and mistakes.

    ITEM is an id or a path.

    \b
    Example:
      quiz preview cost-cutoff
      quiz preview marbles.yaml --variants 5 --out preview.html
    """
    if out and out.suffix.lower() not in (".html", ".htm"):
        raise QuizError("A preview is a web page.", "Give --out a name that ends in .html.")
    loaded = load_item(item, banks)
    drawn = [loaded.variant(number) for number in range(seed, seed + variants)]
    if out:
        write_atomically(out, preview_page(drawn))
    print_lines([printable(f"Wrote {out}")] if out else preview_lines(drawn, width()))
