"""Typst markup to PDF. This is the one place that calls typst."""

import functools
import re
from importlib.resources import files
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from exactquiz.errors import QuizError, excerpt, needs_extra
from exactquiz.render.typst_source import words

if TYPE_CHECKING:
    from typst import Compiler

_TEMPLATE = Path(__file__).with_name("assets") / "print.typ"
_FACES = ("Regular", "It", "Semibold", "SemiboldIt")
_NO_GLYPH = re.compile(r'the text `?"(.*)"`? could not be displayed')


class MissingFont(QuizError):
    """No font has one of the characters."""


def typst_module() -> ModuleType:
    with needs_extra("pdf", "Writing PDFs"):
        import typst
    return typst


@functools.cache
def _compiler(system_fonts: bool) -> "Compiler":
    typst = typst_module()
    folder = files("font_source_sans_pro") / "files"
    fonts = typst.Fonts(system_fonts, True, [str(folder / f"SourceSansPro-{face}.ttf") for face in _FACES])
    # Typst reads only below its root, and nothing lies below a file.
    compiler: Compiler = typst.Compiler(root=_TEMPLATE, font_paths=fonts)
    return compiler


@functools.cache
def _template() -> str:
    return _TEMPLATE.read_text(encoding="utf-8")


def to_pdf(markup: str) -> bytes:
    """Set in the packaged fonts alone, and so alike on every machine, unless they lack a character."""
    try:
        return _compiled(markup, system_fonts=False)
    except MissingFont:
        return _compiled(markup, system_fonts=True)


def can_print(text: str) -> bool:
    """Whether this machine has fonts for all of the text."""
    try:
        return text.isascii() or bool(to_pdf(words(text)))
    except MissingFont:
        return False


def _compiled(markup: str, *, system_fonts: bool) -> bytes:
    source = f"{_template()}\n{markup}".encode()
    try:
        # Under PDF/A, a character that no font has is an error, and not an empty box.
        pdf = _compiler(system_fonts).compile(source, timestamp=0, pdf_standards="a-2b", pdf_tags=False)
    except typst_module().TypstError as error:
        if missing := _NO_GLYPH.search(error.message):
            problem = f"No font on this computer can print `{excerpt(missing[1])}`."
            raise MissingFont(problem, "Install one that can, such as a Noto font.") from None
        raise
    assert isinstance(pdf, bytes)
    return pdf
