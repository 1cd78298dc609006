"""From a reply on disk to a committed import."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import asyncpg
from pydantic import SecretStr

from benchmarks import replies
from benchmarks.report import Figure
from benchmarks.rig import Rig, check
from vitrina.database import sessions
from vitrina.settings import Settings
from vitrina.worker import menu_import

REPEATS = 3
# For a menu of the sample's size. `serving` holds a change to the time that Vendure takes.
TARGET_MS = 1000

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


def reprice(rig: Rig, key: str) -> None:
    replies.reprice_a_tenth(rig, key, rig.iiko.dishes(key))
    replies.reprice_a_tenth(rig, key, rig.iiko.modifiers(key))


def reprice_modifiers(rig: Rig, key: str) -> None:
    replies.reprice_a_tenth(rig, key, rig.iiko.modifiers(key))


def replace_dishes(rig: Rig, key: str) -> None:
    for dish in rig.iiko.dishes(key)[::20]:
        rig.iiko.recreate(key, dish.id)


def add_a_group(rig: Rig, key: str) -> None:
    members = {modifier.id: () for modifier in rig.iiko.modifiers(key)[-3:]}
    for dish in rig.iiko.dishes(key)[::10]:
        rig.iiko.set_group(key, dish.id, "Extras", members, (0, 2))


def drop_a_topping(rig: Rig, key: str) -> None:
    """Half the pizzas lose a link, and the links after it move up."""
    rig.iiko.delete(key, rig.iiko.dishes(key)[0].modifier_ids[50])


def forget_hashes(rig: Rig, _: str) -> None:
    rig.db.execute("update iiko_import.menu_state set applied_hash = null")


STEPS: dict[str, Callable[[Rig, str], None]] = {
    "first import": lambda *_: None,
    "10% repriced": reprice,
    "10% of modifiers repriced": reprice_modifiers,
    "5% of dishes removed, 5% added": replace_dishes,
    "a group added to 10% of dishes": add_a_group,
    "a topping taken out of its groups": drop_a_topping,
    "unchanged": lambda *_: None,
    "unchanged, nightly pass": forget_hashes,
}


@dataclass
class Form:
    name: str
    path: str
    reshape: Callable[[bytes], bytes] = bytes
    steps: int = len(STEPS)
    scale: int = 1


FORMS = [
    Form("format 2", replies.V2),
    Form("v3", replies.V3),
    Form("v3, four times the dishes", replies.V3, steps=2, scale=4),
    Form("no shared groups", replies.V2, replies.unshared, steps=2),
]


def run(rig: Rig) -> list[Figure]:
    samples: Samples = defaultdict(list)
    asyncio.run(measure(rig, samples))
    return [
        Figure(name, unit, values, target(form, name, unit), limit=unit == "rows")
        for form in FORMS
        for (name, unit), values in samples.items()
        if name.startswith(f"{form.name}:")
    ]


def target(form: Form, name: str, unit: str) -> float | None:
    return {"ms": TARGET_MS * form.scale, "rows": 0 if "unchanged" in name else None}.get(unit)


async def measure(rig: Rig, samples: Samples) -> None:
    file = rig.folder / "reply.json"

    async def case(form: Form, step: str, key: str, organization: str) -> None:
        file.write_bytes(form.reshape(replies.fetch(rig, key, form.path, organization)))
        rig.wait_until_idle()
        transaction = rig.value("select pg_current_xact_id()::text")
        wal = rig.value("select pg_current_wal_insert_lsn()::text")
        took = await timed_import(pool, file, organization)
        wal = rig.value("select pg_current_wal_insert_lsn() - %s::pg_lsn", wal)

        replies.check_imported(rig, key, organization)
        samples[f"{form.name}: reply", "MB"].append(file.stat().st_size / 1e6)
        name = f"{form.name}: {step}"
        samples[name, "ms"].append(round(took))
        if form is FORMS[0]:
            samples[name, "rows"].append(rig.value(ROWS_WRITTEN_SINCE, transaction))
            samples[name, "KB of WAL"].append(round(wal / 1000))

    async with sessions.pool(Settings(database_url=SecretStr(rig.dsn)), size=1) as pool:
        for repeat, scale in product(range(REPEATS), {form.scale for form in FORMS}):
            key, forms = f"chain-{repeat}-{scale}", [f for f in FORMS if f.scale == scale]
            account = rig.iiko.add_account(key, len(forms), "chain", scale=scale)
            rig.cli("connect", key, key=key)
            rig.db.execute(
                "update restaurant.restaurant set iiko_external_menu_id = %s", account.menu_ids
            )
            for number, (step, change) in enumerate(STEPS.items()):
                change(rig, key)
                for form, organization in zip(forms, account.organizations, strict=True):
                    if number < form.steps:
                        await case(form, step, key, organization.id)


async def timed_import(pool: asyncpg.Pool, path: Path, organization: str) -> float:
    started = time.perf_counter()
    begun = await pool.fetchval(BEGIN, organization)
    with path.open("rb") as file:
        await menu_import.apply(pool, begun["sync_run_id"], [begun["id"]], file)
    took = (time.perf_counter() - started) * 1000
    query = """
        select coalesce(platform.say(error), status::text) from iiko_import.import_run where id = $1
    """
    outcome = await pool.fetchval(query, begun["id"])
    check(outcome.startswith("SUCCEEDED"), f"an import ended as {outcome}")
    return took
