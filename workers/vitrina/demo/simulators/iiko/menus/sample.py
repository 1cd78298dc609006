"""The sample chain: the full-size menu, and all that makes a real one awkward to sell from."""

from math import cos, radians, sin, tau

from vitrina.demo.simulators.iiko.account import Account, find
from vitrina.demo.simulators.iiko.menu import (
    Dish,
    Limits,
    Menu,
    Modifier,
    Period,
    PictureState,
    Price,
    Size,
)
from vitrina.demo.simulators.iiko.menus.compose import (
    add_dish,
    add_modifier,
    group,
    picture_of,
    ungrouped,
)
from vitrina.demo.simulators.iiko.organizations import Organization, Restriction, Zone

KILOMETRES_IN_DEGREE = 111.2
BROKEN_PICTURES: dict[str, PictureState] = {"Коул-слоу": "dead", "Тархун": "small"}
HALVED_SIZES = ("Пицца 30 см", "Пицца 35 см", "Пицца 40 см")


def make_lifelike(account: Account) -> None:
    [menu] = account.menus
    _add_breakfasts(menu)
    add_dish(menu, "Напитки", "Энергетик", 160, 450, "Вода, сахар, таурин, кофеин")
    add_dish(menu, "Напитки", "Сидр яблочный", 290, 450, "Яблочный сок, крепость 4,5%")
    _add_careless_entries(menu)
    _add_removable_default(menu)
    _add_weighed_dish(menu)
    for dish in menu.dishes:
        dish.splittable = dish.schema in HALVED_SIZES
    sauces: list[Dish | Modifier] = [m for m in menu.modifiers if m.name.startswith("Соус")]
    for item in sauces + menu.dishes:
        picture = picture_of(item)
        item.picture = picture._replace(state=BROKEN_PICTURES.get(picture.name, "good"))
    _add_gifts(menu)

    fee = add_dish(menu, "Услуги", "Доставка", 150, 1000)
    fee.type = "SERVICE"
    for organization in account.organizations:
        account.item("Батат фри").refusals[organization.id] = "inactive"
        _draw_zones(organization, fee.id)


def _draw_zones(place: Organization, fee_id: str) -> None:
    """A near zone and a far one, in which a larger order is delivered free."""
    place.zones = [
        Zone("Ближняя", _outline(place, 2.5, (1, 0.85, 1.1, 0.9, 1.15, 1, 0.8, 1.05))),
        Zone("Дальняя", _outline(place, 7, (1, 1.1, 0.9, 1, 0.85, 1.1, 1, 0.9, 1.15, 1, 0.95))),
    ]
    place.restrictions = [
        Restriction("Ближняя", 500, minutes=40, fee=fee_id if place.name == "Парк" else None),
        Restriction("Дальняя", 800, fee=fee_id),
        Restriction("Дальняя", 2000),
    ]


def _outline(
    place: Organization, kilometres: float, reaches: tuple[float, ...]
) -> list[tuple[float, float]]:
    north = kilometres / KILOMETRES_IN_DEGREE
    east = north / cos(radians(place.latitude))
    return [
        (
            round(place.latitude + north * reach * cos(tau * index / len(reaches)), 5),
            round(place.longitude + east * reach * sin(tau * index / len(reaches)), 5),
        )
        for index, reach in enumerate(reaches)
    ]


def _add_breakfasts(menu: Menu) -> None:
    add_dish(menu, "Завтраки", "Каша с малиной", 190, 250, "Овсяные хлопья, молоко, малина")
    add_dish(menu, "Завтраки", "Оладьи", 220, 180, "Тесто на кефире, сметана")
    menu.schedules["Завтраки"] = [Period("08:00", "12:00")]


def _add_careless_entries(menu: Menu) -> None:
    """A name in capitals with a line break and the wrong weight, and two sizes of one weight."""
    add_dish(menu, "Десерты", "ВИШНЁВЫЙ\nПИРОГ 650 г", 890, 965, "Песочное тесто, вишня")
    cake = add_dish(menu, "Десерты", "Торт «Медовик»", 0, 0, "Медовое тесто, сметана")
    cake.sizes = [
        Size(Price(price), 900, menu.id_of("size", name), name)
        for name, price in (("18 см", 1290), ("24 см", 1990))
    ]


def _add_removable_default(menu: Menu) -> None:
    croutons = find(menu.modifiers, "Гренки", "modifier")
    extras = ungrouped([croutons], 2)
    extras.links[croutons] = Limits(max=2, default=1)
    find(menu.dishes, "Грибной крем-суп", "dish").groups = [extras]


def _add_weighed_dish(menu: Menu) -> None:
    """Its price is for a kilogram, and so is the onion's. The flatbread is one for the item."""
    onion, bread = add_modifier(menu, "Маринованный лук", 100), add_modifier(menu, "Лаваш", 60, 80)
    bread.independent = True
    extras = [group(menu, "К шашлыку", Limits(0, 2), [onion, bread])]
    dish = add_dish(menu, "Закуски", "Шашлык", 1600, 300, "Свиная шея на углях, зелень", extras)
    dish.weighed_in = "кг"


def _add_gifts(menu: Menu) -> None:
    """Each promotion has left a dish of its own, two of them under one name."""
    add_dish(menu, "Подарки", "Морс в подарок", 0, 300)
    for promotion in ("birthday", "first order"):
        gift = add_dish(menu, "Подарки", "Чизкейк в подарок", 0, 120, "Сливочный сыр, тесто")
        gift.id = menu.id_of("gift", promotion)
