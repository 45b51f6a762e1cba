"""Writes a sheet's files. Neither typed answers nor an issued key is ever overwritten."""

from pathlib import Path
from typing import NamedTuple

from exactquiz import limits
from exactquiz.errors import Place, QuizError
from exactquiz.files import read_text, write_atomically
from exactquiz.sheets.answer_file import read_answer_file
from exactquiz.sheets.answer_form import answer_form
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.pages import solutions_page, worksheet_page
from exactquiz.sheets.sheet import Sheet

WORKSHEET, ANSWERS = "worksheet.html", "answers.txt"


class Issued(NamedTuple):
    kept_answers: bool
    kept_key: bool


def issue(sheet: Sheet, folder: Path, keys: KeysFolder) -> Issued:
    if keys.path.resolve() == folder.resolve():
        raise QuizError(
            "The key and solutions would go out with the worksheet.", "Give --keys another folder than --out."
        )
    # Everything that can fail on an item's account does so before the first file is written.
    worksheet, solutions, form = worksheet_page(sheet), solutions_page(sheet), answer_form(sheet)
    keep_answers = (folder / ANSWERS).exists() and _belongs_to(sheet, folder / ANSWERS, keys)
    keys.prepare()
    is_new_key = keys.add(sheet)
    write_atomically(keys.solutions_path(sheet.id), solutions, private=True)
    write_atomically(folder / WORKSHEET, worksheet)
    if not keep_answers:
        write_atomically(folder / ANSWERS, form)
    return Issued(keep_answers, not is_new_key)


def _belongs_to(sheet: Sheet, path: Path, keys: KeysFolder) -> bool:
    """Whether an existing answer file is this sheet's. Another sheet's may be replaced only if untouched."""
    try:
        other_id = read_answer_file(path).header.id
        if other_id == sheet.id:
            return True
        other = keys.find(other_id) if other_id else None
        if other and answer_form(other) == read_text(path, limits.ANSWER_FILE_BYTES):
            return False
    except QuizError:
        pass  # Whatever it is, it is somebody's work.
    problem = "This file is not this sheet's, and may hold typed answers, so nothing was written."
    raise QuizError(problem, "Choose another folder with --out, or move the file away.", Place(str(path)))
