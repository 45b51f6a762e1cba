"""A sheet on paper: the handout, and its marking key."""

from dataclasses import replace
from fractions import Fraction

from exactquiz.errors import QuizError, suggest
from exactquiz.render.printing.compiler import can_print, to_pdf, typst_module
from exactquiz.render.printing.key import key_item
from exactquiz.render.printing.questions import handout_item
from exactquiz.render.printing.source import call, literal, words
from exactquiz.render.printing.text import to_typst
from exactquiz.sheets.sheet import Sheet

PAPERS = {"a4": "a4", "letter": "us-letter"}

_HOW_TO_ANSWER = (
    "Work in the space below each part, and write your final answer in its box. Unless a part says otherwise, a number "
    "may be a decimal, a fraction such as 2/3, or arithmetic such as √2/2. Leave out units. "
    "Write “undefined” for a value that does not exist."
)
_HOW_TO_MARK = (
    "This key fits only the sheet named above. Ranges include their ends, and work from a right answer that was "
    "rounded earns full marks. Where decimal places or significant figures are asked for, a near miss earns half: "
    "rounded one place short or within two units of the last place, with two or more significant figures, and with no "
    "listed mistake as near. Where every letter that applies is asked for, give the share of right letters chosen less "
    "the share of wrong letters chosen, but not below 0. Nothing follows through from a filler (0, ½, 1 or all entries "
    "equal) that is not a listed mistake."
)
# Keeps what follows a right-to-left name from being drawn into it.
_LEFT_TO_RIGHT = "\u200e"


def check_available() -> None:
    """Raise a QuizError if the `pdf` extra is not installed."""
    typst_module()


def prints_name(sheet: Sheet) -> bool:
    """Whether this machine has a font for the student's name. If not, the sheet gives their id and a name line."""
    return sheet.owner is None or can_print(sheet.owner.name)


def handout_pdf(sheet: Sheet, paper: str = "a4") -> bytes:
    is_named = sheet.owner and not sheet.owner.is_version and prints_name(sheet)
    sheet = _with_printable_name(sheet)
    body = [
        call("masthead", words(sheet.title), words(sheet.facts)),
        "" if is_named else call("name-line"),
        call("notice", words(_HOW_TO_ANSWER)),
        to_typst(sheet.instructions_text()),
        *(
            handout_item(one, number, _worth(sheet, item))
            for number, (item, one) in enumerate(sheet.variants.items(), 1)
        ),
    ]
    return _document(sheet, body, paper, sheet.title, _whose(sheet), "11pt")


def marking_key_pdf(sheet: Sheet, paper: str = "a4") -> bytes:
    sheet = _with_printable_name(sheet)
    revision = f" · revision {sheet.revision}" if sheet.revision > 1 else ""
    body = [
        call("key-banner"),
        call("masthead", words(sheet.title), words(sheet.facts + revision)),
        call("notice", words(_HOW_TO_MARK)),
        *(
            key_item(variant, number, _worth(sheet, item), sheet.carry_credit)
            for number, (item, variant) in enumerate(sheet.variants.items(), 1)
        ),
    ]
    return _document(
        sheet, body, paper, f"{sheet.title}: marking key", f"MARKING KEY · {_whose(sheet)}{revision}", "9.5pt"
    )


def _with_printable_name(sheet: Sheet) -> Sheet:
    if sheet.owner is None or sheet.owner.name.isascii():
        return sheet
    name = sheet.owner.name + _LEFT_TO_RIGHT if prints_name(sheet) else ""
    return replace(sheet, owner=sheet.owner._replace(name=name))


def _whose(sheet: Sheet) -> str:
    return f"{sheet.owner} · sheet {sheet.id}" if sheet.owner else f"Sheet {sheet.id}"


def _worth(sheet: Sheet, item: str) -> dict[str, Fraction | None]:
    return {
        name: None if (item, name) in sheet.voided else sheet.worth[item, name]
        for name in sheet.variants[item].questions
    }


def _document(sheet: Sheet, body: list[str], paper: str, title: str, footer: str, size: str) -> bytes:
    if paper not in PAPERS:
        raise QuizError(f"There is no paper size `{paper}`.", suggest(paper, PAPERS))
    settings = f"paper: {literal(PAPERS[paper])}, title: {literal(title)}, footer: {literal(footer)}, size: {size}"
    images = (url for variant in sheet.variants.values() for url in variant.item.images.values())
    return to_pdf("\n".join([f"#show: sheet.with({settings})", *body]), images)
