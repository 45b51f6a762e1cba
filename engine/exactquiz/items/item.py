"""An item, compiled, with what each of its names depends on."""

import keyword
import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property

from exactquiz.errors import QuizError
from exactquiz.exact.arithmetic import Value
from exactquiz.expressions.expression import Expression, Namespace
from exactquiz.items.authored import Authored, Locator
from exactquiz.items.drawing import draw
from exactquiz.items.part import Part
from exactquiz.items.spec import ItemSpec
from exactquiz.items.variant import Variant
from exactquiz.items.working import Layout
from exactquiz.text.template import Template, item_library

_QUOTED_WORD = re.compile(r"""(['"])([^\W\d]\w{0,59})\1""")
_PART_NAME = re.compile(r"[^\W\d][\w-]{0,59}")


class Item:
    def __init__(
        self, id: str, spec: ItemSpec, data: Mapping[str, Value], images: Mapping[str, str], locate: Locator
    ) -> None:
        self.id = id
        self.spec = spec
        self.data = data
        self.images = images
        self.locate = locate
        callables = {name for name, source in spec.let.items() if re.match(r"\(?lambda\b", source)}
        callables |= {name for name, part in spec.parts.items() if part.variables}
        names = {*data, *spec.params, *spec.let, *spec.parts}
        self.authored = Authored(Namespace(names, callables, item_library()), images, locate)
        self.parts = {name: Part(self.authored, name, part) for name, part in spec.parts.items()}
        # Of the parts that every variant lays out alike.
        self.fixed_layouts = {
            name: Layout(part.kind(), {}, {})
            for name, part in self.parts.items()
            if part.spec.options is None and not part.answer_type.reads_words
        }
        self._lets: dict[str, Expression] = {}
        self._needs: dict[str, frozenset[str]] = {}

    def __repr__(self) -> str:
        return f"<Item {self.id}>"

    @property
    def title(self) -> str:
        return self.spec.title

    def variant(self, seed: int = 0, given: Mapping[str, object] | None = None) -> Variant:
        """Draw a variant. `given` fixes parameters, each as an expression or a Python value."""
        return draw(self, seed, given or {})

    def weight(self, points: Fraction | None) -> Fraction:
        """What each of the item's own points is worth, where a quiz gives the whole item `points`."""
        if points is None or not (own := sum(part.points for part in self.spec.parts.values())):
            return Fraction(1)
        return points / own

    def template(self, field: str) -> Template:
        """`title` or `prompt`."""
        return self.authored.template(getattr(self.spec, field), field)

    @cached_property
    def params(self) -> dict[str, Expression]:
        sources = self.spec.params.items()
        return {name: self.authored.expression(source, "params", name, chance=True) for name, source in sources}

    @cached_property
    def requirements(self) -> list[Expression]:
        return [self.authored.expression(source, "require", index) for index, source in enumerate(self.spec.require)]

    @cached_property
    def quoted_words(self) -> list[str]:
        """The labels that formulas can give. Knowing them all keeps a refusal from telling which are in the answer."""
        lists = (part for part in self.spec.parts.values() if part.answer and part.type in ("vector", "matrix", "set"))
        sources = [*self.spec.let.values(), *(str(part.answer) for part in lists)]
        return [found[2] for source in sources for found in _QUOTED_WORD.finditer(source)]

    def let(self, name: str) -> Expression:
        if name not in self._lets:
            self._lets[name] = self.authored.expression(self.spec.let[name], "let", name)
        return self._lets[name]

    def needs(self, name: str, trail: tuple[str, ...] = ()) -> frozenset[str]:
        """Every name that a `let` or a part's answer is computed from, however indirectly."""
        if name not in self._needs:
            section = "let" if name in self.spec.let else "parts" if name in self.parts else None
            if name in trail or len(trail) > 100:
                cycle = " → ".join([*trail[trail.index(name) :], name]) if name in trail else "a chain of over 100"
                problem = f"These names depend on one another: {cycle}."
                raise QuizError(problem, "Break the chain.", self.locate([section or "", name]))
            direct = self.let(name).names if section == "let" else self.parts[name].answer_names if section else ()
            self._needs[name] = self.closure(direct, (*trail, name))
        return self._needs[name]

    def closure(self, names: Iterable[str], trail: tuple[str, ...] = ()) -> frozenset[str]:
        """The names, with everything that they need."""
        direct = sorted(names)
        return frozenset(direct).union(*(self.needs(name, trail) for name in direct))

    @cached_property
    def follows(self) -> dict[str, frozenset[str]]:
        """For each part, the earlier parts whose answers it is worked from."""
        names = list(self.parts)
        return {
            name: (self.needs(name) | self.closure(part.accept.names if part.accept else ())) & set(names[:position])
            for position, (name, part) in enumerate(self.parts.items())
        }

    @cached_property
    def followed(self) -> frozenset[str]:
        """The names that some part may be worked from."""
        if any(part.accept for part in self.parts.values()):
            return frozenset(self.parts)
        return frozenset().union(*map(self.needs, self.parts))

    @cached_property
    def requirements_after(self) -> dict[str | None, list[int]]:
        """For each parameter, the requirements that it is the last one needed for. None is for the rest."""
        stages: dict[str | None, list[int]] = {}
        for index, requirement in enumerate(self.requirements):
            used = self.closure(requirement.names)
            last = next((name for name in reversed(self.params) if name in used), None)
            stages.setdefault(last if used.isdisjoint(self.parts) else None, []).append(index)
        return stages

    def compile(self) -> None:
        """Raise now every error that can be found without drawing."""
        self._check_names()
        available = {*self.data, *self.spec.let}
        for name, expression in self.params.items():
            for late in sorted(self.closure(expression.names) - available):
                problem = f"`{name}` uses `{late}`, which is not drawn before it."
                raise QuizError(problem, "Reorder `params`, or move this one to `let`.", expression.place)
            available.add(name)
        self.closure([*self.spec.let, *self.parts])
        _ = self.requirements, self.template("title"), self.template("prompt")
        for part in self.parts.values():
            part.compile()

    def _check_names(self) -> None:
        seen: dict[str, str] = {}
        for section in ("data", "params", "let", "parts"):
            for name in self.data if section == "data" else getattr(self.spec, section):
                place = self.locate([section, name])
                valid = _PART_NAME.fullmatch(name) if section == "parts" else name.isidentifier()
                if not valid or (keyword.iskeyword(name) and section != "parts"):
                    remedy = "Use letters, digits and underscores, start with a letter, and avoid Python's keywords."
                    raise QuizError(f"`{name}` cannot be a name.", remedy, place)
                # An answer file ignores case, so parts may not differ by case alone.
                twin = section == "parts" and name.casefold() in (
                    one.casefold() for one in seen if seen[one] == "parts"
                )
                if name in seen or twin:
                    raise QuizError(f"`{name}` is already a name in `{seen.get(name, 'parts')}`.", "Rename one.", place)
                seen[name] = section
