"""The lines of `answers.txt`, each with what it would mean if its name turns out to be the sheet's."""

import re
from typing import NamedTuple

_SECTION = re.compile(r"\W{0,8}?[\[［](?P<name>[^\[\]［］]{1,120})[\]］][\s\u200b:]*+(?:#.*)?")
_ASSIGNMENT = re.compile(r"(?P<name>[^=:＝：≈#\[(]{1,120}+)(?P<sign>[=:＝：≈])")
_COMMENT = re.compile(r"(?i)[#＃](?!n/a|div/0)")
_PADDING = " \t\xa0\u200b\ufeff\u3000"


class Line(NamedTuple):
    number: int
    text: str
    # The name that it would open a section with or give a value to, and the sign after the latter.
    section: str = ""
    name: str = ""
    sign: str = ""
    value: str = ""

    @property
    def is_empty(self) -> bool:
        return not self.text.strip(_PADDING)

    @property
    def content(self) -> str:
        return without_comment(self.text).strip(_PADDING)


def without_comment(text: str) -> str:
    return _COMMENT.split(text, maxsplit=1)[0]


def split_lines(text: str) -> list[Line]:
    lines = []
    for number, line in enumerate(text.rstrip("\x1a").replace("\u2028", "\n").replace("\u2029", "\n").split("\n"), 1):
        bare = line.strip().lstrip(_PADDING)
        if re.fullmatch(r"```\w*", bare):  # The fence around a file pasted from a chat.
            lines.append(Line(number, ""))
        elif bare.startswith("#"):
            lines.append(Line(number, line))
        elif section := _SECTION.fullmatch(bare):
            lines.append(Line(number, line, section=section["name"].strip()))
        elif given := _ASSIGNMENT.match(bare):
            lines.append(Line(number, line, "", given["name"].strip(), given["sign"], bare[given.end() :]))
        else:
            lines.append(Line(number, line))
    return lines
