import re

from kit import ROOT


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, as in Debian 12 and on Gradescope, matches those wrongly. Write `(?>(?:…)*)`."""
    sources = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "engine").rglob("*.py")}
    assert [name for name, text in sources.items() if re.search(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+", text)] == []
