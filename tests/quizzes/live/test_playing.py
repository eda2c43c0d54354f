from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from quizzes import signals
from quizzes.display.say import say
from quizzes.kinds.base import Problem, Solution
from quizzes.kinds.dealing import deal, skills_of
from quizzes.kinds.formats import Choice, Numbers, number_options
from quizzes.kinds.registry import KINDS
from quizzes.kinds.situation import Situation
from quizzes.live import rooms, standings
from quizzes.live.middleware import quiet_polls
from quizzes.live.models import Player, Room
from quizzes.live.spread import spread
from quizzes.mastery.records import mastery_of
from quizzes.models import Answer, Attempt
from quizzes.rules import EMA_2025, fact
from tests.quizzes.live.people import HTMX, PARTLY, RIGHT, WRONG, Host, Phone, kan_questions
from tutor.accounts.data import export

pytestmark = pytest.mark.django_db


def phases(host):
    seen = []
    while host.room.phase != "finished":
        host.advance()
        seen.append(host.room.phase)
    return seen


def test_the_host_moves_the_room_through_each_phase():
    asked = ["question", "spread", "explanation"]
    assert phases(Host()) == [*asked, "standings", *asked, "finished"]
    assert phases(Host(shows_standings=False)) == [*asked, *asked, "finished"]


def test_a_move_that_is_sent_twice_happens_once():
    host = Host()
    ann = Phone(host, "Ann")
    host.advance()
    ann.answer(RIGHT)
    host.advance()
    racing = Room.objects.get()
    host.post("advance", step=2)
    host.post("advance", step=2)
    rooms.move(racing, rooms.next_phase(racing))
    assert (Room.objects.get().phase, ann.player.points) == ("explanation", 100)


@pytest.mark.django_db(transaction=True)
def test_only_the_first_answer_counts():
    host = Host()
    ann = Phone(host, "Ann")
    host.advance()
    first, second = ann.answer(WRONG), ann.answer(RIGHT)
    assert first.text == second.text
    assert (Answer.objects.get().score, Answer.objects.get().attempt.purpose) == (0, "live")
    assert "Answer received" in ann.page()
    assert "1 of 1 answered" in host.screen().text


@pytest.mark.django_db(transaction=True)
def test_an_answer_is_committed_as_safely_as_any_other_write():
    host = Host()
    ann = Phone(host, "Ann")
    host.advance()
    with CaptureQueriesContext(connection) as queries:
        assert "Answer received" in ann.answer(RIGHT).text
    statements = [each["sql"] for each in queries]
    assert "COMMIT" in statements
    assert not [each for each in statements if "synchronous" in each]


def test_half_an_answer_is_kept_and_costs_nothing():
    host = Host()
    ann = Phone(host, "Ann")
    host.advance()
    response = ann.answer(("no",))
    assert response.status_code == 422
    assert say(fact("parse.second_part")) in response.text
    assert " checked" in response.text
    assert not Answer.objects.exists()


def test_a_late_answer_is_refused_but_one_sent_again_is_not_called_late():
    host = Host()
    ann, bo = Phone(host, "Ann"), Phone(host, "Bo")
    host.advance()
    ann.answer(RIGHT)
    host.advance(4)
    assert host.room.phase == "question"
    assert "Question 1 closed before" in bo.answer(RIGHT, step=1, position=1).text
    assert ann.answer(RIGHT, step=1, position=1).status_code == 204
    assert Answer.objects.count() == 1


def test_neither_key_nor_mark_reaches_a_player_before_the_reveal(guest):
    host = Host()
    ann = Phone(host, "Ann", guest)
    host.advance()
    acknowledgement = ann.answer(WRONG).text
    for _ in ("question", "spread"):
        for text in (acknowledgement, ann.page(), host.screen().text):
            assert not any(mark in text for mark in ("Not right", "explanation", "highlighted"))
        assert mastery_of([guest.pk]) == {guest.pk: {}}
        assert "quizzes.answer" not in export(guest)
        host.advance()
    assert "Not right" in ann.page()
    assert mastery_of([guest.pk])[guest.pk]["kan.other-reading"].answers == 1


def test_a_late_comer_plays_the_current_question(guest):
    host = Host()
    host.advance(5)
    late = Phone(host, "Late", guest)
    assert "Question 2 of 2" in late.page()
    late.answer(RIGHT)
    assert mastery_of([guest.pk]) == {guest.pk: {}}
    host.advance(3)
    assert "1 of 2 right" in late.page()


