"""A folder of keys and worked solutions. Amended keys lie beside the old, in `revision-2`, `revision-3` and so on."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, takewhile
from pathlib import Path

from exactquiz.errors import Place, QuizError
from exactquiz.files import write_atomically
from exactquiz.sheets.key import key_text, read_key
from exactquiz.sheets.sheet import ID_LENGTH, Sheet


@dataclass(frozen=True)
class KeysFolder:
    path: Path

    @property
    def assignments_path(self) -> Path:
        return self.path / "assignments"

    def of_assignment(self, name: str) -> "KeysFolder":
        return KeysFolder(self.assignments_path / name / "keys")

    def key_path(self, sheet_id: str) -> Path:
        return self.path / f"{sheet_id}.json"

    def solutions_path(self, stem: str) -> Path:
        return self.path / f"{stem}-solutions.html"

    def marking_key_path(self, stem: str) -> Path:
        return self.path / f"{stem}-marking-key.pdf"

    def at_revision(self, number: int) -> "KeysFolder":
        return KeysFolder(self.path / f"revision-{number}") if number > 1 else self

    def revisions(self) -> list["KeysFolder"]:
        """This folder, then each revision of it."""
        return [self, *takewhile(lambda one: one.path.is_dir(), map(self.at_revision, count(2)))]

    def holder(self, sheet_id: str) -> "KeysFolder | None":
        """The folder with the newest revision of a key."""
        return next((one for one in reversed(self.revisions()) if one.key_path(sheet_id).exists()), None)

    def find(self, sheet_id: str) -> Sheet | None:
        """The newest revision of a sheet, among this folder's own keys or those of its assignments."""
        holder = self.holder(sheet_id)
        if holder is None:
            classes = (self.of_assignment(folder.name) for folder in self.assignments_path.glob("*/"))
            return next(filter(None, (keys.find(sheet_id) for keys in classes)), None)
        sheet = read_key(path := holder.key_path(sheet_id))
        if sheet.id != sheet_id:
            raise QuizError(f"This is the key of sheet {sheet.id}.", f"Name it {sheet.id}.json.", Place(str(path)))
        return sheet

    def ids(self) -> list[str]:
        return sorted(path.stem for path in self.path.glob("[0-9a-f]" * ID_LENGTH + ".json"))

    def sheets(self) -> Iterator[Sheet]:
        return filter(None, map(self.find, self.ids()))

    def prepare(self) -> None:
        """Make the folder, private to its owner and ignored by git."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            is_empty = all(entry.name.startswith("..gitignore.") for entry in self.path.iterdir())
        except OSError as error:
            problem = f"Cannot make this folder: {error.strerror}."
            raise QuizError(problem, "Choose another with --keys.", Place(str(self.path))) from None
        if is_empty:
            write_atomically(self.path / ".gitignore", "*\n")

    def add(self, sheet: Sheet) -> bool:
        """Write a sheet's key, unless that was issued before. Says whether it is new."""
        is_new = self.find(sheet.id) is None
        if is_new:
            write_atomically(self.key_path(sheet.id), key_text(sheet), private=True)
        return is_new
