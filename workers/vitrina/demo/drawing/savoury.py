"""Pizzas and plates, seen from above."""

from cmath import rect

from vitrina.demo.drawing.pantry import Food, foods, herbs, look_up, put, scatter
from vitrina.demo.drawing.pen import SHINE, Pen

SAUCES = {
    "томатный|сальса|аджика": "#d43d22",
    "барбекю|терияки|хойсин": "#7f3518",
    "песто": "#6f9a35",
    "горчичный|бургер|сырный": "#efa228",
}
DRIZZLES = {"барбекю|терияки|хойсин": "#8f3c18", "мёд|трюф": "#e8960fb0", "ранч|бургер": "#fff8e8"}
BROTHS = {
    "борщ": "#b3222f",
    "курин": "#efc05a",
    "гриб": "#dcbf96",
    "тыкв": "#f59a23",
    "каша": "#f3e3c0",
}
SNACKS = {
    "батат": Food("stick", 5.6, "#cf5a18", "#f58a36"),
    "фри": Food("stick", 5.6, "#e39f28", "#fdd45e"),
    "деревенски": Food("wedge", 5, "#a85c20", "#f2b94c"),
    "барбекю": Food("drumstick", 7.4, "#7c3014", "#a84c20"),
    "крылья": Food("drumstick", 7.4, "#bf3c16", "#e5672a"),
    "кольца": Food("ring", 5.2, "#d78c2a", "#f5c25e"),
    "креветки": Food("shrimp", 5.2, "#d9701f", "#f9c868"),
    "палочки": Food("stick", 7.4, "#cb7c22", "#efb048"),
    "гренки": Food("stick", 7.2, "#74421f", "#a86c38"),
    "стрипсы": Food("strip", 6.2, "#d4762a", "#eda544"),
    "шашлык": Food("chunk", 6.4, "#6b2c14", "#a8552a"),
    "": Food("chunk", 5.2, "#c87a22", "#eeae46"),
}


def pizza(pen: Pen, name: str, description: str) -> None:
    pen.raised(22).oval("#a96c3b", 0, 280)
    pen.raised(9).oval("#dd9a48", 0, 258, rough=0.006)
    pen.oval("#f1bf70", -2 - 3j, 249, rough=0.008)
    for _ in range(30):
        blister = pen.at(0, 1, pen.random.uniform(0, 360))
        blister.oval("#b8641f48", pen.random.uniform(237, 248), 5, pen.random.uniform(6, 18), 0.1)
    pen.oval("#d8933f", 0, 229, rough=0.008)
    pen.oval(look_up(description, SAUCES, "#fcefd2"), 0, 224, rough=0.012)
    melt = (rect(pen.random.uniform(200, 226) - n % 2 * 12, n * 0.143) for n in range(44))
    pen.raised(3).shape("#f9d470", 100, *melt)
    for colour, count, size in (("#fde596", 24, 22), ("#e99c3466", 46, 7)):
        for spot in pen.spots(count, 176):
            pen.oval(colour, spot, size * pen.random.uniform(0.6, 1.2), rough=0.05)
    for n in range(4):
        pen.at(0, 1, 45 * n + 12).line("#8f451a50", 2.6, -254, 254)
    if drizzle := look_up(description, DRIZZLES, ""):
        zigzag = (rect(200, 2.7 - n * 0.19) for n in range(13))
        pen.at(0, 1, 30).line(
            drizzle, 6, *(p.real + p.imag * 1.5j * (-1) ** n for n, p in enumerate(zigzag))
        )
    if "сезона" in name:
        for n, food in enumerate(foods(description)):
            for spot in pen.spots(7, 76):
                put(pen, food, spot + rect(114, 1 + n * 1.571), 0.9)
    else:
        scatter(
            pen,
            description,
            min(32, 12 + 7 * sum(f.size >= 1.8 for f in foods(description))),
            184,
            1.1,
        )
    herbs(pen, 50, 205)


def plate(pen: Pen, colour: str = "#fffcf5") -> None:
    pen.raised(24).oval(colour, 0, 250)
    pen.oval("#5a241018", 0, 204)
    pen.oval(colour, 3 + 5j, 198)


