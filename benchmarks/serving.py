"""Reading a menu and changing its prices, against a static file and against Vendure."""

import gzip
import json
import time
from collections.abc import Iterator
from typing import Any

import httpx2

from benchmarks import replies, static_file
from benchmarks.peer import SEARCH, Peer, running_peer
from benchmarks.prices import iiko_prices, prices_of
from benchmarks.report import Figure
from benchmarks.rig import Rig, check, wait_for
from benchmarks.wrk import Load, Run
from vitrina.stack import ports
from vitrina.stack.home import read_state

KEY = "chain"
ROUNDS, SECONDS = 5, 4
FORMATS = {"v3": ("v3", replies.V3), "format 2": ("v2", replies.V2)}


def run(rig: Rig) -> list[Figure]:
    organization = rig.connect(KEY).organizations[0].id
    slug = rig.slug(organization)
    rig.publish(slug)
    rig.wait_until_idle()
    port = read_state(rig.folder / "home", "up").ports["postgrest"]
    direct = f"http://{ports.HOST}:{port}/rpc/menu?restaurant={slug}"

    menu = stored_menu(rig)
    check(
        prices_of(menu) == iiko_prices(rig, KEY, organization), "the menu's prices are not iiko's"
    )
    with running_peer(rig, menu) as peer:
        return [
            *reading(rig, peer, menu, direct),
            *repricing(rig, peer, organization),
            without_snapshot(rig, direct),
        ]


def stored_menu(rig: Rig) -> Any:
    return json.loads(rig.value("select payload from storefront.menu_snapshot"))


def reading(rig: Rig, peer: Peer, menu: dict[str, Any], direct: str) -> Iterator[Figure]:
    url = f"{rig.url}/api/v1/menu?restaurant={menu['restaurant']['slug']}"
    cached, plain, postgrest = Load(url, "gzip"), Load(url), Load(direct)
    for answer in (gzip.decompress(cached.answer), plain.answer, postgrest.answer):
        check(json.loads(answer) == menu, "a served menu is not the snapshot")
    search = Load(f"{peer.url}/shop-api", body={"query": SEARCH})
    found = json.loads(search.answer)["data"]["search"]["items"]
    listed = {int(item["sku"]): item["price"]["value"] for item in found}
    check(listed == prices_of(menu), "Vendure's search lists other variants or prices")

    with static_file.served(rig.folder / "static", cached.answer) as address:
        static = Load(address, "gzip")
        check(static.answer == cached.answer, "the static file is not the menu")
        loads = {
            "static file": static,
            "nginx": cached,
            "Vendure's search": search,
            "PostgREST": postgrest,
            "nginx, uncompressed": plain,
        }
        for load in loads.values():
            # Node.js needs time to compile what is hot.
            load.warm_up(10 if load is search else 2)
        # In turns, so that each ratio is of runs made within seconds of each other.
        rounds = [{name: turn(load) for name, load in loads.items()} for _ in range(ROUNDS)]

    def ratio(name: str, base: str, unit: str, target: float | None) -> Figure:
        scale = 100 if unit == "%" else 1
        samples = [scale * each[name].rate / each[base].rate for each in rounds]
        return Figure(f"{name}, against {base}", unit, samples, target, at_least=True)

    for name, load in loads.items():
        yield Figure(f"{name}: body", "KB", [len(load.answer) / 1000])
        yield Figure(f"{name}: rate", "requests/s", [round(each[name].rate) for each in rounds])
        slow = [each[name].p95_ms for each in rounds]
        yield Figure(f"{name}: 95th percentile", "ms", slow, 20 if load is postgrest else None)
    yield ratio("nginx", "static file", "%", 60)
    yield ratio("nginx", "Vendure's search", "×", 250)
    yield ratio("PostgREST", "Vendure's search", "×", 15)
    yield ratio("nginx, uncompressed", "Vendure's search", "×", None)


def turn(load: Load) -> Run:
    # The server before may still be answering the requests that wrk left behind.
    time.sleep(0.5)
    return load.measure(SECONDS)


def repricing(rig: Rig, peer: Peer, organization: str) -> Iterator[Figure]:
    peer.reprice(iiko_prices(rig, KEY, organization))
    for form, (menu_api, path) in FORMATS.items():
        rig.db.execute("update franchise.iiko_connection set menu_api = %s", [menu_api])
        rig.cli("sync")
        own, theirs = [], []
        for _ in range(ROUNDS):
            rig.wait_until_idle()
            own.append(reply_to_snapshot(rig, organization, path))
            rig.wait_until_idle()
            theirs.append(peer.reprice(iiko_prices(rig, KEY, organization)))
        yield Figure(f"10% repriced, {form}: reply to snapshot", "ms", own)
        yield Figure(f"10% repriced, {form}: Vendure accepts the prices", "ms", theirs)
        ratios = [a / b for a, b in zip(own, theirs, strict=True)]
        yield Figure(f"10% repriced, {form}: against Vendure", "× its time", ratios, 1)


def reply_to_snapshot(rig: Rig, organization: str, path: str) -> float:
    """By way of the real worker, so the wait for the import's event is in it too."""
    revision = "select revision from storefront.menu_snapshot"
    before, old = rig.value(revision), iiko_prices(rig, KEY, organization)
    for items in (rig.iiko.modifiers(KEY), rig.iiko.dishes(KEY)):
        replies.reprice_a_tenth(rig, KEY, items)
    asked_at, new = time.time(), iiko_prices(rig, KEY, organization)
    check(10 * len(new.items() - old.items()) >= len(old), "under a tenth of the prices changed")
    rig.db.execute("select iiko_import.request_sync()")
    wait_for(
        lambda: rig.value(revision) != before and prices_of(stored_menu(rig)) == new,
        "iiko's prices in the snapshot",
    )
    stored_at = time.time()

    replies.check_imported(rig, KEY, organization)
    call = next(call for call in rig.iiko.calls(KEY, path) if call.started > asked_at)
    return 1000 * (stored_at - (call.ended or call.started))


def without_snapshot(rig: Rig, direct: str) -> Figure:
    """With no rendered prices or content either, as before a first rebuild."""
    expected, samples = stored_menu(rig) | {"revision": 0}, []
    with httpx2.Client(trust_env=False, timeout=60) as guest:
        for _ in range(20):
            for table in ("menu_snapshot", "price_list", "content"):
                rig.db.execute(f"delete from storefront.{table}")
            started = time.perf_counter()
            reply = guest.get(direct)
            samples.append(1000 * (time.perf_counter() - started))
            check(reply.json() == expected, "a computed menu differs from the stored one")
    return Figure("PostgREST, with no snapshot", "ms", samples, 400, limit=True)
