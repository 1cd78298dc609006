"""What each ingredient looks like, and how a description becomes food on a dish."""

import re
from typing import NamedTuple

from vitrina.demo.drawing.pen import Pen
from vitrina.demo.drawing.pieces import Cut, piece


class Food(NamedTuple):
    cut: Cut
    size: float
    outer: str
    inner: str


# Keyed by patterns. The first that matches an ingredient wins.
FOODS = {
    "пепперони|чоризо": Food("sausage", 3.1, "#a82a1c", "#d2432b"),
    "салями": Food("sausage", 3.4, "#8f2c2c", "#c5524c"),
    "колбаски|сосиски": Food("sausage", 2.2, "#94401f", "#dd8566"),
    "ветчина|индейка": Food("cube", 2.7, "#d9756f", "#f3a79c"),
    "бекон|прошутто": Food("rasher", 2.7, "#c24a3c", "#f8cdb4"),
    "лосось": Food("rasher", 2.9, "#f47c4c", "#ffd2b3"),
    "анчоусы": Food("stick", 3, "#9a6a56", "#d8b49c"),
    "цыплёнок": Food("strip", 2.4, "#b5682a", "#f3cc96"),
    "тунец": Food("chunk", 2.7, "#b9775f", "#dfa78e"),
    "говядина|баранина|оленина|утка": Food("cube", 2.1, "#7a381e", "#a95a36"),
    "фалафель|орех": Food("chunk", 1.8, "#7d4a1e", "#b67c3a"),
    "креветки": Food("shrimp", 3, "#ee6a3c", "#ffc3a0"),
    "мидии": Food("seed", 2.2, "#4c3e4c", "#f2a04e"),
    "кальмар": Food("ring", 2.1, "#fffaf0", "#e5bcb0"),
    "томаты": Food("wheel", 2.9, "#d92f20", "#f4694a"),
    "черри": Food("wheel", 1.9, "#d92f20", "#f4694a"),
    "апельсин": Food("wheel", 3, "#f58a14", "#ffd98a"),
    "лимон$": Food("wheel", 3, "#f5c518", "#fff6c4"),
    "огур|корнишоны|цукини": Food("wheel", 2.2, "#57842b", "#d3e092"),
    "баклажаны": Food("sausage", 2.5, "#57305a", "#ecd08c"),
    "шампиньоны|грибы": Food("mushroom", 2.6, "#80563a", "#ecd5b4"),
    "опята": Food("mushroom", 2, "#87481c", "#cf9450"),
    "красный лук": Food("ring", 2, "#9b3f80", "#f0cfe4"),
    "жареный лук": Food("ring", 1.2, "#a05a1e", "#d08c38"),
    "зелёный лук": Food("ring", 0.9, "#4c9a35", "#b6dc7c"),
    "халапеньо": Food("ring", 1.7, "#3f7f2a", "#b0cd60"),
    "маслины": Food("ring", 1.25, "#30262c", "#554650"),
    "оливки": Food("ring", 1.3, "#7f8f2a", "#b2ba52"),
    "чили": Food("ring", 1.1, "#d41f18", "#ff7a50"),
    "перец|морковь": Food("stick", 2.3, "#e2571c", "#f98a34"),
    "фри": Food("stick", 3.2, "#c97c1c", "#f6bc42"),
    "капуста": Food("stick", 2.6, "#bcd088", "#f1f5d0"),
    "свёкла": Food("stick", 2.4, "#701230", "#9c2045"),
    "картофель": Food("wedge", 2.8, "#b8702a", "#f6c85f"),
    "груша|артишоки|яблоки": Food("wedge", 3.1, "#93a63a", "#f6efbc"),
    "ананасы|чеддер": Food("cube", 2.2, "#eb9f12", "#ffcf3d"),
    "гренки": Food("cube", 2, "#bd772c", "#ebb560"),
    "фета|сулугуни": Food("cube", 2, "#eadfc8", "#fffdf6"),
    "горгонзола": Food("chunk", 2.4, "#8ea79a", "#f3f2e2"),
    "рикотта|страчателла|сливочный сыр": Food("seed", 2.5, "#fdf6e6", "#ffffff"),
    "пармезан": Food("stick", 1.3, "#f0d590", "#fff7dc"),
    "яйцо": Food("round", 2.8, "#fffdf5", "#fbb01c"),
    "базилик|шпинат|песто": Food("leaf", 2.6, "#3b8636", "#84c060"),
    "романо|овощи": Food("leaf", 3.2, "#72b23e", "#cfe896"),
    "руккола|брокколи": Food("sprig", 3, "#35772f", "#559c3a"),
    "укроп|тимьян|кинза|орегано|лемонграсс": Food("sprig", 1.6, "#3b7f34", "#5ca03e"),
    "брусника|малина": Food("round", 0.95, "#b3152f", "#dc3048"),
    "каперсы|фисташки|семечки": Food("seed", 0.85, "#5e7a2a", "#93ad4c"),
    "кукуруза": Food("seed", 0.95, "#f4ac0c", "#ffdd55"),
    "облепиха": Food("round", 0.9, "#ee7f12", "#fba52c"),
    "фасоль": Food("seed", 1.2, "#7c2a24", "#ad5040"),
    "кунжут|чеснок": Food("seed", 0.55, "#fff8e4", "#ffffff"),
}


def look_up(text: str, table: dict[str, str], default: str) -> str:
    return next((value for pattern, value in table.items() if re.search(pattern, text)), default)


def foods(description: str) -> list[Food]:
    found = (
        next((food for pattern, food in FOODS.items() if re.search(pattern, part)), None)
        for part in description.split(", ")
    )
    return [food for food in found if food]


def put(pen: Pen, food: Food, place: complex, scale: float = 1) -> None:
    size = food.size * scale * pen.random.uniform(0.92, 1.08)
    piece(pen.at(place, size, pen.random.uniform(0, 360)), food.cut, food.outer, food.inner)


def scatter(pen: Pen, description: str, count: int, radius: float, scale: float = 1) -> None:
    """Large pieces share `count` places; small ones are sprinkled over them."""
    found = foods(description)
    large = [food for food in found if food.size >= 1.8]
    free = pen.spots(count, radius) if large else []
    taken: list[complex] = []
    while free:
        # As far as can be from its own kind: taken in order, the spiral would chain them.
        kin = taken[len(taken) % len(large) :: len(large)]
        spot = min(free, key=lambda p: sum(abs(p - other) ** -3 for other in kin))
        put(pen, large[len(taken) % len(large)], spot, scale)
        free.remove(spot)
        taken.append(spot)
    for food in (food for food in found if food not in large):
        for spot in pen.spots(round(count * 0.7 / food.size) or 1, radius):
            put(pen, food, spot, scale)


def herbs(pen: Pen, count: int, radius: float, colour: str = "#4c7d2c") -> None:
    for spot in pen.spots(count, radius):
        pen.at(spot, pen.random.uniform(0.6, 1.3), pen.random.uniform(0, 180)).oval(
            colour, 0, 3, 1.5
        )
