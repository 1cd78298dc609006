"""An organization's discount types, and what a till makes of those that an order names."""

from decimal import Decimal

from vitrina.demo.simulators.iiko import order_bodies
from vitrina.demo.simulators.iiko.account import Account
from vitrina.demo.simulators.iiko.bodies import parse
from vitrina.demo.simulators.iiko.kitchen import Json, Order, RefusalError
from vitrina.demo.simulators.iiko.menu import stable_id
from vitrina.demo.simulators.iiko.methods import allowed
from vitrina.demo.simulators.iiko.organizations import Organization
from vitrina.demo.simulators.iiko.reply import Reply, correlated
from vitrina.demo.simulators.iiko.state import Simulator


def listing(_: Simulator, account: Account, raw: bytes) -> Reply:
    asked = allowed(account, parse(order_bodies.OfOrganizations, raw).organization_ids)
    return correlated(discounts=[{"organizationId": o.id, "items": _types(o)} for o in asked])


def take_off(order: Order, full_sum: Decimal, is_ignored: bool) -> list[tuple[Json, Decimal]]:
    """Each discount of the order as iiko reports it, with its sum. None goes below zero."""
    info = order.request.order.discounts_info
    known = {t["id"]: t for t in _types(order.organization) if not t["isDeleted"]}
    taken: list[tuple[Json, Decimal]] = []
    for sent in (info.discounts if info else None) or []:
        if not (found := known.get(sent.discount_type_id)):
            message = f"Discount type {sent.discount_type_id} is not found."
            raise RefusalError("Common", message)
        if found["mode"] == "FlexibleSum" and sent.sum is None:
            raise RefusalError("DiscountSumNotSpecified", "Discount sum is not specified.")
        if found["mode"] != "FlexibleSum" and sent.sum is not None:
            raise RefusalError("DiscountCardTypeModeForbidden", "This discount takes no sum.")
        if is_ignored or full_sum < Decimal(str(found["minOrderSum"] or 0)):
            continue
        wanted = Decimal(str(sent.sum or found["sum"])) + full_sum * found["percent"] / 100
        amount = min(round(wanted, 2), full_sum - sum(given for _, given in taken))
        named = {"id": found["id"], "name": found["name"]}
        taken.append(({"discountType": named, "sum": float(amount)}, amount))
    return taken


def _types(organization: Organization) -> list[Json]:
    """The first three cannot carry a sum of the caller's, as may be in any restaurant."""
    least = organization.discount_min_sum or None
    return [
        _type("Старая акция", "FlexibleSum") | {"isDeleted": True},
        _type("Сотрудникам", "Percent") | {"percent": 20},
        _type("Купон на 100", "FixedSum") | {"sum": 100},
        *(_type(name, "FlexibleSum") | {"minOrderSum": least} for name in organization.discounts),
    ]


def _type(name: str, mode: str) -> Json:
    return {
        "id": stable_id("discount", name),
        "name": name,
        "percent": 0,
        "isCategorisedDiscount": False,
        "productCategoryDiscounts": [],
        "comment": None,
        "canBeAppliedSelectively": False,
        "minOrderSum": None,
        "mode": mode,
        "sum": 0,
        "canApplyByCardNumber": False,
        "isManual": True,
        "isCard": False,
        "isAutomatic": False,
        "isDeleted": False,
    }


METHODS = {"/api/1/discounts": listing}
