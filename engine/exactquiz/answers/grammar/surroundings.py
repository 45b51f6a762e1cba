"""Blanks out what stands around an answer: a leading label, and the headers that R and MATLAB print."""

import re

_LABEL = re.compile(
    r"""[\s"'`$]*+(?![\d.+-])(?P<label>(?>(?:\([^()\n]{0,40}\)|\[[^\[\]\n]{0,40}\]|[^\n=~:<>!≠≤≥,;"()\[\]]){0,60}))"""
    r"(?:[=~]++|:=?|<-)"
)
_NEGATION = re.compile(r"\b(?:not|no|nor|or|never|either|unless|except|but|isn't|than|neq?|[lg]eq?)\b", re.I)
_ABOUT = re.compile(r"\\(?:approx|simeq|sim)(?![a-z])|^\s*(?:about|approx(?:imately|\.)?)(?=\s)", re.I)
_R_FIRST_INDEX = re.compile(r"[ \t\n]*+\[1\][ \t]++[^\[,;*/^+\n]")
_R_INDEX = re.compile(r"^[ \t]*+\[\d+\]", re.M)
_HEADER = re.compile(r"\[,\d+\]|^[ \t]*+(?:\[\d+,\]|Columns? \d+(?: through \d+)?[ \t]*+$)", re.M)


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def without_surroundings(text: str) -> str:
    """Spaces take the place of what is removed, so that offsets still hold."""
    text = _ABOUT.sub(lambda match: "~".rjust(len(match[0])), text)
    for _ in range(3):
        label = _LABEL.match(text)
        if label is None or _NEGATION.search(label["label"]):
            break
        if label["label"].strip() and not any(map(str.isalpha, label["label"])):
            break
        # An opening quote stays, to meet its partner at the end.
        opening = re.sub(r"[^\"'`]", " ", text[: label.start("label")])
        text = opening.ljust(label.end()) + text[label.end() :]
    if _R_FIRST_INDEX.match(text):
        text = _R_INDEX.sub(_blank, text)
    return _HEADER.sub(_blank, text)
