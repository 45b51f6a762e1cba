"""What one student handed in, however it arrived."""

from typing import NamedTuple

from exactquiz.answers.grammar.unreadable import Unreadable

# By item, then by part.
TypedAnswers = dict[str, dict[str, str | Unreadable]]


class Work(NamedTuple):
    student: str
    # None where there is nothing that can be marked.
    answers: TypedAnswers | None = None
    # The file or the attempt that was used.
    source: str = ""
    # For the instructor.
    notes: tuple[str, ...] = ()
    # Whether something arrived that a person must look at.
    in_doubt: bool = False
    # Lines of the file that fitted nowhere, for the student too.
    notices: tuple[str, ...] = ()

    def typed(self, item: str, part: str) -> str:
        answer = (self.answers or {}).get(item, {}).get(part, "")
        return answer if isinstance(answer, str) else f"({answer.problem})"
