"""VITRINA_HOME: its lock, and what a stack remembers there between starts."""

import fcntl
import os
import pwd
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, TextIO

from dotenv import set_key
from pydantic import BaseModel, Field
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_fixed

from vitrina import whole_file
from vitrina.errors import UserError
from vitrina.stack.programs import IS_ROOT

Kind = Literal["up", "demo"]
SERVICE_USER = "vitrina"


def new_secret() -> str:
    return secrets.token_hex(32)


class State(BaseModel):
    """Only the stack reads this. What other commands need is in vitrina.env."""

    kind: Kind
    owner_password: str = Field(default_factory=new_secret)
    authenticator_password: str = Field(default_factory=new_secret)
    jwt_secret: str = Field(default_factory=new_secret)
    ports: dict[str, int] = {}
    has_master_key: bool = False
    seeded: bool = False

    def save(self, home: Path) -> None:
        with whole_file.writing(home / "stack.json") as file:
            file.write(self.model_dump_json(indent=2).encode())


def read_state(home: Path, kind: Kind) -> State:
    file = home / "stack.json"
    if not file.exists():
        if (home / "postgres").exists():
            raise UserError(
                f"{home} has a folder named postgres but no stack.json. "
                "Restore that file, or choose another VITRINA_HOME."
            )
        return State(kind=kind)
    state = State.model_validate_json(file.read_text())
    if state.kind == kind:
        return state
    holds, other = ("the demo", "vitrina") if kind == "up" else ("real data", "vitrina-demo")
    raise UserError(
        f"{home} holds {holds}, and the demo never mixes with real data. Choose another "
        f"VITRINA_HOME, in each terminal that you use:\n  export VITRINA_HOME=~/{other}"
    )


def publish(home: Path, settings: Mapping[str, str]) -> None:
    """Updates vitrina.env, keeping the lines that a person added."""
    file = home / "vitrina.env"
    file.touch(mode=0o600)
    file.chmod(0o600)
    for name, value in settings.items():
        set_key(file, name, value)
    keep_owner(file)


def is_of_service(home: Path) -> bool:
    with suppress(KeyError, OSError):
        return home.stat().st_uid == pwd.getpwnam(SERVICE_USER).pw_uid
    return False


def keep_owner(file: Path) -> None:
    """A file that root has rewritten in the service's home must stay the service's."""
    if IS_ROOT and is_of_service(file.parent):
        owner = file.parent.stat()
        os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)


@contextmanager
def locked(home: Path) -> Iterator[int]:
    """Makes the home if it is new, and yields the descriptor that holds its lock."""
    if IS_ROOT and is_of_service(home):
        raise UserError(f"{home} is the service's home. Start that: systemctl start vitrina")
    try:
        for folder in (home, home / "logs", home / "run"):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file = (home / "run/lock").open("a+")
    except OSError as error:
        raise UserError(
            f"Cannot use {home}: {error.strerror}. Choose another VITRINA_HOME."
        ) from None
    with file:
        try:
            _lock(home, file)
        except BlockingIOError:
            raise UserError(f"The last stack in {home} is still stopping. Try again.") from None
        file.truncate(0)
        print(os.getpid(), file=file, flush=True)
        yield file.fileno()


# After a kill -9 the holder is gone at once, but its programs take a moment to stop.
@retry(
    retry=retry_if_exception_type(BlockingIOError),
    wait=wait_fixed(0.2),
    stop=stop_after_delay(60),
    reraise=True,
)
def _lock(home: Path, file: TextIO) -> None:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.seek(0)
        holder = file.read().strip()
        if holder and Path(f"/proc/{holder}/exe").exists():
            raise UserError(
                f"A stack is already running in {home} (process {holder}). "
                "Stop it, or choose another VITRINA_HOME."
            ) from None
        raise
