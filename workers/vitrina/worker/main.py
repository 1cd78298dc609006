"""Runs a consumer for each queue until told to stop."""

import asyncio
import json
import signal
import socket
from contextlib import suppress
from functools import partial

import httpx2
import structlog
from asyncpg import Pool
from pgmq.messages import Message

from vitrina import disks
from vitrina.database import sessions
from vitrina.database.calls import BatchedCalls, Calls
from vitrina.iiko.client import http_client
from vitrina.media.downloads import Downloader
from vitrina.settings import Settings
from vitrina.worker import (
    backups,
    change_notices,
    doorbell,
    images,
    jobs,
    lookups,
    messages,
    orders,
    payments,
    picture_downloads,
    secret_tests,
    spreadsheets,
    webhook_requests,
)
from vitrina.worker.consumer import DATABASE_ERRORS, Consumer, repeat

log = structlog.get_logger()


async def run(settings: Settings) -> None:
    work = asyncio.create_task(consume(settings))
    for stop in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(stop, work.cancel)
    log.info("worker started")
    with suppress(asyncio.CancelledError):
        await work
    log.info("worker stopped")


async def consume(settings: Settings) -> None:
    slots, lease = settings.iiko_concurrency, settings.worker_lease
    async with (
        # Stops and orders have connections of their own, so they never wait behind an import.
        sessions.pool(settings, 6, "system", gated=True) as urgent,
        sessions.pool(settings, 2, "system") as bell,
        sessions.pool(settings, 6, "system", gated=True) as kitchen,
        sessions.pool(settings, 6, "system", gated=True) as rest,
        http_client(settings) as http,
        messages.providers(settings, http) as senders,
        asyncio.TaskGroup() as tasks,
    ):
        urgent_job, job = (partial(jobs.run, settings, http, pool) for pool in (urgent, rest))
        batched = BatchedCalls(kitchen, tasks)
        order_call = partial(orders.run, settings, http, batched)
        payment_call = partial(payments.run, settings, http, batched)
        check_address = partial(orders.run, settings, http, Calls(rest))
        register = partial(webhook_requests.run, settings, http, rest)
        test_secret = partial(secret_tests.run, settings, http, rest)
        look_up = partial(lookups.run, settings, http, rest)
        download = partial(picture_downloads.run, Downloader(settings.iiko_url), rest)
        notify = partial(change_notices.run, settings, httpx2.create_ssl_context(), rest)
        consumers = [
            Consumer(urgent, "stop_lists", urgent_job, slots, lease),
            Consumer(urgent, "urgent_events", partial(event, Calls(urgent)), 5, lease),
            Consumer(kitchen, "orders", order_call, 4 * slots, lease),
            Consumer(kitchen, "payments", payment_call, 4 * slots, lease),
            Consumer(kitchen, "order_events", partial(event, batched), 64, lease),
            Consumer(rest, "address_checks", check_address, slots, lease),
            Consumer(rest, "directories", job, slots, lease),
            Consumer(rest, "menus", job, slots, lease),
            Consumer(rest, "secret_tests", test_secret, 4, lease),
            Consumer(rest, "name_lookups", look_up, 4, lease),
            Consumer(rest, "webhook_requests", register, 4, lease),
            Consumer(rest, "picture_downloads", download, 4, lease),
            Consumer(rest, "change_notices", notify, change_notices.SLOTS, lease),
            Consumer(rest, "spreadsheets", partial(spreadsheets.run, rest), 1, lease),
            Consumer(rest, "events", partial(event, Calls(rest)), 2, lease),
            *senders.values(),
        ]
        # On another host, a folder of its own would swallow pictures that nginx never sees.
        if settings.s3_bucket or (settings.folder("media") / "public").is_dir():
            consumers.append(Consumer(rest, "images", images.run, 1, lease, first=images.FIRST))
        else:
            log.warning("no bucket or media/public folder, so pictures are left to other workers")
        tasks.create_task(doorbell.run(bell, consumers))
        # In one statement, so that whoever sees this worker alive also sees what it can send.
        beat = "select platform.announce_providers($1), platform.beat('worker')"
        tasks.create_task(repeat(urgent, 3, beat, [*senders]))
        for pool, topic in ((urgent, "tick"), (rest, "prune")):
            tasks.create_task(repeat(pool, 3, "select platform.run_if_overdue($1)", topic))
        tasks.create_task(watch_disks(settings, rest))
        tasks.create_task(backups.watch(settings, rest))


async def event(calls: Calls, queue: str, message: Message) -> None:
    await calls.make("platform.handle_event($1, $2::bigint)", queue, message.msg_id)


async def watch_disks(settings: Settings, pool: Pool) -> None:
    while True:
        # In a thread, since a network disk can hang.
        found = json.dumps(await asyncio.to_thread(disks.measure, settings))
        with suppress(*DATABASE_ERRORS):
            await pool.execute("select platform.record_disks($1, $2)", socket.gethostname(), found)
        await asyncio.sleep(10)
