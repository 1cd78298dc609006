"""Connections as the owner, carrying the master key and saying who is acting."""

import asyncio
import getpass
import json
import os
import socket
from typing import Any

import asyncpg
import psycopg
from psycopg.rows import DictRow, dict_row
from pydantic import SecretStr

from vitrina.database import addresses, pooling
from vitrina.settings import Settings, load

Session = psycopg.Connection[DictRow]

WORK_LOCK = "hashtextextended('vitrina work', 0)"

# A pooler passes no settings on, and its sessions may be older than the database's own defaults.
CONFIGURE = """
    select set_config(name, value, false) from (
        select s.name, o.option_value
        from pg_db_role_setting r join pg_database d on d.oid = r.setdatabase
        cross join pg_options_to_table(r.setconfig) o
        join pg_settings s on s.name = o.option_name and s.context = 'user'
        where d.datname = current_database() and r.setrole = 0
        union all
        select * from json_each_text({}::text::json)
    ) setting (name, value)
"""


class WatchedConnection(asyncpg.Connection):
    """Notices a server that has vanished. asyncpg would wait for its answer for ever."""

    def __init__(self, protocol: Any, transport: asyncio.Transport, *rest: Any) -> None:
        super().__init__(protocol, transport, *rest)
        link = transport.get_extra_info("socket")
        if link.family != socket.AF_UNIX:
            link.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE, 10)
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPINTVL, 5)
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 45_000)


def parameters(settings: Settings, actor: str | None) -> dict[str, str]:
    """Sent when connecting, where no statement log can see the master key."""
    key = settings.master_key.get_secret_value() if settings.master_key else ""
    actor = actor or f"cli:{os.environ.get('SUDO_USER') or getpass.getuser()}"
    return {"app.settings.master_key": key, "vitrina.actor": actor, "application_name": "vitrina"}


def connect(settings: Settings | None = None, actor: str | None = None) -> Session:
    settings = settings or load()
    dsn, wanted = settings.dsn(), parameters(settings, actor)
    if pooling.is_pooled(dsn):
        db = psycopg.connect(dsn, autocommit=True, row_factory=dict_row)
        db.execute(CONFIGURE.format("%s"), [json.dumps(wanted)])
        return db
    options = " ".join(
        f"-c {name}=" + value.replace("\\", "\\\\").replace(" ", "\\ ")
        for name, value in wanted.items()
    )
    return psycopg.connect(dsn, autocommit=True, row_factory=dict_row, options=options)


def pool(
    settings: Settings, size: int = 2, actor: str | None = None, gated: bool = False
) -> asyncpg.Pool:
    """An upgrade waits for a gated pool's connections to come back, so none may be kept long."""
    is_pooled, wanted = pooling.is_pooled(settings.dsn()), parameters(settings, actor)

    async def configure(connection: asyncpg.Connection) -> None:
        await connection.execute(CONFIGURE.format("$1"), json.dumps(wanted))

    return asyncpg.create_pool(
        addresses.for_asyncpg(settings.dsn()),
        min_size=0,
        max_size=size,
        connection_class=WatchedConnection,
        server_settings=None if is_pooled else wanted,
        init=configure if is_pooled else None,
        setup=begin_work if gated else None,
        reset=end_work if gated else keep_session,
    )


async def keep_session(_: object) -> None:
    """Nothing here changes a session, so the pool's reset would be a wasted round trip."""


async def begin_work(connection: "asyncpg.pool.PoolConnectionProxy") -> None:
    """Waits out an upgrade, which could never get its locks among busy workers."""
    # Unlike `execute`, this keeps the statement prepared.
    await connection.fetch(f"select pg_advisory_lock_shared({WORK_LOCK})")


async def end_work(connection: asyncpg.Connection) -> None:
    await connection.fetch(f"select pg_advisory_unlock_shared({WORK_LOCK})")


def check_master_key(dsn: str, key: str) -> None:
    with connect(Settings(database_url=SecretStr(dsn), master_key=SecretStr(key))) as db:
        db.execute("select platform.check_master_key()")
