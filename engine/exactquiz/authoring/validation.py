"""What `quiz validate` finds. A problem makes an item unusable; a warning makes it weaker than it could be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from exactquiz.authoring.examples import failed_examples
from exactquiz.authoring.survey import Survey
from exactquiz.errors import QuizError
from exactquiz.items.bank import Bank, Entry, is_path
from exactquiz.sheets.selection import select

MOST_FROM_GUESSING = Fraction(3, 10)
LEAST_ACCEPTANCE = Fraction(1, 100)
# Rounding twice flips a last digit in a few draws of a hundred, however sound the item.
MOST_ROUNDING_FAILURES = Fraction(1, 20)


@dataclass
class Findings:
    id: str
    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    seeds: int = 0
    distinct_variants: int = 0
    acceptance_rate: float | None = None
    # Shares of the numeric marks, by way of guessing.
    guessing: dict[str, float] = field(default_factory=dict)
    # Shares of the seeds, by `part.mistake` and by part.
    live_mistakes: dict[str, float] = field(default_factory=dict)
    rounding_failures: dict[str, float] = field(default_factory=dict)
    coinciding_mistakes: list[tuple[str, str]] = field(default_factory=list)
    selects_with_few_false_options: list[str] = field(default_factory=list)


def plan_validation(names: Sequence[str], folders: Sequence[Path]) -> tuple[list[Entry], list[Findings]]:
    """The items to validate, and the findings on any quiz or file that does not get that far."""
    # A folder that is named as the selection is a bank to check in full.
    bank = Bank(folders)
    named_folders = [Path(name) for name in names if Path(name).is_dir() and not bank.has_name(name)]
    if named_folders:
        bank = Bank([*folders, *named_folders])
    wanted = [name for name in names if Path(name) not in named_folders]
    if named_folders or not names:
        roots = [folder.resolve() for folder in named_folders or folders]
        files = {name: Path(entry.file) for name, entry in bank.items.items()} | bank.quizzes
        wanted += [name for name, file in files.items() if not roots or any(map(file.resolve().is_relative_to, roots))]
    entries: dict[Path, Entry] = {}
    broken = []
    for name in wanted:
        try:
            entries |= {Path(one.file).resolve(): one for one in select(bank, [name], None).entries.values()}
            select(bank, [name], 0).instructions()
        except QuizError as error:
            if not (Path(name).is_file() if is_path(name) else bank.has_name(name)):
                raise
            broken.append(Findings(Path(name).stem, [str(error)]))
    return list(entries.values()), broken


def validate_item(entry: Entry, seeds: int) -> Findings:
    findings = Findings(entry.id)
    try:
        survey = Survey(entry.load())
        findings.problems += dict.fromkeys(map(str, failed_examples(survey.item)))
        for seed in range(seeds):
            survey.add(seed)
        _summarise(survey, findings)
    except QuizError as error:
        findings.problems += [str(error)] * (str(error) not in findings.problems)
    return findings


def _summarise(survey: Survey, findings: Findings) -> None:
    seeds = findings.seeds = len(survey.variants)
    mistakes = [f"{name}.{mistake.id}" for name, part in survey.item.parts.items() for mistake in part.mistakes]
    findings.distinct_variants = len(survey.wordings)
    findings.acceptance_rate = seeds / survey.tries
    findings.guessing = {way: float(share) for way, share in survey.guessing().items()}
    findings.live_mistakes = {name: survey.live[name] / seeds for name in mistakes}
    findings.rounding_failures = {name: len(failed) / seeds for name, failed in survey.rounding_failures.items()}
    findings.coinciding_mistakes = [
        (first, second)
        for (first, second), count in survey.together.items()
        if count == survey.live[second]  # The second is then never the one that is named.
    ]
    findings.selects_with_few_false_options = list(survey.few_false_options)
    findings.warnings += _warnings(survey, findings)


def _warnings(survey: Survey, findings: Findings) -> Iterator[str]:
    for name, part in survey.item.parts.items():
        for field_name in ("ask", "hint"):
            if any(hole.source == name for hole in part.template(field_name).holes):
                yield f"The {field_name} of `{name}` shows its own answer."
    if survey.tries * LEAST_ACCEPTANCE > findings.seeds:
        yield f"Only {findings.acceptance_rate:.1%} of draws are accepted, so drawing is slow and some seeds may fail."
    for way, share in findings.guessing.items():
        if share > MOST_FROM_GUESSING:
            yield f"Typing {way} earns {share:.0%} of the numeric marks."
    for name in (name for name, share in findings.live_mistakes.items() if not share):
        yield f"The mistake `{name}` never gives a wrong answer."
    for first, second in findings.coinciding_mistakes:
        yield f"The mistakes `{first}` and `{second}` always give the same answer."
    for name, failed in survey.rounding_failures.items():
        if len(failed) > max(2, int(MOST_ROUNDING_FAILURES * findings.seeds)):
            share = findings.rounding_failures[name]
            yield f"Keeping the two extra places still fails `{name}` on {share:.0%} of seeds, such as {failed[0]}."
    for name, seeds in survey.few_false_options.items():
        yield f"The select `{name}` shows fewer than two false options, as with seed {seeds[0]}."
