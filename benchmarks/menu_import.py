"""From a reply on disk to a committed import, against a bare pass of the parser over it."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Iterable
from pathlib import Path

import asyncpg
import ijson

from benchmarks import replies
from benchmarks.report import Figure
from benchmarks.rig import Rig, check
from vitrina.worker import menu_import

KEY = "chain"
REPEATS = 7
FORMATS = {"format 2": replies.V2, "v3": replies.V3, "format 2, no shared groups": replies.V2}

# Restaurants stay drafts, so that neither the scheduler nor a snapshot competes for the cores.
BEGIN = """
    select iiko_import.begin_local_import(r, 'FILE')
    from restaurant.restaurant r where r.iiko_organization_id = $1
"""
ROWS_WRITTEN_SINCE = """
    select count(*) from (
        select xmin from iiko_import.imported_dish
        union all select xmin from iiko_import.imported_modifier
        union all select xmin from iiko_import.imported_dish_modifier
    ) r where age(r.xmin) < age(%s::xid8::xid)
"""

Samples = defaultdict[tuple[str, str], list[float]]


def run(rig: Rig) -> list[Figure]:
    account = rig.connect(KEY, restaurants=REPEATS * len(FORMATS))
    rig.db.execute("update restaurant.restaurant set iiko_external_menu_id = %s", account.menu_ids)
    samples = asyncio.run(measure(rig, [organization.id for organization in account.organizations]))
    return [
        Figure(name, unit, values, target(name, unit))
        for form in FORMATS
        for (name, unit), values in samples.items()
        if name.startswith(f"{form}:")
    ]


def target(name: str, unit: str) -> float | None:
    return {"× floor": 2, "rows": 0 if "unchanged" in name else None}.get(unit)


async def measure(rig: Rig, organizations: list[str]) -> Samples:
    samples: Samples = defaultdict(list)
    file = rig.folder / "reply.json"

    async def case(form: str, name: str, organization: str, counts_writes: bool = True) -> None:
        rig.wait_until_idle()
        transaction = rig.value("select pg_current_xact_id()::text")
        before = bare_pass(file)
        wal = rig.value("select pg_current_wal_insert_lsn()::text")
        took = await timed_import(pool, file, organization)
        wal = rig.value("select pg_current_wal_insert_lsn() - %s::pg_lsn", wal)
        floor = (before + bare_pass(file)) / 2

        replies.check_imported(rig, KEY, organization)
        samples[f"{form}: floor (ijson.parse)", "ms"].append(round(floor))
        samples[f"{form}: {name}", "ms"].append(round(took))
        samples[f"{form}: {name}", "× floor"].append(took / floor)
        if counts_writes:
            samples[f"{form}: {name}", "rows"].append(rig.value(ROWS_WRITTEN_SINCE, transaction))
            samples[f"{form}: {name}", "KB of WAL"].append(round(wal / 1000))

    async with asyncpg.create_pool(rig.dsn, min_size=1, max_size=1) as pool:
        for organization, form in zip(organizations, [*FORMATS] * REPEATS, strict=True):
            reply = replies.fetch(rig, KEY, organization, FORMATS[form])
            file.write_bytes(replies.unshared(reply) if "no shared" in form else reply)
            samples[f"{form}: reply", "MB"].append(file.stat().st_size / 1e6)
            samples[f"{form}: ijson.items over the dishes", "ms"].append(items_pass(file, form))
            await case(form, "first import", organization, counts_writes=form == "format 2")
            if "no shared" not in form:
                reprice_a_tenth(rig, organization)
                file.write_bytes(replies.fetch(rig, KEY, organization, FORMATS[form]))
                await case(form, "10% repriced", organization, counts_writes=form == "format 2")
            if form == "format 2":
                await case(form, "unchanged", organization)
            if form != "v3":
                rig.db.execute("update iiko_import.menu_state set applied_hash = null")
                await case(form, "unchanged, nightly pass", organization)
    return samples


async def timed_import(pool: asyncpg.Pool, path: Path, organization: str) -> float:
    started = time.perf_counter()
    begun = await pool.fetchval(BEGIN, organization)
    with path.open("rb") as file:
        await menu_import.apply(pool, begun["sync_run_id"], [begun["id"]], file)
    took = (time.perf_counter() - started) * 1000
    query = "select coalesce(error, status::text) from iiko_import.import_run where id = $1"
    outcome = await pool.fetchval(query, begun["id"])
    check(outcome == "SUCCEEDED", f"an import ended as {outcome}")
    return took


def reprice_a_tenth(rig: Rig, organization: str) -> None:
    for items in (rig.iiko.dishes(KEY), rig.iiko.modifiers(KEY)):
        for item in items[::10]:
            rig.iiko.reprice(KEY, item.id, (item.prices[organization] or 0) + 7, organization)


def bare_pass(path: Path) -> float:
    with path.open("rb") as file:
        return time_to_exhaust(ijson.parse(file))


def items_pass(path: Path, form: str) -> float:
    categories = "itemsGroups" if form == "v3" else "itemCategories"
    with path.open("rb") as file:
        return round(time_to_exhaust(ijson.items(file, f"{categories}.item.items.item")))


def time_to_exhaust(events: Iterable[object]) -> float:
    started = time.perf_counter()
    deque(events, maxlen=0)
    return (time.perf_counter() - started) * 1000
