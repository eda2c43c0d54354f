"""Moving, editing and ending a course, and what that does to its homework."""

from random import Random

import pytest
from django.utils import timezone

from tests.tutor.classroom import right, sit
from tests.tutor.courses.conftest import BERLIN, berlin
from tutor.courses import questions
from tutor.courses.models import MAX_WEEKS, Course, Week
from tutor.teaching.work import work_of


def stored(course):
    return Course.objects.get(pk=course.pk).schedule


def dates(course):
    return [(week.starts, week.homework.opens, week.homework.due) for week in stored(course)]


def move(room, course, number, by, **more):
    step = Course.objects.get(pk=course.pk).step
    form = {"first": stored(course)[number - 1].pk, "by": by, "step": step}
    return room.teacher.post(room.url("courses:move", course), form | more)


def edit(room, week, **changes):
    starts = f"{timezone.localtime(week.starts, BERLIN):%Y-%m-%dT%H:%M}"
    names = ("title", "lessons", "skills", "handouts", "quiz_length")
    form = {name: getattr(week, name) for name in names}
    form |= {"starts": starts, "initial-starts": starts, "plan": week.shown_plan}
    return room.teacher.post(room.url("courses:edit-week", week), form | changes)


def test_a_cancelled_evening_moves_the_rest_and_the_homework_before_it(room, course):
    before = dates(course)
    move(room, course, 3, 1)
    assert dates(course)[:4] == [
        before[0],
        (berlin(3, 18), berlin(3, 18), berlin(4, 1)),
        (berlin(4, 1), berlin(4, 1), berlin(4, 8)),
        (berlin(4, 8), berlin(4, 8), berlin(4, 15)),
    ]
    assert dates(course)[-1] == (berlin(4, 22), berlin(4, 22), berlin(4, 29))
    move(room, course, 3, -1)
    assert dates(course) == before


def test_the_whole_course_moves_earlier_but_weeks_keep_their_order(room, course):
    before = dates(course)
    assert "Week 3 must stay after" in move(room, course, 3, -1).text
    assert dates(course) == before
    move(room, course, 1, -1)
    assert dates(course) == [(berlin(3, 4), berlin(3, 4), berlin(3, 11)), *before[:-1]]


def test_the_same_move_from_two_pages_happens_once(room, course):
    for _ in range(2):
        response = move(room, course, 1, 1, step=0)
    assert "has just been changed" in room.teacher.get(response.url).text
    assert stored(course)[0].starts == berlin(3, 18)


def test_attempts_and_extensions_follow_a_move(room, course, at):
    homework = course.schedule[0].homework
    at(berlin(3, 12))
    ann, bob = room.add("Ann"), room.add("Bob")
    homework.extensions.create(member=bob, due=berlin(3, 28))
    sittings = [sit(member, homework, right) for member in (ann, bob)]

    def ends():
        for sitting in sittings:
            sitting.refresh_from_db()
        return [sitting.ends for sitting in sittings]

    move(room, course, 1, 1)
    assert ends() == [berlin(3, 25), berlin(3, 28)]
    assert work_of(ann, stored(course)[0].homework).is_open
    move(room, course, 2, 1)
    assert ends() == [berlin(4, 1), berlin(4, 1)]
    move(room, course, 2, -1)
    assert ends() == [berlin(3, 25), berlin(3, 28)]


@pytest.mark.parametrize(("agreed", "is_over"), [("reopens", False), ("reopens alternative", True)])
def test_a_move_asks_before_it_reopens_an_attempt(room, course, at, agreed, is_over):
    at(berlin(3, 12))
    sitting = sit(room.add("Ann"), course.schedule[0].homework, right)
    at(berlin(3, 19))
    before = dates(course)
    assert "Tiles, sets and turns: 1 attempt that ran out" in move(room, course, 2, 1).text
    assert dates(course) == before
    move(room, course, 2, 1, agreed=agreed)
    sitting.refresh_from_db()
    assert (stored(course)[0].homework.due, sitting.is_over) == (berlin(3, 25), is_over)


def test_a_move_asks_before_it_closes_homework(room, course, at):
    at(berlin(3, 12))
    assert "the assignment closes now" in move(room, course, 1, -1).text


def test_saving_a_week_as_it_is_changes_nothing(room, course):
    week, homework = course.schedule[2], course.schedule[2].homework
    before = Week.objects.values().get(pk=week.pk)
    assert edit(room, week, plan=week.shown_plan.replace("\n", "\r\n")).status_code == 302
    assert Week.objects.values().get(pk=week.pk) == before
    assert stored(course)[2].homework.plan == homework.plan


def test_an_edit_reaches_the_plan_and_the_homework(room, course):
    week = course.schedule[1]
    edit(room, week, title="Winning", plan="Bring <b>**cake** `1m`", starts="2031-03-20T18:00")
    page = room.teacher.get(week.get_absolute_url()).text
    assert "Week 2: Winning" in page
    assert "Bring &lt;b&gt;<strong>cake</strong>" in page
    first, second, *_ = stored(course)
    assert str(second.homework) == "Winning"
    assert first.homework.due == second.homework.opens == berlin(3, 20, 18)
    assert second.homework.due == berlin(3, 25)
    edit(room, second, title="", plan="")
    second = stored(course)[1]
    assert (str(second.homework), second.shown_plan) == (week.shown_title, week.shown_plan)


