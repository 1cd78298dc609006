"""DaData's addresses, on the streets that the simulated iiko knows."""

import re
from math import cos, hypot, radians
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from vitrina.demo.simulators.dadata.queries import LAYOUT, Query, Suggestion
from vitrina.demo.simulators.iiko.orders.geocoder import POSITIONS
from vitrina.demo.simulators.iiko.orders.terms import ADDRESSES

HOUSES = range(1, 41)
METERS_IN_DEGREE = 111_195
# Houses stand in a row to the east of their street's point, about 12 m apart.
HOUSE_DEGREES = 0.0002
KINDS = {"г", "город", "ул", "улица", "д", "дом"}


class Circle(Query):
    lat: float
    lon: float
    radius_meters: Annotated[int, Field(ge=1, le=100_000)] = 100

    def meters_to(self, latitude: float, longitude: float) -> float:
        east = (longitude - self.lon) * cos(radians(latitude))
        return hypot(latitude - self.lat, east) * METERS_IN_DEGREE


class Bound(BaseModel):
    value: Literal["country", "region", "area", "city", "settlement", "street", "house", "flat"]


class AddressQuery(Query):
    query: str
    to_bound: Bound | None = None
    locations_geo: list[Circle] = Field(default_factory=list)


def matches(asked: AddressQuery) -> list[Suggestion]:
    """Streets, or their houses once a number is typed."""
    text = asked.query.lower()
    text = text if re.search("[а-я]", text) else text.translate(LAYOUT)
    words = [word for word in re.findall(r"[^\W\d]+", _plain(text)) if word not in KINDS]
    number = "".join(re.findall(r"\d+", text)[:1])
    return [
        _suggestion(city, street, house)
        for city, street in ADDRESSES.values()
        if words
        and all(_plain(city).startswith(word) or _plain(street).startswith(word) for word in words)
        and _is_within(asked.locations_geo, _position(street, None))
        for house in ([h for h in HOUSES if str(h).startswith(number)] if number else [None])
    ]


def around(circle: Circle) -> list[Suggestion]:
    houses = sorted(
        (circle.meters_to(*_position(street, house)), city, street, house)
        for city, street in ADDRESSES.values()
        for house in HOUSES
    )
    return [
        _suggestion(city, street, house)
        for meters, city, street, house in houses
        if meters <= circle.radius_meters
    ]


def _plain(text: str) -> str:
    return text.lower().replace("ё", "е")


def _is_within(circles: list[Circle], position: tuple[float, float]) -> bool:
    return not circles or any(c.meters_to(*position) <= c.radius_meters for c in circles)


def _position(street: str, house: int | None) -> tuple[float, float]:
    latitude, longitude = POSITIONS[street]
    return latitude, round(longitude + (house or 0) * HOUSE_DEGREES, 6)


def _suggestion(city: str, street: str, house: int | None) -> Suggestion:
    value = f"г {city}, ул {street}" + (f", д {house}" if house else "")
    latitude, longitude = _position(street, house)
    data = {
        "country": "Россия",
        "city": city,
        "city_with_type": f"г {city}",
        "settlement": None,
        "street": street,
        "street_type": "ул",
        "street_type_full": "улица",
        "street_with_type": f"ул {street}",
        "house": house and str(house),
        "house_type": house and "д",
        "block": None,
        "block_type": None,
        "fias_level": "8" if house else "7",
        "geo_lat": str(latitude),
        "geo_lon": str(longitude),
        "qc_geo": "0" if house else "2",
    }
    return {"value": value, "unrestricted_value": value, "data": data}
