"""Marks one item of a sheet at a time, by the same code as `quiz check`."""

from collections.abc import Mapping
from dataclasses import replace

from exactquiz.marking.result import PartResult
from exactquiz.sheets.sheet import Sheet


class Marker:
    """It lasts one request, in which judging and feedback ask about the same answers."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._known: dict[tuple[str, frozenset[tuple[str, str]]], dict[str, PartResult]] = {}

    def marks(self, item: str, answers: Mapping[str, str]) -> dict[str, PartResult]:
        key = item, frozenset(answers.items())
        if key not in self._known:
            alone = replace(self.sheet, variants={item: self.sheet.variants[item]})
            self._known[key] = alone.check({item: answers})[0].parts
        return self._known[key]
