import re

import pytest

from quizzes.display.board import Board, RiverTile, Seat, board, board_of
from quizzes.rules import EMA_2025, Wind
from quizzes.rules.notation import tile
from quizzes.rules.table import events, position, replay

START = "turn S; wall 40; S hand 234m 567p 2378s 555z; S river 9m"
DECLARED = "S draw 2s; S riichi; S discard 3s"


def seen(script, viewer=Wind.SOUTH, **options):
    run = events(script)
    return board_of(replay(position(START, EMA_2025), run)[-1], viewer, run[-1], **options)


def test_the_viewer_sits_at_the_bottom_and_play_passes_to_the_right():
    html = board(seen(DECLARED))
    assert re.findall(r'at-(\w+)" role="group" aria-label="([^"]+)"', html) == [
        ("bottom", "South (you)"),
        ("right", "West"),
        ("top", "North"),
        ("left", "East"),
    ]
    assert "Wall: 39" in html


def test_an_onlooker_has_no_seat():
    assert "(you)" not in board(seen(DECLARED, viewer=None))


def test_no_concealed_tile_is_in_the_markup():
    assert re.findall(r'data-tile="(..)"', board(seen(DECLARED, Wind.NORTH))) == ["9m", "3s"]


def test_a_declaration_is_spoken_then_turned_and_lit():
    assert [seat.says for seat in seen("S draw 2s; S riichi").seats] == ["Riichi", "", "", ""]
    south = seen(DECLARED).seats[0]
    assert south.river[-1] == RiverTile(tile("3s"), turned=True, lit=True)
    assert (south.says, south.stick) == ("", False)


def test_a_called_declaration_tile_stays_in_the_river_and_the_stick_is_down():
    south, west, *_others = seen(f"{DECLARED}; W pon 3s").seats
    assert south.river[-1] == RiverTile(tile("3s"), turned=True, called=True)
    assert south.stick
    assert south.score == west.score - 1000
    assert (west.says, west.to_play, len(west.melds)) == ("Pon", True, 1)


@pytest.mark.parametrize(
    ("calls", "laid"),
    [
        ("W chii 3s 12s", "3s- 1s 2s"),
        ("W pon 3s", "3s- 3s 3s"),
        ("N pon 3s", "3s 3s- 3s"),
        ("E pon 3s", "3s 3s 3s-"),
        ("N pon 3s; N discard 1z; E draw; E discard 2z; S draw 4s; S discard 4s; W chii 4s 23s",
         "4s- 2s 3s 3s 3s- 3s"),
    ],
)  # fmt: skip
def test_a_meld_shows_which_tile_was_called_and_from_whom(calls, laid):
    html = board(seen(f"{DECLARED}; {calls}"))
    melds = "".join(re.findall(r'class="melds".*?</span></span>', html))
    found = re.findall(r'( turned)?" data-tile="(..)"', melds)
    assert " ".join(name + "-" * bool(turned) for turned, name in found) == laid


def test_payments_are_shown_only_when_asked_for():
    script = f"{DECLARED}; W draw; W discard 9s; S ron"
    before, after = seen(script), seen(script, settled=True)
    assert before.seats[0].stick
    assert before.seats[0].score == before.seats[1].score - 1000
    assert not after.seats[0].stick
    assert after.seats[0].score > after.seats[2].score > after.seats[1].score


def test_a_bubble_stays_text():
    html = board(Board(tuple(Seat(wind, says="<b>Pon") for wind in Wind)))
    assert html.count("&lt;b&gt;Pon") == 4


def test_counters_and_sticks_are_in_words():
    seats = tuple(Seat(wind) for wind in Wind)
    assert "<span>1 counter</span><span>2 riichi sticks</span>" in board(
        Board(seats, counters=1, sticks=2)
    )
    assert "counter" not in board(Board(seats))
