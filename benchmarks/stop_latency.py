"""From a stop in iiko to a guest seeing it through nginx, whose cache is kept warm."""

import time
from random import Random

import httpx2

from benchmarks.report import Figure
from benchmarks.rig import Rig, check, wait_for

KEY = "chain"
WITH_WEBHOOK, WITHOUT_WEBHOOK = 15, 2


def run(rig: Rig) -> list[Figure]:
    organization = rig.connect(KEY).organizations[0].id
    slug = rig.slug(organization)
    rig.publish(slug)
    rig.cli("webhook", KEY, rig.url)
    dishes = iter(rig.iiko.dishes(KEY))
    query = "select id from catalog.product_variant where iiko_dish_id = %s"

    def unavailable() -> set[int]:
        menu = guest.get("/api/v1/menu", params={"restaurant": slug}).raise_for_status().json()
        return {v["id"] for p in menu["products"] for v in p["variants"] if not v["available"]}

    def stop_one(notify: bool) -> float:
        dish, before = next(dishes), unavailable()
        started = time.perf_counter()
        answer = rig.iiko.stop(KEY, organization, dish.id, notify=notify)
        check(answer == "200" or not notify, f"the webhook got {answer}")
        wait_for(lambda: unavailable() != before, "a stop to show")
        took = time.perf_counter() - started
        check(unavailable() == before | {rig.value(query, dish.id)}, "the wrong dish was stopped")
        return took

    with httpx2.Client(base_url=rig.url, trust_env=False) as guest:
        pushed, random = [], Random(1)
        for _ in range(WITH_WEBHOOK):
            # Stops then fall anywhere in the second for which nginx keeps a menu.
            time.sleep(random.uniform(0, 1.5))
            pushed.append(stop_one(notify=True))
        # A later stop follows the poll that showed the one before: the worst moment.
        polled = [stop_one(notify=False) for _ in range(WITHOUT_WEBHOOK)]
    return [
        Figure("stop visible, with a webhook", "s", pushed, 2, limit=True),
        Figure("stop visible, by polling alone", "s", polled, 60, limit=True),
    ]
