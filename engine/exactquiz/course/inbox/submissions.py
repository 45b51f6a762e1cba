"""Every file that was handed in, with what its place and name tell about it."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from exactquiz import limits
from exactquiz.course.inbox.directory import Directory
from exactquiz.course.inbox.lms_names import Form, Naming, Submitter, namings
from exactquiz.course.inbox.stored_files import STUDENT_ZIP, StoredFile, ZipLimits, in_folder, in_zip
from exactquiz.course.inbox.typed_text import plain_text, read_receipt, typed_in_page
from exactquiz.errors import Place, QuizError
from exactquiz.files import system_text

__all__ = ["Directory", "Submission", "Submitter", "collect"]

_SYSTEM_FOLDERS = {"__MACOSX", ".git", ".ipynb_checkpoints", "__pycache__"}
_SYSTEM_FILE = re.compile(r"\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.gitignore", re.IGNORECASE)
_EDITOR_FILE = re.compile(r"~\$.*|\.~lock\..*|\..*\.(?:sw[op]|tmp)|.*~")


class Submission(NamedTuple):
    # Where it is, for people.
    source: str
    # The student's own name for it.
    file_name: str
    # The first folder that differs between students. A student's zip counts as a folder.
    folder: str
    submitter: Submitter | None
    # Greater for a later attempt.
    order: tuple[int, ...] | None
    late: bool
    # Why it is nobody's work, if so.
    ignored: str
    stored: StoredFile
    form: Form

    def read(self) -> bytes:
        try:
            content = self.stored.read()
        except QuizError as error:
            raise QuizError(error.problem, error.remedy, Place(self.source)) from None
        if self.form is Form.RECEIPT:
            return plain_text(read_receipt(content).typed or "").encode()
        return typed_in_page(content).encode() if self.form is Form.TYPED else content


class _Found(NamedTuple):
    source: str
    # The folders and zips around it, below what was given.
    folders: tuple[str, ...]
    stored: StoredFile
    naming: Naming
    ignored: str = ""

    @property
    def file_name(self) -> str:
        return self.naming.file_name or self.stored.names[-1]


def collect(paths: Sequence[Path]) -> list[Submission]:
    """Every file in these folders, files and zips, once. Their contents stay where they are."""
    given = [_given(path) for path in paths]
    # After `quiz grade download/*`, the LMS's naming is in what was given, or in the folder around it.
    named = namings([(system_text(one.stored.path.parent.name), one.file_name) for one in given])
    downloads, loose = [], []
    for one, naming in zip(given, named, strict=True):
        try:
            if one.stored.path.is_dir():
                downloads.append(_download(list(in_folder(one.stored.path)), one.source, one.file_name))
            elif _is_zip(one.file_name) and (len(given) == 1 or not naming.submitter):
                downloads.append(_download(in_zip(one.stored, _download_limits()), one.source, one.file_name))
            else:
                loose.append(one._replace(naming=naming))
        except QuizError as error:
            raise error.at(Place(one.source)) from None
    submissions: dict[object, Submission] = {}
    for found in (*downloads, _sifted(loose)):
        depth = _shared_depth(found)
        for one in found:
            submitter, _, order, late, form = one.naming
            folder = one.folders[depth] if len(one.folders) > depth else ""
            submissions.setdefault(
                (one.stored.path, one.stored.positions),
                Submission(one.source, one.file_name, folder, submitter, order, late, one.ignored, one.stored, form),
            )
    return list(submissions.values())


def _given(path: Path) -> _Found:
    real = Path(os.path.realpath(path))
    shown = system_text(path.as_posix())
    try:
        real.stat()
    except OSError as error:
        raise QuizError(f"Cannot read this: {error.strerror}.", "Check the path.", Place(shown)) from None
    return _Found(shown, (), StoredFile((system_text(real.name),), real), Naming(None))


def _download_limits() -> ZipLimits:
    return ZipLimits(limits.ZIP_ENTRIES, limits.ZIP_BYTES)


def _download(files: list[StoredFile], shown: str, own_name: str = "") -> list[_Found]:
    files.sort(key=lambda file: file.names)
    named = namings([(own_name, *file.names) for file in files])
    return _sifted(
        [
            _Found("/".join((shown, *file.names)), file.names[:-1], file, naming)
            for file, naming in zip(files, named, strict=True)
        ]
    )


def _sifted(found: list[_Found]) -> list[_Found]:
    """With the LMS's own files marked as such, and zips replaced by the files in them."""
    is_brightspace = any(one.naming.submitter and one.naming.submitter.key.startswith("brightspace:") for one in found)
    opened = []
    for one in _with_receipts(found):
        if is_brightspace and not one.naming.submitter and one.file_name == "index.html":
            opened.append(one._replace(ignored="Brightspace's list of the submissions"))
        else:
            opened.extend(_opened(one))
    return opened


