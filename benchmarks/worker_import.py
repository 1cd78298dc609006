"""Has the real worker fetch and import a key's menus, and times it from the request."""

import time
from dataclasses import dataclass

from benchmarks import replies
from benchmarks.prices import iiko_prices, prices_of
from benchmarks.rig import Rig, check, wait_for

ACTIVATE = """
    select iiko_import.activate_restaurant(r.id) from restaurant.restaurant r
    where r.iiko_organization_id = any(%s::uuid[]) and r.status = 'DRAFT'
"""
REQUEST = """
    select iiko_import.request_job(r.iiko_connection_id, 'MENU', 'MANUAL')
    from restaurant.restaurant r where r.iiko_organization_id = %s
"""
# A scheduled poll could import a change before the timed request does.
POSTPONE = "update iiko_import.sync_state set due_at = now() + interval '1 hour' where job = 'MENU'"
RUNS = """
    select i.sync_run_id, coalesce(platform.say(i.error), i.status::text),
        i.statistics ? 'unchanged'
    from iiko_import.import_run i join restaurant.restaurant r on r.id = i.restaurant_id
    where r.iiko_organization_id = any(%s::uuid[]) and i.id > %s and i.status <> 'RUNNING'
"""
SHOWN = """
    select count(*) from storefront.price_list p
    join restaurant.restaurant r on r.id = p.restaurant_id
    where r.iiko_organization_id = any(%s::uuid[]) and p.applied_run_id > %s
"""


@dataclass
class Timing:
    """Seconds until the last import is committed, and until the last snapshot is."""

    imported: float
    shown: float
    calls: int


def timed(rig: Rig, key: str, path: str) -> Timing:
    """Activates the key's drafts. Each import must be a change, and match the simulator."""
    organizations = [organization.id for organization in rig.iiko.account(key).organizations]
    # The simulator keeps what it has rendered, so its own time is not counted.
    for batch in [organizations] if path == replies.V2 else [[one] for one in organizations]:
        replies.fetch(rig, key, path, *batch)
    rig.wait_until_idle()
    since = organizations, rig.value("select coalesce(max(id), 0) from iiko_import.import_run")

    with rig.db.transaction():
        rig.db.execute(ACTIVATE, [organizations])
        rig.db.execute(REQUEST, organizations[:1])
    started = time.perf_counter()
    wait_for(lambda: rig.db.execute(RUNS, since).rowcount >= len(organizations), "the imports")
    imported = time.perf_counter() - started
    runs = rig.db.execute(RUNS, since).fetchall()
    check({run[1:] for run in runs} == {("SUCCEEDED", False)}, f"imports ended as {runs}")
    wait_for(lambda: rig.value(SHOWN, *since) == len(organizations), "the snapshots")
    shown = time.perf_counter() - started

    rig.db.execute(POSTPONE)
    replies.check_imported(rig, key, *organizations)
    check_shown(rig, key, organizations)
    return Timing(imported, shown, len({run[0] for run in runs}))


def check_shown(rig: Rig, key: str, organizations: list[str]) -> None:
    """Each restaurant's stored menu has every dish, at its own price."""
    for organization in organizations:
        menu = rig.value(
            "select s.payload::json from storefront.menu_snapshot s join restaurant.restaurant r"
            " on r.id = s.restaurant_id where r.iiko_organization_id = %s",
            organization,
        )
        expected = iiko_prices(rig, key, organization)
        check(prices_of(menu) == expected, "a stored menu differs from the simulator's")


def connect(rig: Rig, key: str, path: str, restaurants: int = 1, scale: int = 1) -> None:
    """Keys share their dishes' ids, as a chain's franchisees do."""
    rig.iiko.add_account(key, restaurants, "chain", seed=1, scale=scale)
    rig.cli("connect", key, "--menu-api", "v2" if path == replies.V2 else "v3", key=key)


def publish_catalog(rig: Rig, scale: int = 1) -> None:
    connect(rig, key := f"catalog-{scale}", replies.V3, scale=scale)
    slug = rig.slug(rig.iiko.account(key).organizations[0].id)
    rig.cli("activate", slug)
    rig.cli("sync", slug)
    rig.db.execute(POSTPONE)
    rig.publish_dishes(slug)
