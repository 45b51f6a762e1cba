"""An item's fixed material: literal YAML, CSV files and images, all from within its own folder."""

import base64
import re
from fractions import Fraction
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from exactquiz import limits
from exactquiz.errors import QuizError
from exactquiz.exact.arithmetic import Value, from_literal, tidy
from exactquiz.files import read_bytes
from exactquiz.items.nodes import COMMA_IN_BRACES, CutShort, Quoted, single_quoted
from exactquiz.items.tables import DECIMAL, read_table

_WORDS = {"true": True, "false": False, "null": None, "undefined": None}
_FRACTION = re.compile(r"-?\d{1,30}/[1-9]\d{0,30}")
_IMAGE = re.compile(r"!\[[^\[\]]*+\]\(\s*+(?:<([^<>]++)>|([^\s()]++))")
_IMAGE_TYPES = {
    ".png": "png",
    ".jpg": "jpeg",
    ".jpeg": "jpeg",
    ".gif": "gif",
    ".webp": "webp",
    ".svg": "svg+xml",
}


def _within(folder: Path, name: str) -> Path:
    try:
        path = (folder / name).resolve()
        inside = path.is_relative_to(folder.resolve()) and path.is_file()
    except (OSError, ValueError, RuntimeError):
        inside = False
    if not inside:
        raise QuizError(f"`{name}` is not a file within the item's folder.", "Check the name, or copy the file there.")
    return path


def data_value(node: Any, folder: Path) -> Value:
    if isinstance(node, dict) and list(node) == ["file"]:
        return read_table(_within(folder, str(node["file"])))
    return _literal(node)


def _literal(node: Any) -> Value:
    """Numbers are exact; `010`, `No` and anything in quotes stay text."""
    if isinstance(node, list):
        return [_literal(entry) for entry in node]
    if isinstance(node, dict):
        if getattr(node, "source", None) and any(entry == "" and type(entry) is str for entry in node.values()):
            raise QuizError(*COMMA_IN_BRACES)
        return {str(key): _literal(entry) for key, entry in node.items()}
    if isinstance(node, Quoted):
        return str(node)
    if DECIMAL.fullmatch(node):
        return from_literal(node)
    if _FRACTION.fullmatch(node):
        return tidy(Fraction(node))
    if isinstance(node, CutShort):
        raise QuizError("YAML drops everything after ` #` here.", f"Write: {single_quoted(node.whole)}")
    return _WORDS.get(node, str(node))


def images_in(text: str, folder: Path) -> dict[str, str]:
    """A data URL for each image that some Markdown shows."""
    images = {}
    for bracketed, bare in _IMAGE.findall(text):
        name = unquote(bracketed or bare)
        path = _within(folder, name)
        if path.suffix.lower() not in _IMAGE_TYPES:
            raise QuizError(f"`{name}` is not an image.", f"Use one of: {', '.join(_IMAGE_TYPES)}.")
        encoded = base64.b64encode(read_bytes(path, limits.IMAGE_BYTES)).decode()
        images[name] = f"data:image/{_IMAGE_TYPES[path.suffix.lower()]};base64,{encoded}"
    return images
