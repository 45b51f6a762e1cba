"""Writes the tables of `quiz grade`, and never over anything that a teacher has typed."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from pydantic import Field

from exactquiz.course.assignment import Assignment
from exactquiz.course.records import read_record, write_record
from exactquiz.course.tables.spreadsheet import Cell, read_table, table_bytes
from exactquiz.errors import Place, QuizError
from exactquiz.files import remove_drafts, write_atomically
from exactquiz.items.fields import Format, Spec

_FILE = "tables.json"
_SUFFIXES = (".csv", ".tsv", ".xlsx")


class TablesSpec(Spec):
    format: Format
    written: list[str] = Field(description="Hashes of the tables that were written for this assignment.")
    read: list[str] = Field(description="Hashes of the tables whose marks have been read.")


def numbered(path: Path, label: str) -> Iterator[Path]:
    """`grades-label.csv`, `grades-label-2.csv`, and so on."""
    for number in count(1):
        yield path.with_stem(f"{path.stem}-{label}{f'-{number}' * (number > 1)}")


def check_replaceable(path: Path, columns: Sequence[str]) -> None:
    if path.suffix.lower() not in _SUFFIXES:
        raise QuizError("This cannot be a gradebook's name.", "End it in .csv or .xlsx.", Place(str(path)))
    if path.exists() and (path.is_dir() or path.stat().st_size):
        header = next(iter(read_table(path).rows), [])
        if tuple(header[: len(columns)]) != tuple(columns):
            remedy = "Choose another name with --out. To fill in an LMS's own sheet, use --fill."
            raise QuizError("`quiz grade` did not write this file, so will not replace it.", remedy, Place(str(path)))


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class Outputs:
    def __init__(self, assignment: Assignment) -> None:
        self._record = assignment.folder / _FILE
        known = read_record(TablesSpec, self._record) if self._record.exists() else None
        self._written, self._read = (set(known.written), set(known.read)) if known else (set(), set())
        # Each file that was in the way, and its new name.
        self.set_aside: list[tuple[Path, Path]] = []

    def _save(self) -> None:
        write_record(self._record, {"written": sorted(self._written), "read": sorted(self._read)})

    def is_free(self, path: Path) -> bool:
        """Whether there is nothing here but what was written for this assignment, untouched."""
        return not path.exists() or not path.stat().st_size or _hash(path.read_bytes()) in self._written

    def was_read(self, path: Path) -> bool:
        return _hash(path.read_bytes()) in self._read

    def note_read(self, path: Path) -> None:
        self._read.add(_hash(path.read_bytes()))
        self._save()

    def note_written(self, content: bytes) -> None:
        self._written.add(_hash(content))
        self._save()

    def make_way(self, path: Path) -> None:
        if not self.is_free(path):
            self.set_aside.append((path, path.rename(next(one for one in numbered(path, "kept") if not one.exists()))))

    def write(self, path: Path, rows: Iterable[Sequence[Cell]]) -> None:
        content = table_bytes(path, rows)
        self.note_written(content)
        self.make_way(path)
        remove_drafts(path.parent, path.name)
        write_atomically(path, content)
