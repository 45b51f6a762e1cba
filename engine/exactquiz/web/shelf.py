"""The items that are open for practice. Each is read when first wanted, and again once its file has changed."""

import contextlib
import copy
import functools
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from exactquiz.errors import QuizError
from exactquiz.items.bank import Bank, Entry
from exactquiz.items.item import Item
from exactquiz.items.variant import Variant
from exactquiz.render.html import to_inline_html
from exactquiz.text.template import fixed_text


class Listing(NamedTuple):
    """An item as a list shows it. One that cannot be read has its id for a title, and no parts."""

    id: str
    title: str
    tags: list[str]
    parts: int


def _edition(entry: Entry) -> int:
    with contextlib.suppress(OSError):  # Reading the file will say what is wrong.
        return Path(entry.file).stat().st_mtime_ns
    return 0


@functools.lru_cache(maxsize=512)
def _item(entry: Entry, edition: int) -> Item:
    return entry.load()


@functools.lru_cache(maxsize=512)
def _variant(item: Item, seed: int) -> Variant:
    return item.variant(seed)


@functools.lru_cache(maxsize=8192)
def _listing(entry: Entry, edition: int) -> Listing:
    try:
        spec = entry.spec()
        title = _variant(_item(entry, edition), 0).text("title") if "{{" in spec.title else fixed_text(spec.title)
        return Listing(entry.id, Markup(to_inline_html(title)), list(spec.tags), len(spec.parts))
    except QuizError:
        return Listing(entry.id, entry.id, [], 0)


class Shelf:
    """Use it under `engine_lock`. A name is only ever looked up among the bank's ids, never opened as a path."""

    def __init__(self, bank: Bank, is_open: Callable[[str], bool] = lambda item: True) -> None:
        """`is_open` is asked about an item's id at each request. A closed item is as if the bank never had it."""
        self._bank = bank
        self._is_open = is_open

    def entry(self, item: str) -> Entry | None:
        return self._bank.items[item] if item in self._bank.items and self._is_open(item) else None

    def variant(self, entry: Entry, seed: int) -> Variant:
        return _variant(_item(entry, _edition(entry)), seed)

    def topics(self) -> list[str]:
        return [topic for topic, items in self._bank.topics.items() if any(map(self._is_open, items))]

    def listings(self, topic: str) -> list[Listing]:
        entries = filter(None, map(self.entry, self._bank.topics.get(topic, ())))
        return [_listing(entry, _edition(entry)) for entry in entries]

    def open_bank(self) -> Bank:
        """A bank from which no closed item can be rebuilt."""
        bank = copy.copy(self._bank)
        bank.items = {item: entry for item, entry in bank.items.items() if self._is_open(item)}
        return bank
