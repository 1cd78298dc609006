"""Lost sales, over the sales benchmark's orders and a year of stops in 200 restaurants."""

import time
from collections.abc import Iterator
from datetime import date, timedelta

import httpx2
import psycopg
from psycopg.rows import dict_row

from benchmarks.report import Figure
from benchmarks.rig import Rig, check
from benchmarks.sales import Office, build_chain, sign_in, timed
from vitrina.demo.losses import make_gaps

DAYS, STOPS_A_DAY, TRIES = 365, 10, 10
SET_STATUS = "update restaurant.restaurant set status = %s where status = %s"
ADD_SETTINGS = """
    insert into ordering.restaurant_setting (restaurant_id)
    select id from restaurant.restaurant where status = 'ACTIVE' on conflict do nothing
"""
ESTIMATE_HOUR = """
    select reporting.estimate_hour(%s, start, tstzrange(start, start + '1 hour'))
    from (select (current_date - 2 + time '13:00') at time zone 'UTC') s (start)
"""
NOTE_OFFER = """
    select storefront.record_off_sale(
        (%s, now(), array(select v from storefront.offered_variant v), null)
    )
"""
# The product spreads this work over the year. To save that time, the amounts here are made up.
MAKE_UP_ESTIMATES = """
    with listed as (
        insert into reporting.loss (
            restaurant_id, kind, cause, closed_period_id, off_sale_period_id, variant_id, dish,
            began_at, ended_at, first_day, last_day, seconds, estimated_seconds, amount
        )
        select r.id,
            case when variant_id is null then 'CLOSURE'
                when cause = 'REJECTED_BY_IIKO' then 'INCIDENT' else 'STOP' end,
            cause, closed_period_id, off_sale_period_id, variant_id, 'Dish ' || variant_id,
            began_at, ended_at, began_at, ended_at, seconds, seconds, seconds * random() ^ 3 * 100
        from restaurant.restaurant r, reporting.list_gaps(r.id, '-infinity'),
            date_part('epoch', least(ended_at, now()) - began_at) seconds
        where isfinite(ended_at)
        order by began_at
        returning *
    )
    insert into reporting.loss_day
    select restaurant_id, first_day, kind, cause, sum(seconds), sum(seconds), sum(amount)
    from listed group by 1, 2, 3, 4 order by 2
"""
FAILURES = "select reporting.record_failed_orders(id, '-infinity') from restaurant.restaurant"


def run(rig: Rig) -> list[Figure]:
    build_chain(rig)
    add_losses(rig)
    places = rig.value(
        "select array_agg(restaurant_id order by 1) from ordering.restaurant_setting"
    )
    with httpx2.Client(base_url=rig.url, trust_env=False, timeout=60) as client:
        admin, owner = sign_in(rig, client)
        week = {"from_day": str(date.today() - timedelta(8))}
        return [
            Figure("losses listed", "rows", [rig.value("select count(*) from reporting.loss")]),
            *reports("the chain", admin),
            *reports("a franchisee of 120", owner),
            *reports("one restaurant", admin, restaurant_id=places[-1]),
            Figure(
                "starting an export of the chain's week",
                "ms",
                [admin.call("export_lost_sales", **week).elapsed.total_seconds() * 1000],
            ),
            Figure(
                "estimating a restaurant's hour", "ms", [*steps(rig, ESTIMATE_HOUR, places[:TRIES])]
            ),
            Figure(
                "what a rebuild spends on history",
                "ms",
                [*steps(rig, NOTE_OFFER, places[:1] * TRIES)],
            ),
        ]


def add_losses(rig: Rig) -> None:
    with psycopg.connect(rig.dsn, row_factory=dict_row) as db:
        # As for the orders, no worker may see these restaurants active.
        db.execute("set session_replication_role = replica")
        db.execute(SET_STATUS, ["ACTIVE", "DISABLED"])
        db.execute(ADD_SETTINGS)
        make_gaps(db, DAYS, STOPS_A_DAY)
        db.execute(MAKE_UP_ESTIMATES)
        db.execute(FAILURES)
        db.execute(SET_STATUS, ["DISABLED", "ACTIVE"])
    rig.db.execute("vacuum analyze reporting.loss, reporting.loss_day")


def reports(whose: str, office: Office, **filters: object) -> Iterator[Figure]:
    """A month, a year, a week, a week long ago, and half a year."""
    asked = [
        filters | {"from_day": days_ago(first), "to_day": days_ago(last)}
        for first, last in [(29, 0), (DAYS, 0), (6, 0), (300, 294), (250, 70)]
    ]
    yield timed(f"{whose}: sums", [office.call("lost_sales_summary", **one) for one in asked])
    lists: dict[str, dict[str, object]] = {
        "the dearest": {},
        "the latest": {"latest_first": True},
        "the dearest incidents": {"kind": "INCIDENT"},
    }
    for name, choice in lists.items():
        replies = [office.call("lost_sales", **one, **choice) for one in asked]
        check(bool(replies[1].json()), f"an empty list of {name}")
        yield timed(f"{whose}: {name}", replies)


def steps(rig: Rig, query: str, places: list[int]) -> Iterator[float]:
    for place in places:
        started = time.perf_counter()
        rig.db.execute(query.encode(), [place])
        yield (time.perf_counter() - started) * 1000


def days_ago(count: int) -> str:
    return str(date.today() - timedelta(count))
