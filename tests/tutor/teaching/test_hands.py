"""Hands to play: setting them, playing them, and what the teacher then sees."""

import csv
from datetime import timedelta

import pytest
from django.utils import timezone

from lessons.models import LessonDone
from quizzes.rules import WRC_2025
from quizzes.table import playing
from quizzes.table.models import PracticeGame
from tests.quizzes.table.review.playing import badly_played, links, play_out, text_of
from tests.tutor.classroom import Classroom, browser_of, right, sit
from tutor.accounts import data
from tutor.accounts.models import User
from tutor.clubs import cards, membership
from tutor.operations import expiry
from tutor.teaching import assigned_hands
from tutor.teaching.gradebook.book import Gradebook
from tutor.teaching.models import Assignment
from tutor.teaching.work import to_do_for, work_of

FORM = {"levels": 1, "count": "", "attempts": 3, "pass_mark": 70, "feedback": "at-once"}


def play(member, assignment, count=1):
    for _ in range(count):
        play_out(assigned_hands.deal(member, assignment, guided=True))


def hands_only(room, hands=2, **fields):
    return room.assign(kinds=[], hands=hands, **fields)


def has_passed(member, assignment):
    """The gradebook and the learner's own page must agree."""
    book, work = Gradebook(member.club, assignment), work_of(member, assignment)
    passed = member in book.passers(book.columns[0])
    assert passed == (work.is_passed or work.is_read)
    return passed


def exported(room):
    text = room.teacher.get(room.url("teaching:export", "gradebook.csv")).content
    return list(csv.reader(text.decode("utf-8-sig").splitlines()))


def test_three_hands_from_the_form_to_the_gradebook(db):
    room = Classroom.start(rules=WRC_2025.slug)
    room.teacher.post(room.url("teaching:new-assignment"), FORM | {"hands": 3})
    assignment, member = Assignment.objects.get(), room.add("Ann")
    assert (str(assignment), assignment.length) == ("Play 3 hands", 0)
    learner, work_url = browser_of(member.user), room.url("teaching:work", assignment)
    for played in range(3):
        assert work_url in learner.get("/").text
        assert f"{played} of 3 hands" in text_of(learner.get(work_url))
        assert not has_passed(member, assignment)
        table_url = learner.post(room.url("teaching:play", assignment)).url
        game = PracticeGame.objects.latest("pk")
        assert (game.ruleset, game.length) == (WRC_2025, "hand")
        play_out(game)
        assert links(learner.get(table_url), "Continue") == [work_url]
    assert has_passed(member, assignment)
    assert to_do_for(member.user) == []
    assert learner.post(room.url("teaching:play", assignment)).url == work_url
    assert [row[:4] for row in exported(room)] == [
        ["Name", "Average", "Play 3 hands", "Play 3 hands: hands played, of 3"],
        ["Ann", "100", "100", "3"],
    ]


def test_a_second_tap_leads_to_the_same_hand_and_a_hand_that_was_left_does_not_count(room):
    member, assignment = room.add("Ann"), hands_only(room)
    first = assigned_hands.deal(member, assignment, guided=True)
    assert assigned_hands.deal(member, assignment, guided=False) == first
    playing.leave(first)
    assert assigned_hands.deal(member, assignment, guided=False) != first
    assert work_of(member, assignment).hands_left == 2


def test_a_mark_is_no_pass_and_earns_no_certificate_until_the_hands_are_played(room):
    member, assignment = room.add("Ann"), room.assign(count=1, hands=1, certificate=True)
    learner = browser_of(member.user)
    sit(member, assignment, right)

    def certified():
        printed = "Ann" in room.teacher.get(room.url("teaching:certificates", assignment)).text
        assert printed == (
            learner.get(room.url("teaching:certificate", assignment)).status_code == 200
        )
        return printed

    assert (has_passed(member, assignment), certified()) == (False, False)
    assert "100 0 of 1 hand" in text_of(room.teacher.get(room.url("teaching:gradebook")))
    assert exported(room)[1] == ["Ann", "100", "100", "0", "Hands to play", ""]
    play(member, assignment)
    assert (has_passed(member, assignment), certified()) == (True, True)


@pytest.mark.parametrize("reads_first", [True, False])
def test_reading_and_hands_are_both_needed(room, reads_first):
    member, assignment = room.add("Ann"), hands_only(room, 1, lessons=["tiles"], count=0)
    tasks = [
        lambda: LessonDone.objects.create(user=member.user, lesson="tiles"),
        lambda: play(member, assignment),
    ]
    for task in tasks if reads_first else reversed(tasks):
        assert not has_passed(member, assignment)
        task()
    assert has_passed(member, assignment)


def test_no_hand_is_dealt_once_it_has_closed(room, wait):
    member = room.add("Ann")
    assignment = hands_only(room, due=timezone.now() + timedelta(hours=1))
    wait(hours=2)
    assert assigned_hands.deal(member, assignment, guided=True) is None
    assert "Missing" in text_of(room.teacher.get(room.url("teaching:gradebook")))


def test_asking_for_more_hands_warns_of_lost_passes(room):
    member, assignment = room.add("Ann"), hands_only(room, 1)
    play(member, assignment)
    page = room.teacher.post(room.url("teaching:edit", assignment), FORM | {"hands": 2})
    assert "1 learner who has passed no longer passes" in text_of(page)


def test_the_teacher_sees_the_assigned_reviews_and_no_others(room):
    member, assignment = room.add("Ann"), hands_only(room)
    play(member, assignment)
    own, unfinished = (
        badly_played(member.user),
        assigned_hands.deal(member, assignment, guided=True),
    )
    (url,) = links(
        room.teacher.get(room.url("teaching:attempts", assignment, member)), "Review of hand"
    )
    page = room.teacher.get(url)
    assert "the review as Ann sees it" in text_of(page)
    (stepping,) = links(page, "Step through")
    assert stepping.startswith(url)
    assert room.teacher.get(stepping).status_code == 200
    assert room.teacher.get(f"/review/games/{own.token}/").status_code == 404
    in_play = member.assigned_hands.get(game=unfinished).get_absolute_url()
    assert room.teacher.get(f"{in_play}?step=0&open=1").status_code == 302
    assert browser_of(room.add("Bob").user).get(url).status_code == 404
    membership.remove(member)
    assert room.teacher.get(url).status_code == 404


def test_the_hands_go_with_a_new_card_and_with_a_merge(room):
    account = User.objects.create_user("ann")
    member, assignment = membership.join(room.club, account, "Ann"), hands_only(room)
    twin = room.add("Annie")
    play(member, assignment)
    play(twin, assignment)
    own = badly_played(account)
    data.merge(twin.user, account)
    assert has_passed(member, assignment)
    cards.replace(room.club, room.club.members.all(), "seed")
    member.refresh_from_db()
    assert has_passed(member, assignment)
    assert member.user.practice_games.count() == 2
    assert list(account.practice_games.all()) == [own]


def test_a_hand_lasts_as_long_as_its_assignment_and_then_is_the_learners_own(room):
    member, assignment = room.add("Ann"), hands_only(room, 1)
    play(member, assignment)
    expiry.tidy(timezone.now() + timedelta(days=400))
    assert has_passed(member, assignment)
    browser_of(room.owner).post(room.url("teaching:delete", assignment))
    assert member.user.practice_games.get().next_url == ""
