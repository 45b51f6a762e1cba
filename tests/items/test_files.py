"""Item files as people write and save them."""

import json
from fractions import Fraction

import pytest

from exactquiz import load_item
from kit import item, refusal, write

PART = "parts:\n  a:\n    ask: Q\n    answer: 1\n"
GOOD = "title: Café\nparams:\n  x: randint(2, 99)\nparts:\n  a:\n    ask: |\n      What is ${{ x }}/7$?\n    answer: x / 7\n"


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace("\n", "  \n").rstrip(),
        lambda text: f"---\n{text}...\n",
        lambda text: f"{text}---\n",
    ],
)
def test_saved_another_way(tmp_path, saved):
    clean = load_item(write(tmp_path / "clean" / "x.yaml", GOOD)).variant(3)
    other = load_item(write(tmp_path / "другая папка" / "x.yml", saved(GOOD))).variant(3)
    assert (other.key, other.item.title) == (clean.key, "Café")


@pytest.mark.parametrize("indent", [None, "\t"])
def test_json_is_exact_too(tmp_path, indent):
    source = {
        "$schema": "x",
        "title": "𝐱 é",
        "params": {"xs": [0.1, 0.2], "w": ["é"]},
        "parts": {"a": {"ask": "$\\frac12$\nok", "answer": "sum(xs)"}},
    }
    variant = load_item(write(tmp_path / "x.json", json.dumps(source, indent=indent))).variant(0)
    assert (variant.item.title, variant.params["w"], variant.answers) == ("𝐱 é", ["é"], {"a": Fraction(3, 10)})


