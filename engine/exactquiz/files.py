"""Reading users' files, and writing ours so that a crash never leaves half of one."""

import glob
import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from exactquiz.errors import Place, QuizError

_SAVE_AS_TEXT = "Save it as plain text with the encoding UTF-8."
_OTHER_FORMATS = {
    b"PK\x03\x04": "a Word, Excel or other zipped document",
    b"\xd0\xcf\x11\xe0": "a Word or Excel document",
    b"{\\rtf": "a rich text (RTF) document",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"<!doctype html": "a web page",
    b"<!DOCTYPE html": "a web page",
}


def system_text(name: str) -> str:
    """A file name or a command-line argument as the same text on every system and in every locale."""
    return name if name.isascii() else unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))


def read_bytes(path: Path, limit: int) -> bytes:
    place = Place(str(path))
    if path.is_dir():
        raise QuizError("This is a folder.", "Name a file inside it.", place)
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise QuizError(f"Cannot read this file: {error.strerror}.", "Check the path.", place) from None
    check_length(content, limit, str(path))
    return content


def check_length(content: bytes, limit: int, file: str) -> None:
    if len(content) > limit:
        problem = f"The file is over the limit of {limit:,} bytes."
        raise QuizError(problem, "Check that it is the right one.", Place(file))


def read_text(path: Path, limit: int) -> str:
    return as_text(read_bytes(path, limit), str(path))


def as_text(content: bytes, file: str) -> str:
    """A UTF-8 file's text, with every line ending in a line feed."""
    for signature, description in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise QuizError(f"This is {description}, not plain text.", _SAVE_AS_TEXT, Place(file))
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        place = Place(file, content.count(b"\n", 0, error.start) + 1)
        problem = "The file is not UTF-8; it may be UTF-16 (“Unicode”) or Windows “ANSI” text."
        raise QuizError(problem, _SAVE_AS_TEXT, place) from None
    if "\0" in text:
        raise QuizError("The file is UTF-16 or binary, not UTF-8 text.", _SAVE_AS_TEXT, Place(file))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, content: str | bytes, *, private: bool = False) -> None:
    with replacing(path, private=private) as file:
        file.write(content.encode() if isinstance(content, str) else content)


def remove_drafts(folder: Path, name: str = "") -> None:
    """Clear away what `replacing` leaves when its process is killed: for one file, or for all."""
    for draft in folder.glob(f".{glob.escape(name) or '*'}.{'[0-9a-f]' * 8}.tmp"):
        draft.unlink(missing_ok=True)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """A file that replaces `path` in one step, once the block has ended well and the content is safely on disk."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    mode = 0o600 if private else 0o666
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        remedy = "Check that the folder can be written to and that the disk has room."
        raise QuizError(f"Cannot write this file: {error.strerror}.", remedy, Place(str(path))) from None
