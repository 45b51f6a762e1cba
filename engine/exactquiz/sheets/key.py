"""The key format. A key is whole in itself: marking needs neither the bank nor the generator."""

import functools
import json
from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PlainValidator, ValidationError, WithJsonSchema

from exactquiz import limits
from exactquiz.errors import Place, QuizError
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.storage import decode, encode
from exactquiz.files import read_text
from exactquiz.items.document import parse_document, parse_json
from exactquiz.items.fields import FORMAT, Format, Points, Share, Spec, refusal, validated
from exactquiz.items.item import Item
from exactquiz.items.nodes import Document
from exactquiz.items.spec import ItemSpec
from exactquiz.items.variant import Variant
from exactquiz.sheets.sheet import ID_LENGTH, Owner, Sheet

_RESTORE = "Restore the key from a backup, or delete it and run `quiz generate` again as before."

# By id, the item that a key last held, as written and as compiled. A class's keys all hold the same ones.
_compiled: dict[str, tuple[list[Any], Item]] = {}


def _decoded(stored: Any) -> Any:
    try:
        return decode(stored)
    except (ValueError, TypeError, RecursionError, QuizError):
        raise refusal("This is not a stored value.") from None


Stored = Annotated[
    Any,
    PlainValidator(_decoded),
    WithJsonSchema({"type": ["string", "array", "object", "boolean", "null"]}),
]
Image = Annotated[str, Field(pattern=r"^data:image/[a-z+]+;base64,[A-Za-z0-9+/=]*$")]


class IssuedItem(Spec):
    """One item as it was handed out. Rationals are strings, null is undefined, and other kinds are tagged."""

    id: str = Field(description="The item's id.")
    points: Points | None = Field(None, description="The item's marks, if the quiz set them.")
    params: dict[str, Stored] = Field(description="The drawn values.")
    options: dict[str, list[str]] = Field(description="By part, the ids of the options in the order shown.")
    answers: dict[str, Stored] = Field(description="By part, the answer that marking compares with.")
    data: dict[str, Stored] = Field({}, description="The item's data, with its files read in.")
    images: dict[str, Image] = Field({}, description="The item's images, as data URLs.")
    source: ItemSpec = Field(description="The item as it was written, without its data and examples.")


class KeySpec(Spec):
    """Everything needed to mark one sheet."""

    format: Format = Field(description="The version of the file format.")
    id: str = Field(pattern=f"^[0-9a-f]{{{ID_LENGTH}}}$", description="The sheet's id.")
    title: str = Field(description="The sheet's title.")
    instructions: str = Field("", description="The quiz's instructions.")
    seed: int | None = Field(None, ge=0, description="The seed that the sheet was drawn from. A class sheet has none.")
    assignment: str = Field("", description="On a class sheet, the assignment's name.")
    student: str = Field("", description="On a class sheet, the student's id or the version's letter.")
    name: str = Field("", description="The student's name.")
    is_version: bool = Field(False, description="Whether `student` is the letter of a version.")
    revision: int = Field(1, ge=1, description="1 as first issued, and higher after `quiz amend`.")
    voided: list[tuple[str, str]] = Field([], description="The parts, as [item, part], that count for nothing.")
    digest: str | None = Field(None, description="The hash of the values and settings, where that is not the id.")
    carry_credit: Share = Field(description="The share of a part's marks that follow-through earns.")
    items: list[IssuedItem] = Field(min_length=1, description="The items, in the order of the sheet.")


@functools.lru_cache(maxsize=256)
def stored_item(item: Item) -> dict[str, Any]:
    """What a key holds of an item, whatever was drawn."""
    source = item.spec.model_dump(mode="json", exclude_defaults=True, exclude={"data", "examples"})
    return {"data": _encoded(item.data), "images": dict(item.images), "source": source}


def _encoded(values: Mapping[str, Value]) -> dict[str, Any]:
    return {name: encode(value) for name, value in values.items()}


def _stored_variant(variant: Variant, points: Fraction | None) -> dict[str, Any]:
    questions = variant.questions
    return {
        "id": variant.item.id,
        **({} if points is None else {"points": str(points)}),
        "params": _encoded(variant.params),
        "options": {part: list(question.options) for part, question in questions.items() if question.options},
        "answers": _encoded({part: question.expected for part, question in questions.items()}),
        **{field: value for field, value in stored_item(variant.item).items() if value},
    }


