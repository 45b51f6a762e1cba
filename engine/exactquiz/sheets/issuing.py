"""Writes a sheet's files. Neither typed answers nor an issued key is ever overwritten."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from exactquiz import limits
from exactquiz.errors import Place, QuizError
from exactquiz.files import read_bytes, read_text, write_atomically
from exactquiz.sheets.answer_file import read_answer_file
from exactquiz.sheets.answer_form import answer_form
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.pages import solutions_page, worksheet_page
from exactquiz.sheets.sheet import Sheet

WORKSHEET, ANSWERS, PRINT_COPY, NOTEBOOK = "worksheet.html", "answers.txt", "worksheet.pdf", "worksheet.ipynb"


class Extras(NamedTuple):
    """What is handed out beside the worksheet and its answer file."""

    # The size of the print copy, if there is to be one.
    paper: str | None = None
    notebook: bool = False

    @property
    def file_names(self) -> list[str]:
        return [WORKSHEET, *[PRINT_COPY] * bool(self.paper), *[NOTEBOOK] * self.notebook, ANSWERS]


class Issued(NamedTuple):
    # The names of the files that were there already, and may hold work.
    kept: list[str]
    kept_key: bool


def _content(sheet: Sheet, name: str, extras: Extras) -> str | bytes:
    if name == PRINT_COPY:
        from exactquiz.sheets.printing import handout_pdf

        return handout_pdf(sheet, extras.paper or "")
    if name == NOTEBOOK:
        from exactquiz.sheets.notebook import notebook_text

        return notebook_text(sheet)
    return worksheet_page(sheet) if name == WORKSHEET else answer_form(sheet)


def handouts(sheet: Sheet, extras: Extras, without: Collection[str]) -> dict[str, str | bytes]:
    return {name: _content(sheet, name, extras) for name in extras.file_names if name not in without}


def issue(sheet: Sheet, folder: Path, keys: KeysFolder, extras: Extras | None = None) -> Issued:
    if keys.path.resolve() == folder.resolve():
        raise QuizError(
            "The key and solutions would go out with the worksheet.", "Give --keys another folder than --out."
        )
    extras = extras or Extras()
    is_same_sheet = (folder / ANSWERS).exists() and _belongs_to(sheet, folder / ANSWERS, keys)
    for path in (folder / PRINT_COPY, folder / NOTEBOOK):
        if path.exists() and not is_same_sheet and sheet.id.encode() not in read_bytes(path, limits.KEY_BYTES):
            problem = "This file belongs to another sheet, so nothing was written."
            raise QuizError(problem, "Choose another folder with --out, or move the file away.", Place(str(path)))
    kept = [ANSWERS] * is_same_sheet + [NOTEBOOK] * (folder / NOTEBOOK).exists()
    # Everything that can fail on an item's account does so before the first file is written.
    files, solutions = handouts(sheet, extras, kept), solutions_page(sheet)
    keys.prepare()
    is_new_key = keys.add(sheet)
    write_atomically(keys.solutions_path(sheet.id), solutions, private=True)
    if extras.paper:
        store_marking_key(sheet, keys.marking_key_path(sheet.id), extras.paper)
    for name, content in files.items():
        write_atomically(folder / name, content)
    return Issued(kept, not is_new_key)


def store_marking_key(sheet: Sheet, path: Path, paper: str) -> None:
    from exactquiz.sheets.printing import marking_key_pdf

    write_atomically(path, marking_key_pdf(sheet, paper), private=True)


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
