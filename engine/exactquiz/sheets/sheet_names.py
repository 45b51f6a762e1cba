"""Matches the names in an answer file to a sheet's, and reports those that match nothing."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from exactquiz.answers.grammar.folding import comparable
from exactquiz.errors import excerpt, nearest
from exactquiz.exact.containers import leaves
from exactquiz.sheets.sheet import Sheet

_CLOSE_SPELLING = 0.75
_MOST_NOTICES = 50


class Notice(NamedTuple):
    line: int | None
    message: str


def spelling(name: str) -> str:
    """A name without what students change by accident: case, spacing, and which dash it has."""
    return re.sub(r"[-_ ]+", "-", comparable(name[:200]))


class SheetNames:
    def __init__(self, sheet: Sheet) -> None:
        self._questions = {item: variant.questions for item, variant in sheet.variants.items()}
        self._items = {spelling(item): item for item in sheet.variants}
        self._parts = {item: {spelling(part): part for part in parts} for item, parts in self._questions.items()}
        self.items = list(sheet.variants)
        self.notices: list[Notice] = []

    def item(self, name: str) -> str | None:
        return name if name in self._questions else self._items.get(spelling(name))

    def part(self, item: str | None, name: str) -> tuple[str, str] | None:
        """A part of this item; else, as when a line was moved, the only part of that name on the sheet."""
        if item and name in self._questions[item]:
            return item, name
        wanted = spelling(name)
        owners = [owner for owner, parts in self._parts.items() if wanted in parts]
        owner = item if item in owners else owners[0] if len(owners) == 1 else None
        return (owner, self._parts[owner][wanted]) if owner else None

    def is_prose(self, item: str, part: str) -> bool:
        return not self._questions[item][part].kind.autograded

    def has_labels(self, item: str, part: str) -> bool:
        question = self._questions[item][part]
        return not question.options and any(isinstance(leaf, str) for leaf in leaves(question.expected))

    def _part_names(self, item: str | None) -> list[str]:
        return [part for owner, parts in self._questions.items() if item in (owner, None) for part in parts]

    def resembles_item(self, name: str) -> bool:
        return self._resembles(name, self.items)

    def resembles_part(self, item: str | None, name: str) -> bool:
        return self._resembles(name, self._part_names(item))

    def _resembles(self, name: str, candidates: Iterable[str]) -> bool:
        return len(self.notices) <= _MOST_NOTICES and nearest(name, candidates, _CLOSE_SPELLING) is not None

    def report_item(self, line: int | None, name: str) -> None:
        self.report(line, f"This sheet has no item “{excerpt(name)}”.", name, self.items)

    def report_part(self, line: int | None, item: str | None, name: str) -> None:
        if any(spelling(name) in parts for parts in self._parts.values()):
            self.report(line, f"Several items have a part “{excerpt(name)}”. Put this line under its [item].")
        else:
            message = f"There is no part “{excerpt(name)}”, so this was not marked."
            self.report(line, message, name, self._part_names(item))

    def report(self, line: int | None, message: str, name: str = "", candidates: Iterable[str] = ()) -> None:
        if len(self.notices) < _MOST_NOTICES:
            guess = nearest(name, candidates, 0.4) if name else None
            self.notices.append(Notice(line, f"{message} Did you mean “{guess}”?" if guess else message))
        elif len(self.notices) == _MOST_NOTICES:
            self.notices.append(Notice(line, "From here on, lines that fit nowhere are not listed."))
