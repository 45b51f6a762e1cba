"""Generates the two pages of the docs that follow from the code and the bank."""

import inspect
import itertools

from exactquiz.items.bank import Bank
from exactquiz.text.template import item_library


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", r"\|")


def _first_paragraph(documented: object) -> str:
    return (inspect.getdoc(documented) or "").partition("\n\n")[0]


def solver_reference() -> str:
    lines = [
        "# Solver reference",
        "",
        "Every function that an item can call. `quiz eval` runs all but those for chance, display and figures.",
        "A function of an undefined argument is undefined. `make generated` writes this page from the docstrings.",
    ]
    for subject, group in itertools.groupby(item_library().values(), key=lambda function: function.subject):
        functions = list(group)
        module = inspect.getmodule(functions[0].implementation)
        lines += ["", f"## {subject.capitalize()}", ""]
        lines += [inspect.getdoc(module) or "", ""] if subject != "built-ins" else []
        lines += ["| Function | Gives |", "| --- | --- |"]
        lines += [f"| `{_cell(one.usage)}` | {_cell(_first_paragraph(one.implementation))} |" for one in functions]
    return "\n".join(lines) + "\n"


def catalogue() -> str:
    bank = Bank()
    specs = {name: entry.spec() for name, entry in bank.items.items()}
    calculations = sum("calculation" in spec.tags for spec in specs.values())
    lines = [
        "# The bank",
        "",
        f"{len(specs)} items in {len(bank.topics)} topics, {calculations} of them calculations. "
        f"The quizzes are {' and '.join(f'`{name}`' for name in bank.quizzes)}.",
        "Any item, topic or quiz is a selection, as in `quiz generate trees`. `make generated` writes this page.",
    ]
    for topic, names in bank.topics.items():
        lines += [
            "",
            f"## {topic}",
            "",
            "| Item | Title | Parts | Named mistakes | Tags |",
            "| --- | --- | --- | --- | --- |",
        ]
        for name in names:
            spec = specs[name]
            mistakes = {mistake for part in spec.parts.values() for mistake in part.mistakes}
            cells = (f"`{name}`", _cell(spec.title), len(spec.parts), len(mistakes) or "", ", ".join(spec.tags))
            lines.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(lines) + "\n"
