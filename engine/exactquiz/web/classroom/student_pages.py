"""What a student's link leads to. The token alone says whose it is, and no GET costs anything."""

import json
import secrets
from functools import partial
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from markupsafe import Markup

from exactquiz import limits
from exactquiz.marking.result import Status
from exactquiz.render.boxes import held_answer
from exactquiz.render.html import to_html
from exactquiz.render.questions import PartView, outcome_space
from exactquiz.render.verdicts import total
from exactquiz.sheets.answer_form import answer_form
from exactquiz.sheets.pages import sheet_sections
from exactquiz.web.classroom.faults import explained
from exactquiz.web.classroom.handing_in import Sent, hand_in, not_handed_in
from exactquiz.web.classroom.links import hashed
from exactquiz.web.classroom.room import Edition, Room
from exactquiz.web.classroom.rush import Rush
from exactquiz.web.classroom.schedule import due_for, spoken
from exactquiz.web.classroom.settling import Account, Receipt, settle
from exactquiz.web.classroom.standing import Standing, acknowledgement, reply, standing_of
from exactquiz.web.classroom.telling import results_in
from exactquiz.web.engine import engine_lock
from exactquiz.web.forms import Fields, Uploaded
from exactquiz.web.rates import RateLimit
from exactquiz.web.reading import is_reading, readings
from exactquiz.web.refusals import Refusal, not_found
from exactquiz.web.responses import download, page, wants_page
from exactquiz.web.storage.store import Seat

_LEFT_BY_MAIL = " .,;)]>\"'"


def student_router(room: Room) -> APIRouter:
    router, pages = APIRouter(prefix="/s/{token}"), _StudentPages(room)

    rush = Rush()

    async def tidy(token: str) -> Response:
        return RedirectResponse(f"/s/{quote(token)}", 303)

    async def show(request: Request, token: str, submission: int | None = None) -> Response:
        if (bare := token.rstrip(_LEFT_BY_MAIL)) != token:
            return await tidy(bare)
        return await rush.afterwards(partial(pages.sheet, request, token, submission))

    # The clock is read once the whole body is here, so none can be begun early and finished late, and before queueing.
    async def take(request: Request, token: str, fields: Fields, upload: Uploaded) -> Response:
        return await rush.first(partial(pages.hand_in, request, token, Sent(room.clock(), fields, upload)))

    router.get("")(show)
    router.get("/")(tidy)
    router.post("")(take)
    router.post("/reading")(pages.reading)
    router.get("/answers.txt")(pages.answer_file)
    router.post("/solutions")(pages.open_solutions)
    return router


