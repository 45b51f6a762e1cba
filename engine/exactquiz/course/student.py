"""A student, as a roster knows them."""

import hashlib
import re
import unicodedata
from typing import NamedTuple

_UNSAFE = re.compile(r"[^\w.@+' -]|^[. -]|[. ]\Z|^(?=(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?:\.|\Z)).", re.I)
# Leaves room for a suffix and a temporary name within the 255 bytes that file systems allow.
_LONGEST_NAME = 200


class Student(NamedTuple):
    id: str
    name: str = ""
    email: str = ""
    # The roster's other identifiers, such as a login or the LMS's own number. Submissions may be named by any.
    aliases: tuple[str, ...] = ()


def id_key(identifier: str) -> str:
    """Equal for identifiers that differ only by case or Unicode form."""
    if identifier.isascii():
        return identifier.lower()
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", identifier).upper().casefold())


def folder_name(student_id: str) -> str:
    """The id, with whatever some file system would refuse written as in a URL. A very long one ends in its hash.

    >>> [folder_name(one) for one in ("00123", "a.b@example.org", "2027/041", "..", "CON")]
    ['00123', 'a.b@example.org', '2027%2F041', '%2E%2E', '%43ON']
    """
    name = _UNSAFE.sub(lambda unsafe: "".join(f"%{byte:02X}" for byte in unsafe[0].encode()), student_id).encode()
    if not 0 < len(name) <= _LONGEST_NAME:
        return f"{name[:100].decode(errors='ignore')}~{hashlib.sha256(name).hexdigest()[:32]}"
    return name.decode()
