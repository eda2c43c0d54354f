"""Smooth shapes on a transparent tile face, 300 units wide and 400 high."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]
Ink = tuple[int, int, int, int]

WIDTH, HEIGHT = 300, 400
SUPERSAMPLE = 2

NAVY: Ink = (22, 36, 74, 255)
RED: Ink = (196, 28, 36, 255)
GREEN: Ink = (12, 104, 60, 255)
CLEAR: Ink = (0, 0, 0, 0)  # cuts through to the tile's body


def polar(centre: Point, distance: float, degrees: float) -> Point:
    """Degrees run clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + distance * math.sin(angle), centre[1] - distance * math.cos(angle)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(__file__).with_name("glyphs.ttf"), 600)


class Pen:
    def __init__(self) -> None:
        self.image = Image.new("RGBA", (WIDTH * SUPERSAMPLE, HEIGHT * SUPERSAMPLE))
        self._draw = ImageDraw.Draw(self.image)

    def disc(self, centre: Point, radius: float, ink: Ink) -> None:
        x, y = centre
        self._draw.circle((x * SUPERSAMPLE, y * SUPERSAMPLE), radius * SUPERSAMPLE, ink)

    def polygon(self, corners: Sequence[Point], ink: Ink) -> None:
        self._draw.polygon([(x * SUPERSAMPLE, y * SUPERSAMPLE) for x, y in corners], ink)

    def line(self, start: Point, end: Point, width: float, ink: Ink) -> None:
        """A straight stroke with round ends."""
        ends = [(x * SUPERSAMPLE, y * SUPERSAMPLE) for x, y in (start, end)]
        self._draw.line(ends, ink, round(width * SUPERSAMPLE))
        self.disc(start, width / 2, ink)
        self.disc(end, width / 2, ink)

    def blob(self, corners: Sequence[Point], ink: Ink, halo: float = 0) -> None:
        """A polygon with its corners cut until it is a curve; a repeated corner stays sharp."""
        outline = list(corners)
        for _ in range(4):
            edges = zip(outline, outline[1:] + outline[:1], strict=True)
            outline = [between(*edge, share) for edge in edges for share in (0.25, 0.75)]
        if halo:
            for point in outline:
                self.disc(point, halo, CLEAR)
        self.polygon(outline, ink)

    def glyph(self, character: str, centre: Point, size: Point, ink: Ink, weight: int = 8) -> None:
        """A character stretched so that its strokes exactly fill `size`, as carvers do."""
        mask = Image.new("L", (800, 800))
        ImageDraw.Draw(mask).text((400, 400), character, 255, _font(), "mm", stroke_width=weight)
        width, height = (round(side * SUPERSAMPLE) for side in size)
        mask = mask.crop(mask.getbbox()).resize((width, height))
        strokes = Image.new("RGBA", mask.size, ink)
        strokes.putalpha(mask)
        x, y = (round(each * SUPERSAMPLE) for each in centre)
        self.image.alpha_composite(strokes, (x - width // 2, y - height // 2))
