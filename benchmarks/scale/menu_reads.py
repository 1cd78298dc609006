"""GET /api/v1/menu through nginx, compressed, for restaurants chosen at random."""

import gzip
import time
from hashlib import sha256
from random import Random
from statistics import quantiles

import httpx2

from benchmarks.report import Figure
from benchmarks.rig import Rig, check

TARGET_MS, ROUNDS, READS = 20, 3, 300
# Below nginx's limit for one address.
READS_A_SECOND = 80


def run(rig: Rig) -> list[Figure]:
    query = """
        select r.slug, sha256(convert_to(s.payload, 'utf8'))
        from storefront.menu_snapshot s join restaurant.restaurant r on r.id = s.restaurant_id
        order by r.id
    """
    digests = dict(rig.db.execute(query).fetchall())
    slugs, random = list(digests), Random(1)

    def timed(slug: str) -> float:
        time.sleep(1 / READS_A_SECOND)
        started = time.perf_counter()
        with guest.stream("GET", "/api/v1/menu", params={"restaurant": slug}) as reply:
            body = b"".join(reply.raise_for_status().iter_raw())
        took = time.perf_counter() - started
        check(sha256(gzip.decompress(body)).digest() == digests[slug], f"{slug} got a wrong menu")
        return 1000 * took

    def p95(among: list[str]) -> float:
        return quantiles([timed(slug) for slug in random.choices(among, k=READS)], n=20)[-1]

    headers = {"Accept-Encoding": "gzip"}
    with httpx2.Client(base_url=rig.url, trust_env=False, headers=headers) as guest:
        spread = [p95(slugs) for _ in range(ROUNDS)]
        return [
            Figure("a menu at random, 95th percentile", "ms", spread, TARGET_MS),
            Figure("floor: one menu from nginx's cache, 95th percentile", "ms", [p95(slugs[:1])]),
        ]
