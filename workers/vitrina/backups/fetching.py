"""Finds the backup that a person means, and brings it here decrypted."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from vitrina.backups import encryption, places
from vitrina.backups.places import Folder, Place
from vitrina.errors import UserError
from vitrina.settings import Settings

AGE_HEADER = b"age-encryption.org/"


@contextmanager
def plain_file(settings: Settings, address: str) -> Iterator[tuple[Path, str]]:
    """Yields a ZIP file, and the address of the backup that it is. A place means its newest."""
    place, name = _locate(settings, address)
    found = f"{place.address}/{name}"
    if isinstance(place, Folder) and not _is_encrypted(place, name):
        yield place.path / name, found
        return
    # /tmp may be memory. The file has no name, so not even a kill leaves it behind.
    with tempfile.TemporaryFile(dir=os.environ.get("TMPDIR") or "/var/tmp") as file:
        with place.reading(name) as source:
            encryption.decrypt(settings, found, source, file.write)
        file.flush()
        yield Path(f"/proc/self/fd/{file.fileno()}"), found


def _locate(settings: Settings, address: str) -> tuple[Place, str]:
    if places.is_s3(address) and address.endswith(".age"):
        folder, _, name = address.rpartition("/")
        return places.open_place(settings, folder), name
    place = places.open_place(settings, address)
    if isinstance(place, Folder) and not place.path.is_dir():
        return Folder(place.path.parent), place.path.name
    if not (stored := places.list_backups(place)):
        raise UserError(
            f"{place.address} holds no nightly backup. Check the address, or name a file."
        )
    return place, stored[-1].name


def _is_encrypted(folder: Folder, name: str) -> bool:
    with folder.reading(name) as file:
        return file.read(len(AGE_HEADER)) == AGE_HEADER
