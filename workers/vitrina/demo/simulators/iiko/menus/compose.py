"""Puts items on a menu, and makes up their ids, SKUs, nutrition and allergens."""

import re
from random import Random

from vitrina.demo.simulators.iiko.menu import (
    Dish,
    Group,
    Limits,
    Menu,
    Modifier,
    Nutrition,
    Picture,
    Price,
    Size,
)

ALLERGEN_STEMS = {
    "GLU": ("пицца", "тесто", "борт", "паста", "гренки", "тортилья", "панировк", "бисквит"),
    "MLK": ("сыр", "моцарелл", "пармезан", "чеддер", "горгонзол", "слив", "молоко", "фета"),
    "EGG": ("яйцо", "майонез", "цезарь", "бисквит"),
    "FSH": ("лосось", "тунец", "анчоус", "угорь"),
    "SEA": ("кревет", "мидии", "кальмар"),
    "NUT": ("орех", "песто", "миндал", "фисташ"),
    "MUS": ("горчи",),
}
SIZE = r" [\d,]+ (см|л|г)$"
DRINKS = ("Напитки", "Кофе и чай")
NOT_FOOD = "Приборы"


def add_modifier(
    menu: Menu, name: str, price: int, weight: int = 0, description: str = ""
) -> Modifier:
    modifier = Modifier(
        id=menu.id_of("modifier", name),
        sku=f"{menu.id[-1]}{5001 + len(menu.modifiers)}",
        name=name,
        accounting_group="Модификаторы",
        prices={None: Price(price)},
        weight=weight,
        description=description,
    )
    if weight:
        modifier.nutrition = _nutrition(name)
        modifier.allergens = _allergens(name)
    menu.modifiers.append(modifier)
    return modifier


def group(menu: Menu, name: str, limits: Limits, modifiers: list[Modifier]) -> Group:
    """A group whose own limits govern, so that those of its links are all zero."""
    id = menu.id_of("group", name)
    sku = f"{int(id[:4], 16) % 10_000:04}"
    return Group(id, sku, name, limits, dict.fromkeys(modifiers, Limits()))


def ungrouped(modifiers: list[Modifier], most: int) -> Group:
    """The id-less group in which iiko lists a dish's simple modifiers."""
    links = dict.fromkeys(modifiers, Limits(max=most))
    return Group(None, "", "Дополнительно", Limits(), links, child_limits=True)


def add_dish(
    menu: Menu,
    category: str,
    name: str,
    price: int,
    weight: int,
    description: str = "",
    groups: list[Group] | None = None,
) -> Dish:
    dish = Dish(
        id=menu.id_of("dish", name),
        sku=f"{menu.id[-1]}{1 + len(menu.dishes):04}",
        name=name,
        category=category,
        accounting_group="Пицца" if category.startswith("Пицца") else "Кухня",
        sizes=[Size(Price(price), weight)],
        groups=groups or [],
        description=description,
        nutrition=_nutrition(description or name),
        allergens=_allergens(f"{category} {name} {description}"),
    )
    if category in DRINKS:
        dish.accounting_group, dish.unit = "Бар", "MILLILITER"
        dish.nutrition = Nutrition(0.2, 0.1, dish.nutrition.proteins)
    elif category == NOT_FOOD:
        dish.accounting_group, dish.type, dish.nutrition = "Упаковка", "GOODS", Nutrition()
    menu.dishes.append(dish)
    return dish


def picture_of(item: Dish | Modifier) -> Picture:
    """The sizes of one dish share a picture."""
    name = re.sub(SIZE, "", item.name)
    if isinstance(item, Modifier):
        return Picture(item.accounting_group, name, name)
    return Picture(re.sub(SIZE, "", item.category), name, item.description)


def nutrition_tail(nutrition: Nutrition) -> str:
    """What kitchens type after a description."""
    tail = " КБЖУ на 100гр: б:{proteins:.0f}г,ж:{fats:.0f}г,у:{carbs:.0f}г,ккал: {energy:.0f}"
    return tail.format(**nutrition.fields())


def _nutrition(recipe: str) -> Nutrition:
    random = Random(recipe)
    return Nutrition(*(round(random.uniform(*span), 1) for span in ((5, 14), (4, 15), (8, 30))))


def _allergens(text: str) -> tuple[str, ...]:
    text = text.lower()
    return tuple(code for code, stems in ALLERGEN_STEMS.items() if any(s in text for s in stems))
