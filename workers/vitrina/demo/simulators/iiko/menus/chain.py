"""The full-size menu of a pizza chain."""

from random import Random

from vitrina.demo.simulators.iiko.menu import Group, Limits, Menu, Modifier
from vitrina.demo.simulators.iiko.menus import recipes
from vitrina.demo.simulators.iiko.menus.compose import (
    add_dish,
    add_modifier,
    group,
    nutrition_tail,
    ungrouped,
)

# Diameter: what multiplies the price and weight of the smallest pizza.
PIZZA_SIZES = {25: 1.0, 30: 1.4, 35: 1.8, 40: 2.25}
DOUGHS = {"классическое": 0, "тонкое": 0, "цельнозерновое": 50}
CRUSTS = ("Сырный борт", "Борт с чеддером", "Борт с сосиской", "Борт с кунжутом")
SAUCES = {
    "сырный": 40,
    "чесночный": 40,
    "барбекю": 50,
    "томатный": 30,
    "горчичный": 30,
    "кисло-сладкий": 50,
    "ранч": 60,
}


def build_chain(seed: int = 1, scale: int = 1) -> Menu:
    """243 dishes for each unit of `scale`, and always the same 236 modifiers."""
    menu = Menu("70210", "Доставка", seed)
    random = Random(seed)
    groups = _pizza_groups(menu) | _other_groups(menu)
    for copy in range(1, scale + 1):
        mark = f" №{copy}" if copy > 1 else ""
        _add_pizzas(menu, groups, mark, random)
        _add_others(menu, groups, mark)
    return menu


def _pizza_groups(menu: Menu) -> dict[str, list[Group]]:
    doughs = [add_modifier(menu, f"Тесто {name}", price) for name, price in DOUGHS.items()]
    dough = group(menu, "Тесто", Limits(1, 1), doughs)
    dough.links[doughs[0]] = Limits(default=1)

    without = [
        add_modifier(menu, f"Без {name}", 0, description="Уберём из состава")
        for name in recipes.REMOVALS.split(", ")
    ]
    removals = group(menu, "Убрать из пиццы", Limits(0, 5), without)
    removals.overrides = removals.splittable = True

    small, large = _toppings(menu, 30, 1), _toppings(menu, 50, 1.5)
    groups = {}
    for size, factor in PIZZA_SIZES.items():
        price, weight = int(round(100 * factor, -1)), 3 * size
        crusts = [add_modifier(menu, f"{name} {size} см", price, weight) for name in CRUSTS]
        crust = group(menu, f"Борт {size} см", Limits(0, 1), crusts)
        toppings = group(menu, f"Добавки {size} см", Limits(0, 10), small if size <= 30 else large)
        toppings.overrides = toppings.splittable = True
        groups[f"Пицца {size} см"] = [dough, crust, toppings, removals]
    return groups


def _toppings(menu: Menu, weight: int, factor: float) -> list[Modifier]:
    return [
        add_modifier(
            menu, f"{name} {weight} г", round(price * factor), weight, "Порция на всю пиццу"
        )
        for price, names in recipes.TOPPINGS.items()
        for name in names.split(", ")
    ]


def _other_groups(menu: Menu) -> dict[str, list[Group]]:
    sauces = [add_modifier(menu, f"Соус {name}", price, 25) for name, price in SAUCES.items()]
    syrups = [add_modifier(menu, f"Сироп {n}", 30, 15) for n in ("ваниль", "карамель", "орех")]
    milks = [add_modifier(menu, f"На {name}", 60) for name in ("овсяном", "кокосовом")]
    extras = [add_modifier(menu, name, 30, 20) for name in ("Сметана", "Гренки")]
    cheese = [add_modifier(menu, "Тёртый пармезан", 70, 15)]
    chilled = [add_modifier(menu, name, 0) for name in ("Со льдом", "Без льда")]
    pizzas = [
        add_modifier(menu, f"{name} в сете", 790 + 50 * number, 560)
        for number, name in enumerate(list(recipes.PIZZAS)[:4])
    ]
    return {
        "Закуски": [group(menu, "Соусы", Limits(0, 3, free=1), sauces)],
        "Роллы": [group(menu, "Соус в ролл", Limits(1, 1), sauces[:3])],
        "Паста": [ungrouped(cheese, 2)],
        "Супы": [ungrouped(extras, 2)],
        "Сеты": [group(menu, "Пицца в сете", Limits(1, 1), pizzas)],
        "Напитки": [group(menu, "Лёд", Limits(0, 1), chilled)],
        "Кофе и чай": [
            group(menu, "Сиропы", Limits(0, 2), syrups),
            group(menu, "Растительное молоко", Limits(0, 1), milks),
        ],
    }


def _add_pizzas(menu: Menu, groups: dict[str, list[Group]], mark: str, random: Random) -> None:
    for number, (name, filling) in enumerate(recipes.PIZZAS.items()):
        parts = filling.count(",")
        base = 350 + 40 * parts + random.randrange(0, 60, 10)
        for size, factor in PIZZA_SIZES.items():
            category = f"Пицца {size} см"
            price, weight = (int(round(n * factor, -1)) for n in (base, 360 + 20 * parts))
            title, description = f"{name}{mark} {size} см", f"Моцарелла, {filling}"
            dish = add_dish(menu, category, title, price, weight, description, groups[category])
            dish.schema = category
            if number % 3 == 1:
                dish.description += nutrition_tail(dish.nutrition)


def _add_others(menu: Menu, groups: dict[str, list[Group]], mark: str) -> None:
    for category, rows in recipes.DISHES.items():
        for name, price, weight, description in rows:
            add_dish(menu, category, name + mark, price, weight, description, groups.get(category))
    for category, drinks, volumes in (
        ("Напитки", recipes.COLD_DRINKS, {"0,5 л": (500, 0), "1 л": (1000, 90)}),
        ("Кофе и чай", recipes.HOT_DRINKS, {"0,3 л": (300, 0), "0,4 л": (400, 40)}),
    ):
        for name, price in drinks.items():
            for label, (volume, extra) in volumes.items():
                title = f"{name}{mark} {label}"
                add_dish(menu, category, title, price + extra, volume, "", groups[category])
