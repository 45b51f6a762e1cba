"""The key format. A key is whole in itself: marking needs neither the bank nor the generator."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PlainSerializer, PlainValidator, ValidationError, WithJsonSchema

from exactquiz import limits
from exactquiz.errors import Place, QuizError
from exactquiz.exact.storage import decode, encode
from exactquiz.files import read_text
from exactquiz.items.document import parse_document, parse_json
from exactquiz.items.fields import FORMAT, Format, Points, Share, Spec, refusal, validated
from exactquiz.items.item import Item
from exactquiz.items.nodes import Document
from exactquiz.items.spec import ItemSpec
from exactquiz.items.variant import Variant
from exactquiz.sheets.sheet import ID_LENGTH, Sheet

_RESTORE = "Restore the key from a backup, or delete it and run `quiz generate` again as before."


def _decoded(stored: Any) -> Any:
    try:
        return decode(stored)
    except (ValueError, TypeError, RecursionError, QuizError):
        raise refusal("This is not a stored value.") from None


Stored = Annotated[
    Any,
    PlainValidator(_decoded),
    PlainSerializer(lambda value: encode(value)),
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
    seed: int = Field(ge=0, description="The seed that the sheet was drawn from.")
    carry_credit: Share = Field(description="The share of a part's marks that follow-through earns.")
    items: list[IssuedItem] = Field(min_length=1, description="The items, in the order of the sheet.")


def key_text(sheet: Sheet) -> str:
    items = [
        IssuedItem.model_construct(
            id=name,
            points=sheet.points.get(name),
            params=variant.params,
            options={part: list(question.options) for part, question in variant.questions.items() if question.options},
            answers={part: question.expected for part, question in variant.questions.items()},
            data=dict(variant.item.data),
            images=dict(variant.item.images),
            source=variant.item.spec.model_copy(update={"data": {}, "examples": []}),
        )
        for name, variant in sheet.variants.items()
    ]
    key = KeySpec.model_construct(
        format=FORMAT,
        id=sheet.id,
        title=sheet.title,
        instructions=sheet.instructions,
        seed=sheet.seed,
        carry_credit=sheet.carry_credit,
        items=items,
    )
    return json.dumps(key.model_dump(mode="json", exclude_defaults=True), indent=1, ensure_ascii=False) + "\n"


def read_key(path: Path) -> Sheet:
    text = read_text(path, limits.KEY_BYTES)
    try:
        key = _parse(text, str(path))
        variants = {
            issued.id: _restore(issued, key.seed, text, str(path), index) for index, issued in enumerate(key.items)
        }
        points = {issued.id: issued.points for issued in key.items if issued.points is not None}
        sheet = Sheet(key.title, key.instructions, key.seed, variants, points, key.carry_credit)
        if sheet.id != key.id:
            problem = "The key's values no longer give its id, so it was edited or damaged."
            raise QuizError(problem, "", _located(text, str(path)).place(["id"]))
    except QuizError as error:
        error.remedy = error.remedy if "Upgrade" in error.remedy else _RESTORE
        raise
    return sheet


def _parse(text: str, file: str) -> KeySpec:
    stored = parse_json(text, file)
    try:
        return KeySpec.model_validate(stored)
    except ValidationError:
        # Lines cost time to find, so they are looked up only for an error.
        return validated(KeySpec, Document(file, stored, _located(text, file).lines))


def _located(text: str, file: str) -> Document:
    try:
        return parse_document(text, file, is_json=True)
    except QuizError:
        return Document(file, None, {})


def _restore(issued: IssuedItem, seed: int, text: str, file: str, index: int) -> Variant:
    def locate(path: Sequence[str | int]) -> Place:
        return Place(file, None, ".".join(map(str, (issued.id, *path))))

    source = issued.source
    lettered = {name for name, part in source.parts.items() if part.options}
    for section, needed in (("params", source.params), ("options", lettered), ("answers", source.parts)):
        if getattr(issued, section).keys() != set(needed):
            place = _located(text, file).place(["items", index, section])
            raise QuizError(f"The key's {section} do not match its item.", "", place)
    item = Item(issued.id, source, issued.data, issued.images, locate)
    try:
        return Variant.restore(item, seed, issued.params, issued.options, issued.answers)
    except KeyError as error:
        place = _located(text, file).place(["items", index, "options"])
        raise QuizError(f"The key shows an option {error} that its item does not have.", "", place) from None
