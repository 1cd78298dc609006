"""Random carts on random menus: the simulator's till must agree with the quote.

CART_SEEDS=20 tries more menus.
"""

import json
import os
from collections import Counter
from contextlib import closing
from random import Random

import psycopg
import pytest

from tests.access.people import result
from tests.servers import eventually
from tests.simulator.harness import Caller

SEEDS = range(int(os.environ.get("CART_SEEDS", 2)))
CARTS = 120
SIZED, WEIGHED = "Маргарита", "Наггетсы"
DESSERTS = ["Чизкейк", "Тирамису"]
DISHES = [SIZED, "Пепперони 25 см", "Пепперони 30 см", WEIGHED, *DESSERTS, "Сет обеденный"]
SPLIT_GROUP = "Добавки"
MODIFIERS = ["Халапеньо", "Моцарелла", "Соус сырный", "Соус барбекю", "Суп дня", "Паста дня"]
ACCEPTED = [
    "a size", "a price by size", "free units", "a partly free option", "an option in two groups",
    "a simple modifier", "a full group", "a required group", "options on several units",
    "an independent modifier on several units", "a weight to round",
    "an option's weight to round", "an independent modifier on a weight",
    "two dishes as halves", "halves of a size", "paid options on both halves and in common",
    "a free unit on a second half", "several dishes in halves",
]  # fmt: skip
REFUSED = [
    "GROUP_BELOW_MIN",
    "GROUP_ABOVE_MAX",
    "OPTION_BELOW_MIN",
    "OPTION_ABOVE_MAX",
    "NOT_ENOUGH_LEFT",
]

# What the worker would send. The order is rolled back, so the worker never sees it.
WRITE_ORDER = """
    insert into ordering.contact (order_id, name, phone)
    select id, 'Olga', '+79120000001' from ordering.write_order(
        null, jsonb_populate_record(null::ordering.order_request, %s::jsonb), null, null
    )
    returning order_id
"""
CREATE = """
    select path, body::text from ordering.iiko_call(jsonb_populate_record(
        null::ordering.iiko_step,
        jsonb_build_object('kind', 'CREATE', 'order_ids', array[%s::bigint])
    ), 600)
"""


def scramble(pizzeria, random):
    """Gives dishes random groups that can be filled, prices with kopecks, and balances."""
    iiko, key, named = pizzeria.chain.iiko, pizzeria.chain.key, pizzeria.named
    for name in [*DISHES[1:], *MODIFIERS]:
        pizzeria.in_iiko("reprice", name, random.randrange(10_000) / 100)
    pizzeria.in_iiko("reprice", "Халапеньо", 111.11, None, "30 см")
    pizzeria.in_iiko("set_independent", "Соус барбекю")
    pizzeria.in_iiko("set_weighed", WEIGHED)
    for number, dish in enumerate(DISHES):
        for group in ("Добавки", "Гарнир", None):
            members = {"Халапеньо", *random.sample(MODIFIERS, 3)}
            own = {
                named(name): (
                    int(random.random() < 0.15),
                    random.randint(1, 3),
                    random.randint(0, 1),
                )
                for name in sorted(members)
            }
            least = random.choice([0, 0, 1, 2])
            most = max(least, sum(limits[0] for limits in own.values())) + random.randint(1, 2)
            limits = (least, most, random.randint(0, 2))
            iiko.set_group(key, named(dish), group, own, limits, child_limits=number % 2 == 0)
    for dish in (SIZED, *DESSERTS):
        pizzeria.in_iiko("set_compound", dish, [SPLIT_GROUP])
        pizzeria.in_iiko("set_splittable", dish)
    place = pizzeria.chain.restaurant["organization_id"]
    iiko.stop(key, place, named("Чизкейк"), balance=3, notify=False)
    iiko.stop(key, place, named("Моцарелла"), balance=12, notify=False)
    iiko.stop(key, place, named(WEIGHED), balance=1.35, notify=False)
    iiko.stop(key, place, named(SIZED), balance=2, size_id="25 см", notify=False)


