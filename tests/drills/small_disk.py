"""A filesystem of the drills' own, in memory, which is the only one that they fill."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

ROOMY = "size=2g"


def as_root(*command):
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    subprocess.run([*sudo, *command], check=True, capture_output=True)


@dataclass
class SmallDisk:
    folder: Path

    @contextmanager
    def nearly_full(self):
        used = shutil.disk_usage(self.folder).used
        as_root("mount", "-o", f"remount,size={used + used // 11}", self.folder)
        try:
            yield
        finally:
            (self.folder / "ballast").unlink(missing_ok=True)
            as_root("mount", "-o", f"remount,{ROOMY}", self.folder)

    def fill(self):
        assert self.folder.is_mount()
        with suppress(OSError), (self.folder / "ballast").open("ab", buffering=0) as ballast:
            while True:
                ballast.write(bytes(1 << 16))


@contextmanager
def small_disk(folder):
    """Yields None where nothing can be mounted."""
    try:
        as_root("mount", "-t", "tmpfs", "-o", f"{ROOMY},uid={os.geteuid()}", "drills", folder)
    except (OSError, subprocess.CalledProcessError):
        yield None
        return
    try:
        yield SmallDisk(folder)
    finally:
        as_root("umount", "--lazy", folder)
