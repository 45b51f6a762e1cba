"""`quiz serve`."""

from pathlib import Path

import click

from exactquiz.cli import options
from exactquiz.errors import needs_extra
from exactquiz.items.bank import Bank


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
@click.option("--public-url", metavar="URL", help="The address that users type, if a proxy stands in front.")
@options.banks
def command(port: int, host: str, public_url: str | None, banks: tuple[Path, ...]) -> None:
    """Serve the bank for practice in a browser, with instant feedback.

    \b
    Example:
      quiz serve
      quiz serve --port 8080
    """
    with needs_extra("web", "`quiz serve`"):
        import python_multipart  # noqa: F401 - otherwise its absence would show only at the first post

        from exactquiz.web import server
        from exactquiz.web.app import create_app
        from exactquiz.web.origins import Origins, public_origin
        from exactquiz.web.practice import MENU, practice_router
        from exactquiz.web.shelf import Shelf

    public, shelf = public_url and public_origin(public_url), Shelf(Bank(banks))
    with server.listen(host, port) as listener:
        app = create_app([practice_router(shelf)], Origins(server.is_private(listener), public), MENU)
        click.echo(f"Serving practice at {server.address_of(listener)}/" + (f" for {public}/" if public else ""))
        click.echo("Press Ctrl-C to stop.")
        server.run(app, listener)
