"""Random curation, imports, stops and hidings: the menu, the reasons and a model must agree.

MODEL_SEEDS=100 tries more histories.
"""

import os
from dataclasses import dataclass, field
from random import Random

import psycopg
import pytest
from psycopg.types.json import Jsonb

from tests.servers import ROOT

SEEDS = range(int(os.environ.get("MODEL_SEEDS", 2)))
STEPS = 40
PLACES = {"centre": 0, "east": 10}  # Hours ahead of UTC.
PRODUCT_OF = {"Ham 25 см": "Ham", "Ham 30 см": "Ham", "Pie": "Pie", "Tea": "Tea"}
DISHES, PRODUCTS = [*PRODUCT_OF], ["Ham", "Pie", "Tea"]
NEEDS_A_BASE, BASES = ["Ham 30 см", "Pie"], ["Thin", "Thick"]
PARENT_OF = {"Food": None, "Pizza": "Food", "Bar": None}
# From and to, in hours from now in UTC.
HOURS = [None, None, None, (-1, 1), (9, 11), (-2, 12)]
HOURS_ON_SALE = {"MISSING": 72, "INVALID": 0.5}

IMPORT = """
    select t.import(t.others() || array(
        select t.dish(name, price, case when name = any(%s) then array[t.group(
            'Base', 1, 1, array[t.modifier('Thin', 0), t.modifier('Thick', 9)]
        )] else '{}' end, jsonb_build_object('hidden', array[false, hidden, false]))
        from jsonb_to_recordset(%s) dish (name text, price numeric, hidden boolean)
    ), %s)
"""
PERIOD = """(
    select jsonb_agg(jsonb_build_object(
        'from', to_char(now() at time zone 'UTC' + h[1] * interval '1 hour', 'HH24:MI'),
        'to', to_char(now() at time zone 'UTC' + h[2] * interval '1 hour', 'HH24:MI')
    )) from cast(%s as integer[]) h where h is not null
)"""
REASONS = """
    select b.bound_snapshot ->> 'name', v.id, array(
        select r.code from storefront.explain(v.product_id, t.restaurant_id(%s)) r
        where r.variant_id = v.id
            and num_nulls(r.since, r.author) = case r.code when 'NEVER_IMPORTED' then 2 else 0 end
    )
    from catalog.product_variant v join catalog.variant_binding b on b.variant_id = v.id
    where b.bound_snapshot ->> 'name' = any(%s)
"""
SNAPSHOT = "select payload::jsonb from api_storefront.menu_snapshots where restaurant = %s"


@dataclass
class Dish:
    hidden: bool = False
    problem: str | None = None
    hours_in_trouble: int = 0


@dataclass
class Model:
    """What is so, with no SQL. `off` holds whatever has been switched from its usual state."""

    dishes: dict = field(default_factory=lambda: {place: {} for place in PLACES})
    stops: dict = field(default_factory=lambda: {place: {} for place in PLACES})
    status: dict = field(default_factory=dict)
    hours: dict = field(default_factory=dict)
    placed: set = field(default_factory=lambda: {(product, "Pizza") for product in PRODUCTS})
    off: set = field(default_factory=set)

    def is_open(self, name, place):
        start, end = self.hours.get(name) or (-99, 99)
        return start < PLACES[place] < end

    def has_a_base(self, product, place):
        # The bases go missing with the last dish that lists them.
        listing = [dish for name, dish in self.dishes[place].items() if name in NEEDS_A_BASE]
        if all(
            dish.problem == "MISSING" and dish.hours_in_trouble >= HOURS_ON_SALE["MISSING"]
            for dish in listing
        ):
            return False
        return ("group",) not in self.off and any(
            self.stops[place].get(base, 1) > 0
            and not {("option", base), ("attached", product, base)} & self.off
            for base in BASES
        )

    def reasons(self, name, place):
        product, dish = PRODUCT_OF[name], self.dishes[place].get(name)
        homes = [
            (category, parent)
            for category, parent in PARENT_OF.items()
            if (product, category) in self.placed
            and not {("category", category), ("category", parent)} & self.off
        ]
        is_secret = ("secret", product) in self.off
        has_open_home = any(all(self.is_open(each, place) for each in home) for home in homes)
        status = self.status.get(product, "PUBLISHED")
        holds = {
            "RESTAURANT_OFF": ("restaurant", place) in self.off,
            status: status != "PUBLISHED",
            "SECRET": is_secret,
            "UNPLACED": not homes and not is_secret,
            "VARIANT_DISABLED": ("variant", name) in self.off,
            "HIDDEN_HERE": any(("hidden", product, place, by) in self.off for by in (True, False)),
            "OUT_OF_HOURS": not self.is_open(product, place) or (homes and not has_open_home),
            "NEVER_IMPORTED": not dish,
        }
        if dish:
            holds |= {
                "HIDDEN_IN_IIKO": dish.hidden,
                f"{dish.problem}_TOO_LONG": dish.problem
                and dish.hours_in_trouble >= HOURS_ON_SALE[dish.problem],
                "STOPPED": self.stops[place].get(name, 1) <= 0,
                "REQUIRED_GROUP_EMPTY": name in NEEDS_A_BASE
                and not self.has_a_base(product, place),
            }
        return {code for code, is_so in holds.items() if is_so}


