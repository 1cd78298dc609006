"""The shapes that food is cut into, each about 10 units in radius."""

from cmath import rect
from typing import Literal

from vitrina.demo.drawing.pen import SHINE, Pen

Cut = Literal[
    "sausage", "wheel", "round", "ring", "cube", "chunk", "rasher", "stick", "leaf", "sprig",
    "mushroom", "shrimp", "wedge", "drumstick", "seed", "strip",
]  # fmt: skip


def piece(pen: Pen, cut: Cut, outer: str, inner: str) -> None:
    base = pen.raised()
    match cut:
        case "sausage" | "chunk":
            ry, rough = (10, 0.015) if cut == "sausage" else (7.4, 0.045)
            base.oval(outer, 0, 10, ry, rough)
            pen.oval(inner, -0.3 - 0.3j, 8.7, ry - 1.4, rough)
            for n, spot in enumerate(pen.spots(9, ry * 0.74)):
                pen.oval("#ffe9c899" if n % 3 else outer, spot, 0.6 + n % 2 * 0.4, 0.65)
        case "wheel":
            base.oval(outer, 0, 10)
            pen.oval(inner, 0, 8.5)
            for n in range(6):
                pen.at(0, 1, 60 * n).shape(outer + "99", 2, 1, 7.4 - 3.3j, 7.4 + 3.3j)
                pen.at(0, 1, 60 * n).oval("#fff0b8", 4.8, 1.2, 0.6)
        case "round":
            base.oval(outer, 0, 10, rough=0.025)
            pen.oval(inner, -1 - 1j, 5.6)
            pen.oval(SHINE, -3 - 3j, 2, 1.5)
        case "ring":
            # In halves, as an outline that crosses itself leaves a hole.
            for brush, colour, width, radius in ((base, outer, 4.2, 8), (pen, inner, 1.5, 7.5)):
                for side in (radius, -radius):
                    brush.line(colour, width, *(rect(side, n * 0.314) for n in range(11)))
        case "cube":
            base.shape(outer, 3, -8 - 7j, 8 - 8j, 7 + 8j, -8 + 7j)
            pen.shape(inner, 3, -7 - 6j, 6 - 7j, 5 + 5.5j, -7 + 5j)
        case "strip":
            base.shape(outer, 3, -9 - 6j, 12 - 5j, 9 + 5j, -11 + 6j)
            pen.shape(inner, 3, -8.4 - 5.2j, 11 - 4.3j, 8.3 + 3.6j, -10 + 4.6j)
            for x in (-3, 3):
                pen.line(outer + "aa", 1.2, x + 1 - 2.8j, x - 1 + 2j)
        case "rasher":
            wave = (-9, -4 - 3j, 4 + 3j, 9)
            base.line(outer, 8, *wave)
            pen.line(inner, 1.6, *(point - 1.6j for point in wave))
            pen.line(inner, 0.9, *(point + 1.8j for point in wave))
        case "stick":
            base.box(outer, 0, 11, 2.5, 1.6)
            pen.box(inner, -0.5j, 10.3, 1.5, 1.2)
        case "leaf":
            base.shape(outer, 8, -10, -4 - 8j, 5 - 6j, 12, 12 + 0.1j, 5 + 6j, -4 + 8j)
            pen.line(inner, 0.8, -11, -0.6j, 8)
            for x in (-6, -2, 2):
                pen.line(inner, 0.45, x + 3 - 3.6j, x - 1.5, x + 3 + 3.4j)
        case "sprig":
            base.line(outer, 1.2, -10, -1j, 10)
            for x in (-6, -1, 4):
                pen.line(inner if x < 0 else outer, 1.7, x + 4 - 5j, x - 3, x + 4 + 4j)
        case "mushroom":
            base.shape(outer, 7, -12 + 3j, -8 - 9j, 8 - 9j, 12 + 3j)
            pen.shape(inner, 6, -10 + 2j, -6.5 - 7j, 6.5 - 7j, 10 + 2j)
            pen.oval(outer, 0.6j, 6.4, 2.2)
            pen.shape(inner, 1.5, -2.2 - 3j, 2.2 - 3j, 3.4 + 9j, -3.4 + 9j)
        case "shrimp":
            base.shape(outer, 1.5, -6.5 - 1j, -9 - 9j, -5 - 7j, -1 - 8j)
            for colour, reach, girth in ((outer, 6.6, 1), (inner, 6.1, 0.62)):
                for n in range(12):
                    pen.oval(colour, rect(reach, 3.6 - n * 0.36), (1.9 + n * 0.19) * girth)
            for n in range(5):
                pen.line(outer, 0.7, rect(3.8, 2.5 - n * 0.6), rect(8.6, 2.5 - n * 0.6))
        case "wedge":
            base.shape(outer, 9, -12 - 3j, -12 - 3.1j, 12 - 3.1j, 12 - 3j, 6 + 6j, -6 + 6j)
            pen.shape(inner, 9, -10 - 3j, -10 - 3.1j, 10 - 3.1j, 10 - 3j, 5 + 3.8j, -5 + 3.8j)
        case "drumstick":
            base.line("#f6e3c0", 2.2, 0, 10)
            base.line("#f6e3c0", 2.4, 10.5 - 0.9j, 10.5 + 0.9j)
            base.shape(
                outer, 6, -11 - 5j, -2 - 6j, 3 - 2j, 7 - 2j, 7 + 2j, 3 + 2j, -2 + 6j, -11 + 5j
            )
            pen.oval(inner, -4.6 - 0.6j, 5.2, 3.7, 0.06)
            pen.line(SHINE, 0.8, -8 - 1.5j, -6 - 3.4j, -3 - 2.8j)
        case "seed":
            base.oval(outer, 0, 10, 7)
            pen.oval(inner, -2 - 2j, 5, 3)
