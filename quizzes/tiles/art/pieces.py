"""Whole tiles and sticks for pictures. On a page, tiles.css gives the faces the same body."""

from functools import cache, lru_cache

from PIL import Image, ImageDraw

from quizzes.rules.tileset import Tile
from quizzes.tiles.art.faces import face
from quizzes.tiles.art.pen import HEIGHT, RED, WIDTH
from quizzes.tiles.layout import TILE_HEIGHT

# In tile widths.
THICKNESS = 0.11
STICK = (3.4, 0.36)

IVORY, BONE, AMBER, EDGE, LIT = "#fffdf6", "#d8cfb8", "#dd9a33", "#8f866f", "#1769d6"
UNIT = 350  # a tile's width before scaling, which leaves a margin round the face


@cache
def _body(face_down: bool, turned: bool, lit: bool) -> Image.Image:
    upright = (UNIT, round(UNIT * TILE_HEIGHT))
    width, height = upright[::-1] if turned else upright
    thickness, radius = round(UNIT * THICKNESS), UNIT * 0.13
    top, bottom = (AMBER, BONE) if face_down else (IVORY, AMBER)
    body = Image.new("RGBA", (width, height + thickness))
    draw = ImageDraw.Draw(body)
    for drop, colour in ((thickness, bottom), (thickness // 2, BONE)):
        draw.rounded_rectangle((0, drop, width - 1, height + drop - 1), radius, colour)
    outline, stroke = (LIT, UNIT // 18) if lit else (EDGE, UNIT // 60)
    draw.rounded_rectangle((0, 0, width - 1, height - 1), radius, top, outline, stroke)
    return body


@lru_cache(maxsize=256)
def piece(tile: Tile | None, width: int, turned: bool = False, lit: bool = False) -> Image.Image:
    """A tile `width` pixels wide when upright; None is face down. Shared, so never draw on it."""
    whole = _body(tile is None, turned, lit).copy()
    if tile is not None:
        art = face(tile).rotate(90, expand=True) if turned else face(tile)
        margins = (UNIT - WIDTH) // 2, (round(UNIT * TILE_HEIGHT) - HEIGHT) // 2
        whole.alpha_composite(art, margins[::-1] if turned else margins)
    return _scaled(whole, width)


def riichi_stick(tile_width: int) -> Image.Image:
    length, height = (round(UNIT * side) for side in STICK)
    stick = Image.new("RGBA", (length, height))
    draw = ImageDraw.Draw(stick)
    draw.rounded_rectangle((0, 0, length - 1, height - 1), height / 2, IVORY, EDGE, UNIT // 60)
    draw.circle((length / 2, height / 2), height / 3, RED)
    return _scaled(stick, tile_width)


def _scaled(image: Image.Image, tile_width: int) -> Image.Image:
    width, height = (round(side * tile_width / UNIT) for side in image.size)
    return image.resize((width, height), Image.Resampling.HAMMING)
