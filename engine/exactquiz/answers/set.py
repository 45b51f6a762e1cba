"""`type: set`."""

import re
from collections.abc import Sequence

from exactquiz.answers.array import ArrayAnswer, listing
from exactquiz.answers.base import Test
from exactquiz.answers.grammar.folding import comparable
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.containers import entries, leaves, make_set
from exactquiz.exact.notation import plain

_EMPTY = re.compile(r"""["'$ ]*(?:∅|ø|\\?emptyset|\\varnothing|(?:the )?empty(?: set)?|none|nothing)["'$. ]*""")


class SetAnswer(ArrayAnswer):
    def _parse(self, typed: str, expected: Value) -> Value:
        words = comparable(typed).rpartition("=")[2]
        is_label = any(isinstance(entry, str) and comparable(entry) == words for entry in leaves(expected))
        if _EMPTY.fullmatch(words) and not is_label and "not" not in comparable(typed).split():
            return None if expected is None and words == "none" else frozenset()
        return super()._parse(typed, expected)

    def _arrange(self, members: list[Value], /, typed: str, expected: Value) -> Value:
        if members and _width(expected) and not any(isinstance(member, list) for member in members):
            members = [members]
        elif expected and not _width(expected) and not re.search(r"[(\[].*[(\[]|\{.*[(\[]|[)\]].*[(\[]", typed, re.S):
            members = leaves(members)  # Line breaks and semicolons only separate.
        return make_set(member[0] if isinstance(member, list) and len(member) == 1 else member for member in members)

    def expect(self, value: Value) -> Value:
        if value is None:
            return None
        members = entries(value) if isinstance(value, frozenset) else self._list(value, "a set")
        return make_set([*map(self._entry, one)] if isinstance(one, list) else self._entry(one) for one in members)

    def _member_test(self, member: Value) -> Test:
        if not isinstance(member, tuple):
            return self.rules.tolerance.test(member)
        tests = [self.rules.tolerance.test(entry) for entry in member]
        return lambda typed: (
            isinstance(typed, tuple)
            and len(typed) == len(tests)
            and all(test(entry) for test, entry in zip(tests, typed, strict=True))
        )

    def _differences(self, response: Value, expected: Value) -> tuple[list[Value], list[Value]]:
        """The typed members that match nothing, and the true members that nothing matches."""
        tests = {member: self._member_test(member) for member in expected}
        extra = [given for given in response - expected if not any(test(given) for test in tests.values())]
        return extra, [member for member in expected - response if not any(map(tests[member], response))]

    def test(self, expected: Value) -> Test:
        return lambda response: (
            response is expected
            if response is None or expected is None
            else self._differences(response, expected) == ([], [])
        )

    def blur(self, expected: Value) -> str:
        alike = expected and len(self.rules.tolerance.rounded(expected)) < len(expected)
        return "two members of the set round alike" if alike else super().blur(expected)

    def fits(self, response: Value, expected: Value) -> bool:
        if response is None or expected is None:
            return response is expected
        return not expected or all(_width({member}) == _width(expected) for member in response)

    def _pairs(self, response: Value, expected: Value) -> list[tuple[Value, Value]] | None:
        if response is None or expected is None:
            return None
        given, true = leaves(entries(response)), leaves(entries(expected))
        return (
            list(zip(given, true, strict=True)) if self.fits(response, expected) and len(given) == len(true) else None
        )

    def _write_member(self, member: Value) -> str:
        return (
            f"({', '.join(map(self._write_entry, member))})" if isinstance(member, list) else self._write_entry(member)
        )

    def write(self, expected: Value) -> str:
        return "undefined" if expected is None else "{" + ", ".join(map(self._write_member, entries(expected))) + "}"

    def instruction(self, expected: Value) -> str:
        # Exact members need no more said, and an empty set must read like any other.
        precision = "" if self.rules.tolerance.rule == "exact" else f" Numbers: {self._precision()}."
        return f"A set in any order, as in {{a, b}}, or {{}} if it is empty.{precision}"

    def hint(self, response: Value, expected: Value) -> str:
        if response is None or expected is None:
            return ""
        extra, missing = self._differences(response, expected)
        shown = [plain(make_set([member]))[1:-1] for member in entries(frozenset(extra))[:7]]
        return " ".join(
            [f"Not in the set: {listing(shown)}."] * bool(extra) + ["Something is missing."] * bool(missing)
        )


def _width(members: Sequence[Value] | set[Value] | None) -> int:
    """How many entries each member has if they are tuples, else 0."""
    return max((len(member) for member in members or () if isinstance(member, tuple)), default=0)
