"""From a file to a compiled item."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from exactquiz.errors import Place, QuizError
from exactquiz.files import system_text
from exactquiz.items.data import data_value, images_in
from exactquiz.items.fields import validated
from exactquiz.items.item import Item
from exactquiz.items.nodes import Document, KeyPath
from exactquiz.items.spec import ItemSpec

RESERVED = "sheet"


def checked_id(path: Path) -> str:
    identifier = system_text(path.stem)
    if not re.fullmatch(r"\w[\w.-]{0,99}", identifier) or identifier.casefold() == RESERVED:
        remedy = f"Rename the file with letters, digits and hyphens, and not as `{RESERVED}`."
        raise QuizError(f"`{identifier}` cannot be an item's id.", remedy, Place(str(path)))
    return identifier


def item_from(document: Document, path: Path) -> Item:
    identifier = checked_id(path)
    spec = validated(ItemSpec, document)
    data: dict[str, Any] = {}
    images: dict[str, str] = {}
    where: KeyPath = ()
    try:
        for name, node in spec.data.items():
            where = ("data", name)
            data[name] = data_value(node, path.parent)
        for where, text in _texts(document.root, ()):  # noqa: B007 - the handler below reads `where`
            images |= images_in(text, path.parent)
    except QuizError as error:
        raise error.at(document.place(where)) from None
    item = Item(identifier, spec, data, images, document.place)
    item.compile()
    return item


def _texts(node: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(node, str):
        if "![" in node:
            yield path, node
        return
    for key, entry in node.items() if isinstance(node, dict) else enumerate(node):
        yield from _texts(entry, (*path, key))
