"""Turns a request into the order that a kitchen sees, or refuses it as iiko would."""

import re
from datetime import datetime, timedelta
from decimal import Decimal

import orjson

from vitrina.demo.simulators.iiko import order_bodies
from vitrina.demo.simulators.iiko.account import Account
from vitrina.demo.simulators.iiko.bodies import parse
from vitrina.demo.simulators.iiko.kitchen import Json, Order, RefusalError
from vitrina.demo.simulators.iiko.menu import stable_id
from vitrina.demo.simulators.iiko.methods import BASE_PRICE_CATEGORY
from vitrina.demo.simulators.iiko.orders import discounts, terms, till, zones
from vitrina.demo.simulators.iiko.orders.lines import Line
from vitrina.demo.simulators.iiko.organizations import TerminalGroup


def terminal_group(order: Order) -> TerminalGroup:
    wanted = order.request.terminal_group_id
    groups = [g for g in order.organization.terminal_groups if wanted in (g.id, None)]
    if not groups:
        raise RefusalError("TerminalGroupUnregistered", f"Terminal group {wanted} is unknown.")
    if len(groups) > 1:
        raise RefusalError("TerminalGroupIdNotDetermined", "Terminal group is not specified.")
    if groups[0].removed:
        raise RefusalError("TerminalGroupDisabled", f"Terminal group {wanted} is disabled.")
    return groups[0]


def accept(account: Account, order: Order, group: TerminalGroup) -> None:
    sent, place = order.request.order, order.organization
    if not re.fullmatch(r"\+[0-9]{8,}", sent.phone):
        raise RefusalError("InvalidPhone", "A phone is + and at least 8 digits.")
    if sent.customer and not (sent.customer.name or "").strip():
        raise RefusalError("CustomerNameNotSpecified", "Customer name is not specified.")
    if not sent.items:
        raise RefusalError("OrderItemsNotExists", "The order has no items.")
    if sent.menu_id and all(m.id != sent.menu_id or m.removed for m in account.menus):
        raise RefusalError("Common", f"There is no external menu {sent.menu_id}.")
    if sent.price_category_id not in (None, account.price_category and BASE_PRICE_CATEGORY):
        raise RefusalError("Common", f"Price category {sent.price_category_id} is not found.")
    order_type = _order_type(sent)
    by_courier = order_type.kind == "DeliveryByCourier"
    point = _delivery_point(order) if by_courier else None
    lines = [till.ring_up(account, place, item) for item in sent.items]
    settings = order.request.create_order_settings
    if settings and settings.check_stop_list:
        till.check_stop_list(account, place, group.id, lines)
    if by_courier and account.kitchen.habits.adds_delivery_fee:
        lines += _own_fee(account, order, lines)

    now, percent = terms.local_now(), till.exact(account.kitchen.habits.automatic_percent)
    full_sum = sum((line.cost() for line in lines), Decimal(0))
    discount = round(-full_sum * percent / 100, 2)
    asked = discounts.take_off(order, full_sum - discount, account.kitchen.habits.ignores_discounts)
    due = full_sum - discount - sum(amount for _, amount in asked)
    usual = timedelta(minutes=terms.COURIER_MINUTES if by_courier else terms.PICKUP_MINUTES)
    deadline = _deadline(sent, now) or now + usual
    document = {
        "number": order.number,
        "status": "WaitCooking",
        "phone": sent.phone,
        "customer": sent.customer and {"type": sent.customer.type, "name": sent.customer.name},
        "deliveryPoint": point,
        "comment": sent.comment,
        "cancelInfo": None,
        "isDeleted": False,
        "whenCreated": local_text(now),
        "cookingStartTime": local_text(max(now, deadline - usual)),
        "completeBefore": local_text(deadline),
        "guestsInfo": {
            "count": sent.guests.count if sent.guests else 1,
            "splitBetweenPersons": False,
        },
        "items": [line.document(due / (full_sum or 1)) for line in lines],
        "sum": float(due),
        "discounts": [entry for entry, _ in asked] + ([_automatic(discount)] if discount else []),
        "menuId": sent.menu_id,
        "marketingSource": _marketing_source(order),
        "payments": [_payment(payment) for payment in sent.payments or []],
        "processedPaymentsSum": sum(
            p.sum for p in sent.payments or [] if p.is_processed_externally
        ),
        "terminalGroupId": group.id,
        "orderType": {
            "id": order_type.id,
            "name": order_type.name,
            "orderServiceType": "DeliveryByCourier" if by_courier else "DeliveryByClient",
        },
    }
    order.document, order.menu_sum = document, float(sum(line.cost(True) for line in lines))


def prints_cheque(order: Order) -> bool:
    """Whether the till issues a fiscal receipt for the order's payments."""
    fiscal = {entry.id for entry in terms.PAYMENT_TYPES if entry.prints_cheque}
    return order.document is not None and any(
        payment.payment_type_id in fiscal and not payment.is_fiscalized_externally
        for payment in order.request.order.payments or []
    )


