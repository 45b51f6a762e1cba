import json

import jsonschema
import pytest
import yaml

from exactquiz.authoring.generated import generated_files
from exactquiz.authoring.schemas import schema_files
from kit import ROOT, conforming


def test_generated_files_are_current():
    stale = [name for name, text in generated_files().items() if (ROOT / name).read_text(encoding="utf-8") != text]
    assert stale == [], "run `make generated`"


def undescribed(schema):
    if isinstance(schema, dict):
        yield from (name for name, field in schema.get("properties", {}).items() if not field.get("description"))
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from undescribed(inner)


@pytest.mark.parametrize("text", schema_files().values(), ids=schema_files().keys())
def test_every_field_is_described(text):
    jsonschema.Draft202012Validator.check_schema(json.loads(text))
    assert list(undescribed(json.loads(text))) == []


SHIPPED = [*sorted((ROOT / "questions").glob("*/*.yaml")), ROOT / "engine/exactquiz/authoring/starter.yaml"]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_shipped_file_meets_its_schema(path):
    as_an_editor_sees_it = json.loads(json.dumps(yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)))
    assert conforming("quiz" if path.parent.name == "quizzes" else "item", as_an_editor_sees_it)["title"]


@pytest.mark.parametrize(
    "part", [{"ask": "Q", "anwser": 1}, {"answer": 1}, {"ask": "Q", "type": "nmber"}, {"ask": "Q", "tolerance": 0.1}]
)
def test_schema_rejects_a_wrong_part(part):
    with pytest.raises(jsonschema.ValidationError):
        conforming("item", {"title": "T", "parts": {"a": part}})
