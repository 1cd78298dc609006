"""Random histories of edits and faults, through the real parser and SQL, against `rules.Model`.

MODEL_SEEDS=100 tries more of them.
"""

import asyncio
import io
import json
import os
from datetime import timedelta
from random import Random

import asyncpg
import psycopg
import pytest

from tests.model.kitchen import DISHES, GROUPS, MODIFIERS, SIZES, Kitchen, uuid
from tests.model.rules import Model
from tests.servers import ROOT
from vitrina.iiko.errors import BadReplyError
from vitrina.worker import menu_import

SEEDS = range(int(os.environ.get("MODEL_SEEDS", 2)))
STEPS = 45
NAMES = {uuid(name): name for name in [*DISHES, *MODIFIERS, *SIZES, *GROUPS]} | {"ungrouped": None}

# Every dish, size and modifier is published, so that the import alone decides what is served.
PUBLISH_EVERYTHING = """
    select t.publish(array(
        select t.dish(dish, 1, array[t.group('all', 0, 1, array(
            select t.modifier(name, 1) from unnest(%s::text[]) name
        ))], jsonb_build_object('sizeId', t.id(size)))
        from unnest(%s::text[]) dish, unnest(%s::text[]) size
    ))
"""
ISSUES = """
    select message from iiko_import.import_issue
    where import_run_id = (select max(id) from iiko_import.import_run)
"""
STATE_OF_DISHES = """
    select dish_id::text, size_id::text, state, source_name, price, is_hidden
    from iiko_import.imported_dish where restaurant_id = $1
"""
STATE_OF_MODIFIERS = """
    select modifier_id::text, state from iiko_import.imported_modifier where restaurant_id = $1
"""
STATE_OF_OCCURRENCES = """
    select dish_id::text, size_id::text, group_id::text, modifier_id::text, state, price, is_hidden,
        min_quantity, max_quantity, default_quantity, group_min_quantity, group_max_quantity
    from iiko_import.dish_modifier where restaurant_id = $1
"""


@pytest.fixture(scope="module")
def published(database):
    support = (ROOT / "tests/db/support.psql").read_text()
    with psycopg.connect(database) as db:
        db.execute("select platform.set_setting('require_image', 'false')")
        db.execute("set app.settings.master_key = 'a master key for tests'")
        db.execute("create schema t;" + support[support.index("create function") :])
        db.execute("select t.restaurant()")
        db.execute(PUBLISH_EVERYTHING, [MODIFIERS, DISHES, SIZES])
        db.execute("select t.settle()")
        # The nightly pass must not strike in the middle of a history.
        db.execute(
            "select platform.set_setting('full_import_at',"
            " to_char(now() at time zone 'UTC' + '12 hours', 'HH24:MI'))"
        )
    return database


