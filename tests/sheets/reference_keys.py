"""Rewrites `answers_keys/reference/`. Run it only when a change to what a seed draws is meant."""

from pathlib import Path

from exactquiz.files import write_atomically
from exactquiz.items.bank import Bank
from exactquiz.sheets.key import key_text
from exactquiz.sheets.selection import draw_sheet, select

FOLDER = Path(__file__).parents[2] / "answers_keys" / "reference"

if __name__ == "__main__":
    bank = Bank()
    for stale in FOLDER.glob("*.json"):
        stale.unlink()
    for names, seed in (
        (["decision-lab"], 0),
        (["decision-lab"], 7),
        (["decision-lab"], 2**64),
        (list(bank.topics), 1),
    ):
        sheet = draw_sheet(select(bank, names, seed), seed)
        write_atomically(FOLDER / f"{sheet.id}.json", key_text(sheet))
