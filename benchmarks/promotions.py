"""What 200 live promotions and a million codes add to POST /api/v1/quote."""

import time
from random import Random
from statistics import median
from typing import Any

import httpx2
from psycopg.types.json import Jsonb

from benchmarks.quote import random_line
from benchmarks.report import Figure
from benchmarks.rig import Rig, check

KEY = "chain"
ROUNDS, CARTS, TRIES = 5, 12, 5
AUTOMATIC, BY_CODE, BATCHES = 120, 80, 10
KINDS = ["PERCENT", "AMOUNT", "NTH_ITEM", "GIFT", "SET", "FREE_DELIVERY"]
# The automatic ones are made first.
CODE_THE_REST = "update pricing.promotion set needs_code = id > %s"
# Straight in the rules, which rebuilds no menu, so a cart's two times are taken moments apart.
SWITCH = "update pricing.rule set is_automatic = %s and not needs_code"


def run(rig: Rig) -> list[Figure]:
    slug = rig.slug(rig.connect(KEY).organizations[0].id)
    rig.publish(slug)
    random = Random(1)
    with httpx2.Client(base_url=rig.url, trust_env=False) as guest:
        menu = guest.get("/api/v1/menu", params={"restaurant": slug}).raise_for_status().json()
        started = time.perf_counter()
        codes = add_promotions(rig, menu, random)
        seconds = (time.perf_counter() - started) / BATCHES

        def timed(cart: dict[str, Any], are_live: bool) -> tuple[float, int]:
            rig.db.execute(SWITCH, [are_live])
            rig.db.execute("vacuum pricing.rule")
            body = cart if are_live else cart | {"promo_code": None}
            replies = [guest.post("/api/v1/quote", json=body) for _ in range(TRIES)]
            seconds = min(reply.elapsed.total_seconds() for reply in replies)
            return seconds, replies[0].raise_for_status().json()["discount"]

        def compare(carts: list[dict[str, Any]]) -> float:
            pairs = [(timed(cart, True), timed(cart, False)) for cart in carts]
            lowered = sum(live[1] > 0 == none[1] for live, none in pairs)
            check(lowered >= 0.8 * len(carts), "wrong discounts")
            return median(live[0] / none[0] for live, none in pairs)

        def ratios(size: int, automatic_count: int) -> Figure:
            rig.db.execute(CODE_THE_REST, [automatic_count])
            rig.wait_until_idle()
            samples = []
            for _ in range(ROUNDS + 1):
                carts = [
                    {
                        "restaurant": slug,
                        "lines": [random_line(menu, random)[0] for _ in range(size)],
                        "promo_code": random.choice(codes),
                    }
                    for _ in range(CARTS)
                ]
                samples.append(compare(carts))
            name = f"a cart of {size} with a code, {automatic_count} automatic, against none"
            # The first round warms the plans.
            return Figure(name, "×", samples[1:], 1.5)

        return [
            *(ratios(size, count) for count in (30, AUTOMATIC) for size in (1, 3, 10)),
            Figure("making 100,000 codes", "s", [seconds]),
        ]


def add_promotions(rig: Rig, menu: dict[str, Any], random: Random) -> list[str]:
    """Gives some of the codes."""
    save = "select id from pricing.save_promotion(null, null, %s)"
    for number in range(AUTOMATIC):
        rig.value(save, Jsonb(automatic(number, menu, random)))
    for number in range(BY_CODE):
        fields = {"name": "Coded", "kind": "PERCENT", "percent": 5 + number % 40, "enabled": True}
        id = rig.value(save, Jsonb(fields | {"code": f"CODE{number}", "max_uses": 100_000}))
        if number < BATCHES:
            rig.value("select pricing.make_codes(%s, 100000, null, null)", id)
    rig.db.execute("analyze")
    rig.wait_until_idle()
    return list(rig.value("select array_agg(key) from pricing.code tablesample bernoulli (0.1)"))


def automatic(number: int, menu: dict[str, Any], random: Random) -> dict[str, Any]:
    """All run in the one restaurant. One in ten combines, and half have a minimum."""
    variants = [v["id"] for p in menu["products"] for v in p["variants"] if v["from_price"]]
    kind = KINDS[number % len(KINDS)]
    fields: dict[str, Any] = {"name": kind, "kind": kind, "enabled": True}
    fields["combines"] = random.random() < 0.1
    fields["min_total"] = random.choice([0, random.randrange(50_000, 500_000, 10_000)])
    if kind == "SET":
        slots = [[{"variant_id": id} for id in random.sample(variants, 10)] for _ in range(3)]
        return fields | {"price": 99_000, "slots": [{"name": "Slot", "choices": s} for s in slots]}
    if kind == "GIFT":
        least = random.randrange(150_000, 600_000, 10_000)
        return fields | {"gift_variant_ids": random.sample(variants, 3), "min_total": least}
    if random.random() < 0.7:
        fields["category_ids"] = [random.choice(menu["categories"])["id"]]
    gives = {
        "PERCENT": {"percent": random.randint(5, 30)},
        "AMOUNT": {"amount": random.randrange(3000, 20_000, 1000)},
        "NTH_ITEM": {"nth": random.randint(2, 4), "percent": 50},
    }
    return fields | gives.get(kind, {})
