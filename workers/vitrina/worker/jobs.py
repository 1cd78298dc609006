"""The jobs that fetch from iiko. The database says what to fetch, and what it means."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import IO, Any
from uuid import UUID

import asyncpg
import httpx2
import structlog
from asyncpg import Pool, PostgresError
from pgmq.messages import Message
from pydantic import BaseModel

from vitrina.database.calls import Calls
from vitrina.database.jsonb import to_jsonb
from vitrina.iiko import replies
from vitrina.iiko.client import Body, Client
from vitrina.iiko.errors import IikoError
from vitrina.iiko.refusals import masked_sentence
from vitrina.settings import Settings
from vitrina.worker import menu_import, raw_replies
from vitrina.worker.consumer import DATABASE_ERRORS

log = structlog.get_logger()

PASSING_ERRORS = (
    ConnectionError,
    asyncpg.InterfaceError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.TransactionRollbackError,
)


class Job(BaseModel):
    sync_run_id: int
    connection_id: int
    job: str
    menu_api: str
    external_menu_id: str | None
    price_category_id: UUID | None
    organization_ids: list[str]
    import_run_ids: list[int]
    terminal_group_ids: list[str]


async def run(
    settings: Settings, http: httpx2.AsyncClient, pool: Pool, queue: str, message: Message
) -> None:
    started = await pool.fetchval(
        "select to_json(j) from iiko_import.start_job($1, $2, $3::jsonb) j",
        *(queue, message.msg_id, to_jsonb(message.message)),
    )
    if started is None:
        return
    job = Job.model_validate_json(started)
    structlog.contextvars.bind_contextvars(
        run_id=job.sync_run_id, job=job.job, connection_id=job.connection_id
    )
    client = Client(settings, http, Calls(pool), job.connection_id, job.job)
    try:
        await HANDLERS[job.job](client, job)
        log.info("job finished")
    except asyncio.CancelledError:
        with suppress(*DATABASE_ERRORS):
            await pool.execute("select iiko_import.release_job($1)", job.sync_run_id)
        raise
    except IikoError as error:
        await fail(pool, job, error.code, masked_sentence(error, client.secrets))
    except PASSING_ERRORS:
        raise  # The message comes back, and the job is done again.
    except Exception as error:
        if isinstance(error, PostgresError) and str(error.sqlstate).startswith("PT"):
            await fail(pool, job, str(error.message), json.loads(str(error.hint)))
        else:
            # Trying again at once would only hold up the key's other restaurants.
            log.exception("unexpected error")
            await fail(pool, job, "INTERNAL_ERROR", f"{type(error).__name__}: {error}")


async def fail(pool: Pool, job: Job, code: str, cause: object) -> None:
    log.warning("job failed", code=code, cause=cause)
    await menu_import.fail_job(pool, job.sync_run_id, code, cause)


async def fetch(
    client: Client, job: Job, shape: type[replies.R], path: str, body: Body
) -> replies.R:
    async with client.download(path, body) as file:
        await keep(client, job, path, body, file)
        return await asyncio.to_thread(replies.read, shape, file)


async def fetch_list(client: Client, job: Job, field: str, path: str, body: Body) -> list[Any]:
    return (await fetch(client, job, replies.listing(field), path, body)).items


async def keep(client: Client, job: Job, path: str, body: Body, file: IO[bytes]) -> None:
    if folder := client.settings.iiko_reply_folder:
        kept = client.settings.iiko_replies_kept
        request = {"path": path, "body": body}
        await asyncio.to_thread(
            raw_replies.keep, folder, kept, job.job, job.sync_run_id, request, file, client.secrets
        )


async def hand_over(client: Client, job: Job, statement: str, *lists: list[Any] | None) -> None:
    await client.pool.execute(statement, job.sync_run_id, *map(to_jsonb, lists))


async def organizations(client: Client, job: Job) -> None:
    body = {"returnAdditionalInfo": True}
    listed = await fetch_list(client, job, "organizations", "/api/1/organizations", body)
    await hand_over(client, job, "select iiko_import.apply_organizations($1, $2)", listed)


async def new_key(client: Client, job: Job) -> None:
    query = "select iiko_import.candidate_key($1)"
    client.trial_key = await client.pool.fetchval(query, job.connection_id)
    listed = await fetch_list(client, job, "organizations", "/api/1/organizations", {})
    statement = "select iiko_import.adopt_key($1, $2, $3)"
    await client.pool.execute(statement, job.sync_run_id, client.trial_key, to_jsonb(listed))


async def terminal_groups(client: Client, job: Job) -> None:
    body = {"organizationIds": job.organization_ids}
    reply = replies.TerminalGroups.model_construct(terminal_groups=[])
    # iiko rejects an empty list.
    if job.organization_ids:
        reply = await fetch(client, job, replies.TerminalGroups, "/api/1/terminal_groups", body)
    statement = "select iiko_import.apply_terminal_groups($1, $2, $3)"
    await hand_over(client, job, statement, reply.terminal_groups, reply.terminal_groups_in_sleep)


async def menu_list(client: Client, job: Job) -> None:
    reply = await fetch(client, job, replies.MenuList, "/api/2/menu", {})
    statement = "select iiko_import.apply_menu_list($1, $2, $3)"
    await hand_over(client, job, statement, reply.external_menus, reply.price_categories)


async def stop_lists(client: Client, job: Job) -> None:
    body = {"organizationIds": job.organization_ids, "returnSize": True}
    stops = await fetch_list(client, job, "terminalGroupStopLists", "/api/1/stop_lists", body)
    await hand_over(client, job, "select iiko_import.apply_stop_lists($1, $2)", stops)


async def tills(client: Client, job: Job) -> None:
    path = "/api/1/terminal_groups/is_alive"
    states = await fetch_list(client, job, "isAliveStatus", path, terminals_of(job))
    await hand_over(client, job, "select iiko_import.apply_tills($1, $2)", states)


async def awake(client: Client, job: Job) -> None:
    path = "/api/1/terminal_groups/awake"
    reply = await fetch(client, job, replies.Awakening, path, terminals_of(job))
    statement = "select iiko_import.apply_awakening($1, $2)"
    await hand_over(client, job, statement, reply.successfully_processed or [])


def terminals_of(job: Job) -> Body:
    return {"organizationIds": job.organization_ids, "terminalGroupIds": job.terminal_group_ids}


async def zones(client: Client, job: Job) -> None:
    limits = await restrictions(client, job)
    await discounts(client, job)
    await hand_over(client, job, "select iiko_import.apply_zones($1, $2)", limits)


async def order_terms(client: Client, job: Job) -> None:
    body = {"organizationIds": job.organization_ids}
    types = await fetch_list(client, job, "orderTypes", "/api/1/deliveries/order_types", body)
    payments = await fetch_list(client, job, "paymentTypes", "/api/1/payment_types", body)
    limits, cities = await restrictions(client, job), None
    if await client.pool.fetchval("select iiko_import.needs_streets($1)", job.sync_run_id):
        cities = await streets(client, job)
    query = "select iiko_import.needs_marketing_sources($1)"
    if await client.pool.fetchval(query, job.sync_run_id):
        statement = "select iiko_import.apply_marketing_sources($1, $2, $3)"
        await fetch_optional(client, job, "marketingSources", "/api/1/marketing_sources", statement)
    await discounts(client, job)
    statement = "select iiko_import.apply_order_terms($1, $2, $3, $4, $5)"
    await hand_over(client, job, statement, types, payments, limits, cities)


async def restrictions(client: Client, job: Job) -> list[Any]:
    path, body = "/api/1/delivery_restrictions", {"organizationIds": job.organization_ids}
    return await fetch_list(client, job, "deliveryRestrictions", path, body)


async def discounts(client: Client, job: Job) -> None:
    if await client.pool.fetchval("select iiko_import.needs_discount_types($1)", job.sync_run_id):
        statement = "select iiko_import.apply_discount_types($1, $2, $3)"
        await fetch_optional(client, job, "discounts", "/api/1/discounts", statement)


async def fetch_optional(client: Client, job: Job, field: str, path: str, statement: str) -> None:
    """Orders can do without such a list, so a failure here is not the job's."""
    body = {"organizationIds": job.organization_ids}
    listed, code = [], None
    try:
        listed = await fetch_list(client, job, field, path, body)
    except IikoError as error:
        code = error.code
    await client.pool.execute(statement, job.sync_run_id, to_jsonb(listed), code)


