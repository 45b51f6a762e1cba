"""Saves a notebook's answers into `answers.txt`, around whatever was typed there by hand.

Generated notebooks carry a copy of this module, so it imports only the standard library and `typed_text`, and runs
on Python 3.9.
"""

import re
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from exactquiz.exact.python_values import typed_text

# By item and then by part, what `typed_text` must know.
Parts = Mapping[str, Mapping[str, list[str]]]

_STAMP = "# Saved by the notebook:"
# What Python makes of the start of a LaTeX command in an ordinary string.
_GARBLED = r"[\a\b\f\v]|\t(?=anh|imes|frac|ext)|\r(?=ight)"
# A break before anything but a row of numbers, since other text could pass for a name or a heading there.
_RISKY_BREAK = r"\n(?![ \t]*[\[(]*[-+.\d][^\n=:\uff1d\uff1a≈\[\uff3b]*(?:\n|$))"
# Marking reads this as a line break, but to the file's reader it starts nothing.
_INNER_BREAK = "\x85"


def save_answers(path: Path, header: str, parts: Parts, variables: Mapping[str, Any]) -> None:
    """`variables` holds `answers_1`, `answers_2` and so on, one dict for each item."""
    blank = header + "".join(f"\n[{item}]\n" + "".join(f"\n{part} = \n" for part in parts[item]) for item in parts)
    text = path.read_text(encoding="utf-8-sig", errors="surrogateescape") if path.exists() else ""
    if text.strip() and re.findall(r"(?m)^id = (\w+)", header)[0] not in text.lower():
        raise ValueError(f"{path} is not this sheet's, or is not UTF-8, so nothing was saved. Move it away first.")
    lines, saved = (text if text.strip() else blank).split("\n"), 0
    for item, part, answer in _given(parts, variables):
        saved += _put(lines, parts, item, part, answer)
    draft = path.with_name(f".{path.name}.tmp")
    draft.write_text("\n".join(lines), encoding="utf-8", errors="surrogateescape")
    draft.replace(path)
    print(f"Saved {saved} of {sum(map(len, parts.values()))} answers in {path.resolve()}")


def _given(parts: Parts, variables: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
    for number, (item, needs) in enumerate(parts.items(), 1):
        answers = variables.get(f"answers_{number}")
        if not isinstance(answers, Mapping):
            print(f"Not saved: question {number}. Run the cell that sets answers_{number}, and then this one.")
            continue
        for part, value in answers.items():
            try:
                if part not in needs:
                    raise ValueError(f"Its parts are: {', '.join(needs)}.")
                answer = _as_written(typed_text(value, needs[part]))
            except (ValueError, TypeError, RecursionError) as error:
                print(f"Not saved: {part} of question {number}. {error}")
                continue
            if answer:
                yield item, part, answer


def _as_written(text: str) -> str:
    if re.search(_GARBLED, text):
        raise ValueError('Python took a backslash as an escape. Put r before the quotes, as in r"\\frac{2}{3}".')
    return re.sub(_RISKY_BREAK, _INNER_BREAK, "\n".join(text.strip().splitlines()))


def _put(lines: list[str], parts: Parts, item: str, part: str, answer: str) -> bool:
    """Write one answer, unless the file has another that the notebook did not write."""
    new = [_stamp(answer), *f"{part} = {answer}".split("\n")]
    place = _place(lines, parts, item, part)
    if place is None:
        lines += [f"[{item}]", "", *new, ""]
        return True
    start, end = place
    old = re.split("[=:]", "\n".join(lines[start:end]), maxsplit=1)[1].strip()
    above = lines[start - 1].strip()
    if old.split() not in ([], answer.split()) and above != _stamp(old):
        print(f"Not saved: {part} of [{item}]. Line {start + 1} has an answer typed by hand; clear it to use this one.")
        return False
    lines[start - above.startswith(_STAMP) : end] = new
    return True


def _stamp(answer: str) -> str:
    """A checksum, by which an answer that has since been edited is known."""
    return f"{_STAMP} {zlib.crc32(ascii(answer.split()).encode()):08x}"


def _place(lines: list[str], parts: Parts, item: str, part: str) -> "tuple[int, int] | None":
    """The lines of a part's answer, without the notes that introduce the next."""
    sections, names = {f"[{name}]".casefold() for name in ("sheet", *parts)}, {name.casefold() for name in parts[item]}
    section, start, end = "", None, 0
    for number, line in enumerate(lines):
        content = line.partition("#")[0].strip().casefold()
        name = re.split(r"\s*[=:]", content)[0] if re.search("[=:]", content) else ""
        if start is not None and (content in sections or name in names):
            break
        section = content if content in sections else section
        if (section, name) == (f"[{item}]".casefold(), part.casefold()):
            start = number
        end = number + 1 if content else end
    return None if start is None else (start, end)
