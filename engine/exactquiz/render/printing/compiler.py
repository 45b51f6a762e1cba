"""Typst markup to PDF. This is the one place that calls typst."""

import base64
import functools
import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from exactquiz.errors import QuizError, excerpt, needs_extra
from exactquiz.render.printing.source import literal, words

if TYPE_CHECKING:
    from typst import Compiler

_TEMPLATE = Path(__file__).with_name("print.typ")
_REMEMBERED = 10
_NO_GLYPH = re.compile(r'the text `?"(.*)"`? could not be displayed')


class MissingFont(QuizError):
    """No font has one of the characters."""


def typst_module() -> ModuleType:
    with needs_extra("pdf", "Writing PDFs"):
        import typst
    return typst


@functools.cache
def _compiler(system_fonts: bool) -> "Compiler":
    # Typst reads only below its root, and nothing lies below a file.
    compiler: Compiler = typst_module().Compiler(root=_TEMPLATE, ignore_system_fonts=not system_fonts)
    return compiler


@functools.cache
def _template() -> str:
    return _TEMPLATE.read_text(encoding="utf-8")


def image_name(url: str) -> str:
    """What markup calls the image with this data URL."""
    return hashlib.sha256(url.encode()).hexdigest()


def to_pdf(markup: str, images: Iterable[str] = ()) -> bytes:
    """Set in the packaged fonts alone, and so alike on every machine, unless they lack a character.

    `images` are the data URLs that the markup may show.
    """
    inputs = {image_name(url): _as_json(url) for url in images}
    try:
        return _compiled(markup, inputs, system_fonts=False)
    except MissingFont:
        return _compiled(markup, inputs, system_fonts=True)


def can_print(text: str) -> bool:
    """Whether this machine has fonts for all of the text."""
    try:
        return text.isascii() or bool(to_pdf(words(text)))
    except MissingFont:
        return False


@functools.lru_cache(maxsize=64)
def image_fault(url: str) -> str:
    """Why an author's image cannot be printed, if it cannot. Within a whole sheet, typst would not say which it was."""
    try:
        to_pdf(f"#picture({literal(image_name(url))})", [url])
    except typst_module().TypstError as error:
        return excerpt(error.message, 120)
    return ""


@functools.lru_cache(maxsize=16)
def _as_json(url: str) -> str:
    """An image's bytes as a list of numbers, since typst's inputs are text."""
    return json.dumps(list(base64.b64decode(url.partition(",")[2])), separators=(",", ":"))


def _compiled(markup: str, inputs: dict[str, str], *, system_fonts: bool) -> bytes:
    compiler, source = _compiler(system_fonts), f"{_template()}\n{markup}".encode()
    try:
        # Under PDF/A, a character that no font has is an error, and not an empty box.
        pdf = compiler.compile(source, sys_inputs=inputs, timestamp=0, pdf_standards="a-2b", pdf_tags=False)
    except typst_module().TypstError as error:
        if missing := _NO_GLYPH.search(error.message):
            problem = f"No font on this computer can print `{excerpt(missing[1])}`."
            raise MissingFont(problem, "Install one that can, such as a Noto font.") from None
        raise
    finally:
        _empty_caches(compiler)
    assert isinstance(pdf, bytes)
    return pdf


def _empty_caches(compiler: "Compiler") -> None:
    """Typst keeps its last ten documents' layout, some 50 MB each, and has no other way to be told to forget."""
    for _ in range(_REMEMBERED):
        compiler.compile(b"", format="svg")
