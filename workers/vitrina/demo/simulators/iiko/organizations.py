"""Restaurants, which iiko calls organizations, and their terminal groups."""

from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal
from uuid import UUID

City = Literal["Москва", "Химки", "Казань"]
# What delivery_restrictions/allowed says of a courier order. The last two are faults of set-up.
Verdict = Literal["usual", "undefined", "other group"]

FIRST = [
    ("Центр", "ул. Покровка, 17", 55.7594, 37.6461, 1.0),
    ("Север", "Дмитровское шоссе, 89", 55.8747, 37.5452, 0.9),
    ("Парк", "ул. Крымский Вал, 4", 55.7312, 37.6079, 1.1),
]
STREETS = ["Лесная", "Садовая", "Школьная", "Заводская", "Озёрная", "Полевая", "Новая", "Южная"]


@dataclass
class TerminalGroup:
    id: str
    name: str
    asleep: bool = False
    removed: bool = False
    offline: bool = False

    @property
    def is_alive(self) -> bool:
        return not (self.offline or self.asleep)


@dataclass
class Zone:
    name: str
    # (latitude, longitude).
    corners: list[tuple[float, float]] = field(default_factory=list)
    # The names of streets that belong to it wherever they are.
    streets: list[str] = field(default_factory=list)


@dataclass
class Restriction:
    """On what terms the first terminal group serves a zone."""

    zone: str
    min_sum: float | None = None
    # From and to, in minutes of the day.
    hours: tuple[int, int] | None = None
    week_map: int = 127
    priority: int = 0
    minutes: int = 60
    fee: str | None = None


@dataclass
class Organization:
    id: str
    name: str
    code: str
    address: str
    latitude: float
    longitude: float
    price_factor: float
    terminal_groups: list[TerminalGroup]
    markup: int = 0
    removed: bool = False
    webhook: dict[str, Any] = field(default_factory=dict)
    address_format: str = "Legacy"
    min_sum: float = 500
    delivery_minutes: tuple[int, int] = (0, 24 * 60)
    # Those that it delivers in. The first is its default.
    cities: list[City] = field(default_factory=lambda: ["Москва"])
    fee_product_id: str | None = None
    verdict: Verdict = "usual"
    # The names of its discounts of a flexible sum.
    discounts: list[str] = field(default_factory=lambda: ["Акции сайта"])
    discount_min_sum: float = 0
    # With no restrictions, it serves one square zone on the terms above.
    zones: list[Zone] = field(default_factory=list)
    restrictions: list[Restriction] = field(default_factory=list)


def build_organizations(count: int, seed: int | str = 1) -> list[Organization]:
    return [_organization(index, Random(f"{seed} {index}")) for index in range(count)]


def _organization(index: int, random: Random) -> Organization:
    id, group_id = (str(UUID(int=random.getrandbits(128), version=4)) for _ in range(2))
    if index < len(FIRST):
        name, address, latitude, longitude, factor = FIRST[index]
    else:
        name = f"{STREETS[index % len(STREETS)]}, {index // len(STREETS) + 1}"
        address = f"ул. {name}"
        latitude = round(random.uniform(55.6, 55.9), 4)
        longitude = round(random.uniform(37.4, 37.8), 4)
        factor = random.uniform(0.85, 1.25)
    groups = [TerminalGroup(group_id, "Кухня")]
    code = f"{index + 1:03}"
    return Organization(id, name, code, f"Москва, {address}", latitude, longitude, factor, groups)
