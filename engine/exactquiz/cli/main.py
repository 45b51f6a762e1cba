"""The command group, and the one place where an error becomes a message."""

import atexit
import gc
import importlib
import io
import os
import sys
from typing import Any

import click

from exactquiz.errors import QuizError, suggest
from exactquiz.render.safety import printable

COMMANDS = (
    "generate",
    "check",
    "solve",
    "eval",
    "list",
    "new",
    "preview",
    "validate",
    "export",
    "grade",
    "amend",
    "report",
    "lab",
    "serve",
    "submit",
)
BAD_INPUT = 2


class Commands(click.Group):
    """Imports a subcommand only when it is run, so that each starts as quickly as it can."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"exactquiz.cli.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            raise QuizError(f"There is no command `{args[0]}`.", suggest(args[0], COMMANDS))
        return super().resolve_command(ctx, args)

    def main(self, *args: Any, **options: Any) -> Any:
        # Start-up makes many objects and frees few, so collecting as often as Python would is wasted.
        gc.set_threshold(100_000)
        # So is the last collection, just before the system frees everything.
        atexit.register(gc.freeze)
        # Looking for pydantic's plugins reads every installed package's metadata.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="surrogateescape")
        return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (QuizError, OSError) as error:
            click.echo(f"Error: {printable(str(error))}", err=True)
            ctx.exit(BAD_INPUT)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="exactquiz", message="exactquiz %(version)s")
def quiz() -> None:
    """Randomised, exactly marked exercises for machine-learning and decision mathematics.

    \b
    Example:
      quiz generate --seed 7
      quiz check quiz-7/answers.txt
    """
