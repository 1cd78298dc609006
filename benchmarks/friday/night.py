"""Everything at once, at fixed rates. FRIDAY_SECONDS, FRIDAY_MENUS and FRIDAY_ORDERS resize it."""

import asyncio
import gc
import os
import time
from collections import Counter
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from statistics import quantiles

import httpx2
import psutil
import uvloop

from benchmarks import report, wrk
from benchmarks.friday import audit
from benchmarks.friday.behind_the_scenes import BehindTheScenes
from benchmarks.friday.guests import Guests, connections
from benchmarks.friday.opening import Business, open_business
from benchmarks.report import Figure
from benchmarks.rig import Rig
from benchmarks.scale import usage
from benchmarks.scale.office import signed_in

SECONDS = int(os.environ.get("FRIDAY_SECONDS", "600"))
RESTAURANTS, GUESTS = 200, 10_000
# In a second. wrk reads the menus, and a few more reads are timed.
MENUS, TIMED_MENUS = int(os.environ.get("FRIDAY_MENUS", "5000")), 20
SEARCHES = QUOTES = MENUS // 50
ORDERS = int(os.environ.get("FRIDAY_ORDERS", "20"))
# The load builds up, as on any evening, while connections open and prepare their statements.
WARM_UP_S, WARM_UP_SHARES = 15, (0.25, 0.5)
PLACE_ORDER_TARGET_MS, STOP_TARGET_S = 150, 2
# A till moves an order to its next status this often, so most orders end within the night.
KITCHEN_STEP_S = 10

# It is given the moment at which it was due.
Act = Callable[[float], Coroutine[None, None, None]]


def run(rig: Rig) -> list[Figure]:
    with httpx2.Client(base_url=rig.url, trust_env=False, timeout=60) as http:
        business = open_business(rig, http, RESTAURANTS, GUESTS)
        print(f"The chain is open, for {SECONDS} s", flush=True)
        return uvloop.run(live_through(rig, business, SECONDS))


async def live_through(rig: Rig, business: Business, seconds: int) -> list[Figure]:
    for key in {place.key for place in business.kitchens.places}:
        rig.iiko.kitchen(key, advance_every=KITCHEN_STEP_S)
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(64))
    for slug in business.kitchens.slugs.values():
        business.kitchens.guest.get("/api/v1/menu", params={"restaurant": slug}).raise_for_status()
    with signed_in(rig) as office:
        scenes = BehindTheScenes(rig, business.kitchens, office)
        async with connections() as http, asyncio.TaskGroup() as background:
            early, guests = Guests(rig.url, business, http), Guests(rig.url, business, http)
            # A collection over all that the set-up has made would stall the requests' timers.
            gc.freeze()
            for share in WARM_UP_SHARES:
                background.create_task(visit(early, WARM_UP_S, share))
                await read_menus(early, WARM_UP_S, share)

            scenes.start_polling()
            spent, menus, *_ = await asyncio.gather(
                cpu_shares(rig, seconds),
                read_menus(guests, seconds),
                visit(guests, seconds),
                work(scenes, seconds),
            )
    sales = guests.sales
    failures = early.failures + guests.failures + scenes.failures
    failures += Counter({"read_menus": menus.failed})
    times = guests.milliseconds | scenes.milliseconds
    figures = [
        Figure("the night's length", "s", [seconds]),
        Figure("menus read", "a second", [menus.rate + len(times["a menu"]) / seconds]),
        Figure("searches", "a second", [len(times["a search"]) / seconds]),
        Figure("quotes", "a second", [len(times["a quote"]) / seconds]),
        Figure("orders paid and at their tills", "a second", [len(sales) / seconds]),
        Figure("failures", "requests", [failures.total()], 0),
        Figure(
            "of them, with a discount", "%", [100 * sum(s.discount > 0 for s in sales) / len(sales)]
        ),
        *(figure for name in sorted(times) for figure in percentiles(name, "ms", times[name])),
        *percentiles("from paying to the till", "s", audit.seconds_to_till(rig, sales)),
        Figure("a stop live", "s", scenes.stop_seconds, STOP_TARGET_S, limit=True),
        *scenes.queue_figures(),
        *(Figure(f"CPU of {name}", "% of a core", [share]) for name, share in spent.items()),
    ]
    for failure, count in failures.most_common(5):
        print(f"{count} times: {failure}")
    try:
        audit.check_sales(rig, business, early.sales + sales)
        scenes.check_synchronised()
    except SystemExit:
        report.show("A night that failed", figures)
        raise
    return figures


async def visit(guests: Guests, seconds: int, share: float = 1) -> None:
    rates = {
        guests.read_menu: TIMED_MENUS,
        guests.search: SEARCHES,
        guests.quote: QUOTES,
        guests.check_out: ORDERS,
    }
    await asyncio.gather(
        *(repeat(share * n, seconds, partial(guests.attempt, act)) for act, n in rates.items())
    )


async def work(scenes: BehindTheScenes, seconds: int) -> None:
    await asyncio.gather(
        *(
            repeat(1 / pause, seconds, in_thread(partial(scenes.attempt, act)))
            for act, pause in scenes.routine()
        )
    )


async def read_menus(guests: Guests, seconds: int, share: float = 1) -> wrk.Run:
    slugs = Random(1).choices(guests.slugs, k=50_000)
    calls = [(f"/api/v1/menu?restaurant={slug}", None) for slug in slugs]
    rate = round(share * MENUS)
    return await asyncio.to_thread(wrk.measure_varied, guests.url, calls, seconds, rate)


async def repeat(rate: float, seconds: int, act: Act) -> None:
    """Starts each act at a random moment of its turn, whatever became of the last."""
    random, started = Random(rate), time.monotonic()
    async with asyncio.TaskGroup() as acts:
        for turn in range(round(rate * seconds)):
            due_at = started + (turn + random.random()) / rate
            await asyncio.sleep(due_at - time.monotonic())
            # A timer may fire a little early.
            acts.create_task(act(min(due_at, time.monotonic())))


def in_thread(act: Callable[[], None]) -> Act:
    return lambda _: asyncio.to_thread(act)


async def cpu_shares(rig: Rig, seconds: int) -> dict[str, float]:
    before, idle = usage.cpu_seconds(rig), psutil.cpu_times().idle
    # A moment before wrk ends.
    await asyncio.sleep(seconds := seconds - 1)
    used = {name: total - before[name] for name, total in usage.cpu_seconds(rig).items()}
    used["wrk"] = sum(
        sum(p.cpu_times()[:2]) for p in psutil.Process().children() if p.name() == "wrk"
    )
    used["Vitrina, in all"] = sum(used[name] for name in usage.PROGRAMS.values())
    used["nothing (idle)"] = psutil.cpu_times().idle - idle
    return {name: 100 * total / seconds for name, total in used.items()}


def percentiles(name: str, unit: str, samples: list[float]) -> Iterator[Figure]:
    cuts = quantiles(samples * 2, n=100, method="inclusive")
    for percent in (50, 95, 99):
        target = PLACE_ORDER_TARGET_MS if (name, percent) == ("place_order", 95) else None
        yield Figure(f"{name}, p{percent}", unit, [cuts[percent - 1]], target)
