"""The sample chain's pictures, drawn from what its menu says of each item."""

from io import BytesIO
from random import Random

from PIL import Image

from vitrina.demo.drawing import cutlery, drinks, savoury, sweets
from vitrina.demo.drawing.pen import Pen

SIZE = 640
# Pillow leaves edges jagged, so a picture is drawn larger and then reduced.
OVERSAMPLING = 2
TABLES = ("#f7e3c6", "#f6d6c0", "#e4e6c8")


def _set(pen: Pen, name: str, description: str) -> None:
    topping = "ветчина, кукуруза" if "сок" in description else "пепперони, базилик"
    savoury.pizza(pen.at(-90, 0.72), name, f"{topping}, томатный соус")
    if has_fries := "фри" in description:
        savoury.snack(pen.at(180 + 124j, 0.42), "фри", "")
    drink = pen.at(204 - 100j, 0.5) if has_fries else pen.at(186 + 60j, 0.66)
    drinks.glass(drink, "апельсиновый" if "сок" in description else "клюквенный", "")


BY_CATEGORY = {
    "Закуски": savoury.snack,
    "Роллы": savoury.wrap,
    "Паста": savoury.pasta,
    "Салаты": savoury.salad,
    "Супы": savoury.soup,
    "Десерты": sweets.dessert,
    "Сеты": _set,
    "Приборы": cutlery.cutlery,
    "Напитки": drinks.glass,
    "Кофе и чай": drinks.cup,
    "Модификаторы": savoury.dip,
}
BY_NAME = {"Лазанья": sweets.dessert, "Оладьи": sweets.dessert, "Каша с малиной": savoury.soup}


def draw(category: str, name: str, description: str, size: int = SIZE) -> bytes:
    """A square JPEG, with the same bytes each time."""
    random, side = Random(name), SIZE * OVERSAMPLING
    image = Image.new("RGB", (side, side), random.choice(TABLES))
    subject = BY_NAME.get(name) or BY_CATEGORY.get(category, savoury.pizza)
    pen = Pen(image, random, complex(side, side) / 2, OVERSAMPLING)
    subject(pen, name.lower(), description.lower())
    file = BytesIO()
    image.reduce(side // size).save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()
