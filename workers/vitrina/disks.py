"""Measures the disks that Vitrina writes to on this host."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from vitrina.settings import Settings

# Of the home. Under Compose the worker sees only media, whose volume shares the database's disk.
FOLDERS = ("postgres", "replica", "media", "logs")


class Disk(TypedDict):
    holds: str
    free_bytes: int
    total_bytes: int


def measure(settings: Settings) -> list[Disk]:
    """Each disk once, named after the first folder that is on it."""
    folders = {name: settings.folder(name) for name in FOLDERS}
    # Python takes a folder where it cannot write for no folder.
    with suppress(FileNotFoundError):
        folders["tmp"] = Path(tempfile.gettempdir())
    disks: dict[int, Disk] = {}
    for name, folder in folders.items():
        with suppress(OSError):
            usage = shutil.disk_usage(folder)
            disk = Disk(holds=name, free_bytes=usage.free, total_bytes=usage.total)
            disks.setdefault(folder.stat().st_dev, disk)
    return list(disks.values())
