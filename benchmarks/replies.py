"""The sample chain's menu replies, and the check that one was imported rightly."""

import re
from uuid import uuid4

import httpx

from benchmarks.rig import Rig, check

V2, V3 = "/api/2/menu/by_id", "/api/menu/v3/by_id"


def fetch(rig: Rig, key: str, organization_id: str, path: str) -> bytes:
    body: dict[str, object] = {"externalMenuId": rig.iiko.account(key).menu_ids[0]}
    if path == V2:
        body["organizationIds"] = [organization_id]
    else:
        body["organizationId"] = organization_id
    with httpx.Client(base_url=rig.iiko.url, trust_env=False, timeout=120) as http:
        login = {"apiKey": key, "appId": rig.env["VITRINA_IIKO_APP_ID"], "clientSecret": "any"}
        token = http.post("/api/v2/access_token", json=login).json()["token"]
        reply = http.post(path, json=body, headers={"Authorization": f"Bearer {token}"})
    return reply.raise_for_status().content


def unshared(reply: bytes) -> bytes:
    """The same format-2 reply, except that every group of every dish has an id of its own."""
    changed, count = re.subn(
        rb'("itemGroupId":\s*)(null|"[^"]*")',
        lambda match: match[1] + f'"{uuid4()}"'.encode(),
        reply,
    )
    check(count > 0, "the reply has no modifier groups")
    return changed


def check_imported(rig: Rig, key: str, organization_id: str) -> None:
    """Every dish, link and price in the database is the simulator's."""
    dishes = rig.iiko.dishes(key)
    prices = {modifier.id: modifier.prices[organization_id] for modifier in rig.iiko.modifiers(key)}
    query = "select id from restaurant.restaurant where iiko_organization_id = %s"
    own = [rig.value(query, organization_id)]

    query = "select dish_id::text, price from iiko_import.dish where restaurant_id = %s"
    expected = {(dish.id, dish.prices[organization_id]) for dish in dishes}
    check(set(rig.db.execute(query + " and state = 'OK'", own)) == expected, "wrong dishes")

    query = """
        select dish_id::text, modifier_id::text, price from iiko_import.dish_modifier
        where restaurant_id = %s and state = 'OK'
    """
    links = {(dish.id, m, prices[m]) for dish in dishes for m in dish.modifier_ids}
    check(set(rig.db.execute(query, own)) == links, "wrong modifier links")
