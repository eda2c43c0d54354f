"""The recall drill for the payment table."""

import pytest

from quizzes.practice.recall.cards import Card, deal
from quizzes.rules import EMA_2025, TENHOU

pytestmark = pytest.mark.django_db


def answers(seed):
    solved = (card.solve(EMA_2025).key[0] for card in deal(seed))
    return {"seed": seed} | {f"a{place}": key for place, key in enumerate(solved)}


@pytest.mark.parametrize(
    ("card", "rules", "key"),
    [
        (Card(3, 30, dealer=False, tsumo=False), EMA_2025, "3900"),
        (Card(2, 20, dealer=False, tsumo=True), EMA_2025, "400 700"),
        (Card(3, 25, dealer=True, tsumo=True), EMA_2025, "1600"),
        (Card(6, 0, dealer=True, tsumo=False), EMA_2025, "18000"),
        (Card(4, 30, dealer=False, tsumo=False), EMA_2025, "8000"),
        (Card(4, 30, dealer=False, tsumo=False), TENHOU, "7700"),
    ],
)
def test_the_back_of_a_card(card, rules, key):
    assert card.solve(rules).key == (tuple(key.split()),)


def test_a_round_is_ten_different_wins_that_can_happen():
    rounds = [deal(seed) for seed in range(100)]
    assert {len(set(cards)) for cards in rounds} == {10}
    seen = {(card.han, card.fu, card.tsumo) for cards in rounds for card in cards}
    assert {(2, 20, True), (2, 25, False), (3, 25, True)} <= seen
    assert not seen & {(1, 20, True), (3, 20, False), (1, 25, False), (2, 25, True)}


def test_there_is_a_clock_only_for_those_who_ask(client):
    assert 'name="seconds"' not in client.get("/recall/").text
    assert 'name="seconds"' in client.get("/recall/?timed=1").text
    assert "Your time" not in client.get("/recall/", answers(1)).text


def test_a_round_is_marked_with_the_time_that_the_browser_took(client):
    sent = answers(1) | {"a0": "", "a1": "12", "timed": 1, "seconds": 65}
    page = client.get("/recall/", sent).text
    assert "8 / 10" in page
    assert "Your time: 1:05" in page
    assert page.count("No answer") == page.count("Not right") == 1


def test_a_dealers_tsumo_is_shown_as_a_payment_from_each_player(client):
    seed = next(n for n in range(100) if Card(5, 0, dealer=True, tsumo=True) in deal(n))
    assert "4,000 each" in client.get("/recall/", {"seed": seed}).text


def test_a_word_is_sent_back_with_every_answer_and_the_time(client):
    response = client.get("/recall/", answers(1) | {"a0": "<b>", "timed": 1, "seconds": 65})
    assert response.status_code == 422
    assert "Type a whole number" in response.text
    for kept in ("&lt;b&gt;", "65", *answers(1)["a9"]):
        assert f'value="{kept}"' in response.text


def test_a_broken_address_starts_a_new_round(client):
    assert "from memory" in client.get("/recall/?seed=x&seconds=-1").text
