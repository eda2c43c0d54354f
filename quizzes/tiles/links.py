"""The address of a hand's picture."""

from collections.abc import Sequence

from django.urls import reverse

from quizzes.rules import notation
from quizzes.rules.hands import Hand, Meld
from quizzes.rules.tileset import Tile
from quizzes.tiles.layout import Discards, Tiles, as_hand, as_tiles, write_river


def picture_url(
    hand: Hand | Tiles = (),
    extra: Tile | str | None = None,
    *,
    dora: Tiles = (),
    ura: Tiles = (),
    rivers: Sequence[Discards] = (),
    melds: Sequence[Sequence[Meld]] = (),
    preview: bool = False,
) -> str:
    query = [
        ("hand", str(as_hand(hand))),
        ("extra", notation.write(as_tiles(extra))),
        ("dora", notation.write(as_tiles(dora))),
        ("ura", notation.write(as_tiles(ura))),
        *(("river", write_river(river)) for river in rivers),
        *(("melds", str(Hand((), tuple(own))).strip()) for own in melds),
        ("preview", "1" if preview else ""),
    ]
    return reverse("tiles:hand-picture", query=[(name, value) for name, value in query if value])
