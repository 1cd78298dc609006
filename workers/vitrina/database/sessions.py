"""Connections as the owner, carrying the master key."""

import asyncpg
import psycopg
from psycopg.rows import DictRow, dict_row

from vitrina.settings import Settings

Session = psycopg.Connection[DictRow]


def connect(settings: Settings) -> Session:
    options = " ".join(
        f"-c {name}=" + value.replace("\\", "\\\\").replace(" ", "\\ ")
        for name, value in settings.session_parameters().items()
    )
    return psycopg.connect(settings.dsn(), autocommit=True, row_factory=dict_row, options=options)


def pool(settings: Settings, size: int = 2) -> asyncpg.Pool:
    return asyncpg.create_pool(
        settings.dsn(),
        min_size=0,
        max_size=size,
        server_settings=settings.session_parameters(),
        reset=keep_session,
    )


async def keep_session(_: object) -> None:
    """Nothing here changes a session, so the pool's reset would be a wasted round trip."""
