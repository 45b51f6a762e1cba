"""Turns a selection of quizzes, topics, items and files into the items of one sheet."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any

from exactquiz.errors import Place, QuizError
from exactquiz.files import system_text
from exactquiz.items.bank import Bank, Entry, is_path
from exactquiz.items.document import read_document
from exactquiz.items.fields import validated
from exactquiz.items.nodes import Document
from exactquiz.marking.check import CARRY_CREDIT
from exactquiz.render.html import to_html
from exactquiz.sheets.policy import Policy
from exactquiz.sheets.quiz import QuizEntrySpec, QuizSpec
from exactquiz.sheets.sheet import Sheet
from exactquiz.text.template import fixed_text

DEFAULT_QUIZ = "decision-lab"


@dataclass
class Selection:
    # By item id, in the order of the sheet.
    entries: dict[str, Entry] = field(default_factory=dict)
    points: dict[str, Fraction] = field(default_factory=dict)
    quizzes: list[tuple[QuizSpec, Document]] = field(default_factory=list)

    def add(self, entry: Entry, points: Fraction | None = None) -> None:
        """An item appears once, where it was first named."""
        earlier = self.entries.setdefault(entry.id, entry)
        if earlier != entry and Path(earlier.file).resolve() != Path(entry.file).resolve():
            raise QuizError(f"The id `{entry.id}` is also that of {earlier.file}.", "Rename one.", Place(entry.file))
        if points is not None:
            self.points.setdefault(entry.id, points)

    def instructions(self) -> str:
        """The quizzes' instructions. Each is rendered here, so that an error in it can give its line."""
        written = {document.place(["instructions"]): quiz.instructions for quiz, document in self.quizzes}
        for place, source in written.items():
            to_html(fixed_text(source, place))
        return "\n\n".join(filter(None, written.values()))

    def _agreed(self, setting: str, default: Any) -> Any:
        values = {getattr(quiz, setting) for quiz, _ in self.quizzes} or {default}
        if len(values) > 1:
            place = self.quizzes[-1][1].place([setting])
            raise QuizError(f"These quizzes differ in `{setting}`.", "Generate them separately.", place)
        return values.pop()

    @property
    def carry_credit(self) -> Fraction:
        return Fraction(self._agreed("carry_credit", CARRY_CREDIT))

    @property
    def policy(self) -> Policy:
        fields = Policy.__pydantic_fields__
        return Policy.model_construct(**{name: self._agreed(name, field.default) for name, field in fields.items()})


def select(bank: Bank, names: Sequence[str], seed: int | None) -> Selection:
    """Without a seed, each pick stands for all of its candidates."""
    selection = Selection()
    for written in names:
        name = system_text(written)
        if is_path(written) and Path(written).is_dir():
            remedy = "Add a folder of items with --bank DIR, and name its topics, quizzes or items."
            raise QuizError("This is a folder.", remedy, Place(written))
        if is_path(written):
            document = read_document(Path(written))
            if isinstance(document.root, dict) and "items" in document.root and "parts" not in document.root:
                _add_quiz(selection, bank, document, seed)
            else:
                selection.add(Entry.at(Path(written)))
        elif name in bank.quizzes:
            _add_quiz(selection, bank, read_document(bank.quizzes[name]), seed)
        elif name in bank.items or name in bank.topics:
            for item in [name] if name in bank.items else bank.topics[name]:
                selection.add(bank.items[item])
        else:
            raise bank.unknown(name, "quiz, item or topic", [*bank.quizzes, *bank.items, *bank.topics])
    return selection


def _add_quiz(selection: Selection, bank: Bank, document: Document, seed: int | None) -> None:
    quiz = validated(QuizSpec, document)
    selection.quizzes.append((quiz, document))
    folder = Path(document.file).parent

    def each(resolve: Callable[[QuizEntrySpec], list[Entry]]) -> Iterator[list[Entry]]:
        for index, line in enumerate(quiz.items):
            try:
                yield resolve(line)
            except QuizError as error:
                raise error.at(document.place(["items", index])) from None

    taken: set[str] = set()

    def named(line: QuizEntrySpec) -> list[Entry]:
        if line.item is None:
            return []
        entry = bank.entry(str(folder / line.item) if is_path(line.item) else line.item)
        if is_path(line.item) and not Path(entry.file).is_file():
            raise QuizError(f"There is no file `{line.item}`.", "Give its path from the quiz's folder.")
        if entry.id in taken:
            raise QuizError(f"`{entry.id}` is listed twice.", "An item appears once on a sheet; remove one.")
        taken.add(entry.id)
        return [entry]

    def picked(line: QuizEntrySpec) -> list[Entry]:
        candidates = _candidates(bank, line) if line.pick else []
        if seed is None or not line.pick:
            return candidates
        free = [entry for entry in candidates if entry.id not in taken and entry.id not in selection.entries]
        if len(free) < line.pick:
            raise QuizError(f"Cannot pick {line.pick}: there are {len(free)} left to pick from.", "Pick fewer.")
        chosen = sorted(free, key=lambda entry: hashlib.sha256(f"{seed}/{entry.id}".encode()).digest())[: line.pick]
        taken.update(entry.id for entry in chosen)
        return chosen

    # Named items are settled first, so that a pick never takes one that a later line asks for.
    for line, fixed, drawn in zip(quiz.items, list(each(named)), list(each(picked)), strict=True):
        for entry in fixed + drawn:
            selection.add(entry, line.points)


def _candidates(bank: Bank, line: QuizEntrySpec) -> list[Entry]:
    if line.topic and line.topic not in bank.topics:
        raise bank.unknown(line.topic, "topic", bank.topics)
    entries = [bank.items[name] for name in (bank.topics[line.topic] if line.topic else bank.items)]
    if line.tag is None:
        return entries
    tags = {entry: entry.spec().tags for entry in entries}
    tagged = [entry for entry in entries if line.tag in tags[entry]]
    if not tagged:
        raise bank.unknown(line.tag, "item here with the tag", {tag for some in tags.values() for tag in some})
    return tagged


def draw_sheet(selection: Selection, seed: int) -> Sheet:
    variants = {name: entry.load().variant(seed) for name, entry in selection.entries.items()}
    title = ", ".join(quiz.title for quiz, _ in selection.quizzes) or "Worksheet"
    return Sheet(title, selection.instructions(), seed, variants, selection.points, selection.carry_credit)
