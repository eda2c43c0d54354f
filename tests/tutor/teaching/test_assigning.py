from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from random import Random

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext

from lessons.catalog import course
from quizzes.kinds.registry import KINDS, SKILLS
from quizzes.live.models import Room
from quizzes.rules import PRESETS
from tests.tutor.classroom import Classroom, answers_of, browser_of, right, sit, wrong
from tutor.teaching import papers, shortcuts
from tutor.teaching.models import Assignment, Sitting
from tutor.teaching.paths import PATHS

FORM = {"kinds": ["riichi"], "levels": [1], "count": 4, "pass_mark": 70, "feedback": "at-once"}
CHOICES = [
    ("teaching:assign-path", {"path": "first-night"}),
    ("teaching:follow-up", {"skill": ["kan.allowed", "kan.last-tile"]}),
]


def test_questions_are_shared_evenly_among_the_choices(room):
    plan = room.assign(kinds=["riichi", "han"], skills=["kan.last-tile"], levels=[1], count=9).plan
    assert Counter(SKILLS[slug].kind for slug in plan) == {"riichi": 3, "han": 3, "kan": 3}
    assert all(SKILLS[slug].level == 1 for slug in plan if slug != "kan.last-tile")


def test_lessons_alone_bring_questions_on_what_they_teach(room):
    lesson = next(each for each in course().values() if each.skills)
    plan = room.assign(kinds=[], lessons=[lesson.slug]).plan
    assert len(plan) == 4
    assert set(plan) <= set(lesson.skills)


def test_times_are_typed_and_shown_in_the_class_zone(db):
    room = Classroom.start(time_zone="Asia/Tokyo")
    room.teacher.post(room.url("teaching:new-assignment"), FORM | {"due": "2090-03-01T08:30"})
    assert Assignment.objects.get().due == datetime(2090, 2, 28, 23, 30, tzinfo=UTC)
    assert "March 1, 2090, 08:30" in browser_of(room.add("Ann").user).get("/classes/").text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"kinds": []}, "at least one lesson or drill"),
        ({"levels": []}, "Choose at least one"),
        ({"kinds": [], "hands": 2}, "Choose a lesson or drill to ask about"),
        ({"kinds": ["riichi", "kan"], "count": 1}, "Ask at least 2"),
        ({"count": 10**30}, "less than or equal to 50"),
        ({"feedback": "after-due"}, "need a due time"),
        ({"due": "2001-01-01T00:00"}, "has passed"),
        ({"due": "9999-12-31T23:59"}, "a year from 2000 to 2099"),
        ({"opens": "0001-01-01T00:00"}, "a year from 2000 to 2099"),
        ({"opens": "0001-01-01T00:00+23:59"}, "a year from 2000 to 2099"),
        ({"due": "9999-12-31T23:59-14:00"}, "a year from 2000 to 2099"),
        ({"due": "2090-01-01T00:00+23:59"}, "that far from UTC"),
        ({"opens": "2090-01-01T00:00-16:00"}, "that far from UTC"),
        ({"due": "2090-01-01T00:00+99:99"}, "valid date"),
        ({"opens": "2090-01-02T00:00", "due": "2090-01-01T00:00"}, "due after it opens"),
        ({"skills": ["\x00"]}, "valid choice"),
    ],
)
def test_a_bad_assignment_is_refused_with_its_cause(db, change, message):
    room = Classroom.start(time_zone="America/New_York")
    page = room.teacher.post(room.url("teaching:new-assignment"), FORM | change)
    assert (page.status_code, message in page.text) == (400, True)
    assert not Assignment.objects.exists()


def test_a_time_with_an_offset_that_a_zone_could_have_is_kept(room):
    room.teacher.post(room.url("teaching:new-assignment"), FORM | {"due": "2090-01-01T09:00+09:00"})
    assignment = Assignment.objects.get()
    assert assignment.due == datetime(2090, 1, 1, tzinfo=UTC)
    url = room.url("teaching:attempts", assignment, room.add("Ann"))
    assert "that far from UTC" in room.teacher.post(url, {"due": "2091-01-01T00:00+23:59"}).text


def test_editing_never_changes_the_questions_or_marks_of_work_already_done(room):
    assignment = room.assign(same_paper=True)
    done = sit(room.add("Ann"), assignment, right, right, right, wrong)
    begun = sit(room.add("Bob"), assignment, right)
    before = [answer.question_id for answer in answers_of(begun)]
    harder = FORM | {"kinds": ["han"], "count": 9, "agreed": "deals"}
    room.teacher.post(room.url("teaching:edit", assignment), harder)
    assert Assignment.objects.get().length == 9
    assert Sitting.objects.get(pk=done.pk).percent == 75
    assert [answer.question_id for answer in answers_of(begun)] == before


