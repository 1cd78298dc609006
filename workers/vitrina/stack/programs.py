"""Finding the system's programs, and tying a child's life to its parent's."""

import os
import shutil
from pathlib import Path

from vitrina.errors import UserError

IS_ROOT = os.geteuid() == 0

# Root's is outside its home, which the account that runs PostgreSQL cannot enter.
CACHE = Path("/var/cache/vitrina") if IS_ROOT else Path.home() / ".cache/vitrina"


def find(name: str, package: str) -> str:
    # Debian keeps nginx in sbin, which is not on an ordinary user's PATH.
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if found is None:
        raise UserError(
            f"The program {name} is missing. "
            f"Run `make setup` in a checkout, or install the package {package}."
        )
    return str(Path(found).absolute())


def dies_with_parent(signal: str = "TERM") -> list[str]:
    """A command prefix: the kernel sends this signal even if the parent is killed outright."""
    return [find("setpriv", "util-linux"), f"--pdeathsig={signal}"]
