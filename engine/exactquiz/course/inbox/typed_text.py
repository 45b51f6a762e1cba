"""What a student typed into an LMS's own text box, recovered from the page or receipt that holds it."""

import re
from collections import Counter
from html.parser import HTMLParser
from typing import NamedTuple

_BLOCKS = {"p", "div", "li", "tr", "pre", "blockquote", "table", "ul", "ol", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
# What is struck out is no part of an answer.
_UNSEEN = {"title", "style", "script", "s", "del", "strike"}
# A raised 2 is a power: dropping the tag would turn 3² into 32.
_MARKS = {"sup": ("^(", ")"), "sub": ("_", ""), "td": ("", " "), "th": ("", " ")}
_CANVAS_HEADING = re.compile(r"\A(.{0,2000}?</head>\s*<body>)\s*<h1>.{0,2000}?</h1>(?=\s*<div style=)", re.DOTALL)
_MARKUP = re.compile(r"<(?:br|p|div|pre|li|tr|h[1-6])[\s/>]", re.IGNORECASE)
_STRAY_BRACKET = re.compile(
    r"""<(?!(?:/?[a-z]|!doctype)(?>(?:[^<>"']|"[^<"]*"|'[^<']*')*)>|!--[^<]*?-->)""", re.IGNORECASE
)
_NOTHING_TYPED = "There is no student submission text data"


class Receipt(NamedTuple):
    name: str
    username: str
    # As HTML. None if the receipt is not laid out as expected.
    typed: str | None


def read_receipt(content: bytes) -> Receipt:
    """The note that Blackboard adds for each attempt."""
    text = _decoded(content)
    who = re.match(r"[^:\n]{1,30}: *(.{0,200}) \(([^()\n]+)\) *\n", text)
    _, _, rest = text.partition("\nSubmission Field:")
    typed, found, _ = rest.partition("\nComments:")
    typed = "" if typed.strip().startswith(_NOTHING_TYPED) else typed.strip()
    return Receipt(who[1] if who else "", who[2] if who else "", typed if found or rest else None)


def typed_in_page(content: bytes) -> str:
    return plain_text(_CANVAS_HEADING.sub(r"\1", _decoded(content)))


def plain_text(markup: str) -> str:
    # With no tag to break lines, it was typed into a plain box, and its own line breaks count.
    reader = _TextReader(keeps_lines=not _MARKUP.search(markup.partition("<div style=")[2] or markup))
    # HTMLParser takes quadratic time over tags and comments that never close, so those become text first.
    reader.feed(_STRAY_BRACKET.sub("&lt;", markup))
    reader.close()
    lines = "".join(reader.pieces).replace("\xa0", " ").split("\n")
    return "\n".join(line.strip() for line in lines).strip() + "\n"


def _decoded(content: bytes) -> str:
    return content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")


class _TextReader(HTMLParser):
    def __init__(self, *, keeps_lines: bool) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._keeps_lines = keeps_lines
        self._open: Counter[str] = Counter()
        self._in_line = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open[tag] += 1
        if tag == "br" or (tag in _BLOCKS and self._in_line):
            self._end_line()
        elif tag in _MARKS:
            self.handle_data(_MARKS[tag][0])
        elif tag == "img":
            # An equation editor's image names its LaTeX. Any other must not read as a blank answer.
            self.handle_data(dict(attrs).get("data-equation-content") or "(image)")

    def handle_endtag(self, tag: str) -> None:
        self._open[tag] = max(0, self._open[tag] - 1)
        if tag in _BLOCKS and self._in_line:
            self._end_line()
        elif tag in _MARKS:
            self.handle_data(_MARKS[tag][1])

    def handle_data(self, data: str) -> None:
        if not any(self._open[tag] for tag in _UNSEEN):
            self.pieces.append(data if self._keeps_lines or self._open["pre"] else re.sub(r"[ \t\n]+", " ", data))
            self._in_line = self._in_line or bool(data.strip(" \t\n"))

    def _end_line(self) -> None:
        # A row of a table is a row of a matrix, however the editor wraps its cells.
        if not self._open["td"]:
            self.pieces.append("\n")
            self._in_line = False
