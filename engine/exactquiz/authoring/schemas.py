"""Generates the JSON Schemas from the models. `make generated` writes them to `schema/`."""

import json
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from exactquiz.items.fields import Source
from exactquiz.items.spec import ItemSpec
from exactquiz.sheets.header import Header
from exactquiz.sheets.key import KeySpec
from exactquiz.sheets.quiz import QuizSpec
from exactquiz.sheets.report import Report


class AnswersSpec(BaseModel):
    """An answer file as JSON or YAML. Beside `sheet`, each key is an item's id, holding its answers by part."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, dict[str, Source]]

    sheet: Header = Field(description="The `[sheet]` section of the `answers.txt` that was handed out.")


_MODELS: dict[str, type[BaseModel]] = {
    "item": ItemSpec,
    "quiz": QuizSpec,
    "answers": AnswersSpec,
    "key": KeySpec,
    "result": Report,
}


def _schema(name: str, model: type[BaseModel]) -> dict[str, Any]:
    schema = model.model_json_schema()
    schema["properties"]["$schema"] = {"type": "string", "description": "Where editors find this schema."}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": f"exactquiz {name}"}


def schema_files() -> dict[str, str]:
    """Each file's text, by its name."""
    return {
        f"{name}.schema.json": json.dumps(_schema(name, model), indent=2, ensure_ascii=False) + "\n"
        for name, model in _MODELS.items()
    }
