"""The storefront's other calls, on inputs that miss any cache, against the cheapest call."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from statistics import median
from typing import Any
from urllib.parse import urlencode

import httpx2

from benchmarks import worker_import
from benchmarks.peer import running_peer
from benchmarks.quote import random_line
from benchmarks.report import Figure
from benchmarks.rig import Rig, check, wait_for
from benchmarks.wrk import measure_varied

ROUNDS, SECONDS = 5, 2
# More than any turn sends, so that none is repeated.
PAGES = 8000
# The sample menu has 109 products, and this many times that is about 2,400.
SCALE = 22
# Each call's target, in percent of the floor.
TARGETS = {"search": 30, "a product's page": 50, "order_terms": 50, "a quote of 3 lines": 40}
FLOOR, PEER = "the floor", "Vendure's search"
PEER_SEARCH = """query ($term: String!) {
    search(input: {term: $term, groupByProduct: true, take: 100}) { items {
        productId productName slug inStock price { ... on PriceRange { min } }
    } }
}"""

Calls = list[tuple[str, object]]
# An origin, and what makes the calls of one turn.
Traffic = tuple[str, Callable[[], Calls]]


def run(rig: Rig) -> list[Figure]:
    # The catalog is the whole chain's, so the small menu is done with before it grows.
    menu = open_restaurant(rig, 1)
    with peer_searches(rig, menu, queries(menu)) as peer:
        small = take_turns(traffic(rig, menu) | {PEER: peer})
    large = take_turns(traffic(rig, open_restaurant(rig, SCALE)))
    return list(figures(small, large))


@contextmanager
def peer_searches(rig: Rig, menu: dict[str, Any], typed: list[str]) -> Iterator[Traffic]:
    def search(words: str) -> object:
        return {"query": PEER_SEARCH, "variables": {"term": words}}

    searches: Calls = [("/shop-api", search(words)) for words in typed]
    with running_peer(rig, menu) as peer:
        name = menu["products"][0]["name"]
        found = peer.admin.post("/shop-api", json=search(name)).json()["data"]
        check(name in str(found), "Vendure's search misses a product by its name")
        # Node.js needs time to compile what is hot.
        measure_varied(peer.url, searches, 5)
        yield peer.url, lambda: searches


def ratios(rates: dict[str, list[float]], name: str, base: str) -> list[float]:
    return [own / other for own, other in zip(rates[name], rates[base], strict=True)]


def figures(small: dict[str, list[float]], large: dict[str, list[float]]) -> Iterator[Figure]:
    for size, rates in {"109 products": small, "2,400 products": large}.items():
        for name, samples in rates.items():
            yield Figure(f"{name}, {size}", "requests/s", [round(rate) for rate in samples])
    for name, target in TARGETS.items():
        shares = ratios(small, name, FLOOR)
        yield Figure(
            f"{name}, against the floor", "%", [100 * s for s in shares], target, at_least=True
        )
        costs = [median(shares) / share for share in ratios(large, name, FLOOR)]
        yield Figure(f"{name}, cost at 2,400 products", "× at 109", costs, 2)
    yield Figure("search, against Vendure's", "×", ratios(small, "search", PEER), 3, at_least=True)


def open_restaurant(rig: Rig, scale: int) -> Any:
    """A new restaurant that takes orders, and its menu."""
    worker_import.publish_catalog(rig, scale)
    slug = rig.value("select slug from restaurant.restaurant order by id desc limit 1")
    rig.cli("ordering", slug, "--on")
    is_open = "select is_open from api_storefront.order_terms where restaurant = %s"
    wait_for(lambda: rig.value(is_open, slug), "a restaurant that takes orders")
    rig.wait_until_idle()
    rig.db.execute("vacuum analyze")
    return rig.value("select (storefront.current_snapshot(%s)).payload::json", slug)


def take_turns(loads: dict[str, Traffic]) -> dict[str, list[float]]:
    """So that each ratio is of runs made within seconds of each other. The first round warms up."""
    rates: dict[str, list[float]] = {name: [] for name in loads}
    for seconds in [1, *[SECONDS] * ROUNDS]:
        for name, (origin, make_calls) in loads.items():
            # The server before may still be answering the requests that wrk left behind.
            time.sleep(0.2)
            rates[name].append(measure_varied(origin, make_calls(), seconds).rate)
    return {name: samples[1:] for name, samples in rates.items()}


def traffic(rig: Rig, menu: dict[str, Any]) -> dict[str, Traffic]:
    """A sample of each call is checked first, as a timed turn checks only that none is an error."""
    random, slug = Random(1), menu["restaurant"]["slug"]

    def address(call: str, **arguments: str) -> str:
        return f"/api/v1/{call}?{urlencode({'restaurant': slug} | arguments)}"

    def respell(text: str) -> str:
        """nginx caches each spelling of a slug apart."""
        return "".join(random.choice([c, c.upper(), f"%{ord(c):x}"]) for c in text)

    def page(product: dict[str, Any]) -> str:
        return f"/api/v1/product?restaurant={respell(slug)}&slug={respell(product['slug'])}"

    quotes: Calls = []
    with httpx2.Client(base_url=rig.url, trust_env=False) as guest:
        for product in random.sample(menu["products"], 50):
            check(guest.get(page(product)).json()["product"] == product, "a page is not the menu's")
            found = guest.get(address("search", q=product["name"])).json()
            check(product["id"] in [each["id"] for each in found], "a search misses a product")
        for _ in range(100):
            lines, prices = zip(*(random_line(menu, random) for _ in range(3)), strict=True)
            quotes.append(("/api/v1/quote", cart := {"restaurant": slug, "lines": lines}))
            total = guest.post("/api/v1/quote", json=cart).json().get("total")
            check(total == sum(prices), "a quote has a wrong total")

    searches: Calls = [(address("search", q=words), None) for words in queries(menu)]
    calls: dict[str, Callable[[], Calls]] = {
        FLOOR: lambda: [("/api/v1/restaurants", None)],
        "search": lambda: searches,
        "a product's page": lambda: [
            (page(p), None) for p in random.choices(menu["products"], k=PAGES)
        ],
        "order_terms": lambda: [(address("order_terms", restaurant=f"eq.{slug}"), None)],
        "a quote of 3 lines": lambda: quotes,
    }
    return {name: (rig.url, make_calls) for name, make_calls in calls.items()}


def queries(menu: dict[str, Any], lengths: tuple[int, ...] = (1, 2)) -> list[str]:
    """Some words of a product's name or description. A third have a letter missing."""
    random, found = Random(1), []
    for product in random.choices(menu["products"], k=1000):
        text = random.choice([product["name"], product["description"] or product["name"]])
        words = re.findall(r"[^\W\d]{3,}", text) or [text]
        typed = " ".join(random.sample(words, min(len(words), random.choice(lengths))))
        if random.random() < 1 / 3:
            at = random.randrange(1, len(typed))
            typed = typed[:at] + typed[at + 1 :]
        found.append(typed)
    return found
