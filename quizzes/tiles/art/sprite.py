"""All the faces in one image: a row for each suit, a column for each rank, red fives first."""

from io import BytesIO

from PIL import Image

from quizzes.rules.tileset import DRAGONS, FACES, SUITS
from quizzes.tiles.art.faces import face
from quizzes.tiles.art.pen import GREEN, HEIGHT, NAVY, RED, WIDTH
from quizzes.tiles.art.pieces import piece

# File name, and the width of one face in it.
SPRITES = {"faces.webp": 120, "faces-large.webp": 270}
OPACITY_STEPS = 4


def sprite(width: int) -> bytes:
    height = width * HEIGHT // WIDTH
    sheet = Image.new("RGBA", (10 * width, len(SUITS) * height))
    # A clear margin keeps a neighbour from bleeding in when the browser scales the sheet.
    margin = width // 36
    for tile in FACES:
        art = face(tile).resize((width - 2 * margin, height - 2 * margin), Image.Resampling.HAMMING)
        column, row = 0 if tile.red else tile.rank, SUITS.index(tile.suit)
        sheet.paste(art, (column * width + margin, row * height + margin))
    written = BytesIO()
    _with_few_colours(sheet).save(written, "WEBP", lossless=True, quality=100, method=5)
    return written.getvalue()


def _with_few_colours(sheet: Image.Image) -> Image.Image:
    """Three inks at a few opacities: lossless WebP packs these smaller and sharper than lossy."""
    inks = Image.new("P", (1, 1))
    inks.putpalette([channel for ink in (NAVY, RED, GREEN) for channel in ink[:3]])
    flat = sheet.convert("RGB").quantize(palette=inks, dither=Image.Dither.NONE).convert("RGBA")
    step = 255 / OPACITY_STEPS
    flat.putalpha(sheet.getchannel("A").point(lambda alpha: round(round(alpha / step) * step)))
    return flat


def favicon() -> bytes:
    """The red dragon, which is the one face still clear at 16 pixels."""
    tile = piece(DRAGONS[2], 43)
    icon = Image.new("RGBA", (64, 64))
    icon.paste(tile, ((icon.width - tile.width) // 2, 0))
    written = BytesIO()
    icon.quantize(24).save(written, "PNG", optimize=True)
    return written.getvalue()