def test_being_right_counts_and_equal_points_share_a_place():
    host = Host()
    answers = {"Ann": RIGHT, "Bo": PARTLY, "Cy": RIGHT, "Di": WRONG}
    phones = [Phone(host, name) for name in answers]
    host.advance()
    for phone in phones:
        phone.answer(answers[phone.name])
    host.advance(3)
    places = [(n, each.name, each.points) for n, (each,), _ in standings.leaders(host.room, 9)]
    assert places == [(1, "Ann", 100), (1, "Cy", 100), (3, "Bo", 50), (4, "Di", 0)]
    assert "Your place: 3" in phones[1].page()


@pytest.mark.parametrize(("speed_counts", "points"), [(False, 100), (True, 130)])
def test_speed_counts_only_if_the_host_wants_it(speed_counts, points):
    host = Host(speed_counts=speed_counts)
    ann = Phone(host, "Ann")
    host.advance()
    ann.answer(RIGHT)
    Answer.objects.update(answered=host.room.asked + timedelta(seconds=10))
    host.advance(2)
    assert ann.player.points == points


def test_no_speed_makes_up_for_being_half_right():
    assert standings.points_for(0.5, timedelta()) < standings.points_for(1, timedelta(hours=1))


def test_standings_can_be_turned_off_while_they_are_on_show():
    host = Host()
    ann = Phone(host, "Ann")
    host.advance(4)
    assert "Ann" in host.screen().text
    host.post("configure")
    assert host.room.phase == "explanation"
    host.post("finish")
    assert "Ann" not in host.screen().text
    assert "Your place" not in ann.page()


def test_an_unchanged_poll_needs_no_session_and_almost_no_query(
    monkeypatch, django_assert_num_queries
):
    host = Host()
    ann = Phone(host, "Ann")
    host.advance()
    url = ann.poll_url()
    Phone(host, "Bo").answer(RIGHT)
    host.post("configure", is_locked="on")
    monkeypatch.setattr("quizzes.live.cache.FRESH_FOR", 1e12)
    ann.poll(url)
    with django_assert_num_queries(0):
        assert ann.poll(url).status_code == 204


def test_a_quiet_poll_is_answered_before_the_rest_of_the_site_sees_it(rf):
    host = Host()
    url = Phone(host, "Ann").poll_url()
    front = quiet_polls(lambda request: "passed on")
    assert front(rf.get(url)).status_code == 204
    host.advance()
    assert front(rf.get(url)) == front(rf.get("/live/")) == "passed on"


def test_a_poll_brings_the_question_and_closing_it_leaves_the_question_alone():
    host = Host()
    ann = Phone(host, "Ann")
    in_lobby = ann.poll_url()
    host.advance()
    assert "Question 1 of 2" in ann.poll(in_lobby).text
    asked = ann.poll_url()
    host.advance()
    closed = ann.poll(asked)
    assert "Answers are closed." in closed.text
    assert "Question 1 of 2" not in closed.text
    assert "Question 1 of 2" in ann.poll(in_lobby).text


def test_a_stranger_who_polls_is_not_shown_the_key(client):
    host = Host()
    url = Phone(host, "Ann").poll_url()
    host.advance(3)
    assert client.get(url, headers=HTMX).text == ""


def test_a_removed_player_stays_out_and_is_not_counted():
    host = Host()
    ann = Phone(host, "Ann")
    host.advance()
    url = ann.poll_url()
    ann.answer(RIGHT)
    host.post("remove", ann.player.pk)
    assert "removed you" in ann.poll(url).text
    assert "0 of 0 answered" in host.screen().text
    ann.client.post(host.room.join_path, {"name": "Ann again"})
    assert "removed you" in ann.page()
    host.advance(4)
    ann.answer(RIGHT)
    assert (Player.objects.count(), Answer.objects.count()) == (1, 1)
    host.post("remove", ann.player.pk, undo="")
    assert "Question 2 of 2" in ann.page()


