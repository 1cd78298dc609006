"""Telling a connection pooler, such as PgBouncer, from PostgreSQL itself."""

from functools import cache

import psycopg

from vitrina.errors import UserError


@cache
def is_pooled(dsn: str) -> bool:
    """Refuses a pooler that shares a session out: its locks and master key would go to others."""
    with psycopg.connect(dsn, autocommit=True, prepare_threshold=None) as first:
        # A pooler makes up the process id that it greets a client with.
        if (pid := _serving_pid(first)) == first.info.backend_pid:
            return False
        with psycopg.connect(dsn, autocommit=True, prepare_threshold=None) as second:
            if any(_serving_pid(second) == pid or _serving_pid(first) != pid for _ in range(10)):
                raise UserError(
                    "VITRINA_DATABASE_URL leads to a pooler in transaction or statement mode, and "
                    "Vitrina needs a session of its own. Give PostgreSQL's own address, or a pool "
                    "in session mode."
                )
    return True


def _serving_pid(connection: psycopg.Connection) -> int:
    [(pid,)] = connection.execute("select pg_backend_pid()")
    return int(pid)
