"""When handing in closes, and when solutions open. Times of arrival are seconds since 1970."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime

from exactquiz.sheets.policy import Policy, parse_moment
from exactquiz.web.storage.store import Seat


def due_for(policy: Policy, seat: Seat) -> datetime | None:
    """An extension never shortens, should the quiz's own time have moved past it."""
    return (policy.due and seat.extension and max(policy.due, parse_moment(seat.extension))) or policy.due


def is_closed(policy: Policy, seat: Seat, now: float) -> bool:
    """Whoever has seen their solutions stays closed, even if the quiz's due time is then put back."""
    due = due_for(policy, seat)
    return bool(due and now > due.timestamp()) or bool(seat.saw_solutions and now >= seat.saw_solutions)


def solutions_open(policy: Policy, extensions: Callable[[], Iterable[str]], now: float) -> bool:
    """Never while anyone can hand in. So a new extension closes them again."""
    opening = policy.due if policy.solutions == "after-due" else policy.solutions
    if not isinstance(opening, datetime) or now <= opening.timestamp():
        return False
    return all(now > parse_moment(one).timestamp() for one in extensions())


def spoken(moment: datetime) -> str:
    """
    >>> spoken(parse_moment("2027-03-01 17:00 Europe/London")), spoken(parse_moment("2027-03-01 9:05:30 -05:00"))
    ('Mon 1 Mar 2027, 17:00 Europe/London', 'Mon 1 Mar 2027, 09:05:30 UTC-05:00')
    """
    clock = f"{moment:%H:%M:%S}".removesuffix(":00")
    return f"{moment:%a} {moment.day} {moment:%b %Y}, {clock} {getattr(moment.tzinfo, 'key', None) or moment.tzname()}"


def spoken_arrival(policy: Policy, arrived: float) -> str:
    """In the zone of the due time."""
    return spoken(datetime.fromtimestamp(arrived, policy.due.tzinfo if policy.due else UTC))
