"""One amendment to one sheet. What was drawn, and the order of the options, stay as they were handed out."""

from dataclasses import dataclass, replace
from functools import cached_property

from exactquiz.errors import QuizError, suggest
from exactquiz.items.bank import Entry
from exactquiz.items.item import Item
from exactquiz.items.variant import Variant
from exactquiz.items.working import Working
from exactquiz.marking.check import check
from exactquiz.marking.result import Status
from exactquiz.sheets.key import stored_item
from exactquiz.sheets.sheet import Sheet

_ONLY_ANSWERS = "Amending changes answers, not what was asked. To drop a part, use --void."


@dataclass(frozen=True)
class Amendment:
    item: str
    # The edited file, unless parts are only voided or restored.
    edited: Entry | None = None
    void: tuple[str, ...] = ()
    restore: tuple[str, ...] = ()

    @cached_property
    def _edited_item(self) -> Item | None:
        return self.edited.load() if self.edited else None

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        # A compiled item does not pickle, so each worker loads its own.
        return Amendment, (self.item, self.edited, self.void, self.restore)

    def applied_to(self, sheet: Sheet) -> Sheet:
        """The very same sheet, if it needs no change."""
        issued = sheet.variants[self.item]
        for part in (*self.void, *self.restore):
            if part not in issued.questions:
                raise QuizError(f"`{self.item}` has no part `{part}`.", suggest(part, issued.questions))
        voided = sheet.voided.union((self.item, part) for part in self.void)
        voided -= {(self.item, part) for part in self.restore}
        item = self._edited_item or issued.item
        is_edited = stored_item(item) != stored_item(issued.item)
        if not is_edited and voided == sheet.voided:
            return sheet
        variant = _recomputed(issued, item) if is_edited else issued
        _check_answerable(variant, {part for part in variant.questions if (self.item, part) not in voided})
        return replace(sheet, variants=sheet.variants | {self.item: variant}, voided=voided, issued_id=sheet.id)


def _recomputed(issued: Variant, item: Item) -> Variant:
    for section in ("params", "parts"):
        was, now = getattr(issued.item.spec, section).keys(), getattr(item.spec, section).keys()
        for name in sorted(was ^ now):
            problem = f"`{name}` was {'removed from' if name in was else 'added to'} `{section}` after hand-out."
            remedy = _ONLY_ANSWERS if section == "parts" else "The drawn values are fixed; put new working in `let`."
            raise QuizError(problem, remedy, item.locate([section]))
    shown = {name: list(question.options) for name, question in issued.questions.items()}
    for name, part in item.parts.items():
        if bool(part.options) != bool(shown[name]):
            raise QuizError(f"`{name}` has gained or lost its options.", _ONLY_ANSWERS, item.locate(["parts", name]))
    try:
        return Variant(issued.seed, Working(item, {**item.data, **issued.params}, lambda part, _: shown[part.name]))
    except KeyError as error:
        problem = f"The option {error} was handed out, and is no longer in the item."
        raise QuizError(problem, "Put it back: students' letters refer to it.", item.locate(["parts"])) from None


def _check_answerable(variant: Variant, counted: set[str]) -> None:
    lacks_answer = [
        name for name, one in variant.questions.items() if one.part.spec.type == "choice" and not one.expected
    ]
    key = {name: one.key for name, one in variant.questions.items() if name not in lacks_answer}
    for name, part in check(variant, key).parts.items():
        if name in counted and part.max_score and part.status is not Status.CORRECT:
            remedy = "Mend the item, or void the part with --void."
            raise QuizError(f"No answer to `{name}` would be right.", remedy, variant.item.locate(["parts", name]))
