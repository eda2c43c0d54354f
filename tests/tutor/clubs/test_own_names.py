"""A name that a learner changes under Account."""

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from tests.tutor.classroom import Classroom, browser_of, right, sit
from tutor.clubs import membership


def rename(member, name):
    page = browser_of(member.user).post(reverse("accounts:profile"), {"name": name}, follow=True)
    member.refresh_from_db()
    return page.text


def test_it_reaches_the_class_and_the_certificate_and_the_teacher_sees_both(room):
    ann, assignment = room.add("Ann"), room.assign(count=1, certificate=True)
    sit(ann, assignment, right)
    rename(ann, "Annie")
    assert "you are Ann Lee." in rename(ann, "Ann Lee")
    own = browser_of(ann.user).get(room.url("teaching:certificate", assignment)).text
    printed = room.teacher.get(room.url("teaching:certificates", assignment)).text
    assert "<h2>Ann Lee</h2>" in own
    assert "<h2>Ann Lee</h2>" in printed
    for name in ("clubs:members", "teaching:gradebook", "teaching:skills"):
        assert "Formerly Ann<" in room.teacher.get(room.url(name)).text
    assert room.teacher.get(room.url("teaching:export", "gradebook.csv")).text.endswith('"Ann"\r\n')


def test_the_reminder_goes_when_the_name_comes_back_or_the_teacher_accepts_it(room):
    ann = room.add("Ann")
    rename(ann, "Zed")
    rename(ann, "ANN")
    assert (ann.name, ann.earlier_name) == ("ANN", "")
    rename(ann, "Zed")
    room.teacher.post(room.url("clubs:member", ann), {"name": "Zed"})
    ann.refresh_from_db()
    assert (ann.name, ann.earlier_name) == ("Zed", "")


@pytest.mark.parametrize("has_left", [False, True])
def test_a_class_in_which_the_name_is_taken_keeps_the_old_one_and_says_so(room, has_left):
    ann, bob = room.add("Ann"), room.add("Bob")
    if has_left:
        membership.remove(bob)
    elsewhere = membership.join(Classroom.start("ito").club, ann.user, "Ann")
    assert "you are still Ann" in rename(ann, "bob")
    elsewhere.refresh_from_db()
    assert (ann.name, elsewhere.name) == ("Ann", "bob")


def test_no_name_or_an_archived_class_leaves_the_name_in_the_class(room):
    ann = room.add("Ann")
    assert "you are Ann." in rename(ann, "")
    room.club.archive()
    assert "is archived, so you stay Ann" in rename(ann, "Annie")
    assert ann.name == "Ann"


def test_the_teachers_list_still_finds_a_renamed_learner(room):
    ((listed, _code),) = membership.enrol(room.club, ["Ann"])
    rename(listed, "Annie")
    rename(room.add("Bob"), "Rob")
    assert membership.enrol(room.club, ["Ann", "Bob"]) == []


def test_a_name_given_at_sign_up_reaches_the_class(room):
    ann = room.add("Ann")
    typed = {"username": "ann", "password": "three red dragons", "name": "Ann Lee"}
    browser_of(ann.user).post(reverse("accounts:sign-up"), typed)
    assert room.club.members.get().name == "Ann Lee"


def test_a_typed_card_opens_the_class_with_its_name_in_view(room, client):
    ((_ann, code),) = membership.enrol(room.club, ["Ann"])
    page = client.post(reverse("accounts:code"), {"code": code}, follow=True)
    assert page.redirect_chain == [(reverse("teaching:my-work"), 302)]
    assert "You are in this class as Ann." in strip_tags(page.text)
    onward = client.post(reverse("accounts:code") + "?next=/live/", {"code": code})
    assert onward["Location"] == "/live/"
