"""POST /api/v1/quote through nginx, on the sample chain's whole menu."""

import time
from random import Random
from statistics import quantiles
from typing import Any

import httpx2

from benchmarks.report import Figure
from benchmarks.rig import Rig, check

KEY = "chain"
ROUNDS = 5
# Lines in a cart: how many carts a round has, and the target in ms.
CARTS = {1: (60, 20), 3: (60, 20), 10: (40, None), 100: (20, None)}


def run(rig: Rig) -> list[Figure]:
    slug = rig.slug(rig.connect(KEY).organizations[0].id)
    rig.publish(slug)
    rig.wait_until_idle()
    random = Random(1)

    def timed(size: int) -> float:
        lines, prices = zip(*(random_line(menu, random) for _ in range(size)), strict=True)
        started = time.perf_counter()
        reply = guest.post("/api/v1/quote", json={"restaurant": slug, "lines": lines})
        took = time.perf_counter() - started
        check(reply.json().get("total") == sum(prices), f"a quote gave {reply.text[:300]}")
        return 1000 * took

    with httpx2.Client(base_url=rig.url, trust_env=False) as guest:
        menu = guest.get("/api/v1/menu", params={"restaurant": slug}).raise_for_status().json()
        return [
            Figure(
                f"a cart of {size}, 95th percentile",
                "ms",
                [quantiles([timed(size) for _ in range(count)], n=20)[-1] for _ in range(ROUNDS)],
                target,
            )
            for size, (count, target) in CARTS.items()
        ]


def random_line(menu: dict[str, Any], random: Random) -> tuple[dict[str, Any], int]:
    """A dish with one option from each of its groups, and what it should cost."""
    # What is free is limited, and not sold alone.
    variant = random.choice([v for p in menu["products"] for v in p["variants"] if v["from_price"]])
    sets = [each for each in menu["option_sets"] if each["id"] == variant["option_set_id"]]
    chosen = [(g, random.choice(g["options"])) for each in sets for g in each["groups"]]
    options = [{"option_id": o["option_id"], "group_id": g["id"]} for g, o in chosen]
    price = variant["price"] + sum(o["price"] for g, o in chosen if not g["free"])
    return {"variant_id": variant["id"], "options": options}, price
