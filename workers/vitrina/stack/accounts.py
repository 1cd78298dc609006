"""Gives up root: the worker and PostgREST each become an account of their own.

Such an account may be unable to enter the folders above the home, the checkout or Python itself
(/root, say). So each folder that it needs is opened first, and named by its descriptor. Run as a
module, it takes an account and a command.
"""

import json
import os
import pwd
import stat
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import cache_from_source
from pathlib import Path

from vitrina.errors import UserError
from vitrina.stack.programs import IS_ROOT, find

WORKER = "vitrina"
# Apart from the worker, whose environment has the password of the database's owner.
API = "vitrina-api"
CERTIFICATES = {"SSL_CERT_FILE", "SSL_CERT_DIR", "AWS_CA_BUNDLE", "PGSSLROOTCERT"}


def as_account(name: str) -> list[str]:
    """A command prefix, for a program whose arguments are all files."""
    return [sys.executable, "-Pm", __name__, name] if IS_ROOT else []


def become_worker() -> None:
    """Replaces this process with a worker that is not root. Returns, saying why, if it cannot."""
    # Imported here, as they would slow the start of PostgREST.
    from dotenv import dotenv_values

    from vitrina import disks, settings

    config = settings.load()
    _compile_worker()
    try:
        account = find_or_add(WORKER)
        env = _python_environment()
        python = _reach(Path(sys.executable))
        _require(account, [python, "-Sc", "import ssl, dotenv, vitrina.errors"], env)
        if config.folder("media").exists():
            _hand_over(config.folder("media"), account)
        if config.iiko_reply_folder:
            env["VITRINA_IIKO_REPLY_FOLDER"] = _reply_folder(config.iiko_reply_folder, account)
    except (OSError, UserError) as error:
        return _stay_root(error)
    # The home, with its secrets, stays closed to it.
    needed = (*disks.FOLDERS, "redirects")
    folders = {n: _reach(config.folder(n)) for n in needed if config.folder(n).exists()}
    env |= {"VITRINA_HOME": "/nonexistent", "VITRINA_HOME_FOLDERS": json.dumps(folders)}
    saved = dotenv_values(config.home.expanduser() / "vitrina.env")
    given = {name: value for name, value in [*saved.items(), *os.environ.items()] if value}
    for name in CERTIFICATES & given.keys():
        if Path(given[name]).exists():
            env[name] = _reach(Path(given[name]))
    return _execute(account, [python, "-SPm", "vitrina", "worker"], given | env)


def _become(name: str, command: list[str]) -> None:
    try:
        account = find_or_add(name)
        files = [_reach(Path(word)) for word in command]
        _require(account, ["/bin/sh", "-c", 'for f; do : <"$f"; done', "sh", *files], {})
    except (OSError, UserError) as error:
        return _stay_root(error)
    return _execute(account, files, dict(os.environ))


def _stay_root(error: Exception) -> None:
    words = f"still root, as its own account cannot run it: {error}"
    print(json.dumps({"level": "warning", "event": words}), file=sys.stderr, flush=True)


def find_or_add(name: str) -> pwd.struct_passwd:
    try:
        return pwd.getpwnam(name)
    except KeyError:
        add = [find("useradd", "passwd"), "--system", "--home-dir=/nonexistent"]
        done = subprocess.run([*add, "--shell=/usr/sbin/nologin", name], capture_output=True)
    # Another program may have added it meanwhile.
    try:
        return pwd.getpwnam(name)
    except KeyError:
        raise UserError(done.stderr.decode().strip()) from None


def _reach(path: Path) -> str:
    """A name for the path that does not lead through a closed folder, for children too."""
    path = path.resolve()
    if all(map(_is_open, path.parents)):
        return str(path)
    # A program keeps its name, where its own folder allows.
    opened = path.parent if path.is_file() and _is_open(path.parent) else path
    descriptor = os.open(opened, os.O_PATH)
    os.set_inheritable(descriptor, True)
    return str(Path(f"/proc/{os.getpid()}/fd/{descriptor}", path.relative_to(opened)))


def _is_open(folder: Path) -> bool:
    return bool(folder.stat().st_mode & stat.S_IXOTH)


def _python_environment() -> dict[str, str]:
    base = _reach(Path(sys.base_prefix))
    modules = [_reach(Path(entry)) for entry in sys.path if Path(entry).is_dir()]
    env = {"PYTHONHOME": base, "PYTHONPATH": ":".join(modules)}
    if base.startswith("/proc/"):
        env["LD_LIBRARY_PATH"] = ":".join(
            filter(None, [f"{base}/lib", os.getenv("LD_LIBRARY_PATH")])
        )
    return env


def _compile_worker() -> None:
    """Its account cannot save compiled modules, and would compile them all at every start."""
    last = Path(__file__).parent.parent / "media/processing.py"
    if not (sys.dont_write_bytecode or Path(cache_from_source(str(last))).exists()):
        for module in ("worker.main", "media.processing"):
            import_module(f"vitrina.{module}")


def _hand_over(folder: Path, account: pwd.struct_passwd) -> None:
    """By descriptor and following no link, since the account may have written there."""
    for _, _, files, descriptor in os.fwalk(folder.resolve()):
        for name in (".", *files):
            with suppress(FileNotFoundError):
                if os.lstat(name, dir_fd=descriptor).st_uid != account.pw_uid:
                    owner = account.pw_uid, account.pw_gid
                    os.chown(name, *owner, dir_fd=descriptor, follow_symlinks=False)


def _reply_folder(folder: Path, account: pwd.struct_passwd) -> str:
    """One that is shared, such as /tmp, keeps its owner."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    is_shared = folder.stat().st_mode & stat.S_ISVTX
    if not is_shared and all(
        f.name.endswith((".request.json", ".json.gz")) for f in folder.iterdir()
    ):
        _hand_over(folder, account)
    return _reach(folder)


def dropping_to(account: pwd.struct_passwd) -> list[str]:
    ids = [f"--reuid={account.pw_uid}", f"--regid={account.pw_gid}", "--clear-groups"]
    return [find("setpriv", "util-linux"), *ids, "--no-new-privs", "--pdeathsig=keep"]


def _require(account: pwd.struct_passwd, command: list[str], env: dict[str, str]) -> None:
    # The account may not use the descriptors of this process while it is root, but inherits them.
    def own(text: str) -> str:
        return text.replace(f"/proc/{os.getpid()}/", "/proc/self/")

    done = subprocess.run(
        [*dropping_to(account), *map(own, command)],
        env={name: own(value) for name, value in env.items()},
        close_fds=False,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise UserError(done.stderr.strip().rpartition("\n")[2])


def _execute(account: pwd.struct_passwd, command: list[str], env: dict[str, str]) -> None:
    words = [*dropping_to(account), *command]
    identity = {"HOME": "/nonexistent", "USER": account.pw_name, "LOGNAME": account.pw_name}
    os.execve(words[0], words, env | identity)


if __name__ == "__main__":
    _become(sys.argv[1], sys.argv[2:])
    os.execv(sys.argv[2], sys.argv[2:])
