"""Filled text as HTML with MathML."""

import functools
import re
from html import escape, unescape
from urllib.parse import unquote

from exactquiz.errors import QuizError
from exactquiz.render.markdown import is_bare, parser
from exactquiz.render.mathml import breakable, to_mathml
from exactquiz.render.plain import one_line
from exactquiz.render.svg import to_svg, with_minus_sign
from exactquiz.text.content import SLOT, Insert, Maths, Table, Text
from exactquiz.text.figures import Figure

_PIECES = re.compile(rf"<p>{SLOT.pattern}</p>|{SLOT.pattern}([.,;:?!)]*)|<(?:img|a|code) [^>]*>|</?table>")
_SOURCE = re.compile(r'(?<=^<img src=")[^"]*')


def to_html(insert: Insert) -> str:
    """Block-level HTML for a Text; for anything else, its own markup."""
    if isinstance(insert, str):
        return _words(insert)
    if isinstance(insert, Text):
        # Texts compare equal whatever their images hold.
        return _text(insert) if insert.images else _remembered_text(insert)
    if isinstance(insert, Maths):
        return _maths(insert.latex, insert.display)
    return _table(insert) if isinstance(insert, Table) else f"<figure>{to_svg(insert)}</figure>"


@functools.lru_cache(maxsize=2048)
def _words(words: str) -> str:
    return escape(with_minus_sign(words))


def _text(text: Text) -> str:
    try:
        return _PIECES.sub(functools.partial(_piece, text), _markup(text.skeleton))
    except QuizError as error:
        raise error.at(text.place) from None


_remembered_text = functools.lru_cache(maxsize=4096)(_text)


def to_inline_html(insert: Insert) -> str:
    """The same, without the paragraph around text that has only one."""
    if not isinstance(insert, Text):
        return to_html(insert)
    markup = to_html(insert).strip()
    return markup[3:-4] if markup.startswith("<p>") and markup.endswith("</p>") and markup.count("<p>") == 1 else markup


@functools.lru_cache(maxsize=4096)
def _markup(skeleton: str) -> str:
    line = skeleton.removesuffix("\n")
    if is_bare(line) and line == " ".join(line.split()) and "\0" not in line:
        return line and f"<p>{escape(line, quote=False)}</p>\n".replace('"', "&quot;")
    return str(parser().render(skeleton))


def _piece(text: Text, found: re.Match[str]) -> str:
    if found[1]:
        alone = text.inserts[int(found[1])]
        return to_html(alone) if isinstance(alone, Table | Figure | Text) else f"<p>{to_html(alone)}</p>"
    if found[2]:
        insert = text.inserts[int(found[2])]
        if isinstance(insert, Maths):
            return _maths(insert.latex, insert.display, found[3])
        return to_inline_html(insert) + found[3]
    if found[0].endswith("table>"):
        return '<div class="table"><table>' if found[0] == "<table>" else "</table></div>"
    # Within a tag a value can only be an attribute's text.
    tag = SLOT.sub(lambda slot: escape(one_line(text.inserts[int(slot[1])])), found[0])
    return _SOURCE.sub(lambda source: escape(image_source(text, unquote(unescape(source[0])))), tag)


def image_source(text: Text, name: str) -> str:
    if name not in text.images:
        raise QuizError(f"The image `{name}` was not loaded.", "Write it as ![alt](file.png), with a fixed name.")
    return text.images[name]


@functools.lru_cache(maxsize=4096)
def _maths(latex: str, display: bool, punctuation: str = "") -> str:
    """Punctuation that follows stays on the line of the formula's last piece."""
    *pieces, last = (to_mathml(piece, display) for piece in breakable(latex))
    markup = "<wbr>".join([*pieces, f'<span class="whole">{last}{punctuation}</span>' if punctuation else last])
    return f'<span class="display">{markup}</span>' if display else markup


def _table(table: Table) -> str:
    def cells(row: tuple[Insert, ...], tag: str) -> str:
        return "".join([f"<{tag}>{_words(one) if type(one) is str else to_inline_html(one)}</{tag}>" for one in row])

    head = f"<thead><tr>{cells(table.header, 'th')}</tr></thead>" if table.header else ""
    body = "".join(f"<tr>{cells(row, 'td')}</tr>" for row in table.rows)
    return f'<div class="table"><table>{head}<tbody>{body}</tbody></table></div>'
