"""The one Markdown parser. Raw HTML in an item stays text."""

import functools
import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MARKUP = re.compile(r"[*_`\\&|<\[#\t]|^\s*(?:[-+>=~]|\d+[.)])|^ |  $|\n\n", re.M)


def is_bare(text: str) -> bool:
    """Whether text is one paragraph with no markup. That needs no parser, whose import is slow."""
    return not _MARKUP.search(text)


@functools.cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table")
