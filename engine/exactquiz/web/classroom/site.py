"""Puts class mode together: the students' pages, the instructor's, and practice on whatever gives nothing away."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Depends, FastAPI
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from exactquiz.course.assignment import open_assignment
from exactquiz.errors import QuizError
from exactquiz.items.bank import Bank
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.web.app import create_app
from exactquiz.web.classroom.faults import explained
from exactquiz.web.classroom.instructor_pages import instructor_router
from exactquiz.web.classroom.room import Room
from exactquiz.web.classroom.student_pages import student_router
from exactquiz.web.origins import Origins
from exactquiz.web.practice import practice_router
from exactquiz.web.shelf import Shelf
from exactquiz.web.storage.database import database_url, described, failure, open_database

_DATABASE = "submissions.sqlite"


class ClassSite(NamedTuple):
    """All that a worker needs in order to serve."""

    keys: Path
    name: str
    database: str | None
    # What the links start with.
    base: str
    origins: Origins
    banks: tuple[Path, ...] = ()

    def database_url(self, folder: Path) -> URL:
        return database_url(self.database, folder / _DATABASE)

    @contextmanager
    def room(self) -> Iterator[Room]:
        assignment = open_assignment(KeysFolder(self.keys), self.name)
        if assignment.is_versions:
            problem = f"`{assignment.name}` has lettered versions, and no students to give links to."
            raise QuizError(problem, "Hand it out with `quiz generate --roster`.")
        database = open_database(url := self.database_url(assignment.folder))
        try:
            yield Room(assignment, database, self.base)
        except DBAPIError as error:
            raise QuizError(f"Cannot use {described(url)}: {failure(error, url)}.", "Check --database.") from None
        finally:
            database.dispose()

    def app(self, room: Room) -> FastAPI:
        routers = student_router(room), instructor_router(room), _practice_router(room, Bank(self.banks))
        return create_app(routers, self.origins, {"Practice": "/"})

    @contextmanager
    def running(self) -> Iterator[FastAPI]:
        with self.room() as room, room.watching():
            room.warm()
            gc.freeze()  # The sheets stay, so the collector need not go through them again.
            yield self.app(room)


def _practice_router(room: Room, bank: Bank) -> APIRouter:
    withheld = frozenset(bank.items)

    # Asked before each request, since the shelf is used under `engine_lock` and must not wait for the database.
    def look_again() -> None:
        nonlocal withheld
        with explained():
            withheld = room.withheld_items()

    router = APIRouter(dependencies=[Depends(look_again)])
    router.include_router(practice_router(Shelf(bank, lambda item: item not in withheld)))
    return router
