"""Draws a variant from a seed, again and again until it tells right from wrong."""

import functools
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from exactquiz import limits
from exactquiz.errors import ExpressionError, Place, QuizError, UndefinedConditionError, excerpt, suggest
from exactquiz.exact.budget import steps_used
from exactquiz.exact.notation import as_source
from exactquiz.exact.streams import Stream
from exactquiz.expressions.expression import Expression
from exactquiz.items.options import Rejection
from exactquiz.items.part import Part
from exactquiz.items.variant import Question, Variant
from exactquiz.items.working import Working

if TYPE_CHECKING:
    from exactquiz.items.item import Item

_SEEDS = 10**100


def check_seed(seed: object) -> None:
    if not isinstance(seed, int) or isinstance(seed, bool) or not 0 <= seed < _SEEDS:
        raise QuizError("A seed is a whole number, 0 or more, of at most 100 digits.", "Try 7.")


def draw(item: "Item", seed: int, given: Mapping[str, object]) -> Variant:
    return Draw(item, seed, given).variant()


def draw_many(item: "Item", seeds: Iterable[int]) -> list[Variant]:
    """What each seed draws. Doing one stage for all before the next suits the processor's caches, and is quicker."""
    searches = [Draw(item, seed, {}).search() for seed in seeds]
    for search in searches * len(item.parts):
        next(search)
    return [next(filter(None, search)) for search in searches]


@functools.lru_cache(maxsize=256)
def _unmet(source: str) -> str:
    return f"`{excerpt(source, 100)}` did not hold"


class Draw:
    """The search for one variant. `rejections` counts the tries that failed, by reason and field."""

    def __init__(self, item: "Item", seed: int, given: Mapping[str, object]) -> None:
        check_seed(seed)
        self._item = item
        self._seed = seed
        self._stream = Stream(item.id, seed)
        self._given = {name: self._compile_given(name, value) for name, value in given.items()}
        self._drawn: set[str] = set()
        for name, expression in (item.params | self._given).items() if given else ():
            if expression.draws or not self._drawn.isdisjoint(item.closure(expression.names)):
                self._drawn.add(name)
        self.rejections: Counter[tuple[str, tuple[str | int, ...]]] = Counter()

    def _compile_given(self, name: str, value: object) -> Expression:
        params = self._item.params
        if name not in params:
            remedy = suggest(name, params) if params else "It has none."
            raise QuizError(f"`{self._item.id}` has no parameter `{name}`.", remedy)
        source = value if isinstance(value, str) else as_source(value)
        return Expression(source, self._item.authored.namespace, Place(f"given {name}"))

    def _can_change(self, names: Iterable[str]) -> bool:
        """Whether drawing again could alter these. What hangs on given values alone is taken as it is."""
        return not self._drawn.isdisjoint(self._item.closure(names))

    def variant(self) -> Variant:
        return next(filter(None, self.search()))

    def search(self) -> Iterator[Variant | None]:
        """Gives None before each part of each try that gets so far, and last the variant."""
        last_step = steps_used() + limits.DRAW_STEPS
        fallback = None
        for _ in range(limits.DRAW_TRIES):
            variant = None
            try:
                working = self._parameters()
                for name in self._item.parts:
                    paused_at = steps_used()
                    yield None
                    last_step += steps_used() - paused_at  # What other draws spent meanwhile.
                    working.expected(name)
                variant = self._candidate(working)
                for question in variant.questions.values():
                    self._check_discriminates(question)
            except Rejection as rejection:
                self.rejections[rejection.reason, rejection.path] += 1
                fallback = fallback or variant
            except QuizError as error:
                raise (error.with_seed(self._seed) if self._item.params else error) from None
            else:
                yield variant
                return
            if steps_used() > last_step or (self._given and fallback and self.rejections.total() > 200):
                break
        if self._given and fallback:
            yield fallback  # The given values themselves make a mistake harmless.
            return
        (reason, path), count = self.rejections.most_common(1)[0]
        problem = f"Seed {self._seed} gave no usable draw: in {count} of {self.rejections.total()} tries, {reason}."
        raise QuizError(problem, "Loosen this, or draw values that meet it more often.", self._item.locate(path))

    def _parameters(self) -> Working:
        item = self._item
        working = Working(item, item.data, self._arrange)
        for name, expression in item.params.items():
            value = working[name] = self._given.get(name, expression).draw(working, self._stream)
            if callable(value):
                raise ExpressionError("A parameter cannot be a function.", "Move it to `let`.", expression.place)
            if name in item.requirements_after:
                self._check_requirements(working, name)
        self._check_requirements(working, None)
        return working

    def _candidate(self, working: Working) -> Variant:
        variant = Variant(self._seed, working)
        for name, question in variant.questions.items():
            shown = question.kind.rules.options
            if shown and len({option.words for option in shown}) < len(shown):
                raise Rejection("two options read the same", "parts", name, "options")
            if question.part.spec.type == "choice" and not question.expected:
                raise Rejection("no option is right", "parts", name, "options")
            accept = question.part.accept
            if accept and not accept.holds(working, {"response": working[name]}):
                raise ExpressionError("The model answer does not meet `accept`.", "Mend one of them.", accept.place)
        return variant

    def _check_requirements(self, working: Working, after: str | None) -> None:
        for index in self._item.requirements_after.get(after, ()):
            requirement = self._item.requirements[index]
            try:
                holds = (self._given and not self._can_change(requirement.names)) or requirement.holds(working)
            except UndefinedConditionError:
                holds = False
            if not holds:
                raise Rejection(_unmet(requirement.source), "require", index)

    def _arrange(self, part: Part, working: Working) -> list[str]:
        assert part.options
        offered = part.options.offered(working)
        right = part.right_ids(working, offered) if part.spec.show else []
        stream = Stream(self._item.id, self._seed, part.name, self.rejections.total())
        return part.options.arrange(working, offered, right, stream)

    def _check_discriminates(self, question: Question) -> None:
        working, part, kind = question.working, question.part, question.kind
        if self._given and not self._can_change([part.name]):
            return
        if part.accept is None and (reason := kind.blur(question.expected)):
            raise Rejection(reason, "parts", part.name)
        for mistake in part.mistakes:
            if mistake.when.holds(working):
                slip = working.mistaken(mistake)
                if not mistake.spec.sometimes and any(working.accepts(part.name, one) for one in kind.as_typed(slip)):
                    reason = f"the mistake `{mistake.id}`, which does not say `sometimes: true`, would be marked right"
                    raise Rejection(reason, "parts", part.name, "mistakes", mistake.id)