def choose(group, random):
    """Within the limits that the menu shows, but now and then one unit beyond them."""
    counts = {option["option_id"]: option["min"] for option in group["options"]}
    wanted = random.choice([group["min"], group["max"], random.randint(group["min"], group["max"])])
    room = [o["option_id"] for o in group["options"] for _ in range(o["max"] - o["min"])]
    for id in random.sample(room, min(len(room), max(0, wanted - sum(counts.values())))):
        counts[id] += 1
    if random.random() < 0.15:
        counts[random.choice(list(counts))] += random.choice([-1, 1])
    return [
        {"option_id": id, "group_id": group["id"], "quantity": n}
        for id, n in counts.items()
        if n > 0
    ]


class Trial:
    def __init__(self, pizzeria, guest, db, till):
        self.guest, self.db, self.till, self.seen = guest, db, till, Counter()
        menu = pizzeria.menu()
        self.slug = menu["restaurant"]["slug"]
        terms = guest.row("/api/v1/order_terms", restaurant=self.slug)
        self.terms = {"service": "PICKUP", "payment_type_id": terms["payment_types"][0]["id"]}
        sets = {each["id"]: each["groups"] for each in menu["option_sets"]}
        variants = [v for product in menu["products"] for v in product["variants"]]
        self.groups = {v["id"]: sets[v["option_set_id"]] for v in variants if v["option_set_id"]}
        self.sold_by = {v["id"]: v.get("sold_by") for v in variants}
        self.half_keys = {v["id"]: v["half_key"] for v in variants if "half_key" in v}
        query = "select id, iiko_dish_id::text, iiko_size_id::text from catalog.product_variant"
        self.dishes = {id: ids for id, *ids in db.execute(query)}
        query = "select option_id, modifier_id::text from catalog.option_iiko_binding"
        self.modifiers = dict(db.execute(query))

    def random_lines(self, random):
        lines = []
        for id in random.choices(list(self.groups), k=random.randint(1, 3)):
            options = [option for group in self.groups[id] for option in choose(group, random)]
            random.shuffle(options)
            quantity = random.randint(1, 3)
            if sold_by := self.sold_by[id]:
                quantity = sold_by["min"] + random.randrange(14) * sold_by["step"]
            lines.append({"variant_id": id, "quantity": quantity, "options": options})
            if id in self.half_keys and random.random() < 0.6:
                lines[-1]["second_half"] = self.random_half(self.half_keys[id], random)
        return lines

    def random_half(self, key, random):
        id = random.choice([id for id, other in self.half_keys.items() if other == key])
        groups = [group for group in self.groups[id] if group.get("is_splittable")]
        return {"variant_id": id, "options": [o for g in groups for o in choose(g, random)]}

    def send(self, lines):
        """Returns the quote's total, or None if it refused. The till gets the cart either way."""
        cart = {"restaurant": self.slug, "lines": lines}
        reply = self.guest.request("POST", "/api/v1/quote", json=cart)
        if reply.status_code == 422:
            self.seen.update({problem["code"] for problem in reply.json()["details"]})
            self.send_unchecked(lines)
            return None
        quote = result(reply)
        self.seen.update({feature for line in quote["lines"] for feature in self.features(line)})
        order = json.dumps(cart | self.terms | {"expected_total": quote["total"]})
        with self.db.transaction(force_rollback=True):
            [id] = self.db.execute(WRITE_ORDER, [order]).fetchone()
            path, body = self.db.execute(CREATE, [id]).fetchone()
        reply = self.till.http.post(path, content=body)
        assert reply.is_success, reply.text
        return quote["total"]

    def send_unchecked(self, lines):
        items = [self.item(line) for line in lines]
        self.till.post(
            "/api/1/deliveries/create",
            organizationId=self.till.organization,
            terminalGroupId=self.till.terminal_group,
            createOrderSettings={"checkStopList": True, "transportToFrontTimeout": 600},
            order={"phone": "+79120000001", "orderServiceType": "DeliveryByClient", "items": items},
        ).raise_for_status()

    def item(self, line):
        size = self.dishes[line["variant_id"]][1]
        shared = {"productSizeId": size, "amount": round(line["quantity"], 3)}
        if line["variant_id"] not in self.half_keys:
            return shared | {"type": "Product"} | self.component(line, line["options"])
        split = {g["id"] for g in self.groups[line["variant_id"]] if g["name"] == SPLIT_GROUP}
        own = [o for o in line["options"] if o["group_id"] in split]
        common = [o for o in line["options"] if o["group_id"] not in split]
        second = line.get("second_half")
        return shared | {
            "type": "Compound",
            "primaryComponent": self.component(line, own),
            "secondaryComponent": second and self.component(second, second["options"]),
            "commonModifiers": self.component(line, common)["modifiers"],
        }

    def component(self, part, options):
        modifiers = [
            {
                "productId": self.modifiers[o["option_id"]],
                "productGroupId": None if o["group_id"] == "ungrouped" else o["group_id"],
                "amount": o["quantity"],
            }
            for o in options
        ]
        return {"productId": self.dishes[part["variant_id"]][0], "price": 1, "modifiers": modifiers}

    def features(self, line):
        second = line["second_half"] or {"options": []}
        is_halved = "variant_id" in second
        options, groups = line["options"], self.groups[line["variant_id"]]
        units = Counter(o["group_id"] for o in options for _ in range(o["quantity"]))
        holds = [
            self.dishes[line["variant_id"]][1],
            any(o["unit_price"] == 11111 and o["total"] for o in options),
            any(o["free_quantity"] and o["unit_price"] for o in options),
            any(0 < o["free_quantity"] < o["quantity"] for o in options),
            len({o["option_id"] for o in options}) < len(options),
            units["ungrouped"],
            any(units[group["id"]] == group["max"] for group in groups),
            any(group["min"] for group in groups),
            line["quantity"] > 1 and any(o["total"] for o in options),
            line["quantity"] > 1 and any(o["total"] and "барбекю" in o["name"] for o in options),
            line["unit"] and round(line["unit_price"] * line["quantity"], 3) % 1,
            line["unit"] and any(round(o["total"] * line["quantity"], 3) % 1 for o in options),
            line["unit"] and any(o["total"] and "барбекю" in o["name"] for o in options),
            is_halved and second["variant_id"] != line["variant_id"],
            is_halved and self.dishes[line["variant_id"]][1],
            {o["half"] for o in options + second["options"] if o["total"]} == {None, 1, 2},
            any(o["free_quantity"] for o in second["options"]),
            is_halved and line["quantity"] > 1,
        ]
        return [name for name, is_so in zip(ACCEPTED, holds, strict=True) if is_so]


