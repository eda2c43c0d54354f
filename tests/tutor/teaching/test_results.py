import csv
import io
import re
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from openpyxl import load_workbook

from lessons.catalog import course
from lessons.models import LessonDone
from quizzes.kinds.dealing import pose
from quizzes.kinds.situation import Situation
from quizzes.mastery import batches
from quizzes.mastery.records import mastery_of
from quizzes.rules import EMA_2025, hand, tile
from tests.tutor.classroom import answers_of, browser_of, right, sit, wrong
from tutor.accounts import data
from tutor.clubs.models import Member
from tutor.teaching import sittings, skills
from tutor.teaching.gradebook.book import STARTED, Gradebook, Result
from tutor.teaching.mistakes import Mistake, mistake_in
from tutor.teaching.models import Assignment, Correction, Flag, Sitting


def correct(room, sitting, position, action):
    url = room.url("teaching:answer", sitting, position)
    return room.teacher.post(url, {"action": action}, follow=True)


def percents():
    return list(Sitting.objects.order_by("pk").values_list("percent", flat=True))


def test_the_gradebook_has_the_best_attempt_and_who_is_missing(room, wait):
    assignment = room.assign(count=2, due=timezone.now() + timedelta(days=1))
    ann, bob, cy = map(room.add, ["Ann", "Bob", "Cy"])
    sit(ann, assignment, right, right)
    sit(ann, assignment, right, wrong)
    sit(bob, assignment, right)
    (column,) = Gradebook(room.club).columns
    assert column.results == {ann.pk: Result(True, True, 100), bob.pk: STARTED}
    assert column.average == 100
    wait(days=2)
    Member.objects.filter(pk=room.add("Late").pk).update(joined=timezone.now())
    (column,) = Gradebook(room.club).columns
    assert (column.average, column.passes, column.cells[cy.pk].status) == (50, 1, "missing")


def test_lessons_with_no_questions_are_passed_by_finishing_them(room):
    ann, slugs = room.add("Ann"), list(course())[:2]
    room.assign(kinds=[], count=0, lessons=slugs)
    found = []
    for slug in slugs:
        LessonDone.objects.create(user=ann.user, lesson=slug)
        found.append(Gradebook(room.club).columns[0].results[ann.pk])
    assert found == [STARTED, Result(True, True, 100)]


@pytest.mark.parametrize("page", ["class", "gradebook", "skills"])
def test_a_larger_class_takes_no_more_queries(room, page):
    counts = []
    for names in ("A", "BCD"):
        for name in names:
            assignment = room.assign(kinds=[], skills=["kan.allowed"], count=1, certificate=True)
            sit(room.add(name), assignment, wrong)
        room.teacher.get(room.url(f"teaching:{page}"))
        with CaptureQueriesContext(connection) as queries:
            assert room.teacher.get(room.url(f"teaching:{page}")).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_weakest_rules_come_with_their_commonest_mistake_and_a_follow_up(room):
    members = [room.add(name) for name in ("Ann", "Bob", "Cy")]
    yes, no_time = (lambda _: ("yes",)), (lambda _: ("no", "last_tile"))
    given = {
        "kan.not-drawn": (yes, no_time, yes),
        "kan.allowed": (no_time, no_time, right),
        "kan.waits-change": (right, right, yes),
        "kan.looks-risky": (right, right, right),
    }
    for skill, choices in given.items():
        assignment = room.assign(kinds=[], skills=[skill], count=1)
        for member, choose in zip(members, choices, strict=True):
            sit(member, assignment, choose)
    weakest = room.teacher.get(room.url("teaching:class")).context["weakest"]
    assert [(each.skill, each.missed, each.example.given, each.times) for each in weakest] == [
        ("kan.not-drawn", 3, ["yes"], 2),
        ("kan.allowed", 2, ["no", "last_tile"], 2),
        ("kan.waits-change", 1, ["yes"], 1),
    ]
    slugs = [each.skill for each in weakest]
    for _ in range(2):
        room.teacher.post(room.url("teaching:follow-up"), {"skill": slugs})
    assert sorted(Assignment.objects.get(origin="follow-up").plan) == sorted(slugs * 4)


@pytest.mark.parametrize(
    ("kind", "held", "drawn", "given", "mistake"),
    [
        ("waits", "23456m456p789s11z", "", ("1m", "4m"), Mistake("short")),
        ("waits", "23456m456p789s11z", "", ("1m", "2m", "4m", "7m"), Mistake("extra")),
        ("waits", "23456m456p789s11z", "", ("2m",), Mistake("other")),
        ("waits", "23456m456p789s11z", "", ("none",), Mistake(given=("none",))),
        ("waits", "159m159p159s1234z", "", ("1m",), Mistake("needless")),
        ("han", "23456m456p789s11p", "1m", ("5",), Mistake("high")),
        ("han", "23456m456p789s11p", "1m", ("1",), Mistake("low")),
        ("riichi", "159m159p159s1234z", "5z", ("yes", "1m"), Mistake(given=("yes",))),
    ],
)
def test_mistakes_are_compared_across_hands(kind, held, drawn, given, mistake):
    situation = Situation(hand=hand(held), tile=tile(drawn) if drawn else None)
    assert mistake_in(pose(kind, situation, EMA_2025), given) == mistake


def test_the_teacher_sees_the_question_that_the_learner_saw(room):
    sitting = sit(room.add("Ann"), room.assign(), wrong)
    seen = browser_of(sitting.member.user).get(room.url("teaching:question", sitting, 1)).text
    shown = room.teacher.get(room.url("teaching:answer", sitting, 1)).text
    question, feedback = re.search(
        r'(<header class="question-head">.*?)\s*(<div class="notice wrong.*?</dl>)', seen, re.DOTALL
    ).groups()
    assert question in shown
    assert feedback in shown


