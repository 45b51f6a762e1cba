"""`quiz eval`."""

import sys

import click

from exactquiz.cli.output import print_lines
from exactquiz.errors import QuizError
from exactquiz.exact.notation import as_ratio, plain, significant
from exactquiz.expressions.expression import evaluate
from exactquiz.expressions.library import Function
from exactquiz.files import system_text
from exactquiz.render.safety import printable


@click.command("eval", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("expression", nargs=-1, required=True)
def command(expression: tuple[str, ...]) -> None:
    """Calculate exactly, with every solver function.

    A rational prints as a fraction, and an irrational to 50 figures.

    \b
    Example:
      quiz eval "0.1 + 0.2"
      quiz eval "roc_auc([0, 1, 0, 1], [0.1, 0.4, 0.4, 0.9])"
    """
    # As a real option, -h would be found inside expressions such as -tanh(1).
    if expression == ("-h",):
        print_lines([click.get_current_context().get_help()])
        return
    value = evaluate(system_text(" ".join(expression)))
    if isinstance(value, Function):
        raise QuizError(f"`{value.name}` is a function.", f"Call it as `{value.usage}`.")
    exact = printable(plain(value, as_ratio))
    if "/" in exact and sys.stdout.isatty():
        decimal = plain(value, lambda number: str(number) if isinstance(number, int) else significant(number, 6))
        exact += click.style(f"  ≈ {printable(decimal)}", dim=True)
    print_lines([exact])
