"""A request that is not carried out, and why."""

from collections.abc import Mapping


class Refusal(Exception):
    """Raise it anywhere in a request. A browser gets a page; any other client, JSON with `error` and `message`."""

    def __init__(self, status: int, title: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(title)
        self.status = status
        self.title = title
        self.message = message
        self.headers = headers


def not_found() -> Refusal:
    return Refusal(404, "There is no such page", "Check that the whole address was copied.")
