"""A sheet's two pages: the worksheet, and its worked solutions."""

from collections.abc import Callable
from html import escape

from exactquiz.items.variant import Question
from exactquiz.render.html import to_html
from exactquiz.render.page import page
from exactquiz.render.questions import answer_space, item_section, worked_solution
from exactquiz.sheets.sheet import Sheet

_HOW_TO_ANSWER = """<p class="name-line">Name</p>
<div class="how">
<p>Type each answer after its name in <code>answers.txt</code>, then run <code>quiz check answers.txt</code>.</p>
<p>Unless a part says otherwise, a number may be a decimal, a fraction such as <code>2/3</code>, or arithmetic
such as <code>sqrt(2)/2</code>. Leave out units. Write <code>undefined</code> for a value that does not exist.</p>
</div>
"""


def _page(sheet: Sheet, title: str, introduction: str, below: Callable[[Question], str]) -> str:
    weighted = [(variant, sheet.weight(variant)) for variant in sheet.variants.values()]
    header = (
        f'<header>\n<h1>{escape(title)}</h1>\n<p class="facts">{escape(sheet.facts)}</p>\n{introduction}</header>\n'
    )
    sections = (
        item_section(variant, str(number), weight, below) for number, (variant, weight) in enumerate(weighted, 1)
    )
    return page(title, header + "".join(sections))


def worksheet_page(sheet: Sheet) -> str:
    return _page(sheet, sheet.title, _HOW_TO_ANSWER + to_html(sheet.instructions_text()), answer_space)


def solutions_page(sheet: Sheet) -> str:
    return _page(sheet, f"{sheet.title}: solutions", "", worked_solution)