async def streets(client: Client, job: Job) -> list[dict[str, object]]:
    body = {"organizationIds": job.organization_ids, "includeDeleted": False}
    reply = await fetch(client, job, replies.Cities, "/api/1/cities", body)
    names = {city.id: city.name for organization in reply.cities for city in organization.items}
    query = "select * from iiko_import.choose_cities($1, $2)"
    cities: list[dict[str, object]] = []
    for city_id, needs_streets in await client.pool.fetch(query, job.sync_run_id, list(names)):
        city: dict[str, object] = {"name": names[city_id]}
        if needs_streets:
            where = {"organizationId": job.organization_ids[0], "cityId": str(city_id)}
            path = "/api/1/streets/by_city"
            city["streets"] = await fetch_list(client, job, "streets", path, where)
        cities.append(city)
    return cities


async def menu(client: Client, job: Job) -> None:
    body: dict[str, object] = {"externalMenuId": job.external_menu_id}
    if job.price_category_id:
        body["priceCategoryId"] = str(job.price_category_id)
    if job.menu_api == "v3":
        path, body["organizationId"] = "/api/menu/v3/by_id", job.organization_ids[0]
    else:
        path = "/api/2/menu/by_id"
        body |= {"organizationIds": job.organization_ids, "version": 2}

    async with client.download(path, body) as file:
        await keep(client, job, path, body, file)
        await menu_import.apply(client.pool, job.sync_run_id, job.import_run_ids, file)


HANDLERS: dict[str, Callable[[Client, Job], Awaitable[None]]] = {
    "ORGANIZATIONS": organizations,
    "NEW_KEY": new_key,
    "TERMINALS": terminal_groups,
    "MENU_LIST": menu_list,
    "STOP_LIST": stop_lists,
    "TILLS": tills,
    "AWAKE": awake,
    "ZONES": zones,
    "ORDER_TERMS": order_terms,
    "MENU": menu,
}
