"""An external menu, apart from the format that it is served in."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, get_args
from uuid import NAMESPACE_OID, uuid5

from orjson import Fragment

from vitrina.demo.simulators.iiko.organizations import Organization

Day = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
PictureState = Literal["good", "small", "dead"]
# How a till words its refusal of an item that the menu lists.
Refusal = Literal["inactive", "excluded", "unknown"]

ALLERGENS = {
    "GLU": "Глютен",
    "MLK": "Молоко",
    "EGG": "Яйца",
    "FSH": "Рыба",
    "SEA": "Морепродукты",
    "NUT": "Орехи",
    "MUS": "Горчица",
}


@lru_cache(1 << 16)
def stable_id(*parts: object) -> str:
    return str(uuid5(NAMESPACE_OID, repr(parts)))


@dataclass
class Price:
    base: float | None
    exact: bool = False
    local: dict[str, float | None] = field(default_factory=dict)

    def at(self, organization: Organization) -> float | None:
        if organization.id in self.local:
            return self.local[organization.id]
        if self.exact or self.base is None:
            return self.base
        step = 10 if self.base >= 200 else 1
        price = round(self.base * organization.price_factor / step) * step
        return price + organization.markup if price >= 100 else price


class Nutrition(NamedTuple):
    proteins: float = 0
    fats: float = 0
    carbs: float = 0

    def fields(self) -> dict[str, float]:
        energy = round(4 * self.proteins + 9 * self.fats + 4 * self.carbs, 1)
        return {"fats": self.fats, "proteins": self.proteins, "carbs": self.carbs, "energy": energy}


class Limits(NamedTuple):
    min: int = 0
    max: int = 0
    free: int = 0
    default: int = 0


class Period(NamedTuple):
    """Times are HH:MM."""

    begin: str
    end: str
    days: tuple[Day, ...] = get_args(Day)


class Picture(NamedTuple):
    """What to draw, unless the picture is at an address outside the simulator."""

    category: str
    name: str
    description: str
    state: PictureState = "good"
    elsewhere: str | None = None

    @property
    def path(self) -> str:
        return f"/pictures/{stable_id(*self).replace('-', '')}.JPEG"

    def url(self, origin: str) -> str:
        return self.elsewhere or origin + self.path


@dataclass(eq=False)
class Modifier:
    id: str
    sku: str
    name: str
    accounting_group: str
    prices: dict[str | None, Price]  # By the dish's size id; None stands for any other size.
    weight: int = 0
    description: str = ""
    nutrition: Nutrition = field(default_factory=Nutrition)
    allergens: tuple[str, ...] = ()
    # Whether its amount is for the whole item, however many units of the dish that has.
    independent: bool = False
    vat: int | None = None
    picture: Picture | None = None
    # By organization id.
    refusals: dict[str, Refusal] = field(default_factory=dict)
    deleted: bool = False
    corrupt: dict[str, Fragment] = field(default_factory=dict)


@dataclass(eq=False)
class Group:
    id: str | None
    sku: str
    name: str
    limits: Limits
    links: dict[Modifier, Limits]
    child_limits: bool = False
    # Whether v3 links repeat the modifier's name and weight, or are a bare id.
    overrides: bool = False
    # In a Compound dish, its modifiers belong to the component and not to the whole item.
    splittable: bool = False

    def live_links(self) -> list[tuple[Modifier, Limits]]:
        return [(m, limits) for m, limits in self.links.items() if not m.deleted]


@dataclass
class Size:
    price: Price
    weight: int
    id: str | None = None
    name: str = ""


@dataclass(eq=False)
class Dish:
    id: str
    sku: str
    name: str
    category: str
    accounting_group: str
    sizes: list[Size]
    groups: list[Group] = field(default_factory=list)
    description: str = ""
    type: str = "DISH"
    unit: str = "GRAM"
    nutrition: Nutrition = field(default_factory=Nutrition)
    allergens: tuple[str, ...] = ()
    # The name of its modifier schema. A dish that has one is ordered as Compound.
    schema: str | None = None
    # Whether it can be one half of an item, with another such dish of its schema.
    splittable: bool = False
    # The percent of its tax category.
    vat: int | None = None
    # Set on a dish that is sold by weight: the unit that its price is for, as staff spell it.
    weighed_in: str | None = None
    picture: Picture | None = None
    # By organization id.
    refusals: dict[str, Refusal] = field(default_factory=dict)
    deleted: bool = False
    corrupt: dict[str, Fragment] = field(default_factory=dict)

    @property
    def order_item_type(self) -> str:
        return "Compound" if self.schema else "Product"

    def size_sku(self, size: Size) -> str:
        return f"{self.sku}-{size.name}" if size.id else self.sku


@dataclass(eq=False)
class Menu:
    id: str
    name: str
    seed: int
    dishes: list[Dish] = field(default_factory=list)
    modifiers: list[Modifier] = field(default_factory=list)
    # By category.
    schedules: dict[str, list[Period]] = field(default_factory=dict)
    removed: bool = False

    def id_of(self, kind: str, name: str) -> str:
        return stable_id(self.seed, kind, name)

    def categories(self) -> dict[str, list[Dish]]:
        categories: dict[str, list[Dish]] = {}
        for dish in self.dishes:
            if not dish.deleted:
                categories.setdefault(dish.category, []).append(dish)
        return categories

    def accounting_groups(self) -> list[dict[str, object]]:
        names = {d.accounting_group for d in self.dishes}
        names |= {m.accounting_group for m in self.modifiers}
        return [
            {"id": self.id_of("accounting", name), "name": name, "isDeleted": False}
            for name in sorted(names)
        ]

    def tax_category(self, percent: int) -> dict[str, object]:
        name = f"НДС {percent}%" if percent else "Без НДС"
        return {"id": self.id_of("tax", name), "name": name, "percentage": percent}

    def allergen(self, code: str) -> dict[str, object]:
        id = self.id_of("allergen", code)
        return {"id": id, "code": code, "name": ALLERGENS[code], "isDeleted": False}
