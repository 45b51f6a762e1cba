"""Graders that know only the exported files: Moodle's and Canvas's rules as their sources state them, and pyslet."""

import html
import io
import re
import warnings
import zipfile
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from lxml import etree

FIELD = re.compile(r"\{(\d*):(NM|SA|MCV|MR):(.*?)(?<!\\)\}", re.S)
_ANSWER = re.compile(r"(=|%-?[\d.]+%)(.*?)(?:(?<!\\)#(.*))?", re.S)


class Field(NamedTuple):
    weight: int
    kind: str
    # Each with its share, its text and its feedback.
    answers: list[tuple[Fraction, str, str]]

    @property
    def width(self):
        return max(len(text.partition(":")[0] if self.kind == "NM" else text) for _, text, _ in self.answers)

    def grade(self, response):
        """The share earned, and the feedback. A response is text, or the positions of the chosen options."""
        if self.kind in ("MCV", "MR"):
            total = sum(share for share, _, _ in self.answers if share > 0) if self.kind == "MR" else 1
            chosen = [self.answers[position] for position in response]
            earned = sum(share / total if share > 0 else share for share, _, _ in chosen)
            return max(earned, 0), " ".join(feedback for _, _, feedback in chosen)
        for share, text, feedback in self.answers:
            if self.kind == "SA":
                pattern = ".*".join(re.escape(one.replace(r"\*", "*")) for one in re.split(r"(?<!\\)\*", text))
                matches = re.fullmatch(pattern, response.strip(), re.I)
            else:
                centre, _, margin = text.partition(":")
                matches = abs(Fraction(response) - Fraction(f"{Decimal(centre):.14g}")) <= Fraction(margin or 0)
            if matches:
                return share, feedback
        return 0, ""


def cloze_fields(text):
    def decoded(piece):
        return html.unescape(piece or "").replace(r"\}", "}").replace(r"\#", "#")

    fields = []
    for weight, kind, body in FIELD.findall(text):
        answers = []
        for written in re.split(r"(?<!\\)~", body):
            mark, answer, feedback = _ANSWER.fullmatch(written).groups()
            answers.append(
                (Fraction(1) if mark == "=" else Fraction(mark.strip("%")) / 100, decoded(answer), decoded(feedback))
            )
        assert any(share > 0 if kind == "MR" else share == 1 for share, _, _ in answers), (
            "Moodle would refuse this field"
        )
        fields.append(Field(int(weight or 1), kind, answers))
    return fields


def moodle_questions(path):
    return [one for one in etree.parse(path).getroot() if one.get("type") != "category"]


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        assert len(set(archive.namelist())) == len(archive.namelist())
        return {name: archive.read(name) for name in archive.namelist()}


def canvas_quiz(files):
    return etree.fromstring(
        files[etree.fromstring(files["imsmanifest.xml"]).find(".//{*}resource[@type='imsqti_xmlv1p2']").get("href")]
    )


class CanvasItem:
    def __init__(self, element):
        self.element = element
        self.kind = element.findtext(".//{*}fieldentry").removesuffix("_question")
        self.stem = element.findtext("{*}presentation/{*}material/{*}mattext")
        self.labels = {
            lid.get("ident").removeprefix("response_"): {
                one.get("ident"): one.findtext(".//{*}mattext") for one in lid.iter("{*}response_label")
            }
            for lid in element.iter("{*}response_lid")
        }

    def blank_is_right(self, name, typed):
        """Every label of a blank is accepted, whatever the conditions say."""
        assert self.stem.count(f"[{name}]") == 1
        return typed.strip().lower() in [text.strip().lower() for text in self.labels[name].values()]

    def number_is_right(self, typed):
        """Every range is accepted, scored or not."""
        ranges = zip(self.element.iter("{*}vargte"), self.element.iter("{*}varlte"), strict=True)
        return any(Fraction(low.text) <= Fraction(typed) <= Fraction(high.text) for low, high in ranges)

    def right_options(self):
        scoring = next(self.element.iter("{*}setvar")).getparent()
        tests = [one for one in scoring.iter("{*}varequal") if not one.getparent().tag.endswith("}not")]
        return [self.labels["response1"][one.text] for one in tests]


class QtiItem:
    def __init__(self, content):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # pyslet is old, and says so as it is imported.
            from pyslet.qtiv2 import variables, xml
        root = etree.fromstring(content)
        self.messages = {
            (one.get("outcomeIdentifier"), one.get("identifier")): "".join(one.itertext())
            for one in root.iter("{*}modalFeedback")
        }
        # pyslet scores well but cannot read text entries or MathML.
        for shown in [*root.iter("{*}itemBody", "{*}modalFeedback")]:
            root.remove(shown)
        document = xml.QTIDocument()
        document.read(src=io.BytesIO(etree.tostring(root)))
        self._new_state = lambda: variables.ItemSessionState(document.root)

    def grade(self, responses):
        """The score, and the feedback on the parts."""
        state = self._new_state()
        state.begin_session()
        state.begin_attempt()
        for name, value in responses.items():
            state[name].set_value(value)
        state.end_attempt()
        shown = [
            text
            for (outcome, ident), text in self.messages.items()
            if outcome != "SOLUTION" and state[outcome].value == ident
        ]
        return state["SCORE"].value, " ".join(shown)
