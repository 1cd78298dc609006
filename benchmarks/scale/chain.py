"""Grows one imported restaurant into a chain, by copying its rows in SQL."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from dotenv import dotenv_values

from benchmarks.rig import Rig, check

RESTAURANTS_OF_A_KEY = 10
LINKS = "iiko_import.imported_dish_modifier"
# Ids of the n-th restaurant's rows are the first one's plus n times this.
STRIDE = 1_000_000


@dataclass(frozen=True)
class Place:
    """An organization in the simulator. Its restaurant's id is `n`, and its connection's `k`."""

    n: int
    k: int
    key: str
    markup: int
    organization_id: str
    terminal_group_id: str


def open_accounts(rig: Rig, size: int, scale: int = 1) -> list[Place]:
    """Prices differ by whole roubles, up to 6, so no two neighbours' menus are equal.

    `scale` multiplies the dishes of the first key, whose first restaurant the rest are copied from.
    """
    places = []
    for k, start in enumerate(range(0, size, RESTAURANTS_OF_A_KEY), 1):
        key = f"key-{k}"
        markups = [index % 7 for index in range(size)[start : start + RESTAURANTS_OF_A_KEY]]
        account = rig.iiko.add_account(
            key, len(markups), "chain", seed=1, markups=markups, scale=scale if k == 1 else 1
        )
        places += [
            Place(start + index + 1, k, key, markups[index], o.id, o.terminal_group_ids[0])
            for index, o in enumerate(account.organizations)
        ]
    return places


def found(rig: Rig, places: list[Place]) -> None:
    """The first restaurant, imported from the simulator and published as a person would."""
    first, *neighbours = places[:RESTAURANTS_OF_A_KEY]
    for place in neighbours:
        rig.iiko.remove(place.key, place.organization_id)
    rig.cli("connect", first.key, key=first.key)
    slug = rig.slug(first.organization_id)
    rig.publish(slug)
    # As its next import would, which records the prices that the new products sell at.
    rig.db.execute("select catalog.review_incidents(1)")
    rig.wait_until_idle()
    hold_still(rig)
    for place in neighbours:
        rig.iiko.put_back(place.key, place.organization_id)
    # For the copies' keys and webhook tokens.
    master_key = dotenv_values(rig.folder / "home/vitrina.env")["VITRINA_MASTER_KEY"]
    rig.value("select set_config('app.settings.master_key', %s, false)", master_key)


def grow(rig: Rig, places: list[Place], thinning: int = 1) -> None:
    """Adds a copy for each place that has no restaurant, and has Vitrina build their menus.

    In a copy, one dish in `thinning` keeps its modifiers.
    """
    known, size = rig.value("select count(*) from restaurant.restaurant"), len(places)
    with copying(rig):
        listed = json.dumps([asdict(place) for place in places])
        rig.value("select set_config('bench.places', %s, true)", listed)
        rig.value("select set_config('bench.thinning', %s, true)", str(thinning))
        _run(rig, "grow.sql")
        with _without_keys(rig):
            _run(rig, "links.sql")
        _run(rig, "trouble.sql")
    _settle(rig)
    query = """
        select platform.publish(
            case when id %% 20 = 0 then 'menu_imported' else 'prices_outdated' end,
            jsonb_build_object('restaurant_id', id, 'is_changed', true)
        )
        from restaurant.restaurant where id > %s
    """
    rig.db.execute(query, [known])
    rig.wait_until_idle()
    rig.db.execute("vacuum (analyze) storefront.price_list, storefront.menu_snapshot")
    rig.db.execute("vacuum (analyze) storefront.offered_variant")
    rig.db.execute("analyze catalog.binding_incident, catalog.incident_restaurant")
    query = """
        select count(*) from storefront.price_list p, storefront.price_list original
        where original.restaurant_id = 1 and cardinality(p.dishes) = cardinality(original.dishes)
            and (cardinality(p.modifiers) = cardinality(original.modifiers) or %s > 1)
    """
    check(rig.value(query, thinning) == size, "a copy has not the whole menu")


def add_archive(rig: Rig) -> None:
    with copying(rig):
        _run(rig, "archive.sql")
    _settle(rig)


def hold_still(rig: Rig) -> None:
    """Ends the polling, which would change the counts, and makes every restaurant fresh."""
    rig.db.execute("update iiko_import.sync_state set due_at = null, last_success_at = now()")


def _run(rig: Rig, script: str) -> None:
    rig.db.execute(Path(__file__).with_name(script).read_bytes())


def _settle(rig: Rig) -> None:
    """Does now what autovacuum and the checkpointer would otherwise do during a measurement."""
    hold_still(rig)
    rig.db.execute("vacuum (analyze)")
    rig.db.execute("checkpoint")


@contextmanager
def copying(rig: Rig) -> Iterator[None]:
    with rig.db.transaction():
        # The copies bring their own rows, which triggers would make again.
        rig.db.execute("set local session_replication_role = replica")
        rig.db.execute("set local maintenance_work_mem = '1GB'")
        rig.db.execute("select set_config('bench.stride', %s, true)", [str(STRIDE)])
        yield


@contextmanager
def _without_keys(rig: Rig) -> Iterator[None]:
    """Building the links' indexes afterwards is quicker than keeping them up."""
    query = """
        select conname, pg_get_constraintdef(oid) from pg_constraint
        where conrelid = %s::regclass and contype in ('p', 'u')
    """
    keys = rig.db.execute(query, [LINKS]).fetchall()
    for name, _ in keys:
        rig.db.execute(f"alter table {LINKS} drop constraint {name}".encode())
    yield
    for name, definition in keys:
        rig.db.execute(f"alter table {LINKS} add constraint {name} {definition}".encode())
