"""An IMS content package: a zip with a manifest, whose bytes depend on nothing but its content."""

import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, BinaryIO

from exactquiz.errors import Place, QuizError
from exactquiz.lms.markup import xml_bytes

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
IMAGES = "images"
# For long files. The usual level makes them a third smaller, and takes nearly three times as long.
_COMPRESSION = 3


class Package:
    def __init__(self, archive: zipfile.ZipFile, resources: IO[bytes]) -> None:
        self._archive = archive
        self._resources = resources
        self._images: set[str] = set()

    def add(self, path: str, text: str) -> None:
        self._archive.writestr(portable_entry(path), xml_bytes(text))

    @contextmanager
    def streaming(self, path: str) -> Iterator[IO[bytes]]:
        """A long file. It waits on disk, since a zip takes one file at a time and images arrive meanwhile."""
        with tempfile.TemporaryFile() as spool:
            yield spool
            is_huge = spool.tell() > zipfile.ZIP64_LIMIT // 2
            spool.seek(0)
            # Only a file that is opened by name takes the archive's level of compression.
            with self._archive.open(path, "w", force_zip64=is_huge) as file:
                shutil.copyfileobj(spool, file)
            _make_portable(self._archive.getinfo(path))

    def add_images(self, files: Mapping[str, bytes]) -> list[str]:
        """The identifiers of their resources."""
        for name, content in files.items():
            if name not in self._images:
                self._images.add(name)
                self._archive.writestr(portable_entry(f"{IMAGES}/{name}"), content)
                self.declare(f"image_{name}", "webcontent", f"{IMAGES}/{name}")
        return [f"image_{name}" for name in files]

    def declare(self, ident: str, kind: str, path: str, needs: Iterable[str] = ()) -> None:
        dependencies = "".join(f'<dependency identifierref="{one}"/>' for one in needs)
        opening = f'<resource identifier="{ident}" type="{kind}" href="{path}">'
        self._resources.write(f'{opening}<file href="{path}"/>{dependencies}</resource>\n'.encode())


@contextmanager
def package(file: BinaryIO, ident: str) -> Iterator[Package]:
    with (
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=_COMPRESSION) as archive,
        tempfile.TemporaryFile() as resources,
    ):
        contents = Package(archive, resources)
        yield contents
        with contents.streaming("imsmanifest.xml") as manifest:
            opening = f'<manifest xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" identifier="{ident}_manifest">'
            manifest.write(f"{DECLARATION}{opening}\n<organizations/>\n<resources>\n".encode())
            resources.seek(0)
            shutil.copyfileobj(resources, manifest)
            manifest.write(b"</resources>\n</manifest>\n")


def check_replaceable(path: Path, telltale: str) -> None:
    """A zip that lacks this file is not an earlier export, and may be a class's submissions."""
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        is_export = telltale in archive.namelist()
    if not is_export:
        raise QuizError(
            "This zip is not an export of this kind, so it is not replaced.",
            "Give --out another name.",
            Place(str(path)),
        )


def portable_entry(path: str) -> zipfile.ZipInfo:
    """Dated 1980."""
    entry = zipfile.ZipInfo(path)
    entry.compress_type = zipfile.ZIP_DEFLATED
    _make_portable(entry)
    return entry


def _make_portable(entry: zipfile.ZipInfo) -> None:
    entry.create_system, entry.external_attr = 3, 0o100644 << 16
