"""Keeps users' text from acting on a terminal."""

import re

# Control characters, direction overrides, and the lone surrogates that are not bytes of a file name.
_ACTIVE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udc7f\udd00-\udfff]")


def printable(text: str) -> str:
    r"""
    >>> printable("\x1b[2Jgone")
    '�[2Jgone'
    """
    return _ACTIVE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)
