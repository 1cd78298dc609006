"""Changes stops and prices in the simulator, and reads the menus as a guest does."""

import time
from dataclasses import dataclass
from itertools import groupby
from random import Random
from typing import Any

import httpx2

from benchmarks.rig import Rig, check
from benchmarks.scale.chain import Place

LOOK_EVERY_S, PATIENCE_S = 0.05, 60
REPRICED_DISHES = 24


@dataclass
class Kitchens:
    rig: Rig
    guest: httpx2.Client
    places: list[Place]

    def __post_init__(self) -> None:
        db = self.rig.db
        self.random = Random(1)
        self.slugs = dict(db.execute("select id, slug from restaurant.restaurant").fetchall())
        query = """
            select v.iiko_dish_id::text, v.id from catalog.product_variant v
            join catalog.product p on p.id = v.product_id where p.status = 'PUBLISHED' order by v.id
        """
        self.variant_ids: dict[str, int] = dict(db.execute(query).fetchall())
        # These are not on sale until their menu is next read, so a stop could not show.
        query = "select dish_id::text from iiko_import.imported_dish where state <> 'OK'"
        lost = {row[0] for row in db.execute(query)}
        self.stoppable = [dish for dish in self.variant_ids if dish not in lost]
        query = """
            select distinct r.iiko_connection_id, s.item_id::text
            from iiko_import.stop_list s join restaurant.restaurant r on r.id = s.restaurant_id
            order by 1, 2
        """
        copied = db.execute(query).fetchall()
        self.stopped = {p: {dish for k, dish in copied if k == p.k} for p in self.places}
        self.touched = {place: set(dishes) for place, dishes in self.stopped.items()}
        self.releasable = [(p, dish) for p in self.places for dish in sorted(self.stopped[p])]
        self.random.shuffle(self.releasable)

    def tell_simulator(self) -> None:
        """Gives it the stops that the copies were made with, and their webhooks."""
        iiko, address = self.rig.iiko, f"{self.rig.url}/api/webhooks/iiko"
        for k, places in groupby(self.places, lambda place: place.k):
            token = self.rig.value("select iiko_import.webhook_token(%s)", k)
            for place in places:
                iiko.set_webhook(place.key, place.organization_id, address, token)
            for dish in self.stopped[place]:
                iiko.stop(place.key, None, dish, notify=False)

    def choose_stop(self) -> tuple[Place, str]:
        """A dish that is on sale, and has never been stopped in that restaurant."""
        place = self.random.choice(self.places)
        dish = self.random.choice([d for d in self.stoppable if d not in self.touched[place]])
        self.stopped[place].add(dish)
        self.touched[place].add(dish)
        return place, dish

    def time_stop(self, place: Place, dish: str) -> float:
        """Seconds from a stop with a webhook until nginx, whose cache is warm, shows it."""
        variant_id, reply = self.variant_ids[dish], self._get(place)
        check(_variants(reply)[variant_id]["available"], f"{dish} is stopped before its time")
        started = time.perf_counter()
        answer = self.rig.iiko.stop(place.key, place.organization_id, dish)
        check(answer == "200", f"the webhook got {answer}")
        while True:
            time.sleep(LOOK_EVERY_S)
            fresh = self._get(place, reply.headers["ETag"])
            took = time.perf_counter() - started
            check(took < PATIENCE_S, f"a stop never showed in restaurant {place.n}")
            if fresh.status_code != httpx2.codes.NOT_MODIFIED:
                reply = fresh
                if not _variants(reply)[variant_id]["available"]:
                    return took

    def change_quietly(self) -> None:
        """A stop and a release with no webhook, which only polling finds."""
        place, dish = self.choose_stop()
        self.rig.iiko.stop(place.key, place.organization_id, dish, notify=False)
        place, dish = self.releasable.pop()
        self.stopped[place].remove(dish)
        self.rig.iiko.unstop(place.key, place.organization_id, dish, notify=False)

    def reprice(self, count: int) -> list[Place]:
        """Raises a tenth of the prices in so many restaurants."""
        chosen = self.random.sample(self.places, count)
        for place in chosen:
            where = place.organization_id
            for dish in self.random.sample(self.rig.iiko.dishes(place.key), REPRICED_DISHES):
                self.rig.iiko.reprice(place.key, dish.id, (dish.prices[where] or 0) + 5, where)
        return chosen

    def check_menus(self) -> None:
        """Every dish of every restaurant is priced and stopped as in the simulator."""
        for key, places in groupby(self.places, lambda place: place.key):
            dishes = self.rig.iiko.dishes(key)
            for place in places:
                expected = {
                    self.variant_ids[dish.id]: (
                        100 * (dish.prices[place.organization_id] or 0),
                        dish.id not in self.stopped[place],
                    )
                    for dish in dishes
                }
                variants = _variants(self._get(place))
                shown = {id: (v["price"], v["available"]) for id, v in variants.items()}
                check(shown == expected, f"restaurant {place.n} shows a wrong price or stop")

    def _get(self, place: Place, etag: str | None = None) -> httpx2.Response:
        reply = self.guest.get(
            "/api/v1/menu",
            params={"restaurant": self.slugs[place.n]},
            headers={"If-None-Match": etag} if etag else {},
        )
        check(not reply.is_error, f"the menu of restaurant {place.n} got {reply.status_code}")
        return reply


def _variants(menu: httpx2.Response) -> dict[int, Any]:
    return {v["id"]: v for product in menu.json()["products"] for v in product["variants"]}
