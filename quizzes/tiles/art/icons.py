"""Icons for a home screen: the red dragon above a riichi stick, on felt."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from quizzes.rules.tileset import DRAGONS
from quizzes.tiles.art.pieces import STICK, piece, riichi_stick

FELT = "#176046"
_DRAWN_SIZE = 1024


class Icon(NamedTuple):
    size: int
    tile_width: float  # as a share of the size
    corner_radius: float = 0  # none where the phone cuts the icon to a shape of its own


ICONS = {
    "192.png": Icon(192, tile_width=0.44, corner_radius=0.2),
    "512.png": Icon(512, tile_width=0.44, corner_radius=0.2),
    # Android may show no more than a circle across four fifths of it.
    "maskable.png": Icon(512, tile_width=0.34),
    "apple-touch.png": Icon(180, tile_width=0.42),
}


def draw_icon(icon: Icon) -> bytes:
    whole = Image.new("RGBA", (_DRAWN_SIZE, _DRAWN_SIZE))
    ImageDraw.Draw(whole).rounded_rectangle(
        (0, 0, _DRAWN_SIZE, _DRAWN_SIZE), icon.corner_radius * _DRAWN_SIZE, FELT
    )
    width = round(icon.tile_width * _DRAWN_SIZE)
    tile, stick = piece(DRAGONS[2], width), riichi_stick(round(1.3 * width / STICK[0]))
    gap = width // 9
    top = (_DRAWN_SIZE - tile.height - gap - stick.height) // 2
    whole.alpha_composite(tile, ((_DRAWN_SIZE - tile.width) // 2, top))
    whole.alpha_composite(stick, ((_DRAWN_SIZE - stick.width) // 2, top + tile.height + gap))
    written = BytesIO()
    whole.resize((icon.size, icon.size), Image.Resampling.HAMMING).save(
        written, "PNG", optimize=True
    )
    return written.getvalue()
