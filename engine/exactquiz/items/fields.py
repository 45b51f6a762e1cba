"""The field types of the file formats. Each arrives as source text, and each says how an editor should see it."""

import re
from fractions import Fraction
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError

from exactquiz.errors import QuizError, excerpt, suggest
from exactquiz.items.nodes import COMMA_IN_BRACES, CutShort, Document, KeyPath, Mapped, single_quoted, source_of

FORMAT = 1

_NUMBER = r"[+-]?(\d{1,30}(\.\d{0,30})?|\.\d{1,30})([eE][+-]?\d{1,2})?|[+-]?\d{1,30}/[1-9]\d{0,30}"
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_KINDS = {
    "dict_type": "`name: value` lines, indented below it",
    "model_type": "`name: value` lines, indented below it",
    "list_type": "a list, such as `[a, b]`",
    "string_type": "text",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
}


def refusal(problem: str, remedy: str = "", key: str = "") -> PydanticCustomError:
    """An error for a validator to raise. `key` names the field below the validated one that is at fault."""
    return PydanticCustomError("refusal", "refused", {"problem": problem, "remedy": remedy, "key": key})


def checked_prose(value: Any) -> str:
    if isinstance(value, CutShort):
        remedy = f"Before a real comment put two spaces. Otherwise write: {single_quoted(value.whole)}"
        raise refusal("YAML drops everything after ` #` here.", remedy)
    if isinstance(value, str):
        return str(value)
    if getattr(value, "source", None):
        return source_of(value)
    raise refusal("Text is needed here.", "If it holds `: `, put it in single quotes or on the lines below `|`.")


def _expression(value: Any) -> str:
    return source_of(value).strip()


def _condition(value: Any) -> str:
    source = _expression(value)
    return str(_FLAGS[source.lower()]).lower() if source.lower() in _FLAGS else source


def parse_number(value: Any) -> Fraction:
    if not re.fullmatch(_NUMBER, text := str(value)):
        raise refusal(f"`{excerpt(source_of(value))}` is not a number.", "Write one such as 2, 0.5 or 1/3.")
    return Fraction(text)


def _share(value: Any) -> Fraction:
    if not 0 <= (share := parse_number(value)) <= 1:
        raise refusal("A credit is a share of the marks.", "Give a number from 0 to 1.")
    return share


def _points(value: Any) -> Fraction:
    if (points := parse_number(value)) < 0:
        raise refusal("Points cannot be negative.", "Give 0 or more.")
    return points


def _format(value: Any) -> int:
    if str(value) != str(FORMAT):
        remedy = f"This version reads format {FORMAT}. Upgrade exactquiz if the file is from a later one."
        raise refusal(f"The file says that it is format `{excerpt(str(value))}`.", remedy)
    return FORMAT


_AS_TEXT = PlainSerializer(str, return_type=str)
_NUMBER_SCHEMA = WithJsonSchema({"type": ["number", "string"], "minimum": 0, "pattern": f"^({_NUMBER})$"})
_ANYTHING = WithJsonSchema({"type": ["string", "number", "boolean", "array", "object", "null"]})

Prose = Annotated[str, BeforeValidator(checked_prose), WithJsonSchema({"type": ["string", "number", "boolean"]})]
Source = Annotated[str, BeforeValidator(_expression), _ANYTHING]
Condition = Annotated[str, BeforeValidator(_condition), WithJsonSchema({"type": ["string", "boolean"]})]
Share = Annotated[Fraction, PlainValidator(_share), _AS_TEXT, _NUMBER_SCHEMA]
Points = Annotated[Fraction, PlainValidator(_points), _AS_TEXT, _NUMBER_SCHEMA]
Format = Annotated[int, BeforeValidator(_format), WithJsonSchema({"enum": [FORMAT, str(FORMAT)]})]


class Spec(BaseModel):
    """A part of a file. An unknown key is an error, and one with nothing after it counts as absent."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
    # The field that a bare scalar stands for, if any does.
    shorthand: ClassVar[str | None] = None

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, raw: Any) -> Any:
        if cls.shorthand and isinstance(raw, str):
            return {cls.shorthand: raw}
        if not isinstance(raw, dict):
            return raw
        for key, value in raw.items():
            if key not in cls.__pydantic_fields__ and key != "$schema":
                if isinstance(raw, Mapped) and raw.source and value == "":
                    raise refusal(
                        *COMMA_IN_BRACES,
                        key,
                    )
                raise refusal(f"Unknown key `{excerpt(key)}`.", suggest(key, cls.__pydantic_fields__), key)
        return {
            key: value for key, value in raw.items() if key != "$schema" and (value != "" or type(value) is not str)
        }


Model = TypeVar("Model", bound=Spec)


def validated(model: type[Model], document: Document) -> Model:
    """The document as a model, or one error for the first thing wrong in it."""
    try:
        return model.model_validate(document.root)
    except ValidationError as failure:
        error = failure.errors()[0]
    # The tags of a union's branches are written <like this>, and are no part of the file.
    path: KeyPath = tuple(step for step in error["loc"] if not str(step).startswith(("<", "[key]")))
    context = error.get("ctx", {})
    if error["type"] == "refusal":
        problem, remedy = context["problem"], context["remedy"]
        path += (context["key"],) if context["key"] else ()
    elif error["type"] == "missing":
        problem, remedy, path = f"`{path[-1]}` is missing.", "Add it.", path[:-1]
    elif error["type"] in _KINDS:
        problem, remedy = "This has the wrong form.", f"Write {_KINDS[error['type']]}."
    elif error["type"] == "literal_error":
        choices = re.findall(r"'([^']*)'", context["expected"])
        problem, remedy = (
            f"`{excerpt(str(error['input']))}` is not allowed.",
            suggest(str(error["input"]), choices),
        )
    else:
        problem, remedy = f"{error['msg']}.", "Change it."
    raise QuizError(problem, remedy, document.place(path))
