"""A Gradescope autograder for an issued assignment: two scripts, the newest keys, and this very package."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import requires
from importlib.resources import files
from pathlib import Path

from exactquiz.course.assignment import Assignment
from exactquiz.course.parallel import Progress, each
from exactquiz.course.records import locked
from exactquiz.errors import Place, QuizError
from exactquiz.files import replacing
from exactquiz.lms.gradescope.run import KEYS
from exactquiz.lms.package import check_replaceable, portable_entry
from exactquiz.sheets.key import key_text

_SCRIPTS = ("setup.sh", "run_autograder")
# A key is whole in itself, so marking needs neither the bank nor the schemas.
_LEFT_OUT = re.compile(r"^(questions|schema)/|(^|/)(__pycache__/|\.)")


def write_autograder(assignment: Assignment, out: Path, progress: Progress) -> None:
    if assignment.is_versions:
        problem = f"`{assignment.name}` has lettered versions, which do not say who sat them."
        raise QuizError(problem, "Gradescope needs sheets from `quiz generate --roster`.")
    if out.suffix.lower() != ".zip":
        raise QuizError("An autograder is a zip.", "Give --out a name that ends in .zip.", Place(str(out)))
    check_replaceable(out, "run_autograder")
    # It holds every answer, so it is as private as the keys.
    with locked(assignment.keys_root), replacing(out, private=True) as file, zipfile.ZipFile(file, "w") as archive:
        for name, content in _contents(assignment, progress):
            entry = portable_entry(name)
            if name in _SCRIPTS:
                entry.external_attr |= 0o111 << 16
            archive.writestr(entry, content)


def _contents(assignment: Assignment, progress: Progress) -> Iterator[tuple[str, str | bytes]]:
    for name in _SCRIPTS:
        # Read as text, since a checkout on Windows may have line ends that bash refuses.
        yield name, (files("exactquiz.lms") / "assets" / name).read_text(encoding="utf-8")
    yield "requirements.txt", "".join(f"{one}\n" for one in requires("exactquiz") or () if "extra ==" not in one)
    package = Path(str(files("exactquiz")))
    for name in sorted(path.relative_to(package).as_posix() for path in package.rglob("*") if path.is_file()):
        if not _LEFT_OUT.search(name):
            yield f"exactquiz/{name}", (package / name).read_bytes()

    def in_zip(path: Path) -> str:
        return f"{KEYS}/{path.relative_to(assignment.keys_root.path).as_posix()}"

    record = assignment.folder / "assignment.json"
    yield in_zip(record), record.read_bytes()
    keys = each(_NewestKey(assignment), list(assignment.students), 0.005, "Exporting", progress)
    for sheet_id, key in zip(assignment.sheet_ids.values(), keys, strict=True):
        yield in_zip(assignment.keys.key_path(sheet_id)), key


@dataclass(frozen=True)
class _NewestKey:
    """Each is read, and not merely copied, so that a damaged one is found before a student meets it."""

    assignment: Assignment

    def __call__(self, student: str) -> str:
        return key_text(self.assignment.sheet(student))
