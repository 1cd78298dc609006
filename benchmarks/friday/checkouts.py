"""Whole checkouts, as many as each can take. Vitrina and Vendure take turns."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import httpx2
import psutil
import uvloop

from benchmarks.friday import audit
from benchmarks.friday.guests import Guests, connections
from benchmarks.friday.opening import Business, open_business
from benchmarks.friday.peer_guests import PeerGuests
from benchmarks.peer import Peer, running_peer
from benchmarks.report import Figure
from benchmarks.rig import Rig, check, wait_for
from benchmarks.scale import usage

RESTAURANTS, GUESTS = 30, 10_000
ROUNDS, SECONDS, WARM_UP_S = 3, 20, 10
# Vitrina's guests mostly wait for their links, so it takes more of them to keep it busy.
OUR_GUESTS, THEIR_GUESTS = 80, 8
TARGET = 5
IS_SETTLED = """
    select not exists (select from ordering.dispatch)
        and not exists (select from payment.payment where status <> 'PAID')
"""


@dataclass
class Turn:
    checkouts: int
    seconds: float

    @property
    def rate(self) -> float:
        return self.checkouts / self.seconds


def run(rig: Rig) -> list[Figure]:
    with httpx2.Client(base_url=rig.url, trust_env=False, timeout=60) as http:
        business = open_business(rig, http, RESTAURANTS, GUESTS)
    menu = rig.value("select payload::json from storefront.menu_snapshot where restaurant_id = 1")
    with running_peer(rig, menu) as peer:
        return uvloop.run(compare(rig, business, peer))


async def compare(rig: Rig, business: Business, peer: Peer) -> list[Figure]:
    ours, theirs, our_cpu, their_cpu = [], [], [], []
    async with connections() as http:
        guests = Guests(rig.url, business, http)
        peer_guests = PeerGuests(peer, guests)
        for seconds in [WARM_UP_S, *[SECONDS] * ROUNDS]:
            before = usage.cpu_seconds(rig)
            buy = partial(guests.attempt, guests.order_and_pay)
            turn = await take_turn(buy, OUR_GUESTS, seconds)
            check(not guests.failures, f"guests met {guests.failures.most_common(5)}")
            turn.seconds += seconds_to_settle(rig)
            ours.append(turn.rate)
            our_cpu.append(cpu_of_each(rig, before, turn))
            # Or asking the tills about them would take from Vendure's turn.
            rig.db.execute(
                "update ordering.order set followed_until = null where followed_until is not null"
            )
            rig.wait_until_idle()

            before, node = usage.cpu_seconds(rig), node_seconds()
            turn = await take_turn(peer_guests.check_out, THEIR_GUESTS, seconds)
            theirs.append(turn.rate)
            node = 1000 * (node_seconds() - node) / turn.checkouts
            their_cpu.append(node + cpu_of_each(rig, before, turn)["PostgreSQL"])
    audit.check_sales(rig, business, guests.sales)
    peer_guests.check_sales()

    ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
    own = [sum(each[name] for name in usage.PROGRAMS.values()) for each in our_cpu]
    return [
        Figure("Vitrina", "checkouts/s", ours[1:]),
        Figure("Vendure", "checkouts/s", theirs[1:]),
        Figure("Vitrina, against Vendure", "×", ratios[1:], TARGET, at_least=True),
        Figure("CPU of Vendure and its PostgreSQL", "ms a checkout", their_cpu[1:]),
        Figure("CPU of Vitrina, in all", "ms a checkout", own[1:]),
        *(
            Figure(f"CPU of {name}", "ms a checkout", [each[name] for each in our_cpu[1:]])
            for name in our_cpu[0]
        ),
    ]


async def take_turn(
    check_out: Callable[[float], Awaitable[None]], guests: int, seconds: int
) -> Turn:
    """Checkouts begin for so many seconds, and the turn lasts until the last has ended."""
    started, done = time.monotonic(), 0

    async def keep_buying(number: int) -> None:
        nonlocal done
        # They come in over a second, and not in step.
        await asyncio.sleep(number / guests)
        while time.monotonic() < started + seconds:
            await check_out(time.monotonic())
            done += 1

    await asyncio.gather(*map(keep_buying, range(guests)))
    return Turn(done, time.monotonic() - started)


def seconds_to_settle(rig: Rig) -> float:
    """Until every order is at its till, and its money is taken."""
    started = time.monotonic()
    wait_for(lambda: rig.value(IS_SETTLED), "paid orders to reach their tills")
    return time.monotonic() - started


def cpu_of_each(rig: Rig, before: dict[str, float], turn: Turn) -> dict[str, float]:
    used = usage.cpu_seconds(rig)
    return {name: 1000 * (used[name] - before[name]) / turn.checkouts for name in used}


def node_seconds() -> float:
    [server] = [p for p in psutil.Process().children() if "serve.mjs" in p.cmdline()]
    return sum(server.cpu_times()[:2])
