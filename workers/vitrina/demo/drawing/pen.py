"""Smooth shapes on a picture. A point is a complex number, so one product turns and scales it."""

from cmath import rect
from dataclasses import dataclass, replace
from math import radians, sin, tau
from random import Random

from PIL import Image, ImageDraw, ImageFilter

SHADE, SHINE = "#5a24102e", "#ffffff55"


@dataclass(frozen=True)
class Pen:
    image: Image.Image
    random: Random
    origin: complex
    unit: complex
    height: float = 0

    def at(self, place: complex, scale: float = 1, degrees: float = 0) -> "Pen":
        unit = self.unit * rect(scale, radians(degrees))
        return Pen(self.image, self.random, self.origin + place * self.unit, unit)

    def raised(self, pixels: float = 5) -> "Pen":
        """What it draws casts a shadow."""
        return replace(self, height=pixels)

    def spots(self, count: int, radius: float) -> list[complex]:
        """A sunflower's spiral, shaken: even, yet not regular."""
        start, shake = self.random.uniform(0, tau), 0.2 * radius / count**0.5
        return [
            rect(radius * ((n + 0.4) / count) ** 0.5, start + 2.39996 * n)
            + rect(shake, self.random.uniform(0, tau))
            for n in range(count)
        ]

    def oval(self, colour: str, at: complex, rx: float, ry: float = 0, rough: float = 0) -> None:
        steps = min(120, 12 + int(rx * abs(self.unit) / 2))
        a, b = self.random.uniform(0, tau), self.random.uniform(0, tau)
        angles = (tau * n / steps for n in range(steps))
        rim = (rect(1 + rough * (sin(3 * t + a) + sin(7 * t + b) / 2), t) for t in angles)
        self._fill(colour, [at + complex(p.real * rx, p.imag * (ry or rx)) for p in rim])

    def shape(self, colour: str, rounding: float, *corners: complex) -> None:
        self._fill(colour, _rounded([corners[-1], *corners, corners[0]], rounding))

    def box(self, colour: str, at: complex, rx: float, ry: float, rounding: float) -> None:
        corner = complex(rx, ry)
        mirrored = corner.conjugate()
        self.shape(colour, rounding, at + corner, at + mirrored, at - corner, at - mirrored)

    def line(self, colour: str, width: float, *through: complex) -> None:
        path = [through[0], *_rounded(list(through), 1000), through[-1]]
        ahead = [b - a for a, b in zip([path[0], *path], [*path[1:], path[-1]], strict=False)]
        sides = [(p, d / abs(d) * width / 2j) for p, d in zip(path, ahead, strict=True) if d]
        outline = []
        for edge in (sides, [(p, -side) for p, side in reversed(sides)]):
            end, side = edge[-1]
            outline += [p + s for p, s in edge]
            outline += [end + side * rect(1, tau * n / 16) for n in range(1, 8)]
        self._fill(colour, outline)

    def _fill(self, colour: str, outline: list[complex]) -> None:
        points = [self.origin + self.unit * point for point in outline]
        draw, fall = ImageDraw.Draw(self.image, "RGBA"), self.height * (0.6 + 1j)
        if self.height > 10:
            self._blur_shadow([p + fall for p in points])
        elif self.height:
            draw.polygon(_pairs([p + fall for p in points]), SHADE)
        draw.polygon(_pairs(points), colour)

    def _blur_shadow(self, points: list[complex]) -> None:
        # Blurred at an eighth of the size, where it costs next to nothing.
        mask = Image.new("L", (self.image.width // 8, self.image.height // 8))
        ImageDraw.Draw(mask).polygon(_pairs([p / 8 for p in points]), 80)
        mask = mask.filter(ImageFilter.GaussianBlur(self.height / 10))
        if box := mask.getbbox():
            mask = mask.crop(box)
            mask = mask.resize((mask.width * 8, mask.height * 8), Image.Resampling.BILINEAR)
            self.image.paste(SHADE[:7], (box[0] * 8, box[1] * 8), mask)


def _rounded(path: list[complex], radius: float) -> list[complex]:
    curve = []
    for before, corner, after in zip(path, path[1:], path[2:], strict=False):
        a, b = (d * min(0.5, radius / abs(d)) for d in (before - corner, after - corner))
        curve += [corner + a * (1 - n / 7) ** 2 + b * (n / 7) ** 2 for n in range(8)]
    return curve


def _pairs(points: list[complex]) -> list[tuple[int, int]]:
    return [(round(p.real), round(p.imag)) for p in points]