def _with_receipts(found: list[_Found]) -> list[_Found]:
    """Blackboard's receipts give each submitter's name and exact username, and sometimes hold typed work."""
    people: dict[Submitter | None, Submitter] = {}
    checked = []
    for one in found:
        if one.naming.form is Form.RECEIPT and one.naming.submitter and not _nobodys(one):
            try:
                content = one.stored.read()
            except QuizError:
                checked.append(one)
                continue
            name, username, typed = read_receipt(content)
            if username in one.naming.submitter.ids:
                people[one.naming.submitter] = Submitter(f"blackboard:{username}", name, (username,))
            if typed is None and b"[sheet]" in content:
                problem = "Answers were typed into Blackboard, but its receipt is not laid out as in English."
                one = one._replace(stored=one.stored._replace(problem=problem))
            elif not typed or not plain_text(typed).strip():
                one = one._replace(ignored="Blackboard's receipt for the attempt")
        checked.append(one)
    return [
        one._replace(naming=one.naming._replace(submitter=people[one.naming.submitter]))
        if one.naming.submitter in people
        else one
        for one in checked
    ]


def _opened(one: _Found) -> Iterator[_Found]:
    """The file itself or, if it is a zip, the files in it."""
    one = one._replace(ignored=one.ignored or _nobodys(one))
    if one.ignored or not _is_zip(one.file_name):
        yield one
        return
    try:
        yield from _download_in_folder(one) or _students_zip(one)
    except QuizError as error:
        yield one._replace(stored=one.stored._replace(problem=error.problem))


def _download_in_folder(one: _Found) -> list[_Found]:
    """The files of an LMS's download that was left zipped in a given folder, if this is one."""
    if one.naming.submitter or one.stored.positions:
        return []
    files = in_zip(one.stored, _download_limits())
    is_download = any(naming.submitter for naming in namings([file.names for file in files]))
    return _download(files, one.source) if is_download else []


def _students_zip(one: _Found) -> list[_Found]:
    files = sorted(in_zip(one.stored, STUDENT_ZIP), key=lambda file: file.names)
    if not files:
        raise QuizError("This zip is empty.")
    folders = (*one.folders, one.stored.names[-1][: -len(".zip")])
    found = []
    for file in files:
        if _is_zip(file.names[-1]):
            file = file._replace(problem="This is a zip within a student's zip.")
        source = "/".join((one.source, *file.names))
        inner = _Found(source, (*folders, *file.names[:-1]), file, one.naming._replace(file_name=""))
        found.append(inner._replace(ignored=_nobodys(inner)))
    return found


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _nobodys(one: _Found) -> str:
    names = (one.stored.names[-1], one.file_name)
    if _SYSTEM_FOLDERS.intersection(one.folders) or any(map(_SYSTEM_FILE.fullmatch, names)):
        return "made by the operating system or a tool"
    return "an editor's lock file or backup" if any(map(_EDITOR_FILE.fullmatch, names)) else ""


def _shared_depth(found: list[_Found]) -> int:
    """How many folders wrap the whole class's work."""
    folders = [one.folders for one in found if one.folders and not one.ignored]
    levels = takewhile(lambda names: len(set(names)) == 1, zip(*set(folders), strict=False))
    shared = tuple(names[0] for names in levels)
    # A folder that holds `answers.txt`, or only one file, is the only student's own.
    directly = [one.file_name for one in found if one.folders == shared and not one.ignored]
    is_own = len(folders) == 1 or any(name.lower().startswith("answers.") for name in directly)
    return len(shared) - (bool(shared) and is_own)
