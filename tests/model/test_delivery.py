"""Random zones, hours and fees: what we offer must be what the simulator's `allowed` allows.

MODEL_SEEDS=100 tries more of them.
"""

import json
import os
import re
from datetime import UTC, datetime, timedelta
from math import cos, sin, tau
from random import Random
from uuid import uuid4
from zoneinfo import ZoneInfo

import psycopg
import pytest
from psycopg.types.json import Jsonb

from tests.servers import ROOT
from tests.simulator.harness import Caller, simulator

SEEDS = range(2 * int(os.environ.get("MODEL_SEEDS", 2)))
TIME_ZONES = ["Asia/Kamchatka", "America/St_Johns", "Europe/Moscow", "Europe/Berlin"]
FEES = {"Fee": 15000, "Dear fee": 30000}
HOURS = [None, (600, 1320), (1080, 180), (1380, 1500), (0, 480), (720, 0)]
ANY_MINIMUM = 10**7
# PostgreSQL counts a point within about a metre of a border as inside. There iiko decides.
NEAR_A_BORDER = """
    select min(path(area) <-> point(%(longitude)s, %(latitude)s)) < 2e-5
    from iiko_import.delivery_zone
"""
JUDGE = """
    select d.problem is null and d.is_in_hours, d.fee, ordering.zone_question(
        t.restaurant_id(), jsonb_populate_record(null::ordering.contact, %(contact)s),
        %(sum)s, %(at)s
    )
    from pricing.judge_delivery(t.restaurant_id(), %(place)s, %(at)s, %(sum)s) d
"""


def builders(path):
    """A pgTAP helper file with those that it includes, less psql's commands."""
    text = re.sub(r"(?m)^\\ir (\S+)$", lambda m: builders(path.parent / m[1]), path.read_text())
    return text[text.index("create function") :] if path.name == "support.psql" else text


@pytest.fixture(scope="module")
def db(database):
    with psycopg.connect(database) as db:
        db.execute("set app.settings.master_key = 'a master key for tests'; create schema t")
        for name in ("orders.psql", "zones.psql"):
            db.execute(builders(ROOT / "tests/db/ordering" / name))
        yield db


@pytest.fixture(scope="module")
def control():
    with simulator() as running:
        yield running


class World:
    """A restaurant in the simulator, imported as the database's own."""

    def __init__(self, db, control, seed):
        self.db, self.random = db, Random(seed)
        self.zone = ZoneInfo(TIME_ZONES[seed % len(TIME_ZONES)])
        self.fees = {None: 0} | {self.id_of(name): price for name, price in FEES.items()}
        key = uuid4().hex
        control.add_account(key)
        self.iiko = Caller(control, key)
        zones = [self.star(name) for name in "ABC"]
        rules = [self.rule(name) for name in "AABBC"]
        control.set_zones(self.iiko.key, self.iiko.organization, zones, rules)

        reply = self.iiko.post(
            "/api/1/delivery_restrictions", organizationIds=self.iiko.organizations
        )
        ours = reply.text.replace(self.iiko.terminal_group, self.id_of("centre till"))
        db.execute("update restaurant.restaurant set timezone = %s", [self.zone.key])
        db.execute("""select t.configure('{"is_enabled": true, "preorder_days": 7}')""")
        db.execute("select t.terms(%s)", [Jsonb(json.loads(ours)["deliveryRestrictions"][0])])

    def value(self, query, *parameters):
        return self.db.execute(query, parameters).fetchone()[0]

    def id_of(self, name):
        return self.value("select t.id(%s)::text", name)

    def star(self, name):
        north, east = self.place(0.03).values()
        reaches = [self.random.uniform(0.02, 0.1) for _ in range(self.random.randint(3, 12))]
        turns = [tau * index / len(reaches) for index in range(len(reaches))]
        corners = zip(reaches, turns, strict=True)
        return {
            "name": name,
            "corners": [(north + r * cos(a), east + r * sin(a)) for r, a in corners],
        }

    def rule(self, zone):
        return {
            "zone": zone,
            "min_sum": self.random.choice([None, 500, 1000.5]),
            "hours": self.random.choice(HOURS),
            "week_map": self.random.choice([127, self.random.randrange(1, 128)]),
            "fee": self.random.choice([*self.fees]),
        }

    def place(self, reach=0.06):
        north, east = (round(at + self.random.uniform(-reach, reach), 6) for at in (55, 37))
        return {"latitude": north, "longitude": east}

    def local(self, moment):
        return f"{moment.astimezone(self.zone):%Y-%m-%d %H:%M:%S}.000"

    def ask(self, place, moment, subtotal):
        body = {
            "orderLocation": place,
            "deliveryDate": self.local(moment),
            "deliverySum": subtotal / 100,
        }
        return self.send(body | {"isCourierDelivery": True})

    def send(self, question):
        body = question | {"organizationIds": self.iiko.organizations}
        return self.iiko.post("/api/1/delivery_restrictions/allowed", **body).json()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_delivery_is_offered_exactly_when_iiko_allows_it_and_at_its_fee(db, control, seed):
    world, outcomes = World(db, control, seed), set()
    # Berlin's clocks go forward in this week.
    monday = datetime(2025, 3, 24, tzinfo=world.zone).astimezone(UTC)
    for _ in range(150):
        place, subtotal = world.place(), world.random.choice([49999, 50000, 100049, 100050])
        hour, minute = world.random.randrange(24 * 8), world.random.choice([-1, 0, 30])
        moment = monday + timedelta(hours=hour, minutes=minute)
        if db.execute(NEAR_A_BORDER, place).fetchone()[0]:
            continue
        asked = {"place": Jsonb(place), "contact": Jsonb({"coordinates": place}), "at": moment}
        is_offered, fee, question = db.execute(JUDGE, asked | {"sum": subtotal}).fetchone()
        assert question["deliveryDate"] == world.local(moment)

        allowed = world.send(question)["allowedItems"]
        cheapest = min(
            (world.fees[item["deliveryServiceProductId"]] for item in allowed), default=None
        )
        assert (fee if is_offered else None) == cheapest, question
        outcomes.add(is_offered)
    assert outcomes == {True, False}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_point_has_a_restaurant_and_slots_exactly_where_iiko_allows(db, control, seed):
    world, slots_seen = World(db, control, seed), 0
    # Days 2 to 5 are clear of the lead time and of the last day, whatever the hour is now.
    first = world.value("select date_trunc('hour', now())") + timedelta(days=1)
    for _ in range(8):
        place = world.place()
        point = [str(degrees) for degrees in place.values()]
        rejected = world.ask(place, first, 0)["rejectedItems"]
        is_outside = any(item["rejectCode"] == "OutOfTerminalZone" for item in rejected)
        assert (world.value("select api_storefront.delivery(%s, %s)", *point) == []) == is_outside

        listed = world.value("select api_storefront.slots('centre', 'COURIER', %s, %s)", *point)
        slots = {datetime.fromisoformat(slot["due_at"]) for slot in listed}
        for quarter in world.random.sample(range(4 * 96), 15):
            moment = (first + timedelta(minutes=15 * quarter)).astimezone(UTC)
            assert (moment in slots) == world.ask(place, moment, ANY_MINIMUM)["isAllowed"], (
                place,
                moment,
            )
        slots_seen += len(slots)
    assert slots_seen
