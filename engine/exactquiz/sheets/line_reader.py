"""Gathers the answers of `answers.txt` line by line, so that a slip on one line never spoils the rest."""

import re
from collections.abc import Collection
from typing import NamedTuple

from exactquiz.errors import excerpt
from exactquiz.items.loading import RESERVED
from exactquiz.sheets.lines import Line, without_comment
from exactquiz.sheets.sheet_names import SheetNames, spelling


class Typed(NamedTuple):
    """One answer as it stands in the file."""

    item: str
    part: str
    line: int | None
    lines: list[str]

    @property
    def text(self) -> str:
        # The worksheet saves a break as NEL where the next line would look like a name or a heading.
        return "\n".join(self.lines).replace("\x85", "\n").strip()


def read_lines(lines: list[Line], names: SheetNames, settings: Collection[int]) -> list[Typed]:
    """`settings` are the numbers of the lines that belong to `[sheet]`."""
    return _Reader(lines, names).read(settings)


class _Reader:
    """Only a name of the sheet's starts something. Any other line continues the answer above it."""

    def __init__(self, lines: list[Line], names: SheetNames) -> None:
        self._lines = lines = [_with_broken_heading(line, names) for line in lines]
        self._names = names
        self._assigned = {spelling(line.name) for line in lines if line.sign == "="}
        headed = {names.item(line.section) for line in lines if line.section}
        self._headless = [item for item in names.items if item not in headed]
        self._answers: list[Typed] = []
        self._seen: set[tuple[str, str]] = set()
        self._item: str | None = None
        # The answer that is being continued.
        self._open: Typed | None = None
        self._in_prose = self._has_value = False
        self._open_brackets = 0

    def read(self, settings: Collection[int]) -> list[Typed]:
        after_gap = False
        for line in self._lines:
            if line.number in settings:
                self._close()
            elif not self._starts_section(line) and not self._starts_answer(line):
                self._continue(line, after_gap)
            after_gap = line.is_empty
        self._close()
        return self._answers

    @property
    def _takes_anything(self) -> bool:
        """Whether the answer above is prose, empty so far, or inside a bracket."""
        return self._open is not None and (self._in_prose or not self._has_value or self._open_brackets > 0)

    def _starts_section(self, line: Line) -> bool:
        if not line.section:
            return False
        item = self._names.item(line.section)
        if item is None and spelling(line.section) != RESERVED:
            is_wordlike = re.fullmatch(r"[^\W\d][\w-]{1,}", line.section) and not self._takes_anything
            if not is_wordlike and not self._names.resembles_item(line.section):
                return False
            self._names.report_item(line.number, line.section)
        self._close()
        self._item = item
        return True

    def _owner(self, name: str) -> tuple[str, str] | None:
        """Where a heading was lost, a name that is repeated or out of place begins that heading's item."""
        found = self._names.part(self._item, name)
        if found is None or found[0] != self._item or found in self._seen:
            items = self._names.items
            later = items[items.index(self._item) + 1 :] if self._item else items
            following = next((item for item in later if item in self._headless), None)
            moved_on = self._names.part(following, name)
            if following and moved_on and moved_on[0] == following and (self._item or len(self._headless) == 1):
                return moved_on
        return found

    def _starts_answer(self, line: Line) -> bool:
        # "Precision: the share of…" within prose is prose, if that part has a line of its own.
        if not line.name or (self._in_prose and line.sign == ":" and spelling(line.name) in self._assigned):
            return False
        found = self._owner(line.name)
        if found is None:
            return self._is_unknown_name(line)
        if found[0] != self._item and self._in_prose and (line.sign == ":" or found[0] not in self._headless):
            return False
        self._close()
        if found[0] in self._headless:
            self._item = found[0]
        self._seen.add(found)
        self._open, self._in_prose = Typed(*found, line.number, []), self._names.is_prose(*found)
        self._answers.append(self._open)
        self._append(self._open, line.value)
        return True

    def _is_unknown_name(self, line: Line) -> bool:
        """Reports a line that was meant as an answer of its own, and says whether it has been dealt with."""
        misspelt = (line.sign == "=" or not self._in_prose) and self._names.resembles_part(self._item, line.name)
        is_label = self._takes_anything or not self._answers or not re.search(r"[^\W\d]", line.name)
        if is_label and not misspelt:
            return False
        self._names.report_part(line.number, self._item, line.name)
        if self._in_prose:
            return False  # It stays with the prose too, so that nothing is lost.
        self._close()
        return True

    def _continue(self, line: Line, after_gap: bool) -> None:
        content = line.content
        first_word = content[:200].split()[0] if content[:1].isalpha() else ""
        lost_sign = first_word and self._names.part(self._item, first_word)
        if lost_sign and (not self._in_prose or spelling(first_word) not in self._assigned):
            self._names.report(line.number, f"“{first_word}” needs an = after it, so this was not marked.")
        if self._open and self._in_prose:
            self._append(self._open, line.text)
        elif not content:
            if after_gap and not line.is_empty and self._open_brackets <= 0:
                self._close()  # The next question's reminder has begun.
        elif lost_sign:
            self._close()
        elif self._open and not (after_gap and self._is_sign_off(self._open, content)):
            self._append(self._open, line.text)
        else:
            self._names.report(line.number, f"“{excerpt(content, 40)}” belongs to no part, so it was not marked.")

    def _is_sign_off(self, answer: Typed, content: str) -> bool:
        """Whether this is a sentence such as "Sent from my phone", below an answer that is complete."""
        is_sentence = re.fullmatch(r"(?>(?:[^\W\d]{2,}+[\s,.!']*+){3,})", content[:200])
        return bool(is_sentence) and not self._takes_anything and not self._names.has_labels(answer.item, answer.part)

    def _append(self, answer: Typed, text: str) -> None:
        kept = text if self._in_prose else without_comment(text)
        answer.lines.append(kept)
        self._has_value |= bool(kept.strip())
        self._open_brackets += sum(map(kept.count, "([{")) - sum(map(kept.count, ")]}"))

    def _close(self) -> None:
        if self._open and self._in_prose:
            self._open.lines[1:] = _without_reminders(self._open.lines[1:])
        self._open, self._in_prose, self._has_value, self._open_brackets = None, False, False, 0


def _with_broken_heading(line: Line, names: SheetNames) -> Line:
    """`[item` and `item]` are headings too."""
    content = line.content[:200]
    is_broken = not line.section and (content[:1] == "[" or content[-1:] == "]") and names.item(content.strip("[] "))
    return line._replace(section=content.strip("[] ")) if is_broken else line


def _without_reminders(lines: list[str]) -> list[str]:
    """Prose keeps its # signs, but not the block of reminders that introduces the next question."""
    end = len(lines)
    while end and (not lines[end - 1].strip() or re.match(r"\s*#\s", lines[end - 1])):
        end -= 1
    gap = next((index for index in range(end, len(lines)) if not lines[index].strip()), end)
    return lines[:gap] if any(line.strip() for line in lines[gap:]) else lines
