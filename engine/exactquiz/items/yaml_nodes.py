"""Builds a document's nodes from YAML's events."""

from collections.abc import Iterator
from typing import Any

import yaml

from exactquiz import limits
from exactquiz.errors import Place, QuizError
from exactquiz.items.nodes import CutShort, Document, KeyPath, Listed, Mapped, Quoted, too_deep
from exactquiz.items.yaml_advice import damaged_latex, explain, requote


def build_document(text: str, file: str, is_json: bool) -> Document:
    try:
        return _Builder(text, file, is_json).document()
    except yaml.YAMLError as error:
        raise explain(error, text, file) from None


class _Builder:
    """Builds nodes from the parser's events, so that depth and aliases are counted as they come."""

    def __init__(self, text: str, file: str, is_json: bool) -> None:
        self._text = text
        self._file = file
        self._is_json = is_json
        self._events: Iterator[Any] = yaml.parse(text, yaml.CBaseLoader)
        self._lines: dict[KeyPath, int] = {}
        # Each anchor's node, with how many nodes it stands for and how deep they go.
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._size = self._deepest = 0

    def document(self) -> Document:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, ())
                if root and node:
                    raise QuizError("The file holds a second document.", "Remove the `---`.", self._place(event))
                root = root or node
        if not root:
            raise QuizError("The file is empty.", "Check that it was saved.", Place(self._file, 1))
        return Document(self._file, root, {(): 1} | self._lines)

    def _place(self, event: Any) -> Place:
        return Place(self._file, event.start_mark.line + 1)

    def _count(self, event: Any, size: int, depth: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise too_deep(self._place(event))
        if self._size > limits.YAML_NODES:
            problem = f"The file is past the limit of {limits.YAML_NODES:,} values, counting each alias in full."
            raise QuizError(problem, "Use fewer aliases, or move tables to a CSV file.", self._place(event))

    def _node(self, event: Any, path: KeyPath) -> Any:
        is_alias = isinstance(event, yaml.AliasEvent)
        is_block = getattr(event, "style", "") in ("|", ">")
        self._lines.setdefault(path, event.start_mark.line + 1)
        self._lines[path] += is_block
        if is_alias:
            if event.anchor not in self._anchors:
                problem = f"The alias `*{event.anchor}` has no finished anchor above it."
                raise QuizError(problem, requote(self._text, event.start_mark.line), self._place(event))
            node, size, height = self._anchors[event.anchor]
            self._count(event, size + len(node) // 100, len(path) + height)
            return node
        if event.tag:
            problem = f"YAML takes `{event.tag}` for a tag, and tags are not allowed."
            raise QuizError(problem, requote(self._text, event.start_mark.line), self._place(event))
        size_before = self._size
        self._count(event, 1, len(path))
        node = self._scalar(event) if isinstance(event, yaml.ScalarEvent) else self._collection(event, path)
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size_before, self._deepest - len(path)
        return node

    def _scalar(self, event: Any) -> str:
        value: str = event.value
        start, end = event.start_mark.index, event.end_mark.index
        if event.style == '"' and (problem := damaged_latex(self._text[start:end], self._is_json)):
            raise problem.at(self._place(event))
        if event.style:
            return Quoted(value)
        rest = self._text[end : end + 300].partition("\n")[0] if self._text.startswith(" #", end) else ""
        if rest and (rest[2:3].strip() or not value.endswith((".", "?", "!", "$"))):
            scalar = CutShort(value)
            scalar.whole = (value + rest).strip()
            return scalar
        return value

    def _collection(self, opening: Any, path: KeyPath) -> Listed | Mapped:
        node = Listed() if isinstance(opening, yaml.SequenceStartEvent) else Mapped()
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            if isinstance(node, Listed):
                node.append(self._node(event, (*path, len(node))))
            else:
                key = self._key(event, node, flow=opening.flow_style)
                self._lines[(*path, key)] = event.start_mark.line + 1
                node[key] = self._node(next(self._events), (*path, key))
        if opening.flow_style and not self._is_json and not opening.anchor:
            node.source = self._text[opening.start_mark.index : event.end_mark.index]
        return node

    def _key(self, event: Any, mapping: Mapped, flow: bool) -> str:
        is_scalar = isinstance(event, yaml.ScalarEvent)
        if not is_scalar:
            problem = "YAML takes a value that starts with `{{` or `{[` for a mapping."
            raise QuizError(problem, requote(self._text, event.start_mark.line), self._place(event))
        # In `{max(a, b), min(a, b)}` YAML sees the key `b)` twice; that is an expression, not a mapping.
        is_member = flow and not self._text[event.end_mark.index : event.end_mark.index + 8].lstrip().startswith(":")
        if event.value in mapping and not is_member:
            raise QuizError(f"`{event.value}` appears twice.", "Rename or remove one.", self._place(event))
        return str(event.value)
