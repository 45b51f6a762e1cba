"""Every shipped item, exported and then marked by graders that share no code with the export."""

import functools
import json
import math
import re
from fractions import Fraction
from html import unescape
from typing import NamedTuple

import pytest
from lxml import etree

import exactquiz
from exactquiz.exact.containers import entries, freeze, leaves
from exactquiz.exact.notation import fixed, plain
from exactquiz.exact.real import NUMBERS
from exactquiz.items.bank import Bank
from exactquiz.items.variant import Variant
from exactquiz.marking.slips import slips_at
from exactquiz.text.latex import to_latex
from kit import ROOT, run
from lms.graders import CanvasItem, QtiItem, canvas_quiz, cloze_fields, moodle_questions, unzipped

XSD = ROOT.parent / "shared" / "lms" / "xsd"
TOPICS = sorted(Bank(()).topics)
VARIANTS = 2

pytestmark = pytest.mark.filterwarnings("ignore:.* is deprecated, use:DeprecationWarning")


class Case(NamedTuple):
    """A response to one part: a value for each box, or the positions of options."""

    response: list
    share: Fraction
    is_mistake: bool = False


@pytest.fixture(scope="module", params=TOPICS)
def exported(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")

    @functools.cache
    def export(target):
        out = folder / target
        report = json.loads(
            run(
                "export", request.param, "--to", target, "--variants", VARIANTS, "--seed", 3, "--out", out, "--json"
            ).stdout
        )
        assert [pool["item"] for pool in report["pools"] if pool["seeds"]] == list(Bank(()).topics[request.param])
        return out, [
            variant
            for pool in report["pools"]
            for variant in map(exactquiz.load_item(pool["item"]).variant, pool["seeds"])
        ]

    return export


def marked(variant):
    return [one for one in variant.questions.values() if one.kind.autograded]


def is_typed(question):
    return question.part.spec.type in ("number", "vector", "matrix") and not question.part.accept


def typed(entry):
    if isinstance(entry, float):
        return "999999" if entry > 0 else "-999999"
    return entry if isinstance(entry, str) else "-999" if entry is None else fixed(entry, 9)


def box_cases(question):
    """The key, each bound from within and from without, and each mistake."""
    key, tolerance = leaves(question.expected), question.part.spec.tolerance
    yield Case([*map(typed, key)], 1)
    yield Case([*map(typed, leaves(question.kind.as_typed(question.expected)[-1]))], 1)
    for position, entry in enumerate(key):
        if isinstance(entry, NUMBERS):
            step = Fraction(10) ** -(3 + (4 if tolerance.rule == "exact" else tolerance.working_place(entry) or 0))
            low, high = tolerance.interval(entry)
            low, high = math.ceil(low / step) * step, math.floor(high / step) * step
            bounds = [(low - 2000 * step, 0), (high + 2000 * step, 0)]
            if tolerance.rule != "exact":
                bounds = [(low, 1), (high, 1), (low - step, 0), (high + step, 0)]
            for value, share in bounds:
                yield Case([*map(typed, key[:position]), fixed(value, 14), *map(typed, key[position + 1 :])], share)
    for slip in slips_at(question, question.working):
        words = [isinstance(one, str) for one in leaves(slip.expected)]
        if words == [isinstance(one, str) for one in key] and question.kind.fits(slip.expected, question.expected):
            share = (
                exactquiz.check(question_variant(question), {question.name: slip.expected}).parts[question.name].score
                / question.points
            )
            yield Case([*map(typed, leaves(slip.expected))], share if slip.mistake.spec.credit else 0, is_mistake=True)


def question_variant(question):
    return Variant(0, question.working)


def option_cases(question, shown):
    """Each option alone, and the key. `shown` is the text of the exported options."""
    kind, ids = question.part.spec.type, list(question.options)
    if kind == "order":
        for order in (leaves(question.expected), leaves(question.expected)[::-1], ids):
            yield Case([*map(ids.index, order)], int(question.test(order)))
    elif kind in ("choice", "select"):
        picks = [[one] for one in ids] + ([[], ids, sorted(question.expected)] if kind == "select" else [])
        if kind == "select":
            slips = slips_at(question, question.working)
            picks += [sorted(slip.expected) for slip in slips if slip.mistake.part != question.name]
        for pick in picks:
            letters = question.kind.letters(pick) or "none"
            result = exactquiz.check(question_variant(question), {question.name: letters}).parts[question.name]
            yield Case([*map(ids.index, pick)] or [len(ids)], result.score / question.points, bool(result.mistake))
    elif kind == "set" and not question.part.accept:
        yield Case([shown.index(plain(freeze(member))) for member in entries(question.expected)] or [len(shown) - 1], 1)
    else:
        right = rf"\({to_latex(question.expected)}\)" if kind == "formula" else plain(question.expected)
        assert len(set(shown)) == len(shown) > 1
        yield from (Case([position], int(text == right)) for position, text in enumerate(shown))


def as_read(text):
    return unescape(text).replace("−", "-").replace("\u2060", "")


def test_moodle_gives_the_expected_marks(exported):
    out, variants = exported("moodle")
    for element, variant in zip(moodle_questions(out), variants, strict=True):
        if element.get("type") == "essay":
            assert not marked(variant)
            continue
        fields = cloze_fields(element.findtext("questiontext/text"))
        scale = Fraction(sum(field.weight for field in fields)) / sum(one.points for one in marked(variant))
        assert len({field.width for field in fields if field.kind == "NM"}) <= 1
        for question in marked(variant):
            where = (variant, question.name)
            own = [fields.pop(0) for _ in (leaves(question.expected) if is_typed(question) else [0])]
            assert sum(field.weight for field in own) == question.points * scale, where
            if is_typed(question):
                for case in box_cases(question):
                    shares, feedback = zip(*map(lambda field, one: field.grade(one), own, case.response), strict=True)
                    assert min(shares) == (case.share if len(own) == 1 else case.share == 1), (where, case)
                    assert any(feedback) or not case.is_mistake, (where, case)
                continue
            for case in option_cases(question, [as_read(text) for _, text, _ in own[0].answers]):
                response = ", ".join("ABCDEFGH"[one] for one in case.response) if own[0].kind == "SA" else case.response
                share, feedback = own[0].grade(response)
                assert share == pytest.approx(case.share, abs=1e-6), (where, case)
                assert feedback or not case.is_mistake or own[0].kind == "MR", (where, case)
        assert not fields


def test_pyslet_gives_qti21_the_expected_marks(exported):
    out, variants = exported("qti21")
    files = unzipped(out)
    references = etree.fromstring(files["test.xml"]).iter("{*}assessmentItemRef")
    for reference, variant in zip(references, variants, strict=True):
        content = files[reference.get("href")]
        item, root = QtiItem(content), etree.fromstring(content)
        assert item.grade({})[0] == 0
        for number, question in enumerate(variant.questions.values(), 1):
            name, kind = f"P{number}", question.part.spec.type
            shown = [as_read("".join(one.itertext())) for one in root.iterfind(f".//*[@responseIdentifier='{name}']/*")]
            if kind == "formula":
                scores = [item.grade({name: f"{name}_{one + 1}"})[0] for one in range(len(shown))]
                assert scores.count(question.points) == 1 < len(scores)
            for case in (
                box_cases(question)
                if is_typed(question)
                else ()
                if kind in ("formula", "text")
                else option_cases(question, shown)
            ):
                if is_typed(question):
                    pairs = enumerate(zip(case.response, leaves(question.expected), strict=True), 1)
                    responses = {
                        f"{name}_{box}": one if isinstance(true, str) else float(one) for box, (one, true) in pairs
                    }
                else:
                    ids = [f"{name}_{one + 1}" for one in case.response]
                    responses = {name: ids if kind in ("order", "select", "set") else ids[0]}
                score, feedback = item.grade(responses)
                assert score == pytest.approx(question.points * case.share), (variant, question.name, case)
                assert feedback or not case.is_mistake, (variant, question.name, case)


def test_canvas_accepts_the_key_and_nothing_wrong(exported):
    out, variants = exported("canvas")
    for element, variant in zip(canvas_quiz(unzipped(out)).iter("{*}item"), variants, strict=True):
        item = CanvasItem(element)
        assert item.kind == "fill_in_multiple_blanks" or len(marked(variant)) <= 1
        assert re.findall(r"\[([\w.-]+)\]", item.stem) == [name for name in item.labels if name != "response1"]
        for number, question in enumerate(variant.questions.values(), 1) if len(marked(variant)) > 1 else ():
            where, kind = (variant, question.name), question.kind
            if is_typed(question):
                tolerance, key = question.part.spec.tolerance, leaves(question.expected)
                names = [f"p{number}b{box}" for box in range(1, len(key) + 1)]
                for name, entry, rounded in zip(names, key, leaves(kind.as_typed(question.expected)[-1]), strict=True):
                    place = tolerance.working_place(entry) if isinstance(entry, NUMBERS) else None
                    assert item.blank_is_right(name, plain(rounded) if place is None else fixed(entry, place)), where
                    for text in item.labels[name].values() if isinstance(entry, NUMBERS) else ():
                        text = text.replace("−", "-").replace(" ", "")
                        value = Fraction(
                            text.replace(",", "" if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+", text) else ".")
                        )
                        assert tolerance.test(entry)(value) or (
                            tolerance.rule == "exact" and abs(value - entry) <= Fraction(1, 10**4)
                        ), (where, text)
                for slip in slips_at(question, question.working):
                    for answer in kind.as_typed(slip.expected) if kind.fits(slip.expected, question.expected) else ():
                        assert not all(map(item.blank_is_right, names, map(plain, leaves(answer)))), (where, slip)
            elif question.options:
                assert item.blank_is_right(f"p{number}b1", question.key), where
                for text in item.labels[f"p{number}b1"].values():
                    spaced = text if text.startswith("none") else ", ".join(re.findall("[A-Z]", text))
                    assert question.test(kind.read(spaced, question.expected)), (where, text)
            elif kind.autograded:
                right = next(iter(item.labels[f"p{number}b1"].values()))
                block = item.stem.split(f"<strong>Part {number}.</strong>")[1].split(f"[p{number}b1]")[0]
                shown = dict(re.findall(r"<strong>([A-Z])\.</strong> (.*?)</p>", block))
                keys = [
                    case.response for case in option_cases(question, [*map(as_read, shown.values())]) if case.share == 1
                ]
                assert keys == [[list(shown).index(one) for one in right.split(", ")]], where


class _Local(etree.Resolver):
    def resolve(self, url, _, context):
        if url.startswith("http://"):
            path = "www.w3.org/2001/xml.xsd" if url.endswith("/xml.xsd") else url.removeprefix("http://")
            return self.resolve_filename(str(XSD / path), context)
        return None


@functools.cache
def schema(name):
    parser = etree.XMLParser(no_network=True)
    parser.resolvers.add(_Local())
    return etree.XMLSchema(etree.parse(XSD / "www.imsglobal.org" / "xsd" / name, parser))


@pytest.mark.skipif(
    not XSD.is_dir(), reason="the IMS schemas may not be redistributed, and ../shared/lms/xsd is absent"
)
@pytest.mark.parametrize("target", ["canvas", "qti21"])
def test_packages_follow_the_schemas(exported, target):
    own = "ims_qtiasiv1p2p1.xsd" if target == "canvas" else "imsqti_v2p1.xsd"
    for name, content in unzipped(exported(target)[0]).items():
        if name.endswith(".xml") and not name.endswith("assessment_meta.xml"):
            checker = schema("imscp_v1p1.xsd" if name == "imsmanifest.xml" else own)
            assert checker.validate(etree.fromstring(content)), (name, str(checker.error_log)[:600])


@pytest.mark.parametrize("target", ["canvas", "qti21"])
def test_identifiers_are_unique_and_resolve(exported, target):
    files = unzipped(exported(target)[0])

    def unique(names):
        assert len(set(names)) == len(names)
        return set(names)

    manifest = etree.fromstring(files["imsmanifest.xml"])
    assert set(manifest.xpath("//@identifierref")) <= unique(manifest.xpath("//@identifier"))
    assert set(manifest.xpath("//@href")) == files.keys() - {"imsmanifest.xml"}
    for name in (one for one in files if one.endswith(".xml")):
        assert {found.decode() for found in re.findall(rb"images/\w+\.\w+", files[name])} <= files.keys()
        assert b"data:image" not in files[name]
    if target == "canvas":
        quiz = canvas_quiz(files)
        assert unique([one.get("ident") for one in quiz.iter("{*}assessment", "{*}section", "{*}item")])
        for item in quiz.iter("{*}item"):
            assert set(
                item.xpath(".//@respident | .//@linkrefid") + [one.text for one in item.iter("{*}varequal")]
            ) <= unique(item.xpath(".//@ident"))
        return
    test = etree.fromstring(files["test.xml"])
    assert unique(test.xpath("//*[not(local-name() = 'setOutcomeValue')]/@identifier"))
    for href in unique(test.xpath("//@href")):
        item = etree.fromstring(files[href])
        declared = unique(
            [one.get("identifier") for one in item.iter("{*}responseDeclaration", "{*}outcomeDeclaration")]
        )
        used = [one.get("identifier") for one in item.iter("{*}variable", "{*}setOutcomeValue", "{*}mapResponse")]
        assert {*used, *item.xpath("//@responseIdentifier | //@outcomeIdentifier")} <= declared


def test_moodle_names_are_unique_and_images_are_attached(exported):
    root = etree.parse(exported("moodle")[0]).getroot()
    names = root.xpath("//idnumber/text() | //category/text/text()")
    assert len(set(names)) == len(names)
    for element in root.xpath("//*[@format='html']"):
        assert set(re.findall(r'@@PLUGINFILE@@/([^"]+)', element.findtext("text"))) == set(element.xpath("file/@name"))