def test_an_override_is_recorded_and_reaches_the_grid(room):
    ann = room.add("Ann")
    sitting = sit(ann, room.assign(count=1), wrong)
    client = browser_of(ann.user)
    client.post(room.url("teaching:flag", sitting, 1), {"comment": "<b>Unfair</b>"})
    assert "&lt;b&gt;Unfair" in room.teacher.get(room.url("teaching:class")).text
    (before,) = skills.grid(room.club).averages.values()
    assert re.search(r"Marked right</span>\s*<span>Sato", correct(room, sitting, 1, "right").text)
    (memory,) = mastery_of([ann.user_id])[ann.user_id].values()
    assert list(skills.grid(room.club).averages.values()) == [memory.strength]
    assert before < 0.5 < memory.strength
    assert percents() == [100]
    assert Flag.objects.get().is_settled
    assert "changed this mark" in client.get(room.url("teaching:question", sitting, 1)).text
    data.erase(room.owner)
    assert sitting.corrections.get().by is None


def test_a_void_question_counts_for_nobody_and_can_be_brought_back(room):
    assignment = room.assign(count=2, same_paper=True)
    ann = sit(room.add("Ann"), assignment, wrong, right)
    sit(room.add("Bob"), assignment, right, wrong)
    begun = sit(room.add("Cy"), assignment)
    correct(room, ann, 1, "partly")
    for _ in range(2):
        correct(room, ann, 1, "void")
    assert percents() == [100, 0, 0]
    assert sittings.unanswered(Sitting.objects.get(pk=begun.pk)) == [2]
    assert (
        sum(each.answers for each in mastery_of([ann.member.user_id])[ann.member.user_id].values())
        == 1
    )
    assert len(answers_of(sit(room.add("Di"), assignment))) == 1
    correct(room, ann, 1, "unvoid")
    assert percents() == [75, 50, 0, 0]


def test_a_void_that_stops_halfway_can_be_finished_from_the_same_page(room, monkeypatch):
    assignment = room.assign(count=2, same_paper=True)
    first, *_ = [sit(room.add(f"Learner {n}"), assignment, wrong, right) for n in range(12)]
    with monkeypatch.context() as patch:
        patch.setattr(batches.time, "sleep", Mock(side_effect=TimeoutError))
        with pytest.raises(TimeoutError):
            correct(room, first, 1, "void")
    assert set(percents()) == {50, 100}
    correct(room, first, 1, "void")
    assert percents() == [100] * 12
    assert Correction.objects.count() == 12


def test_exports_keep_names_as_text_and_marks_as_numbers(room):
    names = ["007", "=1+1", "@Ann", "王小明"]
    assignment = room.assign(count=1, title="=SUM(A1)")
    members = [room.add(name) for name in names]
    sit(members[1], assignment, right)
    download = lambda name: room.teacher.get(room.url("teaching:export", name)).content  # noqa: E731

    text = download("gradebook.csv").decode()
    assert text.startswith("\ufeff")
    rows = list(csv.reader(io.StringIO(text[1:])))
    assert rows[0] == ["Name", "Average", "'=SUM(A1)", "'=SUM(A1): status", "Earlier name"]
    assert ["'=1+1", "100", "100", "Passed", ""] in rows
    assert {row[0] for row in rows[1:]} == {"007", "'=1+1", "'@Ann", "王小明"}

    book = load_workbook(io.BytesIO(download("results.xlsx")))
    assert ("=1+1", 100, 100, "Passed", None) in book["Gradebook"].values
    for sheet in book:
        assert {cell.value for cell in sheet["A"][1:]} == set(names)
        assert {cell.data_type for cell in (*sheet["A"], *sheet[1])} == {"s"}


def test_names_stay_text_in_the_tables(room):
    sit(room.add("<i>{0}</i>"), room.assign(count=1), right)
    for name in ("gradebook", "skills"):
        assert "&lt;i&gt;{0}&lt;/i&gt;" in room.teacher.get(room.url(f"teaching:{name}")).text


def test_the_teacher_prints_certificates_for_reading_too(room):
    ann, _bob, slug = room.add("Ann"), room.add("Bob"), next(iter(course()))
    assignment = room.assign(kinds=[], count=0, lessons=[slug], certificate=True)
    LessonDone.objects.create(user=ann.user, lesson=slug)
    url = room.url("teaching:certificates", assignment)
    assert url in room.teacher.get(assignment.get_absolute_url()).text
    page = room.teacher.get(url).text
    assert re.findall(r"<h2>(Ann|Bob)</h2>\s*<p class=.lead.>Completed", page) == ["Ann"]
    assert "Bob" not in page


def test_namesakes_have_different_headings_in_the_downloads(room):
    room.assign(), room.assign(), room.assign(title="Quiz"), room.assign(title="Quiz")
    text = room.teacher.get(room.url("teaching:export", "gradebook.csv")).text
    (headings,) = csv.reader(text.splitlines())
    assert len(set(headings)) == len(headings) == 11


def test_the_list_of_classes_says_which_has_flags_waiting(room):
    sitting = sit(room.add("Ann"), room.assign(count=2))
    sitting.flags.create(position=1)
    sitting.flags.create(position=2, is_settled=True)
    page = room.teacher.get(reverse("teaching:index")).text
    assert "1 learner" in page
    assert "Flagged questions: 1<" in page
