"""A quiz's rules for handing in. They belong to no sheet, so they may change after hand-out."""

import re
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema, model_validator

from exactquiz.errors import QuizError, excerpt
from exactquiz.items.fields import Spec, refusal

_MOMENT = re.compile(r"(\d{4}-\d\d-\d\d[T ]+\d\d?:\d\d(?::\d\d)?) *(?:(Z|[+-]\d\d(?::?\d\d)?)|([A-Za-z][\w+/-]{1,60}))")
_EXAMPLES = "Write a date, a time and a zone, such as `2027-03-01 17:00 Europe/London` or `2027-03-01 17:00 -05:00`."


def parse_moment(text: str) -> datetime:
    """A time that says which zone it is in."""
    from zoneinfo import ZoneInfo

    found = _MOMENT.fullmatch(text.strip())
    try:
        if not found:
            raise ValueError(text)
        clock = re.sub(r"[T ]+(\d+)", lambda hour: f"T{hour[1]:0>2}", found[1])
        if found[2]:
            return datetime.fromisoformat(clock + found[2])
        # An abbreviation such as EST is a fixed offset, which is an hour out all summer.
        if "/" not in found[3] and found[3] != "UTC":
            raise ValueError(text)
        moment = datetime.fromisoformat(clock).replace(tzinfo=ZoneInfo(found[3]))
        is_ambiguous = moment.astimezone(UTC) != moment.replace(fold=1).astimezone(UTC)
    except (ValueError, LookupError, OSError, OverflowError):
        raise QuizError(f"`{excerpt(text)}` is not a time with its zone.", _EXAMPLES) from None
    if is_ambiguous:
        raise QuizError(f"The clocks change at `{text}`.", "Give the offset, such as `+01:00`, in place of the zone.")
    return moment


def written_moment(moment: datetime) -> str:
    """The inverse of `parse_moment`."""
    clock = f"{moment:%Y-%m-%d %H:%M:%S}".removesuffix(":00")
    return f"{clock} {getattr(moment.tzinfo, 'key', None) or moment.isoformat()[-6:]}"


def _moment_or(*words: str) -> PlainValidator:
    def read(raw: Any) -> datetime | str:
        try:
            return str(raw) if raw in words else parse_moment(str(raw))
        except QuizError as error:
            others = f" Or write {' or '.join(f'`{word}`' for word in words)}." if words else ""
            raise refusal(error.problem, error.remedy + others) from None

    return PlainValidator(read)


def _attempts(raw: Any) -> int | None:
    if raw not in ("unlimited", None) and not re.fullmatch(r"[1-9]\d{0,3}", str(raw)):
        raise refusal("This is a number of attempts.", "Give a whole number from 1, or `unlimited`.")
    return None if raw in ("unlimited", None) else int(raw)


_WRITTEN = PlainSerializer(lambda value: written_moment(value) if isinstance(value, datetime) else value)
_TEXT = WithJsonSchema({"type": "string"})
# None is no limit.
Attempts = Annotated[
    int | None,
    PlainValidator(_attempts),
    WithJsonSchema({"type": ["integer", "string"], "minimum": 1, "pattern": "^([1-9][0-9]*|unlimited)$"}),
]


class Policy(Spec):
    """How a class hands in, wherever it gets instant feedback."""

    attempts: Attempts = Field(3, description="Marked attempts at each part, or `unlimited`.")
    choice_attempts: Attempts = Field(1, description="The same for choice and select parts, which invite guessing.")
    due: Annotated[datetime, _moment_or(), _WRITTEN, _TEXT] | None = Field(
        None, description="When handing in closes, with its zone: 2027-03-01 17:00 Europe/London."
    )
    feedback: Literal["full", "marks", "none"] = Field(
        "full", description="What an attempt shows: marks with explanations, marks alone, or only that it arrived."
    )
    solutions: Annotated[
        datetime | Literal["never", "after-due"], _moment_or("never", "after-due"), _WRITTEN, _TEXT
    ] = Field("never", description="When worked solutions open: `never`, `after-due`, or a time with its zone.")

    @model_validator(mode="after")
    def _solutions_follow_the_due_time(self) -> Self:
        if self.solutions != "never" and self.due is None:
            raise refusal("Solutions would open while work can still be handed in.", "Set `due` too.", "solutions")
        if isinstance(self.solutions, datetime) and self.due and self.solutions < self.due:
            raise refusal("Solutions would open before the due time.", "Give a later time.", "solutions")
        return self
