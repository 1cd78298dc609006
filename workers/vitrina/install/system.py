"""Running the system's own tools."""

import os
import subprocess
import time
from pathlib import Path

from vitrina import whole_file
from vitrina.errors import UserError
from vitrina.stack.programs import IS_ROOT

ETC = Path("/etc/vitrina")
PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


def require_root_and_systemd() -> None:
    if not IS_ROOT:
        raise UserError("Only root can install a service. Run `sudo -i`, and then this command.")
    if not Path("/run/systemd/system").is_dir():
        raise UserError(
            "This machine is not run by systemd, so it cannot have the service. Run `vitrina up` "
            "under its own supervisor, or use Docker Compose."
        )


def attempt(*command: str | Path) -> subprocess.CompletedProcess[str]:
    env = os.environ | {"PATH": PATH}
    return subprocess.run(command, env=env, capture_output=True, text=True)


def run(*command: str | Path) -> None:
    if (done := attempt(*command)).returncode:
        raise UserError(f"{' '.join(map(str, command))} failed:\n{done.stderr.strip()}")


def is_active(unit: str) -> bool:
    return not attempt("systemctl", "is-active", unit).returncode


def control(action: str, unit: str) -> None:
    """Starts or reloads a unit, or tells why it would not."""
    since = f"--since=@{int(time.time())}"
    if attempt("systemctl", action, unit).returncode:
        log = attempt("journalctl", f"--unit={unit}", since, "--output=cat").stdout
        raise UserError(f"`systemctl {action} {unit}` failed. Its log:\n{log.strip()}")


def write(path: Path, text: str) -> None:
    """A file that holds no secret."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with whole_file.writing(path, 0o644) as file:
        file.write(text.encode())
