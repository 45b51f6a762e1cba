"""What a request posts. Name one of these types for a handler's argument, and the handler need not be async."""

from collections.abc import AsyncIterator
from pathlib import PureWindowsPath
from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException

from exactquiz import limits
from exactquiz.errors import excerpt
from exactquiz.web.refusals import Refusal


class Upload(NamedTuple):
    # Only ever a label, and the sign of the file's format.
    name: str
    content: bytes


async def _form(request: Request) -> AsyncIterator[FormData]:
    try:
        form = await request.form(max_files=1, max_fields=limits.FORM_FIELDS, max_part_size=limits.REQUEST_BYTES)
    except HTTPException:
        message = f"It is damaged, or has more than one file or {limits.FORM_FIELDS:,} fields. Send it again."
        raise Refusal(400, "This form cannot be read", message) from None
    try:
        yield form
    finally:
        await form.close()


async def _fields(form: Annotated[FormData, Depends(_form)]) -> list[tuple[str, str]]:
    return [(name, value) for name, value in form.multi_items() if isinstance(value, str)]


async def _upload(form: Annotated[FormData, Depends(_form)]) -> Upload | None:
    file = form.get("file")
    if not isinstance(file, UploadFile) or not file.filename:
        return None
    name = PureWindowsPath(file.filename)
    return Upload(excerpt(name.stem) + name.suffix[:10] or "answers.txt", await file.read())


Fields = Annotated[list[tuple[str, str]], Depends(_fields)]
# The field named `file`, if one was chosen.
Uploaded = Annotated[Upload | None, Depends(_upload)]
