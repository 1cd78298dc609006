"""Ends the sessions of BI tools that are in an upgrade's way, since guests wait behind it."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import psycopg

from vitrina.errors import UserError

# A reporter's session, or anybody's that has read a view of `reporting` or of a DBA's own.
SESSIONS = """
    with view_lock as (
        select l.pid, c.relnamespace::regnamespace::text = 'reporting' as is_reporting,
            'drop view ' || c.oid::regclass in (select statement from migration.loaded) as is_ours
        from pg_locks l join pg_class c on c.oid = l.relation
        where c.relkind in ('v', 'm') and c.oid >= 16384
            and not exists (select from pg_depend d where d.objid = c.oid and d.deptype = 'e')
    ),
    bi_session as (
        select a.pid, format('%%s (process %%s)', r.rolname, a.pid) as name,
            current_setting('is_superuser')::boolean or not r.rolsuper and (
                pg_has_role(r.oid, 'usage') or pg_has_role('pg_signal_backend', 'usage')
            ) as may_end
        from pg_stat_activity a join pg_roles r on r.oid = a.usesysid
        where a.datname = current_database() and a.application_name <> 'vitrina'
            and r.rolname <> 'vitrina_authenticator' and (
                pg_has_role(r.oid, to_regrole('vitrina_reporter'), 'member')
                    and not pg_has_role(r.oid, to_regrole('vitrina_owner'), 'member')
                or a.pid in (select pid from view_lock where is_reporting or not is_ours)
            )
    )
"""
OUT_OF_REACH = f"""{SESSIONS}
    select name from bi_session
    where not may_end and pid <> %s and pid in (select pid from view_lock where is_ours)
"""
END = f"""{SESSIONS}
    select name from bi_session
    where case when may_end and pid = any(%s) then pg_terminate_backend(pid) end
"""


class OutOfReachError(UserError):
    pass


@contextmanager
def giving_way(dsn: str, upgrade: psycopg.Connection, ended: set[str]) -> Iterator[None]:
    """Adds to `ended`. Fails at once for a session that it may not end, so that nobody waits."""
    [(pid,)] = upgrade.execute("select pg_backend_pid()")
    if names := [name for (name,) in upgrade.execute(OUT_OF_REACH, [pid])]:
        raise OutOfReachError(
            f"Nothing was changed, since {', '.join(names)} kept reading Vitrina's views. "
            f"End that session, or let upgrades do so: grant its role to {upgrade.info.user}."
        )
    is_over = Event()

    def watch() -> None:
        while not is_over.wait(0.03):
            [(blockers,)] = watcher.execute("select pg_blocking_pids(%s)", [pid])
            if blockers:
                ended.update(name for (name,) in watcher.execute(END, [blockers]))

    with psycopg.connect(dsn, autocommit=True) as watcher, ThreadPoolExecutor(1) as thread:
        # As the names in migration.loaded are written.
        watcher.execute("set search_path = migration")
        thread.submit(watch)
        try:
            yield
        finally:
            is_over.set()
