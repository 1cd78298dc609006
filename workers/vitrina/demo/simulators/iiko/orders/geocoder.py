"""Where the simulator's streets are."""

from vitrina.demo.simulators.iiko.order_bodies import AskedAddress
from vitrina.demo.simulators.iiko.orders.terms import ADDRESSES, FAR_STREET

# (latitude, longitude).
Point = tuple[float, float]

POSITIONS: dict[str, Point] = {
    "Покровка": (55.7594, 37.6461),
    "Лесная": (55.78, 37.59),
    "Садовая": (55.77, 37.635),
    "Школьная": (55.746, 37.662),
    "Заводская": (55.73, 37.71),
    "Озёрная": (55.69, 37.56),
    "Полевая": (55.87, 37.56),
    "Новая": (55.84, 37.58),
    "Южная": (55.72, 37.6),
    "Ленинградская": (55.9, 37.46),
    "Юбилейная": (55.89, 37.42),
    "Баумана": (55.79, 49.115),
    "Кремлёвская": (55.795, 49.112),
    FAR_STREET: (55.5, 38.1),
}


def as_text(address: AskedAddress) -> str:
    """In lower case, and empty if it names no house."""
    city, street = ADDRESSES.get(address.street_id or "", (address.city, address.street_name))
    return (address.line1 or (f"{city} {street}" if street and address.house else "")).lower()


def find_street(address: AskedAddress) -> str | None:
    text = as_text(address)
    return next((street for street in POSITIONS if street.lower() in text), None)
