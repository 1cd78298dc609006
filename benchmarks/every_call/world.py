"""A chain of a given size, with a year of history, on a stack of its own."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import psycopg
from dotenv import dotenv_values
from psycopg.rows import dict_row

from benchmarks import lost_sales
from benchmarks.every_call import files, staging
from benchmarks.rig import Rig, check, running_rig, wait_for
from benchmarks.scale import chain
from vitrina.cli.images import wait_for_renditions
from vitrina.database.queries import value
from vitrina.demo import documents, losses, promotions, sales, shop, site, staff
from vitrina.demo.simulators.messages import credentials
from vitrina.demo.simulators.site import PATH

STARTED = time.monotonic()
SAMPLE_PRODUCTS = 109
DAYS = 365
SETTINGS = {
    **credentials.environment("{simulator}"),
    "VITRINA_DADATA_KEY": "simulated",
    # So that a change can be made again and again, on the same data.
    "PGRST_DB_TX_END": "commit-allow-override",
}
# One client stands for many guests.
LIFTED_LIMITS = [
    *("login_codes_per_phone", "login_codes_per_address"),
    *("guest_open_orders", "guest_daily_orders"),
]
SKIP_RENDERING = """
    delete from pgmq.q_events where msg_id in (
        select msg_id from pgmq.q_events
        where message ->> 'handler' = 'storefront.on_prices_outdated' for update skip locked
    )
"""


@dataclass(frozen=True)
class Size:
    products: int = SAMPLE_PRODUCTS
    restaurants: int = 20
    guests: int = 10_000
    orders: int = 50_000
    audit: int = 100_000

    def tenfold(self, dimensions: list[str]) -> "Size":
        return replace(self, **{name: 10 * getattr(self, name) for name in dimensions})

    def __str__(self) -> str:
        return "-".join(f"{count}-{name}" for name, count in asdict(self).items())


def running_stack(size: Size, kept: Path | None) -> AbstractContextManager[Rig]:
    folder = kept / str(size) if kept else None
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    return running_rig(folder, **SETTINGS)


def build(rig: Rig, size: Size) -> None:
    """Unless an earlier run has, in a kept folder."""
    key = dotenv_values(rig.folder / "home/vitrina.env")["VITRINA_MASTER_KEY"]
    rig.value("select set_config('app.settings.master_key', %s, false)", key)
    rig.value("select set_config('bench.size', %s, false)", json.dumps(asdict(size)))
    stop_schedule(rig)
    if not (built := rig.folder / "built").exists():
        check(not rig.value("select count(*) from restaurant.restaurant"), f"delete {rig.folder}")
        scale = size.products // SAMPLE_PRODUCTS
        places = chain.open_accounts(rig, size.restaurants, scale)
        steps: dict[str, Callable[[], None]] = {
            "importing the first restaurant": lambda: chain.found(rig, places),
            # Before there are copies, or each edit would rebuild every menu.
            "curating": lambda: curate(rig),
            "copying restaurants": lambda: chain.grow(rig, places, thinning=scale),
            "turning ordering on": lambda: take_orders(rig, size),
            "adding a year of history": lambda: add_history(rig, size),
            "making trouble": lambda: staging.make_trouble(rig),
            "vacuuming": lambda: settle(rig),
        }
        for title, step in steps.items():
            say(f"{size}: {title}")
            step()
        built.touch()
    chain.hold_still(rig)
    keep_stored_menus(rig)
    # The simulator's port is new at each start.
    rig.db.execute("update notification.receiver set url = %s", [rig.iiko.url + PATH])
    rig.wait_until_idle()


def keep_stored_menus(rig: Rig) -> None:
    """An upgrade has every menu rendered again, which takes minutes in the grown chain."""

    def is_idle() -> bool:
        rig.db.execute(SKIP_RENDERING)
        return rig.is_idle()

    wait_for(is_idle, "an idle worker", 600)


def curate(rig: Rig) -> None:
    with dict_session(rig) as db:
        site.write(db)
        documents.write(db)
        db.execute("select customer.publish_draft('ADVERTISING_CONSENT', 1)")
        promotions.add(db)
        staff.logins(db, rig.folder)
        for limit in LIFTED_LIMITS:
            db.execute("select platform.set_setting(%s, '100')", [limit])
        db.execute("select platform.set_setting('site_url', 'https://pizza.example')")
        upload = "select media.receive_upload(%b, 'image', 'sample.jpg')"
        wait_for_renditions(db, [value(db, upload, files.picture(0))])
    run_script(rig, "pictures.sql")
    staging.add_spares(rig)
    staging.rebind(rig)
    rig.wait_until_idle()
    chain.hold_still(rig)


def take_orders(rig: Rig, size: Size) -> None:
    run_script(rig, "identities.sql")
    rig.db.execute("""
        select ordering.configure(id, jsonb_build_object('is_enabled', true))
        from restaurant.restaurant order by id
    """)
    query = "select count(*) from iiko_import.external_payment_type where name = %s"
    wait_for(lambda: rig.value(query, shop.PAYMENT_TYPE) == size.restaurants, "payment types")
    with dict_session(rig) as db, db.transaction():
        shop.open_shop(db, staging.KEY)
    rig.wait_until_idle()


def add_history(rig: Rig, size: Size) -> None:
    with chain.copying(rig):
        run_script(rig, "guests.sql")
        run_script(rig, "audit.sql")
    with dict_session(rig) as db:
        sales.make_history(db, size.orders, DAYS)
    check(rig.value('select count(*) from ordering."order"') == size.orders, "orders are missing")
    with chain.copying(rig):
        run_script(rig, "trade.sql")
    add_losses(rig)


def add_losses(rig: Rig) -> None:
    with dict_session(rig) as db:
        losses.make_gaps(db, DAYS, losses.STOPS_A_DAY)
        db.execute(lost_sales.MAKE_UP_ESTIMATES)
        db.execute(lost_sales.FAILURES)


def settle(rig: Rig) -> None:
    run_script(rig, "troubles.sql")
    rig.wait_until_idle()
    rig.db.execute("vacuum (analyze)")
    rig.db.execute("checkpoint")


def say(step: str) -> None:
    print(f"{time.monotonic() - STARTED:4.0f} s  {step}", flush=True)


def stop_schedule(rig: Rig) -> None:
    """Its jobs are timed by themselves, and would otherwise be timed with the calls."""
    rig.db.execute("select cron.alter_job(jobid, active => false) from cron.job")


def run_script(rig: Rig, name: str) -> None:
    rig.db.execute((Path(__file__).parent / "history" / name).read_bytes())


@contextmanager
def dict_session(rig: Rig) -> Iterator[psycopg.Connection[dict[str, object]]]:
    """The kind of session that the demo's modules take."""
    key = rig.value("select current_setting('app.settings.master_key')")
    with psycopg.connect(rig.dsn, autocommit=True, row_factory=dict_row) as db:
        db.execute("select set_config('app.settings.master_key', %s, false)", [key])
        yield db