def snack(pen: Pen, name: str, description: str) -> None:
    plate(pen, "#35605c")
    pen.at(0, 1, 14).raised().box("#fbefd8", 0, 168, 168, 8)
    food = next(food for word, food in SNACKS.items() if word in name)
    count = 52 if "фри" in name else 8 if food.cut in ("shrimp", "drumstick") else 13
    for spot in reversed(pen.spots(count, 126)):
        put(pen, food, spot - 14)
    herbs(pen.at(-14), 36, 130)
    pen.raised(12).oval("#fffcf5", 142 + 112j, 64)
    pen.oval(look_up(name, {"фри|нагг|палоч|барб": "#cf3520"}, "#f6dc9c"), 142 + 112j, 52)
    pen.at(142 + 112j).line(SHINE, 6, -34, -28 - 30j, 2 - 34j)
    scatter(pen.at(-120 + 125j), "лимон" * ("лимон" in description), 1, 1, 1.5)


def pasta(pen: Pen, name: str, description: str) -> None:
    plate(pen)
    sauce = look_up(description, {"томаты": "#d4562a", "песто": "#94a840"}, "#e5b45a")
    pen.oval(sauce, 0, 160, rough=0.03)
    if "пенне" in name:
        for spot in reversed(pen.spots(80, 152)):
            tube = pen.at(spot, 1, pen.random.uniform(0, 180))
            tube.raised().shape("#f7ca66", 4, -38 + 11j, -24 - 11j, 38 - 11j, 24 + 11j)
            tube.line(sauce + "99", 2, -24 - 3j, 26 - 3j)
            tube.line(sauce + "99", 2, -27 + 4j, 22 + 4j)
    else:
        for n in range(100):
            strand = pen.at(rect(28, n * 2.4), 1, n * 67).raised(4)
            path = (rect(158 - n * 1.35, step * 0.55) for step in range(6))
            strand.line(("#f9d67c", "#f2c25e")[n % 2], 14 if "фету" in name else 7, *path)
    if "томаты" in description:
        pen.raised().oval("#c93c1f", 0, 80, rough=0.08)
    scatter(pen, description, 11, 108, 0.9)
    scatter(pen, "базилик", 2, 26, 1.2)
    herbs(pen, 44, 165)


def salad(pen: Pen, name: str, description: str) -> None:
    plate(pen)
    for spot in reversed(pen.spots(30, 152)):
        put(pen, Food("leaf", 5.2, pen.random.choice(["#62a238", "#8cc24a"]), "#c9e48e"), spot)
    description = description.replace("моцарелла", "страчателла")
    if "оливье" in name:
        pen.raised().oval("#fbf0d2", 0, 148, rough=0.02)
        scatter(pen, "ветчина, чеддер, фета, огурцы, каперсы, укроп", 90, 134, 0.6)
    else:
        scatter(pen, description, 110 if "капуста" in description else 22, 138, 1.2)


def soup(pen: Pen, name: str, description: str) -> None:
    plate(pen, "#35605c")
    pen.raised(18).oval("#fffcf5", 0, 204)
    pen.oval("#e9dcc6", 0, 190)
    pen.oval(look_up(name, BROTHS, "#e2652a"), 2 + 4j, 176)
    for spot in pen.spots(26, 160):
        pen.oval("#ffd87055", spot, pen.random.uniform(3, 10))
    if "сливки" in description:
        pen.line("#fff6e2", 9, *(rect(8 + n * 6, n * 0.8) for n in range(23)))
    scatter(pen, description, *((6, 80) if "сливки" in description else (18, 134)))
    if "борщ" in name:
        pen.raised().oval("#fffaf0", 0, 42, rough=0.07)
    scatter(pen, "укроп", 10, 70)


def dip(pen: Pen, name: str, description: str) -> None:
    pen.raised(24).oval("#fffcf5", 0, 230)
    pen.oval("#e9dcc6", 0, 204)
    pen.oval(look_up(name, SAUCES | {"сладкий": "#e2652a"}, "#fff3d6"), 2 + 4j, 190)
    pen.line(SHINE, 12, *(rect(8 + n * 6, n * 0.8) for n in range(23)))
    herbs(pen, 30, 150)


def wrap(pen: Pen, name: str, description: str) -> None:
    plate(pen, "#35605c")
    for place in (-78 + 4j, 78 + 18j):
        half = pen.at(place, 1, 16)
        half.raised(14).shape("#f3d69c", 55, -72 - 150j, 72 - 150j, 68 + 160j, -68 + 160j)
        half.shape("#5a24101c", 30, 72 - 90j, 68 + 152j, -40 + 158j, 30 + 70j)
        for y in range(0, 130, 36):
            half.line("#b9702c99", 8, complex(-46, y + 8), complex(44, y - 16))
        half.raised().oval("#fbe9bf", -104j, 73, 68)
        half.oval("#7cb342", -104j, 62, 57, 0.05)
        scatter(half.at(-104j), description, 8, 40, 0.8)
