"""An answer file, as text, JSON or YAML: which sheet it is for, and what was typed for each part."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from exactquiz import limits
from exactquiz.answers.grammar.folding import is_blank
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.errors import Place, QuizError
from exactquiz.exact.storage import encode
from exactquiz.files import as_text, check_length, read_bytes
from exactquiz.items.document import SUFFIXES, parse_document
from exactquiz.items.fields import validated
from exactquiz.items.loading import RESERVED
from exactquiz.items.nodes import CutShort, Document, source_of
from exactquiz.items.variant import Question
from exactquiz.sheets.header import Header, header_document, header_lines
from exactquiz.sheets.line_reader import Typed, read_lines
from exactquiz.sheets.lines import split_lines
from exactquiz.sheets.sheet import Sheet
from exactquiz.sheets.sheet_names import Notice, SheetNames, spelling

# Finds a file's answers, once the sheet's names are known.
_Finder = Callable[[SheetNames], list[Typed]]

_MOST_REPEATS = 5


class Answers(NamedTuple):
    by_item: dict[str, dict[str, str | Unreadable]]
    notices: list[Notice]


@dataclass(frozen=True)
class AnswerFile:
    header: Header
    # Where the header's settings stand.
    settings: Document
    _find: _Finder

    def answers(self, sheet: Sheet) -> Answers:
        names = SheetNames(sheet)
        grouped: dict[tuple[str, str], list[Typed]] = {}
        for typed in self._find(names):
            if not is_blank(typed.text[: limits.ANSWER_CHARACTERS]):
                grouped.setdefault((typed.item, typed.part), []).append(typed)
        by_item: dict[str, dict[str, str | Unreadable]] = {}
        for (item, part), given in grouped.items():
            prose = names.is_prose(item, part)
            by_item.setdefault(item, {})[part] = (
                _joined(given) if prose else _only_answer(given, sheet.variants[item].questions[part])
            )
        return Answers(by_item, names.notices)


def _joined(given: list[Typed]) -> str:
    return "\n\n".join(dict.fromkeys(typed.text for typed in given))


def _only_answer(given: list[Typed], question: Question) -> str | Unreadable:
    def meaning(typed: Typed) -> object:
        try:
            return encode(question.kind.read(typed.text, question.expected))
        except Unreadable:
            return None, typed.text

    first, *others = {typed.text: typed for typed in reversed(given)}.values()
    for count, other in enumerate(others):
        if count >= _MOST_REPEATS or meaning(other) != meaning(first):
            lines = sorted((first.line or 0, other.line or 0))
            return Unreadable(f"Lines {lines[0]} and {lines[1]} give different answers. Keep one.")
    return first.text


def read_answer_file(path: Path) -> AnswerFile:
    return parse_answer_file(read_bytes(path, limits.ANSWER_FILE_BYTES), str(path))


def parse_answer_file(content: bytes, name: str) -> AnswerFile:
    """`name` is shown in messages, and its suffix says whether this is text, JSON or YAML."""
    check_length(content, limits.ANSWER_FILE_BYTES, name)
    opener = _open_structured if name.lower().endswith(SUFFIXES) else _open_text
    settings, find = opener(as_text(content, name), name)
    if not settings.root:
        remedy = "Check the `answers.txt` that came with the worksheet, and keep that section in it."
        raise QuizError(f"There is no `[{RESERVED}]` section to say which sheet this is.", remedy, Place(name, 1))
    return AnswerFile(validated(Header, settings), settings, find)


def _open_text(text: str, file: str) -> tuple[Document, _Finder]:
    if sum(map(text.count, "\n\u2028\u2029")) > limits.ANSWER_FILE_LINES:
        problem = f"The file is over the limit of {limits.ANSWER_FILE_LINES:,} lines."
        raise QuizError(problem, "Remove whatever was pasted in by accident.", Place(file))
    lines = split_lines(text)
    groups = header_lines(lines)
    numbers = {line.number for group in groups.values() for line in group}
    return header_document(groups, file), partial(read_lines, lines, settings=numbers)


def _open_structured(text: str, file: str) -> tuple[Document, _Finder]:
    document = parse_document(text, file, is_json=file.lower().endswith(".json"))
    sections = document.root if isinstance(document.root, dict) else {}
    name = next((name for name in sections if spelling(name) == RESERVED), RESERVED)
    lines = {key[1:]: line for key, line in document.lines.items() if key[:1] == (name,)}
    return Document(file, sections.get(name) or {}, lines), lambda names: list(_in_sections(document, names))


def _in_sections(document: Document, names: SheetNames) -> Iterator[Typed]:
    for section, parts in document.root.items():
        if spelling(section) in (RESERVED, "$schema") or parts in ("", "null"):
            continue
        item = names.item(section)
        if item is None:
            names.report_item(document.lines.get((section,)), section)
        elif not isinstance(parts, dict):
            remedy = "Write `part: answer` for each."
            raise QuizError("An item's answers go by part name.", remedy, document.place([section]))
        for name, node in parts.items() if isinstance(parts, dict) else ():
            line = document.lines.get((section, name))
            found = names.part(item, name)
            if found is None:
                names.report_part(line, item, name)
            else:
                is_cut = isinstance(node, CutShort) and names.is_prose(*found)
                yield Typed(*found, line, [node.whole if is_cut else source_of(node)])
