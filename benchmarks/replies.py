"""The sample chain's menu replies, and the check that one was imported rightly."""

import re
from collections.abc import Sequence
from itertools import count
from uuid import UUID

import httpx2

from benchmarks.rig import Rig, check
from vitrina.demo.simulators.iiko.views import Dish, Modifier

V2, V3 = "/api/2/menu/by_id", "/api/menu/v3/by_id"
DISHES = """
    select dish_id::text, price from iiko_import.dish where restaurant_id = %s and state = 'OK'
"""
LINKS = """
    select m.dish_id::text, m.modifier_id::text, m.price
    from iiko_import.dish_modifier m join iiko_import.dish d on d.id = m.imported_dish_id
    where m.restaurant_id = %s and m.state = 'OK' and d.state = 'OK'
"""


def fetch(rig: Rig, key: str, path: str, *organization_ids: str) -> bytes:
    body: dict[str, object] = {"externalMenuId": rig.iiko.account(key).menu_ids[0]}
    if path == V2:
        body["organizationIds"] = organization_ids
    else:
        (body["organizationId"],) = organization_ids
    with httpx2.Client(base_url=rig.iiko.url, trust_env=False, timeout=120) as http:
        login = {"apiKey": key, "appId": rig.env["VITRINA_IIKO_APP_ID"], "clientSecret": "any"}
        token = http.post("/api/v2/access_token", json=login).json()["token"]
        reply = http.post(path, json=body, headers={"Authorization": f"Bearer {token}"})
    return reply.raise_for_status().content


def unshared(reply: bytes) -> bytes:
    """The same format-2 reply, except that every group of every dish has an id of its own."""
    ids = (b'"%s"' % str(UUID(int=number)).encode() for number in count(1))
    field = rb'("itemGroupId":)(?:null|"[^"]*")'
    changed, times = re.subn(field, lambda match: match[1] + next(ids), reply)
    check(times > 0, "the reply has no modifier groups")
    return changed


def reprice_a_tenth(rig: Rig, key: str, items: Sequence[Dish | Modifier]) -> None:
    """In every organization of the key, each keeping a price of its own."""
    for item in items[::10]:
        for number, (organization, price) in enumerate(item.prices.items()):
            rig.iiko.reprice(key, item.id, (price or 0) + 7 + number, organization)


def check_imported(rig: Rig, key: str, *organization_ids: str) -> None:
    """Every dish, link and price in the database is the simulator's."""
    dishes, modifiers = rig.iiko.dishes(key), rig.iiko.modifiers(key)
    for organization in organization_ids:
        query = "select id from restaurant.restaurant where iiko_organization_id = %s"
        own = [rig.value(query, organization)]
        expected = {(dish.id, dish.prices[organization]) for dish in dishes}
        check(set(rig.db.execute(DISHES, own)) == expected, "wrong dishes")

        prices = {modifier.id: modifier.prices[organization] for modifier in modifiers}
        links = {(dish.id, m, prices[m]) for dish in dishes for m in dish.modifier_ids}
        check(set(rig.db.execute(LINKS, own)) == links, "wrong modifier links")
