"""QTI 2.1: one item a variant with all its parts, and a test that selects one from each pool."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from html import escape
from typing import BinaryIO

from exactquiz.exact.arithmetic import Value
from exactquiz.lms import intervals, layout
from exactquiz.lms.differences import Difference
from exactquiz.lms.intervals import decimal
from exactquiz.lms.markup import with_files, xml_safe
from exactquiz.lms.package import DECLARATION, IMAGES, package
from exactquiz.lms.question import Boxes, Choice, ExportedQuestion, Feedback, Option, Ordering, Part, Ticks
from exactquiz.lms.target import Pool, Target, Written
from exactquiz.lms.xhtml import Xhtml
from exactquiz.render.plain import one_line

_NAMESPACE = 'xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1"'
_MARKUP = Xhtml()
_SCORE = '<variable identifier="SCORE"/>'


class Qti21(Target):
    title = "QTI 2.1"
    suffix = ".zip"
    next_step = "Import it as a QTI 2.1 package. It is not for Canvas or Blackboard, which have targets of their own."
    mixes_essays = True

    def begin(self, pool: Pool) -> None:
        super().begin(pool)
        self._offers_infinity = intervals.has_infinity(pool.sample)

    def write(self, file: BinaryIO, pools: Iterable[tuple[Pool, Iterator[Written]]]) -> None:
        ident, title = self.heading.ident, escape(self.heading.title)
        sizes: dict[str, int] = {}
        with package(file, ident) as contents:
            with contents.streaming("test.xml") as test:
                opening = f'{DECLARATION}<assessmentTest {_NAMESPACE} identifier="{ident}" title="{title}">\n'
                test_part = '<testPart identifier="part" navigationMode="nonlinear" submissionMode="simultaneous">\n'
                test.write(xml_safe(opening + _outcome("SCORE", 0) + test_part).encode())
                for pool, questions in pools:
                    section = (
                        f'<assessmentSection identifier="{pool.ident}" title="{escape(pool.item)}" visible="false">'
                    )
                    test.write(xml_safe(f'{section}<selection select="1"/>\n').encode())
                    for number, question in enumerate(questions, 1):
                        name, sizes[pool.ident] = f"{pool.ident}_{number}", number
                        contents.add(f"{name}.xml", question.text)
                        contents.declare(
                            name, "imsqti_item_xmlv2p1", f"{name}.xml", contents.add_images(question.files)
                        )
                        test.write(f'<assessmentItemRef identifier="{name}" href="{name}.xml"/>\n'.encode())
                    test.write(b"</assessmentSection>\n")
                total = _set("SCORE", '<sum><testVariables variableIdentifier="SCORE"/></sum>')
                test.write(f"</testPart>\n<outcomeProcessing>{total}</outcomeProcessing>\n</assessmentTest>\n".encode())
            items = (f"{pool}_{number}" for pool, size in sizes.items() for number in range(1, size + 1))
            contents.declare(ident, "imsqti_test_xmlv2p1", "test.xml", items)

    def question(self, question: ExportedQuestion, number: int) -> Written:
        written, question = Written(), intervals.reworded(question)
        item = _Item(self._offers_infinity)
        inputs = [item.add(part) for part in question.parts]
        for part in question.parts:
            written.differs(part, *(intervals.differences(part) if isinstance(part, Boxes) else ()))
            written.differs(part, *item.differences(part))
        has_numbers = any(map(intervals.has_numbers, question.parts))
        how_to_type = intervals.how_to_type(offers_infinity=self._offers_infinity) if has_numbers else ""
        rubric = layout.rubric(question, _MARKUP)
        item.rules.insert(0, _set("SCORE", _value("float", 0)))
        item.rules.append(item.show("SOLUTION", layout.solution(question, _MARKUP, item.unmatched)))
        text = (
            f'{DECLARATION}<assessmentItem {_NAMESPACE} identifier="{self.pool.ident}_{number}" '
            f'title="{escape(one_line(question.title))}" adaptive="false" timeDependent="false">\n'
            f"{''.join(item.responses)}{_outcome('SCORE', 0)}{_outcome('MAXSCORE', question.points)}"
            + "".join(
                f'<outcomeDeclaration identifier="{name}" cardinality="single" baseType="identifier"/>\n'
                for name in item.feedback
            )
            + f"<itemBody><div>{layout.stem(question, _MARKUP, how_to_type, inputs)}</div>"
            + (rubric and f'<rubricBlock view="scorer"><div>{rubric}</div></rubricBlock>')
            + f"</itemBody>\n<responseProcessing>{''.join(item.rules)}</responseProcessing>\n"
            + "".join(
                f'<modalFeedback outcomeIdentifier="{outcome}" identifier="F{index}" showHide="show">'
                f"<div>{html}</div></modalFeedback>\n"
                for outcome, messages in item.feedback.items()
                for index, html in enumerate(messages)
            )
            + "</assessmentItem>\n"
        )
        written.text = with_files(text, IMAGES, written.files)
        return written


class _Item:
    """Gathers an item's declarations, rules and feedback, part by part.

    Scorers have faults in `equal`, in comparing blanks and in outcomes with several values, so none is relied on.
    """

    def __init__(self, offers_infinity: bool) -> None:
        self._offers_infinity = offers_infinity
        self.responses: list[str] = []
        self.rules: list[str] = []
        # The messages of each outcome.
        self.feedback: dict[str, list[str]] = {}

    def add(self, part: Part) -> str:
        """The part's instruction and interactions."""
        name = f"P{part.number}"
        match part:
            case Boxes():
                return self._boxes(part, name)
            case Choice():
                return self._choice(part, name)
            case Ticks():
                return self._ticks(part, name)
            case Ordering():
                return self._ordering(part, name)
        self._declare(name, "single", "string", [])
        return f'<extendedTextInteraction responseIdentifier="{name}" expectedLines="10"/>'

    def differences(self, part: Part) -> list[Difference]:
        lost = [mistake for mistake in part.mistakes if mistake.answer is None and not mistake.is_inherited]
        credit_lost = any(mistake.credit for mistake in lost)
        return [Difference.MISTAKES_IN_SOLUTION] * bool(lost) + [Difference.NO_MISTAKE_CREDIT] * credit_lost

    def unmatched(self, part: Part) -> str:
        return layout.wrong_answers(part, _MARKUP, with_options=False) if self.differences(part) else ""

    def show(self, outcome: str, html: str) -> str:
        messages = self.feedback.setdefault(outcome, [])
        messages.append(html)
        return _set(outcome, _value("identifier", f"F{len(messages) - 1}"))

    def _declare(self, name: str, cardinality: str, kind: str, key: Sequence[str]) -> None:
        values = "".join(f"<value>{escape(one)}</value>" for one in key)
        self.responses.append(
            f'<responseDeclaration identifier="{name}" cardinality="{cardinality}" baseType="{kind}">'
            f"{values and f'<correctResponse>{values}</correctResponse>'}</responseDeclaration>\n"
        )

    def _earns(self, part: Part, share: Fraction | int, feedback: Feedback = (), outcome: str = "") -> str:
        marks = _add(_value("float", part.points * share)) if share else ""
        if not feedback:
            return marks
        html = f"<p><strong>Part {part.number}</strong></p>{layout.feedback(_MARKUP, feedback)}"
        return marks + self.show(outcome or f"FEEDBACK{part.number}", html)

    def _when_answered(self, names: Sequence[str], rules: str) -> None:
        given = "".join(f"<not><isNull>{_variable(name)}</isNull></not>" for name in names)
        self.rules.append(_first([(f"<and>{given}</and>", rules)]) + "\n")

    def _boxes(self, part: Boxes, name: str) -> str:
        names = [f"{name}_{position}" for position in range(1, len(part.entries) + 1)]
        for box, entry in zip(names, part.entries, strict=True):
            if isinstance(entry, str):
                self._declare(box, "single", "string", [entry])
            else:
                right = intervals.right_interval(part, entry, offers_infinity=self._offers_infinity)
                self._declare(box, "single", "float", [right.key])

        def equals(answer: Sequence[Value]) -> str:
            return f"<and>{''.join(_holds(part, box, entry) for box, entry in zip(names, answer, strict=True))}</and>"

        cases = [(equals(part.entries), self._earns(part, 1))]
        for mistake in part.mistakes:
            if mistake.answer:
                cases.append((equals(mistake.answer), self._earns(part, mistake.credit, mistake.feedback)))
        self._when_answered(names, _first(cases))
        boxes = [f'<textEntryInteraction responseIdentifier="{box}" expectedLength="12"/>' for box in names]
        return layout.note(_MARKUP, intervals.instruction(part)) + layout.arranged(part, _MARKUP, boxes)

    def _choice(self, part: Choice, name: str) -> str:
        right = [position for position, option in enumerate(part.options) if option.is_right]
        self._declare(name, "single", "identifier", _ids(name, right[:1]))
        cases = [
            (_matches(name, "", [position]), self._earns(part, 1 if one.is_right else one.credit, one.feedback))
            for position, one in enumerate(part.options)
            if one.is_right or one.feedback
        ]
        self._when_answered([name], _first(cases))
        return layout.note(_MARKUP, layout.CHOOSE) + _interaction("choice", name, part.options, ' maxChoices="1"')

    def _ticks(self, part: Ticks, name: str) -> str:
        options, none = part.with_none(), [len(part.options)]
        right = [position for position, option in enumerate(options) if option.is_right]
        self._declare(name, "multiple", "identifier", _ids(name, right))
        entries = "".join(
            f'<mapEntry mapKey="{option}" mappedValue="{float(part.points * share)}"/>'
            for option, share in zip(_ids(name, range(len(options))), part.shares(), strict=True)
        )
        closing = f'<mapping lowerBound="0" defaultValue="0">{entries}</mapping></responseDeclaration>'
        self.responses[-1] = self.responses[-1].replace("</responseDeclaration>", closing)
        cases = [(_matches(name, "multiple", right), self._earns(part, 1))]
        cases += [
            (_matches(name, "multiple", one.answer or none), self._earns(part, part.credit_for(one), one.feedback))
            for one in part.mistakes
            if one.answer is not None
        ]
        otherwise = _add(f'<mapResponse identifier="{name}"/>')
        for option, one in zip(_ids(name, range(len(options))), options, strict=True):
            if one.feedback:
                ticked = f"<member>{_value('identifier', option)}{_variable(name)}</member>"
                otherwise += _first([(ticked, self._earns(part, 0, one.feedback, f"FEEDBACK_{option}"))])
        self._when_answered([name], _first(cases, otherwise))
        return layout.note(_MARKUP, layout.TICK) + _interaction("choice", name, options, ' maxChoices="0"')

    def _ordering(self, part: Ordering, name: str) -> str:
        self._declare(name, "ordered", "identifier", _ids(name, part.orders[0]))
        cases = [(_matches(name, "ordered", order), self._earns(part, 1)) for order in part.orders]
        for one in part.mistakes:
            cases.append((_matches(name, "ordered", one.answer or ()), self._earns(part, one.credit, one.feedback)))
        self._when_answered([name], _first(cases))
        return layout.note(_MARKUP, "Put them all in order.") + _interaction("order", name, part.options)


