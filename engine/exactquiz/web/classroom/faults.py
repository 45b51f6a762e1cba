"""Faults on the server's side. The log gets the cause, which may name files and answers; the visitor does not."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import OperationalError, TimeoutError

from exactquiz.errors import QuizError
from exactquiz.web.refusals import Refusal

log = logging.getLogger("exactquiz.web")


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (OperationalError, TimeoutError) as error:
        log.error("The database failed: %s", str(getattr(error, "orig", error)).partition("\n")[0])
        message = "Try again in a moment. Sending the same answers again costs no attempt."
        raise Refusal(503, "The server cannot reach its database", message, {"Retry-After": "2"}) from None
    except QuizError as error:
        log.error("%s", error)
        message = (
            "Whatever you have handed in is kept. Tell your teacher, who will find the cause in the server's output."
        )
        raise Refusal(500, "The assignment's files have a fault", message) from None
