"""Marks an answer file: against its key if that is at hand, else against the sheet rebuilt from its seed."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from exactquiz.errors import QuizError
from exactquiz.items.bank import Bank
from exactquiz.marking.result import Result
from exactquiz.sheets.answer_file import AnswerFile
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.sheet import Sheet
from exactquiz.sheets.sheet_names import Notice, spelling

_NO_KEY = "Name the folder that holds its key with --keys"


class Attempt(NamedTuple):
    sheet: Sheet
    results: list[Result]
    notices: list[Notice]

    @property
    def score(self) -> Fraction:
        return sum((result.score for result in self.results), Fraction(0))

    @property
    def max_score(self) -> Fraction:
        return sum((result.max_score for result in self.results), Fraction(0))


def mark_answers(file: AnswerFile, keys: KeysFolder | None, open_bank: Callable[[], Bank]) -> Attempt:
    """Without `keys`, only a seeded sheet can be marked."""
    sheet_id = file.header.id
    sheet = ((keys and keys.find(sheet_id)) or _rebuilt(file, open_bank())) if sheet_id else _only_match(file, keys)
    answers, notices = file.answers(sheet)
    return Attempt(sheet, sheet.check(answers), notices)


def _only_match(file: AnswerFile, keys: KeysFolder | None) -> Sheet:
    """The sheet of a file that has lost its id. A rebuild could not be verified, so only a key will do."""
    header = file.header
    wanted = [*map(spelling, header.items)]
    sheets = keys.sheets() if keys and header.seed is not None else ()
    matches = [one for one in sheets if one.seed == header.seed and wanted in ([], [*map(spelling, one.variants)])]
    if len(matches) != 1:
        remedy = "Add a line `id = …`, with the sheet's id from the top of the worksheet."
        raise QuizError("`[sheet]` has no id.", remedy, file.settings.place([]))
    return matches[0]


def _rebuilt(file: AnswerFile, bank: Bank) -> Sheet:
    header = file.header
    if header.student or header.assignment:
        remedy = f"Hand it in as your instructor asked. If you are the instructor: {_NO_KEY.lower()}."
        raise QuizError("This is a class sheet, which only its key can mark.", remedy, file.settings.place(["id"]))
    if header.seed is None or not header.items:
        problem = f"There is no key for sheet {header.id}, and no seed and items to rebuild it from."
        raise QuizError(problem, f"{_NO_KEY}.", file.settings.place(["id"]))
    known = {name.casefold(): name for name in bank.items}
    for name in header.items:
        if name.casefold() not in known:
            problem = f"There is no key for sheet {header.id}, and no item `{name[:60]}` to rebuild it from."
            other = "or run the same `quiz lab` here" if name.startswith("lab-") else "or the item's with --bank"
            raise QuizError(problem, f"{_NO_KEY}, {other}.", file.settings.place(["items"]))
    names = [known[name.casefold()] for name in header.items]
    variants = {name: bank.items[name].load().variant(header.seed) for name in dict.fromkeys(names)}
    points = {known.get(name.casefold(), name): amount for name, amount in header.points.items()}
    sheet = Sheet("Worksheet", "", header.seed, variants, points, header.carry_credit)
    if sheet.id != header.id:
        problem = (
            f"There is no key for sheet {header.id}, and an item or `[sheet]` has changed, so it cannot be rebuilt."
        )
        raise QuizError(problem, f"{_NO_KEY}, or generate a new sheet.", file.settings.place(["id"]))
    return sheet
