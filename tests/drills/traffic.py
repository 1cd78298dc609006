"""Readers, an editor, a guest and a restless iiko, who tell the oracle all that they do and see."""

import itertools
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from random import Random
from uuid import uuid4

import httpx2
import psycopg

from tests.drills.oracle import REMEMBERED_EDITS, Oracle, Outcome, Reply
from tests.media import drawn
from tests.orders.guests import Guest, cake
from tests.servers import eventually
from tests.sync.chain import CAKE

# The cake keeps its price and is never stopped, so that no order has cause to be refused.
STOPPED = ("Наггетсы", "Греческий салат", "Тирамису", "Морс 1 л")
EDITED = ("Маргарита", "Наггетсы", "Тирамису")
WRITES = ("edits", "uploads", "webhooks", "orders")


class Traffic:
    def __init__(self, site, chain):
        self.site, self.chain, self.iiko = site, chain, chain.iiko
        query = (
            "select slug, iiko_organization_id::text as id from restaurant.restaurant order by 1"
        )
        self.organizations = {row["slug"]: row["id"] for row in site.db.rows(query)}
        self.slugs = list(self.organizations)
        self.items = {
            f"{dish.name} {dish.size_name}" if dish.size_id else dish.name: dish
            for dish in self.iiko.dishes()
        } | {modifier.name: modifier for modifier in self.iiko.modifiers()}
        self.oracle = Oracle(
            {
                slug: [frozenset((n, int(i.prices[id] * 100)) for n, i in self.items.items())]
                for slug, id in self.organizations.items()
            }
        )
        self.numbers = itertools.count(1000)
        self.picture_id = self.next_picture_id = site.ready(drawn.photo())
        self.oracle.uploads.append(self.picture_id)
        self.wrong, self.caches, self.fetched = [], [], set()

    def fetch(self, slug):
        floor = self.oracle.revisions[slug]
        reply = self.site.get(f"/api/v1/menu?restaurant={slug}")
        self.caches.append(reply.headers.get("X-Cache"))
        return Reply(slug, reply.status_code, reply.headers.get("ETag", ""), reply.content, floor)

    def read(self, random):
        try:
            wrong = self.oracle.judge_reply(self.fetch(random.choice(self.slugs)))
        except httpx2.HTTPError as error:
            wrong = f"not served: {error!r}"
        if wrong:
            self.wrong.append(wrong)

    def is_acknowledged(self, reply, *refusals):
        if not reply.is_success and reply.status_code not in (503, *refusals):
            self.wrong.append(f"refused: {reply.request.url.path} {reply.status_code} {reply.text}")
        return reply.is_success

    def edit(self, random):
        """Adds to the text, so that no later edit can hide the loss of this one."""
        name, mark = random.choice(EDITED), f"[{next(self.numbers)}]"
        found = self.site.admin.get("products", name=f"eq.{name}")
        if not self.is_acknowledged(found):
            return
        [product] = found.json()
        marks = (product["description"] or "").split()[-REMEMBERED_EDITS:]
        fields = {
            "description": " ".join([*marks, mark]),
            "images": [{"media_id": self.picture_id}],
        }
        saved = self.site.admin.post(
            "save_product", product_id=product["id"], version=product["version"], fields=fields
        )
        # An edit that seemed to fail may land late, and take this one's version.
        if self.is_acknowledged(saved, 409):
            self.oracle.edits.append((name, mark))

    def upload(self, _):
        reply = self.site.post(drawn.photo(32, 32))
        if self.is_acknowledged(reply):
            self.oracle.uploads.append(reply.json()["id"])

    def reprice(self, random):
        slug, name = random.choice(self.slugs), random.choice(sorted(self.items.keys() - {CAKE}))
        item, price, versions = self.items[name], next(self.numbers), self.oracle.versions[slug]
        versions.append(frozenset((dict(versions[-1]) | {name: price * 100}).items()))
        self.iiko.reprice(item.id, price, self.organizations[slug], item.size_id)

    def stop(self, random):
        slug, name = stop = random.choice(self.slugs), random.choice(STOPPED)
        toggle = self.iiko.unstop if stop in self.oracle.stops else self.iiko.stop
        self.oracle.stops ^= {stop}
        sent_at = time.time()
        if toggle(self.organizations[slug], self.items[name].id) in ("200", "202", "204"):
            self.oracle.webhooks.append(sent_at)

    def order(self, random):
        checkout = random.choice(self.checkouts) | {"idempotency_key": str(uuid4())}
        reply = self.guest.post("place_order", **checkout)
        if self.is_acknowledged(reply):
            self.oracle.orders.append(reply.json()["id"])

    @contextmanager
    def repeating(self, seed, works):
        """Runs each (work, seconds between) in a thread of its own."""
        is_over = threading.Event()

        def repeat(random, work, pause):
            while not is_over.wait(random.uniform(0, 2 * pause)):
                # A write that gets no answer has not been acknowledged.
                with suppress(httpx2.RemoteProtocolError):
                    work(random)

        with ThreadPoolExecutor(len(works)) as pool:
            threads = [pool.submit(repeat, Random(f"{seed} {n}"), *w) for n, w in enumerate(works)]
            try:
                yield
            finally:
                is_over.set()
        for thread in threads:
            thread.result()

    def reading(self, seed):
        for slug in self.slugs:
            assert self.oracle.judge_reply(self.fetch(slug)) is None
        return self.repeating(seed, [(self.read, 0.05)] * 4)

    @contextmanager
    def writing(self, seed):
        """Its block begins once a write of each kind has been acknowledged."""
        # New sessions, or a long run would outlast them.
        self.site.admin.sign_in()
        phone = f"+7912{next(self.numbers):07}"
        self.guest = Guest(self.site.stack.url, self.iiko.control.url, phone)
        lines = cake(self.chain)
        self.checkouts = [self.guest.checkout(slug, lines) for slug in self.slugs]
        # Only a picture that has been read can go on a product, so each waits for the next drill.
        self.picture_id, self.next_picture_id = self.next_picture_id, self.site.send(drawn.photo())
        self.oracle.uploads.append(self.next_picture_id)
        pauses = {self.edit: 0.25, self.upload: 2, self.reprice: 0.1, self.stop: 0.7, self.order: 1}
        before = self.tally()
        with self.repeating(seed, list(pauses.items())):
            eventually(lambda: self.wrong or (self.tally() - before).keys() >= set(WRITES))
            yield

    def outcome(self):
        db, pictures, broken = self.site.db, {}, []
        for row in self.get("media", select="id", state="eq.READY", is_rendering="is.false"):
            pictures[row["id"]] = set()
        for row in self.get("renditions", select="file_id,url,size_bytes"):
            pictures.get(row["file_id"], set()).add(row["url"].rpartition(".")[0])
            if row["url"] not in self.fetched:
                reply = self.site.get(row["url"])
                is_whole = (reply.status_code, len(reply.content)) == (200, row["size_bytes"])
                (self.fetched.add if is_whole else broken.append)(row["url"])
        return Outcome(
            menus={slug: self.chain.menu(slug) for slug in self.slugs},
            stored_products={row["name"]: row for row in self.get("products")},
            pictures=pictures,
            broken_urls=broken,
            # Polling would bring the stop as well, so only the journal can show a webhook's effect.
            webhook_fetched_at=db.value(
                "select coalesce(extract(epoch from max(started_at))::float8, 0)"
                " from iiko_import.sync_run where (job, trigger) = ('STOP_LIST', 'WEBHOOK')"
                " and status <> 'RUNNING' and error_code is distinct from 'WORKER_LOST'"
            ),
            order_statuses={
                row["id"]: row["status"]
                for row in db.rows('select id, status from ordering."order"')
            },
            cooked=[
                int(order.request["order"]["externalNumber"])
                for order in self.iiko.orders()
                if order.status == "WaitCooking"
            ],
            set_aside=db.rows("table platform.set_aside_message"),
        )

    def get(self, view, **query):
        """Every row, however many pages they fill."""
        rows = []
        while True:
            reply = self.site.admin.get(view, offset=len(rows), **query).raise_for_status()
            rows += reply.json()
            if reply.status_code == 200 or len(rows) >= int(
                reply.headers["Content-Range"].split("/")[1]
            ):
                return rows

    def catch_up(self):
        """Only looks, until nothing is missing. Gives what still is after three minutes."""
        missing = ["the stack does not answer"]

        def is_done():
            time.sleep(0.4)
            with suppress(httpx2.HTTPError, psycopg.OperationalError):
                missing[:] = self.oracle.judge_outcome(self.outcome())
            return not missing

        self.fetched.clear()
        with suppress(AssertionError):
            eventually(is_done, 180)
        return missing

    def tally(self):
        return Counter(
            {"menus": len(self.caches), "stale": self.caches.count("STALE")}
            | {kind: len(getattr(self.oracle, kind)) for kind in WRITES}
        )
