"""Menus short enough to read whole."""

from vitrina.demo.simulators.iiko.menu import Limits, Menu, Price, Size
from vitrina.demo.simulators.iiko.menus.compose import (
    add_dish,
    add_modifier,
    group,
    nutrition_tail,
    ungrouped,
)


def build_small(seed: int = 1) -> Menu:
    """Twelve dishes and eight modifiers, with one example of each shape."""
    menu = Menu("70210", "Доставка", seed)
    doughs = [add_modifier(menu, "Тесто классическое", 0), add_modifier(menu, "Тесто тонкое", 0)]
    toppings = [add_modifier(menu, "Халапеньо", 60, 20), add_modifier(menu, "Моцарелла", 90, 40)]
    sauces = [add_modifier(menu, f"Соус {name}", 40, 25) for name in ("сырный", "барбекю")]
    mains = [add_modifier(menu, "Суп дня", 350, 300), add_modifier(menu, "Паста дня", 420, 280)]

    dough = group(menu, "Тесто", Limits(1, 1), doughs)
    dough.links[doughs[0]] = Limits(default=1)
    extras = group(menu, "Добавки", Limits(0, 5), toppings)
    extras.links, extras.child_limits = dict.fromkeys(toppings, Limits(max=2)), True
    main = group(menu, "Горячее", Limits(1, 1), mains)

    margherita = add_dish(menu, "Пицца", "Маргарита", 0, 0, "Моцарелла, томаты", [extras])
    margherita.sizes = [
        Size(Price(price), weight, menu.id_of("size", name), name)
        for name, price, weight in (("25 см", 390, 380), ("30 см", 550, 530))
    ]
    for size, price, weight in ((25, 450, 400), (30, 590, 560)):
        name, description = f"Пепперони {size} см", "Моцарелла, пепперони, томатный соус"
        dish = add_dish(menu, "Пицца", name, price, weight, description, [dough, extras])
        dish.description += nutrition_tail(dish.nutrition)
    add_dish(menu, "Закуски", "Картофель фри", 190, 150, "", [ungrouped(sauces, 3)])
    add_dish(menu, "Закуски", "Наггетсы", 260, 160, "Куриное филе в панировке")
    add_dish(menu, "Закуски", "Греческий салат", 370, 220, "Огурцы, томаты, фета, маслины")
    add_dish(menu, "Сеты", "Сет обеденный", 0, 600, "Горячее на выбор и морс", [main])
    add_dish(menu, "Десерты", "Чизкейк", 270, 120, "Сливочный сыр, песочное тесто")
    add_dish(menu, "Десерты", "Тирамису", 310, 130, "Маскарпоне, бисквит, кофе")
    add_dish(menu, "Напитки", "Морс 0,5 л", 130, 500)
    add_dish(menu, "Напитки", "Морс 1 л", 220, 1000)
    add_dish(menu, "Приборы", "Вилка", 0, 5)
    return menu


def build_breakfast(id: str, name: str, seed: int) -> Menu:
    """A further menu, which shares no item with the others."""
    menu = Menu(id, name, seed)
    jam = add_modifier(menu, "Варенье", 50, 30)
    add_dish(menu, "Завтраки", "Омлет", 240, 180, "Яйцо, молоко, зелень")
    add_dish(menu, "Завтраки", "Овсяная каша", 180, 250, "Овсяные хлопья, молоко")
    add_dish(menu, "Завтраки", "Блины", 210, 170, "Тесто на молоке", [ungrouped([jam], 2)])
    add_dish(menu, "Кофе и чай", "Эспрессо", 120, 40)
    return menu
