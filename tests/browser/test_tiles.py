"""The tiles' own layout, on a page that holds nothing else."""

import pytest

from quizzes.display.board import Board, RiverTile, Seat
from quizzes.rules.hands import meld
from quizzes.rules.notation import tiles
from quizzes.rules.tileset import Wind
from tests.browser.checks import assert_accessible, assert_fits
from tests.rendering import rendered

PAGE = """<!doctype html><html lang="en"><title>Tiles</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="{{ static('css/site.css') }}">
<link rel="stylesheet" href="{{ static('css/tiles.css') }}">
{% if body %}<link rel="stylesheet" href="{{ static('css/projector.css') }}">{% endif %}
<body class="{{ body }}"><main>{{ draw_board(board) }}
<div class="felt">{{ draw.indicators("3m", "8s") }}
{{ draw.hand("123m406p1789s567z", "1s", label="Drawn") }}
{{ draw.hand("1m kan:1111z kan:2222z ankan:3333z kan:4444z", "1m", lit="1m") }}</div></main>"""
RIVER = tuple(RiverTile(each, turned=each.rank == 7) for each in tiles("123456789m123456789p"))
MELDS = (meld("pon", "555z"), meld("chi", "123s"))
BOARD = Board(
    tuple(Seat(wind, 25000, RIVER, MELDS, stick=True, says="Pon") for wind in Wind),
    wall=4,
    counters=2,
    dora=tiles("12345s"),
)


def show(page, body=""):
    """Opens the page, and returns the names of the sprites that it fetched."""
    html = rendered(PAGE, board=BOARD, body=body)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page.route("**/specimen", lambda route: route.fulfill(body=html, content_type="text/html"))
    with page.expect_request("**/*.webp"):
        page.goto("/specimen", wait_until="networkidle")
    return [name for name in fetched if name.endswith(".webp")]


@pytest.mark.parametrize("width", [320, 390])
def test_a_late_table_and_four_kans_fit_a_phone(new_phone, width):
    page = new_phone(viewport={"width": width, "height": 844}, device_scale_factor=3)
    assert show(page) == ["faces.webp"]
    assert_fits(page)
    assert_accessible(page)
    assert page.locator(".board").bounding_box()["height"] <= 340
    in_hand = page.locator(".hand").first.locator(".tile")
    first, drawn = in_hand.first.bounding_box(), in_hand.last.bounding_box()
    assert drawn["y"] == pytest.approx(first["y"], abs=1)
    assert page.locator(".felt .indicators .tile").first.bounding_box()["width"] >= first["width"]


@pytest.mark.parametrize(
    ("body", "sprite"), [("", "faces.webp"), ("projector", "faces-large.webp")]
)
def test_only_a_projector_fetches_the_large_sprite(desktop, body, sprite):
    assert show(desktop, body) == [sprite]
