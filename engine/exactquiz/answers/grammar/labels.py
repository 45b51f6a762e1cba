"""Words as entries of a vector, matrix or set."""

from collections.abc import Collection, Sequence

from exactquiz.answers.grammar.folding import comparable
from exactquiz.answers.grammar.tokens import END, ENTRY_ENDS, NAME, QUOTE, Token
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.answers.grammar.vocabulary import CONSTANTS, TRUTH_VALUES
from exactquiz.errors import nearest
from exactquiz.exact.budget import spend


class Labels:
    """`expected` are the right answer's labels, which win over a number spelt alike; `known` the question's.

    With `any_word`, an unknown word is a wrong label. Refusing it would tell a student which words are right.
    """

    def __init__(self, expected: Collection[str], known: Collection[str], *, any_word: bool) -> None:
        self._any_word = any_word
        words = [word for word in known if word[:1].isalpha() and comparable(word) not in CONSTANTS]
        self._spellings = [*sorted(words), *sorted(expected)] if any_word else []
        self._by_key = {comparable(label): label for label in self._spellings}
        self._checked: set[str] = set()
        self._longest = max(map(len, self._by_key), default=0)

    def find(self, words: str) -> str | None:
        return words if words in self._spellings else self._by_key.get(comparable(words))

    def at(self, typed: str, tokens: Sequence[Token], position: int) -> tuple[str, int] | None:
        """The longest label that starts at a token, and the position after it."""
        if not self._any_word:
            return None
        first = tokens[position]
        if first.kind == QUOTE:
            last = position + 1
            while tokens[last].kind not in (QUOTE, END):
                last += 1
            words = typed[first.end : tokens[last].start].strip()
            label = self.find(words) or (words if self._is_new_word(words) else None)
            return (label, last + 1) if label and tokens[last].kind == QUOTE else None
        found = None
        for last in range(position, len(tokens) - 1):
            if tokens[last].kind in (";", "\n") or tokens[last].end - first.start > self._longest + 8:
                break
            if _ends_entry(tokens[last + 1]) and (label := self.find(typed[first.start : tokens[last].end])):
                found = label, last + 1
        if not found and first.kind == NAME and _ends_entry(tokens[position + 1]) and self._is_new_word(first.text):
            self._refuse_near_spelling(first)
            return first.text, position + 1
        return found

    def _refuse_near_spelling(self, word: Token) -> None:
        """A shortened or misspelt label may well be meant as the right one."""
        key = comparable(word.text)
        if key not in self._checked:
            self._checked.add(key)
            spend(20 * len(self._by_key))
            if any(label.startswith(key) for label in self._by_key) or nearest(key, self._by_key, 0.85):
                raise Unreadable("Spell each word in full, as the question does.", word.start)

    @staticmethod
    def _is_new_word(words: str) -> bool:
        return words[:1].isalpha() and words.lower() not in (*CONSTANTS, *TRUTH_VALUES)


def _ends_entry(token: Token) -> bool:
    return token.spaced or token.kind in ENTRY_ENDS
