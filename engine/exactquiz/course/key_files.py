"""What the instructor keeps of one sheet: its key and its worked solutions."""

from exactquiz.course.student import folder_name
from exactquiz.files import write_atomically
from exactquiz.sheets.key import key_text
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.pages import solutions_page
from exactquiz.sheets.sheet import Sheet


def stem(sheet: Sheet) -> str:
    """What a sheet's pages are named after."""
    return folder_name(sheet.owner.student) if sheet.owner else sheet.id


def store(sheet: Sheet, keys: KeysFolder) -> None:
    """For a key that is not yet issued. It replaces any that a stopped run left, which may have older wording."""
    # Solutions show all of the item's text, so a fault in it surfaces before there is a key.
    write_atomically(keys.solutions_path(stem(sheet)), solutions_page(sheet), private=True)
    write_atomically(keys.key_path(sheet.id), key_text(sheet), private=True)
