"""What an LMS's name for a downloaded file tells: who submitted it, when, and what they called it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple


class Submitter(NamedTuple):
    # Equal for the files of one person.
    key: str
    # As the LMS spells it. Empty under anonymous marking.
    name: str = ""
    # The likeliest first.
    ids: tuple[str, ...] = ()


class Form(Enum):
    UPLOAD = auto()
    TYPED = auto()
    RECEIPT = auto()


class Naming(NamedTuple):
    submitter: Submitter | None
    # Empty where the LMS named a folder, and left the files in it alone.
    file_name: str = ""
    order: tuple[int, ...] | None = None
    late: bool = False
    form: Form = Form.UPLOAD


_MOODLE = re.compile(r"(?P<name>[^_]*)_(?P<number>\d+)_assignsubmission_(?P<plugin>[a-z0-9]+)(?:_(?P<file>.*))?")
_BLACKBOARD = re.compile(r"(?P<who>.+?_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)")
_BRIGHTSPACE = re.compile(
    r"(?P<user>\d+)-\d+ - (?P<name>.+?) - (?P<date>[^-]{4,24}?\d{4}),? "
    r"(?P<hour>\d\d?)[:_.h]?(?P<minute>\d\d)\s?(?:(?P<half>[AP])\.?M\.?)?(?: ?\(\d+\))?(?: - (?P<file>.+))?",
    re.IGNORECASE,
)
_CANVAS = re.compile(
    r"(?:(?P<anonymous_late>LATE_)?anon_(?P<code>[A-Za-z0-9]{5})"
    r"|(?P<name>[^\sA-Z.]+?)(?P<late>_LATE|_late)?_(?P<user>[1-9]\d*))"
    r"_(?:(?P<page>text|link)\.html|(?P<upload>[1-9]\d{0,19})_(?P<file>.+))"
)
# What students call their own files can look like Canvas's naming: `hw_1_2_final.txt`, `ann_2027_10_12_v2.txt`.
_HOME_MADE = re.compile(
    r"(?:(?:my_?)?answers?|hw|homework|quiz|assignment|lab|week|sheet)[\d_]|\D+_20\d\d_\d\d?_\d\d?(?!\d)"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def _moodle(name: str, below: Sequence[str]) -> Naming | None:
    if not (found := _MOODLE.fullmatch(name)):
        return None
    # The number is no user id. Only the grading worksheet has it, and spells it this way.
    participant = f"Participant {found['number']}"
    person = "" if found["name"] in ("Participant", participant) else found["name"]
    submitter = Submitter(f"moodle:{found['number']}", person, (participant,))
    if found["plugin"] == "onlinetext" and "/".join(below or [found["file"] or ""]) == "onlinetext.html":
        return Naming(submitter, "onlinetext.txt", form=Form.TYPED)
    return Naming(submitter, "" if below else found["file"] or "")


def _blackboard(name: str, below: Sequence[str]) -> Naming | None:
    if "_attempt_" not in name or not (found := _BLACKBOARD.fullmatch(name)):
        return None
    # The assignment's name and the username may both hold underscores.
    pieces = found["who"].split("_")
    usernames = tuple("_".join(pieces[start:]) for start in range(1, len(pieces)))
    submitter = Submitter(f"blackboard:{usernames[0]}", ids=usernames)
    time = tuple(map(int, found["time"].split("-")))
    if found["file"] or below:
        return Naming(submitter, "" if below else found["file"], time)
    return Naming(submitter, "submission.txt", time, form=Form.RECEIPT)


def _brightspace(name: str, below: Sequence[str]) -> Naming | None:
    if not (found := _BRIGHTSPACE.fullmatch(name)):
        return None
    submitter = Submitter(f"brightspace:{found['user']}", found["name"])
    months = [number for number, month in enumerate(_MONTHS, 1) if month in found["date"].lower()]
    numbers = [int(digits) for digits in re.findall(r"\d+", found["date"])]
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"].upper() == "P")
    is_dated = len(months) == 1 and len(numbers) == 2
    time = (numbers[1], months[0], numbers[0], hour, int(found["minute"])) if is_dated else None
    return Naming(submitter, "" if below else found["file"] or "", time)


def _canvas(name: str, below: Sequence[str]) -> Naming | None:
    if below or not (found := _CANVAS.fullmatch(name)) or _HOME_MADE.match(name):
        return None
    if found["code"]:
        submitter = Submitter(f"canvas:anon_{found['code']}")
    else:
        submitter = Submitter(f"canvas:{found['user']}", found["name"], (found["user"],))
    late = bool(found["late"] or found["anonymous_late"])
    if found["page"] == "text":
        return Naming(submitter, "text.txt", late=late, form=Form.TYPED)
    if found["page"]:
        return Naming(submitter, "link.html", late=late)
    repeat = re.search(r"-(\d{1,4})(?:\.\w+)?$", found["file"])
    order = (int(found["upload"]), int(repeat[1]) if repeat else 0)
    return Naming(submitter, found["file"], order, late)


_READERS: tuple[Callable[[str, Sequence[str]], Naming | None], ...] = (_moodle, _blackboard, _brightspace, _canvas)
_LONGEST_NAME = 500


def namings(paths: Sequence[Sequence[str]]) -> list[Naming]:
    """What each path of one download tells.

    A student chooses the end of a path, and could make it look like someone else's. So the outermost name decides, and
    where it fits two LMSs, the one that fits more of the download.
    """
    readings = [_readings(path) for path in paths]
    fits = Counter(lms for reading in readings for lms in reading)
    return [reading[max(reading, key=fits.__getitem__)] if reading else Naming(None) for reading in readings]


def _readings(path: Sequence[str]) -> dict[int, Naming]:
    for depth, name in enumerate(path, 1):
        if len(name) <= _LONGEST_NAME and ("_" in name or " - " in name):
            found = {lms: naming for lms, read in enumerate(_READERS) if (naming := read(name, path[depth:]))}
            if found:
                return found
    return {}
