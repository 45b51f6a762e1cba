"""What choice, select and order share: options that are typed as letters and stored as ids."""

from collections.abc import Iterable
from functools import cached_property

from exactquiz.answers.base import AnswerType
from exactquiz.answers.grammar.letters import OptionReader
from exactquiz.errors import ExpressionError, excerpt
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.containers import entries, leaves
from exactquiz.exact.notation import plain


class LetteredAnswer(AnswerType):
    settings = frozenset({"options", "show", "shuffle", "accept", "mistakes", "carry"})

    @cached_property
    def ids(self) -> list[str]:
        return [option.id for option in self.rules.options]

    @cached_property
    def _reader(self) -> OptionReader:
        return OptionReader([option.words for option in self.rules.options])

    def _read_ids(self, typed: str) -> list[str]:
        return [self.ids[position] for position in self._reader.several(typed)]

    def _shown(self, value: Value) -> list[str]:
        """The shown options among those that an author's value names, in the order shown."""
        named = named_ids(value)
        return [option for option in self.ids if option in named]

    def letters(self, ids: Iterable[str]) -> str:
        return ", ".join(self._reader.spelling(self.ids.index(option)) for option in ids)


def named_ids(value: Value) -> list[str]:
    """The option ids within an author's value. A number names the option whose id is spelt like it."""
    named = leaves(entries(value) if isinstance(value, frozenset) else value)
    if any(one is None or isinstance(one, bool) for one in named):
        raise ExpressionError(f"`{excerpt(plain(value))}` does not name options.", "Give option ids, in quotes.")
    return [plain(one) for one in named]
