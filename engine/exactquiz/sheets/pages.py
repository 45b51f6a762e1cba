"""A sheet as pages that need no server: the worksheet, the marked sheet, and the worked solutions."""

from collections.abc import Callable, Mapping, Sequence
from html import escape

from exactquiz.items.variant import Question, Variant
from exactquiz.marking.result import Result
from exactquiz.render.boxes import script
from exactquiz.render.html import to_html
from exactquiz.render.page import page
from exactquiz.render.questions import PartView, answer_space, item_section
from exactquiz.render.verdicts import total
from exactquiz.sheets.answer_form import answer_form
from exactquiz.sheets.sheet import Sheet

# Says what to show for a part, given its item's id and its name.
Viewer = Callable[[str, str], PartView]

HOW_TO_TYPE = """<p>Unless a part says otherwise, a number may be a decimal, a fraction such as <code>2/3</code>, or
arithmetic such as <code>sqrt(2)/2</code>. Leave out units. Write <code>undefined</code> for a value that does not
exist.</p>"""

_ACTIONS = """<div class="actions" hidden>
<button type="button" id="save">Save answers.txt</button>
<button type="button" id="clear" class="quiet">Clear my answers</button>
<p id="progress" role="status"></p>
</div>"""


def sheet_sections(sheet: Sheet, view: Viewer) -> str:
    """The HTML of every item, for these pages and for the server's."""

    def section(number: int, variant: Variant) -> str:
        def below(question: Question) -> str:
            return answer_space(question, view(variant.item.id, question.name))

        voided = [part for item, part in sheet.voided if item == variant.item.id]
        return item_section(variant, str(number), sheet.weight(variant), below, voided=voided, anchors=True)

    return "".join(section(number, variant) for number, variant in enumerate(sheet.variants.values(), 1))


def marked_view(answers: Mapping[str, Mapping[str, object]], results: Sequence[Result], common: PartView) -> Viewer:
    """Shows each part as `common` says, with what was typed and its result, where there is one."""
    parts = {result.item: result.parts for result in results}

    def view(item: str, part: str) -> PartView:
        # An Unreadable has no one text, and its result says why.
        typed = answers.get(item, {}).get(part)
        return common._replace(typed=typed if isinstance(typed, str) else "", result=parts.get(item, {}).get(part))

    return view


def _header(sheet: Sheet, title: str, introduction: str = "") -> str:
    return f'<header>\n<h1>{escape(title)}</h1>\n<p class="facts">{escape(sheet.facts)}</p>\n{introduction}</header>\n'


def _how_to_answer(sheet: Sheet) -> str:
    then = "hand that file in" if sheet.owner else "run <code>quiz check answers.txt</code>"
    return f"""<p class="name-line">Name</p>
<div class="how">
<p class="on-screen">Answer in the boxes and press <b>Save answers.txt</b>, or type each answer after its name in the
<code>answers.txt</code> that came with this page. Then {then}.</p>
<p class="on-screen">This browser keeps what you type. On a shared computer, press <b>Clear my answers</b> before you
leave.</p>
<noscript><p class="on-screen"><b>JavaScript is off, so the boxes cannot be saved.</b> Type in the file.</p></noscript>
{HOW_TO_TYPE}
</div>
"""


def worksheet_page(sheet: Sheet) -> str:
    header = _header(sheet, sheet.title, _how_to_answer(sheet) + to_html(sheet.instructions_text()))
    view = PartView(hint=sheet.shows_hints)
    form = f"""<form id="worksheet" data-draft="{sheet.id}" data-frame="{escape(answer_form(sheet))}">
{sheet_sections(sheet, lambda item, part: view)}{_ACTIONS}
</form>"""
    return page(sheet.title, header + form, script=script("boxes") + script("worksheet"))


def marked_page(
    sheet: Sheet,
    answers: Mapping[str, Mapping[str, object]],
    results: Sequence[Result],
    *,
    summary: Sequence[str] = (),
    solutions: bool = False,
) -> str:
    """What was typed, with marks and feedback. `summary` is lines of plain text for the top of the page."""
    title = f"{sheet.title}: marks"
    lines = "".join(f"<p>{escape(line)}</p>" for line in summary)
    header = _header(sheet, title, f'<div class="summary">{total(results)}{lines}</div>')
    common = PartView(box="none", hint=False, solution="shown" if solutions else "withheld")
    return page(title, header + sheet_sections(sheet, marked_view(answers, results, common)))


def solutions_page(sheet: Sheet) -> str:
    title, view = f"{sheet.title}: solutions", PartView(box="none", hint=False, solution="shown")
    return page(title, _header(sheet, title) + sheet_sections(sheet, lambda item, part: view))
