import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzes.rules.notation import tile, tiles
from quizzes.rules.tileset import FACES, Wind
from quizzes.tiles import markup
from quizzes.tiles.layout import PHONE_ROW, RiverTile, lit_places, unbroken_lengths
from quizzes.wording.tile_names import tile_name, wind_name
from tests.rendering import rendered


def drawn(html):
    """Each tile in order: `#` is face down; `*` follows a lit tile and `-` a turned one."""
    found = re.findall(r'<i class="tile([^"]*)"(?: data-tile="(..)")?', html)
    return " ".join(
        (name or "#") + "*" * ("lit" in classes) + "-" * ("turned" in classes)
        for classes, name in found
    )


def test_every_face_has_its_own_spoken_name():
    assert len({tile_name(face) for face in FACES}) == 37
    assert [tile_name(each) for each in tiles("3m0p5z6z7z")] == [
        "3 of characters",
        "red 5 of circles",
        "White dragon",
        "Green dragon",
        "Red dragon",
    ]
    assert [wind_name(wind) for wind in Wind] == ["East", "South", "West", "North"]


def test_a_tile_says_how_it_lies():
    html = markup.tile("9s", lit=True, turned=True)
    assert 'role="img" aria-label="9 of bamboo, sideways, highlighted"' in html


@pytest.mark.parametrize(
    ("row", "lit", "expected"),
    [
        ("333m", "3m", "3m* 3m 3m"),
        ("333m", "33m", "3m* 3m* 3m"),
        ("05p", "5p", "0p 5p*"),
        ("05p", "55p", "0p* 5p*"),
        ("06p", "5p", "0p* 6p"),
        ("56p", "0p", "5p 6p"),
        ("12s", "1m", "1s 2s"),
    ],
)
def test_lit_tiles_are_used_up_from_the_left(row, lit, expected):
    assert drawn(markup.tiles(row, lit)) == expected


@given(st.lists(st.sampled_from(FACES), max_size=14), st.data())
def test_lighting_part_of_a_row_lights_exactly_that_part(row, data):
    part = data.draw(st.permutations(row))[: data.draw(st.integers(0, len(row)))]
    assert Counter(row[place] for place in lit_places(row, part)) == Counter(part)


def test_a_hand_is_concealed_tiles_then_the_extra_then_melds():
    html = markup.hand("32m 11z pon:777z ankan:5505s", "1m", lit="1m7z", label="Drawn")
    assert drawn(html) == "2m 3m 1z 1z 1m* 7z*- 7z 7z # 0s 5s #"
    assert "<small>Drawn</small>" in html
    assert 'aria-label="Concealed kan"' in html


def test_a_label_stays_text():
    assert "&lt;b&gt;" in markup.hand("1m", "1m", label="<b>")


def test_groups_can_be_lit_by_position():
    html = markup.groups("333m 345m pon:111z", lit_groups=[1])
    assert drawn(html) == "3m 3m 3m 3m* 4m* 5m* 1z- 1z 1z"


def test_a_river_runs_in_rows_of_six():
    last = [RiverTile(tile("1z"), turned=True, called=True), RiverTile(tile("2z"), lit=True)]
    html = markup.river([*tiles("654321p"), *last])
    rows = [drawn(row) for row in html.split("tile-set")[1:]]
    assert rows == ["6p 5p 4p 3p 2p 1p", "1z- 2z*"]
    assert "East, sideways, called" in html


def test_ura_are_captioned_only_when_shown():
    assert "Ura" not in markup.indicators("3m")
    assert drawn(markup.indicators("3m", "9s")) == "3m 9s"


def test_tags_take_values_or_notation():
    source = '{{ draw.hand("21m", extra, lit="3m") }}{{ draw.back() }}{{ "1z"|tile_name }}'
    html = rendered(source, extra=tile("3m"))
    assert drawn(html) == "1m 2m 3m* #"
    assert html.endswith("East")


@pytest.mark.parametrize(
    ("held", "extra", "lit", "places"),
    [
        ("33567m34p chi:456m pon:666s", "6m", "456m666s", range(8, 14)),
        ("345p2255s333z chi:345p", None, "345p", range(10, 13)),
        ("5666778s chi:123s chi:456s", "9s", "123456789s", [4, 6, *range(7, 14)]),
        ("123456s1z chi:234s chi:789s", "1z", "123456789s", [*range(6), 11, 12, 13]),
        ("345m1z chi:345m pon:555z", "1z", "3m", [0]),
    ],
)
def test_a_meld_is_lit_rather_than_concealed_tiles_that_look_the_same(held, extra, lit, places):
    classes = re.findall(r'<i class="(tile[^"]*)"', markup.hand(held, extra, lit))
    assert [place for place, each in enumerate(classes) if "lit" in each] == list(places)


@pytest.mark.parametrize(
    ("held", "lengths"),
    [
        ("123m406p78s11567z", [3, 3, 2, 5]),
        ("12345678m12345p", [8, 5]),
        ("1122334777889m", [7, 6]),  # at the gap
        ("1112223344566m", [6, 7]),  # not inside a pair
        ("12m112233789p11z", [2, 6, 3, 2]),
        ("", []),
    ],
)
def test_a_hand_may_break_between_suits_and_inside_a_long_one(held, lengths):
    assert unbroken_lengths(sorted(tiles(held))) == lengths


@given(st.lists(st.sampled_from(tiles("1234056789m19p7z")), max_size=14), st.data())
def test_a_readable_hand_has_the_same_tiles_in_parts_that_fit_a_phone(held, data):
    lit = data.draw(st.lists(st.sampled_from(FACES), max_size=3))
    assert drawn(markup.hand(held, "1s", lit, size="readable")) == drawn(
        markup.hand(held, "1s", lit)
    )
    assert all(0 < length <= PHONE_ROW for length in unbroken_lengths(sorted(held)))
