"""Finds items, topics and quizzes by name. Only file names are read until an item is asked for."""

import os
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from exactquiz.errors import Place, QuizError, suggest
from exactquiz.files import system_text
from exactquiz.items.document import SUFFIXES, read_document
from exactquiz.items.fields import validated
from exactquiz.items.item import Item
from exactquiz.items.loading import RESERVED, item_from
from exactquiz.items.spec import ItemSpec

QUIZ_FOLDER = "quizzes"
_NOT_BANK_FOLDERS = {"__pycache__", "answers_keys", "node_modules", "venv"}
_NOT_BANK_FILES = (".", "~", "answers.")


class Entry(NamedTuple):
    """An item's file."""

    id: str
    topic: str
    file: str

    @classmethod
    def at(cls, path: Path) -> "Entry":
        return cls(system_text(path.stem), system_text(path.resolve().parent.name), str(path))

    def spec(self) -> ItemSpec:
        return validated(ItemSpec, read_document(Path(self.file)))

    def load(self) -> Item:
        return item_from(read_document(Path(self.file)), Path(self.file))


def is_path(name: str) -> bool:
    return name.lower().endswith(SUFFIXES) or "/" in name or os.sep in name


class Bank:
    """The shipped questions, with any folders of the user's own. A topic may span several of them."""

    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self.items: dict[str, Entry] = {}
        self.quizzes: dict[str, Path] = {}
        self.topics: dict[str, list[str]] = {}
        self._owners: dict[str, str] = {RESERVED: "the answer file's own section"}
        for folder in (Path(str(files("exactquiz.questions"))), *folders):
            if not folder.is_dir():
                raise QuizError(
                    "This bank is not a folder.", "Give the folder that holds your items.", Place(str(folder))
                )
            self._scan(folder)

    def _scan(self, root: Path) -> None:
        for folder, subfolders, names in os.walk(root):
            subfolders[:] = sorted(one for one in subfolders if one[0] != "." and one not in _NOT_BANK_FOLDERS)
            topic = system_text(Path(folder).resolve().name)
            for name in sorted(names):
                if name.lower().endswith(SUFFIXES) and not name.startswith(_NOT_BANK_FILES):
                    self._add(
                        system_text(name.rpartition(".")[0]),
                        topic,
                        f"{folder}{os.sep}{name}",
                        folder == str(root),
                    )

    def _add(self, name: str, topic: str, file: str, at_root: bool) -> None:
        if not self._claim(name, file):
            return
        if topic == QUIZ_FOLDER:
            self.quizzes[name] = Path(file)
            return
        self.items[name] = Entry(name, topic, file)
        # A bank's own folder may be called anything, so its name is a topic only where it is free.
        if topic not in self.topics and not at_root:
            self._claim(topic, str(Path(file).parent))
        self.topics.setdefault(topic, []).append(name)

    def _claim(self, name: str, owner: str) -> bool:
        """False if this very file has been seen, as when a bank is named twice."""
        earlier = self._owners.get(name.casefold())
        if earlier is None:
            self._owners[name.casefold()] = owner
        elif Path(earlier).resolve() != Path(owner).resolve():
            remedy = "Rename one: items, topics and quizzes share one set of names."
            raise QuizError(f"The name `{name}` is already taken by {earlier}.", remedy, Place(owner))
        return earlier is None

    def has_name(self, name: str) -> bool:
        return name.casefold() in self._owners

    def unknown(self, name: str, what: str, candidates: Iterable[str]) -> QuizError:
        remedy = suggest(name, candidates, "`quiz list` shows the items, and `--bank DIR` adds your own.")
        return QuizError(f"There is no {what} `{name}`.", remedy)

    def entry(self, name: str) -> Entry:
        """An item by id or by path."""
        if is_path(name):
            return Entry.at(Path(name))
        if system_text(name) not in self.items:
            if self.has_name(name):
                raise QuizError(f"`{name}` is not one item.", f"`quiz list {name}` shows its items.")
            raise self.unknown(name, "item", self.items)
        return self.items[system_text(name)]


def load_item(name: str | os.PathLike[str], banks: Iterable[str | os.PathLike[str]] = ()) -> Item:
    """An item by id or by path. `banks` adds folders of your own items."""
    if is_path(os.fspath(name)):
        return Entry.at(Path(name)).load()
    return Bank(map(Path, banks)).entry(os.fspath(name)).load()
