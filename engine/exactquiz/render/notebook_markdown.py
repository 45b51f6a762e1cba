"""Filled text as the Markdown that notebooks read: `$…$` maths, pipe tables, and images as data URLs.

JupyterLab, VS Code and Colab differ on backslashes before `$` and brackets, so those are written as HTML entities.
"""

import base64
import re
from html import escape
from urllib.parse import unquote

from exactquiz.render.plain import one_line
from exactquiz.render.svg import PNG_ZOOM, to_png
from exactquiz.text.content import SLOT, Insert, Maths, Table, Text
from exactquiz.text.figures import Figure

_ACTIVE = re.compile(r"[\\`*\[<&$|~#]|(?<![^\W_])_|_(?![^\W_])|^[-+>=](?= )|(?<=\d)[.)](?= )")
_PIECES = re.compile(
    r"(?P<code>(?P<ticks>`++)[^`]++(?P=ticks))"
    r"|!\[(?P<alt>[^\[\]]*+)\]\(\s*+(?P<image><[^<>]++>|[^\s()]++)[^()]*+\)"
    r"|(?P<link><https?://[^\s<>]++>)"
    rf"|(?P<slot>{SLOT.pattern})|\\?(?P<literal>[$<])|\\(?P<backslash>\\)"
)


def to_markdown(insert: Insert, *, in_table: bool = False) -> str:
    if isinstance(insert, str):
        return _ACTIVE.sub(_entity, " ".join(insert.splitlines()))
    if isinstance(insert, Maths):
        return _maths(insert, in_table)
    if isinstance(insert, Table):
        header = insert.header or ("",) * len(insert.rows[0])
        rows = [[to_line(cell, in_table=True) for cell in row] for row in (header, *insert.rows)]
        rows.insert(1, [":-:"] * len(header))
        return "\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows) + "\n\n"
    if isinstance(insert, Figure):
        png = to_png(insert)
        width = int.from_bytes(png[16:20]) // PNG_ZOOM
        source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
        return f'\n\n<img src="{source}" alt="{_attribute(insert.alt)}" width="{width}">\n\n'
    return _PIECES.sub(lambda found: _piece(insert, found, in_table), insert.skeleton).strip()


def to_line(insert: Insert, *, in_table: bool = False) -> str:
    """The same on one line, for a heading or a table's cell."""
    return " ".join(to_markdown(insert, in_table=in_table).split())


def _entity(found: re.Match[str]) -> str:
    """MathJax looks for its delimiters after entities are decoded, but never across a tag."""
    entity = f"&#{ord(found[0])};"
    return f"<span>{entity}</span>" if found[0] in "$\\" else entity


def _attribute(text: str) -> str:
    return escape(" ".join(text.split())).replace("$", "&#36;")


def _piece(text: Text, found: re.Match[str], in_table: bool) -> str:
    def plainly(source: str) -> str:
        return SLOT.sub(lambda slot: one_line(text.inserts[int(slot[1])]), source)

    if found["slot"]:
        line = text.skeleton[text.skeleton.rfind("\n", 0, found.start()) + 1 :]
        return to_markdown(text.inserts[int(found["slot"][1:-1])], in_table=in_table or line.startswith("|"))
    if found["image"]:
        source = text.images.get(unquote(found["image"].strip("<>")), "")
        return f'<img src="{source}" alt="{_attribute(plainly(found["alt"]))}">'
    return plainly(found[0]) if found["code"] or found["link"] else to_markdown(found[0][-1])


def _maths(maths: Maths, in_table: bool) -> str:
    latex = " ".join(maths.latex.split())
    if in_table:
        latex = latex.replace(r"\|", r"\Vert{}").replace("|", r"\vert{}")
    return f"$${latex}$$" if maths.display else f"${latex}$"
