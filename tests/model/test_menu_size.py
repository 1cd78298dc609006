"""The sample chain, from the simulator's reply to the stored snapshot."""

import asyncio
import gzip
import io
import json

import asyncpg

from tests.servers import ROOT
from tests.simulator import harness
from vitrina.worker import menu_import


async def publish(dsn, reply):
    support = (ROOT / "tests/db/support.psql").read_text()
    settings = {"app.settings.master_key": "a master key for tests"}
    async with asyncpg.create_pool(dsn, min_size=1, max_size=1, server_settings=settings) as pool:
        await pool.execute("create schema t;" + support[support.index("create function") :])
        await pool.execute("select t.restaurant()")
        run = await pool.fetchrow(
            "select * from iiko_import.begin_local_import(restaurant.find_active('centre'), 'FILE')"
        )
        await menu_import.apply(pool, run["sync_run_id"], [run["id"]], io.BytesIO(reply))
        await pool.execute("""
            select catalog.draft_catalog(t.restaurant_id());
            update catalog.product set status = 'PUBLISHED';
            select t.settle();
        """)
        return (await pool.fetchval("select payload from storefront.menu_snapshot")).encode()


def test_the_sample_chains_menu_is_under_300_kb_and_60_kb_compressed(database):
    with harness.simulator() as iiko:
        iiko.add_account("key", menu="chain")
        reply, dishes = harness.Caller(iiko, "key").v3().content, iiko.dishes("key")
    menu = asyncio.run(publish(database, reply))

    assert sum(len(product["variants"]) for product in json.loads(menu)["products"]) == len(dishes)
    assert len(menu) < 300_000
    assert len(gzip.compress(menu, compresslevel=1)) < 60_000
