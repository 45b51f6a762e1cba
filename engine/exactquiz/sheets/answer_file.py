"""An answer file, as text, JSON or YAML: which sheet it is for, and what was typed for each part."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from exactquiz import limits
from exactquiz.answers.grammar.folding import comparable, is_blank
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.errors import Place, QuizError
from exactquiz.files import read_text
from exactquiz.items.document import SUFFIXES, read_document
from exactquiz.items.fields import validated
from exactquiz.items.loading import RESERVED
from exactquiz.items.nodes import CutShort, Document, KeyPath, source_of
from exactquiz.sheets.answer_lines import (
    Line,
    LineReader,
    Notice,
    Typed,
    header_lines,
    spelling,
    split_lines,
    without_comment,
)
from exactquiz.sheets.header import Header
from exactquiz.sheets.sheet import Sheet


class Answers(NamedTuple):
    by_item: dict[str, dict[str, str | Unreadable]]
    notices: list[Notice]


@dataclass(frozen=True)
class AnswerFile:
    header: Header
    # Where the header's settings stand.
    settings: Document
    content: list[Line] | Document

    def answers(self, sheet: Sheet) -> Answers:
        reader = LineReader(sheet)
        if isinstance(self.content, Document):
            _read_sections(self.content, reader)
        else:
            reader.read(self.content)
        grouped: dict[tuple[str, str], list[Typed]] = {}
        for typed in reader.answers:
            if not is_blank(typed.text[:200]):
                grouped.setdefault((typed.item, typed.part), []).append(typed)
        by_item: dict[str, dict[str, str | Unreadable]] = {}
        for (item, part), given in grouped.items():
            by_item.setdefault(item, {})[part] = _only_answer(given, sheet)
        return Answers(by_item, reader.notices)


def _only_answer(given: list[Typed], sheet: Sheet) -> str | Unreadable:
    first, *others = given
    question = sheet.variants[first.item].questions[first.part]
    if not question.kind.autograded:
        return "\n\n".join(dict.fromkeys(typed.text for typed in given))
    longest = limits.ANSWER_CHARACTERS + 1
    for other in others:
        if comparable(other.text[:longest]) != comparable(first.text[:longest]):
            return Unreadable(f"Lines {first.line} and {other.line} give different answers. Keep one.")
    return first.text


def read_answer_file(path: Path) -> AnswerFile:
    content: list[Line] | Document
    if path.suffix.lower() in SUFFIXES:
        content = read_document(path, limits.ANSWER_FILE_BYTES)
        sections = content.root if isinstance(content.root, dict) else {}
        name = next((name for name in sections if spelling(name) == RESERVED), RESERVED)
        lines = {key[1:]: line for key, line in content.lines.items() if key[:1] == (name,)}
        settings = Document(str(path), sections.get(name) or {}, lines)
    else:
        text = read_text(path, limits.ANSWER_FILE_BYTES)
        if text.count("\n") > limits.ANSWER_FILE_LINES:
            problem = f"The file is over the limit of {limits.ANSWER_FILE_LINES:,} lines."
            raise QuizError(problem, "Remove whatever was pasted in by accident.", Place(str(path)))
        content = split_lines(text)
        settings = _settings(content, str(path))
    if not settings.root:
        remedy = "Check the `answers.txt` that came with the worksheet, and keep that section in it."
        raise QuizError(
            f"There is no `[{RESERVED}]` section to say which sheet this is.", remedy, Place(str(path), 1)
        )
    return AnswerFile(validated(Header, settings), settings, content)


def _settings(lines: list[Line], file: str) -> Document:
    values: dict[str, str] = {}
    numbers: dict[KeyPath, int] = {}
    for name, group in header_lines(lines).items():
        written: list[str] = []
        for line in group:
            piece = comparable(without_comment(line.value if line.name else line.text))
            written[len(written) if line.name else -1 :] = [piece if line.name else f"{written[-1]} {piece}"]
        if len(set(written)) > 1:
            problem = f"`{name}` is given twice, with different values."
            raise QuizError(
                problem,
                "Keep the answers to each sheet in a file of their own.",
                Place(file, group[-1].number),
            )
        values[name], numbers[name,] = written[0], group[0].number
    return Document(file, values, {(): min(numbers.values(), default=1)} | numbers)


def _read_sections(document: Document, reader: LineReader) -> None:
    for section, parts in document.root.items():
        if spelling(section) in (RESERVED, "$schema") or parts in ("", "null"):
            continue
        item = reader.item_named(section)
        if item is None:
            reader.report_item(document.lines.get((section,)), section)
        elif not isinstance(parts, dict):
            raise QuizError(
                "An item's answers go by part name.",
                "Write `part: answer` for each.",
                document.place([section]),
            )
        for name, node in parts.items() if isinstance(parts, dict) else ():
            line = document.lines.get((section, name))
            if found := reader.part_named(item, name):
                reader.add(*found, line, node.whole if isinstance(node, CutShort) else source_of(node))
            else:
                reader.report_part(line, item, name)
