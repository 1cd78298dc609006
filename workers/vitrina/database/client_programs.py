"""Running PostgreSQL's client programs."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from vitrina.database.sessions import Session
from vitrina.errors import UserError


def server_version(db: Session) -> int:
    return db.info.server_version // 10000


@contextmanager
def running(db: Session, dsn: str, name: str, *arguments: str) -> Iterator[IO[bytes]]:
    """Yields psql's input, or another program's output."""
    version = server_version(db)
    program = shutil.which(name, path=f"/usr/lib/postgresql/{version}/bin") or shutil.which(name)
    if program is None:
        raise UserError(f"The program {name} is missing. Install postgresql-client-{version}.")
    # Secrets go in the environment, which the process list does not show.
    address = conninfo_to_dict(dsn)
    env = dict(os.environ)
    if password := address.pop("password", None):
        env["PGPASSWORD"] = str(password)
    is_fed = name == "psql"
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(
            [program, "--no-password", f"--dbname={make_conninfo('', **address)}", *arguments],
            env=env,
            stdin=subprocess.PIPE if is_fed else subprocess.DEVNULL,
            stdout=subprocess.DEVNULL if is_fed else subprocess.PIPE,
            stderr=errors,
        )
        pipe = process.stdin or process.stdout
        assert pipe
        # A pipe breaks when the program has failed, and its own words say why.
        with suppress(BrokenPipeError), process:
            yield pipe
        if process.wait():
            errors.seek(0)
            raise UserError(f"{name} failed:\n{errors.read().decode(errors='replace')[-2000:]}")
