"""What kitchens and staff do during the night, and how the worker keeps up with it."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median

import httpx2

from benchmarks.report import Figure
from benchmarks.rig import Rig, check
from benchmarks.scale.kitchens import Kitchens
from benchmarks.scale.office import Office

QUEUES = ["orders", "payments", "order_events", "urgent_events", "stop_lists", "menus", "events"]
# The usual wait in a queue at the night's end may be this much longer than in its first half.
GROWTH_TARGET_S = 1
# As the office asks.
COLUMNS = (
    "id,placed_at,restaurant_name,name,phone,service,total,currency,status,failure_message,"
    "needs_attention,is_flagged,total_differs,is_test,due_at,timezone,progress"
)
SCHEDULE = """
    update iiko_import.sync_state s
    set due_at = iiko_import.next_turn_at(j.period, w.spread_key), last_success_at = now()
    from iiko_import.planned_fetch w join iiko_import.job j using (job) where w.id = s.id;
    select iiko_import.on_tick();
"""
LATE_POLLS = """
    select count(*) from iiko_import.sync_state s join iiko_import.job j using (job)
    where job in ('MENU', 'STOP_LIST') and s.last_success_at < now() - j.period - interval '30 s'
"""


@dataclass
class BehindTheScenes:
    rig: Rig
    kitchens: Kitchens
    office: Office
    milliseconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    failures: Counter[str] = field(default_factory=Counter)
    stop_seconds: list[float] = field(default_factory=list)
    waits: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def start_polling(self) -> None:
        self.started_at = self.rig.value("select now()")
        self.rig.db.execute(SCHEDULE)

    def routine(self) -> list[tuple[Callable[[], None], float]]:
        """Each act, and the seconds between its turns."""
        return [
            (self.stop_dish, 2),
            (self.reprice_dish, 30),
            (self.edit_product, 30),
            (self.list_orders, 2),
            (self.look_at_queues, 1),
        ]

    def attempt(self, act: Callable[[], None]) -> None:
        """A failure must not end the night, whose figures would tell its cause."""
        try:
            act()
        except (SystemExit, httpx2.HTTPError) as error:
            self.failures[f"{act.__name__}: {error!r}"] += 1

    def stop_dish(self) -> None:
        self.stop_seconds.append(self.kitchens.time_stop(*self.kitchens.choose_stop()))

    def reprice_dish(self) -> None:
        random = self.kitchens.random
        place, dish = random.choice(self.kitchens.places), random.choice(self.kitchens.stoppable)
        self.rig.iiko.reprice(place.key, dish, random.randrange(400, 500), place.organization_id)

    def edit_product(self) -> None:
        """Every restaurant's menu is then built again."""
        [product], _ = self.office.page(
            "products", "status=eq.PUBLISHED&select=id,version&order=id.desc&limit=1"
        )
        started, fields = time.monotonic(), {"name": f"Новое имя {product['version']}"}
        self.office.call(
            "save_product", product_id=product["id"], version=product["version"], fields=fields
        )
        self.milliseconds["staff save a product"].append(1000 * (time.monotonic() - started))

    def list_orders(self) -> None:
        started = time.monotonic()
        self.office.http.get(
            f"orders?select={COLUMNS}&order=id.desc&limit=25", headers={"Prefer": "count=none"}
        ).raise_for_status()
        self.milliseconds["staff list orders"].append(1000 * (time.monotonic() - started))

    def look_at_queues(self) -> None:
        query = "select q, platform.queue_age(q) from unnest(%s::text[]) q"
        for queue, age in self.rig.db.execute(query, [QUEUES]).fetchall():
            self.waits[queue].append(age.total_seconds())

    def queue_figures(self) -> list[Figure]:
        growths = [
            median(waits[-len(waits) // 5 :]) - median(waits[: len(waits) // 2])
            for waits in self.waits.values()
        ]
        return [
            *(Figure(f"the oldest message of {q}", "s", self.waits[q]) for q in QUEUES),
            Figure("growth of a queue's wait", "s", growths, GROWTH_TARGET_S, limit=True),
        ]

    def check_synchronised(self) -> None:
        query = """
            select min(platform.say(error)) from iiko_import.sync_run
            where status = 'FAILED' and started_at > %s
        """
        failure = self.rig.value(query, self.started_at)
        check(failure is None, f"a job failed with {failure}")
        check(not self.rig.value(LATE_POLLS), "menus or stop lists were not fetched in their turn")
