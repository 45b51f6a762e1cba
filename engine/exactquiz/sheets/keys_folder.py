"""The folder that holds keys and worked solutions."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from exactquiz.errors import Place, QuizError
from exactquiz.files import write_atomically
from exactquiz.sheets.key import key_text, read_key
from exactquiz.sheets.sheet import ID_LENGTH, Sheet


@dataclass(frozen=True)
class KeysFolder:
    path: Path

    def key_path(self, sheet_id: str) -> Path:
        return self.path / f"{sheet_id}.json"

    def solutions_path(self, sheet_id: str) -> Path:
        return self.path / f"{sheet_id}-solutions.html"

    def find(self, sheet_id: str) -> Sheet | None:
        path = self.key_path(sheet_id)
        if not path.exists():
            return None
        sheet = read_key(path)
        if sheet.id != sheet_id:
            raise QuizError(f"This is the key of sheet {sheet.id}.", f"Name it {sheet.id}.json.", Place(str(path)))
        return sheet

    def sheets(self) -> Iterator[Sheet]:
        return map(read_key, sorted(self.path.glob("[0-9a-f]" * ID_LENGTH + ".json")))

    def store(self, sheet: Sheet, solutions: str) -> bool:
        """Write a sheet's solutions, and its key unless that was issued before. Says whether the key is new."""
        is_new = self.find(sheet.id) is None
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            is_empty = not any(self.path.iterdir())
        except OSError as error:
            raise QuizError(
                f"Cannot make this folder: {error.strerror}.",
                "Choose another with --keys.",
                Place(str(self.path)),
            ) from None
        if is_empty:
            write_atomically(self.path / ".gitignore", "*\n")
        if is_new:
            write_atomically(self.key_path(sheet.id), key_text(sheet), private=True)
        write_atomically(self.solutions_path(sheet.id), solutions, private=True)
        return is_new
