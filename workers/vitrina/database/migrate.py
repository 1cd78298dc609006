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
from vitrina.database import bi_sessions, code, dependents, pooling
from vitrina.database.bi_sessions import OutOfReachError
from vitrina.database.sessions import WORK_LOCK
from vitrina.errors import UserError

LOCK = "hashtextextended('vitrina migrate', 0)"
DEFAULTS = Path(__file__).with_name("defaults.sql")
REQUIREMENTS = Path(__file__).with_name("requirements.sql")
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
    require_fit_server(dsn)
    with psycopg.connect(dsn, autocommit=True, prepare_threshold=None) as connection:
        connection.execute(BOOKKEEPING)
        _set_defaults(connection)
        backend = OpenConnectionBackend(connection)
        backend.create_lock_table()
        backend.break_lock()  # Under the advisory lock, a row there is a killed process's.
        backend.ensure_internal_schema_updated()
        ended: set[str] = set()
        try:
            has_changed = upgrade(dsn, backend, source, ended)
        except (LockNotAvailable, DeadlockDetected):
            raise UserError(
                "A long transaction kept the upgrade waiting for two minutes, so nothing was "
                "changed. Find it in pg_stat_activity, and try again when it has ended."
            ) from None
        finally:
            for session in sorted(ended):
                tell(f"Ended the session of {session}, which was in the upgrade's way.")
        # Each time, since pg_cron may have come since the last upgrade.
        connection.execute("select platform.install_schedule()")
        return has_changed


def require_fit_server(dsn: str) -> None:
    pooling.is_pooled(dsn)
    with psycopg.connect(dsn) as connection:
        if unmet := [problem for (problem,) in connection.execute(REQUIREMENTS.read_bytes())]:
            raise UserError("\n".join(["Vitrina cannot be installed in this database.", *unmet]))


def tell(sentence: str | None) -> None:
    print(sentence, file=sys.stderr)


def _set_defaults(connection: psycopg.Connection) -> None:
    def warn(notice: Diagnostic) -> None:
        tell(notice.message_primary)

    connection.add_notice_handler(warn)
    connection.execute(DEFAULTS.read_bytes())
    connection.remove_notice_handler(warn)


@retry(
    retry=retry_if_exception_type((LockNotAvailable, DeadlockDetected, OutOfReachError)),
    wait=wait_random(0.1, 1),
    stop=stop_after_delay(120),
    reraise=True,
)
def upgrade(dsn: str, backend: OpenConnectionBackend, source: Path, ended: set[str]) -> bool:
    connection = backend.open_connection
    wanted = checksums(source)
    stored: dict[str, str] = dict(connection.execute("select * from checksum").fetchall())
    if stored == wanted:
        return False
    refuse_rewritten_history(stored, wanted)

    migrations = backend.to_apply(read_migrations(str(source / "migrations")))
    scripts = code.read_scripts(source / "functions")
    with bi_sessions.giving_way(dsn, connection, ended), backend.transaction():
        # Workers pause first, while requests still run.
        connection.execute("set local lock_timeout = '5s'")
        connection.execute(f"select pg_advisory_xact_lock({WORK_LOCK})")
        # Requests queue behind a waiting lock, so give up early and try again.
        connection.execute("set local lock_timeout = '500ms'")
        if connection.execute("select where to_regclass('gate') is not null").rowcount:
            connection.execute("lock table gate")
        dependents.unload(connection)
        for migration in migrations:
            migration.process_steps(backend, "apply")
            backend.mark_one(migration, log=False)
        connection.execute("delete from platform.wording")
        with connection.cursor().copy("copy platform.wording from stdin") as copy:
            for row in wording.read(source / "functions"):
                copy.write_row(row)
        outdated = dependents.load(connection, scripts)
        connection.execute(OWNERSHIP.read_bytes())
        connection.execute("delete from checksum")
        connection.cursor().executemany("insert into checksum values (%s, %s)", wanted.items())
        connection.execute("select platform.announce_upgrade()")
    if outdated:
        tell("\n".join([*outdated, "Their definitions are in the table migration.outdated."]))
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
