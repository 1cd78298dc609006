"""A chain that takes paid orders: its restaurants, shops, promotions and signed-in guests."""

from dataclasses import dataclass
from random import Random
from typing import Any

import httpx2
import psycopg
from psycopg.rows import dict_row
from psycopg.types.json import Jsonb

from benchmarks.rig import Rig, wait_for
from benchmarks.scale import chain
from benchmarks.scale.kitchens import Kitchens
from vitrina.demo import promotions, shop
from vitrina.simulator.yookassa import Shop
from vitrina.stack.home import read_state

# Stops and new prices strike only these, since they would rightly refuse a cart that has the dish.
UNORDERED_DISHES = 24
LIMITED_CODE = {"name": "Friday", "kind": "PERCENT", "percent": 10, "code": "FRIDAY"}
LIMITS = {"max_uses": 1_000_000, "uses_per_guest": 15}
SIGN_IN = """
    with account as (
        insert into customer.customer (phone, name)
        select '+7912' || (1000000 + n), 'Гость ' || n from generate_series(1, %s) n returning id
    ),
    session as (
        insert into customer.session (customer_id, expires_at)
        select id, now() + interval '1 day' from account returning *
    )
    select array_agg(platform.sign_jwt(jsonb_build_object(
        'role', 'vitrina_guest', 'sub', customer_id::text, 'sid', id,
        'exp', floor(extract(epoch from expires_at))
    ))) from session
"""
PAID_ONLINE = """
    select count(*) from api_storefront.order_terms
    where is_open and payment_types @> '[{"kind": "ONLINE"}]'
"""


@dataclass
class Business:
    kitchens: Kitchens
    shops: list[Shop]
    # The first restaurant's, with only what every restaurant will have on sale all night.
    menu: dict[str, Any]
    payment_type_id: str
    guest_tokens: list[str]


def open_business(rig: Rig, http: httpx2.Client, restaurants: int, guests: int) -> Business:
    places = chain.open_accounts(rig, restaurants)
    chain.found(rig, places)
    chain.grow(rig, places)
    kitchens = Kitchens(rig, http, places)
    kitchens.tell_simulator()
    kitchens.stoppable = Random(1).sample(kitchens.stoppable, UNORDERED_DISHES)

    rig.db.execute(
        """select ordering.configure(id, '{"is_enabled": true}') from restaurant.restaurant"""
    )
    has_terms = "select count(distinct restaurant_id) from iiko_import.external_payment_type"
    wait_for(lambda: rig.value(has_terms) == restaurants, "iiko's payment types")
    shops = [open_shop(rig, k, key) for k, key in sorted({(p.k, p.key) for p in places})]
    [(payment_type_id, *_), *_] = rig.db.execute(
        "select id::text, ordering.configure("
        "restaurant_id, jsonb_build_object('online_payment_type_id', id)"
        ") from iiko_import.external_payment_type where name = %s",
        [shop.PAYMENT_TYPE],
    )
    add_promotions(rig)
    secret = read_state(rig.folder / "home", "up").jwt_secret
    rig.value("select set_config('app.settings.jwt_secret', %s, false)", secret)
    tokens = rig.value(SIGN_IN, guests)
    rig.wait_until_idle()
    are_read = "select bool_and(is_test is not null) from payment.shop"
    wait_for(lambda: rig.value(are_read), "the shops")
    wait_for(lambda: rig.value(PAID_ONLINE) == restaurants, "every restaurant to take orders")
    fetch_every_menu(rig)
    chain.hold_still(rig)
    rig.db.execute("analyze customer.customer, customer.session")
    return Business(kitchens, shops, steady_menu(rig, kitchens), payment_type_id, tokens)


def fetch_every_menu(rig: Rig) -> None:
    """The copies have never had a reply of their own, so their first would count as a change."""
    since = rig.value("select now()")
    rig.db.execute("update iiko_import.sync_state set due_at = now() where job = 'MENU'")
    rig.db.execute("select iiko_import.on_tick()")
    query = "select bool_and(last_success_at > %s) from iiko_import.sync_state where job = 'MENU'"
    wait_for(lambda: rig.value(query, since), "every menu")
    rig.wait_until_idle()


def open_shop(rig: Rig, legal_entity_id: int, secret: str) -> Shop:
    """Every other shop issues its own receipts, and the tills issue the rest."""
    opened = Shop(rig.iiko, str(100_000 + legal_entity_id))
    opened.configure(
        notification_url=f"{rig.url}/api/webhooks/yookassa",
        till="atol" if legal_entity_id % 2 else None,
    )
    enter = "select franchise.set_service_secret(%s, 'YOOKASSA', %s, %s)"
    rig.db.execute(enter, [legal_entity_id, secret, opened.id])
    return opened


def add_promotions(rig: Rig) -> None:
    """The demo's, and one code whose limit all restaurants share."""
    with psycopg.connect(rig.dsn, autocommit=True, row_factory=dict_row) as db:
        promotions.add(db)
    fields = Jsonb(LIMITED_CODE | LIMITS | {"enabled": True, "combines": True})
    rig.db.execute("select pricing.save_promotion(null, null, %s)", [fields])


def steady_menu(rig: Rig, kitchens: Kitchens) -> dict[str, Any]:
    query = "select dish_id::text from iiko_import.imported_dish where state <> 'OK'"
    lost = [row[0] for row in rig.db.execute(query)]
    unsure = set(kitchens.stoppable).union(lost, *kitchens.stopped.values())
    left_out = {kitchens.variant_ids[dish] for dish in unsure}
    menu = rig.value("select payload::json from storefront.menu_snapshot where restaurant_id = 1")
    for product in menu["products"]:
        product["variants"] = [v for v in product["variants"] if v["id"] not in left_out]
    return dict(menu)