def _ids(name: str, positions: Iterable[int]) -> list[str]:
    return [f"{name}_{position + 1}" for position in positions]


def _interaction(kind: str, name: str, options: Sequence[Option], attributes: str = "") -> str:
    choices = "".join(
        f'<simpleChoice identifier="{ident}">{_MARKUP.inline(option.text)}</simpleChoice>'
        for ident, option in zip(_ids(name, range(len(options))), options, strict=True)
    )
    return f'<{kind}Interaction responseIdentifier="{name}" shuffle="false"{attributes}>{choices}</{kind}Interaction>'


def _holds(part: Boxes, box: str, entry: Value) -> str:
    if isinstance(entry, str):
        return f'<stringMatch caseSensitive="false">{_variable(box)}{_value("string", escape(entry))}</stringMatch>'
    low, high, *_ = intervals.interval(part.tolerance, entry)
    bounds = (("gte", low), ("lte", high))
    return "".join(f"<{test}>{_variable(box)}{_value('float', decimal(bound))}</{test}>" for test, bound in bounds)


def _matches(name: str, container: str, positions: Iterable[int]) -> str:
    values = "".join(_value("identifier", ident) for ident in _ids(name, positions))
    return f"<match>{_variable(name)}{f'<{container}>{values}</{container}>' if container else values}</match>"


def _first(cases: Sequence[tuple[str, str]], otherwise: str = "") -> str:
    """Runs the rules of the first case that holds."""
    first, *others = (test + rules for test, rules in cases)
    branches = "".join(f"<responseElseIf>{case}</responseElseIf>" for case in others)
    last = otherwise and f"<responseElse>{otherwise}</responseElse>"
    return f"<responseCondition><responseIf>{first}</responseIf>{branches}{last}</responseCondition>"


def _variable(name: str) -> str:
    return f'<variable identifier="{name}"/>'


def _value(kind: str, value: str | Fraction | int) -> str:
    return f'<baseValue baseType="{kind}">{value if isinstance(value, str) else float(value)}</baseValue>'


def _set(outcome: str, expression: str) -> str:
    return f'<setOutcomeValue identifier="{outcome}">{expression}</setOutcomeValue>'


def _add(marks: str) -> str:
    return _set("SCORE", f"<sum>{_SCORE}{marks}</sum>")


def _outcome(name: str, default: Fraction | int) -> str:
    opening = f'<outcomeDeclaration identifier="{name}" cardinality="single" baseType="float">'
    return f"{opening}<defaultValue><value>{float(default)}</value></defaultValue></outcomeDeclaration>\n"


TARGET = Qti21
