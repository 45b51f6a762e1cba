"""The instructor's pages. All but signing in need the password, which a cookie holds until the browser closes."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from exactquiz.course.student import Student
from exactquiz.course.tables.spreadsheet import csv_text
from exactquiz.errors import QuizError
from exactquiz.sheets.policy import Policy, parse_moment, written_moment
from exactquiz.web.classroom.faults import explained
from exactquiz.web.classroom.ledger import Outcome
from exactquiz.web.classroom.results import Results
from exactquiz.web.classroom.room import Edition, Room
from exactquiz.web.classroom.schedule import due_for, spoken, spoken_arrival
from exactquiz.web.engine import engine_lock
from exactquiz.web.forms import Fields
from exactquiz.web.refusals import Refusal, not_found
from exactquiz.web.responses import download, page, wants_page
from exactquiz.web.storage.store import Seat

HOME = "/instructor"

# The report is one file with its styles inside it. It may still run no script and fetch nothing.
_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; form-action 'none'; "
    "base-uri 'none'; frame-ancestors 'none'"
)


def instructor_router(room: Room) -> APIRouter:
    router, pages = APIRouter(prefix=HOME), _InstructorPages(room)
    router.get("")(pages.progress)
    router.get("/")(lambda: RedirectResponse(HOME, 303))
    router.post("")(pages.sign_in)
    router.post("/sign-out")(pages.sign_out)
    router.get("/report")(pages.report)
    router.get("/gradebook.csv")(pages.gradebook)
    router.get("/answers.zip")(pages.answer_files)
    router.get("/links.csv")(pages.links)
    router.get("/student")(pages.student)
    router.post("/student")(pages.change_student)
    router.get("/submission")(pages.submission)
    return router


class _InstructorPages:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._results = Results(room.store)
        # Cookies take no notice of ports, and one machine may serve several assignments.
        self._cookie = f"instructor-{room.store.assignment}"

    def _is_signed_in(self, request: Request) -> bool:
        return self._room.links.is_password(request.cookies.get(self._cookie, ""))

    @contextmanager
    def _admitted(self, request: Request) -> Iterator[Edition]:
        with explained():
            if not self._is_signed_in(request):
                raise Refusal(403, "This page is the instructor's", f"Sign in at `{HOME}` first.")
            yield self._room.edition()

    def sign_in(self, request: Request, fields: Fields) -> Response:
        password = dict(fields).get("password", "").strip()
        with explained():
            if not self._room.links.is_password(password):
                return page(request, "class/sign_in.html", 403, is_refused=True)
        response = RedirectResponse(HOME, 303)
        is_secure = request.headers.get("origin", "").startswith("https:") or (
            self._room.links.base.startswith("https:") and self._room.links.base.endswith(f"//{request.url.netloc}")
        )
        response.set_cookie(self._cookie, password, path=HOME, secure=is_secure, httponly=True, samesite="strict")
        return response

    def sign_out(self) -> Response:
        response = RedirectResponse(HOME, 303)
        response.delete_cookie(self._cookie, path=HOME)
        return response

    def progress(self, request: Request) -> Response:
        with explained():
            if wants_page(request) and not self._is_signed_in(request):
                return page(request, "class/sign_in.html", is_refused=False)
        with self._admitted(request) as edition:
            policy, lines = edition.assignment.policy, self._results.lines(edition)
            with engine_lock:
                pattern = edition.assignment.pattern()
            return page(
                request,
                "class/progress.html",
                assignment=edition.assignment,
                title=pattern.title,
                parts=len(pattern.worth),
                policy=policy,
                lines=lines,
                seats=self._room.store.seats(),
                statuses=Counter(str(line.row.status) for line in lines),
                solutions_open=self._room.solutions_open(self._room.clock()),
                spoken=spoken,
                arrival=lambda arrived: spoken_arrival(policy, arrived).rpartition(" ")[0],
            )

    def report(self, request: Request) -> Response:
        with self._admitted(request) as edition:
            return HTMLResponse(self._results.report(edition), headers={"Content-Security-Policy": _REPORT_POLICY})

    def gradebook(self, request: Request) -> Response:
        with self._admitted(request) as edition:
            return download("gradebook.csv", self._results.gradebook(edition), "text/csv")

    def answer_files(self, request: Request) -> Response:
        with self._admitted(request) as edition:
            return download("answers.zip", self._results.answer_files(edition), "application/zip")

    def links(self, request: Request) -> Response:
        with self._admitted(request) as edition:
            return download("links.csv", csv_text(self._room.links.table(edition.assignment)), "text/csv")

    def student(self, request: Request, id: str) -> Response:
        with self._admitted(request) as edition:
            return self._student_page(request, edition, _enrolled(edition, id))

    def submission(self, request: Request, id: str, number: int) -> Response:
        with self._admitted(request) as edition:
            history = self._room.store.history(_enrolled(edition, id).id)
            if not 0 < number <= len(history):
                raise not_found()
            # Never the student's own suffix, which could make it a page or a program.
            name = history[number - 1].file_name.lower()
            suffix = next((one for one in (".json", ".yaml", ".yml") if name.endswith(one)), ".txt")
            return download(f"submission-{number}{suffix}", self._room.store.content(id, number), "text/plain")

    def change_student(self, request: Request, id: str, fields: Fields) -> Response:
        with self._admitted(request) as edition:
            student, form, room = _enrolled(edition, id), dict(fields), self._room
            try:
                match form.get("action"):
                    case "extend":
                        until = _extension(edition.assignment.policy, room.store.seat(id), form, room.clock())
                        room.store.change_seat(id, extension=until, saw_solutions=None)
                    case "withdraw":
                        room.store.change_seat(id, extension=None)
                    case "revoke":
                        room.links.revoke(edition.assignment, id)
                    case "reissue":
                        room.links.reissue(edition.assignment, id)
                    case _:
                        raise not_found()
            except QuizError as error:
                return self._student_page(request, edition, student, str(error), form.get("until", ""))
            return RedirectResponse(f"{HOME}/student?{urlencode({'id': id})}", 303)

    def _student_page(
        self, request: Request, edition: Edition, student: Student, problem: str = "", until: str = ""
    ) -> Response:
        policy, seat = edition.assignment.policy, self._room.store.seat(student.id)
        due, line = due_for(policy, seat), self._results.lines(edition, [student.id])[0]
        with engine_lock:
            places = list(edition.assignment.pattern().worth)
        return page(
            request,
            "class/student.html",
            422 if problem else 200,
            student=student,
            seat=seat,
            line=line,
            marked=list(zip(places, line.row.parts, strict=False)),
            link=self._room.links.link(seat),
            due=due and spoken(due),
            until=until or (due and written_moment(due)),
            solutions_open=self._room.solutions_open(self._room.clock()),
            history=[
                (one, one.outcome and Outcome.read(one.outcome))
                for one in reversed(self._room.store.history(student.id))
            ],
            arrival=lambda arrived: spoken_arrival(policy, arrived),
            problem=problem,
        )


def _enrolled(edition: Edition, student: str) -> Student:
    if student not in edition.assignment.students:
        raise not_found()
    return edition.assignment.students[student]


def _extension(policy: Policy, seat: Seat, form: dict[str, str], now: float) -> str:
    until = parse_moment(form.get("until", ""))
    if policy.due is None:
        raise QuizError("The quiz has no due time to extend.")
    if until <= policy.due or until.timestamp() <= now:
        raise QuizError("An extension must end after the due time, and in the future.", "Give a later time.")
    if seat.saw_solutions and "despite" not in form:
        raise QuizError("This student has seen their solutions.", "Tick the box to let them hand in all the same.")
    return written_moment(until)
