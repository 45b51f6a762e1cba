"""Filled text as Typst markup, for the functions in `assets/print.typ`."""

import functools
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING
from urllib.parse import unquote

from exactquiz.errors import QuizError
from exactquiz.render.html import image_source
from exactquiz.render.markdown import parser
from exactquiz.render.mathml import breakable
from exactquiz.render.plain import one_line
from exactquiz.render.printing.compiler import image_fault, image_name
from exactquiz.render.printing.maths import typst_maths
from exactquiz.render.printing.source import BREAK, array, boolean, call, literal, words, wrappable
from exactquiz.render.svg import to_svg_file, with_minus_sign
from exactquiz.text.content import SLOT, Insert, Maths, Table, Text
from exactquiz.text.figures import Figure

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_PARAGRAPH_BREAK = "\n\n"
# LaTeX this short fits a line, and markup this short half a page, so neither need be measured.
_SURELY_FITS, _SURELY_SHORT = 50, 2000
_MAY_BE_TALL = re.compile(r"\n|mat\(|#(?:picture|drawing|data-table|displayed|list|enum|linebreak)|block: true")
# Each level multiplies the work of fitting a table to the page.
_DEEPEST_TABLE = 2
_WRAPPERS = {"strong": "strong", "em": "emph", "blockquote": "quotation", "heading": "subheading"}
_BREAKS = {"softbreak": " ", "hardbreak": call("linebreak"), "hr": call("separator")}


def to_typst(insert: Insert) -> str:
    if isinstance(insert, str):
        return words(re.sub(r"[ \t\r\n]+", " ", with_minus_sign(insert)))
    if isinstance(insert, Maths):
        return _maths(insert)
    if isinstance(insert, Table):
        if _depth(insert) > _DEEPEST_TABLE:
            raise QuizError(f"Tables more than {_DEEPEST_TABLE} deep cannot be printed.", "Put them one after another.")
        return _table([*map(to_typst, insert.header)], [[*map(to_typst, row)] for row in insert.rows])
    if isinstance(insert, Figure):
        svg = to_svg_file(insert).replace('font-family="system-ui, sans-serif"', 'font-family="Libertinus Serif"')
        return f"#drawing(bytes({literal(svg)}));"
    try:
        return _node(_tree(insert.skeleton), insert)
    except QuizError as error:
        raise error.at(insert.place) from None


def fit(markup: str) -> dict[str, str]:
    """The setting that tells the template whether it must measure this, to keep it on one page."""
    return {"is-short": boolean(len(markup) < _SURELY_SHORT and not _MAY_BE_TALL.search(markup))}


@functools.lru_cache(maxsize=4096)
def _tree(skeleton: str) -> "SyntaxTreeNode":
    from markdown_it.tree import SyntaxTreeNode

    return SyntaxTreeNode(parser().parse(skeleton))


def _node(node: "SyntaxTreeNode", text: Text) -> str:
    match node.type:
        case "text":
            pieces = enumerate(SLOT.split(node.content))
            return "".join(to_typst(text.inserts[int(one)]) if index % 2 else _prose(one) for index, one in pieces)
        case "code_inline" | "code_block" | "fence":
            code = literal(wrappable(_flat(node.content, text).removesuffix("\n")))
            return f"#raw({code}, block: {boolean(node.type != 'code_inline')});"
        case "image":
            return _picture(unquote(str(node.attrs["src"])), text)
        case "table":
            rows = [[_node(cell, text) for cell in row.children] for group in node.children for row in group.children]
            return _table(rows[0], rows[1:])
    inner = [_node(child, text) for child in node.children]
    match node.type:
        case "root" | "list_item":
            return _PARAGRAPH_BREAK.join(inner)
        case "paragraph" | "inline" | "th" | "td":
            return "".join(inner)
        case "bullet_list":
            return call("list", *inner)
        case "ordered_list":
            return call("enum", *inner, start=str(int(node.attrs.get("start", 1))))
        case "link":
            # Paper cannot be clicked, so the address is printed.
            address = words(f" ({_flat(unquote(str(node.attrs['href'])), text)})")
            return "".join(inner) + ("" if node.markup == "autolink" else address)
        case kind if kind in _WRAPPERS:
            return call(_WRAPPERS[kind], (_PARAGRAPH_BREAK if kind == "blockquote" else "").join(inner))
    return _BREAKS[node.type]


def _prose(content: str) -> str:
    """Spaces at the ends are left to Typst, which drops them beside a displayed formula or a table."""
    return (
        " " * content.startswith(" ") + words(re.sub(r"[ \t]+", " ", content.strip(" "))) + " " * content.endswith(" ")
    )


def _depth(insert: Insert) -> int:
    """How many tables lie one within another."""
    if isinstance(insert, Table):
        return 1 + max((_depth(cell) for row in (insert.header, *insert.rows) for cell in row), default=0)
    return max(map(_depth, insert.inserts), default=0) if isinstance(insert, Text) else 0


def _flat(content: str, text: Text) -> str:
    return SLOT.sub(lambda slot: one_line(text.inserts[int(slot[1])]), content).expandtabs(4)


def _picture(name: str, text: Text) -> str:
    url = image_source(text, name)
    if fault := image_fault(url):
        raise QuizError(f"The image `{name}` cannot be printed: {fault}.", "Save it again as a PNG.")
    return f"#picture({literal(image_name(url))});"


def _maths(maths: Maths) -> str:
    sources = breakable(maths.latex)
    pieces = [f"${typst_maths(piece, maths.display)}$" for piece in sources]
    if maths.display:
        return call("displayed", f"${typst_maths(maths.latex, True)}$", *pieces)
    fitted = (
        call("within-line", one) if len(piece) > _SURELY_FITS else one
        for piece, one in zip(sources, pieces, strict=True)
    )
    return words(BREAK).join(fitted)


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    width = max(map(len, (header, *rows)))
    full = [[*row, *[""] * (width - len(row))] for row in ([header, *rows] if header else rows)]
    wraps = (any(re.search(r'[^\W\d],? \w[^"]*";', cell) for cell in column) for column in zip(*full, strict=True))
    cells = (cell for row in full for cell in row)
    return call("data-table", *cells, headed=boolean(header), wraps=array(map(boolean, wraps))) if width else ""
