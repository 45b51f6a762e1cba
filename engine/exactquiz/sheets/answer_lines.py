"""Reads `answers.txt` line by line, so that a slip on one line never spoils the rest."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from exactquiz.answers.grammar.folding import comparable
from exactquiz.errors import excerpt, nearest
from exactquiz.items.loading import RESERVED
from exactquiz.sheets.header import Header
from exactquiz.sheets.sheet import Sheet

_SECTION = re.compile(r"\W{0,8}?[\[［](?P<name>[^\[\]［］]{1,120})[\]］][\s\u200b:]*+(?:#.*)?")
_ASSIGNMENT = re.compile(r"(?P<name>[^=:＝：#\[(]{1,120}+)(?P<sign>[=:＝：])")
_COMMENT = re.compile(r"(?i)[#＃](?!n/a|div/0)")
_CLOSE_SPELLING = 0.75
_MOST_NOTICES = 50


class Notice(NamedTuple):
    line: int | None
    message: str


@dataclass
class Typed:
    """One answer as it stands in the file."""

    item: str
    part: str
    line: int | None
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()


class Line(NamedTuple):
    number: int
    text: str
    # The name that it would open a section with or give a value to, and the sign after the latter.
    section: str = ""
    name: str = ""
    sign: str = ""
    value: str = ""


def spelling(name: str) -> str:
    """A name without what students change by accident: case, spacing, and which dash it has."""
    return re.sub(r"[-_ ]+", "-", comparable(name[:200]))


def split_lines(text: str) -> list[Line]:
    lines = []
    for number, line in enumerate(text.replace("\u2028", "\n").replace("\u2029", "\n").split("\n"), 1):
        bare = line.strip().lstrip("\ufeff\u200b")
        if bare.startswith("#"):
            lines.append(Line(number, line))
        elif section := _SECTION.fullmatch(bare):
            lines.append(Line(number, line, section=section["name"].strip()))
        elif given := _ASSIGNMENT.match(bare):
            lines.append(Line(number, line, "", given["name"].strip(), given["sign"], bare[given.end() :]))
        else:
            lines.append(Line(number, line))
    return lines


def without_comment(text: str) -> str:
    return _COMMENT.split(text, maxsplit=1)[0]


def header_lines(lines: Iterable[Line]) -> dict[str, list[Line]]:
    """The lines of each `[sheet]` setting. They count before any section too, in case that line was deleted."""
    fields = {spelling(name): name for name in Header.__pydantic_fields__}
    found: dict[str, list[Line]] = {}
    inside, current = True, None
    for line in lines:
        if line.section:
            inside, current = spelling(line.section) == RESERVED or not found, None
        elif inside and line.name:
            current = (
                found.setdefault(fields[spelling(line.name)], []) if spelling(line.name) in fields else None
            )
        if inside and current is not None and (line.name or _wraps(current[-1], line)):
            current.append(line)
    return found


def _wraps(above: Line, line: Line) -> bool:
    """Whether an editor broke the long list of items across these two lines."""
    return (
        line.number == above.number + 1 and above.text.rstrip().endswith((",", "-")) and "#" not in line.text
    )


class LineReader:
    """Knows the sheet's names. Only one of those starts something; any other line continues the answer above."""

    def __init__(self, sheet: Sheet) -> None:
        self._items = {spelling(item): item for item in sheet.variants}
        self._parts = {
            item: {spelling(part): part for part in one.questions} for item, one in sheet.variants.items()
        }
        self._exact = {item: one.questions for item, one in sheet.variants.items()}
        self._item: str | None = None
        self._open: Typed | None = None
        self.answers: list[Typed] = []
        self.notices: list[Notice] = []

    def item_named(self, name: str) -> str | None:
        return name if name in self._exact else self._items.get(spelling(name))

    def part_named(self, item: str | None, name: str) -> tuple[str, str] | None:
        """A part of this item; else, as when a section's line is lost, the only part of that name on the sheet."""
        if item and name in self._exact[item]:
            return item, name
        wanted = spelling(name)
        owners = [owner for owner, parts in self._parts.items() if wanted in parts]
        owner = item if item in owners else owners[0] if len(owners) == 1 else None
        return (owner, self._parts[owner][wanted]) if owner else None

    def add(self, item: str, part: str, line: int | None, text: str) -> Typed:
        is_prose = not self._exact[item][part].kind.autograded
        self.answers.append(Typed(item, part, line, [text if is_prose else without_comment(text)]))
        return self.answers[-1]

    def report_item(self, line: int | None, name: str) -> None:
        self._report(line, f"This sheet has no item “{excerpt(name)}”.", name, self._exact)

    def report_part(self, line: int | None, item: str | None, name: str) -> None:
        if any(spelling(name) in parts for parts in self._parts.values()):
            self._report(
                line, f"Several items have a part “{excerpt(name)}”. Put this line under its [item]."
            )
        else:
            self._report(
                line,
                f"There is no part “{excerpt(name)}”, so this was not marked.",
                name,
                self._part_names(item),
            )

    def _part_names(self, item: str | None) -> list[str]:
        return [part for owner, parts in self._exact.items() if item in (owner, None) for part in parts]

    def _report(self, line: int | None, message: str, name: str = "", candidates: Iterable[str] = ()) -> None:
        if len(self.notices) < _MOST_NOTICES:
            guess = nearest(name, candidates, 0.4) if name else None
            self.notices.append(Notice(line, f"{message} Did you mean “{guess}”?" if guess else message))
        elif len(self.notices) == _MOST_NOTICES:
            self.notices.append(Notice(line, "From here on, lines that fit nowhere are not listed."))

    def _resembles(self, name: str, candidates: Iterable[str]) -> bool:
        return len(self.notices) <= _MOST_NOTICES and nearest(name, candidates, _CLOSE_SPELLING) is not None

    def read(self, lines: list[Line]) -> None:
        settings = {line.number for group in header_lines(lines).values() for line in group}
        assigned = {spelling(line.name) for line in lines if line.sign == "="}
        after_gap = False
        for line in lines:
            if line.number in settings:
                self._close()
            elif not self._starts_section(line) and not self._starts_answer(line, assigned):
                self._continue(line, after_gap)
            after_gap = not line.text.strip()
        self._close()

    @property
    def _in_prose(self) -> bool:
        return self._open is not None and not self._exact[self._open.item][self._open.part].kind.autograded

    @property
    def _awaits_value(self) -> bool:
        """Whether the answer above is empty so far, or inside a bracket."""
        if self._open is None or len(self._open.lines) > 200:
            return False
        text = self._open.text
        return not text or sum(map(text.count, "([{")) > sum(map(text.count, ")]}"))

    def _starts_section(self, line: Line) -> bool:
        if not line.section:
            return False
        item = self.item_named(line.section)
        if item is None and spelling(line.section) != RESERVED:
            is_wordlike = re.fullmatch(r"[^\W\d][\w-]{3,}", line.section) and not (
                self._in_prose or self._awaits_value
            )
            if not is_wordlike and not self._resembles(line.section, self._exact):
                return False
            self.report_item(line.number, line.section)
        self._close()
        self._item = item
        return True

    def _starts_answer(self, line: Line, assigned: set[str]) -> bool:
        # "Precision: the share of…" within prose is prose, if that part has a line of its own.
        if not line.name or (self._in_prose and line.sign == ":" and spelling(line.name) in assigned):
            return False
        found = self.part_named(self._item, line.name)
        if found and (found[0] == self._item or not self._in_prose or line.sign == "="):
            self._close()
            self._item = found[0] if self._item is None else self._item
            self._open = self.add(*found, line.number, line.value)
            return True
        is_misspelt = line.sign == "=" or not self._in_prose
        is_misspelt = is_misspelt and self._resembles(line.name, self._part_names(self._item))
        if not is_misspelt and (self._in_prose or self._awaits_value or not re.search(r"[^\W\d]", line.name)):
            return False
        if self._item is None and self._open is None and not is_misspelt and not self.answers:
            return False
        self.report_part(line.number, self._item, line.name)
        if self._in_prose:
            return False  # It is kept with the prose too, so that nothing is lost.
        self._close()
        return True

    def _continue(self, line: Line, after_gap: bool) -> None:
        content = without_comment(line.text)
        if self._open and self._in_prose:
            self._open.lines.append(line.text)
        elif content.strip(" \t\xa0\u200b\ufeff"):
            if self._open:
                self._open.lines.append(content)
            else:
                self._report(
                    line.number, f"“{excerpt(content, 40)}” belongs to no part, so it was not marked."
                )
        elif after_gap and line.text.strip() and not self._awaits_bracket:
            self._close()  # The next question's reminder has begun.

    @property
    def _awaits_bracket(self) -> bool:
        return self._awaits_value and bool(self._open and self._open.text)

    def _close(self) -> None:
        if self._open and self._in_prose:
            self._open.lines[1:] = _without_reminders(self._open.lines[1:])
        self._open = None


def _without_reminders(lines: list[str]) -> list[str]:
    """Prose keeps its # signs, but not the block of reminders that introduces the next question."""
    end = len(lines)
    while end and (not lines[end - 1].strip() or lines[end - 1].lstrip().startswith("# ")):
        end -= 1
    gap = next((index for index in range(end, len(lines)) if not lines[index].strip()), end)
    return lines[:gap] if any(line.strip() for line in lines[gap:]) else lines