def test_an_edit_begun_before_a_move_does_not_undo_it(room, course):
    move(room, course, 6, 1)
    edit(room, course.schedule[5], title="Last night")
    assert (stored(course)[5].title, stored(course)[5].starts) == ("Last night", berlin(4, 22))


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"starts": "2031-03-10T19:00"}, "must stay after"),
        ({"starts": "2031-03-25T19:00"}, "Another week has that evening"),
        ({"starts": "2031-03-26T19:00"}, "Move the later weeks first"),
        ({"plan": "x" * 6001}, "at most 6000 characters"),
        ({"quiz_length": 21}, "less than or equal to 20"),
    ],
)
def test_a_refused_edit_says_why_and_keeps_what_was_typed(room, course, changes, reason):
    response = edit(room, course.schedule[1], title="Winning", **changes)
    assert response.status_code == 400
    assert reason in response.text
    assert 'value="Winning"' in response.text
    assert stored(course)[1].title == ""


def test_a_lesson_that_is_put_off_is_not_asked_until_it_comes(room, course):
    def asking_furiten():
        skills = [[*week.homework.plan, *week.quiz_skills] for week in stored(course)]
        return [number for number, each in enumerate(skills, 1) if "furiten.other-wait" in each]

    assert asking_furiten() == [2, 3, 6]
    edit(room, course.schedule[1], lessons=["first-yaku", "waits"])
    assert asking_furiten() == []
    assert stored(course)[1].homework.lessons == ["first-yaku", "waits"]
    fourth = course.schedule[3]
    edit(room, fourth, lessons=[*fourth.lessons, "furiten"])
    assert asking_furiten() == [4, 6]
    assert "furiten" in stored(course)[3].homework.lessons


def test_a_week_that_loses_every_lesson_loses_its_empty_homework(room, course):
    edit(room, course.schedule[1], lessons=[])
    assert [week.homework is None for week in stored(course)[:3]] == [False, True, False]


def test_a_week_can_be_put_between_two_others(room, course):
    form = {"title": "Extra", "starts": "2031-03-14T19:00", "lessons": ["dora"], "quiz_length": 3}
    response = room.teacher.post(room.url("courses:add-week", course), form)
    first, added, *rest = stored(course)
    assert response.url == added.get_absolute_url()
    assert (str(added), str(rest[-1])[:6]) == ("Week 2: Extra", "Week 7")
    assert first.homework.due == added.homework.opens == berlin(3, 14)
    assert (str(added.homework), added.homework.due) == ("Extra", berlin(3, 18))
    assert len(questions.for_quiz(added, Random(1))) == 3


def test_a_week_with_no_lessons_has_no_quiz_or_homework(room, course):
    form = {"title": "Games", "starts": "2031-04-22T19:00", "quiz_length": 8}
    room.teacher.post(room.url("courses:add-week", course), form)
    week = stored(course)[-1]
    assert week.homework is None
    assert room.url("courses:quiz", week) not in room.teacher.get(week.get_absolute_url()).text
    assert room.teacher.post(room.url("courses:quiz", week)).url == week.get_absolute_url()

    more = (Week(course=course, title="More", starts=berlin(5, day)) for day in range(1, 24))
    Week.objects.bulk_create(more)
    response = room.teacher.post(
        room.url("courses:add-week", course), form | {"starts": "2031-06-01T19:00"}
    )
    assert f"at most {MAX_WEEKS} weeks" in response.text


@pytest.mark.parametrize("is_known", [True, False])
def test_a_removed_week_is_asked_about_only_if_the_class_knows_it(room, course, is_known):
    before = dates(course)
    form = {"is_known": "on"} if is_known else {}
    room.teacher.post(room.url("courses:remove-week", course.schedule[1]), form)
    assert dates(course) == [before[0], *before[2:]]
    assert room.club.assignments.count() == 5
    assert ("waits.two-sided" in stored(course)[-1].homework.plan) == is_known


def test_ending_a_course_keeps_its_past_and_every_mark(room, course, at):
    at(berlin(3, 19))
    sitting = sit(room.add("Ann"), course.schedule[1].homework, right)
    before = dates(course)
    room.teacher.post(room.url("courses:end", course))
    assert dates(course) == before[:2]
    assert room.club.assignments.count() == 2
    room.teacher.post(room.url("courses:remove-week", course.schedule[1]))
    sitting.refresh_from_db()
    assert (len(stored(course)), sitting.assignment.club) == (1, room.club)


def test_a_course_that_ends_before_it_began_leaves_nothing(room, course):
    room.teacher.post(room.url("courses:end", course))
    assert not room.club.courses.exists()
    assert not room.club.assignments.exists()


def test_an_extension_that_a_move_overtakes_neither_shows_nor_stands_in_the_way(room, course):
    homework, bob = course.schedule[0].homework, room.add("Bob")
    homework.extensions.create(member=bob, due=berlin(3, 20))
    assert "Extension" in room.teacher.get(homework.get_absolute_url()).text
    move(room, course, 2, 1)
    assert work_of(bob, stored(course)[0].homework).due == berlin(3, 25)
    assert "Extension" not in room.teacher.get(homework.get_absolute_url()).text
    form = room.teacher.get(room.url("teaching:attempts", homework, bob))
    assert 'value="2031-03-25T19:00"' in form.text
