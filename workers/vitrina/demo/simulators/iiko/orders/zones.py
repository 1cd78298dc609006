"""Where, when and for how much an organization delivers.

The specification leaves some rules open. Here Monday is the lowest bit of `weekMap`, hours that
end before they begin run into the next day, and only the highest priority is allowed.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import atan2, pi, remainder

from vitrina.demo.simulators.iiko import order_bodies
from vitrina.demo.simulators.iiko.account import Account
from vitrina.demo.simulators.iiko.bodies import parse
from vitrina.demo.simulators.iiko.kitchen import Json
from vitrina.demo.simulators.iiko.menu import stable_id
from vitrina.demo.simulators.iiko.methods import allowed
from vitrina.demo.simulators.iiko.orders import geocoder, terms
from vitrina.demo.simulators.iiko.orders.geocoder import Point
from vitrina.demo.simulators.iiko.organizations import Organization, Restriction, Zone
from vitrina.demo.simulators.iiko.reply import IikoError, Reply, correlated
from vitrina.demo.simulators.iiko.state import Simulator

PLAIN_ZONE = "Город"
PLAIN_DEGREES = 0.15


@dataclass
class Delivery:
    address: order_bodies.AskedAddress
    location: order_bodies.Location | None
    sum: float
    # At the terminal.
    time: datetime

    @property
    def point(self) -> Point | None:
        if self.location:
            return self.location.latitude, self.location.longitude
        return geocoder.POSITIONS.get(geocoder.find_street(self.address) or "")


def restrictions(_: Simulator, account: Account, raw: bytes) -> Reply:
    return correlated(deliveryRestrictions=[_document(o) for o in terms.asked(account, raw)])


def check_restrictions(_: Simulator, account: Account, raw: bytes) -> Reply:
    body = parse(order_bodies.Allowed, raw)
    if body.is_courier_delivery and not (body.delivery_address or body.order_location):
        raise IikoError(400, "A courier delivery needs deliveryAddress or orderLocation.")
    delivery = Delivery(
        body.delivery_address or order_bodies.AskedAddress(),
        body.order_location,
        body.delivery_sum or 0,
        datetime.fromisoformat(body.delivery_date) if body.delivery_date else terms.local_now(),
    )
    items = [
        item | {"organizationId": o.id}
        for o in allowed(account, body.organization_ids)
        for item in _verdicts(o, delivery if body.is_courier_delivery else None)
    ]
    accepted = [item for item in items if "rejectCode" not in item]
    return correlated(
        isAllowed=bool(accepted),
        rejectCause=None,
        addressExternalId=None,
        location=delivery.point and _coordinates(delivery.point),
        allowedItems=accepted,
        rejectedItems=[item for item in items if "rejectCode" in item],
    )


def winners(o: Organization, delivery: Delivery) -> list[Restriction]:
    met = [r for r in _reaching(o, delivery) if not _reason_against(r, delivery)]
    return [r for r in met if r.priority == max(other.priority for other in met)]


def _verdicts(o: Organization, delivery: Delivery | None) -> list[Json]:
    """Without a delivery, it is a pickup."""
    outside = [_rejection("OutOfTerminalZone", "Адрес вне зоны доставки") | {"zone": None}]
    if not delivery:
        found = [_allowance(Restriction(PLAIN_ZONE, minutes=terms.PICKUP_MINUTES))]
    elif o.verdict == "undefined":
        found = [_rejection("Undefined", "Не настроены ограничения доставки") | {"zone": None}]
    else:
        reasons = [(r, _reason_against(r, delivery)) for r in _reaching(o, delivery)]
        found = [_allowance(r) for r in winners(o, delivery)]
        found += [reason | {"zone": r.zone} for r, reason in reasons if reason]
    by_group = dict.fromkeys(_serving_groups(o), found or outside)
    if delivery and o.verdict == "other group":
        by_group = dict.fromkeys(by_group, outside)
        by_group[stable_id("other group", o.id)] = found or outside
    return [item | {"terminalGroupId": id} for id, items in by_group.items() for item in items]


def _allowance(r: Restriction) -> Json:
    return {
        "zone": r.zone,
        "deliveryDurationInMinutes": r.minutes,
        "deliveryServiceProductId": r.fee,
    }


def _rejection(code: str, hint: str, **data: object) -> Json:
    return {"rejectCode": code, "rejectHint": hint, "rejectItemData": data or None}


def _reason_against(r: Restriction, delivery: Delivery) -> Json | None:
    opens, closes = (timedelta(minutes=minutes) for minutes in r.hours or (0, 24 * 60))
    if closes <= opens:
        closes += timedelta(days=1)
    today = delivery.time.replace(hour=0, minute=0, second=0, microsecond=0)
    shift_days = [
        day
        for day in (today, today - timedelta(days=1))
        if day + opens <= delivery.time < day + closes
    ]
    if not shift_days:
        start, end = (f"{today + offset:%H:%M}" for offset in (opens, closes))
        hint = "Доставка закрыта"
        return _rejection("DeliveryTimeIsUnacceptable", hint, dateFrom=start, dateTo=end)
    if not any(r.week_map >> day.weekday() & 1 for day in shift_days):
        return _rejection("DayOfWeekIsUnacceptable", "В этот день доставки нет")
    if delivery.sum < (r.min_sum or 0):
        return _rejection("SumIsLessThenMinimum", "Мала сумма заказа", minSum=r.min_sum)
    return None


def _reaching(o: Organization, delivery: Delivery) -> list[Restriction]:
    if not o.restrictions and not delivery.location:
        text = geocoder.as_text(delivery.address)
        is_served = any(city.lower() in text for city in o.cities or terms.CITIES)
        return _restrictions(o) if is_served and terms.FAR_STREET.lower() not in text else []
    street, point = geocoder.find_street(delivery.address), delivery.point
    names = {z.name for z in _zones(o) if street in z.streets or (point and _winds(z, point))}
    return [r for r in _restrictions(o) if r.zone in names]


def _winds(zone: Zone, point: Point) -> bool:
    """Whether the outline, seen from the point, goes once around."""
    bearings = [atan2(north - point[0], east - point[1]) for north, east in zone.corners]
    turn = sum(remainder(b - bearings[i - 1], 2 * pi) for i, b in enumerate(bearings))
    return abs(turn) > pi


def _serving_groups(o: Organization) -> list[str]:
    groups = [group.id for group in o.terminal_groups if not group.removed]
    return groups[:1] if o.restrictions else groups


def _zones(o: Organization) -> list[Zone]:
    if o.restrictions:
        return o.zones
    corners = [
        (o.latitude + PLAIN_DEGREES * north, o.longitude + PLAIN_DEGREES * east)
        for north, east in ((-1, -1), (-1, 1), (1, 1), (1, -1))
    ]
    return [Zone(PLAIN_ZONE, corners)]


def _restrictions(o: Organization) -> list[Restriction]:
    minutes, fee = terms.COURIER_MINUTES, o.fee_product_id
    plain = Restriction(PLAIN_ZONE, o.min_sum, o.delivery_minutes, minutes=minutes, fee=fee)
    return o.restrictions or [plain]


def _coordinates(point: Point) -> Json:
    return {"latitude": point[0], "longitude": point[1]}


def _zone_document(zone: Zone) -> Json:
    houses = {
        "type": 0,
        "startingNumber": 1,
        "maxNumber": 0,
        "isUnlimitedRange": True,
        "specificNumbers": [],
    }
    return {
        "name": zone.name,
        "coordinates": [_coordinates(corner) for corner in zone.corners],
        "addresses": [
            {"streetId": stable_id("street", street), "postcode": "", "houses": houses}
            for street in zone.streets
        ],
    }


def _document(o: Organization) -> Json:
    is_plain = not o.restrictions
    return {
        "organizationId": o.id,
        "deliveryGeocodeServiceType": 1,
        "deliveryRegionsMapUrl": None,
        "defaultDeliveryDurationInMinutes": terms.COURIER_MINUTES,
        "defaultSelfServiceDurationInMinutes": terms.PICKUP_MINUTES,
        "useSameDeliveryDuration": is_plain,
        "useSameMinSum": is_plain,
        "defaultMinSum": o.min_sum,
        "useSameWorkTimeInterval": is_plain,
        "defaultFrom": o.delivery_minutes[0],
        "defaultTo": o.delivery_minutes[1],
        "useSameRestrictionsOnAllWeek": is_plain,
        "restrictions": [
            _allowance(r)
            | {
                "minSum": r.min_sum,
                "terminalGroupId": group_id,
                "organizationId": o.id,
                "weekMap": r.week_map,
                "from": r.hours and r.hours[0],
                "to": r.hours and r.hours[1],
                "priority": r.priority,
            }
            for group_id in _serving_groups(o)
            for r in _restrictions(o)
        ],
        "deliveryZones": [_zone_document(zone) for zone in _zones(o)],
        "rejectOnGeocodingError": True,
        "addDeliveryServiceCost": any(r.fee for r in _restrictions(o)),
        "useSameDeliveryServiceProduct": is_plain,
        "defaultDeliveryServiceProductId": o.fee_product_id,
        "useExternalAssignationService": False,
        "frontTrustsCallCenterCheck": False,
        "externalAssignationServiceUrl": None,
        "requireExactAddressForGeocoding": False,
        "zonesMode": 1,
        "autoAssignExternalDeliveries": False,
        "actionOnValidationRejection": 1,
    }


METHODS = {
    "/api/1/delivery_restrictions": restrictions,
    "/api/1/delivery_restrictions/allowed": check_restrictions,
}
