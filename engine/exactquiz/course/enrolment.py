"""Sets a roster beside an issued assignment, so that nobody gets a second sheet by accident."""

from collections.abc import Iterable, Sequence
from itertools import count, islice, product
from string import ascii_uppercase

from exactquiz.course.student import Student, id_key
from exactquiz.errors import QuizError


def versions(number: int) -> list[Student]:
    """
    >>> [version.id for version in versions(28)][24:]
    ['Y', 'Z', 'AA', 'AB']
    """
    letters = ("".join(word) for length in count(1) for word in product(ascii_uppercase, repeat=length))
    return [Student(letter) for letter in islice(letters, number)]


def _traits(student: Student) -> set[str]:
    # A spreadsheet drops the leading zeros of an id.
    known_by = (student.id.lstrip("0"), student.name, student.email, *student.aliases)
    return {id_key(one) for one in known_by if one}


def merged(issued: Iterable[Student], roster: Sequence[Student]) -> dict[str, Student]:
    """Everyone, with the issued first. They keep their ids, and take any newer details from the roster."""
    listed = {id_key(student.id): student for student in roster}
    everyone: dict[str, Student] = {}
    absent: dict[str, Student] = {}
    for old in issued:
        if new := listed.pop(id_key(old.id), None):
            aliases = tuple(dict.fromkeys((*old.aliases, *new.aliases)))
            everyone[old.id] = Student(old.id, new.name or old.name, new.email or old.email, aliases)
        else:
            everyone[old.id] = old
            absent |= dict.fromkeys(_traits(old), old)
    for new in listed.values():
        for trait in sorted(_traits(new) & absent.keys()):
            problem = f"`{new.id}` looks like `{absent[trait].id}`, who has a sheet and is no longer on the roster."
            remedy = "Use the ids as first issued (see --id-column). If they are two people, list both."
            raise QuizError(problem, remedy)
        everyone[new.id] = new
    return everyone
