"""Pictures of several dishes, for the demo's banners, cards and gallery."""

import io
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from PIL import Image

from vitrina.demo.drawing import OVERSAMPLING, drinks, savoury, sweets
from vitrina.demo.drawing.pantry import herbs
from vitrina.demo.drawing.pen import Pen


class Dish(NamedTuple):
    subject: Callable[[Pen, str, str], None]
    name: str
    description: str
    place: complex
    scale: float


PEPPERONI = savoury.pizza, "пепперони", "пепперони, томатный соус"
MUSHROOMS = savoury.pizza, "трюфельная", "белые грибы, страчателла, руккола, сливочный соус"
MARGHERITA = savoury.pizza, "маргарита", "томаты, базилик, томатный соус"
FRIES = savoury.snack, "фри", ""
CRANBERRY = drinks.glass, "клюквенный", ""
BUCKTHORN = drinks.glass, "облепиховый", ""
COFFEE = drinks.cup, "капучино", ""
CAKE = sweets.dessert, "чизкейк", ""

# Name: its width, height and table, and what stands on it, counted from the middle.
SCENES = {
    "pizzas": (1200, 400, "#2c3b2d", [
        Dish(*MARGHERITA, -560 + 190j, 0.6), Dish(*PEPPERONI, 575 - 130j, 0.62),
        Dish(*MUSHROOMS, 190 + 30j, 0.84),
    ]),
    "set": (800, 400, "#e9a63a", [
        Dish(*FRIES, -276 + 60j, 0.4), Dish(*PEPPERONI, 4, 0.6), Dish(*CRANBERRY, 284, 0.52),
    ]),
    "drinks": (400, 800, "#cfdcb4", [
        Dish(*CRANBERRY, -40 - 170j, 0.8), Dish(*BUCKTHORN, 40 + 195j, 0.8),
    ]),
    "coffee": (800, 400, "#b9876a", [Dish(*COFFEE, -175, 0.68), Dish(*CAKE, 185, 0.62)]),
    "close-up": (640, 640, "#2c3b2d", [Dish(*PEPPERONI, 170 + 150j, 1.6)]),
    "table": (640, 640, "#cfdcb4", [
        Dish(*PEPPERONI, -85 - 70j, 0.8), Dish(*FRIES, 190 + 190j, 0.44),
        Dish(*CRANBERRY, 235 - 130j, 0.46),
    ]),
}  # fmt: skip


def draw(scene: str) -> bytes:
    width, height, table, dishes = SCENES[scene]
    image = Image.new("RGB", (width * OVERSAMPLING, height * OVERSAMPLING), table)
    pen = Pen(image, Random(scene), complex(*image.size) / 2, OVERSAMPLING)
    herbs(pen, 120, max(width, height) / 2, "#6f9a45")
    for dish in dishes:
        dish.subject(pen.at(dish.place, dish.scale), dish.name, dish.description)
    jpeg = io.BytesIO()
    image.reduce(OVERSAMPLING).save(jpeg, "JPEG", quality=92, subsampling=0)
    return jpeg.getvalue()
