"""Tiles as HTML, styled by tiles.css. Everything is a span, so it may stand in a label or button.

Wherever tiles are wanted, notation will do. `lit` is a multiset of tiles to light up, and
`size` is "small" or "large", or for a hand "readable".
"""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from itertools import accumulate, islice, pairwise, zip_longest

from django.utils.html import conditional_escape
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from quizzes.rules.hands import Hand, Meld, MeldKind
from quizzes.rules.tileset import FACES, Tile
from quizzes.tiles.layout import (
    GAP,
    Call,
    Discards,
    Placed,
    Tiles,
    as_hand,
    as_river,
    as_tile,
    as_tiles,
    lay_meld,
    lit_melds,
    lit_places,
    river_rows,
    unbroken_lengths,
)
from quizzes.wording.tile_names import corner_mark, tile_name

# In tile widths, as in tiles.css.
USUAL_LINE = 14.5
LONGEST_LINE = 17
READABLE = "readable"
# A browser may break a line between a tile or a button and one of these marks.
CLOSING_PUNCTUATION = ".,:?!”、。，：？！）"
_TILES_THEN_PUNCTUATION = re.compile(
    rf'<span class="tiles(?: small)?">(?:<i [^>]*></i>)+</span>[{CLOSING_PUNCTUATION}]'
)
_UPRIGHT = {face: Placed(face) for face in FACES}


def span(classes: str, *content: str, name: str = "") -> SafeString:
    """Wrap markup that is already safe; a `name` makes it a group for screen readers."""
    return SafeString(f"{_opening_tag(classes, name)}{''.join(content)}</span>")


@lru_cache(512)
def _opening_tag(classes: str, name: str) -> str:
    group = f' role="group" aria-label="{escape(name)}"' if name else ""
    return f'<span class="{escape(classes.strip())}"{group}>'


def unbroken(*content: str) -> SafeString:
    """Markup that stays on one line."""
    return span("unbroken", *content)


def keep_punctuation_with_tiles(html: str) -> SafeString:
    """Keep each mark that follows a row of tiles on the same line. `html` must be safe already."""
    return SafeString(_TILES_THEN_PUNCTUATION.sub(lambda found: unbroken(found[0]), html))


def _image(classes: str, name: str, data: str = "") -> SafeString:
    attributes = f'class="{escape(classes.strip())}"{data} role="img" aria-label="{escape(name)}"'
    return SafeString(f"<i {attributes}></i>")


@cache
def _face(
    language: str, face: Tile, lit: bool, turned: bool, called: bool = False, size: str = ""
) -> SafeString:
    classes, name = "tile", tile_name(face)
    if turned:
        classes, name = f"{classes} turned", _("%(tile)s, sideways") % {"tile": name}
    if called:
        classes, name = f"{classes} called", _("%(tile)s, called") % {"tile": name}
    if lit:
        classes, name = f"{classes} lit", _("%(tile)s, highlighted") % {"tile": name}
    data = f' data-tile="{face}" data-mark="{escape(corner_mark(face))}"'
    return _image(f"{classes} {size}", name, data)


def tile(face: Tile | str, lit: bool = False, turned: bool = False, size: str = "") -> SafeString:
    return _face(get_language(), as_tile(face), bool(lit), bool(turned), size=size)


def back(size: str = "") -> SafeString:
    return _image(f"tile back {size}", _("Face-down tile"))


def stick() -> SafeString:
    return _image("stick", _("Riichi stick"))


def _draw(blocks: Sequence[Sequence[Placed]], lit: Tiles, whole: Collection[int] = ()) -> list[str]:
    """The markup of each block, with `lit` shared out over all, and those at `whole` all lit."""
    language = get_language()
    lights: Collection[int] = ()
    if wanted := as_tiles(lit):
        lights = lit_places([each.tile for block in blocks for each in block], wanted)
    drawn, first = [], 0
    for number, block in enumerate(blocks):
        all_lit = number in whole
        faces = [
            back() if face is None else _face(language, face, all_lit or place in lights, turned)
            for place, (face, turned) in enumerate(block, first)
        ]
        drawn.append("".join(faces))
        first += len(block)
    return drawn


def _upright(some: Tiles | None) -> list[Placed]:
    return [_UPRIGHT[each] for each in as_tiles(some)]


def _set(block: object, content: str) -> str:
    if not isinstance(block, Meld):
        return span("tile-set", content)
    names = {
        MeldKind.CHI: _("Chii"),
        MeldKind.PON: _("Pon"),
        MeldKind.KAN: _("Open kan"),
        MeldKind.ANKAN: _("Concealed kan"),
    }
    return span("tile-set", content, name=names[block.kind])


