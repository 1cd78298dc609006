"""Guests, a till and staff at work, while programs are killed and calls go wrong."""

import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random

import httpx2
import psutil
import psycopg

from tests.access.people import PASSWORD, Person
from tests.drills.faults import send
from tests.orders.guests import BY_ID, CREATE, STATUS, cake, pizza
from tests.orders.money_audit import Rest
from tests.orders.paying import way_to_pay
from tests.servers import eventually

GUESTS_AT_ONCE = 40
WALK_AWAY = 3
PASSING_REFUSALS = {"NOT_TAKING_ORDERS", "OVERLOADED"}
ORDERS_BETWEEN_KILLS = 40
# Each strikes this share of the calls. A delay or a lag of 3 s outlasts the worker's patience.
CHANCE = 0.03
FAULTS = [
    {"status": 500},
    {"status": 500, "carried_out": True},
    {"delay": 3},
    {"lag": 3},
    {"cut_off": True},
]
YOOKASSA_FAULTS = [*FAULTS, {"status": 202, "carried_out": True}, {"status": 429}]
STORIES = {
    "pays": 64, "is declined, then pays": 8, "pays two links": 6,
    "pays late, after choosing cash": 5, "cancels, and pays": 4, "the till cancels": 7,
    "staff refund a line": 6,
}  # fmt: skip
SETTINGS = {
    "restaurant_daily_orders": "10000",
    "payment_timeout": "1 minute",
    "order_send_timeout": "30 seconds",
}
# Before the fourth kill, so a short run, which it would swamp, has no silence.
SILENT_TURN, SILENT_SECONDS = 3, 35


def persist(request):
    """Repeats a request, as an app does, until the API has judged it."""

    def judged():
        with suppress(httpx2.TransportError):
            reply = request()
            code = reply.json()["code"] if reply.is_client_error else None
            if not reply.is_server_error and code not in PASSING_REFUSALS:
                return [reply]
        time.sleep(0.5)
        return None

    return eventually(judged, 600)[0]


