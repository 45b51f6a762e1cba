"""The parser for one number or formula. Wherever people disagree on a reading, it refuses to choose."""

import re
from collections.abc import Sequence

from exactquiz import limits
from exactquiz.answers.grammar.tokens import BRACKETS, END, FRACTION, NAME, NUMBER, QUOTE, Token
from exactquiz.answers.grammar.unreadable import Unreadable, ambiguous
from exactquiz.answers.grammar.vocabulary import CONSTANTS, FUNCTIONS, LOG_WITH_BASE, canonical
from exactquiz.errors import excerpt
from exactquiz.exact import elementary
from exactquiz.exact.arithmetic import Value, add, divide, from_literal, multiply, negate, power, subtract
from exactquiz.exact.symbolic import VARIABLE, Term

_FACTOR_STARTS = frozenset({NAME, FRACTION, *BRACKETS})
_SECOND_ANSWER = re.compile(r"[(\[]\s*[-−]?[\d.]+\s*(?:%|/\s*\d+)?\s*[)\]]")


class ScalarParser:
    def __init__(self, typed: str, tokens: list[Token], variables: Sequence[str] = ()) -> None:
        self.typed = typed
        self.tokens = tokens
        self.position = 0
        self._variables = {canonical(name): name for name in variables}
        self._depth = 0
        self._open_bars = 0

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[min(self.position + ahead, len(self.tokens) - 1)]

    def take(self) -> Token:
        token = self.peek()
        self.position += token.kind != END
        return token

    def expect(self, kind: str) -> None:
        if self.peek().kind != kind:
            raise self.unexpected()
        self.take()

    def unexpected(self) -> Unreadable:
        token = self.peek()
        problems = {
            END: "The answer stops too soon.",
            NUMBER: "Two numbers stand side by side. Give one value, or put an operator between them.",
            "\n": "The answer runs on to another line. Give one value, and start any note with #.",
            ",": "A comma is not expected here.",
            ".": "A point is not expected here. For a decimal that never ends, round it or give a fraction.",
        }
        if token.kind == NUMBER and token.text[0] == "." and not token.spaced:
            return Unreadable("This number has two decimal points.", token.start)
        shown = excerpt(self.typed[token.start : token.end], 20)
        return Unreadable(problems.get(token.kind, f"“{shown}” is not expected here."), token.start)

    def _since(self, first: Token) -> str:
        return self.typed[first.start : self.peek(-1).end].strip()

    def sum(self, listed: bool = False) -> Value:
        """`listed` means that white space may separate entries, so that `1 -2` is two of them."""
        value = self.term(listed)
        while (sign := self.peek()).kind in ("+", "-"):
            if listed and sign.spaced and not self.peek(1).spaced:
                break
            if (sign.kind, self.peek(1).kind) == ("+", "-") and not self.peek(1).spaced and self.peek(2).spaced:
                raise Unreadable("Give one value, with no margin.", sign.start)
            self.take()
            value = (add if sign.kind == "+" else subtract)(value, self.term(listed))
        return value

    def term(self, listed: bool = False) -> Value:
        first = self.peek()
        if (mixed := self._mixed_number(listed)) is not None:
            return mixed
        value = self._signed(listed)
        while True:
            token = self.peek()
            if token.kind == "/":
                value = divide(value, self._divisor(first, listed))
            elif token.kind == "*" or self._is_times_sign():
                self._refuse_raised_point()
                self.take()
                value = multiply(value, self._signed(listed))
            elif self._factor_follows(listed):
                self._refuse_doubtful_product()
                value = multiply(value, self._power(listed))
            else:
                return value

    def _is_times_sign(self) -> bool:
        return self.peek().text in ("x", "X") and self.peek(1).kind == NUMBER and not self._variables

    def _factor_follows(self, listed: bool) -> bool:
        token = self.peek()
        if (listed and token.spaced) or self._is_times_sign():
            return False
        after_bracket = token.kind == NUMBER and self.peek(-1).kind == ")" and not token.spaced
        return token.kind in _FACTOR_STARTS or after_bracket or (token.kind == "|" and not self._open_bars)

    def _divisor(self, first: Token, listed: bool) -> Value:
        top = self._since(first)
        self.take()
        start = self.peek()
        value = self._signed(listed)
        bottom = self._since(start)
        if self.peek(-1).kind == "%" and not top.endswith("%"):
            raise ambiguous(self._since(first), f"({top}/{bottom[:-1]})%", f"{top}/({bottom})", first.start)
        if self._factor_follows(listed):
            self._refuse_doubtful_product()
            rest = self._next_factor(listed)
            raise ambiguous(self._since(first), f"({top}/{bottom})*{rest}", f"{top}/({bottom}*{rest})", first.start)
        return value

    def _next_factor(self, listed: bool) -> str:
        start = self.peek()
        self._power(listed)
        return self._since(start)

    def _refuse_raised_point(self) -> None:
        left, dot, right = self.peek(-1), self.peek(), self.peek(1)
        tight = dot.text == "·" and not dot.spaced and not right.spaced
        if tight and left.text.isdigit() and right.text.isdigit() and self.peek(2).kind != "^":
            decimal, product = f"{left.text}.{right.text}", f"{left.text}*{right.text}"
            raise ambiguous(self.typed[left.start : right.end], decimal, product, left.start)

    def _refuse_doubtful_product(self) -> None:
        left, right = self.peek(-1), self.peek()
        if left.kind not in (NUMBER, "%"):
            return
        if right.text in ("e", "E") and self.peek(1).kind in ("+", "-") and self.peek(2).text.isdigit():
            exponent = self.peek(1).kind + self.peek(2).text
            whole = self.typed[left.start : self.peek(2).end]
            raise ambiguous(whole, f"{left.text}e{exponent}", f"{left.text}*e{exponent}", left.start)
        if aside := _SECOND_ANSWER.match(self.typed, right.start):
            whole = self.typed[left.start : aside.end()]
            if right.spaced:
                raise ambiguous(whole, "a product, which needs a *,", "two answers", left.start)
            if "." in left.text and aside[0][1:-1].isdigit():
                raise ambiguous(whole, "a product, which needs a *,", "a recurring decimal", left.start)

    def _mixed_number(self, listed: bool) -> Value:
        """`3 1/2` or `1½` if that comes next, else None."""
        first = self.peek()
        signs = int(first.kind in ("+", "-"))
        whole, following = self.peek(signs), self.peek(signs + 1)
        if not whole.text.isdigit() or following.kind not in (NUMBER, FRACTION) or (listed and following.spaced):
            return None
        spelling = "".join(self.peek(signs + ahead).text for ahead in range(1, 8))
        if following.kind == NUMBER:
            spelling = f"{following.text}{self.peek(signs + 2).text}{self.peek(signs + 3).text}"
        parts = re.match(r"([0-9]+)/([0-9]+)$|\\.?frac(?:\{([0-9]+)\}\{([0-9]+)\}|([0-9])([0-9]))", spelling)
        if parts is None:
            return None
        top, bottom = (from_literal(digits) for digits in parts.groups() if digits)
        self.position += signs + (4 if parts[1] else 8 if parts[3] else 3)
        if top >= bottom or self.peek().kind in ("*", "/", "^") or self._factor_follows(listed):
            fraction = f"{top}/{bottom}"
            readings = f"({whole.text} + {fraction})", f"{whole.text}*({fraction})"
            raise ambiguous(self._since(first), *readings, first.start)
        value = self._percent(add(from_literal(whole.text), divide(top, bottom)))
        return negate(value) if first.kind == "-" else value

    def _signed(self, listed: bool) -> Value:
        sign = self.take().kind if self.peek().kind in ("+", "-") else "+"
        value = self._power(listed)
        return negate(value) if sign == "-" else value

    def _power(self, listed: bool) -> Value:
        first = self.peek()
        self._depth += 1
        if self._depth > limits.NESTING:
            raise Unreadable(f"An answer may nest at most {limits.NESTING} deep.", first.start)
        value = self._percent(self._primary(listed))
        if self.peek().kind == "^":
            base = self._since(first)
            self.take()
            start = self.peek()
            exponent = self._signed(listed)
            loose = self.peek(-1).kind not in (")", "}") and not isinstance(value, Term)
            if loose and self.peek().kind == NAME and self._factor_follows(listed=True):
                raised, rest = self._since(start), self._next_factor(listed)
                raise ambiguous(
                    self._since(first), f"({base}^{raised})*{rest}", f"{base}^({raised}*{rest})", first.start
                )
            value = power(value, exponent)
        self._depth -= 1
        return value

    def _percent(self, value: Value) -> Value:
        if self.peek().kind != "%":
            return value
        self.take()
        return divide(value, 100)

    def _primary(self, listed: bool) -> Value:
        token = self.peek()
        if token.kind == NUMBER:
            return from_literal(self.take().text)
        if token.kind == NAME:
            return self._named(listed)
        if token.kind == FRACTION:
            self.take()
            return divide(self._latex_argument(), self._latex_argument())
        if token.kind not in (*BRACKETS, QUOTE, "|"):
            raise self.unexpected()
        self._open_bars += self.take().kind == "|"
        value = self.sum()
        self._open_bars -= token.kind == "|"
        self.expect(BRACKETS.get(token.kind, token.kind))
        return elementary.absolute(value) if token.kind == "|" else value

    def _latex_argument(self) -> Value:
        token = self.peek()
        if token.kind == NUMBER and len(token.text) > 1 and token.text[:2].isdigit():
            self.tokens[self.position] = token._replace(text=token.text[1:], start=token.start + 1)
            return int(token.text[0])
        if token.kind == FRACTION:
            raise self.unexpected()
        return self._primary(listed=True)

    def _named(self, listed: bool) -> Value:
        token = self.take()
        name = canonical(token.text)
        word = name.lower()
        if name in self._variables:
            return Term(VARIABLE, self._variables[name])
        if alike := [variable for spelling, variable in self._variables.items() if spelling.lower() == word]:
            return Term(VARIABLE, alike[0])
        if word in CONSTANTS:
            return CONSTANTS[word]
        if logarithm := LOG_WITH_BASE.fullmatch(word):
            base = elementary.E if logarithm["base"] == "e" else from_literal(logarithm["base"])
            return elementary.log(self._arguments(token, 1, listed)[0], base)
        if word == "sqrt" and self.peek().kind == "[" and self.peek(3).kind == "{":
            degree = self._primary(listed)
            return power(self._primary(listed), divide(1, degree))
        if word in FUNCTIONS:
            function, arity = FUNCTIONS[word]
            return function(*self._arguments(token, arity, listed))
        shown = excerpt(token.text, 20)
        if self._variables:
            allowed = ", ".join(self._variables.values())
            raise Unreadable(f"“{shown}” is not known. Use numbers, and only these variables: {allowed}.", token.start)
        raise Unreadable(f"“{shown}” is not part of a number. Give one answer, with no words or units.", token.start)

    def _arguments(self, function: Token, arity: int, listed: bool) -> list[Value]:
        if self.peek().kind in BRACKETS:
            closing = BRACKETS[self.take().kind]
            arguments = [self.sum()]
            while self.peek().kind == "," and len(arguments) < arity:
                self.take()
                arguments.append(self.sum())
            self.expect(closing)
        else:
            arguments = [self._bare_argument(function, listed)]
        if len(arguments) < arity and function.text.lower() == "log":
            raise ambiguous("log", "ln (base e)", "log10 (base 10), or even log2", function.start)
        if len(arguments) < arity:
            raise Unreadable(f"“{function.text}” takes {arity} values, with a comma between.", function.start)
        return arguments

    def _bare_argument(self, function: Token, listed: bool) -> Value:
        """The 2 of `ln 2` or `√2`. A root sign covers one number, but `ln 2/3` has no agreed meaning."""
        name = self._since(function)
        start = self.peek()
        value = self._power(listed)
        following = self.peek(1).text.lower()
        over_function = following in FUNCTIONS or LOG_WITH_BASE.fullmatch(canonical(following or "1"))
        divided = self.peek().kind == "/" and function.text != "sqrt" and not over_function
        if divided or (self.peek().kind == NAME and self._factor_follows(listed)):
            argument = self._since(start)
            joint = self.take().kind if divided else "*"
            rest = self._next_factor(listed)
            readings = f"{name}({argument}){joint}{rest}", f"{name}({argument}{joint}{rest})"
            raise ambiguous(self._since(function), *readings, function.start)
        return value
