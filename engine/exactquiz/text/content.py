"""Filled text, and the things that stand in it. How they look is for `render` to decide."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from exactquiz.errors import Place
from exactquiz.text.figures import Figure

# A slot is the number of an insert between two private-use characters, which Markdown passes through.
SLOT_OPEN, SLOT_CLOSE = "\ue000", "\ue001"
SLOT = re.compile(f"{SLOT_OPEN}([0-9]+){SLOT_CLOSE}")


def slot(number: int) -> str:
    return f"{SLOT_OPEN}{number}{SLOT_CLOSE}"


@dataclass(frozen=True)
class Maths:
    latex: str
    display: bool = False


@dataclass(frozen=True)
class Table:
    header: tuple["Insert", ...]
    rows: tuple[tuple["Insert", ...], ...]


@dataclass(frozen=True)
class Text:
    """Markdown whose maths and values are held apart, so that neither is ever read as Markdown."""

    skeleton: str
    inserts: tuple["Insert", ...] = ()
    # Each image's data URL, by the path that the Markdown gives.
    images: Mapping[str, str] = field(default_factory=dict, compare=False)
    place: Place | None = field(default=None, compare=False)

    _hash = 0

    def __hash__(self) -> int:
        """Texts are looked up again and again, so each works out its hash once."""
        if not self._hash:
            object.__setattr__(self, "_hash", hash((self.skeleton, self.inserts)))
        return self._hash

    def __str__(self) -> str:
        """The text as Markdown with `$…$` maths."""
        return SLOT.sub(lambda found: _as_markdown(self.inserts[int(found[1])]), self.skeleton).strip()


Insert: TypeAlias = str | Maths | Table | Figure | Text


def _as_markdown(insert: Insert) -> str:
    if isinstance(insert, Maths):
        return f"$${insert.latex}$$" if insert.display else f"${insert.latex}$"
    if isinstance(insert, Table):
        header = insert.header or ("",) * len(insert.rows[0])
        rows = (header, ("---",) * len(header), *insert.rows)
        return "\n".join(f"| {' | '.join(map(_as_markdown, row))} |" for row in rows)
    return insert.alt if isinstance(insert, Figure) else str(insert)
