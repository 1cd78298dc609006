"""Desserts, and lasagne, which is built like one: seen from the side."""

from cmath import rect

from vitrina.demo.drawing.pantry import look_up, scatter
from vitrina.demo.drawing.pen import SHINE, Pen

# From the bottom up; the last is the top.
LAYERS = {
    "лазанья": "#c94a22 #f3c25e #a8401f #f3c25e #c94a22 #f3c25e #f9d470",
    "тирамису": "#a8692f #c98f50 #fcf0d4 #fcf0d4 #a8692f #fcf0d4 #fcf0d4 #7a4424",
    "брауни": "#4e2818 #5e321d #5e321d #4e2818 #5e321d #7a4426",
    "пирог": "#c88a42 #e9b45c #8f1830 #b81f38 #8f1830 #dc9a44",
    "медовик": "#c9832f #fcecc8 #d6943c #fcecc8 #d6943c #fcecc8 #d6943c #e9b45c",
}
CHEESECAKE = "#c88a42 #fbe7b4 #fbe7b4 #fbe7b4 #fbe7b4 #fbe7b4 #b81f38 #d8344a"
BLOCK = (-150 + 50j, 10 + 112j, 155 + 40j, -5 - 16j)
WEDGE = (-175 + 70j, 110 + 100j, 165 + 30j, 95 - 28j)


def dessert(pen: Pen, name: str, description: str) -> None:
    pen.raised(22).oval("#e8dcc8", 78j, 256, 122)
    pen.oval("#fffcf5", 68j, 256, 120)
    pen.oval("#f3ebdc", 72j, 204, 92)
    if "штрудель" in name or "рулет" in name:
        top = _roll(
            pen, *(("#dc9a44", "#b5682a") if "штрудель" in name else ("#b4c96e", "#d8485c"))
        )
    elif "пломбир" in name:
        top = _scoops(pen)
    elif "сырники" in name or "оладьи" in name:
        for place in (-92 + 84j, 92 + 90j, 22j):
            _disc(pen.at(place), "#f6d488", "#dd963a", 92, 14)
        pen.raised().oval("#fffaf0", -28j, 48, 24, 0.06)
        top = -38j
    elif "панна" in name:
        pen.oval("#c92440", 92j, 165, 60, 0.04)
        _disc(pen.at(76j), "#fcefd6", "#c92440", 122, 44)
        top = -62j
    else:
        top = _slice(pen, look_up(name, LAYERS, CHEESECAKE), "чизкейк" in name or "медов" in name)
    garnish = look_up(name, {"брауни": "орех", "лазанья": "черри"}, "малина")
    scatter(pen.at(top + 26 - 14j), "базилик", 1, 1, 1.2)
    for place in (top - 16, top + 16 + 8j, top - 20j, -172 + 116j, -138 + 136j, 190 + 100j):
        scatter(pen.at(place), garnish, 1, 1, 1.9 if garnish == "малина" else 1.1)


def _slice(pen: Pen, layers: str, is_wedge: bool) -> complex:
    corners, colours = WEDGE if is_wedge else BLOCK, layers.split()
    pen.raised(12).shape(colours[0], 12, *corners)
    rise = 16 * (len(colours) - 1)
    for step in range(0, rise, 2):
        pen.at(-1j * step).shape(colours[step // 16], 12, *corners)
    side = corners[1:3]
    pen.shape("#5a241028", 3, *(p - 2 - 2j for p in side), *(p - 2 - rise * 1j for p in side[::-1]))
    pen.at(-1j * rise).shape(colours[-1], 12, *corners)
    top = sum(corners) / 4 - 1j * rise
    if layers == LAYERS["лазанья"]:
        for n, spot in enumerate(pen.spots(22, 90)):
            pen.oval(
                ("#d2502a", "#fde596", "#e09a34")[n % 3],
                top + spot.real + spot.imag * 0.42j,
                17,
                7,
                0.1,
            )
    return top


def _disc(pen: Pen, side: str, top: str, radius: float, steps: int) -> None:
    pen.raised(12).oval(side, 0, radius, radius * 0.45)
    for n in range(steps):
        pen.oval(side, -3j * n, radius - n * 0.6, (radius - n * 0.6) * 0.45)
    radius -= steps * 0.6
    pen.oval(top, -3j * steps, radius, radius * 0.45, 0.015)
    pen.at(-3j * steps, radius).line(SHINE, 0.05, -0.8, -0.6 - 0.26j, -0.2 - 0.33j)


def _roll(pen: Pen, crust: str, filling: str) -> complex:
    pen.raised(14).line(crust, 164, -70 + 44j, 96 - 6j)
    for n in range(4):
        pen.at(n * (38 - 11.5j)).line("#fffaf099", 7, -18 - 44j, 42 - 18j, 40 + 56j)
    pen.oval("#fbebc8", -76 + 46j, 72, 74)
    pen.line(filling, 14, *(rect(4 + n * 3, n * 0.8) - 76 + 46j for n in range(20)))
    return 50 - 72j


def _scoops(pen: Pen) -> complex:
    for place in (-76j, -68 - 10j, 68 - 10j):
        pen.raised(8).oval("#f6e0b2", place, 76, rough=0.015)
        pen.oval("#fff5dc", place - 7 - 8j, 64, rough=0.03)
    pen.oval("#2b4f4c", 112j, 76, 20)
    pen.raised(8).shape("#35605c", 110, -162 + 1j, -162, 162, 162 + 1j, 130 + 116j, -130 + 116j)
    pen.line("#ffffff33", 9, -130 + 26j, -116 + 70j, -76 + 88j)
    return -146j
