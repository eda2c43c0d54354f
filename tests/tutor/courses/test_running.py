"""Starting a course, using it from week to week, and copying it."""

import re
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from quizzes.live.models import Room
from quizzes.models import Question
from tests.tutor.classroom import Classroom, browser_of, right, sit
from tests.tutor.courses.conftest import berlin
from tutor.accounts import data
from tutor.clubs.deletion import delete_class
from tutor.clubs.models import Club
from tutor.courses import starting
from tutor.courses.models import Course, Week
from tutor.teaching import papers
from tutor.teaching.models import Assignment


def start(room, source="beginners", evening="2031-03-11T19:00", club=None):
    url = reverse("courses:start", args=[(club or room.club).pk])
    return room.teacher.post(url, {"source": source, "first_evening": evening})


def test_evenings_keep_their_hour_when_the_clocks_change(room):
    response = start(room)
    course = room.club.courses.get()
    assert response.url == course.get_absolute_url()
    days = [(3, 11), (3, 18), (3, 25), (4, 1), (4, 8), (4, 15), (4, 22)]
    evenings = [berlin(*day) for day in days]
    assert [week.starts for week in course.schedule] == evenings[:-1]
    assert [week.homework.opens for week in course.schedule] == evenings[:-1]
    assert [week.homework.due for week in course.schedule] == evenings[1:]
    assert [week.homework.certificate for week in course.schedule] == [False] * 5 + [True]


@pytest.mark.parametrize(
    ("evening", "reason"),
    [("", "required"), ("2031-02-01T19:00", "over a week ago"), ("2031-03-30T02:30", "not exist")],
)
def test_a_first_evening_that_cannot_be_is_refused(room, evening, reason):
    response = start(room, evening=evening)
    assert response.status_code == 400
    assert reason in response.text
    assert not room.club.assignments.exists()


def test_a_class_runs_one_course_at_a_time(room, course, at):
    assert "has a course already" in start(room, "online").text
    assert room.club.assignments.count() == 6
    at(berlin(4, 16))
    start(room, "online", "2031-04-22T19:00")
    assert "Week 1: Real tiles" in room.teacher.get(room.club.get_absolute_url()).text


def test_the_overview_has_one_next_thing(room, at):
    def primary():
        page = room.teacher.get(room.club.get_absolute_url()).text
        (found,) = re.findall(r'<a class="button primary"\s+href="([^"]+)"', page)
        return found

    assert primary() == room.url("courses:start")
    start(room)
    first, second, *_ = room.club.courses.get().schedule
    at(berlin(3, 11, 22))
    assert primary() == first.get_absolute_url()
    at(berlin(3, 12, 9))
    assert primary() == second.get_absolute_url()
    at(berlin(5, 1))
    assert primary() == room.url("clubs:invite")
    room.add("Ann")
    assert primary() == room.url("teaching:new-assignment")


def test_learners_see_each_homework_as_it_opens(room, course, at):
    learner = browser_of(room.add("Ann").user)

    def listed():
        page = learner.get("/classes/").text
        urls = [room.url("teaching:work", week.homework) for week in course.schedule]
        return [number for number, url in enumerate(urls, 1) if url in page]

    assert listed() == []
    assert "Week 1: Tiles, sets and turns" in learner.get("/classes/").text
    at(berlin(3, 19))
    assert listed() == [1, 2]


def test_one_button_opens_the_weeks_quiz(room, course):
    response = room.teacher.post(room.url("courses:quiz", course.schedule[1]))
    live = Room.objects.get(host=room.owner)
    assert response.url == live.get_absolute_url()
    assert (live.title, live.length) == ("Week 2: Yaku, waits and furiten", 8)


def test_a_worksheet_stays_the_same_and_its_handouts_follow_the_class(room, course):
    def sheet(week):
        page = room.teacher.get(room.url("courses:worksheet", week)).text
        # A term's pop-up has a new id on every page.
        return re.sub(r"term-\w+", "", page[page.index("<main") : page.index("</main>")])

    week = course.schedule[2]
    printed = sheet(week)
    assert "Week 3: Riichi and dora" in printed
    assert sheet(week) == printed
    Club.objects.update(rules="tenhou")
    plan = room.teacher.get(week.get_absolute_url()).text
    for handout in ("sheets:card", "lessons:yaku-sheet"):
        assert f"{reverse(handout)}?rules=tenhou" in plan


def test_deleted_homework_leaves_the_course_whole_and_can_be_set_again(room, course):
    week = course.schedule[1]
    room.teacher.post(room.url("teaching:delete", week.homework))
    for page in (room.club, course, week):
        assert room.teacher.get(page.get_absolute_url()).status_code == 200
    assert "No homework" in room.teacher.get(week.get_absolute_url()).text
    move = {"first": week.pk, "by": 1, "step": 0}
    assert room.teacher.post(room.url("courses:move", course), move).status_code == 302
    for _ in range(2):
        room.teacher.post(room.url("courses:set-homework", week))
    week.refresh_from_db()
    assert (week.homework.opens, week.homework.due) == (berlin(3, 25), berlin(4, 1))
    assert room.club.assignments.count() == 6