class History:
    """Edits as a DBA, whom the checklist does not hold, so that every state can be reached."""

    def __init__(self, db, seed):
        self.db, self.random, self.model = db, Random(seed), Model()
        self.pick = self.random.choice
        self.model.dishes["centre"] = {name: Dish() for name in DISHES}
        self.model.dishes["east"] = {name: Dish() for name in self.random.sample(DISHES, 3)}

    def sql(self, statement, *parameters):
        return self.db.execute(statement, parameters or None)

    def run(self):
        for place in PLACES:
            self.send(place)
        weights = {
            self.iiko: 6, self.stop: 3, self.wait: 3, self.hide: 2, self.status: 2, self.hours: 3,
            self.place: 3, self.switch: 5, self.attach: 2, self.hide_group: 1, self.greying: 1,
        }  # fmt: skip
        steps = self.random.choices([*weights], [*weights.values()], k=STEPS)
        for number, step in enumerate(steps):
            step()
            self.sql("select t.settle()")
            for place in PLACES:
                self.compare(place, [done.__name__ for done in steps[: number + 1]])

    def compare(self, place, steps):
        [menu] = self.sql(SNAPSHOT, place).fetchone() or [{"products": []}]
        on_sale = {v["id"] for p in menu["products"] for v in p["variants"] if v["available"]}
        rows = self.sql(REASONS, place, DISHES).fetchall()
        assert len(rows) == len(DISHES)
        for name, variant_id, codes in rows:
            assert set(codes) == self.model.reasons(name, place), (name, place, steps)
            assert (variant_id in on_sale) == (not codes), (name, place, codes, steps)

    def toggle(self, keys):
        """Prefers to undo, or soon nothing would be on sale. Gives the key, and if it is off."""
        key = self.pick([key for key in keys if key in self.model.off] * 9 + keys)
        self.model.off ^= {key}
        return key, key in self.model.off

    def open_place(self):
        return self.pick([p for p in PLACES if ("restaurant", p) not in self.model.off])

    def send(self, place):
        listed = [
            {"name": name, "price": None if dish.problem else 100, "hidden": dish.hidden}
            for name, dish in self.model.dishes[place].items()
            if dish.problem != "MISSING"
        ]
        self.sql(IMPORT, NEEDS_A_BASE, Jsonb(listed), place)

    def iiko(self):
        place, name = self.open_place(), self.pick(DISHES)
        dishes = self.model.dishes[place]
        changed = self.pick([Dish(hidden=True), Dish(problem="MISSING"), Dish(problem="INVALID")])
        dishes[name] = changed if dishes.get(name) == Dish() else Dish()
        self.send(place)

    def stop(self):
        place, items = self.open_place(), self.random.sample(DISHES + BASES * 2, 3)
        self.model.stops[place] = {item: self.pick([0, -1, 5]) for item in items}
        self.sql("select t.stop(%s, null, %s)", Jsonb(self.model.stops[place]), place)

    def wait(self):
        hours = self.pick([13, 26, 78])
        for dishes in self.model.dishes.values():
            for dish in dishes.values():
                dish.hours_in_trouble += hours if dish.problem else 0
        self.sql("select t.pass(%s * interval '1 hour')", hours)
        self.sql("select storefront.on_tick()")

    def hide(self):
        keys = [("hidden", x, p, by) for x in PRODUCTS for p in PLACES for by in (True, False)]
        (_, product, place, by), is_off = self.toggle(keys)
        self.sql(
            """insert into catalog.product_visibility
                (restaurant_id, product_id, is_by_head_office, reason, hidden_by, ends_at)
            select t.restaurant_id(%s), id, %s, 'why', 'who', now() + %s::interval
            from catalog.product where name = %s
            on conflict (restaurant_id, product_id, is_by_head_office)
            do update set ends_at = excluded.ends_at""",
            *(place, by, self.pick([None, "1 year"]) if is_off else "0", product),
        )

    def status(self):
        product = self.pick(PRODUCTS)
        self.model.status[product] = status = self.pick(["DRAFT", "ARCHIVED", *["PUBLISHED"] * 4])
        self.sql("update catalog.product set status = %s where name = %s", status, product)

    def hours(self):
        name = self.pick([*PRODUCTS, *PARENT_OF])
        self.model.hours[name] = hours = self.pick(HOURS)
        table = "product" if name in PRODUCTS else "category"
        statement = f"update catalog.{table} set hours = {PERIOD} where name = %s"
        self.sql(statement, hours and [*hours], name)

    def place(self):
        product, category = pair = self.pick(PRODUCTS), self.pick([*PARENT_OF])
        self.model.placed ^= {pair}
        dates = [(None, None), ("-1 day", "1 year")]
        if pair not in self.model.placed:
            dates = [(None, "-1 day"), ("1 year", None)]
        self.sql(
            """select catalog.place_products(array[p.id], c.grid_id)
            from catalog.product p, catalog.category c where p.name = %s and c.name = %s""",
            *pair,
        )
        self.sql(
            """update catalog.grid_item i
            set starts_at = now() + %s::interval, ends_at = now() + %s::interval
            from catalog.grid_product_item x, catalog.product p, catalog.category c
            where (x.grid_item_id, x.product_id, c.grid_id) = (i.id, p.id, i.grid_id)
                and p.name = %s and c.name = %s""",
            *(*self.pick(dates), product, category),
        )

    def switch(self):
        switches = {
            "secret": (PRODUCTS, "catalog.product set is_secret = not %s where name = %s"),
            "category": ([*PARENT_OF], "catalog.category set enabled = %s where name = %s"),
            "option": (BASES, "catalog.option set enabled = %s where name = %s"),
            "variant": (
                DISHES,
                "catalog.product_variant set enabled = %s where iiko_dish_id = t.id(%s)",
            ),
            "restaurant": (
                ["east"],
                "restaurant.restaurant set status = case when %s then 'ACTIVE' else 'DISABLED' end"
                " where slug = %s",
            ),
        }
        keys = [(kind, name) for kind, (names, _) in switches.items() for name in names]
        (kind, name), is_off = self.toggle(keys)
        self.sql(f"update {switches[kind][1]}", not is_off, name)

    def attach(self):
        keys = [("attached", PRODUCT_OF[dish], base) for dish in NEEDS_A_BASE for base in BASES]
        (_, product, base), is_off = self.toggle(keys)
        self.sql(
            """select catalog.edit_products(array[p.id], jsonb_build_object(%s::text, array[o.id]))
            from catalog.product p, catalog.option o where p.name = %s and o.name = %s""",
            *("remove_option_ids" if is_off else "add_option_ids", product, base),
        )

    def hide_group(self):
        _, is_off = self.toggle([("group",)])
        self.sql("update catalog.modifier_group_profile set is_hidden = %s", is_off)

    def greying(self):
        behaviour = self.pick(["greyed", "hidden"])
        self.sql("select platform.set_setting('stoplist_behaviour', %s)", behaviour)


