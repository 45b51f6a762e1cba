"""Files in folders and zips, listed and read where they lie."""

import io
import os
import re
import stat
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from exactquiz import limits
from exactquiz.errors import QuizError, excerpt
from exactquiz.files import read_bytes, system_text

_ASK_AGAIN = "Ask for the answer file itself."
_LINK = "This is a link or a device, not a file."
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


class ZipLimits(NamedTuple):
    entries: int
    unpacked_bytes: int


STUDENT_ZIP = ZipLimits(limits.STUDENT_ZIP_ENTRIES, limits.STUDENT_ZIP_BYTES)


class StoredFile(NamedTuple):
    # Its folders and its name, below the folder or zip that was listed.
    names: tuple[str, ...]
    path: Path
    # Its position in the zip at `path`, and then in a zip within that. Names can repeat, and positions cannot.
    positions: tuple[int, ...] = ()
    # Why it cannot be read, where that is already known.
    problem: str = ""

    def read(self) -> bytes:
        if self.problem:
            raise QuizError(self.problem, _ASK_AGAIN)
        if not self.positions:
            return read_bytes(self.path, limits.ANSWER_FILE_BYTES)
        try:
            archive = _archive(self.path, self.positions[:-1])
            entry = archive.infolist()[self.positions[-1]]
            with archive.open(entry) as file:
                # With a size, zlib unpacks no more than that, whatever the entry claims.
                return file.read(entry.file_size + 1)
        except (*_DAMAGE, IndexError):
            raise QuizError("This file is damaged inside its zip.", "Download it again.") from None


def in_folder(root: Path) -> Iterator[StoredFile]:
    pending: list[tuple[Path, tuple[str, ...]]] = [(root, ())]
    while pending:
        folder, above = pending.pop()
        try:
            with os.scandir(folder) as listing:
                entries = list(listing)
        except OSError as error:
            problem = f"Cannot read this folder: {error.strerror}."
            if not above:
                raise QuizError(problem, "Check its permissions.") from None
            yield StoredFile((*above, "…"), folder, problem=problem)
            continue
        for entry in entries:
            names = (*above, system_text(entry.name))
            if entry.is_dir(follow_symlinks=False):
                pending.append((folder / entry.name, names))
            else:
                problem = "" if entry.is_file(follow_symlinks=False) else _LINK
                yield StoredFile(names, folder / entry.name, problem=problem)


def in_zip(file: StoredFile, most: ZipLimits) -> list[StoredFile]:
    """The zip's files, or a QuizError if it cannot be trusted as a whole."""
    if file.problem:
        raise QuizError(file.problem, _ASK_AGAIN)
    try:
        # Opening a zip lists all of it, which takes long if it has millions of entries.
        _check_count(0 if file.positions else _stated_count(file.path), most)
        entries = _archive(file.path, file.positions).infolist()
    except _DAMAGE:
        raise QuizError("This zip is damaged or incomplete.", "Download it again.") from None
    _check_count(len(entries), most)
    if sum(entry.file_size for entry in entries) > most.unpacked_bytes:
        problem = f"Unpacked, this zip is over the limit of {most.unpacked_bytes:,} bytes."
        raise QuizError(problem, "Unpack it, and give the folder.")
    files = []
    for position, entry in enumerate(entries):
        name = _name(entry)
        names = tuple(piece for piece in name.split("/") if piece not in ("", "."))
        if ".." in names or (names and re.match(r"/|[A-Za-z]:/", name)):
            problem = f"This zip holds a path that leads outside it: `{excerpt(name)}`."
            raise QuizError(problem, "Do not unpack it. Download the submissions again.")
        if names and not name.endswith("/"):
            files.append(StoredFile(names, file.path, (*file.positions, position), _problem(entry)))
    return files


def _check_count(count: int, most: ZipLimits) -> None:
    if count > most.entries:
        raise QuizError(f"This zip is over the limit of {most.entries:,} files.", "Check that it is the right one.")


def _stated_count(path: Path) -> int:
    """The count in a zip's ZIP64 end record, which it needs for more than 65,535 entries; else 0."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 98))
        record = file.read(40)
    return int.from_bytes(record[32:], "little") if record.startswith(b"PK\x06\x06") else 0


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        # Many programs write UTF-8 names without setting the flag.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _problem(entry: zipfile.ZipInfo) -> str:
    if stat.S_ISLNK(entry.external_attr >> 16):
        return _LINK
    if entry.flag_bits & _ENCRYPTED:
        return "This file is locked with a password."
    if entry.file_size > limits.ANSWER_FILE_BYTES:
        return f"The file is over the limit of {limits.ANSWER_FILE_BYTES:,} bytes."
    # zipfile unpacks the other methods with no bound on memory.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "This file is packed by a method other than the usual Deflate."
    return ""


def _archive(path: Path, positions: tuple[int, ...]) -> zipfile.ZipFile:
    status = path.stat()
    # A forked process must not share its parent's place in the file.
    version = (os.getpid(), status.st_ino, status.st_mtime_ns, status.st_size)
    return _inner_archive(path, positions, version) if positions else _outer_archive(path, version)


@lru_cache(maxsize=16)
def _outer_archive(path: Path, version: object) -> zipfile.ZipFile:
    return zipfile.ZipFile(path)


@lru_cache(maxsize=1)
def _inner_archive(path: Path, positions: tuple[int, ...], version: object) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(StoredFile((), path, positions).read()))
