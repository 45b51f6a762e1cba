"""Where YAML's own rules catch an author out, says so and shows the quoted form."""

import re

import yaml

from exactquiz.errors import Place, QuizError, excerpt
from exactquiz.items.nodes import single_quoted, too_deep

_FIELD = re.compile(r"\s*(?:- )?(?:(?P<key>[\w-]+):\s+)?(?P<value>\S.*?)\s*$")
_LATEX_ESCAPE = re.compile(r"\\\\|(\\(?:[abefrtvNLP][a-zA-Z]|_|n(?:abla|eq?|u|ot|otin|eg|mid|leq|geq)(?![a-zA-Z])))")
_BLOCK = "put it on the lines below `|`"


def requote(text: str, line_index: int) -> str:
    """Advice that shows a line with its value in single quotes."""
    lines = text.split("\n")
    field = _FIELD.match(lines[min(line_index, len(lines) - 1)][:2000])
    if field is None or field["key"] is None:
        return f"Check the indentation, and that each line is `name: value`. For long text, {_BLOCK}."
    value = field["value"]
    if re.match(r"\{[\w-]+: ", value):
        return "Put each `name: value` on a line of its own, indented, or quote any value that holds a bracket."
    value = value[1:-1] if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'" else value
    return f"If the value is text or one expression, {_BLOCK}, or write: {field['key']}: {single_quoted(value)}"


def damaged_latex(source: str, is_json: bool) -> QuizError | None:
    r"""The error for double-quoted text in which `\frac` would become a form feed and `rac`."""
    for escape in _LATEX_ESCAPE.finditer(source):
        if escape[1] and (not is_json or escape[1][1] != "t" or "$" in source):
            command = re.split(r"[^\\\w]", source[escape.start() :])[0]
            remedy = f"Write it in single quotes: {single_quoted(excerpt(source[1:-1], 400))}"
            problem = f"In double quotes, the backslash of `{excerpt(command, 20)}` is read as an escape."
            return QuizError(problem, "Write each backslash twice." if is_json else remedy)
    return None


def explain(error: yaml.YAMLError, text: str, file: str) -> QuizError:
    if isinstance(error, yaml.reader.ReaderError):
        line = text.encode()[: error.position].count(b"\n") + 1
        return QuizError("There is a control character here.", "Retype the line.", Place(file, line))
    problem = str(getattr(error, "problem", error))
    context = str(getattr(error, "context", ""))
    unfinished = "flow" in context or "quoted" in context or "simple key" in context
    mark = getattr(error, "context_mark" if unfinished else "problem_mark", None)
    line_index = mark.line if mark else 0
    lines = text.split("\n")
    suspects = lines[line_index : line_index + 1]
    remedy = requote(text, line_index)
    if "tab" in problem or any(re.match(r" *\t", line) for line in suspects):
        problem, remedy = "the line is indented with a tab", "Indent with spaces."
    elif "nesting depth" in problem:
        return too_deep(Place(file, line_index + 1))
    elif "expected key" in problem and not any(re.search(r""":\s+['"\[{]""", line) for line in suspects):
        remedy = "Check that the line is indented like the others of its group."
    return QuizError(f"This is not valid YAML: {problem}.", remedy, Place(file, line_index + 1))
