"""What a learner is shown of their class work is true, and can be acted on."""

import re

import pytest
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format

from lessons.catalog import course
from lessons.models import LessonDone
from quizzes.rules import PRESETS
from tests.quizzes.table.review.playing import play_out
from tests.tutor.classroom import browser_of, right, sit, wrong
from tests.tutor.teaching.test_editing import edit, in_days
from tutor.teaching import assigned_hands, awards, shortcuts
from tutor.teaching.forms.terms import AssignmentForm
from tutor.teaching.models import Assignment

TERMS = {"levels": [1, 2], "count": 5, "pass_mark": 70, "feedback": "at-once"}


@pytest.mark.parametrize(
    ("answers", "action", "verdict"),
    [([wrong], "right", "Right"), ([right], "wrong", "Not right")],
    ids=["raised", "lowered"],
)
def test_an_override_leaves_one_verdict(room, answers, action, verdict):
    sitting = sit(room.add("Ann"), room.assign(count=1), *answers)
    room.teacher.post(room.url("teaching:answer", sitting, 1), {"action": action})
    page = browser_of(sitting.member.user).get(room.url("teaching:question", sitting, 1)).text
    assert re.findall(r">(Right|Not right)<", page) == [verdict]
    assert f"notice {action} verdict" in page
    assert "The teacher changed this mark." in page


def test_reading_alone_earns_a_certificate_dated_by_its_last_lesson(room):
    ann, lessons = room.add("Ann"), ["waits", "furiten"]
    assignment = room.assign(title="Read", lessons=lessons, kinds=[], count=0, certificate=True)
    client, address = browser_of(ann.user), room.url("teaching:certificate", assignment)
    LessonDone.objects.create(user=ann.user, lesson="waits", reached=in_days(-9))
    assert client.get(address).status_code == 404
    LessonDone.objects.create(user=ann.user, lesson="furiten", reached=in_days(-3))
    assert address in client.get(room.url("teaching:work", assignment)).text
    page = client.get(address).text
    assert "Completed “Read”" in page
    assert date_format(in_days(-3)) in page
    (award,) = awards.for_passers(assignment, [ann])
    assert (award.percent, award.day.date()) == (None, in_days(-3).date())


def test_hands_alone_earn_a_certificate(room):
    ann, assignment = room.add("Ann"), room.assign(kinds=[], count=0, hands=1, certificate=True)
    play_out(assigned_hands.deal(ann, assignment, guided=True))
    page = browser_of(ann.user).get(room.url("teaching:certificate", assignment)).text
    assert "Completed “Play 1 hand”" in page
    assert date_format(timezone.now()) in page


@pytest.mark.parametrize("rules", PRESETS)
def test_questions_on_any_lesson_are_asked_or_refused(room, rf, rules):
    room.club.rules = rules
    refused = []
    for slug in course():
        form = AssignmentForm(rf.post("/", TERMS | {"lessons": slug}), Assignment(club=room.club))
        if form.is_valid():
            assert len(form.edited.plan) == 5, slug
        else:
            assert "have no questions" in form.errors["count"][0]
            refused.append(slug)
    assert refused == ["local-yaku"]


def test_a_lesson_with_no_questions_can_be_set_as_reading(room):
    values = TERMS | {"lessons": "local-yaku", "count": 0}
    room.teacher.post(room.url("teaching:new-assignment"), values)
    assert Assignment.objects.get().is_reading_only


def test_questions_that_were_once_saved_as_none_are_dealt_at_the_next_save(room):
    assignment = room.assign(lessons=["riichi-or-silent"], kinds=[], count=5)
    Assignment.objects.update(plan=[])
    edit(room, assignment)
    assert assignment.length == 5


def test_namesakes_are_numbered_and_keep_their_numbers(room):
    first, second = room.assign(kinds=["kan"]), room.assign(kinds=["kan"], count=2)
    third = shortcuts.duplicate(first, room.club)
    page = browser_of(room.add("Ann").user).get("/classes/").text
    names = ["May you kan?", "May you kan? (2)", "May you kan? (3)"]
    assert re.findall(r"<b>(May.*?)</b>", page) == names
    first.delete()
    edit(room, second, count=3)
    assert str(second) == names[1]
    edit(room, second, title="Week 2")
    edit(room, third, title="Week 2")
    assert [str(second), str(third)] == ["Week 2", "Week 2 (2)"]


def test_the_class_page_shows_a_name_as_text(room):
    page = browser_of(room.add("<i>Ann 100%").user).get("/classes/").text
    assert "as <b>&lt;i&gt;Ann 100%</b>" in page


def test_an_archived_class_offers_no_form_to_send(room):
    ann, assignment = room.add("Ann"), room.assign(count=2, minutes=30)
    sitting = sit(ann, assignment, right)
    room.club.is_archived = True
    room.club.save()
    places = [("work", assignment), ("sitting", sitting)]
    for name, *parts in [*places, ("question", sitting, 1), ("question", sitting, 2)]:
        page = browser_of(ann.user).get(room.url(f"teaching:{name}", *parts)).text
        assert "<form" not in page.partition("<main")[2].partition("</main>")[0], name


def test_the_progress_page_shows_the_teachers_verdict_too(room):
    sitting = sit(room.add("Ann"), room.assign(count=1), right)
    room.teacher.post(room.url("teaching:answer", sitting, 1), {"action": "wrong"})
    address = reverse("home:past-answer", args=[sitting.attempt.answers.get().pk])
    page = browser_of(sitting.member.user).get(address).text
    assert re.findall(r">(Right|Not right)<", page) == ["Not right"]