def test_a_copy_has_the_edits_and_own_questions_but_no_cancelled_evenings(room, course, at):
    first, second, third, *_ = course.schedule
    Week.objects.filter(pk=first.pk).update(title="Welcome", plan="Bring **cake**", quiz_length=5)
    Assignment.objects.filter(week=first).update(
        instructions="Take your time", pass_mark=50, due=berlin(3, 17, 12)
    )
    (question, *_) = papers.paper(second.homework, Random(1))
    (question,) = Question.objects.store([question])
    second.homework.items.create(question=question, is_own=True)
    third.homework.delete()
    room.teacher.post(room.url("courses:move", course), {"first": third.pk, "by": 1, "step": 0})
    at(berlin(3, 12))
    sit(room.add("Ann"), Assignment.objects.get(week=first), right)
    at(berlin(9, 1))
    room.club.archive()
    autumn = Club.objects.create(name="Autumn", time_zone="Europe/Berlin")
    autumn.teachers.create(user=room.owner, is_owner=True)

    start(room, course.pk, "2031-10-16T18:00", autumn)

    weeks = autumn.courses.get().schedule
    days = [(10, 16), (10, 23), (10, 30), (11, 6), (11, 13), (11, 20)]
    assert [week.starts for week in weeks] == [berlin(*day, 18) for day in days]
    assert (weeks[0].title, weeks[0].plan, weeks[0].quiz_length) == ("Welcome", "Bring **cake**", 5)
    homework = weeks[0].homework
    assert (homework.instructions, homework.pass_mark) == ("Take your time", 50)
    assert (homework.opens, homework.due) == (berlin(10, 16, 18), berlin(10, 22, 11))
    assert weeks[1].homework.items.get().question.problem == question.problem
    assert weeks[1].homework.due == berlin(10, 30, 18)
    assert weeks[2].homework is None
    assert (autumn.assignments.count(), room.club.assignments.count()) == (5, 5)
    assert not homework.sittings.exists()


def test_only_its_own_teachers_can_copy_a_course(course):
    other = Classroom.start("ito")
    assert start(other, course.pk).status_code == 400
    assert not other.club.courses.exists()


def test_an_archived_course_is_read_and_offers_no_change(room, course):
    week = course.schedule[0]
    room.club.archive()
    for page in (room.club, course, week):
        text = room.teacher.get(page.get_absolute_url()).text
        main = text[text.index("<main") : text.index("</main>")]
        assert not re.search(
            r'method="post"|/(edit|move|new|end)/', main.replace("/teach/new/", "")
        )
    assert room.teacher.get(room.url("courses:worksheet", week)).status_code == 200


def test_a_course_goes_with_its_class_and_not_with_a_learner(room, course, at):
    at(berlin(3, 12))
    ann = room.add("Ann")
    sit(ann, course.schedule[0].homework, right)
    assert not any(table.startswith("courses.") for table in data.export(ann.user))
    data.erase(ann.user)
    assert Week.objects.exclude(homework=None).count() == 6
    delete_class(room.club)
    assert not Course.objects.exists()
    assert not Week.objects.exists()


def test_more_weeks_cost_no_more_queries(room, course):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for page in (room.club, course, course.schedule[0]):
                room.teacher.get(page.get_absolute_url())
        return len(made)

    queries()
    with_six = queries()
    Assignment.objects.filter(week__in=course.schedule[1:4]).delete()
    Week.objects.filter(homework=None).delete()
    assert queries() == with_six


def test_a_teachers_data_has_their_plans_and_nothing_of_other_people(room, course):
    course.weeks.update(plan="Bring cake")
    room.club.assignments.update(instructions="Read slowly")
    room.add("Annabel")
    starting.start(Classroom.start("ito").club, "online", berlin(3, 11))
    exported = data.export(room.owner)
    assert [week["plan"] for week in exported["courses.week"]] == ["Bring cake"] * 6
    assert [each["instructions"] for each in exported["teaching.assignment"]] == ["Read slowly"] * 6
    assert not any(word in str(exported) for word in ("Annabel", "Ito", room.club.code))


def test_a_class_started_from_a_course_has_its_copy_chosen(room, course):
    link = re.search(r'href="(/teach/new/[^"]*)"', room.teacher.get(course.get_absolute_url()).text)
    form = {"name": "Spring", "rules": "ema2025", "time_zone": "UTC"}
    page = room.teacher.post(link[1], form, follow=True)
    assert re.search(rf'name="source" value="{course.pk}"[^>]* checked', page.text)


def test_a_learners_results_leave_out_the_weeks_to_come(room, course, at):
    at(berlin(3, 12))
    page = room.teacher.get(room.url("teaching:learner", room.add("Ann"))).text
    assert [week.shown_title in page for week in course.schedule] == [True] + [False] * 5
