"""Filled text as HTML for a page that is not ours. A target subclasses `Markup` where its LMS has traps."""

import base64
import functools
import hashlib
import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from html import escape

from exactquiz.errors import QuizError
from exactquiz.exact.memo import Memo
from exactquiz.render.html import to_html, to_inline_html
from exactquiz.render.mathml import to_mathml
from exactquiz.render.plain import one_line
from exactquiz.render.svg import to_svg_file
from exactquiz.text.content import Insert, Maths, Table, Text
from exactquiz.text.figures import Figure

# Maths and figures are held back as numbered marks while `render` does the rest.
_MARK = re.compile("\ue002([0-9]+)\ue003")
_NOT_MARKS = {0xE002: "\ufffd", 0xE003: "\ufffd"}
_TAG = re.compile(r"(<[^>]*>)")
_DATA_URL = re.compile(r'(?<=<img src=")data:image/([a-z]+)[^;"]*;base64,([^"]*)')
_CONTROLS = bytes(code for code in range(32) if chr(code) not in "\t\n\r")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# MathJax would take these in prose for the start of a formula.
_DELIMITER = re.compile(r"\\(?=[(\[]|begin|ref|eqref)|\$(?=\$)")
WORD_JOINER = "\u2060"

_TEXT = re.compile(r"\\text\{((?:\\textbackslash\{\}|\\.|[^\\{}])*)\}")
_TEXT_ESCAPE = re.compile(r"\\textbackslash\{\}|\\[{}$&#%_]")
# The commands that change, and `\\`, which must be read before what follows it.
_COMMAND = re.compile(r"\\(?:\\\[[\d.]+[a-z]{2}\]|[\\{}]|bm(?![a-zA-Z]))")
_PORTABLE = {r"\{": r"\lbrace ", r"\}": r"\rbrace ", r"\bm": r"\boldsymbol"}


class Markup:
    """Maths is left as LaTeX for MathJax, and every image is a data URL until `with_files` moves it out."""

    display_delimiters = (r"\[", r"\]")
    table_tag = '<table border="1" cellpadding="6" style="border-collapse: collapse">'

    def __init__(self) -> None:
        self._cached = functools.lru_cache(maxsize=1024)(self._convert)
        self._frames: Memo[list[str]] = Memo(1024)
        self._maths = functools.lru_cache(maxsize=2048)(lambda latex, display: self.maths(Maths(latex, display)))

    def block(self, insert: Insert) -> str:
        return self._written(insert, to_html) if isinstance(insert, Text) else f"<p>{self.inline(insert)}</p>"

    def inline(self, insert: Insert) -> str:
        return self._written(insert, to_inline_html)

    def _written(self, insert: Insert, write: Callable[[Insert], str]) -> str:
        if isinstance(insert, Text) and not insert.skeleton:
            return ""
        # Texts compare equal whatever their images hold.
        return (self._convert if isinstance(insert, Text) and insert.images else self._cached)(insert, write)

    def _convert(self, insert: Insert, write: Callable[[Insert], str]) -> str:
        key = _frame_key(insert, write)
        frame = self._frames.get(key)
        held: Sequence[Insert] = insert.inserts if isinstance(insert, Text) else ()
        if frame is None:
            frame, held, is_general = self._frame(insert, write)
            if key and is_general:
                self._frames.keep(key, frame)
        pieces = frame.copy()
        try:
            pieces[1::2] = [self._held(held[int(number)]) for number in frame[1::2]]
        except QuizError as error:
            raise error.at(insert.place if isinstance(insert, Text) else None) from None
        return "".join(pieces)

    def _frame(self, insert: Insert, write: Callable[[Insert], str]) -> tuple[list[str], Sequence[Insert], bool]:
        """HTML in turns with the numbers of what is held back; those things; and whether all stand outside tags."""
        held: list[Maths | Figure] = []
        html = write(_holding_back(insert, held)).strip()
        pieces = _TAG.split(html.replace('<div class="table"><table>', "<table>").replace("</table></div>", "</table>"))
        tags = pieces[1::2]
        pieces[::2] = [piece and self.prose(piece) for piece in pieces[::2]]
        pieces[1::2] = [
            self.tag(_MARK.sub(lambda mark: escape(one_line(held[int(mark[1])])), tag) if "\ue002" in tag else tag)
            for tag in tags
        ]
        return _MARK.split("".join(pieces)), held, "\ue002" not in "".join(tags)

    def _held(self, held: Insert) -> str:
        if isinstance(held, Maths):
            return self._maths(held.latex, held.display)
        assert isinstance(held, Figure)
        return self.figure(held)

    def prose(self, html: str) -> str:
        """The text between two tags, already escaped for HTML."""
        return _DELIMITER.sub(rf"\g<0>{WORD_JOINER}", html) if "\\" in html or "$" in html else html

    def tag(self, tag: str) -> str:
        return self.table_tag if tag == "<table>" else tag

    def maths(self, maths: Maths) -> str:
        opening, closing = self.display_delimiters if maths.display else (r"\(", r"\)")
        return f"{opening}{_for_mathjax(maths.latex)}{closing}"

    def figure(self, figure: Figure) -> str:
        return self.tag(image_tag("svg+xml", xml_bytes(to_svg_file(figure)), figure.alt))


