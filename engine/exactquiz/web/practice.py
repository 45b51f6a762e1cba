"""Practice: browse the bank, answer an item, or have an answer file marked. It stores nothing, and reads no key."""

import random
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from markupsafe import Markup

from exactquiz.errors import QuizError
from exactquiz.items.bank import Entry
from exactquiz.marking.check import CARRY_CREDIT
from exactquiz.render.boxes import posted_answers
from exactquiz.render.html import to_inline_html
from exactquiz.render.plain import one_line
from exactquiz.render.questions import PartView
from exactquiz.render.verdicts import total
from exactquiz.sheets.answer_file import parse_answer_file
from exactquiz.sheets.attempt import mark_answers
from exactquiz.sheets.pages import marked_view, sheet_sections
from exactquiz.sheets.sheet import Sheet
from exactquiz.web.engine import engine_lock
from exactquiz.web.forms import Fields, Upload, Uploaded
from exactquiz.web.reading import readings
from exactquiz.web.refusals import Refusal, not_found
from exactquiz.web.responses import page
from exactquiz.web.shelf import Shelf

MENU = {"Practice": "/", "Mark a file": "/check"}

_FRESH_SEEDS = 1_000_000
_SEED_DIGITS = 40


def practice_router(shelf: Shelf) -> APIRouter:
    router, practice = APIRouter(), _Practice(shelf)
    router.get("/")(practice.topics)
    router.get("/topics/{topic}")(practice.topic)
    router.api_route("/practice/{item}", methods=["GET", "POST"])(practice.item)
    router.post("/practice/{item}/reading")(practice.reading)
    router.api_route("/check", methods=["GET", "POST"])(practice.file)
    return router


class _Practice:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def topics(self, request: Request) -> Response:
        with engine_lock:
            topics = {topic: self._shelf.listings(topic) for topic in self._shelf.topics()}
        return page(request, "topics.html", topics=topics)

    def topic(self, request: Request, topic: str) -> Response:
        with engine_lock:
            listings = self._shelf.listings(topic)
        if not listings:
            raise not_found()
        return page(request, "topic.html", topic=topic, listings=listings)

    def item(self, request: Request, item: str, fields: Fields, seed: str | None = None) -> Response:
        entry, is_marked = self._entry(item), request.method == "POST"
        if seed is None and not is_marked:
            return RedirectResponse(f"/practice/{quote(item)}?seed={random.randrange(_FRESH_SEEDS)}", 303)
        with engine_lock, _showing(entry):
            sheet = self._sheet(entry, seed)
            answers = posted_answers(sheet.variants.values(), fields)
            results = sheet.check(answers) if is_marked else []
            sections = sheet_sections(sheet, marked_view(answers, results, PartView(solution="folded")))
            after = [one for one in self._shelf.listings(entry.topic) if one.id > item]
            return page(
                request,
                "item.html",
                entry=entry,
                sheet=sheet,
                title=Markup(to_inline_html(sheet.variants[item].text("title"))),
                worth=sheet.total,
                sections=Markup(sections),
                total=Markup(total(results) if results else ""),
                following=min(after, default=None),
            )

    def reading(self, item: str, fields: Fields, seed: str | None = None) -> Response:
        entry = self._entry(item)
        with engine_lock, _showing(entry):
            return readings(self._sheet(entry, seed).variants.values(), fields)

    def file(self, request: Request, upload: Uploaded) -> Response:
        if request.method == "GET":
            return page(request, "upload.html", problem="")
        try:
            with engine_lock:
                return self._marked_file(request, upload)
        except QuizError as error:
            # `quiz check` would advise its own options, which a visitor to this page does not have.
            remedy = "Use `quiz check` where the sheet was made." if "--" in error.remedy else error.remedy
            return page(request, "upload.html", 422, problem=_without_folders(error, remedy))

    def _marked_file(self, request: Request, upload: Upload | None) -> Response:
        if upload is None:
            raise QuizError("No file was chosen.", "Choose the `answers.txt` that you filled in.")
        file = parse_answer_file(upload.content, upload.name)
        if file.header.student or file.header.assignment:
            remedy = "Hand it in as your teacher asked. Nothing was handed in here."
            raise QuizError("This is a class sheet, and practice never marks one.", remedy)
        sheet, results, notices = mark_answers(file, None, self._shelf.open_bank)
        view = marked_view(file.answers(sheet).by_item, results, PartView(box="none", solution="folded"))
        sections, summary = Markup(sheet_sections(sheet, view)), Markup(total(results))
        return page(
            request, "marked.html", name=upload.name, sheet=sheet, sections=sections, total=summary, notices=notices
        )

    def _entry(self, item: str) -> Entry:
        if entry := self._shelf.entry(item):
            return entry
        raise not_found()

    def _sheet(self, entry: Entry, seed: str | None) -> Sheet:
        if seed is None or not re.fullmatch(f"[0-9]{{1,{_SEED_DIGITS}}}", seed):
            message = f"A seed is a whole number of up to {_SEED_DIGITS} digits, as in `?seed=7`."
            raise Refusal(400, "This address has no usable seed", message)
        variant = self._shelf.variant(entry, int(seed))
        return Sheet(one_line(variant.text("title")), "", int(seed), {entry.id: variant}, {}, CARRY_CREDIT)


def _without_folders(error: QuizError, remedy: str) -> str:
    """Where the server keeps its files is no business of a visitor's."""
    place = error.place and error.place._replace(file=Path(error.place.file).name)
    return str(QuizError(error.problem, remedy, place))


@contextmanager
def _showing(entry: Entry) -> Iterator[None]:
    try:
        yield
    except QuizError as error:
        message = f"Its author needs to mend it; `quiz validate {entry.id}` will help. "
        raise Refusal(500, "This item has a fault", message + _without_folders(error, error.remedy)) from None
