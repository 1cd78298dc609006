"""Judges orders at rest by what the simulated shop and till hold, and not by Vitrina's own word."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from vitrina.simulator.yookassa import Books

THEIR_STATUS = {
    "PENDING": "pending",
    "HELD": "waiting_for_capture",
    "PAID": "succeeded",
    "SUCCEEDED": "succeeded",
    "CANCELLED": "canceled",
}
SAYS_IT_IS_KEPT = ("PAID", "PARTLY_REFUNDED")


@dataclass
class Rest:
    """`orders` are as their guest sees them. Our payments and refunds go by YooKassa's ids."""

    orders: list
    tickets: list
    theirs: Books
    our_payments: dict
    our_refunds: dict
    problems: list
    # Kopecks, by order: what staff were told that they had refunded.
    staff_refunds: Counter


def kopecks(money):
    return int(Decimal(money["value"]) * 100)


def payments_of(rest, order):
    return [p for p in rest.theirs.payments if p["metadata"]["order_id"] == str(order["id"])]


def tickets_of(rest, order):
    """What the kitchen cooks for an order."""
    return [
        ticket
        for ticket in rest.tickets
        if ticket.request["order"]["externalNumber"] == str(order["id"])
        and ticket.status not in (None, "Cancelled")
    ]


def kept(payment):
    if payment["status"] != "succeeded":
        return 0
    return kopecks(payment["amount"]) - kopecks(payment["refunded_amount"])


def is_before_a_person(rest, order):
    return any(p["order_id"] == order["id"] and p["kind"] == "MONEY" for p in rest.problems)


def is_prepaid(ticket):
    return ticket.request["order"]["payments"][0]["isProcessedExternally"]


def fate(rest, order):
    tickets = tickets_of(rest, order)
    if is_before_a_person(rest, order):
        return "before a person"
    if tickets:
        return "cooked and paid" if is_prepaid(tickets[0]) else "cooked, to be paid on receipt"
    has_paid = any(
        p["status"] == "succeeded" or p.get("cancellation_details", {}).get("party") == "merchant"
        for p in payments_of(rest, order)
    )
    return "given back" if has_paid else "never paid"


def is_plain_sale(rest, order):
    return fate(rest, order) == "cooked and paid" and len(payments_of(rest, order)) == 1


def faults(rest):
    """Each is the name of a check, and what it found."""
    found = [
        (check, order["id"], order["status"], order["payment_status"])
        for order in rest.orders
        for check, holds in order_checks(rest, order).items()
        if not holds
    ]
    found += [
        ("receipts differ", payment["id"], payment["metadata"]["order_id"])
        for payment in rest.theirs.payments
        if not is_receipted(rest, payment)
    ]
    for ours, theirs in (
        (rest.our_payments, rest.theirs.payments),
        (rest.our_refunds, rest.theirs.refunds),
    ):
        left = {(id, THEIR_STATUS[row["status"]], row["amount"]) for id, row in ours.items()}
        right = {(row["id"], row["status"], kopecks(row["amount"])) for row in theirs}
        found += [("books differ", *row) for row in left ^ right]
    return found + [("reported", p["code"]) for p in rest.problems if p["kind"] != "MONEY"]


def order_checks(rest, order):
    tickets, payments = tickets_of(rest, order), payments_of(rest, order)
    taken = [kept(payment) for payment in payments if kept(payment)]
    is_sale = any(map(is_prepaid, tickets))
    checks = {
        "cooked twice": len(tickets) <= 1,
        "two receipts": not any(is_prepaid(t) and t.prints_cheque for t in tickets),
    }
    if is_before_a_person(rest, order):
        return checks
    owed = order["total"] - rest.staff_refunds[order["id"]] if is_sale else 0
    return checks | {
        "paid twice": len(taken) <= 1,
        "not cooked": is_sale or not taken,
        "wrong sum": sum(taken) == owed and all(t.sum * 100 == order["total"] for t in tickets),
        "still held": all(payment["status"] != "waiting_for_capture" for payment in payments),
        "guest misled": (order["payment_status"] in SAYS_IT_IS_KEPT) == bool(taken),
    }


def is_receipted(rest, payment):
    """Receipts of money add up to what the shop has, and a sale that was handed over is closed."""
    sums = Counter()
    closings = 0
    for receipt in rest.theirs.receipts:
        if receipt["payment_id"] == payment["id"]:
            [settlement] = receipt["settlements"]
            sums[receipt["type"], settlement["type"]] += kopecks(settlement["amount"])
            closings += settlement["type"] == "prepayment"
    held = kopecks(payment["amount"]) * (payment["status"] == "waiting_for_capture")
    tickets = tickets_of(rest, {"id": payment["metadata"]["order_id"]})
    is_handed_over = kept(payment) and any(ticket.status == "Closed" for ticket in tickets)
    return sums["payment", "cashless"] - sums["refund", "cashless"] == kept(payment) + held and (
        closings == 1 if is_handed_over else closings <= 1
    )
