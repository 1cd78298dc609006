"""The sales reports through nginx, over a million orders in 200 restaurants and three years."""

import os
import secrets
import time
from collections.abc import Iterator
from datetime import date, timedelta
from random import Random
from typing import Any

import httpx2
import psycopg
from psycopg.rows import dict_row

from benchmarks import worker_import
from benchmarks.report import Figure
from benchmarks.rig import Rig, check
from vitrina.demo.sales import make_history

ORDERS = int(os.environ.get("SALES_ORDERS", "1000000"))
DAYS, PERIODS, TARGET_MS = 1095, 4, 300
# The restaurants of each franchisee, beside the sample's one.
FRANCHISEES = {"large": 120, "middling": 60, "small": 19}
# A minute of 20 orders a second, which is as long as changes wait for the tally.
UNCOUNTED = 1200
SPLITS = ["DAY", "MONTH", "HOUR", "RESTAURANT", "PRODUCT", "PROMOTION"]
ADD_RESTAURANTS = """
    insert into restaurant.restaurant (
        iiko_connection_id, iiko_organization_id, name, slug, status, timezone,
        iiko_external_menu_id, iiko_terminal_group_id
    )
    select c.id, gen_random_uuid(), c.name || n, c.name || n, 'ACTIVE',
        ('{Europe/Moscow,Asia/Yekaterinburg,Asia/Vladivostok}'::text[])[1 + n %% 3], '1',
        gen_random_uuid()
    from franchise.iiko_connection c, generate_series(1, %s) n where c.name = %s
"""
ADD_PROMOTIONS = """
    select pricing.save_promotion(
        null, null, jsonb_build_object('name', 'Promotion ' || n, 'kind', 'PERCENT', 'percent', 10)
    ) from generate_series(1, 30) n
"""
CHANGE = """
    update ordering."order" set placed_at = placed_at - interval '1 hour'
    where id in (select id from ordering."order" order by id desc limit %s)
"""
RECOUNT = "select sum(total - refunds) from reporting.orders where outcome = 'SOLD'"


def run(rig: Rig) -> list[Figure]:
    seconds = build_chain(rig)
    revenue, place = rig.value(RECOUNT), rig.value("select min(id) from restaurant.restaurant")
    with httpx2.Client(base_url=rig.url, trust_env=False, timeout=60) as client:
        admin, owner = sign_in(rig, client)
        everything = admin.call("sales_summary", from_day="2000-01-01").json()
        check(everything["totals"]["revenue"] == revenue, "the revenue is not the orders'")
        figures = [
            Figure(f"making and counting {ORDERS:,} orders", "s", [seconds]),
            *reports("the chain", admin),
            *reports("a franchisee of 120", owner),
            *reports("one restaurant", admin, restaurant_id=place),
            *views(admin, place),
            timed("starting an export", [admin.call("export_sales", **p) for p in periods()]),
        ]
        # The lock keeps the worker from counting them.
        with psycopg.connect(rig.dsn) as holder:
            holder.execute("select reporting.lock_tally()")
            rig.db.execute(CHANGE, [UNCOUNTED])
            figures += reports(f"the chain, {UNCOUNTED} orders uncounted", admin)
        started = time.perf_counter()
        rig.db.execute("select reporting.on_sales_outdated()")
        rig.wait_until_idle()
        return [*figures, Figure("counting those", "s", [time.perf_counter() - started])]


def build_chain(rig: Rig) -> float:
    worker_import.publish_catalog(rig)
    rig.db.execute(ADD_PROMOTIONS)
    for name in FRANCHISEES:
        rig.iiko.add_account(name, 1, "chain")
        rig.cli("connect", name, key=name)
    started = time.perf_counter()
    with psycopg.connect(rig.dsn, row_factory=dict_row) as db:
        # iiko does not know these restaurants, so they are closed before any worker sees them.
        db.execute("set session_replication_role = replica")
        for name, count in FRANCHISEES.items():
            db.execute(ADD_RESTAURANTS, [count, name])
        make_history(db, ORDERS, DAYS)
        db.execute("update restaurant.restaurant set status = 'DISABLED' where status = 'ACTIVE'")
    rig.db.execute("vacuum analyze")
    return time.perf_counter() - started


class Office:
    def __init__(self, client: httpx2.Client, name: str, email: str, password: str) -> None:
        self.client, self.root = client, f"/api/{name}/v1"
        self.headers: dict[str, str] = {}
        token = self.call("login", email=email, password=password).json()["access_token"]
        self.headers = {"Authorization": f"Bearer {token}"}

    def call(self, name: str, **arguments: object) -> httpx2.Response:
        reply = self.client.post(f"{self.root}/rpc/{name}", json=arguments, headers=self.headers)
        return reply.raise_for_status()

    def read(self, query: str) -> httpx2.Response:
        return self.client.get(f"{self.root}/{query}", headers=self.headers).raise_for_status()


def sign_in(rig: Rig, client: httpx2.Client) -> tuple[Office, Office]:
    password = secrets.token_hex(12)
    rig.value("select iam.create_admin('admin@example.com', %s)", password)
    admin = Office(client, "admin", "admin@example.com", password)
    [large] = admin.read("franchisees?name=eq.large").json()
    person = {"email": "owner@example.com", "full_name": "Owner", "roles": ["FRANCHISE_OWNER"]}
    link = admin.call("invite", **person, franchisee_id=large["id"]).json()
    redeeming = {"token": link["token"], "password": password}
    client.post("/api/franchise/v1/rpc/redeem_link", json=redeeming).raise_for_status()
    return admin, Office(client, "franchise", "owner@example.com", password)


def periods() -> list[dict[str, Any]]:
    """The default, all of history, and some at random."""
    random, today = Random(1), date.today()
    spans = [(DAYS, 0), *(sorted(random.sample(range(DAYS), 2))[::-1] for _ in range(PERIODS))]
    return [{}] + [
        {"from_day": str(today - timedelta(first)), "to_day": str(today - timedelta(last))}
        for first, last in spans
    ]


def reports(whose: str, office: Office, **filters: object) -> Iterator[Figure]:
    asked = [period | filters for period in periods()]
    yield timed(f"{whose}: totals", [office.call("sales_summary", **one) for one in asked])
    for split in SPLITS:
        replies = [office.call("sales_report", split=split, **one) for one in asked]
        check(all(reply.json() for reply in replies), f"an empty report by {split}")
        yield timed(f"{whose}: by {split.lower()}", replies)


def views(office: Office, place: int) -> Iterator[Figure]:
    queries = {
        "a restaurant": f"restaurant_id=eq.{place}",
        "a day": f"day=eq.{date.today() - timedelta(1)}",
        "the newest 2,000 rows": "order=day.desc,restaurant_id",
    }
    for name, query in queries.items():
        yield timed(f"the view sales: {name}", [office.read(f"sales?{query}") for _ in range(5)])


def timed(name: str, replies: list[httpx2.Response]) -> Figure:
    samples = [reply.elapsed.total_seconds() * 1000 for reply in replies]
    return Figure(name, "ms", samples, TARGET_MS, limit=True)
