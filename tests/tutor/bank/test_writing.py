import json

import pytest
from django.urls import reverse

from tests.tutor.bank.problems import (
    CHOICE,
    DISCARD,
    KAN,
    ONE_OF_EACH,
    SHORT_OF_POINTS,
    as_posted,
    keep,
)
from tests.tutor.classroom import Classroom, answers_of, browser_of, right, sit
from tutor.accounts.models import User
from tutor.bank import assigning, keeping
from tutor.bank.kinds import OWN_KINDS
from tutor.bank.models import OwnProblem
from tutor.bank.values import values_of
from tutor.clubs.models import Club
from tutor.teaching.models import Assignment

NEW = reverse("bank:new")


def test_the_samples_cover_every_kind():
    assert [each["kind"] for each in ONE_OF_EACH] == list(OWN_KINDS)


def test_the_documented_address_adds_to_the_assignment_and_the_bank_once(room):
    hand = {"kind": "kan", "hand": "1234萬 444555666p", "tile": "4p"}
    room.teacher.post("/teach/question/", query_params=hand | {"to": f"new-{room.club.pk}"})
    assignment = Assignment.objects.get()
    room.teacher.post("/teach/question/", query_params=hand | {"to": assignment.pk})
    (answer,) = answers_of(sit(room.add("Ann"), assignment))
    assert right(answer) == ("no", "other_reading")
    assert room.owner.problems.count() == 1


def test_a_copy_is_solved_by_its_own_class_and_keeps_the_comment(room):
    room.teacher.post(NEW, as_posted(KAN, to=f"new-{room.club.pk}"))
    online = Club.objects.create(name="Online", rules="tenhou")
    online.teachers.create(user=room.owner)
    room.teacher.post(room.url("teaching:copy", Assignment.objects.get()), {"to": online.pk})
    solution = online.assignments.get().items.get().question.problem.solution
    assert (solution.key, solution.comment) == ((("yes",),), KAN["comment"])


def test_a_teacher_with_no_class_can_keep_a_problem_under_chosen_rules(db):
    teacher = browser_of(User.objects.create_user("ito"))
    page = teacher.post(NEW, as_posted(KAN, rules="tenhou"), follow=True)
    assert page.context["problem"].solution.key == (("yes",),)
    assert "<strong>three times</strong>" in page.text


def test_a_preview_stores_nothing(room):
    page = room.teacher.post(NEW, as_posted(CHOICE, preview="", to=room.assign().pk))
    assert "Patience pays." in page.text.partition('id="preview"')[2]
    assert not OwnProblem.objects.exists()


@pytest.mark.parametrize("values", ONE_OF_EACH, ids=OWN_KINDS)
def test_saving_an_edit_of_nothing_changes_nothing(room, values):
    problem = keep(room.owner, values)
    url = reverse("bank:edit", args=[problem.pk])
    assert room.teacher.get(url).context["form"].own.fingerprint == problem.fingerprint
    assert room.teacher.post(url, as_posted(values_of(problem))).status_code == 302
    assert OwnProblem.objects.get().fingerprint == problem.fingerprint


def test_what_was_typed_for_another_kind_is_neither_shown_nor_refused(room):
    left_over = {"tile": "junk", "dora": "1z", "choices": [{"text": "x" * 99, "mark": "full"}]}
    room.teacher.post(NEW, as_posted({"kind": "waits", "hand": "1112345678999m"} | left_over))
    assert OwnProblem.objects.get().situation == '{"hand":"1112345678999m"}'


@pytest.mark.parametrize(
    ("values", "message"),
    [
        (DISCARD | {"full": ""}, "at least one answer full marks"),
        (DISCARD | {"part": "9m"}, "has no 9m to discard"),
        (DISCARD | {"part": "1z"}, "two different marks"),
        (DISCARD | {"tile": ""}, "14"),
        (DISCARD | {"rules": "ema2025"}, "no red fives"),
        (CHOICE | {"choices": CHOICE["choices"][1:2]}, "at least two different choices"),
        (CHOICE | {"choices": CHOICE["choices"] * 3}, "at most 6 choices"),
        (CHOICE | {"scores": "25000 25000"}, "four scores"),
        (CHOICE | {"seat": "E", "riichi_seat": "E"}, "own seat"),
        (CHOICE | {"prompt": "x" * 201}, "at most 200 characters"),
        (KAN | {"comment": "x" * 1001}, "at most 1000 characters"),
    ],
)
def test_a_bad_problem_is_refused_with_its_cause_and_stays_in_the_form(room, values, message):
    page = room.teacher.post(NEW, as_posted(values))
    assert page.status_code == 400
    assert message in str(page.context["form"].errors)
    assert values["comment"] in page.text
    assert not OwnProblem.objects.exists()


@pytest.mark.parametrize("kind", OWN_KINDS)
def test_a_damaged_link_gets_a_message(room, kind):
    for situation in ("", "[]", '{"hand": 5}', '{"wall": 1e999}', "[" * 1900, '{"hand":"11111m"}'):
        page = room.teacher.get(NEW, {"kind": kind, "situation": situation}, follow=True)
        assert page.status_code == 400 or "link is damaged" in page.text or "view" in kind
    complete = {"hand": "123m456p789s1122z", "tile": "1z"}
    for odd in ({"ask": "x"}, {"given": [{"code": "x"}]}, {"play": "x"}, {"counters": 10**9}):
        sent = {"kind": kind, "situation": json.dumps(complete | odd)}
        assert room.teacher.get(NEW, sent).status_code in (200, 400)


def test_nothing_goes_into_another_teachers_class(room):
    other = Classroom.start("ito")
    for target in (other.assign().pk, f"new-{other.club.pk}"):
        assert room.teacher.post(NEW, as_posted(KAN, to=target)).status_code == 400
    assert other.club.assignments.get().length == 4


@pytest.mark.parametrize("update", [True, False])
def test_an_edit_reaches_new_attempts_if_asked_and_never_earlier_ones(room, update):
    problem, assignment = keep(room.owner, DISCARD), room.assign(count=0)
    assigning.add(assignment, [problem])
    before = sit(room.add("Ann"), assignment, right)
    edited = DISCARD | {"full": "9s", "comment": "Second thoughts."}
    posted = as_posted(edited, **{"update": "on"} if update else {})
    room.teacher.post(reverse("bank:edit", args=[problem.pk]), posted)

    (old,) = answers_of(before)
    assert (right(old), old.score) == (("1z",), 1)
    assert old.question.problem.solution.comment == "Keep the shape."
    (new,) = answers_of(sit(room.add("Bob"), assignment))
    assert right(new) == (("9s",) if update else ("1z",))


def test_an_edit_that_a_class_cannot_ask_changes_nothing(room):
    problem = keep(room.owner, {"kind": "waits", "hand": "1112345678999m"})
    assigning.add(room.assign(), [problem])
    edited = as_posted(SHORT_OF_POINTS, update="on")
    page = room.teacher.post(reverse("bank:edit", args=[problem.pk]), edited)
    assert "cannot be asked under EMA 2025" in page.text
    assert OwnProblem.objects.get().situation == problem.situation


def test_a_full_bank_says_so(room, monkeypatch):
    monkeypatch.setattr(keeping, "MAX_PROBLEMS", 1)
    keep(room.owner, KAN)
    assert "at most 1 problems" in room.teacher.post(NEW, as_posted(CHOICE)).text
