import re
from datetime import timedelta
from random import Random

import pytest
from django.contrib.auth import get_user_model
from django.utils import timezone

from quizzes.models import Answer
from quizzes.rules import tiles
from quizzes.table import screens, storage, views
from quizzes.table.deals import steered_deal
from quizzes.table.forms import MOVES
from quizzes.table.game import SeatedHand
from quizzes.table.models import PracticeGame
from quizzes.wording.say import say_plainly
from tests.quizzes.play.conservation import RULESETS, faults
from tests.quizzes.table.seated import after, careful_move, seated, stored
from tutor.operations import expiry

pytestmark = pytest.mark.django_db
DECLARE = "riichi turn discard:9m stick"


class Seat:
    def __init__(self, client, game):
        self.client, self.hand = client, stored(game)
        self.url = f"/table/{self.hand.token}/"

    def post(self, act, **more):
        self.hand.refresh_from_db()
        data = {"act": act, "moves": self.hand.moves} | more
        return self.client.post(self.url, data, headers={"HX-Request": "true"})

    def play(self, moves):
        return [self.post(act) for act in moves.split()][-1].text


def drawn(page):
    return set(re.findall(r'(?:data-tile="|discard:)(\d[mpsz])', page))


def test_a_hand_is_dealt_under_the_learners_rules_and_can_be_returned_to(client):
    client.cookies["rules"] = "wrc2025"
    url = client.post("/table/", {"coached": "on"}).url
    assert "WRC 2025</summary>" in client.get(url).text
    assert url in client.get("/table/").text


def test_a_reload_shows_the_same_table(client):
    seat = Seat(client, seated())
    page = seat.play(f"{DECLARE} go")
    form = re.compile(r'<div class="game-board.*?<form', re.DOTALL)
    assert form.search(client.get(seat.url).text)[0] == form.search(page)[0]


def test_a_double_tap_counts_once(client):
    seat = Seat(client, after(seated(), "discard:9m"))
    for _ in range(2):
        assert seat.post("go", moves=0).status_code == 200
    assert "North" not in re.search(r"data-focus>.*?</p>", client.get(seat.url).text)[0]
    assert PracticeGame.objects.get().moves == 1


def test_hidden_tiles_never_reach_the_browser(client):
    seat = Seat(client, seated(draws="9m 1z 9s"))
    visible = set(map(str, tiles("123m 678p 178s 4z 9m 9p 1z 9s")))
    for act in f"{DECLARE} go go ron".split():
        assert drawn(seat.play(act)) <= visible
    assert "7z" in drawn(seat.play("ura"))


def test_the_count_is_a_graded_answer_and_only_then_is_a_guest_made(client):
    seat = Seat(client, seated(draws="9m 9s"))
    seat.play(f"{DECLARE} go ron")
    seat.post("count", a="2")  # before the ura is turned
    seat.play("ura")
    assert seat.post("count", a="lots").status_code == 422
    assert not get_user_model().objects.exists()
    assert "notice right" in seat.post("count", a="2").text
    seat.post("count", a="3")
    answer = Answer.objects.get()
    assert (answer.score, answer.skill, answer.attempt.purpose) == (1, "han.riichi", "table")
    assert answer.user == get_user_model().objects.get()


def test_a_hidden_foul_is_not_announced_until_the_hand_is_shown(client):
    seat = Seat(client, seated())
    assert "Foul" not in seat.play("riichi turn discard:2m stick go")
    assert "Foul" in Seat(client, seated()).play("turn discard:9m")


@pytest.mark.parametrize("act", ["", "discard", "discard:8z", "chii:99", "\0", "go" * 999])
def test_junk_is_refused_and_costs_nothing(client, act):
    seat = Seat(client, seated())
    assert seat.post(act).status_code == 400
    assert PracticeGame.objects.get().moves == 0


def test_unknown_hands_and_cookies(client):
    client.cookies["hand"] = "\0"
    assert client.get("/table/").status_code == 200
    assert client.get("/table/nothing/").status_code == 404


def test_dealing_is_limited(client, monkeypatch):
    monkeypatch.setattr(views, "DEALING", views.Limit("table", per_address=2))
    assert [client.post("/table/").status_code for _ in range(3)] == [302, 302, 429]


def test_a_hand_that_nobody_played_is_soon_forgotten(client):
    Seat(client, seated())
    Seat(client, seated()).play("riichi")
    for days, left in ((0, 2), (2, 1), (31, 0)):
        expiry.tidy(now=timezone.now() + timedelta(days=days))
        assert PracticeGame.objects.count() == left


@pytest.mark.parametrize("seed", range(60))
def test_any_taps_at_all_leave_a_hand_that_can_be_stored_shown_and_finished(seed):
    rng = Random(seed)
    rules = RULESETS[seed % len(RULESETS)]
    game = SeatedHand.begin(steered_deal(rng, rules), coached=seed % 3 == 0)
    acts = ["riichi", "turn", "stick", "withdraw", "chii", "chii:1", "pon", "kan", "go", "ura"] * 3
    for _ in range(600):
        if game.table.result:
            break
        shown = screens.playing(game)
        assert all(map(say_plainly, shown["news"] + shown["foul"]))
        wild = rng.choice(
            [*acts, "ron", "tsumo", *(f"discard:{each}" for each in shown["held"][:3])]
        )
        careless = rng.random() < 0.3 or game.last_move_refused
        game = game.after(MOVES[wild] if careless else careful_move(game))
    assert storage.load(storage.dump(game), rules) == game
    assert set(faults(game.start, game)) <= {"fouls"}
