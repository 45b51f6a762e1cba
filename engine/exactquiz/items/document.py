"""Reads YAML and JSON with every scalar as its source text, and with the line of every field."""

import json
import re
from pathlib import Path
from typing import Any

from exactquiz import limits
from exactquiz.errors import Place, QuizError
from exactquiz.files import read_text
from exactquiz.items.nodes import Document, too_deep

SUFFIXES = (".yaml", ".yml", ".json")

_SURROGATE_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.I)


def read_document(path: Path, limit: int = limits.SOURCE_FILE_BYTES) -> Document:
    return parse_document(read_text(path, limit), str(path), is_json=path.suffix.lower() == ".json")


def parse_json(text: str, file: str) -> Any:
    try:
        return json.loads(text, parse_int=lambda digits: int(digits) if len(digits) < 4000 else digits)
    except json.JSONDecodeError as error:
        remedy = r"Write each backslash twice, as in \\frac." if "escape" in error.msg else "Mend that line."
        raise QuizError(f"This is not valid JSON: {error.msg}.", remedy, Place(file, error.lineno)) from None
    except RecursionError:
        raise too_deep(Place(file)) from None


def parse_document(text: str, file: str, *, is_json: bool = False) -> Document:
    text = text.replace("\xa0", " ")
    if text.lstrip().startswith("```"):
        raise QuizError("The file starts with a Markdown code fence.", "Remove the ``` lines.", Place(file, 1))
    if is_json and text.strip():
        parse_json(text, file)
        # YAML reads the rest of JSON, and gives the lines that the json module cannot.
        text = _SURROGATE_PAIR.sub(lambda pair: str(json.loads(f'"{pair[0]}"')), text).replace("\t", " ")
    # Marking against a key reads no YAML, and so need not wait for its parser.
    from exactquiz.items.yaml_nodes import build_document

    return build_document(text, file, is_json)
