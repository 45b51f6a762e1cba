"""The JSON files that are kept with an assignment's keys, and the lock on changing them."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from exactquiz import limits
from exactquiz.errors import Place, QuizError
from exactquiz.files import read_text, remove_drafts, write_atomically
from exactquiz.items.document import parse_json
from exactquiz.items.fields import FORMAT, Model, validated
from exactquiz.items.nodes import Document
from exactquiz.sheets.keys_folder import KeysFolder


def read_record(model: type[Model], path: Path) -> Model:
    try:
        return validated(model, Document(str(path), parse_json(read_text(path, limits.KEY_BYTES), str(path)), {}))
    except QuizError as error:
        error.remedy = error.remedy if "Upgrade" in error.remedy else "Restore the file from a backup."
        raise


def write_record(path: Path, fields: Mapping[str, object], indent: int | None = 1) -> None:
    remove_drafts(path.parent, path.name)
    text = json.dumps({"format": FORMAT, **fields}, indent=indent, ensure_ascii=False)
    write_atomically(path, text + "\n", private=True)


@contextmanager
def locked(keys: KeysFolder) -> Iterator[None]:
    """One command at a time may change a keys folder. The system frees the lock if its holder dies."""
    keys.prepare()
    lock = FileLock(keys.path / ".lock", timeout=1)
    try:
        lock.acquire()
    except Timeout:
        problem = "Another `quiz` command is changing these keys."
        raise QuizError(problem, "Run this again when it has finished.", Place(str(keys.path))) from None
    try:
        yield
    finally:
        lock.release()
