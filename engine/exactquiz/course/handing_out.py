"""Gives each student their own sheet.

Keys are written first, then the record of who holds which, and only then the handouts. So whenever this is
stopped, every handout has its key, and running it again finishes the job.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from exactquiz import limits
from exactquiz.course import key_files
from exactquiz.course.assignment import Assignment, check_name, issued_name, open_assignment
from exactquiz.course.enrolment import merged
from exactquiz.course.parallel import Progress, each
from exactquiz.course.records import locked
from exactquiz.course.secret import RESTORE_SECRET, Secret, new_secret, read_secret, secret_path
from exactquiz.course.student import Student, folder_name, id_key
from exactquiz.errors import Place, QuizError
from exactquiz.files import read_bytes, remove_drafts, write_atomically
from exactquiz.sheets.answer_file import read_answer_file
from exactquiz.sheets.issuing import ANSWERS, Extras, handouts, store_marking_key
from exactquiz.sheets.key import key_text, parse_key, stored_item
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.selection import Selection, draw_sheet
from exactquiz.sheets.sheet import Owner, Sheet


class Request(NamedTuple):
    name: str
    seed: int
    selection: Selection
    students: Sequence[Student]
    is_versions: bool
    out: Path
    extras: Extras


class HandedOut(NamedTuple):
    assignment: Assignment
    title: str
    added: int
    # Those who hold a sheet, but are not on this roster.
    unlisted: list[str]
    # The items that are no longer as they were issued.
    changed: list[str]
    has_new_policy: bool
    # Those whose name no font here can print.
    nameless: list[str]


def hand_out(request: Request, keys: KeysFolder, progress: Progress) -> HandedOut:
    if keys.path.resolve().is_relative_to(request.out.resolve()):
        raise QuizError("The keys and the secret would lie among the handouts.", "Give --out another folder.")
    name, policy = check_name(request.name), request.selection.policy
    current = draw_sheet(request.selection, request.seed)
    with locked(keys):
        issued = open_assignment(keys, name) if issued_name(keys, name) else None
        secret = _checked_secret(request, issued, keys)
        students = merged(issued.students.values() if issued else (), request.students)
        _check_folders(request.out, issued, students, keys)
        secret = secret or new_secret(keys)
        assignment = issued or Assignment(
            name, keys, request.seed, secret.fingerprint, request.is_versions, policy, {}, {}
        )
        if not issued and assignment.revision > 1:
            problem = f"`{name}` has amended keys, but its `assignment.json` is missing."
            raise QuizError(problem, "Restore it from a backup.", Place(str(assignment.folder)))
        pattern = issued.pattern() if issued else current
        # A growing bank can change every pick of a quiz, which then keeps its title.
        is_same_quiz = request.selection.quizzes and pattern.title == current.title
        if not is_same_quiz and pattern.variants.keys().isdisjoint(current.variants):
            raise QuizError(f"`{name}` was issued with other items.", "Give this assignment another --name.")
        ids = _draw_keys(_Drawer(assignment, secret, key_text(pattern)), students, progress)
        paper = request.extras.paper or assignment.paper
        assignment = replace(assignment, policy=policy, students=students, sheet_ids=ids, paper=paper)
        assignment.save()
        listed = {id_key(student.id) for student in request.students}
        printer = _Printer(assignment, request.out, request.extras)
        waiting = [student for student in students if id_key(student) in listed and not printer.is_done(student)]
        seconds = 0.5 if request.extras.paper else 0.015
        named = list(each(printer, waiting, seconds, "Writing handouts", progress))
    return HandedOut(
        assignment,
        pattern.title,
        len(students) - (len(issued.students) if issued else 0),
        [student for student in students if id_key(student) not in listed],
        _changes(pattern, current),
        bool(issued and issued.policy.model_dump() != policy.model_dump()),
        [student for student, is_named in zip(waiting, named, strict=True) if not is_named],
    )


def _checked_secret(request: Request, issued: Assignment | None, keys: KeysFolder) -> Secret | None:
    secret = read_secret(keys)
    if issued is None:
        return secret
    another = "or give this one another --name."
    if issued.seed != request.seed:
        raise QuizError(
            f"`{issued.name}` was issued with seed {issued.seed}.", f"Use that seed to add to it, {another}"
        )
    if issued.is_versions != request.is_versions:
        option = "--versions" if issued.is_versions else "--roster"
        raise QuizError(f"`{issued.name}` was issued with {option}.", f"Use that to add to it, {another}")
    if secret is None or secret.fingerprint != issued.secret_fingerprint:
        problem = f"The sheets of `{issued.name}` came from {'another secret' if secret else 'a secret that is gone'}."
        raise QuizError(problem, RESTORE_SECRET, Place(str(secret_path(keys))))
    return secret


def _check_folders(out: Path, issued: Assignment | None, students: dict[str, Student], keys: KeysFolder) -> None:
    """Sheets that are already in the folder must be this assignment's."""
    ids = {folder_name(student): sheet for student, sheet in issued.sheet_ids.items()} if issued else {}
    wanted = set(map(folder_name, students))
    for path in sorted(out.glob(f"*/{ANSWERS}")):
        sheet = ids.get(path.parent.name)
        is_in_the_way = path.parent.name in wanted or not issued
        if is_in_the_way and not (sheet and sheet.encode() in read_bytes(path, limits.ANSWER_FILE_BYTES)):
            raise _in_the_way(path, keys).at(Place(str(path)))


