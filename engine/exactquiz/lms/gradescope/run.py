"""The autograder: finds who uploaded, and which of their files to mark."""

import sys
from pathlib import Path
from typing import Any

from exactquiz.course.assignment import Assignment, open_assignment
from exactquiz.course.inbox.attribution import HandedIn, chosen_work
from exactquiz.course.inbox.directory import Directory
from exactquiz.course.inbox.reading import Reader
from exactquiz.course.inbox.submissions import collect
from exactquiz.course.student import Student
from exactquiz.course.work import Work
from exactquiz.errors import QuizError, excerpt
from exactquiz.lms.gradescope.metadata import NO_MARK, Results, read_upload, write_results
from exactquiz.lms.gradescope.results import marked_results
from exactquiz.render.safety import printable
from exactquiz.sheets.keys_folder import KeysFolder

KEYS = "keys"
_UPLOAD_AGAIN = "Upload the one answers.txt that came with your own worksheet, saved as plain text (UTF-8)."


def _assignment(root: Path) -> Assignment:
    return open_assignment(KeysFolder(root / "source" / KEYS), None)


def results_for(root: Path) -> Results:
    """A fault of ours, a damaged key included, is raised: `run_autograder` has results ready for that."""
    assignment, upload = _assignment(root), read_upload(root)
    if len(upload.users) > 1:
        # Keeping a score would give one student's marks to the whole group.
        lines = [
            "This is a group's upload, but each student has their own sheet. It was not marked, and cost no attempt.",
            f"{NO_MARK} Upload again by yourself: your earlier answers still count.",
        ]
        return upload.results(0, lines, [])
    try:
        student = _student(assignment, upload.users)
    except QuizError as error:
        return upload.unmarked(printable(str(error)))
    sheet = assignment.sheet(student.id)
    upload, work = upload.of_sheet(sheet.id), _uploaded_work(assignment, student, root / "submission")
    if work.answers is not None:
        return marked_results(assignment.policy, student, sheet, upload, work)
    problem = printable(" ".join((*work.notes, _UPLOAD_AGAIN)))
    if not upload.record.get("held"):
        return upload.unmarked(problem)
    notices = (problem, "This upload was not marked, and cost no attempt. Your earlier answers still count.")
    return marked_results(assignment.policy, student, sheet, upload, Work(student.id, notices=notices))


def _student(assignment: Assignment, users: list[dict[str, Any]]) -> Student:
    if not users:
        problem = "Gradescope names no student for this upload, so there is no sheet to mark it against."
        raise QuizError(problem, "To try the autograder, upload in the name of a student on the roster.")
    email, sid = (str(users[0].get(field) or "") for field in ("email", "sid"))
    directory = Directory(assignment.students.values())
    by_email, by_sid = directory.named(email), directory.named(sid)
    # The email is what the student signed in with, so it outweighs an id that somebody typed.
    found = [one for one in by_email if one in by_sid] or by_email or by_sid
    if len(found) == 1:
        return found[0]
    account = f"Your Gradescope account ({excerpt(email) or 'no email'}, {f'id {excerpt(sid)}' if sid else 'no id'})"
    if found:
        raise QuizError(f"{account} matches several students on the roster.", "Ask your teacher to set your id.")
    if not has_emails(assignment):
        problem = f"{account} matches no student id on the roster, and the roster has no emails."
        raise QuizError(problem, "Ask your teacher to set your student id in Gradescope, or to enrol you.")
    remedy = "Ask your teacher to check your email and id, or to enrol you and export the autograder again."
    raise QuizError(f"{account} is not on this assignment's roster.", remedy)


def has_emails(assignment: Assignment) -> bool:
    return any("@" in name for one in assignment.students.values() for name in (one.id, one.email, *one.aliases))


def _uploaded_work(assignment: Assignment, student: Student, folder: Path) -> Work:
    try:
        found = collect([folder]) if folder.is_dir() else []
    except QuizError as error:
        return Work(student.id, notes=(error.problem,))
    readings = [(one, Reader(assignment)(one)) for one in found if not one.ignored]
    # Gradescope has said whose they are, whatever they are named.
    files = [HandedIn(one, reading, 1, problem=reading.problem) for one, reading in readings]
    if not files:
        return Work(student.id, notes=("No file was uploaded.",))
    # The reader's own words would name the other student.
    if any(file.reading.is_attempt and file.reading.holder not in (None, student.id) for file in files):
        return Work(student.id, notes=("This upload holds another student's sheet.",))
    return chosen_work(student.id, files)


def _check(root: Path) -> None:
    """Compiling every part finds any solver that came from a plugin, and so is not in the zip."""
    assignment = _assignment(root)
    sheet = assignment.pattern()
    for variant in sheet.variants.values():
        for part in variant.item.parts.values():
            part.compile()
    sheet.check({item: dict.fromkeys(variant.questions, "0") for item, variant in sheet.variants.items()})
    results = sheet.check({item: variant.key for item, variant in sheet.variants.items()})
    if any(result.score != result.max_score for result in results):
        raise SystemExit("With this Python, a sheet's own key does not earn full marks.")
    print(f"Ready to mark {assignment.name}.")


if __name__ == "__main__":
    _root = Path(sys.argv[1])
    if "--check" in sys.argv:
        _check(_root)
    else:
        write_results(_root, results_for(_root))
