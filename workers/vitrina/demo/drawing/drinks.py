"""Glasses from the side, and cups from above."""

from vitrina.demo.drawing.pantry import herbs, look_up, scatter
from vitrina.demo.drawing.pen import SHINE, Pen

COLOURS = {
    "клюкв": "#c21f3c",
    "облепих|апельс": "#f99d1c",
    "лимонад": "#f8dd62",
    "тархун": "#5cb548",
    "кола": "#4c2214",
    "яблоч": "#e9b43c",
    "американо": "#46230f",
    "капучино": "#b9743a",
    "латте": "#d09a5e",
    "раф": "#e2b880",
    "какао": "#86503a",
    "чай": "#b4500f",
}
FRUIT = {"клюкв": "брусника", "апельс": "апельсин", "облепих": "облепиха", "яблоч": "яблоки"}


def glass(pen: Pen, name: str, description: str) -> None:
    colour, fruit = look_up(name, COLOURS, "#b5dfe8"), look_up(name, FRUIT, "лимон")
    pen.raised(16).oval("#a96c3b", 186j, 140, 28)
    pen.shape("#fdf8ef", 22, -112 - 150j, 112 - 150j, 86 + 192j, -86 + 192j)
    pen.shape(colour, 16, -100 - 112j, 100 - 112j, 78 + 170j, -78 + 170j)
    pen.line("#35605c", 13, 30 - 100j, 44 - 190j, 47 - 206j, 62 - 212j, 104 - 222j)
    pen.line("#35605c55", 13, 30 - 100j, -8 + 150j)
    for place, turn in ((-44 - 70j, 14), (42 - 52j, -20), (-14 + 8j, 38)):
        pen.at(place, 1, turn).box(SHINE, 0, 33, 33, 12)
        pen.at(place, 1, turn).line("#ffffff99", 4, -22 + 4j, -22 - 22j, 4 - 22j)
    for spot in pen.spots(16, 62):
        pen.oval(SHINE, spot + 94j, pen.random.uniform(2, 6))
    pen.line(SHINE, 11, -84 - 90j, -66 + 140j)
    if fruit in ("брусника", "облепиха"):
        for place in (-140 + 176j, -112 + 192j, -168 + 194j, 128 + 188j, 158 + 176j):
            scatter(pen.at(place), fruit, 1, 1, 1.7)
    else:
        scatter(pen.at(-104 - 140j), fruit, 1, 1, 1.9)
    scatter(pen.at(100 - 138j), "базилик", 2, 20, 1.2)


def cup(pen: Pen, name: str, description: str) -> None:
    pen.raised(24).oval("#35605c", 0, 226)
    pen.oval("#427470", 0, 208)
    pen.raised(12).line("#fffcf5", 46, 120 + 48j, 200 + 80j)
    pen.raised(20).oval("#fffcf5", 0, 164)
    pen.oval("#e9dcc6", 0, 150)
    pen.oval("#a8642c" if "чай" not in name else "#d47c24", 1 + 3j, 140)
    pen.oval(look_up(name, COLOURS, "#b9743a"), 2 + 4j, 130, rough=0.012)
    if "чай" in name:
        scatter(pen.at(24 + 20j), "лимон", 1, 1, 2)
    if "чай" in name or "американо" in name:
        pen.line(SHINE, 9, -106 - 8j, -92 - 76j, -30 - 102j)
    elif "латте" in name:
        for n in range(6):
            pen.at(76j - 30j * n, 1 - n * 0.14).line("#fff6e4", 20, -78 - 36j, 40j, 78 - 36j)
        pen.line("#fff6e4", 6, -96j, 104j)
    else:
        lobe = (92j, 0.1 + 92j, 104 - 6j, 62 - 98j, -46j, -0.1 - 46j)
        pen.shape("#fff6e4", 70, *lobe, *(-point.conjugate() for point in lobe[3:1:-1]))
        herbs(pen, 30, 118, "#6e3a1c55")
