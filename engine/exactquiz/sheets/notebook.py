"""A sheet as a Jupyter notebook. It holds no answer, and runs without exactquiz."""

import inspect
import json
import pprint
import re
import textwrap
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from exactquiz.exact import python_values
from exactquiz.items.loading import RESERVED
from exactquiz.items.variant import Variant
from exactquiz.marking.python_answers import needs_of
from exactquiz.render.notebook import variant_markdown
from exactquiz.render.notebook_markdown import to_line, to_markdown
from exactquiz.render.plain import one_line
from exactquiz.render.safety import printable
from exactquiz.sheets import notebook_saving
from exactquiz.sheets.answer_form import answer_form
from exactquiz.sheets.sheet import Sheet

_HOW_TO_ANSWER = """\
Below each question is a cell for its answers. Type between the quotes, as in `"2/3"` or `"B"`, or put a Python or NumPy
value in their place. `None` stands for a value that does not exist. Add cells for your working wherever you like.

Run each cell that you change. The last cell saves `answers.txt`."""
_HOW_TO_SAVE = """\
## Save your answers

Run the cell below whenever you like. It writes `answers.txt` in the notebook's working folder, and keeps any answer
that you typed there by hand. In Colab, download the file from the Files pane."""
_METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}
# JupyterLab's and Colab's ways to fold a cell's code away.
_FOLDED = {"jupyter": {"source_hidden": True}, "cellView": "form"}


def notebook_text(sheet: Sheet) -> str:
    cells = [{"id": f"cell-{number}", **cell} for number, cell in enumerate(_cells(sheet), 1)]
    notebook = {"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _cells(sheet: Sheet) -> Iterator[dict[str, Any]]:
    opening = (f"# {to_line(sheet.title)}", to_line(sheet.facts), to_markdown(sheet.instructions_text()))
    yield _markdown("\n\n".join(filter(None, (*opening, _HOW_TO_ANSWER))))
    for number, variant in enumerate(sheet.variants.values(), 1):
        yield _markdown(variant_markdown(variant, f"{number}. ", sheet.weight(variant), hints=sheet.shows_hints))
        yield _code("\n".join(_answer_lines(variant, number)))
    yield _markdown(_HOW_TO_SAVE)
    yield _code(_saving_code(sheet)) | {"metadata": _FOLDED}


def _markdown(source: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "metadata": {}, "source": source.splitlines(keepends=True)}


def _code(source: str) -> dict[str, Any]:
    return _markdown(source) | {"cell_type": "code", "execution_count": None, "outputs": []}


def _answer_lines(variant: Variant, number: int) -> Iterator[str]:
    yield f"answers_{number} = {{"
    for name, question in variant.questions.items():
        yield f"    # {textwrap.shorten(printable(one_line(question.text('ask'))), 90, placeholder=' …')}"
        yield f'    {json.dumps(name, ensure_ascii=False)}: "",'
    yield "}"


def _saving_code(sheet: Sheet) -> str:
    form = answer_form(sheet)
    header = form[form.index(f"\n[{RESERVED}]\n") + 1 :].partition("\n\n")[0] + "\n"
    parts = {
        item: {name: needs_of(question) for name, question in variant.questions.items()}
        for item, variant in sheet.variants.items()
    }
    program = f"{_copy_of(python_values)}\n\n{_copy_of(notebook_saving)}"
    return f"""\
# @title Run this cell to save answers.txt
def _save_answers(variables):
{textwrap.indent(program, "    ")}
    header = {header!r}
    parts = {textwrap.indent(pprint.pformat(parts, width=100, sort_dicts=False), "    ").strip()}
    save_answers(Path("answers.txt"), header, parts, variables)


# It runs apart from your variables, so that one called `sum` or `str` does no harm.
_save_answers.__class__(_save_answers.__code__, {{"__builtins__": __builtins__}})(globals())"""


def _copy_of(module: ModuleType) -> str:
    """A module's code, without its docstring and its imports from this package."""
    code = inspect.getsource(module).split('"""', 2)[2].lstrip()
    return re.sub(r"(?m)^from exactquiz\b.*\n+", "", code)
