"""The quiz file format."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from exactquiz.items.fields import FORMAT, Format, Points, Prose, Share, Spec, refusal
from exactquiz.marking.check import CARRY_CREDIT
from exactquiz.sheets.policy import Policy


class QuizEntrySpec(Spec):
    """One item, or a pick of several."""

    shorthand = "item"

    item: str | None = Field(None, description="An item's id, or the path of its file from the quiz's folder.")
    pick: int | None = Field(None, ge=1, description="How many items to pick from `topic` or `tag`.")
    topic: str | None = Field(None, description="Pick only from this topic.")
    tag: str | None = Field(None, description="Pick only items with this tag.")
    points: Points | None = Field(None, description="The marks for each item, shared in proportion among its parts.")

    @model_validator(mode="after")
    def _item_or_pick(self) -> Self:
        is_pick = self.pick is not None and bool(self.topic or self.tag)
        is_item = not (self.pick or self.topic or self.tag)
        if not (is_item if self.item else is_pick):
            raise refusal(
                "An entry is one item, or a pick.",
                "Write an id, `{item: id, points: 2}` or `{pick: 2, topic: name}`.",
            )
        return self


class QuizSpec(Policy):
    """A list of items. Its name is the file's stem."""

    format: Format = Field(FORMAT, description="The version of the file format.")
    title: Prose = Field(description="The heading of the worksheet.")
    instructions: Prose = Field("", description="Shown above the first item, in Markdown with $…$ maths.")
    items: list[
        Annotated[QuizEntrySpec, BeforeValidator(lambda raw: raw, json_schema_input_type=QuizEntrySpec | str)]
    ] = Field(min_length=1, description="Item ids and picks, in the order of the sheet.")
    carry_credit: Share = Field(CARRY_CREDIT, description="The share of a part's marks that follow-through earns.")