def test_scalars_are_their_source_text():
    variant = item("""
        title: No
        data: {codes: [010, No, 0.10, '7', 1/3, true, 1:30]}
        params:
          pair: [max(1, 2), 0.10]
          members: {max(1, 2), min(3, 2), 5}
          block:
            - 1/2
            - 'text'
        parts:
          a: {ask: 0.10, type: choice, shuffle: false, options: {yes: {text: Yes, correct: yes}, no: No, 010: 010}}
    """).variant(0)
    assert variant.item.title == "No"
    assert variant.item.data["codes"] == ["010", "No", Fraction(1, 10), "7", Fraction(1, 3), True, "1:30"]
    assert variant.params == {"pair": [2, Fraction(1, 10)], "members": {2, 5}, "block": [Fraction(1, 2), "text"]}
    assert [*map(str, variant.questions["a"].option_texts.values())] == ["Yes", "No", "010"]
    assert (str(variant.questions["a"].text("ask")), variant.answers) == ("0.10", {"a": "yes"})


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        ("", 1, "The file is empty"),
        (f"```yaml\ntitle: T\n{PART}```", 1, "code fence"),
        ("Just a sentence", 1, "name: value"),
        (PART, 1, "`title` is missing"),
        ("title: T\nparts: {}", 2, "at least 1"),
        (f"title: T\npromt: x\n{PART}", 2, "Did you mean `prompt`?"),
        (f"Title: T\n{PART}", 1, "Did you mean `title`?"),
        (f"title: T\n{PART}    tolerence: exact", 6, "Did you mean `tolerance`?"),
        (f"title: T\n{PART}    tolerance: 0.01", 6, "{abs: 0.01}"),
        (f"title: T\n{PART}    tolerance: {{decimal: 2}}", 6, "Did you mean `decimals`?"),
        (f"title: T\n{PART}    type: vectro", 6, "Did you mean `vector`?"),
        (f"title: T\n{PART}    points: -1", 6, "cannot be negative"),
        (f"title: T\n{PART}    options: {{a: A, b: B}}", 6, "set `type` to one of: choice, select, order"),
        (f"title: T\n{PART}    answer: 2", 6, "`answer` appears twice"),
        (f"title: T\nformat: 2\n{PART}", 2, "Upgrade exactquiz"),
        ("title: T\nparts:\n  a:\n    ask: Q", 3, "`answer` is missing"),
        ("title: T\nparts:\n  a: {ask: One, two, answer: 1}", 3, "Put the text in single quotes"),
        (f'title: T\nprompt: "$\\frac12$"\n{PART}', 2, r"single quotes: '$\frac12$'"),
        (f'title: T\nprompt: "$\\nabla p$"\n{PART}', 2, r"'$\nabla p$'"),
        (f'title: T\nprompt: "$\\sigma$"\n{PART}', 2, r"prompt: '$\sigma$'"),
        (f"title: T\nprompt: Count the # of rows\n{PART}", 2, "'Count the # of rows'"),
        (f"title: T\nprompt: Look. #3 is odd.\n{PART}", 2, "'Look. #3 is odd.'"),
        (f"title: T\nprompt: {{{{ 1 }}}} row\n{PART}", 2, "prompt: '{{ 1 }} row'"),
        (f"title: T\nprompt: {{{{ 1 }}}}\n{PART}", 2, "prompt: '{{ 1 }}'"),
        (f"title: T\nprompt: Note: it's so\n{PART}", 2, "prompt: 'Note: it''s so'"),
        (f"title: T\nprompt: *Bold* start\n{PART}", 2, "prompt: '*Bold* start'"),
        (f"title: T\nprompt: ![alt](x.png)\n{PART}", 2, "prompt: '![alt](x.png)'"),
        (f"title: T\nlet:\n  f: [x[0] for x in y]\n{PART}", 3, "f: '[x[0] for x in y]'"),
        (f"title: T\nlet:\n\tf: 1\n{PART}", 3, "Indent with spaces"),
        (f"title: !!python/object/apply:os.system [ls]\n{PART}", 1, "tags are not allowed"),
        (f"title: T\x07\n{PART}", 1, "control character"),
        (f"title: T\n{PART}---\ntitle: U", 7, "second document"),
        (f"title: T\nprompt: |\n  One\n  {{{{ nmae }}}}\nlet: {{name: 1}}\n{PART}", 4, "Did you mean `name`?"),
        (f"title: T\nprompt: A {{{{ 1 b\n{PART}", 2, "never closed"),
        (f"title: T\nprompt: $50% x$\n{PART}", 2, r"Write \%"),
        (f"title: T\nlet:\n  p: q\n  q: p\n{PART}", 3, "p → q → p"),
        (f"title: T\nlet:\n  p: randint(1, 2)\n{PART}", 3, "only in an item's `params`"),
        (f"title: T\nparams:\n  p: q\n  q: 1\n{PART}", 3, "not drawn before it"),
        (f"title: T\nparams:\n  a: 1\n{PART}", 5, "already a name in `params`"),
        (f"title: T\n{PART}  A: {{ask: Q, answer: 1}}", 6, "already a name"),
        (f"title: T\nparams:\n  my-name: 1\n{PART}", 3, "cannot be a name"),
        (f"title: T\nrequire: [max(1, 2) > 0]\n{PART}", 2, "each on its own line"),
        (f"title: T\ndata:\n  x: {{text: One, two}}\n{PART}", 3, "Put the text in single quotes"),
        (f"title: T\ndata: &a [*a]\n{PART}", 2, "no finished anchor"),
        (f"title: T\ndata: {{x: {'[' * 5000}\n{PART}", 2, "limit of 40 levels"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_broken_item_names_line_and_remedy(source, line, message):
    error = refusal(item, source)
    assert error.startswith(f"sample.yaml, line {line}")
    assert message in error


def test_real_comments_are_fine():
    assert item(f"title: T   # a comment\nprompt: Go on. # another\n{PART}    points: 2 # more").spec.prompt == "Go on."


def test_aliases_work_but_cannot_multiply():
    assert item(f"title: &t T\nprompt: *t\n{PART}").spec.prompt == "T"
    levels = "".join(f"  n{n + 1}: &n{n + 1} [{', '.join([f'*n{n}'] * 9)}]\n" for n in range(12))
    assert "counting each alias in full" in refusal(item, f"title: T\ndata:\n  n0: &n0 [1]\n{levels}{PART}")


def test_json_errors(tmp_path):
    assert "x.json, line 2: This is not valid JSON" in refusal(load_item, write(tmp_path / "x.json", '{"title":\nT}'))
    assert "each backslash twice" in refusal(load_item, write(tmp_path / "x.json", r'{"title": "$\frac12$"}'))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PK\x03\x04....", "Word"),
        (b"{\\rtf1 x}", "RTF"),
        (b"%PDF-1.7", "PDF"),
        (GOOD.encode("utf-16"), "UTF-16"),
        (PART.encode("utf-16-le"), "UTF-16"),
        (GOOD.encode("cp1252"), "not UTF-8"),
        (b"#" * 1_000_001, "over the limit"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_other_formats_are_told_what_they_are(tmp_path, content, message):
    (tmp_path / "x.yaml").write_bytes(content)
    assert message in refusal(load_item, tmp_path / "x.yaml")


def table(folder, text):
    write(folder / "rows.csv", text)
    return load_item(write(folder / "x.yaml", f"title: T\ndata: {{rows: {{file: rows.csv}}}}\n{PART}")).data["rows"]


@pytest.mark.parametrize(
    "text",
    [
        "id,name,score\n007,Zoë,0.1\n010,No,\n",
        "\ufeffid,name,score\r\n007,Zoë,0.10\r\n010,No,NA\r\n,,\r\n",
        "sep=;\nid;name;score\n007;Zoë;0,1\n010;No;\n",
        "Marks, by pupil\n\nid\tname\tscore\n007\tZoë\t10%\n\n010\tNo\t\n",
        'Marks,,,\n"id", "name", "score",\n"007", "Zoë", "0,1",\n"010", "No", "",',
    ],
)
def test_csv_as_spreadsheets_save_it(tmp_path, text):
    assert table(tmp_path, text) == [
        {"id": "007", "name": "Zoë", "score": Fraction(1, 10)},
        {"id": "010", "name": "No", "score": None},
    ]


def test_csv_of_one_column_with_decimal_commas(tmp_path):
    assert table(tmp_path, "score\n0,5\n1,25\n-2,0\n") == [
        {"score": Fraction(1, 2)},
        {"score": Fraction(5, 4)},
        {"score": -2},
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a;b\n1;1,234\n", "line 2: `1,234` stands in a column of numbers. “1,234” could mean"),
        ("a,b\n1,2\n1,3\n1,O.5\n", "line 4: `O.5`"),
        ("a,b\n1,2\n1,2\n3,4,5\n", "line 4: This row does not line up"),
        ("a,b\n1,2\n1,3\n1,(4)\n", "line 4: `(4)`"),
        ("a,b\n1,2\n1,3\n1,#DIV/0!\n", "line 4: `#DIV/0!`"),
        ("name,b\nx,2\ny,3\nTotal,5\n", "line 4: The last row looks like a total"),
        ("a,a\n1,2\n", "same name"),
        ("a,b\n", "at least one row"),
    ],
)
def test_doubtful_csv_is_refused(tmp_path, text, message):
    assert message in refusal(table, tmp_path, text)


@pytest.mark.parametrize("field", ["data: {x: {file: '%s'}}", "prompt: 'See ![x](%s)'"])
@pytest.mark.parametrize("route", ["relative", "absolute", "link"])
def test_item_reads_nothing_outside_its_folder(tmp_path, field, route):
    outside = write(tmp_path / "outside.png", "a,b\n1,2\n")
    (tmp_path / "bank").mkdir()
    (tmp_path / "bank" / "link.png").symlink_to(outside)
    name = {"relative": "../outside.png", "absolute": outside, "link": "link.png"}[route]
    error = refusal(load_item, write(tmp_path / "bank" / "x.yaml", f"title: T\n{field % name}\n{PART}"))
    assert "line 2" in error
    assert "not a file within the item's folder" in error