@pytest.fixture(scope="module")
def curated(database):
    support = (ROOT / "tests/db/support.psql").read_text()
    with psycopg.connect(database) as db:
        db.execute("set app.settings.master_key = 'a master key for tests'")
        db.execute("create schema t;" + support[support.index("create function") :])
        db.execute("select t.restaurant(), t.restaurant('east'), t.restaurant('source')")
        listed = [{"name": name, "price": 100, "hidden": False} for name in DISHES]
        db.execute(IMPORT, [NEEDS_A_BASE, Jsonb(listed), "source"])
        db.execute("""
            select catalog.draft_catalog(t.restaurant_id('source'));
            update catalog.product set status = 'PUBLISHED' where name !~* '^other';
            select catalog.save_category(null, null, jsonb_build_object('name', name))
            from unnest('{Food,Bar}'::text[]) name;
            update catalog.category c set parent_id = food.id from catalog.category food
            where (c.name, food.name) = ('Pizza', 'Food');
            insert into catalog.modifier_group_profile (group_key) values (t.id('Base'));
            update restaurant.restaurant set timezone = 'Asia/Vladivostok' where slug = 'east';
            update restaurant.restaurant set status = 'DISABLED' where slug = 'source';
            select platform.set_setting('shrink_limit_percent', '100');
            select t.settle();
        """)
        yield db


@pytest.mark.parametrize("seed", SEEDS)
def test_a_variant_is_on_sale_exactly_when_no_reason_stands_against_it(curated, seed):
    curated.commit()
    with curated.transaction(force_rollback=True):
        History(curated, seed).run()