def _in_the_way(path: Path, keys: KeysFolder) -> QuizError:
    try:
        header = read_answer_file(path).header
    except QuizError:
        return QuizError("This file may hold typed answers, so nothing was written.", "Move it away.")
    if header.assignment and header.id and keys.find(header.id):
        remedy = f"To add students to it, give --name '{header.assignment}'. For a new one, give another --out."
        return QuizError(f"This is a sheet of the assignment `{header.assignment}`, so nothing was written.", remedy)
    problem = "This sheet came from another secret, or is no class sheet, so nothing was written."
    return QuizError(problem, "Name the keys that it was issued with by --keys, or choose another folder with --out.")


def _changes(issued: Sheet, current: Sheet) -> list[str]:
    def content(sheet: Sheet, item: str) -> object:
        return item in sheet.variants and (stored_item(sheet.variants[item].item), sheet.points.get(item))

    items = [item for item in issued.variants | current.variants if content(issued, item) != content(current, item)]
    fields = ("title", "instructions", "carry_credit")
    return items + [f"the quiz's {field}" for field in fields if getattr(issued, field) != getattr(current, field)]


@dataclass(frozen=True)
class _Drawer:
    """Draws a student's sheet from the items as issued, stores its key, and gives its id."""

    assignment: Assignment
    secret: Secret
    # As a key's text, since compiled items do not pickle.
    pattern_key: str

    @cached_property
    def _pattern(self) -> Sheet:
        return parse_key(self.pattern_key, self.assignment.name)

    def __call__(self, student: Student) -> str:
        name, pattern = self.assignment.name, self._pattern
        seed = self.secret.seed(name, self.assignment.seed, student.id)
        try:
            variants = {item: variant.item.variant(seed) for item, variant in pattern.variants.items()}
            owner = Owner(name, student.id, student.name, self.assignment.is_versions)
            sheet = replace(pattern, seed=None, variants=variants, owner=owner, issued_id=None)
            sheet = replace(sheet, issued_id=self.secret.sheet_id(name, student.id, sheet.digest))
            if self.assignment.sheet_ids.get(student.id, sheet.id) != sheet.id:
                raise QuizError("Their key is missing, and cannot be drawn again.", "Restore it from a backup.")
            key_files.store(sheet, self.assignment.keys.revisions()[-1])
        except QuizError as error:
            # That seed gives the student's answers, and messages get pasted into bug reports.
            error.problem = f"For {student.id}: {error.problem.replace(str(seed), '(secret)')}"
            raise
        return sheet.id


def _draw_keys(drawer: _Drawer, students: dict[str, Student], progress: Progress) -> dict[str, str]:
    keys, ids = drawer.assignment.keys, drawer.assignment.sheet_ids
    for folder in (keys.path.parent.parent, keys.path.parent, keys.path):
        folder.mkdir(mode=0o700, exist_ok=True)
    remove_drafts(keys.revisions()[-1].path)
    waiting = [student for student in students.values() if not (student.id in ids and keys.holder(ids[student.id]))]
    drawn = each(drawer, waiting, 0.04, "Drawing sheets", progress)
    return ids | {student.id: sheet_id for student, sheet_id in zip(waiting, drawn, strict=True)}


@dataclass(frozen=True)
class _Printer:
    """Writes whichever of a student's files are missing, from their key."""

    assignment: Assignment
    out: Path
    extras: Extras

    def _missing_marking_key(self, student: str) -> Path | None:
        keys = self.extras.paper and self.assignment.keys.holder(self.assignment.sheet_ids[student])
        path = keys.marking_key_path(folder_name(student)) if keys else None
        return path if path and not path.exists() else None

    def _written(self, student: str) -> list[str]:
        return [name for name in self.extras.file_names if (self.out / folder_name(student) / name).exists()]

    def is_done(self, student: str) -> bool:
        return self._written(student) == self.extras.file_names and not self._missing_marking_key(student)

    def __call__(self, student: str) -> bool:
        """Says whether every file shows the student's name."""
        sheet, folder = self.assignment.sheet(student), self.out / folder_name(student)
        remove_drafts(folder)
        for name, content in handouts(sheet, self.extras, self._written(student)).items():
            write_atomically(folder / name, content)
        if not self.extras.paper:
            return True
        from exactquiz.sheets.printing import prints_name

        if path := self._missing_marking_key(student):
            store_marking_key(sheet, path, self.extras.paper)
        return prints_name(sheet)
