"""Applies db/migrations and reloads db/functions, in one transaction."""

import sys
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import psycopg
from psycopg.errors import DeadlockDetected, Diagnostic, LockNotAvailable
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_random
from yoyo import read_migrations
from yoyo.backends.core.postgresql import PostgresqlPsycopgBackend
from yoyo.connections import parse_uri

from vitrina import wording
from vitrina.assets import ASSETS
from vitrina.database import code
from vitrina.database.sessions import WORK_LOCK
from vitrina.errors import UserError

LOCK = "hashtextextended('vitrina migrate', 0)"
DEFAULTS = Path(__file__).with_name("defaults.sql")
OWNERSHIP = Path(__file__).with_name("ownership.sql")
BOOKKEEPING = f"""
    select pg_advisory_lock({LOCK});
    create schema if not exists migration;
    set search_path = migration;
    create table if not exists checksum (source text primary key, sha256 text not null);
    create table if not exists loaded (statement text primary key, position integer not null);
"""


class OpenConnectionBackend(PostgresqlPsycopgBackend):  # type: ignore[misc]
    """yoyo on our connection: its own would commit each migration apart."""

    def __init__(self, connection: psycopg.Connection) -> None:
        self.open_connection = connection
        super().__init__(parse_uri("postgresql:"), "_yoyo_migration")

    def connect(self, _: object) -> psycopg.Connection:
        return self.open_connection


def migrate(dsn: str, source: Path = ASSETS / "db") -> bool:
    """Returns whether anything had to change."""
    with psycopg.connect(dsn, autocommit=True, prepare_threshold=None) as connection:
        connection.execute(BOOKKEEPING)
        _set_defaults(connection)
        backend = OpenConnectionBackend(connection)
        backend.create_lock_table()
        backend.break_lock()  # Under the advisory lock, a row there is a killed process's.
        backend.ensure_internal_schema_updated()
        try:
            return upgrade(backend, source)
        except (LockNotAvailable, DeadlockDetected):
            raise UserError(
                "A long transaction kept the upgrade waiting for two minutes, so nothing was "
                "changed. Find it in pg_stat_activity, and try again when it has ended."
            ) from None


def _set_defaults(connection: psycopg.Connection) -> None:
    def warn(notice: Diagnostic) -> None:
        print(notice.message_primary, file=sys.stderr)

    connection.add_notice_handler(warn)
    connection.execute(DEFAULTS.read_bytes())
    connection.remove_notice_handler(warn)


@retry(
    retry=retry_if_exception_type((LockNotAvailable, DeadlockDetected)),
    wait=wait_random(0.1, 1),
    stop=stop_after_delay(120),
    reraise=True,
)
def upgrade(backend: OpenConnectionBackend, source: Path) -> bool:
    connection = backend.open_connection
    wanted = checksums(source)
    stored: dict[str, str] = dict(connection.execute("select * from checksum").fetchall())
    if stored == wanted:
        return False
    refuse_rewritten_history(stored, wanted)

    migrations = backend.to_apply(read_migrations(str(source / "migrations")))
    scripts = code.read_scripts(source / "functions")
    with backend.transaction():
        # Workers pause first, while requests still run.
        connection.execute("set local lock_timeout = '5s'")
        connection.execute(f"select pg_advisory_xact_lock({WORK_LOCK})")
        # Requests queue behind a waiting lock, so give up early and try again.
        connection.execute("set local lock_timeout = '500ms'")
        if connection.execute("select where to_regclass('gate') is not null").rowcount:
            connection.execute("lock table gate")
        code.unload(connection)
        for migration in migrations:
            migration.process_steps(backend, "apply")
            backend.mark_one(migration, log=False)
        connection.execute("delete from platform.wording")
        with connection.cursor().copy("copy platform.wording from stdin") as copy:
            for row in wording.read(source / "functions"):
                copy.write_row(row)
        code.load(connection, scripts)
        connection.execute(OWNERSHIP.read_bytes())
        connection.execute("delete from checksum")
        connection.cursor().executemany("insert into checksum values (%s, %s)", wanted.items())
        connection.execute("select platform.announce_upgrade()")
    return True


def checksums(source: Path) -> dict[str, str]:
    # The version counts because a new worker may read an unchanged reply differently.
    functions = sha256(version("vitrina").encode())
    for path in code.find_files(source / "functions"):
        functions.update(bytes(path) + (source / "functions" / path).read_bytes())
    migrations = (path for path in source.glob("migrations/*") if path.is_file())
    return {
        "functions": functions.hexdigest(),
        **{path.name: sha256(path.read_bytes()).hexdigest() for path in migrations},
    }


def refuse_rewritten_history(stored: dict[str, str], wanted: dict[str, str]) -> None:
    for name in sorted(stored.keys() - {"functions"}):
        if name not in wanted:
            raise UserError(
                f"The database has migration {name}, which this version of Vitrina lacks. "
                "Run the newer version that applied it."
            )
        if stored[name] != wanted[name]:
            raise UserError(
                f"Migration {name} was edited after this database applied it. "
                "Restore the file and add a new migration, or start from an empty database."
            )
