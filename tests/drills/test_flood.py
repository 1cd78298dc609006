"""Anonymous callers cannot starve orders, webhooks or staff. Only `make drills` times that."""

import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import quantiles
from uuid import uuid4

from tests.drills.flooding import flooder, kinds
from tests.drills.test_drills import ROUNDS
from tests.orders.guests import Guest, cake
from tests.sync.chain import HTTP
from vitrina.stack.postgrest import ANONYMOUS_POOLS

FLOOD_SECONDS = 4
P95_LIMIT_MS = 500


def known_callers(traffic):
    """What must go on. Each has been done once, as on any site that is in use."""
    site, url = traffic.site, traffic.site.stack.url
    guest = Guest(url, traffic.iiko.control.url, f"+7913{next(traffic.numbers):07}")
    checkout = guest.checkout(traffic.slugs[0], cake(traffic.chain))
    token = site.db.value("select iiko_import.webhook_token(%s)", traffic.chain.id)
    events = [{"eventType": "StopListUpdate", "organizationId": traffic.chain.organizations[0]}]
    site.admin.sign_in()
    callers = {
        "orders": lambda: guest.post("place_order", **checkout | {"idempotency_key": str(uuid4())}),
        "webhooks": lambda: HTTP.post(
            f"{url}/api/webhooks/iiko", json=events, headers={"Authorization": token}
        ),
        "staff": lambda: site.admin.get("products", limit=25),
    }
    for call in callers.values():
        call().raise_for_status()
    return callers


@contextmanager
def anonymous_servers_frozen(stack):
    try:
        for name in ANONYMOUS_POOLS:
            stack.signal(name, signal.SIGSTOP)
        yield
    finally:
        for name in ANONYMOUS_POOLS:
            stack.signal(name, signal.SIGCONT)


def test_orders_webhooks_and_staff_need_nothing_that_anonymous_callers_use(traffic):
    callers = known_callers(traffic)
    with anonymous_servers_frozen(traffic.site.stack):
        assert [name for name, call in callers.items() if not call().is_success] == []


def p95_during(flood, call):
    timings = []
    while not flood.done():
        time.sleep(0.1)
        started = time.perf_counter()
        call().raise_for_status()
        timings.append(1000 * (time.perf_counter() - started))
    return round(quantiles(timings * 2, n=20, method="inclusive")[-1])


if ROUNDS:

    def test_flood(traffic):
        callers, too_slow = known_callers(traffic), []
        chain, page = traffic.chain, traffic.site.get("/admin/").text
        script = re.search(r'src="(/admin/assets/[^"]+)"', page)[1]
        floods = kinds(chain.slug, chain.menu()["products"][0]["slug"], cake(chain), script)
        with flooder() as start, ThreadPoolExecutor(len(callers)) as pool:
            for kind, requests in [*floods.items()] * ROUNDS:
                flood = start(traffic.site.stack.port, requests, FLOOD_SECONDS)
                timed = {name: pool.submit(p95_during, flood, c) for name, c in callers.items()}
                p95 = {name: timing.result() for name, timing in timed.items()}
                print(f"\n  {kind}: p95 in ms {p95}; the flood got {dict(flood.result())}", end="")
                too_slow += [(kind, name, ms) for name, ms in p95.items() if ms >= P95_LIMIT_MS]
        assert too_slow == []
        assert traffic.catch_up() == []
