"""Judges the sales by what the simulated tills and shops hold, and not by Vitrina's own word."""

from collections import Counter
from decimal import Decimal
from typing import Any

from benchmarks.friday.guests import Sale
from benchmarks.friday.opening import Business
from benchmarks.rig import Rig, check


def check_sales(rig: Rig, business: Business, sales: list[Sale]) -> None:
    """Each is at its own restaurant's till once and is paid once, at the total that was quoted."""
    query = """
        select o.id, r.iiko_organization_id::text
        from ordering.order o join restaurant.restaurant r on r.id = o.restaurant_id
    """
    organizations = dict(rig.db.execute(query).fetchall())
    cooked = Counter(
        (
            int(t.request["order"]["externalNumber"]),
            t.organization_id,
            t.arrivals,
            100 * (t.sum or Decimal(0)),
        )
        for key in {place.key for place in business.kitchens.places}
        for t in rig.iiko.orders(key)
    )
    sold = Counter((s.order_id, organizations[s.order_id], 1, Decimal(s.total)) for s in sales)
    check(cooked == sold, f"the tills differ on {[*(cooked - sold), *(sold - cooked)][:5]}")

    payments = [payment for shop in business.shops for payment in shop.books().payments]
    taken = Counter((int(p["metadata"]["order_id"]), kept(p)) for p in payments)
    owed = Counter((sale.order_id, sale.total) for sale in sales)
    check(taken == owed, f"the shops differ on {[*(taken - owed), *(owed - taken)][:5]}")

    query = """
        select yookassa_id, platform.minor_units(paid_amount) from payment.payment
        where status = 'PAID'
    """
    booked = dict(rig.db.execute(query).fetchall())
    check(booked == {p["id"]: kept(p) for p in payments}, "Vitrina's books are not the shops'")
    problem = rig.value("select min(code) from payment.problem")
    check(problem is None, f"a payment has the problem {problem}")
    error = rig.value("select min(error) from platform.set_aside_message")
    check(error is None, f"a message was set aside: {error}")


def kept(payment: dict[str, Any]) -> int:
    if payment["status"] != "succeeded":
        return 0
    paid, refunded = (Decimal(payment[name]["value"]) for name in ("amount", "refunded_amount"))
    return int(100 * (paid - refunded))


def seconds_to_till(rig: Rig, sales: list[Sale]) -> list[float]:
    """From the guest's paying until Vitrina had the till's word that it has the order."""
    query = """
        select o.id, extract(epoch from min(r.value::timestamptz))::float
        from ordering.order o, jsonb_each_text(o.reached_at) r group by o.id
    """
    reached_at = dict(rig.db.execute(query).fetchall())
    return [
        reached_at[sale.order_id] - sale.paid_at for sale in sales if sale.order_id in reached_at
    ]
