"""From a product's rename being sent to the admin API until every restaurant's menu has it."""

import time
from random import Random

import httpx2

from benchmarks.report import Figure
from benchmarks.rig import Rig, check, wait_for
from benchmarks.scale.office import Office

EDITS, MENUS_CHECKED = 3, 20
# nginx may serve the menu that it had for this long.
CACHE_S = 1


def run(rig: Rig, office: Office, target: float) -> list[Figure]:
    slugs = [row[0] for row in rig.db.execute("select slug from restaurant.public_restaurant")]
    saved, live = [], []
    for number in range(EDITS):
        name = f"Новое имя {len(slugs)}-{number}"
        answered, stored = _rename(rig, office, name, len(slugs))
        saved.append(1000 * answered)
        live.append(stored + CACHE_S)
        time.sleep(CACHE_S)
        _check_served(rig, name, Random(number).choices(slugs, k=MENUS_CHECKED))
        rig.wait_until_idle()
    return [
        Figure(f"saving an edit, {len(slugs)} restaurants", "ms", saved),
        Figure(f"the edit live in all {len(slugs)}", "s", live, target, limit=True),
    ]


def _rename(rig: Rig, office: Office, name: str, size: int) -> tuple[float, float]:
    """Seconds until the API answered, and until the last snapshot was stored."""
    [product], _ = office.page(
        "products", "status=eq.PUBLISHED&select=id,version&order=id.desc&limit=1"
    )
    since = rig.value("select now()")

    def is_everywhere() -> bool:
        time.sleep(0.08)
        query = "select count(*) from storefront.menu_snapshot where built_at > %s"
        return bool(rig.value(query, since) == size)

    started = time.perf_counter()
    office.call(
        "save_product", product_id=product["id"], version=product["version"], fields={"name": name}
    )
    answered = time.perf_counter() - started
    wait_for(is_everywhere, "an edit to reach every menu")
    stored = time.perf_counter() - started
    query = "select count(*) from storefront.menu_snapshot where strpos(payload, %s) > 0"
    check(rig.value(query, name) == size, "a rebuilt menu lacks the edit")
    return answered, stored


def _check_served(rig: Rig, name: str, slugs: list[str]) -> None:
    with httpx2.Client(base_url=rig.url, trust_env=False) as guest:
        for slug in slugs:
            menu = guest.get("/api/v1/menu", params={"restaurant": slug}).raise_for_status().json()
            check(
                name in [p["name"] for p in menu["products"]], f"{slug} is served without the edit"
            )