class History:
    def __init__(self, pool, seed, version):
        self.pool, self.random = pool, Random(seed)
        self.kitchen, self.model = Kitchen(self.random, version), Model()
        self.place = f"v{version}-{seed}"

    async def run(self):
        await self.pool.execute("select t.restaurant($1, $1)", self.place)
        self.id = await self.pool.fetchval("select t.restaurant_id($1)", self.place)
        weights = {
            self.edit: 20, self.repeat: 3, self.wait: 7, self.stop: 3, self.shrink: 2,
            self.accept: 2, self.cut_off: 1, self.other_organization: 1, self.older_reply: 1,
            self.switch_menu: 0.5,
        }  # fmt: skip
        steps = [self.repeat, *self.random.choices([*weights], [*weights.values()], k=STEPS)]
        for number, step in enumerate(steps):
            try:
                await step()
                await self.compare_rows()
                await self.compare_menu()
            except AssertionError as error:
                error.add_note(f"After {[step.__name__ for step in steps[: number + 1]]}")
                raise

    async def begin(self):
        query = "select * from iiko_import.begin_local_import(restaurant.find_active($1), 'FILE')"
        return await self.pool.fetchrow(query, self.place)

    async def send(self, text, run=None):
        run = run or await self.begin()
        text = b'{"revision": %d, %s' % (self.random.randrange(10**9), text[1:])
        try:
            await menu_import.apply(self.pool, run["sync_run_id"], [run["id"]], io.BytesIO(text))
        except BadReplyError as error:
            await menu_import.fail_job(self.pool, run["sync_run_id"], error.code, error.sentence)
        return await self.outcome(run["id"])

    async def outcome(self, run_id):
        query = (
            "select coalesce(error_code, status::text) from iiko_import.import_run where id = $1"
        )
        return await self.pool.fetchval(query, run_id)

    async def repeat(self, keys=DISHES):
        listings, text = self.kitchen.reply(self.place, keys)
        outcome = await self.send(text)
        assert outcome == self.model.receive(listings, text), await self.pool.fetch(ISSUES)
        return outcome

    async def edit(self):
        for _ in range(self.random.randint(1, 5)):
            self.kitchen.edit()
        await self.repeat()

    async def shrink(self):
        await self.repeat(DISHES[: self.random.randrange(6)])
        if self.random.random() < 0.5:
            await self.accept()

    async def accept(self):
        query = "select import_run_id from iiko_import.held_reply where restaurant_id = $1"
        held = await self.pool.fetchval(query, self.id)
        assert bool(held) == bool(self.model.held)
        if held:
            run_id = await self.pool.fetchval("select iiko_import.accept_held_import($1)", held)
            assert await self.outcome(run_id) == self.model.receive(*self.model.held, accepted=True)

    async def cut_off(self):
        _, text = self.kitchen.reply(self.place)
        assert await self.send(text[: self.random.randrange(len(text))]) == "BAD_REPLY"

    async def other_organization(self):
        listings, text = self.kitchen.reply("elsewhere")
        if self.kitchen.version == 2 and listings:
            assert await self.send(text) == "WRONG_ORGANIZATION"

    async def older_reply(self):
        slow, (_, text) = await self.begin(), self.kitchen.reply(self.place)
        self.kitchen.edit()
        if await self.repeat() != "EMPTY_MENU":
            assert await self.send(text, slow) == "SUPERSEDED"

    async def switch_menu(self):
        run = await self.begin()
        await self.pool.execute(
            "update restaurant.restaurant set iiko_external_menu_id = iiko_external_menu_id || '0'"
            " where id = $1",
            self.id,
        )
        self.model.purge()
        assert await self.send(self.kitchen.reply(self.place)[1], run) == "MENU_CHANGED"

    async def wait(self):
        minutes = self.random.choice([10, 25, 30, 12 * 60, 24 * 60, 24 * 60, 48 * 60])
        self.model.now += minutes
        await self.pool.execute("select t.pass($1)", timedelta(minutes=minutes))
        await self.pool.execute("select storefront.on_tick()")

    async def stop(self):
        size = self.random.choice([None, *SIZES])
        items = self.random.sample(DISHES + MODIFIERS, self.random.randrange(4))
        balances = {item: self.random.choice([0, 0, -1, 50]) for item in items}
        self.model.stops = {(item, size): balance for item, balance in balances.items()}
        await self.pool.execute("select t.stop($1, $2, $3)", json.dumps(balances), size, self.place)

    async def rows(self, query, key_length):
        rows = map(tuple, await self.pool.fetch(query, self.id))
        return {tuple(NAMES[i] for i in row[:key_length]): row[key_length:] for row in rows}

    async def compare_rows(self):
        model = self.model
        assert await self.rows(STATE_OF_DISHES, 2) == {
            key: (row.state, row.good["name"], row.good["price"], row.good["hidden"])
            for key, row in model.dishes.items()
        }
        assert await self.rows(STATE_OF_MODIFIERS, 1) == {
            (key,): (row.state,) for key, row in model.modifiers.items()
        }
        assert await self.rows(STATE_OF_OCCURRENCES, 4) == {
            key: (
                *(row.state, model.modifiers[key[3]].good["prices"][key[1]], row.good["hidden"]),
                *row.good["limits"],
                *row.good["group"],
            )
            for key, row in model.occurrences.items()
        }

    async def compare_menu(self):
        menu = json.loads(await self.pool.fetchval("select t.menu($1)", self.place))
        query = "select id, iiko_dish_id::text, iiko_size_id::text from catalog.product_variant"
        dishes = {id: (NAMES[d], NAMES[size]) for id, d, size in await self.pool.fetch(query)}
        query = "select option_id, modifier_id::text from catalog.option_iiko_binding"
        modifiers = {id: NAMES[modifier] for id, modifier in await self.pool.fetch(query)}
        option_sets = {s["id"]: s["groups"] for s in menu["option_sets"]} | {None: []}

        served = {}
        for variant in (v for product in menu["products"] for v in product["variants"]):
            groups = option_sets[variant["option_set_id"]]
            served[dishes[variant["id"]]] = (
                *(variant[field] for field in ("price", "from_price", "available")),
                {NAMES[group["id"]]: group["min"] for group in groups},
                {
                    (NAMES[group["id"]], modifiers[option["option_id"]]): tuple(
                        option[field] for field in ("price", "min", "max", "default", "available")
                    )
                    for group in groups
                    for option in group["options"]
                },
            )
        expected = self.model.menu()
        assert served.keys() == expected.keys()
        for dish in served:
            assert served[dish] == expected[dish], self.describe(dish)

    def describe(self, dish):
        rows = [f"{key}: {row}" for key, row in self.model.occurrences.items() if key[:2] == dish]
        return "\n".join([f"At minute {self.model.now}, {dish}: {self.model.dishes[dish]}", *rows])


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("seed", SEEDS)
def test_any_history_leaves_the_states_and_the_menu_that_the_rules_give(published, seed, version):
    async def run():
        settings = {"app.settings.master_key": "a master key for tests"}
        async with asyncpg.create_pool(
            published, min_size=1, max_size=1, server_settings=settings
        ) as pool:
            await History(pool, seed * 2 + version, version).run()

    asyncio.run(run())


def test_one_import_applies_to_a_restaurant_at_a_time(published):
    with psycopg.connect(published) as first, psycopg.connect(published, autocommit=True) as second:
        second.execute("set app.settings.master_key = 'a master key for tests'")
        second.execute("select t.restaurant('busy'), t.restaurant('free')")
        ask = "select t.ask('busy'), t.ask('busy'), t.ask('free')"
        running, waiting, elsewhere = second.execute(ask).fetchone()
        answer = "select t.answer(%s, t.others())"

        first.execute(answer, [running])
        second.execute("set lock_timeout = '100ms'")
        with pytest.raises(psycopg.errors.LockNotAvailable):
            second.execute(answer, [waiting])
        second.execute("set lock_timeout = '60s'")
        assert second.execute(answer, [elsewhere]).fetchone() == ("SUCCEEDED",)
        first.commit()
        assert second.execute(answer, [waiting]).fetchone() == ("SUCCEEDED",)
