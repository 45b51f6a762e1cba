"""Finds the students whom an id, a name or a folder's name can mean."""

from collections.abc import Callable, Iterable

from exactquiz.course.inbox.lms_names import Submitter
from exactquiz.course.student import Student, folder_name, id_key
from exactquiz.course.tables.class_list import squashed

_MOST_WORDS = 10


class Directory:
    def __init__(self, students: Iterable[Student]) -> None:
        everyone = list(students)
        self._by_id = _index(everyone, lambda one: map(id_key, (one.id, folder_name(one.id))))
        self._by_alias = _index(everyone, lambda one: map(id_key, (one.email, *one.aliases)))
        self._by_mailbox = _index(everyone, lambda one: [id_key(one.email.partition("@")[0])])
        self._by_name = _index(everyone, lambda one: _spellings(one.name))

    def named(self, text: str) -> list[Student]:
        """The student with this id or folder name; else those with this email or alias."""
        key = id_key(text.strip())
        return list(self._by_id.get(key) or self._by_alias.get(key, []))

    def called(self, name: str) -> list[Student]:
        """The students with this name, whichever way round, and whatever an LMS did to its punctuation."""
        return list(self._by_name.get(squashed(name), ()))

    def candidates(self, submitter: Submitter) -> list[Student]:
        namesakes = self.called(submitter.name)
        for key in map(id_key, submitter.ids):
            by_alias = self._by_alias.get(key, [])
            if found := list(dict.fromkeys([*self._by_id.get(key, ()), *by_alias])):
                if agreed := [one for one in found if one in namesakes]:
                    return agreed
                # An LMS's own number may equal someone else's student number by chance.
                return found + namesakes if key.isdigit() and not by_alias else found
        # A username is often the start of the email address, where the roster has only that.
        mailboxes = (self._by_mailbox.get(id_key(one), []) for one in submitter.ids if not one.isdigit())
        return list(next(filter(None, mailboxes), namesakes))


def _index(students: list[Student], keys: Callable[[Student], Iterable[str]]) -> dict[str, list[Student]]:
    index: dict[str, list[Student]] = {}
    for student in students:
        for key in filter(None, set(keys(student))):
            index.setdefault(key, []).append(student)
    return index


def _spellings(name: str) -> list[str]:
    """The name started at each of its words, since the family name may have several and come first or last."""
    words = [squashed(word) for word in name.replace(",", " ").split(maxsplit=_MOST_WORDS)]
    return ["".join(words[start:] + words[:start]) for start in range(len(words))]
