"""Reads options named by letter or in their own words."""

import functools
import re
from collections.abc import Sequence
from string import ascii_uppercase

from exactquiz.answers.grammar.folding import comparable
from exactquiz.answers.grammar.numbers import read_plain
from exactquiz.answers.grammar.unreadable import Unreadable, ambiguous
from exactquiz.errors import excerpt

LETTERS = ascii_uppercase

_PRINTED = {
    "ge": "≥",
    "geq": "≥",
    "le": "≤",
    "leq": "≤",
    "times": "*",
    "ne": "≠",
    "neq": "≠",
    "text": "",
    "mathrm": "",
}
_LONGEST_REMEMBERED = 500
_LEAD_IN = re.compile(r"^(?:(?:answer|option|choice|order)s?(?: is| are)?(?: ?[:=] ?| )|\w{2,40} ?= ?)")
_MARKED_LETTER = re.compile(r"\(([a-z])\)\.?|\[([a-z])\]|([a-z])[.):]")
_LETTER_THEN_WORDS = re.compile(r"\(?([a-z])(?:[.):]+ ?| - | )(.+)")
_BETWEEN = re.compile(r"\s*(?:->|→|[,;&+<>\n]|\s(?:and|then)\s)(?:\s*(?:and|then)\s)?\s*")


def _essence(words: str) -> str:
    return _short_essence(words) if len(words) < _LONGEST_REMEMBERED else _essence_of(words)


def _essence_of(words: str) -> str:
    """Words without the markup and end punctuation that differ between the item, the page and a retyping."""
    words = re.sub(r"\\[dt]?frac\{+([^{}]*)\}+\{+([^{}]*)\}+", r"\1/\2", words)
    words = re.sub(r"\\([a-z]+)", lambda command: _PRINTED.get(command[1], command[1]), words)
    words = comparable(words).replace(">=", "≥").replace("<=", "≤")
    words = re.sub(r"""[\s$`{}\\"']|\*\*|(?<!\w)\*(?=[a-z])|(?<=[a-z])\*(?!\w)""", "", words).rstrip(".")
    number = read_plain(re.sub(r"^(-?)\.", r"\g<1>0.", words))
    return words if number is None else str(number)


_short_essence = functools.lru_cache(maxsize=2048)(_essence_of)


class OptionReader:
    def __init__(self, options: Sequence[str]) -> None:
        self._letters = LETTERS[: len(options)].lower()
        self._verbatim = [words.strip() for words in options]
        self._whole = [_essence(words) for words in options]
        self._first_clause = [_essence(re.split(r"[:,;.](?:\s|$)", words)[0]) for words in options]

    def spelling(self, position: int) -> str:
        """A letter, in brackets if it would otherwise be some option's own words."""
        letter = LETTERS[position]
        return f"({letter})" if self.by_words(letter) not in (None, position) else letter

    def by_words(self, words: str) -> int | None:
        if words.strip() in self._verbatim:
            return self._verbatim.index(words.strip())
        essence = _essence(words)
        for wordings in (self._whole, self._first_clause):
            if essence and wordings.count(essence) == 1:
                return wordings.index(essence)
        return None

    def _find(self, typed: str) -> int | None:
        text = comparable(typed).strip("\"'`*$ ")
        if marked := _MARKED_LETTER.fullmatch(text):
            letter = marked[marked.lastindex or 0]
            if letter in self._letters:
                return self._letters.index(letter)
        worded = self.by_words(typed if typed.strip() in self._verbatim else text)
        if len(text) == 1 and text in self._letters:
            if worded not in (None, self._letters.index(text)):
                own_words = f"the option that says “{text.upper()}”, which is ({LETTERS[worded or 0]})"
                raise ambiguous(text.upper(), f"option ({text.upper()})", own_words, None)
            return self._letters.index(text)
        if worded is None and (both := _LETTER_THEN_WORDS.fullmatch(text)):
            position = self.by_words(both[2].removeprefix("(").removesuffix(")"))
            return position if position is not None and self._letters[position] == both[1] else None
        return worded

    def _refusal(self, typed: str, piece: str) -> Unreadable:
        problem = f"“{excerpt(piece, 30)}” is not one of the options, which run from A to {self._letters[-1].upper()}."
        offset = typed.casefold().find(piece.casefold())
        return Unreadable(problem, offset if offset > 0 else None)

    def one(self, typed: str) -> int:
        positions = self.several(typed)
        if len(positions) != 1:
            raise Unreadable("Give exactly one letter.")
        return positions[0]

    def several(self, typed: str) -> list[int]:
        """The options in the order given."""
        if (position := self._find(typed)) is not None:
            return [position]
        lines = [comparable(line) for line in typed.splitlines() if line.strip()]
        for pieces in (lines, typed.split(";")):
            found = [self._find(piece) for piece in pieces]
            if None not in found:
                return [position for position in found if position is not None]
        text = _LEAD_IN.sub("", "\n".join(lines))
        if (position := self._find(text)) is not None:
            return [position]
        if "=" in text:
            raise Unreadable("Write the letters with commas between. Any that tie may go either way round.")
        if "<" in text and ">" in text.replace("->", ""):
            raise Unreadable("Write the letters in one direction, with commas between.")
        text = text.rstrip(".").strip("\"'`$ ").replace(")(", "), (")
        if re.fullmatch(r"[\[{].*[\]}]|\([^()]*\)", text, re.S):
            text = text[1:-1]
        pieces = [piece for piece in _BETWEEN.split(text) if piece.strip()]
        if not pieces:
            raise Unreadable("There is no letter here.")
        return [position for piece in pieces for position in self._piece(typed, piece)]

    def _piece(self, typed: str, piece: str) -> list[int]:
        if (position := self._find(piece)) is not None:
            return [position]
        positions = []
        for word in piece.split():
            if (position := self._find(word)) is not None:
                positions.append(position)
            elif set(word) <= set(self._letters) and len(set(word)) == len(word):
                positions += map(self._letters.index, word)
            else:
                raise self._refusal(typed, word)
        return positions
