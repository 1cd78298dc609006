"""Sends the queue's messages, and reads what people write to the bots."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

import httpx2
import structlog
from asyncpg import Pool
from asyncpg.pool import PoolConnectionProxy
from pgmq.messages import Message
from pydantic import SecretStr

from vitrina.database import sessions
from vitrina.database.jsonb import to_jsonb
from vitrina.messages.calls import CallError, Line
from vitrina.messages.max import Max
from vitrina.messages.smsc import Smsc
from vitrina.messages.telegram import Telegram
from vitrina.settings import Settings
from vitrina.worker.consumer import Consumer

log = structlog.get_logger()

Bot = Telegram | Max
SLOTS = 8


@asynccontextmanager
async def providers(
    settings: Settings, http: httpx2.AsyncClient
) -> AsyncIterator[dict[str, Consumer]]:
    """Listens to the bots while it is open, and gives a consumer for each provider."""
    async with AsyncExitStack() as opened:
        max_http = http
        if settings.max_certificate:
            # A client of its own, so that MAX's authority vouches for no other host.
            trust = ssl.create_default_context(cadata=settings.max_certificate)
            max_http = await opened.enter_async_context(httpx2.AsyncClient(verify=trust))
        clients = configured(settings, http, max_http)

        # Each provider has its own connection and slots, so a code never waits for an alert.
        pools = {
            provider: await opened.enter_async_context(sessions.pool(settings, 1, "system"))
            for provider in clients
        }
        async with asyncio.TaskGroup() as tasks:
            consumers = {}
            for provider, client in clients.items():
                pool, only = pools[provider], {"provider": provider}
                handle, lease = partial(send, client, pool), settings.worker_lease
                consumers[provider] = Consumer(pool, "messages", handle, SLOTS, lease, only)
                if not isinstance(client, Smsc):
                    tasks.create_task(listen(settings, provider, client))
            yield consumers


def configured(
    settings: Settings, http: httpx2.AsyncClient, max_http: httpx2.AsyncClient
) -> dict[str, Smsc | Bot]:
    def line(client: httpx2.AsyncClient, url: str, secret: SecretStr) -> Line:
        return Line(client, url, secret.get_secret_value(), settings.message_timeout)

    clients: dict[str, Smsc | Bot] = {}
    if settings.smsc_login and settings.smsc_password:
        sms = line(http, settings.smsc_url, settings.smsc_password)
        clients["SMS"] = Smsc(sms, settings.smsc_login, settings.smsc_sender)
    if settings.telegram_token:
        clients["TELEGRAM"] = Telegram(line(http, settings.telegram_url, settings.telegram_token))
    if settings.max_token:
        clients["MAX"] = Max(line(max_http, settings.max_url, settings.max_token))
    return clients


async def send(client: Smsc | Bot, pool: Pool, _: str, message: Message) -> None:
    job = await pool.fetchrow("select * from notification.start_sending($1)", message.msg_id)
    if job is None:
        return

    await asyncio.sleep(job["wait"].total_seconds())
    try:
        if not isinstance(client, Smsc):
            report = await client.send(job["address"], job["text"])
        elif job["must_ask"]:
            report = await client.ask(job["address"], job["reference"])
        else:
            report = await client.send(
                job["address"], job["text"], job["reference"], job["lifetime"]
            )
    except CallError as error:
        report = error.report

    outcome = await pool.fetchval(
        "select notification.finish_sending($1, $2)", message.msg_id, to_jsonb(report.model_dump())
    )
    log.info("provider called", record=message.message, outcome=outcome)


async def listen(settings: Settings, provider: str, bot: Bot) -> None:
    """A bot takes one reader at a time. The lock picks it, and goes with its connection."""
    while True:
        try:
            async with sessions.pool(settings, 1, "system") as pool, pool.acquire() as db:
                lock = "select pg_try_advisory_lock(hashtextextended('inbox ' || $1, 0))"
                while True:
                    is_ours = await db.fetchval(lock, provider)
                    await asyncio.sleep(await read(db, provider, bot) if is_ours else 2)
        except Exception as error:
            # Its text could quote what somebody wrote, such as a code.
            log.warning("bot not read", provider=provider, error=type(error).__name__)
            await asyncio.sleep(1)


async def read(db: PoolConnectionProxy, provider: str, bot: Bot) -> float:
    """Reads until a call fails. Returns the seconds to wait then."""
    try:
        me = await bot.me()
        position = await db.fetchval("select notification.open_inbox($1, $2, $3)", provider, *me)
        while True:
            updates, position = await bot.updates(position)
            await db.execute(
                "select notification.read_inbox($1, $2, $3)",
                *(provider, to_jsonb([update.model_dump() for update in updates]), position),
            )
            # MAX takes two polls a second.
            await asyncio.sleep(0.5)
    except CallError as error:
        log.warning("bot not read", provider=provider, **error.report.model_dump(exclude_none=True))
        pause = await db.fetchval(
            "select notification.fail_inbox($1, $2)", provider, to_jsonb(error.report.model_dump())
        )
        return float(pause.total_seconds())
