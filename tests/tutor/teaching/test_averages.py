"""What missed work adds to an average, on the screen and in both downloads."""

import csv
import io
from datetime import timedelta

import pytest
from django.utils import timezone
from openpyxl import load_workbook

from lessons.catalog import course
from lessons.models import LessonDone
from tests.quizzes.table.review.playing import play_out
from tests.tutor.classroom import answers_of, right, sit, wrong
from tutor.clubs.models import Member
from tutor.teaching import assigned_hands, marking
from tutor.teaching.gradebook.book import Gradebook
from tutor.teaching.gradebook.statuses import Cell, Status, average_of
from tutor.teaching.models import Action
from tutor.teaching.work import work_of

MISSING = Cell(Status.MISSING, 0)


def days(count):
    return timezone.now() + timedelta(days=count)


def cell_of(member, assignment):
    """The class's gradebook and the learner's own page of it must agree."""
    club = member.club
    (cell,) = {
        Gradebook(club, assignment, member=whose).columns[0].cells[member.pk]
        for whose in (None, member)
    }
    return cell


def join_now(room, name):
    member = room.add(name)
    Member.objects.filter(pk=member.pk).update(joined=timezone.now())
    member.refresh_from_db()
    return member


def test_skipping_one_of_two_due_assignments_averages_half_everywhere(room, wait):
    ann = room.add("Ann")
    due = {"Done": days(1), "Skipped": days(1), "Begun": days(9), "Later": days(9), "Any": None}
    work = {title: room.assign(title=title, count=1, due=time) for title, time in due.items()}
    sit(ann, work["Done"], right)
    sit(ann, work["Begun"])
    wait(days=2)
    headings = ["Name", "Average", *due, *(f"{title}: status" for title in due), "Earlier name"]
    statuses = ["Passed", "Missing", "Started", "Not yet due", "Not started"]
    row = ["Ann", 50, 100, 0, None, None, None, *statuses, None]

    content = room.teacher.get(room.url("teaching:export", "results.xlsx")).content
    assert list(load_workbook(io.BytesIO(content))["Gradebook"].values) == [
        tuple(headings),
        tuple(row),
    ]
    text = room.teacher.get(room.url("teaching:export", "gradebook.csv")).content
    lines = csv.reader(text.decode("utf-8-sig").splitlines(), quoting=csv.QUOTE_NONNUMERIC)
    assert list(lines) == [headings, ["" if each is None else each for each in row]]
    for url in (room.url("teaching:gradebook"), room.url("teaching:learner", ann)):
        page = room.teacher.get(url).text
        assert ">50</b>" in page
        assert all(status in page for status in statuses[1:])


def test_an_extension_puts_off_the_zero_until_it_too_has_passed(room, wait):
    ann, assignment = room.add("Ann"), room.assign(due=days(1))
    assignment.extensions.create(member=ann, due=days(3))
    wait(days=2)
    assert cell_of(ann, assignment) == Cell(Status.NOT_YET_DUE)
    wait(days=2)
    assert cell_of(ann, assignment) == MISSING


def test_a_newcomer_owes_closed_work_only_if_given_time_for_it(room, wait):
    assignment = room.assign(due=days(1))
    wait(days=2)
    ann, bob = join_now(room, "Ann"), join_now(room, "Bob")
    assignment.extensions.create(member=bob, due=days(1))
    wait(days=2)
    assert cell_of(ann, assignment) == Cell(Status.JOINED_LATER)
    assert cell_of(bob, assignment) == MISSING


def test_void_or_empty_work_costs_nobody_anything(room, wait):
    ann, bob = room.add("Ann"), room.add("Bob")
    paper = room.assign(count=1, same_paper=True, due=days(1))
    empty = room.assign(kinds=[], count=0, due=days(1))
    sitting = sit(ann, paper, wrong)
    marking.correct(sitting, answers_of(sitting)[0], Action.VOID, room.owner)
    wait(days=2)
    assert cell_of(ann, paper) == Cell(Status.VOIDED)
    assert cell_of(bob, paper) == cell_of(bob, empty) == Cell(Status.NOT_STARTED)


def test_reading_left_halfway_counts_as_zero_once_it_is_due(room, wait):
    ann, slugs = room.add("Ann"), list(course())[:2]
    reading = room.assign(kinds=[], count=0, lessons=slugs, due=days(1))
    LessonDone.objects.create(user=ann.user, lesson=slugs[0])
    assert cell_of(ann, reading) == Cell(Status.STARTED)
    wait(days=2)
    assert cell_of(ann, reading) == Cell(Status.UNFINISHED, 0)
    LessonDone.objects.create(user=ann.user, lesson=slugs[1])
    assert cell_of(ann, reading) == Cell(Status.PASSED, 100)


def test_unplayed_hands_cost_a_mark_only_where_there_are_no_questions(room, wait):
    ann = room.add("Ann")
    hands = room.assign(kinds=[], hands=2, due=days(1))
    both = room.assign(count=1, hands=2, due=days(1))
    play_out(assigned_hands.deal(ann, hands, guided=True))
    sit(ann, both, right)
    wait(days=2)
    assert cell_of(ann, hands) == Cell(Status.UNFINISHED, 0, hands_left=1)
    assert cell_of(ann, both) == Cell(Status.HANDS_TO_PLAY, 100, hands_left=2)


def test_work_does_not_fall_due_while_the_class_is_archived(room, wait):
    ann, missed, open_then = room.add("Ann"), room.assign(due=days(1)), room.assign(due=days(3))
    wait(days=2)
    room.club.archive()
    wait(days=2)
    assert cell_of(ann, missed) == MISSING
    assert cell_of(ann, open_then).mark is None
    assert [work_of(ann, each).is_overdue for each in (missed, open_then)] == [True, False]


def test_work_that_has_not_opened_is_in_the_downloads_but_not_on_the_screen(room):
    room.add("Ann"), room.assign(title="This week"), room.assign(title="Next week", opens=days(7))
    assert "Next week" not in room.teacher.get(room.url("teaching:gradebook")).text
    assert "Next week" in room.teacher.get(room.url("teaching:export", "gradebook.csv")).text


@pytest.mark.parametrize(("marks", "average"), [([25, 0], 13), ([75, 0], 38), ([None], None)])
def test_averages_round_as_a_spreadsheet_does(marks, average):
    assert average_of(Cell(Status.PASSED, mark) for mark in marks) == average
