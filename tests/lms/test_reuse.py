"""Work that an export does once for many variants must never carry one variant's content into another."""

import zipfile
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactquiz.exact.memo import Memo
from exactquiz.items.variant import Wording
from exactquiz.lms.describe import describe
from exactquiz.lms.markup import Markup, xml_bytes, xml_safe
from exactquiz.text.template import fixed_text
from kit import item, run

# The answer, the mistake and each text hang on a parameter of their own.
APART = """
    title: T
    params: {a: 'randint(1, 2)', b: 'randint(3, 4)', c: 'randint(0, 1)', d: 'randint(0, 1)', f: 'randint(0, 1)', g: 'randint(0, 1)'}
    parts:
      x:
        ask: Ask {{ c }}
        answer: a
        hint: Hint {{ d }}
        solution: Solution {{ f }}
        mistakes: {slip: {answer: b, feedback: 'Feedback {{ g }}'}}
"""


def test_a_part_is_shared_only_by_variants_that_agree_in_all_of_it():
    apart, known, shared = item(APART), Memo(1000), set()
    for variant in map(apart.variant, range(400)):
        (part,) = describe(variant, Wording.of(variant), Fraction(1), known).parts
        (afresh,) = describe(variant, Wording.of(variant), Fraction(1)).parts
        assert vars(part) == vars(afresh)
        shared.add(part)
    assert len(shared) <= 2**6


def test_maths_within_a_tag_is_written_for_each_variant():
    markup = Markup()
    for n in (1, 2):
        html = markup.block(fixed_text(f'[link](page "${n}$") and ${n}$'))
        assert f'title="{n}"' in html and rf"\({n}\)" in html


@given(st.text(st.characters() | st.sampled_from("\x00\x0b\t\ud800\udfff\ufffe\uffff\ufffd\ud7ff")))
def test_xml_bytes_are_the_safe_text(text):
    assert xml_bytes(text) == xml_safe(text).encode()


@pytest.mark.usefixtures("here")
def test_a_package_holds_neither_the_date_nor_the_system():
    run("export", "cost-cutoff", "--to", "canvas", "--variants", 1, "--seed", 1, "--out", "out.zip")
    with zipfile.ZipFile("out.zip") as archive:
        found = {(one.date_time[0], one.create_system, one.external_attr >> 16) for one in archive.infolist()}
    assert found == {(1980, 3, 0o100644)}
