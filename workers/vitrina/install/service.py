"""The service: its account, its folders and its systemd unit."""

import pwd
import stat
import sys
from pathlib import Path
from string import Template

from vitrina.assets import ASSETS
from vitrina.backups import places
from vitrina.errors import UserError
from vitrina.install import packages, system
from vitrina.stack import accounts
from vitrina.stack.home import SERVICE_USER, is_of_service

NAME = "vitrina"
UNIT = Path("/etc/systemd/system/vitrina.service")
COMMAND = Path("/usr/local/bin/vitrina")
# The unit shows the service these as empty folders, apart from what it mounts in them.
HIDDEN = [Path(name) for name in ("/root", "/home", "/run/user", "/tmp", "/var/tmp")]


def code_folders() -> set[Path]:
    """Where Python and the package are. In a checkout, the package links to the rest of it."""
    pythons = {Path(sys.prefix), Path(sys.base_prefix)}
    return pythons | {p.resolve() for p in pythons} | {(ASSETS / "db").resolve().parent}


def _is_hidden(path: Path) -> bool:
    return any(map(path.is_relative_to, HIDDEN))


def may_read(file: Path) -> bool:
    is_open = all(folder.stat().st_mode & stat.S_IXOTH for folder in file.parents)
    is_seen = file.is_absolute() and not _is_hidden(file.resolve())
    return is_seen and is_open and bool(file.stat().st_mode & stat.S_IROTH)


def require_readable(folders: set[Path]) -> None:
    for folder in sorted(folders):
        way = [folder] if _is_hidden(folder) else [folder, *folder.parents]
        if closed := next((f for f in way if not f.stat().st_mode & stat.S_IXOTH), None):
            raise UserError(
                f"The service has an account of its own, which may not enter {closed}. "
                "Install Vitrina in /opt/vitrina, or run:\n"
                f"  chmod o+x {closed}; chmod -R a+rX {folder}"
            )


def render_unit(home: Path, port: int, backup_folder: Path | None) -> str:
    mounts = [f'BindReadOnlyPaths="{f}"' for f in sorted(code_folders()) if _is_hidden(f)]
    if backup_folder:
        # With the dash, a lost disk of backups stops only them.
        mounts.append(f'BindPaths="-{backup_folder}"')
    return Template((ASSETS / "deploy/server/vitrina.service").read_text()).substitute(
        home=home,
        user=SERVICE_USER,
        path=f"{system.PATH}:{packages.OWN_PROGRAMS}",
        python=sys.executable.replace("%", "%%"),
        port=port,
        mounts="\n".join(mounts).replace("%", "%%"),
    )


def add_account() -> pwd.struct_passwd:
    return accounts.find_or_add(SERVICE_USER)


def open_backup_folder(folder: Path, account: pwd.struct_passwd) -> None:
    """A folder that holds anything else keeps its owner."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
        is_ours = all(
            places.NAME.fullmatch(f.name) or f.name == "lost+found" for f in folder.iterdir()
        )
    except OSError as error:
        raise UserError(f"Cannot keep backups in {folder}: {error.strerror}.") from None
    if is_ours:
        system.attempt("chown", f"{SERVICE_USER}:", folder)
    # From inside it, since the unit's mount will take the service past the folders above.
    may_write = ["env", "-C", str(folder), *accounts.dropping_to(account), "test", "-w", "."]
    if system.attempt(*may_write).returncode:
        raise UserError(
            f"The account {SERVICE_USER} may not write to {folder}. "
            f"Let it, or choose a new folder: --backup-to {folder / 'vitrina'}"
        )


def hand_home_over(home: Path) -> None:
    """What root has made there, or an earlier `vitrina up`, becomes the service's."""
    home.chmod(0o700)
    if not is_of_service(home):
        system.run("chown", "--recursive", "--no-dereference", f"{SERVICE_USER}:", home.resolve())


def start(unit: str) -> None:
    """Returns once the stack serves."""
    system.write(UNIT, unit)
    system.run("systemctl", "daemon-reload")
    system.run("systemctl", "enable", NAME)
    system.control("restart", NAME)


def put_command_on_path() -> None:
    ours = Path(sys.executable).with_name("vitrina")
    if ours.exists() and ours != COMMAND and (COMMAND.is_symlink() or not COMMAND.exists()):
        COMMAND.unlink(missing_ok=True)
        COMMAND.symlink_to(ours)
