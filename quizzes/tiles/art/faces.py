"""Each of the 37 faces, drawn once and then only ever scaled."""

from functools import cache

from PIL import Image

from quizzes.rules.tileset import Tile
from quizzes.tiles.art.bamboo import draw_bamboo
from quizzes.tiles.art.circles import draw_circles
from quizzes.tiles.art.pen import GREEN, HEIGHT, NAVY, RED, WIDTH, Ink, Pen

# Each numeral with the width and height that it is carved to.
NUMERALS = (
    ("一", (240, 42)),
    ("二", (236, 120)),
    ("三", (236, 150)),
    ("四", (228, 136)),
    ("伍", (206, 166)),
    ("六", (236, 162)),
    ("七", (222, 162)),
    ("八", (250, 140)),
    ("九", (236, 162)),
)
HONOURS = {
    1: ("東", (284, 336), NAVY),
    2: ("南", (272, 336), NAVY),
    3: ("西", (280, 272), NAVY),
    4: ("北", (284, 284), NAVY),
    6: ("發", (292, 332), GREEN),
    7: ("中", (244, 372), RED),
}
# A red five carries a dot, as real ones do, so that it shows without colour.
RED_DOTS = {"m": (276, 72), "p": (150, 26), "s": (150, 44)}


@cache
def face(tile: Tile) -> Image.Image:
    """The engraving alone, on a transparent ground. Shared, so never draw on it."""
    pen = Pen()
    only_ink = RED if tile.red else None
    if tile.suit == "m":
        _draw_characters(pen, tile.rank, only_ink)
    elif tile.suit == "p":
        draw_circles(pen, tile.rank, only_ink)
    elif tile.suit == "s":
        draw_bamboo(pen, tile.rank, only_ink)
    elif tile.rank in HONOURS:  # the white dragon is blank
        character, size, ink = HONOURS[tile.rank]
        pen.glyph(character, (150, 200), size, ink, weight=2 if character == "發" else 9)
    if tile.red:
        pen.disc(RED_DOTS[tile.suit], 22, RED)
    return pen.image.resize((WIDTH, HEIGHT), Image.Resampling.BOX)


def _draw_characters(pen: Pen, rank: int, only_ink: Ink | None) -> None:
    numeral, size = NUMERALS[rank - 1]
    pen.glyph(numeral, (150, 88), size, only_ink or NAVY, weight=12)
    pen.glyph("萬", (150, 290), (244, 212), RED, weight=4)
