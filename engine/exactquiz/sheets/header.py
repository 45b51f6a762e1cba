"""The `[sheet]` section of an answer file, which says what is being answered."""

import re
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from exactquiz.items.fields import FORMAT, Format, Points, Share, Spec, refusal
from exactquiz.marking.check import CARRY_CREDIT
from exactquiz.sheets.sheet import ID_LENGTH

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
    id: Annotated[str, BeforeValidator(_sheet_id)] | None = Field(
        None, description="The id of the sheet and its key."
    )
    seed: int | None = Field(None, ge=0, description="The seed, for rebuilding the sheet without its key.")
    items: Annotated[list[str], BeforeValidator(_names), WithJsonSchema({"type": ["string", "array"]})] = (
        Field([], description="The ids of the items, in order.")
    )
    points: Annotated[
        dict[str, Points], BeforeValidator(_points), WithJsonSchema({"type": ["string", "object"]})
    ] = Field({}, description="Marks by item, where the quiz set them.")
    carry_credit: Share = Field(Fraction(CARRY_CREDIT), description="The share that follow-through earns.")
