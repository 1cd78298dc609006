"""Random carts under random promotions: a model and the simulator's till must agree with the quote.

PROMOTION_SEEDS=20 tries more.
"""

import json
import os
from contextlib import closing
from random import Random

import pytest
from psycopg.types.json import Jsonb

from tests.access.test_random_carts import CREATE, WRITE_ORDER
from tests.orders.promotion_model import TURNS, Line, best_bills
from tests.servers import eventually
from tests.simulator.harness import Caller

SEEDS = range(int(os.environ.get("PROMOTION_SEEDS", 1)))
ROUNDS, CARTS = 20, 6
QUOTE = "select api_storefront.quote(%s, %s::jsonb)"


def random_promotion(random, variants):
    def some(most):
        return random.sample(list(variants), random.randint(1, most))

    kind = random.choice(TURNS)
    fields = {"name": kind, "kind": kind, "enabled": True, "combines": random.random() < 0.5}
    if random.random() < 0.25:
        fields["min_total"] = random.randrange(1, 300_000)
    if kind == "SET":
        ids = random.sample(list(variants), 5)
        choices = [{"variant_id": id, "surcharge": random.choice([0, 0, 4999])} for id in ids]
        slots = [
            {"name": "Slot", "quantity": random.randint(1, 2), "choices": part}
            for part in (choices[:3], choices[3:])
        ]
        return fields | {"slots": slots, "price": random.randrange(60_000)}
    if random.random() < 0.7:
        fields["variant_ids"] = some(3)
    if kind == "GIFT":
        return fields | {"gift_variant_ids": some(2)}
    if random.random() < 0.15:
        fields["max_discount"] = random.randrange(1, 30_000)
    if kind == "AMOUNT":
        return fields | {"amount": random.randrange(1, 30_000)}
    fields["percent"] = random.choice([100, *[random.randrange(1, 6000) / 100] * 5])
    return fields | ({"nth": random.randint(2, 4)} if kind == "NTH_ITEM" else {})


def random_cart(random, variants, promotions):
    """Each dish has the least that its groups ask for, and now and then a topping."""
    lines = []
    for id in random.sample(list(variants), random.randint(1, 5)):
        options = [
            {"option_id": random.choice(group["options"])["option_id"], "group_id": group["id"]}
            for group in variants[id]["groups"]
            if group["min"] or random.random() < 0.3
        ]
        marks = [
            {"set_id": promotion["id"], "slot": number}
            for promotion in promotions
            for number, slot in enumerate(promotion.get("slots", []))
            if any(choice["variant_id"] == id for choice in slot["choices"])
        ]
        mark = random.choice([{}, *marks, *marks])
        lines.append(
            {"variant_id": id, "quantity": random.randint(1, 5), "options": options} | mark
        )
    return lines


def judge(lines, quote, variants, promotions):
    """Gives the name of the model's outcome that the quote is, and the kinds in it."""
    modelled = [
        Line(
            sent["variant_id"],
            sent["quantity"],
            min(line["unit_total"], variants[sent["variant_id"]]["from_price"]),
            line["unit_total"],
            sent.get("set_id"),
        )
        for sent, line in zip(lines, quote["lines"], strict=True)
    ]
    best = best_bills(modelled, promotions)
    case = json.dumps([modelled, promotions], default=vars)
    assert quote["total"] == quote["subtotal"] - best[0][1].discount, case
    agreeing = [(name, bill) for name, bill in best if bill.shares == shares(quote)]
    assert agreeing, case
    assert all(0 <= line["discount"] <= line["total"] for line in quote["lines"]), case
    return {agreeing[0][0], *agreeing[0][1].used}


def shares(quote):
    return {line["variant_id"]: line["discount"] for line in quote["lines"]}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_quote_is_the_models_best_outcome_and_the_till_charges_it(new_chain, db, guest, seed):
    random, chain = Random(seed), new_chain()
    chain.iiko.kitchen(accept_after=0, webhooks=False)
    for dish in chain.iiko.dishes():
        chain.iiko.reprice(dish.id, random.randrange(5000, 70_000) / 100)
    chain.cli("sync", slug := chain.slug)
    menu = chain.menu()
    groups = {each["id"]: each["groups"] for each in menu["option_sets"]}
    on_sale = [v for product in menu["products"] for v in product["variants"] if v["available"]]
    variants = {v["id"]: v | {"groups": groups.get(v["option_set_id"], [])} for v in on_sale[:7]}
    terms = {"service": "PICKUP", "payment_type_id": guest.terms(slug)["payment_types"][0]["id"]}

    seen, totals = set(), []
    till = Caller(chain.iiko.control, chain.key)
    for _ in range(ROUNDS):
        # Rolled back, so that neither the worker nor another test sees any of it.
        with db.session.transaction(force_rollback=True):
            promotions = [random_promotion(random, variants) for _ in range(random.randint(1, 6))]
            for fields in promotions:
                save = "select id from pricing.save_promotion(null, null, %s)"
                fields["id"] = db.value(save, Jsonb(fields))
            for _ in range(CARTS):
                lines = random_cart(random, variants, promotions)
                quote = db.value(QUOTE, slug, json.dumps(lines))
                seen |= judge(lines, quote, variants, promotions)

                random.shuffle(lines)
                cart = {"restaurant": slug, "lines": lines, "expected_total": quote["total"]}
                order = db.value(WRITE_ORDER, json.dumps(cart | terms))
                stored = db.value("select ordering.shown_lines(%s)", order)
                assert shares({"lines": stored}) == shares(quote), "the order of lines mattered"
                [call] = db.rows(CREATE, order)
                till.http.post(call["path"], content=call["body"]).raise_for_status()
                totals.append(quote["total"])

    with closing(till.http):
        eventually(lambda: all(o.creation_status != "InProgress" for o in chain.iiko.orders()))
    assert [order.error or 100 * order.sum for order in chain.iiko.orders()] == totals
    assert seen == {"alone", "together", "menu", *TURNS}
