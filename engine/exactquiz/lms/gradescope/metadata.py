"""What Gradescope says of an upload, and results that mark nothing and lose nothing.

It imports none of the marking code, so that it still runs when that fails.
"""

import json
import sys
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from exactquiz.files import write_atomically

Results = dict[str, Any]

# One hidden test hides the total too.
HIDDEN = "after_published"
NO_MARK = "The score of 0 is not a mark of your work."
_OURS = "exactquiz"
_FAULT = "The autograder failed, which is not your fault. Tell your teacher, and upload again when it is mended."


class Upload(NamedTuple):
    users: list[dict[str, Any]]
    # Oldest first, without those that failed on Gradescope's side.
    earlier: list[dict[str, Any]]

    @property
    def _last_results(self) -> Results:
        """Gradescope passes on only the latest."""
        return next((one["results"] for one in reversed(self.earlier) if one.get("results")), {})

    @property
    def record(self) -> dict[str, Any]:
        """What the last run left for this one: `sheet`, `held`, and how many `uploads` it accounts for."""
        return dict((self._last_results.get("extra_data") or {}).get(_OURS) or {})

    @property
    def unrecorded(self) -> int:
        """Earlier uploads whose attempts are not known, because the record was lost on its way."""
        return max(0, len(self.earlier) - int(self.record.get("uploads", 0)))

    def of_sheet(self, sheet_id: str) -> "Upload":
        """Without the results and scores of another's sheet, as after a group's upload."""
        is_own = self.record.get("sheet", sheet_id) == sheet_id
        return self if is_own else self._replace(earlier=[{} for _ in self.earlier])

    def results(self, score: float, lines: list[str], tests: list[Results], **changes: object) -> Results:
        record = self.record | changes | {"uploads": self.record.get("uploads", 0) + 1}
        formats = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")
        return {
            "score": score,
            "output": "\n".join(lines),
            **formats,
            "stdout_visibility": "hidden",
            "tests": tests,
            "extra_data": {_OURS: record},
        }

    def unmarked(self, problem: str) -> Results:
        """The earlier score stands, and is shown only if it was shown then."""
        lines = [problem, "This upload was not marked, and cost no attempt."]
        scores = [float(one["score"]) for one in self.earlier if one.get("score") is not None]
        if not scores or not ("sheet" in self.record or self.unrecorded):
            return self.results(0, [*lines, NO_MARK], [])
        last = self._last_results
        is_shown = last and all(test.get("visibility") != HIDDEN for test in last.get("tests", ()))
        tests = [] if is_shown else [{"name": "Earlier score", "status": "passed", "visibility": HIDDEN}]
        return self.results(scores[-1], [*lines, "The score of your last upload is kept."], tests)


def read_upload(root: Path) -> Upload:
    metadata = json.loads((root / "submission_metadata.json").read_bytes())
    earlier = [one for one in metadata.get("previous_submissions") or () if not one.get("autograder_error")]
    earlier.sort(key=lambda one: datetime.fromisoformat(one["submission_time"]))
    return Upload(metadata.get("users") or [], earlier)


def write_results(root: Path, results: Results) -> None:
    write_atomically(root / "results" / "results.json", json.dumps(results, indent=1))


def _write_fault(root: Path) -> None:
    # The first stands only if the metadata cannot be read.
    write_results(root, Upload([], []).results(0, [_FAULT, NO_MARK], []))
    write_results(root, read_upload(root).unmarked(_FAULT))


if __name__ == "__main__":
    _write_fault(Path(sys.argv[1]))
