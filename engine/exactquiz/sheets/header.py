"""The `[sheet]` section of an answer file, which says what is being answered."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from exactquiz.answers.grammar.folding import comparable
from exactquiz.errors import Place, QuizError
from exactquiz.items.fields import FORMAT, Format, Points, Share, Source, Spec, refusal
from exactquiz.items.loading import RESERVED
from exactquiz.items.nodes import Document, KeyPath
from exactquiz.marking.check import CARRY_CREDIT
from exactquiz.sheets.lines import Line, without_comment
from exactquiz.sheets.sheet import ID_LENGTH
from exactquiz.sheets.sheet_names import spelling

_COPY_IT = "Copy the `[sheet]` section back from the file that you were given."


def _sheet_id(raw: Any) -> str:
    if not re.fullmatch(f"[0-9a-f]{{{ID_LENGTH}}}", sheet_id := str(raw).lower()):
        raise refusal(f"A sheet's id is {ID_LENGTH} letters and digits.", _COPY_IT)
    return sheet_id


def _names(raw: Any) -> Any:
    return re.findall(r"[^\s,;]+", raw) if isinstance(raw, str) else raw


def _points(raw: Any) -> Any:
    words = _names(raw)
    return dict(zip(words[::2], words[1::2], strict=False)) if isinstance(raw, str) else raw


class Header(Spec):
    """Which sheet the answers belong to."""

    format: Format = Field(FORMAT, description="The version of the file format.")
    id: Annotated[str, BeforeValidator(_sheet_id)] | None = Field(None, description="The id of the sheet and its key.")
    seed: int | None = Field(None, ge=0, description="The seed, for rebuilding the sheet without its key.")
    assignment: Source | None = Field(None, description="On a class sheet, the assignment's name.")
    student: Source | None = Field(None, description="On a class sheet, the student's id or the version's letter.")
    items: Annotated[list[str], BeforeValidator(_names), WithJsonSchema({"type": ["string", "array"]})] = Field(
        [], description="The ids of the items, in order."
    )
    points: Annotated[dict[str, Points], BeforeValidator(_points), WithJsonSchema({"type": ["string", "object"]})] = (
        Field({}, description="Marks by item, where the quiz set them.")
    )
    carry_credit: Share = Field(CARRY_CREDIT, description="The share that follow-through earns.")


def header_lines(lines: Sequence[Line]) -> dict[str, list[Line]]:
    """The lines of each setting. If `[sheet]` itself was deleted, those before any section count."""
    fields = {spelling(name): name for name in Header.__pydantic_fields__}
    found: dict[str, list[Line]] = {}
    inside, current = not any(spelling(line.section) == RESERVED for line in lines if line.section), None
    for line in lines:
        if line.section:
            inside, current = spelling(line.section) == RESERVED, None
        elif inside and line.name:
            current = found.setdefault(fields[spelling(line.name)], []) if spelling(line.name) in fields else None
        if inside and current is not None and (line.name or _wraps(current[-1], line)):
            current.append(line)
    return found


def _wraps(above: Line, line: Line) -> bool:
    """Whether an editor broke the long list of items across these two lines."""
    return line.number == above.number + 1 and above.content.endswith(",") and bool(line.content)


def header_document(groups: Mapping[str, list[Line]], file: str) -> Document:
    values: dict[str, str] = {}
    numbers: dict[KeyPath, int] = {}
    for name, group in groups.items():
        written: list[str] = []
        for line in group:
            if line.name:
                written.append(comparable(without_comment(line.value)))
            else:
                written[-1] += comparable(line.content)
        if len(set(written)) > 1:
            remedy = "Keep the answers to each sheet in a file of their own."
            raise QuizError(f"`{name}` is given twice, with different values.", remedy, Place(file, group[-1].number))
        values[name], numbers[(name,)] = written[0], group[0].number
    return Document(file, values, {(): min(numbers.values(), default=1)} | numbers)
