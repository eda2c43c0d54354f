"""The address of a hand's picture."""

from collections.abc import Sequence

from django.urls import reverse

from quizzes.rules import notation
from quizzes.rules.hands import Hand
from quizzes.rules.tileset import Tile
from quizzes.tiles.layout import Tiles, as_hand, as_tiles


def picture_url(
    hand: Hand | Tiles = (),
    extra: Tile | str | None = None,
    *,
    dora: Tiles = (),
    ura: Tiles = (),
    rivers: Sequence[Tiles] = (),
    preview: bool = False,
) -> str:
    query = [
        ("hand", str(as_hand(hand))),
        ("extra", notation.write(as_tiles(extra))),
        ("dora", notation.write(as_tiles(dora))),
        ("ura", notation.write(as_tiles(ura))),
        *(("river", notation.write(as_tiles(river))) for river in rivers),
        ("preview", "1" if preview else ""),
    ]
    return reverse("tiles:hand-picture", query=[(name, value) for name, value in query if value])
