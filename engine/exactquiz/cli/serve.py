"""`quiz serve`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from exactquiz.cli import options
from exactquiz.cli.output import print_lines
from exactquiz.errors import QuizError, needs_extra
from exactquiz.files import system_text
from exactquiz.items.bank import Bank
from exactquiz.render.marks import counted
from exactquiz.render.safety import printable

if TYPE_CHECKING:
    from exactquiz.web.classroom.site import ClassSite

_FOR_A_CLASS = ("keys", "database", "workers", "new_password")


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="8000 if absent; 0 picks a free one."
)
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="H",
    help="The address to listen on. If absent, only this machine can connect; 0.0.0.0 lets others in.",
)
@click.option("--public-url", metavar="URL", help="The address that users type, and that links start with.")
@options.banks
@click.option("--assignment", "name", metavar="NAME", help="Take in this assignment's work, by personal links.")
@options.keys
@click.option(
    "--database",
    metavar="URL",
    envvar="QUIZ_DATABASE",
    show_envvar=True,
    help="postgresql://USER@HOST/NAME. If absent, an SQLite file beside the keys.",
)
@click.option("--workers", type=click.IntRange(1, 64), default=1, metavar="N", help="Processes to serve a class with.")
@click.option("--new-password", is_flag=True, help="Replace the instructor's password.")
@click.pass_context
def command(
    context: click.Context,
    port: int,
    host: str,
    public_url: str | None,
    banks: tuple[Path, ...],
    name: str | None,
    keys: Path,
    database: str | None,
    workers: int,
    new_password: bool,
) -> None:
    """Serve practice in a browser, or take in a class's work.

    \b
    Example:
      quiz serve
      quiz serve --assignment decision-lab --public-url https://quiz.example.edu
    """
    for option in _FOR_A_CLASS if name is None else ():
        if context.get_parameter_source(option) is ParameterSource.COMMANDLINE:
            raise QuizError(f"--{option.replace('_', '-')} is for serving a class.", "Add --assignment NAME.")
    with needs_extra("web", "`quiz serve`"):
        import python_multipart  # noqa: F401 - otherwise its absence would show only at the first post

        from exactquiz.web import server
        from exactquiz.web.app import create_app
        from exactquiz.web.origins import Origins, public_origin
        from exactquiz.web.practice import MENU, practice_router
        from exactquiz.web.shelf import Shelf

    public, bank = public_url and public_origin(public_url), Bank(banks)
    with server.listen(host, port) as listener:
        address, origins = server.address_of(listener), Origins(server.is_private(listener), public)
        where = f"at {address}/" + (f" for {public}/" if public else "")
        if name is None:
            print_lines([f"Serving practice {where}", "Press Ctrl-C to stop."])
            server.run(create_app([practice_router(Shelf(bank))], origins, MENU), listener)
            return
        with needs_extra("web", "`quiz serve`"):
            from exactquiz.web.classroom.site import ClassSite
            from exactquiz.web.workers import run_workers

        site = ClassSite(keys, system_text(name), database, public or address, origins, banks)
        print_lines(map(printable, _prepared(site, where, new_password)))
        run_workers(site.running, listener, workers)


def _prepared(site: "ClassSite", where: str, new_password: bool) -> Iterator[str]:
    """Makes the database and the links before any worker starts. No line holds a token, since output gets logged."""
    from exactquiz.web.classroom.instructor_pages import HOME
    from exactquiz.web.classroom.schedule import spoken
    from exactquiz.web.storage.database import described

    with site.room() as room:
        assignment, links = room.edition().assignment, room.links
        if new_password:
            links.change_password(assignment)
    yield f"Serving {assignment.name} to {counted(len(assignment.students), 'student')} {where}"
    yield f"  Links       {links.list_path}: send each student their own"
    yield f"  Instructor  {site.base}{HOME}, with the password in {links.password_path}"
    yield f"  Database    {described(room.store.engine.url)}"
    yield f"  Due         {spoken(assignment.policy.due) if assignment.policy.due else 'no set time'}"
    if site.origins.is_private and not site.origins.public:
        yield "These links work only on this machine. For a class, put a TLS proxy in front and add --public-url."
    elif not site.base.startswith("https:"):
        yield "Over plain HTTP, others on the network can read the links and the password. Put a TLS proxy in front."
    yield "Press Ctrl-C to stop."