def key_text(sheet: Sheet) -> str:
    key = {
        "format": FORMAT,
        "id": sheet.id,
        "title": sheet.title,
        "instructions": sheet.instructions,
        "seed": sheet.seed,
        **(sheet.owner._asdict() if sheet.owner else {}),
        "revision": sheet.revision,
        "voided": sorted(sheet.voided),
        "digest": sheet.issued_id and sheet.digest,
        "carry_credit": str(sheet.carry_credit),
        "items": [_stored_variant(variant, sheet.points.get(name)) for name, variant in sheet.variants.items()],
    }
    key = {field: value for field, value in key.items() if value != KeySpec.__pydantic_fields__[field].default}
    # A class has many keys, and indenting them is slow.
    return json.dumps(key, indent=None if sheet.owner else 1, ensure_ascii=False) + "\n"


def read_key(path: Path) -> Sheet:
    return parse_key(read_text(path, limits.KEY_BYTES), str(path))


def parse_key(text: str, file: str) -> Sheet:
    try:
        key, items = _parse(text, file)
        sheet = Sheet(
            key.title,
            key.instructions,
            key.seed,
            {one.id: _restore(one, items[index], key, text, file, index) for index, one in enumerate(key.items)},
            {issued.id: issued.points for issued in key.items if issued.points is not None},
            key.carry_credit,
            Owner(key.assignment, key.student, key.name, key.is_version) if key.student else None,
            key.digest and key.id,
            key.revision,
            frozenset(key.voided),
        )
        if sheet.digest != (key.digest or key.id) or (key.voided and not key.digest):
            problem = "The key's values no longer give its id, so it was edited or damaged."
            raise QuizError(problem, "", _located(text, file).place(["id"]))
    except QuizError as error:
        error.remedy = error.remedy if "Upgrade" in error.remedy else _RESTORE
        raise
    return sheet


def _parse(text: str, file: str) -> tuple[KeySpec, list[Item]]:
    stored = parse_json(text, file)
    try:
        written = [[entry.get(field) for field in ("id", "source", "data", "images")] for entry in stored["items"]]
        known = [_compiled.get(str(one[0])) for one in written]
        reused = [item[1] if item and item[0] == one else None for item, one in zip(known, written, strict=True)]
        entries = zip(stored["items"], reused, strict=True)
        key = KeySpec.model_validate(
            stored | {"items": [entry | {"source": item.spec} if item else entry for entry, item in entries]}
        )
    except (ValidationError, LookupError, TypeError, AttributeError):
        # Lines cost time to find, so they are looked up only for an error.
        validated(KeySpec, Document(file, stored, _located(text, file).lines))
        raise
    items = [item or _item(issued, file) for issued, item in zip(key.items, reused, strict=True)]
    _compiled.update({item.id: (one, item) for one, item in zip(written, items, strict=True)})
    return key, items


def _item(issued: IssuedItem, file: str) -> Item:
    def locate(path: Sequence[str | int]) -> Place:
        return Place(file, None, ".".join(map(str, (issued.id, *path))))

    return Item(issued.id, issued.source, issued.data, issued.images, locate)


def _located(text: str, file: str) -> Document:
    try:
        return parse_document(text, file, is_json=True)
    except QuizError:
        return Document(file, None, {})


def _restore(issued: IssuedItem, item: Item, key: KeySpec, text: str, file: str, index: int) -> Variant:
    source = issued.source
    lettered = {name for name, part in source.parts.items() if part.options}
    for section, needed in (("params", source.params), ("options", lettered), ("answers", source.parts)):
        if getattr(issued, section).keys() != set(needed):
            place = _located(text, file).place(["items", index, section])
            raise QuizError(f"The key's {section} do not match its item.", "", place)
    try:
        return Variant.restore(item, key.seed or 0, issued.params, issued.options, issued.answers)
    except KeyError as error:
        place = _located(text, file).place(["items", index, "options"])
        raise QuizError(f"The key shows an option {error} that its item does not have.", "", place) from None