def test_a_new_title_keeps_the_shared_paper(room):
    assignment = room.assign(same_paper=True, levels=[1])
    before = set(assignment.items.values_list("question"))
    edit = FORM | {"title": "Week 1", "same_paper": "on"}
    assert (
        "Week 1" in room.teacher.post(room.url("teaching:edit", assignment), edit, follow=True).text
    )
    assert set(assignment.items.values_list("question")) == before


def test_nothing_is_copied_into_another_teachers_class(room):
    other, mine = Classroom.start("ito"), room.assign()
    copied = room.teacher.post(room.url("teaching:copy", mine), {"to": other.club.pk})
    assert copied.status_code == 404
    assert not other.club.assignments.exists()


@pytest.mark.parametrize("slug", PATHS)
def test_a_path_names_real_lessons_and_drills_under_every_ruleset(room, slug):
    path = PATHS[slug]
    assert set(path.lessons.split()) <= course().keys()
    assert set(path.kinds.split()) <= KINDS.keys()
    assignment = shortcuts.assign_path(room.club, slug)
    for rules in PRESETS.values():
        assert len(papers.blueprint(assignment, rules, Random(1))) == path.questions


def test_passing_a_path_earns_a_certificate(room):
    for _ in range(2):
        room.teacher.post(room.url("teaching:assign-path"), {"path": "first-night"})
    path, ann, bob = Assignment.objects.get(), room.add("王小明"), room.add("Bob")
    sit(ann, path, *[right] * 12)
    sit(bob, path, *[wrong] * 12)
    url = room.url("teaching:certificate", path)
    assert "Passed “First night” with 100%" in browser_of(ann.user).get(url).text
    assert browser_of(bob.user).get(url).status_code == 404
    assert room.teacher.get(room.url("teaching:class")).context["ready"] == [(path, [ann])]


@pytest.mark.parametrize(("name", "choice"), CHOICES)
def test_choosing_what_the_class_already_has_says_so_and_makes_no_copy(room, wait, name, choice):
    room.teacher.post(room.url(name), choice, follow=True)
    wait(days=1)
    page = room.teacher.post(room.url(name), choice, follow=True)
    assert "already has this assignment" in page.text
    assert page.request["PATH_INFO"] == Assignment.objects.get().get_absolute_url()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("name", "choice"), CHOICES)
def test_teachers_who_choose_the_same_at_once_make_one_assignment(name, choice):
    room = Classroom.start()

    def choose(client):
        client.post(room.url(name), choice)
        connection.close()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(choose, [browser_of(room.owner) for _ in range(6)]))
    assert Assignment.objects.count() == 1


def test_a_follow_up_that_has_closed_can_be_set_again(room, wait):
    shortcuts.follow_up(room.club, ["kan.allowed"])
    wait(days=9)
    shortcuts.follow_up(room.club, ["kan.allowed"])
    assert Assignment.objects.count() == 2


def test_a_paths_title_follows_the_reader_until_it_is_edited(room):
    path = shortcuts.assign_path(room.club, "first-night")
    room.teacher.post(room.url("teaching:edit", path), FORM)
    with translation.override("ja"):
        saved = Assignment.objects.get()
        assert (saved.title, str(saved)) == ("", gettext("First night"))
        room.teacher.post(room.url("teaching:edit", path), FORM | {"title": "Monday"})
        assert str(Assignment.objects.get()) == "Monday"


def test_an_assignment_can_be_played_live(room):
    url = room.url("teaching:play-live", room.assign(title="Week 1"))
    assert url in room.teacher.get(reverse("live:index")).text
    assert (
        room.teacher.post(url).url == Room.objects.get(title="Week 1", length=4).get_absolute_url()
    )


@pytest.mark.parametrize(("work", "length"), [({}, 10), ({"kinds": [], "hands": 2}, 0)])
def test_with_no_number_given_only_lessons_and_drills_bring_questions(room, work, length):
    url = room.url("teaching:new-assignment")
    assert 'name="count" value=' not in room.teacher.get(url).text
    room.teacher.post(url, FORM | {"count": ""} | work)
    assignment = Assignment.objects.get()
    assert assignment.count == assignment.length == length
