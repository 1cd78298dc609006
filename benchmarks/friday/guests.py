"""Guests who search, fill carts, order and pay, as the sample storefront has them do."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from typing import Any
from uuid import uuid4

import aiohttp
import orjson

from benchmarks.calls import queries
from benchmarks.friday.opening import LIMITED_CODE, Business
from benchmarks.quote import random_line

# The sample storefront's pauses between looks at an order: for its link, and then for the till.
LINK_PAUSE_S, TILL_PAUSE_S = 0.5, 2
# A pause grows to half of the wait so far, up to this.
LONGEST_PAUSE_S = 10
PATIENCE_S = 120
# In the simulator, whose couriers take no fee.
COURIER_MINIMUM = 50_000
CART_SIZES = (1, 2, 2, 3, 3, 3, 4, 5, 6)
CODES = (None, None, LIMITED_CODE["code"], "ТРИ")
ADDRESS = {"street": "Покровка", "house": "5", "flat": "12"}


class RefusalError(Exception):
    """An answer that a guest would not be pleased with."""


@dataclass
class Sale:
    order_id: int
    total: int
    discount: int
    paid_at: float


@asynccontextmanager
async def connections() -> AsyncIterator[aiohttp.ClientSession]:
    """As many as are needed, so that no request waits for another's answer."""
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        headers={"Accept-Encoding": "gzip", "Content-Type": "application/json"},
        timeout=aiohttp.ClientTimeout(PATIENCE_S),
    ) as http:
        yield http


@dataclass
class Guests:
    url: str
    business: Business
    http: aiohttp.ClientSession
    sales: list[Sale] = field(default_factory=list)
    milliseconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    failures: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.random, menu = Random(1), self.business.menu
        self.slugs = list(self.business.kitchens.slugs.values())
        self.tokens = cycle(self.business.guest_tokens)
        self.words = queries(menu)
        self.lines = [random_line(menu, self.random)[0] for _ in range(2000)]

    async def attempt(self, visit: Callable[[float], Awaitable[object]], due_at: float) -> None:
        try:
            await visit(due_at)
        except (RefusalError, aiohttp.ClientError, TimeoutError) as error:
            self.failures[f"{visit.__name__}: {error!r}"] += 1

    async def read_menu(self, due_at: float) -> None:
        address = f"{self.url}/api/v1/menu?restaurant={self.random.choice(self.slugs)}"
        async with self.http.get(address, auto_decompress=False, raise_for_status=True) as reply:
            await reply.read()
        self.note("a menu", due_at)

    async def search(self, due_at: float) -> None:
        asked = {"restaurant": self.random.choice(self.slugs), "q": self.random.choice(self.words)}
        await self.ask("v1/search", query=asked)
        self.note("a search", due_at)

    async def quote(self, due_at: float) -> None:
        await self.ask("v1/quote", self.cart())
        self.note("a quote", due_at)

    async def check_out(self, due_at: float) -> None:
        order, token = await self.order_and_pay(due_at)
        await self.watch(
            order,
            token,
            TILL_PAUSE_S,
            lambda o: o["kitchen_status"] and o["payment_status"] == "PAID",
        )

    async def order_and_pay(self, due_at: float) -> tuple[Any, str]:
        """The order is due when its quote is, but cannot be sent before that is answered."""
        token, cart = next(self.tokens), self.cart()
        if len(cart["lines"]) > 2:
            cart |= {"service": "COURIER", "address": ADDRESS}
        method, button = ("SBP", "sbp") if self.random.random() < 0.3 else ("CARD", "bank_card")
        quote = await self.ask("guest/v1/rpc/quote", cart, token)
        quoted_at = self.note("the checkout's quote", due_at)
        if quote["total"] < COURIER_MINIMUM:
            cart |= {"service": "PICKUP", "address": None}

        checkout = cart | {
            "expected_total": quote["total"],
            "idempotency_key": str(uuid4()),
            "payment_type_id": self.business.payment_type_id,
            "payment_method": method,
            "email": "guest@example.com",
        }
        order = await self.ask("guest/v1/rpc/place_order", checkout, token)
        placed_at = self.note("place_order", quoted_at)

        order = await self.watch(order, token, LINK_PAUSE_S, lambda o: o["payment_url"])
        self.note("from an order to seeing its link", placed_at)
        sale = Sale(order["id"], quote["total"], quote["discount"], time.time())
        async with self.http.post(
            order["payment_url"], params={"button": button}, allow_redirects=False
        ) as paid:
            paid.raise_for_status()
        self.sales.append(sale)
        return order, token

    def cart(self) -> dict[str, Any]:
        lines = self.random.sample(self.lines, self.random.choice(CART_SIZES))
        return {
            "restaurant": self.random.choice(self.slugs),
            "lines": [line | {"quantity": self.random.choice((1, 1, 1, 2))} for line in lines],
            "service": "PICKUP",
            "promo_code": self.random.choice(CODES),
        }

    async def watch(
        self, order: Any, token: str, pause: float, is_reached: Callable[[Any], object]
    ) -> Any:
        since = time.monotonic()
        async with asyncio.timeout(PATIENCE_S):
            while not is_reached(order):
                if order["status"] in ("FAILED", "CANCELLED"):
                    raise RefusalError(order["failure_code"])
                await asyncio.sleep(
                    min(max(pause, (time.monotonic() - since) / 2), LONGEST_PAUSE_S)
                )
                asked_at, which = time.monotonic(), {"id": f"eq.{order['id']}"}
                [order] = await self.ask("guest/v1/orders", token=token, query=which)
                self.note("a look at an order", asked_at)
        return order

    async def ask(
        self, path: str, body: object = None, token: str = "", query: dict[str, str] | None = None
    ) -> Any:
        async with self.http.request(
            "POST" if body else "GET",
            f"{self.url}/api/{path}",
            params=query,
            data=orjson.dumps(body) if body else None,
            headers={"Authorization": f"Bearer {token}"} if token else None,
        ) as reply:
            answer = await reply.read()
        if not reply.ok:
            raise RefusalError(f"{path} gave {reply.status} {answer.decode()[:200]}")
        return orjson.loads(answer)

    def note(self, name: str, since: float) -> float:
        now = time.monotonic()
        self.milliseconds[name].append(1000 * (now - since))
        return now