def local_text(time: datetime) -> str:
    return time.isoformat(" ", "milliseconds")


def _own_fee(account: Account, order: Order, lines: list[Line]) -> list[Line]:
    """The fee of the order's zone, whether or not the order lists it already."""
    sent = order.request.order
    point = sent.delivery_point or order_bodies.DeliveryPoint()
    delivery = zones.Delivery(
        order_bodies.AskedAddress(),
        point.coordinates,
        float(sum(line.cost() for line in lines if line.dish.type != "SERVICE")),
        datetime.fromisoformat(sent.complete_before) if sent.complete_before else terms.local_now(),
    )
    fees = [r.fee for r in zones.winners(order.organization, delivery)]
    if not fees or None in fees:
        return []
    item = orjson.dumps({"type": "Product", "productId": fees[0], "amount": 1, "price": 0})
    line = till.ring_up(account, order.organization, parse(order_bodies.ProductItem, item))
    line.charge.sent_price = line.charge.menu_price
    return [line]


def _automatic(discount: Decimal) -> Json:
    """iiko lists a surcharge as a discount below zero."""
    name = "Счастливые часы" if discount > 0 else "Сервисный сбор"
    return {
        "discountType": {"id": stable_id("discount", name), "name": name},
        "sum": float(discount),
    }


def _marketing_source(order: Order) -> Json | None:
    if not (id := order.request.order.marketing_source_id):
        return None
    for source in terms.sources_of(order.organization):
        if source["id"] == id and not source["isDeleted"]:
            return {"id": id, "name": source["name"]}
    raise RefusalError("MarketingSourceNotFound", f"Marketing source {id} is not found.")


def _order_type(sent: order_bodies.Order) -> terms.Entry:
    kind = (
        "DeliveryPickUp" if sent.order_service_type == "DeliveryByClient" else "DeliveryByCourier"
    )
    for entry in terms.ORDER_TYPES:
        if not entry.is_deleted and (sent.order_type_id or kind) in (entry.id, entry.kind):
            if entry.kind == "Common":
                raise RefusalError("IncorrectOrderType", f"“{entry.name}” is not for deliveries.")
            return entry
    raise RefusalError("OrderTypeNotFound", f"Order type {sent.order_type_id} is not found.")


def _delivery_point(order: Order) -> Json:
    point = order.request.order.delivery_point
    if not point or not point.address:
        raise RefusalError("AddressNotFound", "A courier delivery needs an address.")
    document: Json = orjson.loads(order.raw)["order"]["deliveryPoint"]
    is_city = order.organization.address_format == "City"
    if isinstance(point.address, order_bodies.CityAddress):
        if not is_city:
            raise RefusalError("Line1Disabled", "The organization does not use line1.")
        return document
    street = point.address.street
    city, name = (
        terms.ADDRESSES.get(street.id, ("", "")) if street.id else (street.city, street.name)
    )
    if is_city or not (city and name):
        raise RefusalError("AddressNotFound", "The address is not found.")
    if not point.address.house.strip():
        raise RefusalError("HomeNotFound", "The house is not specified.")
    in_city = {"id": stable_id("city", city), "name": city}
    found = {"id": stable_id("street", name), "name": name, "city": in_city}
    return document | {"address": document["address"] | {"street": found}}


def _deadline(sent: order_bodies.Order, now: datetime) -> datetime | None:
    if not sent.complete_before:
        return None
    ahead = datetime.fromisoformat(sent.complete_before) - now
    if ahead < timedelta(0):
        raise RefusalError("TooSmallDeliveryDate", "Too small delivery date.")
    if ahead > timedelta(days=60):
        raise RefusalError("Common", "The delivery date is more than 60 days ahead.")
    return now + ahead


def _payment(sent: order_bodies.Payment) -> Json:
    known = {(t.id, t.kind): t for t in terms.PAYMENT_TYPES if not t.is_deleted}
    entry = known.get((sent.payment_type_id, sent.payment_type_kind))
    if not entry:
        message = f"No {sent.payment_type_kind} payment type has the id {sent.payment_type_id}."
        raise RefusalError("PaymentTypeNotFound", message)
    if sent.sum <= 0:
        raise RefusalError("PaymentSumShouldBePositive", "Payment sum should be positive.")
    if entry.processing == "Internal" and sent.is_processed_externally:
        raise RefusalError("PaymentTypeCanNotBeUsedAsExternal", f"“{entry.name}” is internal.")
    if entry.processing == "External" and not sent.is_processed_externally:
        raise RefusalError("Common", f"“{entry.name}” must be processed externally.")
    return {
        "paymentType": {"id": entry.id, "name": entry.name, "kind": entry.kind},
        "sum": sent.sum,
        "isPreliminary": not sent.is_processed_externally,
        "isExternal": True,
        "isProcessedExternally": sent.is_processed_externally,
        "isFiscalizedExternally": sent.is_fiscalized_externally,
        "isPrepay": False,
    }