class _StudentPages:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._rate = RateLimit(limits.REQUESTS_BY_LINK, "link")

    def _admit(self, request: Request, token: str) -> tuple[Edition, Seat]:
        edition, seat = self._room.edition(), self._room.store.seat_with(hashed(token))
        if seat is None or seat.student not in edition.assignment.students:
            message = "Check that all of it was copied. If it was, it may have been replaced: ask your teacher."
            raise Refusal(404, "This link does not work", message)
        self._rate.spend((seat.student, is_reading(request)))
        return edition, seat

    def hand_in(self, request: Request, token: str, sent: Sent) -> Response:
        """The acknowledgement says where the feedback is."""
        try:
            with explained():
                edition, seat = self._admit(request, token)
                number = hand_in(self._room.store, edition.assignment.policy, seat, sent)
        except Refusal as refusal:
            if not wants_page(request):
                raise
            # Without JavaScript the form is gone, so this page carries what was typed.
            response = page(request, "class/unsent.html", refusal.status, refusal=refusal, sent=sent)
            response.headers.update(refusal.headers or {})
            return response
        location = f"/s/{token}?submission={number}"
        if wants_page(request) and not _is_in_place(request):
            return RedirectResponse(location, 303)
        return JSONResponse({"submission": number}, 202, {"Location": location})

    def sheet(self, request: Request, token: str, submission: int | None) -> Response:
        with explained():
            edition, seat = self._admit(request, token)
            account = settle(self._room.store, edition, seat.student)
            receipt = None if submission is None else _receipt(account, submission)
            if wants_page(request) or not receipt:
                return self._page(request, edition, seat, account, receipt)
            with engine_lock:
                standing = standing_of(edition, seat, account, self._room.clock())
                content = json.dumps(reply(edition.assignment.policy, standing, receipt))
            return Response(content, media_type="application/json")

    def reading(self, request: Request, token: str, fields: Fields) -> Response:
        with explained():
            edition, seat = self._admit(request, token)
            with engine_lock:
                return readings(edition.sheet(seat.student).variants.values(), fields)

    def answer_file(self, request: Request, token: str) -> Response:
        with explained():
            edition, seat = self._admit(request, token)
            with engine_lock:
                return download("answers.txt", answer_form(edition.sheet(seat.student)), "text/plain")

    def open_solutions(self, request: Request, token: str) -> Response:
        with explained():
            seat, now = self._admit(request, token)[1], self._room.clock()
            if not self._room.solutions_open(now):
                raise Refusal(403, "The solutions are not open", "They open only once nobody can still hand in.")
            self._room.store.change_seat(seat.student, saw_solutions=seat.saw_solutions or now)
            return RedirectResponse(f"/s/{token}", 303)

    def _page(
        self, request: Request, edition: Edition, seat: Seat, account: Account, receipt: Receipt | None
    ) -> Response:
        policy, now = edition.assignment.policy, self._room.clock()
        due, are_open = due_for(policy, seat), self._room.solutions_open(now)
        with engine_lock:
            standing = standing_of(edition, seat, account, now)
            sections = _sections(standing, _is_in_place(request), has_solutions=are_open and bool(seat.saw_solutions))
            has_total = policy.feedback != "none" and account.ledger.answers
            return page(
                request,
                "class/sheet.html",
                sheet=standing.sheet,
                standing=standing,
                policy=policy,
                due=due and spoken(due),
                is_extended=due != policy.due,
                offers_solutions=are_open and not seat.saw_solutions,
                instructions=Markup(to_html(standing.sheet.instructions_text())),
                sections=Markup(sections),
                total=Markup(total(results_in(standing.telling)) if has_total else ""),
                news=acknowledgement(policy, standing, receipt) if receipt else "",
                receipt=receipt,
                has_form=not standing.is_closed or _is_in_place(request),
                revision=edition.revision,
                seen=len(account.receipts),
                label=secrets.token_hex(16),
            )


def _is_in_place(request: Request) -> bool:
    """Whether the page's own script is asking, which already has the questions."""
    return "x-in-place" in request.headers


def _receipt(account: Account, number: int) -> Receipt:
    if not 0 < number <= len(account.receipts):
        raise not_found()
    receipt = account.receipts[number - 1]
    if receipt.outcome.problem:
        raise not_handed_in(receipt.outcome.problem)
    if receipt.outcome.has_fault:
        message = "It is stored with its time, and cost no attempt. The fault is not yours: tell your teacher."
        raise Refusal(500, "Your work could not be marked", message)
    return receipt


def _sections(standing: Standing, is_in_place: bool, *, has_solutions: bool) -> str:
    def view(item: str, part: str) -> PartView:
        told = standing.telling[item][part]
        is_yet_to_do = told.result and told.result.status is Status.BLANK and not standing.is_closed
        return PartView(
            told.typed,
            "open" if told.is_open else "locked",
            None if is_yet_to_do else told.result,
            remark=told.remark,
            caveat=told.refusal,
            hint=has_solutions,
            solution="folded" if has_solutions else "withheld",
        )

    if not is_in_place:
        return sheet_sections(standing.sheet, view)
    views = (
        (question, view(item, name))
        for item, variant in standing.sheet.variants.items()
        for name, question in variant.questions.items()
    )
    return "".join(
        held_answer(one, seen.typed, locked=seen.box == "locked") + outcome_space(one, seen) for one, seen in views
    )
