"""Filled text as plain Unicode, for a terminal, an answer file or JSON."""

import functools
import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from exactquiz.errors import QuizError
from exactquiz.render.markdown import is_bare, parser
from exactquiz.render.plain_maths import plain_maths
from exactquiz.text.content import SLOT, Insert, Maths, Table, Text
from exactquiz.text.figures import Figure

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

# A Markdown table is aligned only once its slots are filled.
_CELL_END = "\ue003"
_TABLE = re.compile(f"^.*{_CELL_END}(?:\\n.*{_CELL_END})*$", re.M)


def to_plain(insert: Insert) -> str:
    if isinstance(insert, str):
        return insert
    if isinstance(insert, Maths):
        return plain_maths(insert.latex)
    if isinstance(insert, Table):
        rows = (insert.header, *insert.rows) if insert.header else insert.rows
        return f"\n{aligned([to_plain(cell) for cell in row] for row in rows)}\n"
    if isinstance(insert, Figure):
        return f"\n[Figure: {insert.alt}]\n"
    return _text(insert)


@functools.lru_cache(maxsize=2048)
def _text(insert: Text) -> str:
    try:
        text = SLOT.sub(lambda found: _slot(insert, int(found[1])), _layout(insert.skeleton))
    except QuizError as error:
        raise error.at(insert.place) from None
    text = _TABLE.sub(lambda rows: aligned(row.split(_CELL_END)[:-1] for row in rows[0].split("\n")), text)
    text = re.sub(r"\n (?=\S)", "\n", text)  # Prose that goes on after a displayed formula.
    return re.sub(r" *\n(?: *\n)+", "\n\n", text).strip("\n").rstrip()


def _slot(text: Text, number: int) -> str:
    insert = text.inserts[number]
    return f"\n  {to_plain(insert)}\n" if isinstance(insert, Maths) and insert.display else to_plain(insert)


def one_line(*inserts: Insert) -> str:
    return " ".join(" ".join(map(to_plain, inserts)).split())


def aligned(rows: Iterable[Sequence[str]]) -> str:
    """Rows of cells in columns, indented."""
    table = list(rows)
    widths = [max(map(len, column)) for column in zip(*table, strict=False)]
    return "\n".join(("  " + "   ".join(map(str.ljust, row, widths))).rstrip() for row in table)


@functools.lru_cache(maxsize=4096)
def _layout(skeleton: str) -> str:
    if is_bare(skeleton.strip()):
        return " ".join(skeleton.split())
    from markdown_it.tree import SyntaxTreeNode

    return _block(SyntaxTreeNode(parser().parse(skeleton)))


def _block(node: "SyntaxTreeNode") -> str:
    inner = [_block(child) for child in node.children]
    match node.type:
        case "root" | "blockquote":
            return "\n\n".join(inner)
        case "bullet_list":
            return "\n".join(f"• {entry}" for entry in inner)
        case "ordered_list":
            return "\n".join(
                f"{number}. {entry}" for number, entry in enumerate(inner, int(node.attrs.get("start", 1)))
            )
        case "list_item" | "table" | "thead" | "tbody":
            return "\n".join(inner)
        case "tr":
            return _CELL_END.join(inner) + _CELL_END
        case "softbreak":
            return " "
        case "hardbreak":
            return "\n"
        case "image":
            return f"[Image: {''.join(inner)}]"
        case "link":
            return f"{''.join(inner)} ({node.attrs['href']})"
    return "".join(inner) if inner else node.content
