"""Moodle's Cloze syntax, and the escaping that keeps other text from being taken for it."""

import functools
import math
import re
from fractions import Fraction
from html import escape

from exactquiz.exact.notation import fixed
from exactquiz.exact.real import Rational
from exactquiz.lms.markup import Markup
from exactquiz.lms.question import Feedback, Part, Unfit
from exactquiz.render.plain import one_line
from exactquiz.text.content import Maths

# Braces open fields, brackets and dashes make emoticons, and @@ names a file.
_ACTIVE = re.compile(r"[{}()@]|-(?=[DPpIXo./|\[\]])")
_FIELD_OPENING = re.compile(r"\{(?=\d*:)")


def _inert(html: str) -> str:
    return _ACTIVE.sub(lambda found: f"&#{ord(found[0])};", html)


class ClozeMarkup(Markup):
    table_tag = '<table class="table table-bordered w-auto">'

    def prose(self, html: str) -> str:
        return _inert(super().prose(html))

    def tag(self, tag: str) -> str:
        return _inert(super().tag(tag))

    def maths(self, maths: Maths) -> str:
        return _FIELD_OPENING.sub("{ ", super().maths(maths))


def weights(parts: list[Part]) -> list[int]:
    """The weight of each field of each part. Moodle takes only whole numbers, and shows any other as text."""
    return _weights(tuple([(*part.points.as_integer_ratio(), part.inputs) for part in parts]))


@functools.lru_cache(maxsize=256)
def _weights(parts: tuple[tuple[int, int, int], ...]) -> list[int]:
    shares = [Fraction(top, bottom * fields) for top, bottom, fields in parts]
    if not any(shares):
        raise Unfit("no part is worth any marks, which Moodle cannot score")
    scale = math.lcm(*(share.denominator for share in shares))
    return [int(share * scale) for share in shares]


def field(weight: int, kind: str, answers: list[str]) -> str:
    return f"{{{weight}:{kind}:{'~'.join(answers)}}}"


def percent(share: Rational) -> str:
    return f"%{fixed(share * 100, 7).rstrip('0').rstrip('.')}%" if share else "%0%"


def label(word: str) -> str:
    if not word.strip() or any(character in word for character in "~&\\{}<"):
        raise Unfit("a label is empty, or holds a character that a Moodle answer cannot")
    return word.replace("*", r"\*").replace("#", r"\#")


@functools.lru_cache(maxsize=1024)
def pop_up(feedback: Feedback) -> str:
    """Moodle typesets no maths in the feedback on a box."""
    return escaped(_inert(escape(one_line(*feedback), quote=False)))


def escaped(html: str) -> str:
    """Within a field, Moodle decodes entities once and then removes the backslash before `}` and `#`."""
    html = html.strip().replace("~", "&#126;")
    if html.endswith("\\"):
        html = html[:-1] + "&#92;"
    return html.replace("&", "&amp;").replace("#", r"\#").replace("}", r"\}")
