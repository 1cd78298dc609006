"""Keeps the list in the home, and in the form that nginx loads."""

import os
import signal
from hashlib import md5
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from vitrina import whole_file
from vitrina.errors import UserError
from vitrina.redirects.addresses import escaped
from vitrina.stack import supervision


class Move(BaseModel):
    target: str
    # On this host the new address is the old one, and a redirect would never end.
    except_on: str = ""


MOVES = TypeAdapter(dict[str, Move])


def installed(folder: Path) -> dict[str, Move]:
    file = folder / "list.json"
    return MOVES.validate_json(file.read_bytes()) if file.exists() else {}


def install(home: Path, moves: dict[str, Move]) -> bool:
    """Returns whether a running nginx was told."""
    entries = "".join(
        f"{md5(key.encode(), usedforsecurity=False).hexdigest()} "
        f'"{escaped(move.except_on)}|{escaped(move.target)}";\n'
        for key, move in moves.items()
    )
    folder = home / "redirects"
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(exist_ok=True)
        for name, data in (("list.json", MOVES.dump_json(moves)), ("list.map", entries.encode())):
            with whole_file.writing(folder / name, 0o644) as file:
                file.write(data)
    except OSError as error:
        raise UserError(f"Cannot write to {folder}: {error.strerror}.") from None
    return _reload_nginx(home)


def _reload_nginx(home: Path) -> bool:
    try:
        programs = supervision.call(home, "getAllProcessInfo")
        # The file outlives a killed nginx, and its number may be another program's by now.
        if not any(program["name"] == "nginx" and program["pid"] for program in programs):
            return False
        os.kill(int((home / "nginx/nginx.pid").read_text()), signal.SIGHUP)
    except OSError:
        return False
    return True
