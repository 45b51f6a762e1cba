"""Writes a new item for an author to edit."""

from importlib.resources import files
from pathlib import Path

from exactquiz.errors import Place, QuizError
from exactquiz.files import write_atomically
from exactquiz.items.bank import QUIZ_FOLDER, Bank
from exactquiz.items.loading import checked_id


def write_starter(name: str, bank: Bank) -> Path:
    """`name` is an id, or a path that ends in one."""
    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    identifier = checked_id(path)
    if name.lower().endswith(".json"):
        raise QuizError("The starter item is YAML.", "Leave out .json.")
    if path.resolve().parent.name == QUIZ_FOLDER:
        raise QuizError(f"`quiz new` writes an item, and `{QUIZ_FOLDER}` is for quiz files.", "Name a topic's folder.")
    if path.exists():
        raise QuizError("This file exists already.", "Choose another id.", Place(str(path)))
    if bank.has_name(identifier):
        raise QuizError(f"`{identifier}` is already the name of an item, topic or quiz.", "Choose another id.")
    schema = Path(str(files("exactquiz.schema") / "item.schema.json")).resolve().as_uri()
    starter = (files("exactquiz.authoring") / "starter.yaml").read_text(encoding="utf-8")
    write_atomically(path, f"# yaml-language-server: $schema={schema}\n{starter}")
    return path
