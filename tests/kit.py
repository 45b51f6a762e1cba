"""Shorthand for building items and running `quiz` in tests."""

import functools
import json
import re
import textwrap
from importlib.resources import files
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner

import exactquiz
from exactquiz.cli.main import quiz
from exactquiz.items.document import parse_document
from exactquiz.items.loading import item_from

ROOT = Path(__file__).parent.parent


def item(source, name="sample"):
    return item_from(parse_document(textwrap.dedent(source), f"{name}.yaml"), Path(f"{name}.yaml"))


@functools.cache
def one_part(**fields):
    """A variant with the single part `x`. Values are YAML."""
    lines = "".join(f"    {name}: {value}\n" for name, value in fields.items())
    return item(f"title: T\nparts:\n  x:\n    ask: Q\n{lines}").variant(0)


def mark(typed, answer, **fields):
    return exactquiz.check(one_part(answer=json.dumps(answer, ensure_ascii=False), **fields), {"x": typed}).parts["x"]


def refusal(call, *arguments, **keywords):
    with pytest.raises(exactquiz.QuizError) as caught:
        call(*arguments, **keywords)
    return str(caught.value)


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text), encoding="utf-8", newline="")
    return path


def run(*arguments, status=0):
    result = CliRunner().invoke(quiz, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def bad_input(*arguments):
    """The one message that a command gives for bad input."""
    result = run(*arguments, status=2)
    assert result.stdout == ""
    assert result.stderr.count("Error:") == 1
    return result.stderr


@functools.cache
def _validator(name):
    schema = json.loads((files("exactquiz.schema") / f"{name}.schema.json").read_text(encoding="utf-8"))
    return jsonschema.Draft202012Validator(schema)


def conforming(name, value):
    _validator(name).validate(value)
    return value


def checked(path, *options):
    """What `quiz check --json` prints, once it has passed the schema."""
    return conforming("result", json.loads(run("check", path, "--json", *options).stdout))


def statuses(report):
    return {part["part"]: part["status"] for part in report["parts"]}


def fill(text, **answers):
    for name, typed in answers.items():
        text, count = re.subn(rf"(?m)^{name} = $", lambda _, line=f"{name} = {typed}": line, text, count=1)
        assert count, name
    return text
