"""The item file format."""

from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, get_args

from pydantic import (
    BeforeValidator,
    Discriminator,
    Field,
    PlainSerializer,
    PlainValidator,
    Tag,
    WithJsonSchema,
    model_validator,
)

from exactquiz.answers.grammar.forms import Form
from exactquiz.answers.registry import ANSWER_TYPES
from exactquiz.answers.tolerance import EXACT, Rule, Tolerance
from exactquiz.errors import suggest
from exactquiz.items.fields import (
    FORMAT,
    Condition,
    Format,
    Points,
    Prose,
    Share,
    Source,
    Spec,
    checked_prose,
    parse_number,
    refusal,
)

if TYPE_CHECKING:
    TypeName = str
else:
    TypeName = Literal[tuple(ANSWER_TYPES)]

_MOST_DIGITS = 30
_RULES = {
    "decimals": "Right to this many decimal places.",
    "sigfigs": "Right to this many significant figures.",
    "abs": "Within this distance of the true value.",
    "rel": "Within this share of the true value's size.",
}


def _tolerance(raw: Any) -> Tolerance:
    if raw == "exact":
        return EXACT
    if not isinstance(raw, dict) or len(raw) != 1:
        raise refusal(
            "A tolerance is one rule.",
            "Write `exact`, `{decimals: 3}`, `{sigfigs: 3}`, `{abs: 0.01}` or `{rel: 0.01}`.",
        )
    ((rule, written),) = raw.items()
    if rule not in _RULES:
        raise refusal(f"Unknown tolerance `{rule}`.", suggest(rule, get_args(Rule)), rule)
    amount = parse_number(written)
    if rule in ("abs", "rel"):
        if amount < 0:
            raise refusal("A tolerance cannot be negative.", "Give 0 or more.", rule)
        return Tolerance(rule, amount)
    fewest = int(rule == "sigfigs")
    if amount.denominator != 1 or not fewest <= amount <= _MOST_DIGITS:
        raise refusal(f"`{rule}` counts digits.", f"Give a whole number from {fewest} to {_MOST_DIGITS}.", rule)
    return Tolerance(rule, int(amount))


def written_tolerance(tolerance: Tolerance) -> Any:
    return "exact" if tolerance.rule == "exact" else {tolerance.rule: str(tolerance.amount)}


_ONE_RULE = {
    "type": "object",
    "properties": {rule: {"type": ["number", "string"], "description": text} for rule, text in _RULES.items()},
    "additionalProperties": False,
    "minProperties": 1,
    "maxProperties": 1,
}
ToleranceField = Annotated[
    Tolerance,
    PlainValidator(_tolerance),
    PlainSerializer(written_tolerance),
    WithJsonSchema({"anyOf": [{"const": "exact"}, _ONE_RULE]}),
]


def _variables(raw: Any) -> dict[str, tuple[Fraction, Fraction] | None]:
    ranges = raw if isinstance(raw, dict) else dict.fromkeys([raw] if isinstance(raw, str) else raw)
    variables: dict[str, tuple[Fraction, Fraction] | None] = {}
    for name, ends in ranges.items():
        numbers = [parse_number(end) for end in ends] if isinstance(ends, list) else []
        if not name.isidentifier() or (ends and (len(numbers) != 2 or numbers[0] >= numbers[1])):
            raise refusal("These are not variables.", "Write `[p, q]`, or give ranges as in `{p: [0, 1]}`.")
        variables[str(name)] = (numbers[0], numbers[1]) if numbers else None
    return variables


def _flat(raw: Any) -> Any:
    if isinstance(raw, list) and not all(isinstance(entry, str) for entry in raw):
        raise refusal("A list of plain entries is needed here.", "Put each one that holds `: ` in single quotes.")
    return raw


Variables = Annotated[
    dict[str, tuple[Fraction, Fraction] | None],
    PlainValidator(lambda raw: _variables(_flat(raw))),
    PlainSerializer(lambda ranges: {name: ends and [*map(str, ends)] for name, ends in ranges.items()}),
    WithJsonSchema({"type": ["array", "object", "string"]}),
]


def _as_list(raw: Any) -> Any:
    return [raw] if isinstance(raw, str) else raw


def _conditions(raw: Any) -> Any:
    if getattr(raw, "source", None) and any(str(one).count("(") != str(one).count(")") for one in raw):
        raise refusal("Within brackets, YAML ends a condition at each comma.", "Put each on its own line, after `- `.")
    return _flat(_as_list(raw))


def _rubric(raw: Any) -> str:
    return "\n".join(f"- {checked_prose(point)}" for point in raw) if isinstance(raw, list) else checked_prose(raw)


class MistakeSpec(Spec):
    """A slip that students make, so that the checker can name it."""

    answer: Source = Field(description="An expression for the answer that this mistake leads to.")
    feedback: Prose = Field("", description="What went wrong, without giving the answer away.")
    credit: Share = Field(Fraction(0), description="The share of the part's marks that it still earns.")
    sometimes: bool = Field(False, description="Keep draws on which this mistake happens to give the right answer.")
    when: Condition = Field("true", description="The mistake applies only where this condition holds.")


