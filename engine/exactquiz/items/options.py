"""A part's options, whether they are listed or computed, and the choice of those to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.errors import ExpressionError, suggest
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.notation import plain
from exactquiz.exact.streams import Stream
from exactquiz.expressions.compiler import Scope
from exactquiz.expressions.expression import Expression
from exactquiz.expressions.operators import truth
from exactquiz.items.authored import Authored
from exactquiz.items.spec import OptionSpec, PartSpec
from exactquiz.text.template import Template

_FIELDS = ("id", *OptionSpec.__pydantic_fields__)


class Rejection(Exception):
    """Why a draw will not do, and the path of the field that says so."""

    def __init__(self, reason: str, *path: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.path = path


@dataclass(frozen=True)
class Option:
    id: str
    text: Template
    feedback: Template | None


class Options:
    def __init__(self, authored: Authored, part: str, spec: PartSpec) -> None:
        self._authored = authored
        self._spec = spec
        self._path = ("parts", part, "options")
        self._listed = spec.options if isinstance(spec.options, dict) else {}
        self._computed = authored.expression(spec.options, *self._path) if isinstance(spec.options, str) else None
        self._correct, self._when = (
            {
                name: authored.expression(getattr(one, field), *self._path, name, field)
                for name, one in self._listed.items()
            }
            for field in ("correct", "when")
        )
        wanted = spec.show.model_dump(exclude_none=True) if spec.show else {}
        self._show = {kind: authored.expression(count, "parts", part, "show", kind) for kind, count in wanted.items()}

    @property
    def expressions(self) -> list[Expression]:
        computed = [self._computed] if self._computed else []
        return [*computed, *self._correct.values(), *self._when.values(), *self._show.values()]

    @cached_property
    def listed(self) -> dict[str, Option]:
        return {name: self._option(name, one.text, one.feedback, name) for name, one in self._listed.items()}

    def _option(self, name: str, text: str, feedback: str, *below: str) -> Option:
        def template(source: str, field: str) -> Template:
            return self._authored.template(source, *self._path, *((*below, field) if below else ()))

        return Option(name, template(text, "text"), template(feedback, "feedback") if feedback else None)

    def _records(self, expression: Expression, scope: Scope) -> dict[str, dict[str, Value]]:
        records = expression.evaluate(scope)
        remedy = "Give a list of dicts with `id` and `text`, and optionally `correct` and `feedback`."
        if not isinstance(records, list) or not all(
            isinstance(one, dict) and {"id", "text"} <= one.keys() for one in records
        ):
            raise ExpressionError("These are not options.", remedy, expression.place)
        for key in (plain(key) for record in records for key in record if key not in _FIELDS):
            raise ExpressionError(f"An option has the unknown key `{key}`.", suggest(key, _FIELDS), expression.place)
        by_id = {plain(record["id"]): record for record in records}
        if len(by_id) < len(records):
            raise Rejection("two options have the same id", *self._path)
        return by_id

    def all(self, scope: Scope) -> dict[str, Option]:
        if self._computed is None:
            return self.listed
        records = self._records(self._computed, scope).items()
        return {name: self._option(name, plain(one["text"]), plain(one.get("feedback") or "")) for name, one in records}

    def offered(self, scope: Scope) -> list[str]:
        if self._computed is None:
            return [name for name, condition in self._when.items() if condition.holds(scope)]
        return [
            name for name, record in self._records(self._computed, scope).items() if truth(record.get("when", True))
        ]

    def right(self, scope: Scope, among: Sequence[str]) -> list[str]:
        if self._computed is None:
            return [name for name in among if self._correct[name].holds(scope)]
        records = self._records(self._computed, scope)
        return [name for name in among if truth(records.get(name, {}).get("correct", False))]

    def arrange(self, scope: Scope, offered: list[str], right: Sequence[str], stream: Stream) -> list[str]:
        """The ids to show, in order."""
        shown = set(offered)
        for kind, expression in self._show.items():
            pool = [name for name in offered if (name in right) == (kind == "correct")]
            count = expression.evaluate(scope)
            if not isinstance(count, int) or count < 0:
                raise ExpressionError("This is not a count.", "Give a whole number.", expression.place)
            if count > len(pool):
                raise Rejection(f"there are too few {kind} options to show", *self._path[:2], "show", kind)
            shown -= set(pool) - set(stream.sample(pool, count))
        if not 2 <= len(shown) <= len(LETTERS):
            raise Rejection(f"a part must show from 2 to {len(LETTERS)} options", *self._path)
        in_order = [name for name in offered if name in shown]
        return self._at_own_letters(stream.shuffled(in_order)) if self._spec.shuffle else in_order

    def _at_own_letters(self, order: list[str]) -> list[str]:
        """An option that reads `b` is shown as B. Anywhere else, typing B could mean either."""
        for name in list(order) if self._listed else ():
            letter = self._listed[name].text.strip().upper()
            if len(letter) == 1 and letter in LETTERS[: len(order)]:
                here, there = order.index(name), LETTERS.index(letter)
                order[here], order[there] = order[there], order[here]
        return order