def _line(classes: str, blocks: Sequence[Sequence[Placed]], content: Iterable[str]) -> SafeString:
    """Shrink a long line a little to fit; a very long one wraps between its blocks instead."""
    widths = [each.width for block in blocks for each in block]
    length = sum(widths) + GAP * (sum(map(bool, blocks)) - 1)
    fit = f" fit-{math.ceil(length)}" if USUAL_LINE < length <= LONGEST_LINE else ""
    return span(classes, span(f"tile-line{fit}", *content))


def tiles(some: Tiles, lit: Tiles = (), size: str = "") -> SafeString:
    """A row in the order given. Inside a sentence it takes the size of the text."""
    return span(f"tiles {size}", *_draw([_upright(some)], lit))


def melds(
    some: Iterable[Meld], lit: Tiles = (), size: str = "", calls: Sequence[Call | None] = ()
) -> SafeString:
    laid = tuple(some)
    drawn = _draw([lay_meld(each, call) for each, call in zip_longest(laid, calls)], lit)
    return span(f"melds {size}", *map(_set, laid, drawn))


def as_placed(placed: Sequence[Placed], added: bool = False) -> SafeString:
    """Tiles exactly as placed. With `added`, a kan's fourth tile lies above the turned one."""
    drawn = _draw([[each] for each in placed], ())
    if added:
        at = [each.turned for each in placed].index(True)
        drawn[at] = span("tile-pile", drawn[at], drawn[at])
    return _line("hand", [placed], [span("tile-set", *drawn)])


def wall_side(length: int, height: int, name: str) -> SafeString:
    """One side of the wall, face down. It is spoken as `name`, and styled by handling.css."""
    rows = span("tile-set", '<i class="tile back"></i>' * length) * height
    return SafeString(
        f'<span class="wall-side" role="img" aria-label="{escape(name)}">{rows}</span>'
    )


def hand(
    held: Hand | Tiles,
    extra: Tile | str | None = None,
    lit: Tiles = (),
    label: str = "",
    size: str = "",
) -> SafeString:
    """The concealed tiles, then `extra` (which `held` does not include), then the melds.

    With `size="readable"` it breaks between suits where one row would make its tiles too small.
    """
    held = as_hand(held)
    in_suits = size == READABLE
    upright = [_UPRIGHT[each] for each in held.tiles]
    lengths = unbroken_lengths(held.tiles) if in_suits else [len(upright)]
    parts = [upright[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]
    others = [_upright(extra), *map(lay_meld, held.melds)]
    whole: Sequence[int] = ()
    if held.melds and lit:
        whole, lit = lit_melds(held.add(*as_tiles(extra)), as_tiles(lit))
    first_meld = len(parts) + 1
    drawn = _draw(parts + others, lit, [first_meld + place for place in whole])
    *concealed, apart = drawn[:first_meld]
    if apart:
        caption = f"<small>{conditional_escape(label)}</small>" if label else ""
        apart = span("tile-extra", caption, apart)
    if in_suits and concealed:
        # The last suit takes the drawn tile with it, so that it is not left on a row of its own.
        concealed[-1], apart = concealed[-1] + apart, ""
    content: list[str] = [span("tile-set", each) for each in concealed if each]
    content += [apart, *map(_set, held.melds, drawn[first_meld:])]
    classes = f"hand {size} in-suits" if in_suits else f"hand {size}"
    return _line(classes, [upright, *others], content)


def groups(
    sets: str | Iterable[Meld | Tiles],
    lit: Tiles = (),
    lit_groups: Collection[int] = (),
    size: str = "",
) -> SafeString:
    """A hand regrouped, such as "123m 44p pon:555z". `lit_groups` lights sets by position."""
    parts = [
        as_hand(each).melds[0] if isinstance(each, str) and ":" in each else each
        for each in (sets.split() if isinstance(sets, str) else sets)
    ]
    blocks = [lay_meld(each) if isinstance(each, Meld) else _upright(each) for each in parts]
    return _line(f"hand {size}", blocks, map(_set, parts, _draw(blocks, lit, lit_groups)))


def river(discards: Discards, lit: Tiles = (), size: str = "") -> SafeString:
    language, laid = get_language(), as_river(discards)
    places = lit_places([each.tile for each in laid], as_tiles(lit))
    drawn = (
        _face(language, each.tile, each.lit or place in places, each.turned, each.called)
        for place, each in enumerate(laid)
    )
    rows = (span("tile-set", *islice(drawn, len(row))) for row in river_rows(laid))
    return span(f"river {size}", *rows, name=_("Discards"))


def indicators(dora: Tiles, ura: Tiles = (), lit: Tiles = (), size: str = "") -> SafeString:
    """Each row is captioned, since beginners take the indicator for the dora itself."""
    captions = (_("Dora indicators"), _("Ura indicators"))
    drawn = _draw([_upright(dora), _upright(ura)], lit)
    rows = (
        span("indicator-row", f"<small>{escape(caption)}</small>", span("tile-set", row))
        for caption, row in zip(captions, drawn, strict=True)
        if row
    )
    return span(f"indicators {size}", *rows)