@pytest.fixture(scope="module")
def covered():
    """Agreement means little unless the carts had all of this in them."""
    seen = Counter()
    yield seen
    assert [name for name in ACCEPTED + REFUSED if not seen[name]] == [], seen


@pytest.mark.parametrize("seed", SEEDS)
def test_the_till_takes_just_the_carts_that_the_quote_does_at_the_same_total(
    new_pizzeria, anonymous, stack, iiko, covered, seed
):
    random, pizzeria = Random(seed), new_pizzeria()
    chain = pizzeria.chain
    scramble(pizzeria, random)
    iiko.kitchen(chain.key, accept_after=0, webhooks=False)
    turn_on = {"restaurant_id": chain.restaurant_id, "changes": {"is_enabled": True}}
    chain.owner.call("configure_ordering", **turn_on)
    pizzeria.sync()
    pizzeria.publish()
    eventually(lambda: len(chain.owner.rows("stops")) == 4)
    slug = chain.restaurant["slug"]
    eventually(lambda: anonymous.row("/api/v1/order_terms", restaurant=slug)["is_open"])

    till = Caller(iiko, chain.key)
    with psycopg.connect(stack.dsn, autocommit=True) as db, closing(till.http):
        trial = Trial(pizzeria, anonymous, db, till)
        carts = [trial.random_lines(random) for _ in range(CARTS)]
        totals = [trial.send(lines) for lines in carts]

    eventually(lambda: all(o.creation_status != "InProgress" for o in iiko.orders(chain.key)))
    for lines, total, order in zip(carts, totals, iiko.orders(chain.key), strict=True):
        charged = [None if order.error else 100 * each for each in (order.sum, order.menu_sum)]
        if total and any("second_half" in line for line in lines):
            # By its own menu, the till would also ask for the half of each odd kopeck.
            assert 0 <= charged[1] - total < 100, lines
            charged[1] = total
        assert charged == [total, total], (lines, order.error)
    covered.update(trial.seen)
