"""A student, as a roster knows them."""

from typing import NamedTuple


class Student(NamedTuple):
    id: str
    name: str = ""
    email: str = ""
    # The roster's other identifiers, such as a login or the LMS's own number. Submissions may be named by any.
    aliases: tuple[str, ...] = ()
