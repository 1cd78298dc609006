"""On what terms an organization takes orders: their types, payments and addresses."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from vitrina.demo.simulators.iiko import order_bodies
from vitrina.demo.simulators.iiko.account import Account
from vitrina.demo.simulators.iiko.bodies import parse
from vitrina.demo.simulators.iiko.kitchen import Json
from vitrina.demo.simulators.iiko.menu import stable_id
from vitrina.demo.simulators.iiko.methods import allowed
from vitrina.demo.simulators.iiko.organizations import STREETS, Organization
from vitrina.demo.simulators.iiko.reply import Reply, correlated
from vitrina.demo.simulators.iiko.state import Simulator

FAR_STREET = "Дальняя"
CITIES = {
    "Казань": ["Баумана", "Кремлёвская"],
    "Москва": [*STREETS, "Покровка", FAR_STREET],
    "Химки": ["Ленинградская", "Юбилейная"],
}
# Id: (city, street).
ADDRESSES = {stable_id("street", name): (city, name) for city in CITIES for name in CITIES[city]}
MARKETING_SOURCES = {"Листовка": True, "Сайт": False, "Яндекс Еда": False}  # Whether it is deleted.
COURIER_MINUTES, PICKUP_MINUTES = 60, 25


class Entry(NamedTuple):
    name: str
    kind: str
    is_deleted: bool = False
    processing: str = "Both"
    code: str = ""
    # Every iiko is installed with a few entries, which have the same ids everywhere.
    stock_id: str | None = None
    prints_cheque: bool = True

    @property
    def id(self) -> str:
        return self.stock_id or stable_id(self.kind, self.name)


# The first of each list cannot be used, as may be in any restaurant.
ORDER_TYPES = [
    Entry("Старый самовывоз", "DeliveryPickUp", is_deleted=True),
    Entry("Обычный заказ", "Common"),
    Entry("Доставка курьером", "DeliveryByCourier"),
    Entry("Самовывоз", "DeliveryPickUp"),
]
PAYMENT_TYPES = [
    Entry("Старая касса", "Cash", is_deleted=True),
    Entry("Оплата на сайте", "Card", processing="External"),
    Entry("Яндекс Еда", "Card", code="YAEDA"),
    Entry("Бонусы iikoCard", "IikoCard", processing="Internal", code="BONUS"),
    Entry("Наличные", "Cash", processing="Internal", code="CASH"),
    Entry("Банковские карты", "Card", code="VISA", stock_id="9cd5d67a-89b4-ab69-1365-7b8c51865a90"),
    Entry("Онлайн-оплата", "Card", code="SITE"),
    Entry("Сайт, без чека", "Card", processing="External", prints_cheque=False),
]


def local_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None) + timedelta(hours=3)


def order_types(_: Simulator, account: Account, raw: bytes) -> Reply:
    items = [
        {
            "id": t.id,
            "name": t.name,
            "orderServiceType": t.kind,
            "isDeleted": t.is_deleted,
            "isDefault": not t.is_deleted,
            "externalRevision": 1,
        }
        for t in ORDER_TYPES
    ]
    return correlated(orderTypes=_for_each(account, raw, items))


def payment_types(_: Simulator, account: Account, raw: bytes) -> Reply:
    groups = [
        {"id": g.id, "organizationId": o.id, "name": g.name, "address": "", "timeZone": "03:00:00"}
        for o in asked(account, raw)
        for g in o.terminal_groups
        if not g.removed
    ]
    return correlated(
        paymentTypes=[
            {
                "id": t.id,
                "code": t.code or t.id[:5].upper(),
                "name": t.name,
                "comment": "",
                "combinable": True,
                "externalRevision": 1,
                "applicableMarketingCampaigns": [],
                "isDeleted": t.is_deleted,
                "printCheque": t.prints_cheque,
                "paymentProcessingType": t.processing,
                "paymentTypeKind": t.kind,
                "terminalGroups": groups,
            }
            for t in PAYMENT_TYPES
        ]
    )


def cities(_: Simulator, account: Account, raw: bytes) -> Reply:
    unset = {"isDeleted": False, "classifierId": None, "additionalInfo": None}
    items = [{"id": stable_id("city", name), "name": name, **unset} for name in CITIES]
    return correlated(cities=_for_each(account, raw, items))


def streets(_: Simulator, account: Account, raw: bytes) -> Reply:
    body = parse(order_bodies.Streets, raw)
    allowed(account, [body.organization_id])
    return correlated(
        streets=[
            {"id": id, "name": name, "classifierId": None, "isDeleted": False}
            for id, (city, name) in ADDRESSES.items()
            if body.city_id == stable_id("city", city)
        ]
    )


def marketing_sources(_: Simulator, account: Account, raw: bytes) -> Reply:
    return correlated(marketingSources=[s for o in asked(account, raw) for s in sources_of(o)])


def sources_of(organization: Organization) -> list[Json]:
    return [
        {
            "id": stable_id("marketing source", organization.id, name),
            "organizationId": organization.id,
            "name": name,
            "externalRevision": 1,
            "isDeleted": is_deleted,
            "attachedSources": [],
        }
        for name, is_deleted in MARKETING_SOURCES.items()
    ]


def asked(account: Account, raw: bytes) -> list[Organization]:
    return allowed(account, parse(order_bodies.OfOrganizations, raw).organization_ids)


def _for_each(account: Account, raw: bytes, items: object) -> list[Json]:
    return [{"organizationId": o.id, "items": items} for o in asked(account, raw)]


METHODS = {
    "/api/1/deliveries/order_types": order_types,
    "/api/1/payment_types": payment_types,
    "/api/1/marketing_sources": marketing_sources,
    "/api/1/cities": cities,
    "/api/1/streets/by_city": streets,
}
