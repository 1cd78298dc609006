"""Paid orders while the worker and PostgreSQL are killed, and both YooKassa and iiko fail.

MONEY_SEED decides what each guest and till does, which calls fail, and when the kills come.
MONEY_ORDERS is how many guests pay.
"""

import os
from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from tests.orders import money_audit
from tests.orders.guests import Guest
from tests.orders.money_storm import WALK_AWAY, Storm
from tests.orders.paying import open_shop

pytestmark = pytest.mark.deep

ORDERS = int(os.environ.get("MONEY_ORDERS", "500"))
SEED = int(os.environ.get("MONEY_SEED", "1"))


def test_each_order_is_cooked_and_paid_once_or_neither_or_is_before_a_person(
    new_chain, stack, iiko
):
    chain = new_chain()
    shop = open_shop(chain, till="atol", receipt_after=1, refund_after=1)
    guest = Guest(stack.url, iiko.url, "+79125550500")
    with Storm(chain, shop, guest, SEED) as storm:
        storm.rage(ORDERS)
    rest = storm.come_to_rest()

    fates = Counter(money_audit.fate(rest, order) for order in rest.orders)
    failures = Counter(order["failure_code"] for order in rest.orders)
    print(f"\n{fates}\n{failures}\n{storm.struck}")
    assert money_audit.faults(rest) == []
    assert len(rest.orders) == ORDERS + WALK_AWAY
    assert fates["never paid"] < WALK_AWAY + ORDERS * 0.1
    # A product that took no money, or handed everything to people, would have no faults either.
    assert fates["cooked and paid"] > ORDERS * 0.4
    assert fates["given back"] > 0
    assert fates["before a person"] < ORDERS * 0.1
    assert min(storm.struck[kind] for kind in ("worker", "postgres", "YooKassa", "iiko")) > 0
    each_check_can_fail(rest)


def each_check_can_fail(rest):
    """Spoils the record of one good sale in each way that matters."""
    sold = Random(SEED).choice([o for o in rest.orders if money_audit.is_plain_sale(rest, o)])

    def finds(spoil):
        spoilt = deepcopy(rest)
        [paid] = money_audit.payments_of(spoilt, sold)
        [cooked] = money_audit.tickets_of(spoilt, sold)
        spoil(spoilt, paid, cooked)
        return {check for check, *_ in money_audit.faults(spoilt)}

    def drop_receipts(spoilt, paid, _):
        spoilt.theirs.receipts = [
            r for r in spoilt.theirs.receipts if r["payment_id"] != paid["id"]
        ]

    difference = {"order_id": None, "kind": "DIFFERENCE", "code": "UNKNOWN_PAYMENT"}
    spoils = {
        "cooked twice": lambda spoilt, _, cooked: spoilt.tickets.append(cooked),
        "paid twice": lambda spoilt, paid, _: spoilt.theirs.payments.append(paid | {"id": "twin"}),
        "not cooked": lambda spoilt, _, cooked: spoilt.tickets.remove(cooked),
        "wrong sum": lambda _, paid, __: paid.update(amount={"value": "1.00"}),
        "still held": lambda _, paid, __: paid.update(status="waiting_for_capture"),
        "books differ": lambda spoilt, paid, _: spoilt.our_payments.pop(paid["id"]),
        "guest misled": lambda spoilt, _, __: spoilt.orders.append(
            sold | {"payment_status": "HELD"}
        ),
        "reported": lambda spoilt, _, __: spoilt.problems.append(difference),
        "two receipts": lambda _, __, cooked: setattr(cooked, "prints_cheque", True),
        "receipts differ": drop_receipts,
    }
    assert [check for check, spoil in spoils.items() if check not in finds(spoil)] == []
