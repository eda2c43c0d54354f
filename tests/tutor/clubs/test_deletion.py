"""Deleting a class, and an account that has classes."""

from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from lessons.models import LessonDone
from quizzes.mastery import batches
from quizzes.mastery.records import mastery_of
from tests.quizzes.table.review.playing import play_out
from tests.tutor.classroom import Classroom, browser_of, right, sit
from tutor.accounts import codes, data
from tutor.accounts.models import User
from tutor.clubs import cards, membership
from tutor.clubs.models import Club
from tutor.teaching import assigned_hands
from tutor.teaching.models import Assignment, Sitting


def delete(room, **typed):
    return room.teacher.post(room.url("clubs:delete"), {"name": room.club.name} | typed)


def text_of(response):
    return " ".join(strip_tags(response.text).split())


def test_an_unused_class_goes_with_no_typing(room):
    room.assign()
    assert room.teacher.post(room.url("clubs:delete"))["Location"] == reverse("teaching:index")
    assert not Club.objects.exists()


def test_the_page_counts_what_goes_and_a_wrong_name_deletes_nothing(room):
    room.add("Ann"), room.assign(), room.assign(), membership.enrol(room.club, ["Bob"])
    refusal = delete(room, name="Fridays")
    assert refusal.status_code == 400
    for words in ("2 assignments", "its 2 learners", "1 login card", "Nothing has been deleted"):
        assert words in text_of(refusal)
    assert not Club.objects.get().is_archived


def test_learners_keep_all_that_is_their_own_and_other_classes_are_untouched(room):
    (ann, code), (unused, _) = membership.enrol(room.club, ["Ann", "Bob"])
    other = Classroom.start("ito")
    kept = sit(other.add("Cy"), other.assign(count=1), right)
    due = timezone.now() + timedelta(days=1)
    assignment = room.assign(count=2, hands=1, due=due, feedback="after-due")
    sit(ann, assignment, right)
    game = assigned_hands.deal(ann, assignment, guided=True)
    play_out(game)
    LessonDone.objects.create(user=ann.user, lesson="waits")
    assert not mastery_of([ann.user_id])[ann.user_id]

    delete(room)
    assert list(Sitting.objects.all()) == [kept]
    assert list(Club.objects.all()) == [other.club]
    assert codes.guest_with_code(code) == ann.user
    assert sum(each.answers for each in mastery_of([ann.user_id])[ann.user_id].values()) == 1
    assert LessonDone.objects.filter(user=ann.user).exists()
    game.refresh_from_db()
    assert (game.user, game.next_url) == (ann.user, "")
    assert not User.objects.filter(pk=unused.user_id).exists()
    for page in ("home:index", "home:progress", "teaching:my-work", "accounts:export"):
        assert browser_of(ann.user).get(reverse(page)).status_code == 200


def test_a_deleted_classs_card_still_opens_no_other_class(room, client):
    ((ann, code),) = membership.enrol(room.club, ["Ann"])
    client.post(reverse("accounts:code"), {"code": code}, follow=True)
    delete(room)
    assert codes.guest_with_code(code) == ann.user
    client.post(f"{reverse('clubs:join')}?code={Classroom.start('ito').club.code}", {"name": "Ann"})
    assert codes.guest_with_code(code) is None
    assert not User.objects.get(pk=ann.user_id).code_was_seen


def test_another_class_cannot_then_open_a_login_that_was_in_this_one(room):
    first = Classroom.start("ito")
    membership.join(room.club, first.add("Ann").user, "Ann")
    delete(room)
    assert not cards.with_class_login(first.club).exists()


def test_a_deletion_that_stops_halfway_leaves_an_archived_class_to_finish(room, monkeypatch):
    assignment = room.assign(count=1, same_paper=True)
    for number in range(12):
        sit(room.add(f"Learner {number}"), assignment, right)
    with monkeypatch.context() as patch:
        patch.setattr(batches.time, "sleep", Mock(side_effect=TimeoutError))
        with pytest.raises(TimeoutError):
            delete(room)
    assert Club.objects.get().is_archived
    assert Sitting.objects.count() == 2
    delete(room)
    assert not Assignment.objects.exists()
    assert User.objects.filter(answers__isnull=False).count() == 12


def test_deleting_an_account_does_to_each_class_what_its_page_says(room):
    me, kato = room.owner, User.objects.create_user("kato", name="Kato")
    clubs = {name: Club.objects.create(name=name) for name in ("Shared", "Mine", "Kato’s", "Study")}
    for name, teachers in {"Shared": [me, kato], "Mine": [me], "Kato’s": [kato, me]}.items():
        for teacher in teachers:
            clubs[name].teachers.create(user=teacher, is_owner=teacher == teachers[0])
    membership.join(clubs["Mine"], None, "Ann")
    membership.join(clubs["Study"], me, "Sato")
    page = text_of(room.teacher.get(reverse("accounts:delete")))
    for words in (
        "Shared Kato becomes its owner.",
        "Mine It is archived for good",
        "Kato’s You stop teaching",
        "Study You leave this class",
        "class It is deleted",
    ):
        assert words in page

    data.erase(me)
    left = dict(Club.objects.values_list("name", "is_archived"))
    assert left == {"Shared": False, "Mine": True, "Kato’s": False, "Study": False}
    assert clubs["Shared"].teachers.get().is_owner
