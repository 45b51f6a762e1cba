"""The outcome for text that cannot be understood. It is neither a wrong answer nor our fault."""

from exactquiz.errors import excerpt


class Unreadable(Exception):
    """Why an answer was not understood, and the offset in it where that showed."""

    def __init__(self, problem: str, offset: int | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.offset = offset

    def explain(self, typed: str) -> str:
        if self.offset is None:
            return self.problem
        if self.offset >= len(typed):
            return f"{self.problem} See the end of “{excerpt(typed[-24:])}”."
        column = self.offset - typed.rfind("\n", 0, self.offset)
        line = typed.count("\n", 0, self.offset) + 1
        where = f"character {column}" + (f" of your answer's line {line}" if line > 1 else "")
        return f"{self.problem} See {where}: “{excerpt(typed[self.offset :], 24)}”."


def ambiguous(typed: str, first: str, second: str, offset: int | None) -> Unreadable:
    return Unreadable(f"“{excerpt(typed)}” could mean {first} or {second}. Write the one that you mean.", offset)