def test_a_player_who_is_let_back_in_hears_of_it_and_has_lost_no_points():
    host = Host()
    ann = Phone(host, "Ann")
    host.advance()
    ann.answer(RIGHT)
    host.post("remove", ann.player.pk)
    url = ann.poll_url()
    host.advance(3)
    assert ann.poll(url).status_code == 204
    host.post("remove", ann.player.pk, undo="")
    assert "100 points" in ann.poll(url).text


def test_an_abandoned_room_expires_and_the_answers_stay(guest):
    host = Host()
    ann, _ = Phone(host, "Ann", guest), Phone(host, "Silent")
    host.advance()
    ann.answer(RIGHT)
    signals.tidy.send(None, now=timezone.now() + timedelta(hours=23))
    assert Room.objects.exists()
    signals.tidy.send(None, now=timezone.now() + timedelta(hours=25))
    assert not Room.objects.exists()
    assert Attempt.objects.get().finished
    assert mastery_of([guest.pk])[guest.pk]["kan.other-reading"].answers == 1
    assert "This room is not open" in ann.page()


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_can_be_played(kind):
    problem = deal(Random(1), EMA_2025, skills_of([kind], EMA_2025)[0].slug)
    host = Host([problem])
    answers = [problem.solution.key[0], *problem.solution.format.samples()][:3]
    phones = [Phone(host, f"Player {number}") for number in range(len(answers))]
    host.advance()
    for phone, given in zip(phones, answers, strict=True):
        assert "Answer received" in phone.answer(given).text
    assert sum(row.votes for row in host.advance().context["rows"]) == len(answers)
    assert "right" in [row.outcome for row in host.advance().context["rows"]]
    assert phones[0].player.points == 100


def problem_with(offered, key):
    return Problem(
        "any",
        EMA_2025,
        Situation(),
        Solution(skills=(), prompt=fact("any"), format=offered, key=(key,), facts=()),
    )


def test_the_spread_of_a_short_choice_lists_every_option():
    problem = problem_with(Choice(number_options([1, 2, 3])), ("2",))
    assert [row.votes for row in spread(problem, [["3"], ["3"], ["1"]], False)] == [1, 0, 2]


def test_a_wide_spread_is_cut_short_and_gains_the_key_only_when_revealed():
    problem = problem_with(Numbers(number_options([1])), ("9",))
    answers = [[digit] for digit in "1112234569"]
    hidden = spread(problem, answers, False)
    assert [(*row.given, row.votes) for row in hidden] == [
        ("1", 3), ("2", 2), ("3", 1), ("4", 1), ("5", 1), (2,),
    ]  # fmt: skip
    assert spread(problem, answers, True)[-2:] == [(("9",), 1, "right"), ((), 1, "")]


@pytest.mark.parametrize(("winners", "rows"), [(8, 8), (9, 1), (3, 4)])
def test_no_tie_is_cut_in_two_and_the_host_has_everyones_result(winners, rows):
    host = Host(kan_questions(1))
    phones = [Phone(host, f"Player {number:02}") for number in range(12)]
    host.advance()
    for number, phone in enumerate(phones):
        phone.answer(RIGHT if number < winners else PARTLY)
    host.advance(3)
    assert len(standings.leaders(host.room, 8)) == rows
    assert all(phone.name in host.screen().text for phone in phones[:winners])
    host.post("finish")
    link = reverse("live:results", args=[host.room.token])
    assert link in host.screen().text
    page = " ".join(strip_tags(host.client.get(link).text).split())
    assert f"1 {phones[winners - 1].name} 100 {winners + 1} {phones[winners].name} 50" in page
    assert "Player 11 50" in page


@pytest.mark.parametrize("name", ["ann", "A\u200bnn", "Ａｎｎ", " A n n "])
def test_a_name_that_only_looks_different_is_taken(name):
    host = Host()
    Phone(host, "Ann")
    assert "Someone here has that name" in Phone(host, name).joined.text
    assert host.room.players.count() == 1


def test_the_leaders_of_a_large_tie_are_counted_and_not_all_loaded(monkeypatch):
    monkeypatch.setattr(standings, "WINNERS_NAMED", 4)
    host = Host()
    for number in range(7):
        Phone(host, f"Player {number}")
    with CaptureQueriesContext(connection) as queries:
        (place,) = standings.leaders(host.room, 2)
    assert (place.number, len(place.players), place.unnamed) == (1, 4, 3)
    assert all("LIMIT" in each["sql"] or "COUNT" in each["sql"] for each in queries)
