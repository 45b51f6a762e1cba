"""QTI 1.2 as Canvas reads it, for Classic and New Quizzes: one quiz, with a pick-one group an item."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from html import escape
from typing import BinaryIO, NamedTuple

from exactquiz.exact.rounding import decimal_places
from exactquiz.lms import intervals, layout
from exactquiz.lms.blanks import as_blanks
from exactquiz.lms.differences import Difference
from exactquiz.lms.intervals import decimal
from exactquiz.lms.markup import WORD_JOINER, Markup, image_tag, with_files, xml_bytes
from exactquiz.lms.package import DECLARATION, IMAGES, package
from exactquiz.lms.question import (
    CACHED_PARTS,
    Boxes,
    Choice,
    Essay,
    ExportedQuestion,
    Part,
    Ticks,
    Unfit,
    named_wrong_answers,
)
from exactquiz.lms.target import Pool, Target, Written
from exactquiz.render.marks import marks
from exactquiz.render.svg import PNG_ZOOM, to_png
from exactquiz.text.content import Maths
from exactquiz.text.figures import Figure

# Canvas puts an error sentence in place of a longer stem.
_LONGEST_STEM = 16_000
# Its editor and its apps cut numbers to so many places.
_PLACES = 4
_NARROWEST_RANGE = Fraction(1, 1000)
_LIKE_A_BLANK = re.compile(r"\[(?=[\w.-]+\])")
_FILES = f"%24IMS-CC-FILEBASE%24/{IMAGES}"
_FULL_MARKS = '<setvar action="Set" varname="SCORE">100</setvar>'


class _CanvasMarkup(Markup):
    # `\[` alone does not make Canvas load MathJax.
    display_delimiters = ("$$", "$$")

    def prose(self, html: str) -> str:
        return _LIKE_A_BLANK.sub(f"[{WORD_JOINER}", super().prose(html))

    def tag(self, tag: str) -> str:
        return _LIKE_A_BLANK.sub(f"[{WORD_JOINER}", super().tag(tag))

    def maths(self, maths: Maths) -> str:
        return _LIKE_A_BLANK.sub("[ ", super().maths(maths))

    def figure(self, figure: Figure) -> str:
        png = to_png(figure)
        width = int.from_bytes(png[16:20]) // PNG_ZOOM
        return self.tag(image_tag("png", png, figure.alt, f' width="{width}"'))


class _Body(NamedTuple):
    kind: str
    stem: str
    responses: str
    conditions: str
    # HTML by identifier.
    feedback: Sequence[tuple[str, str]] = ()


class Canvas(Target):
    title = "Canvas"
    suffix = ".zip"
    next_step = "In the course's Settings, choose Import Course Content and then “QTI .zip file”."

    _markup = _CanvasMarkup()

    def begin(self, pool: Pool) -> None:
        super().begin(pool)
        self._offers_infinity = intervals.has_infinity(pool.sample)
        self._is_native = all(map(_has_own_type, pool.sample))

    def write(self, file: BinaryIO, pools: Iterable[tuple[Pool, Iterator[Written]]]) -> None:
        ident, title = self.heading.ident, escape(f"{self.heading.title[:200]}, seed {self.heading.seed}")
        quiz_path, settings_path = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
        total = Fraction(0)
        with package(file, ident) as contents:
            with contents.streaming(quiz_path) as quiz:
                opening = '<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">'
                assessment = f'<assessment ident="{ident}" title="{title}"><section ident="root_section">'
                quiz.write(xml_bytes(f"{DECLARATION}{opening}\n{assessment}\n"))
                for pool, questions in pools:
                    total += pool.points
                    quiz.write(xml_bytes(_group_opening(pool)))
                    for question in questions:
                        contents.add_images(question.files)
                        quiz.write(xml_bytes(question.text))
                    quiz.write(b"</section>\n")
                quiz.write(b"</section></assessment>\n</questestinterop>\n")
            contents.add(settings_path, _settings(ident, title, total))
            contents.declare(ident, "imsqti_xmlv1p2", quiz_path, [f"{ident}_meta"])
            kind = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
            contents.declare(f"{ident}_meta", kind, settings_path)

    def question(self, question: ExportedQuestion, number: int) -> Written:
        written, markup = Written(), self._markup
        body = self._body(question, written)
        stem = with_files(body.stem, _FILES, written.files)
        if len(stem) > _LONGEST_STEM:
            raise Unfit(f"the question is longer than Canvas's limit of about {_LONGEST_STEM:,} characters")
        for part in question.parts:
            written.differs(part, *_feedback_differences(part, bool(body.feedback)))
        listed = functools.partial(layout.wrong_answers, markup=markup, with_options=not body.feedback)
        feedback = "".join(
            f'<itemfeedback ident="{name}"><flow_mat>{_html(html, written)}</flow_mat></itemfeedback>'
            for name, html in (("general_fb", layout.solution(question, markup, listed)), *body.feedback)
        )
        fields = {"question_type": f"{body.kind}_question", "points_possible": _points(question.points)}
        metadata = "".join(
            f"<qtimetadatafield><fieldlabel>{name}</fieldlabel><fieldentry>{value}</fieldentry></qtimetadatafield>"
            for name, value in fields.items()
        )
        written.text = (
            f'<item ident="{self.pool.ident}_{number}" title="{escape(self.pool.item[:200])} {number}">'
            f"<itemmetadata><qtimetadata>{metadata}</qtimetadata></itemmetadata>\n"
            f"<presentation>{_html(stem, written)}\n{body.responses}</presentation>\n<resprocessing><outcomes>"
            '<decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>'
            f'<respcondition continue="Yes"><conditionvar><other/></conditionvar>{_display("general_fb")}'
            f"</respcondition>{body.conditions}</resprocessing>\n{feedback}</item>\n"
        )
        return written

    def _body(self, question: ExportedQuestion, written: Written) -> _Body:
        part = question.parts[0]
        if question.is_essay:
            for essay in question.parts:
                written.differs(essay, *[Difference.NO_RUBRIC] * (isinstance(essay, Essay) and bool(str(essay.rubric))))
            stem = layout.stem(question, self._markup, "", [""] * len(question.parts))
            return _Body("essay", stem, _box(""), "")
        if not self._is_native:
            return self._blanks(question, written)
        if not _has_own_type(question):
            raise Unfit("the question would need another type than the rest of its pool")
        if isinstance(part, Boxes):
            written.differs(part, *intervals.differences(part))
            return self._number(intervals.reworded(question), part)
        assert isinstance(part, Choice | Ticks)
        written.differs(part, *[Difference.SELECT_CANCELS] * isinstance(part, Ticks))
        return self._options(question, part, written)

    def _number(self, question: ExportedQuestion, part: Boxes) -> _Body:
        """Only the right range is listed: Classic Quizzes give full marks to every range, scored or not."""
        low, high, *_ = intervals.right_interval(part, part.entries[0], offers_infinity=self._offers_infinity)
        how_to_type = intervals.how_to_type(offers_infinity=self._offers_infinity)
        stem = layout.stem(
            question, self._markup, how_to_type, [layout.note(self._markup, intervals.instruction(part))]
        )
        test = f'<vargte respident="response1">{decimal(low)}</vargte>'
        test += f'<varlte respident="response1">{decimal(high)}</varlte>'
        return _Body("numerical", stem, _box(' fibtype="Decimal"'), _condition(test, _FULL_MARKS))

    def _options(self, question: ExportedQuestion, part: Choice | Ticks, written: Written) -> _Body:
        markup, is_single = self._markup, isinstance(part, Choice)
        options = dict(enumerate(part.with_none() if isinstance(part, Ticks) else part.options, 101))
        labels = "".join(
            f'<response_label ident="{ident}">{_html(markup.inline(one.text), written)}</response_label>'
            for ident, one in options.items()
        )
        cardinality = "Single" if is_single else "Multiple"
        responses = (
            f'<response_lid ident="response1" rcardinality="{cardinality}">'
            f"<render_choice>{labels}</render_choice></response_lid>"
        )
        explained = {ident: layout.feedback(markup, one.feedback) for ident, one in options.items() if one.feedback}
        conditions = "".join(_condition(_is(ident), _display(f"{ident}_fb"), "Yes") for ident in explained)
        right = "".join(_is(ident) for ident, one in options.items() if one.is_right)
        wrong = "".join(f"<not>{_is(ident)}</not>" for ident, one in options.items() if not one.is_right)
        conditions += _condition(right if is_single else f"<and>{right}{wrong}</and>", _FULL_MARKS)
        stem = layout.stem(question, markup, "", [layout.note(markup, layout.CHOOSE if is_single else layout.TICK)])
        feedback = [(f"{ident}_fb", html) for ident, html in explained.items()]
        return _Body("multiple_choice" if is_single else "multiple_answers", stem, responses, conditions, feedback)

    def _blanks(self, question: ExportedQuestion, written: Written) -> _Body:
        """Only right spellings are listed: Canvas accepts every label of a blank."""
        stem, blanks = as_blanks(question, self._markup, written)
        written_blanks = [
            _blank(name, 10_000 * position, tuple(accepted), len(blanks))
            for position, (name, accepted) in enumerate(blanks.items(), 1)
        ]
        responses, conditions = map("".join, zip(*written_blanks, strict=True))
        return _Body("fill_in_multiple_blanks", stem, responses, conditions)


@functools.lru_cache(maxsize=CACHED_PARTS)
def _feedback_differences(part: Part, options_have_feedback: bool) -> list[Difference]:
    wrong = named_wrong_answers(part)
    is_listed = bool(part.mistakes or (wrong and not options_have_feedback))
    return [Difference.NO_MISTAKE_CREDIT] * any(one.credit for one in wrong) + [
        Difference.MISTAKES_IN_SOLUTION
    ] * is_listed


def _has_own_type(question: ExportedQuestion) -> bool:
    """Whether Canvas has a better question type for this than blanks."""
    part = question.parts[0]
    if len(question.parts) > 1:
        return False
    if isinstance(part, Boxes) and part.layout == "number":
        try:
            low, high, *_ = intervals.interval(part.tolerance, part.entries[0])
        except Unfit:
            return False
        return high - low >= _NARROWEST_RANGE or (low == high and (decimal_places(low) or 0) <= _PLACES)
    return isinstance(part, Ticks) or (isinstance(part, Choice) and sum(one.is_right for one in part.options) == 1)


@functools.lru_cache(maxsize=1024)
def _blank(name: str, first: int, accepted: tuple[str, ...], blanks: int) -> tuple[str, str]:
    """Its spellings, numbered from `first`, and the condition that scores it as one of so many blanks."""
    labels = "".join(
        f'<response_label ident="{ident}"><material><mattext texttype="text/plain">{escape(text)}</mattext>'
        "</material></response_label>"
        for ident, text in enumerate(accepted, first)
    )
    response = (
        f'<response_lid ident="response_{name}"><material><mattext>{name}</mattext></material>'
        f"<render_choice>{labels}</render_choice></response_lid>\n"
    )
    share = f'<setvar action="Add" varname="SCORE">{100 / blanks:.2f}</setvar>'
    return (
        response,
        f"<respcondition><conditionvar>{_is(first, f'response_{name}')}</conditionvar>{share}</respcondition>",
    )


def _points(points: Fraction) -> str:
    return marks(points, places=5)


def _html(html: str, written: Written) -> str:
    html = with_files(html, _FILES, written.files)
    return f'<material><mattext texttype="text/html">{escape(html, quote=False)}</mattext></material>'


def _box(attributes: str) -> str:
    box = f'<render_fib{attributes}><response_label ident="answer1"/></render_fib>'
    return f'<response_str ident="response1" rcardinality="Single">{box}</response_str>'


def _is(label: int, response: str = "response1") -> str:
    return f'<varequal respident="{response}">{label}</varequal>'


def _condition(test: str, action: str, go_on: str = "No") -> str:
    return f'<respcondition continue="{go_on}"><conditionvar>{test}</conditionvar>{action}</respcondition>'


def _display(ident: str) -> str:
    return f'<displayfeedback feedbacktype="Response" linkrefid="{ident}"/>'


def _group_opening(pool: Pool) -> str:
    return (
        f'<section ident="{pool.ident}" title="{escape(pool.item[:200])}"><selection_ordering><selection>'
        "<selection_number>1</selection_number>"
        f"<selection_extension><points_per_item>{_points(pool.points)}</points_per_item></selection_extension>"
        "</selection></selection_ordering>\n"
    )


def _settings(ident: str, title: str, points: Fraction) -> str:
    return (
        f'{DECLARATION}<quiz identifier="{ident}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">\n'
        f"<title>{title}</title>\n<quiz_type>assignment</quiz_type>\n<shuffle_answers>false</shuffle_answers>\n"
        f"<points_possible>{_points(points)}</points_possible>\n<allowed_attempts>1</allowed_attempts>\n</quiz>\n"
    )


TARGET = Canvas