@dataclass
class Storm:
    chain: object
    shop: object
    guest: object
    seed: int
    struck: Counter = field(default_factory=Counter)
    staff_refunds: Counter = field(default_factory=Counter)
    begun: int = 0

    def __enter__(self):
        chain, db = self.chain, self.chain.db
        self.former = {key: db.value("select platform.setting_value(%s)", key) for key in SETTINGS}
        self.configure(SETTINGS)
        email = f"storm{self.shop.id}@example.com"
        db.rows("select iam.create_admin(%s, %s)", email, PASSWORD)
        self.admin = Person(chain.stack.url, email=email).sign_in()
        online = {"payment_type_id": way_to_pay(self.guest, chain.slug)}
        self.cash = way_to_pay(self.guest, chain.slug, "CASH")
        carts = [cake(chain, 2), cake(chain, 3) + pizza(chain)]
        self.checkouts = [self.guest.checkout(chain.slug, cart) | online for cart in carts]

        self.shop.configure(
            lose_notifications=0.3, repeat_notifications=0.3, delay_notifications=3, seed=self.seed
        )
        seeds = Random(self.seed)
        for fault in YOOKASSA_FAULTS:
            self.shop.fail("*", None, chance=CHANCE, seed=seeds.getrandbits(30), **fault)
        self.trouble_iiko()
        return self

    def trouble_iiko(self):
        iiko, seeds = self.chain.iiko, Random(self.seed)
        for path in (CREATE, STATUS, BY_ID):
            for fault in FAULTS:
                iiko.fail(path, None, chance=CHANCE, seed=seeds.getrandbits(30), **fault)
        iiko.fail(CREATE, None, chance=CHANCE, seed=self.seed, status=400)

    def silence_iiko(self):
        """For longer than an order is sent, so that some fail though a till has them."""
        iiko = self.chain.iiko
        iiko.fail(CREATE, None, chance=0.5, seed=self.seed, status=500, carried_out=True)
        for path in (CREATE, STATUS, BY_ID):
            iiko.fail(path, None, status=500)
        time.sleep(SILENT_SECONDS)
        iiko.clear_faults()
        self.trouble_iiko()

    def __exit__(self, *_):
        self.struck["YooKassa"] = sum(call["status"] != 200 for call in self.shop.calls())
        self.struck["iiko"] = sum(call.status != 200 for call in self.chain.iiko.calls())
        self.shop.clear_faults()
        self.chain.iiko.clear_faults()
        self.configure(self.former)

    def configure(self, settings):
        for setting in settings.items():
            self.rows("select platform.set_setting(%s, %s)", *setting)

    def rows(self, query, *arguments):
        def answer():
            with suppress(psycopg.OperationalError):
                return [self.chain.db.rows(query, *arguments)]

        return eventually(answer)[0]

    def rage(self, orders):
        luck, kills = Random(self.seed), max(2, orders // ORDERS_BETWEEN_KILLS)
        with ThreadPoolExecutor(GUESTS_AT_ONCE) as guests:
            stories = [guests.submit(self.live, -n, "walks away") for n in range(1, WALK_AWAY + 1)]
            stories += [guests.submit(self.live, number) for number in range(orders)]
            for turn in range(kills):
                due = (turn + luck.random()) * orders / kills
                eventually(lambda due=due: self.begun >= due, 900)
                if turn == SILENT_TURN:
                    self.silence_iiko()
                time.sleep(luck.uniform(0.5, 2))
                self.kill("postgres" if turn % 2 else "worker")
                self.renew_tokens()
            for story in stories:
                story.result()

    def renew_tokens(self):
        """A storm may outlast them."""
        for person in (self.guest, self.admin):
            person.keep_tokens(persist(partial(person.post, "refresh")))

    def kill(self, program):
        stack = self.chain.stack
        parent = psutil.Process(eventually(lambda: stack.pid(program)))
        send([parent], signal.SIGSTOP)
        send([*parent.children(), parent], signal.SIGKILL)
        eventually(lambda: stack.pid(program) not in (0, parent.pid))
        self.rows("select 1")
        self.struck[program] += 1

    def live(self, number, story=None):
        self.begun += 1
        luck = Random(f"{self.seed} {number}")
        story = story or luck.choices(list(STORIES), list(STORIES.values()))[0]
        method, other = ("SBP", "CARD") if luck.random() < 0.3 else ("CARD", "SBP")
        request = luck.choice(self.checkouts) | {
            "idempotency_key": f"{self.shop.id} {number}",
            "payment_method": method,
        }
        placed = persist(lambda: self.guest.post("place_order", **request))
        id = placed.raise_for_status().json()["id"]
        links = [self.link(id)]

        if story == "is declined, then pays" and links[0]:
            self.shop.decline(links[0])
            self.watch(id, lambda order: not order["payment_url"])
            self.act("pay_order", id)
            links = [self.link(id)]
        elif story == "pays two links":
            self.act("pay_order", id, payment_method=other)
            links.append(self.link(id, besides=links[0]))
        elif story == "pays late, after choosing cash":
            self.act("pay_order", id, payment_type_id=self.cash)
        elif story == "cancels, and pays":
            self.act("cancel_order", id)
        elif story == "walks away":
            links = []
        for link in filter(None, links):
            self.shop.pay(link)

        order = self.watch(id, lambda order: order["status"] not in ("AWAITING_PAYMENT", "SENDING"))
        if order["status"] == "ACCEPTED":
            [row] = persist(lambda: self.admin.get("orders", id=f"eq.{id}")).json()
            if story == "staff refund a line":
                self.refund_twice(id)
            end = "Cancelled" if story == "the till cancels" else "Closed"
            self.chain.iiko.advance(row["iiko_order_id"], end)

    def act(self, function, id, **arguments):
        persist(lambda: self.guest.post(function, order_id=id, **arguments))

    def watch(self, id, is_reached):
        def look():
            [order] = persist(lambda: self.guest.get("orders", id=f"eq.{id}")).json()
            return order if is_reached(order) else time.sleep(1)

        return eventually(look, 600)

    def link(self, id, besides=None):
        """None if the order no longer waits for one."""
        return self.watch(
            id,
            lambda o: o["payment_url"] not in (None, besides) or o["status"] != "AWAITING_PAYMENT",
        )["payment_url"]

    def refund_twice(self, id):
        order = self.watch(id, lambda o: o["payment_status"] == "PAID")
        [payment] = order["payments"]
        asked = {
            "payment_id": payment["id"],
            "reason": "Помят",
            "lines": [{"position": 1, "quantity": 1}],
        }
        key = {"Idempotency-Key": f"refund {id}"}
        for _ in range(2):
            reply = persist(
                lambda: self.admin.request("POST", "rpc/refund_payment", key, json=asked)
            )
            reply.raise_for_status()
        self.staff_refunds[id] = order["lines"][0]["unit_price"]

    def come_to_rest(self):
        """Lets every unpaid link expire, and reconciles once nothing moves."""
        busy = """
            select 1 from ordering.order o join restaurant.restaurant r on r.id = o.restaurant_id
            where r.iiko_connection_id = %s and (
                o.status not in ('COMPLETED', 'CANCELLED', 'FAILED')
                or ordering.needs_attention(o) and not o.has_cancel_failed
            )
            union all
            select 1 from payment.call c join payment.shop s on s.id = c.shop_id
            left join payment.payment p on p.id = c.payment_id
            where s.account = %s and c.kind <> 'ME' and p.is_in_doubt is not true
            union all
            select 1 from platform.pending_event where handler like '%%payment%%'"""

        def is_still():
            time.sleep(1)
            return not self.rows(busy, self.chain.id, self.shop.id)

        self.shop.advance(3600)
        eventually(is_still, 900)
        entity = {
            "legal_entity_id": self.admin.row("shops", shop_id=self.shop.id)["legal_entity_id"]
        }
        self.admin.call("reconcile_payments", **entity)
        eventually(lambda: self.admin.row("shops", **entity)["reconciled_at"])
        self.rows("select payment.review_outdated()")

        books = """select x.yookassa_id, x.status, platform.minor_units(x.amount) as amount
                   from payment.{} x join payment.payment p on p.id = x.{}
                   join payment.shop s on s.id = p.shop_id
                   where s.account = %s and x.yookassa_id is not null"""
        payments, refunds = (
            {row["yookassa_id"]: row for row in self.rows(books.format(*table), self.shop.id)}
            for table in (("payment", "id"), ("refund", "payment_id"))
        )
        return Rest(
            orders=self.guest.rows("orders", restaurant=self.chain.slug),
            tickets=self.chain.iiko.orders(),
            theirs=self.shop.books(),
            our_payments=payments,
            our_refunds=refunds,
            problems=self.admin.rows("payment_problems", **entity),
            staff_refunds=self.staff_refunds,
        )