class OptionSpec(Spec):
    """One lettered option."""

    shorthand = "text"

    text: Prose = Field(description="What the student reads.")
    correct: Condition = Field("false", description="Whether the option is right: true, false or a condition.")
    when: Condition = Field("true", description="The option is offered only where this condition holds.")
    feedback: Prose = Field("", description="Shown to a student who picks this option wrongly.")


class ShowSpec(Spec):
    """How many options of each kind to sample."""

    correct: Source | None = Field(None, description="How many right options to show. All, if absent.")
    wrong: Source | None = Field(None, description="How many wrong options to show. All, if absent.")


_Option = Annotated[OptionSpec, BeforeValidator(lambda raw: raw, json_schema_input_type=OptionSpec | str | float)]
Options = Annotated[
    Annotated[dict[str, _Option], Tag("<mapping>")]
    | Annotated[Source, Tag("<expression>"), WithJsonSchema({"type": ["string", "array"]})],
    Discriminator(lambda raw: "<mapping>" if isinstance(raw, dict) else "<expression>"),
]
_FOR_SOME_TYPES = frozenset().union(*(kind.settings for kind in ANSWER_TYPES.values()))


class PartSpec(Spec):
    """One thing that the student is asked."""

    ask: Prose = Field(description="The question, in Markdown with $…$ maths and {{ }} values.")
    type: TypeName = Field("number", description="What the student gives.")
    answer: Source | None = Field(
        None,
        description="An expression for the answer; naming an earlier part makes it follow through. "
        "For a text part, the model answer. Options may say `correct` instead.",
    )
    points: Points = Field(Fraction(1), description="The marks for this part.")
    tolerance: ToleranceField = Field(Tolerance(), description="How close a number must be. 3 decimals, if absent.")
    form: Form | None = Field(None, description="Require a plain decimal, or a fraction in lowest terms.")
    accept: Condition | None = Field(None, description="A condition on `response`, where many answers are right.")
    variables: Variables = Field({}, description="A formula's variables: [p, q], or with ranges, {p: [0, 1]}.")
    options: Options | None = Field(
        None, description="Options by id, or an expression for a list of {id, text, correct, feedback}."
    )
    show: ShowSpec | None = Field(None, description="Sample this many right and wrong options.")
    shuffle: bool = Field(True, description="Whether the options come in random order.")
    mistakes: dict[str, MistakeSpec] = Field({}, description="Named mistakes, by id.")
    carry: bool = Field(True, description="Whether work from a wrong earlier answer earns follow-through marks.")
    hint: Prose = Field("", description="A nudge that the student may open on the worksheet.")
    solution: Prose = Field("", description="The working, with this variant's numbers.")
    rubric: Annotated[str, BeforeValidator(_rubric), WithJsonSchema({"type": ["string", "array"]})] = Field(
        "", description="For a text part: what the teacher looks for."
    )

    @model_validator(mode="after")
    def _settings_suit_the_type(self) -> Self:
        settings = ANSWER_TYPES[self.type].settings
        for name in sorted(self.model_fields_set & (_FOR_SOME_TYPES - settings)):
            takers = ", ".join(kind for kind, answer in ANSWER_TYPES.items() if name in answer.settings)
            raise refusal(
                f"A {self.type} part has no `{name}`.", f"Remove it, or set `type` to one of: {takers}.", name
            )
        for name in ("options", "variables"):
            if name in settings and not getattr(self, name):
                raise refusal(f"A {self.type} part needs `{name}`.", "Add them.")
        has_flags = isinstance(self.options, dict) and any(one.correct != "false" for one in self.options.values())
        if self.answer is not None and has_flags:
            raise refusal("Both `answer` and the options say what is right.", "Keep one of the two.", "answer")
        by_options = has_flags or isinstance(self.options, str) or self.type == "select"
        if self.answer is None and (self.type == "order" or not by_options):
            raise refusal(
                "`answer` is missing.",
                "Add it" + (", or mark an option `correct: true`." if self.type == "choice" else "."),
            )
        return self


class ExampleSpec(Spec):
    """A fixed case with known answers."""

    given: dict[str, Source] = Field({}, description="Expressions that stand in for parameters.")
    expect: dict[str, Source] = Field(description="By part, what a student would type, with option ids for letters.")


class ItemSpec(Spec):
    """A parameterised question. Its id is the file's stem, and its topic the folder."""

    format: Format = Field(FORMAT, description="The version of the file format.")
    title: Prose = Field(description="The heading on the worksheet.")
    tags: Annotated[list[str], BeforeValidator(_as_list)] = Field([], description="Words by which a quiz can pick it.")
    data: dict[str, Any] = Field({}, description="Named fixed values: literal YAML, or {file: x.csv}.")
    params: dict[str, Source] = Field({}, description="Values drawn in order. Only here is chance allowed.")
    require: Annotated[list[Condition], BeforeValidator(_conditions)] = Field(
        [], description="Conditions on a draw. It is drawn again until all hold."
    )
    let: dict[str, Source] = Field({}, description="Named working. It may use parts, in any order without a cycle.")
    prompt: Prose = Field("", description="The scenario, in Markdown with $…$ maths and {{ }} values.")
    parts: dict[str, PartSpec] = Field(min_length=1, description="What the student is asked, by name.")
    examples: list[ExampleSpec] = Field([], description="Fixed cases that `quiz validate` checks.")