def _frame_key(insert: Insert, write: Callable[[Insert], str]) -> Hashable:
    """Texts that differ only in their maths share the HTML around it. None for anything else."""
    if isinstance(insert, Text) and not insert.images and {Maths}.issuperset(map(type, insert.inserts)):
        return insert.skeleton, write
    return None


def _holding_back(insert: Insert, held: list[Maths | Figure]) -> Insert:
    if isinstance(insert, str):
        return insert if insert.isascii() else insert.translate(_NOT_MARKS)
    if isinstance(insert, Text):
        inserts = tuple([_holding_back(one, held) for one in insert.inserts])
        skeleton = insert.skeleton.replace("\ue002", "\ufffd")
        return Text(skeleton, inserts, insert.images, insert.place)
    if isinstance(insert, Table):
        header, *rows = (tuple(_holding_back(cell, held) for cell in row) for row in (insert.header, *insert.rows))
        return replace(insert, header=header, rows=tuple(rows))
    held.append(insert)
    return f"\ue002{len(held) - 1}\ue003"


def _for_mathjax(latex: str) -> str:
    r"""
    >>> print(_for_mathjax(r"\{x < 1\} \text{5\%\ off}"))
    \lbrace x &lt; 1\rbrace  {\text{5}\%\text{ off}}
    """
    to_mathml(latex)  # What is not valid LaTeX is refused here, not in front of a student.
    latex = _TEXT.sub(_literal_text, " ".join(latex.split("\n")))
    # Moodle takes the `\[` of `\\[2pt]` for the start of a formula.
    latex = _COMMAND.sub(lambda found: r"\\ " if found[0][:2] == r"\\" else _PORTABLE.get(found[0], found[0]), latex)
    return escape(latex, quote=False)


def _literal_text(found: re.Match[str]) -> str:
    """MathJax shows a backslash within `\\text` as it stands, so escapes move outside."""
    words = found[1].replace("\\ ", " ")
    split = _TEXT_ESCAPE.sub(lambda one: "}" + (one[0] if len(one[0]) == 2 else r"\backslash") + r"\text{", words)
    return rf"\text{{{words}}}" if split == words else rf"{{\text{{{split}}}}}"


def image_tag(subtype: str, content: bytes, alt: str, attributes: str = "") -> str:
    source = f"data:image/{subtype};base64,{base64.b64encode(content).decode()}"
    return f'<img src="{source}" alt="{escape(alt)}"{attributes} />'


def with_files(html: str, folder: str, files: dict[str, bytes]) -> str:
    """The HTML with its images moved to `files`, each named by its content."""

    def moved(found: re.Match[str]) -> str:
        content = base64.b64decode(found[2])
        name = f"{hashlib.sha256(content).hexdigest()[:20]}.{found[1]}"
        files[name] = content
        return f"{folder}/{name}"

    return _DATA_URL.sub(moved, html) if "<img " in html else html


def xml_safe(text: str) -> str:
    """One character that XML forbids would fail the whole import."""
    return _NOT_XML.sub("\ufffd", text)


def xml_bytes(text: str) -> bytes:
    """`xml_safe` text in UTF-8. Nearly all text is safe as it is, which its bytes show sooner than a search does."""
    content = text.encode(errors="surrogatepass")
    # UTF-8 starts every surrogate with ED, and the last two characters with EF.
    is_suspect = len(content.translate(None, _CONTROLS + b"\xed\xef")) < len(content)
    return xml_safe(text).encode() if is_suspect else content
