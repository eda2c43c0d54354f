from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from quizzes.kinds.dealing import twin
from quizzes.live import players, rooms
from quizzes.live.models import Phase, Room
from quizzes.mastery import history
from quizzes.mastery.records import memories_of, rebuild
from quizzes.models import Question
from quizzes.rules import EMA_2025, TENHOU, WRC_2025
from quizzes.wording.say import say_plainly
from tests.tutor.bank.problems import (
    CHOICE,
    DISCARD,
    KAN,
    ONE_OF_EACH,
    SHORT_OF_POINTS,
    keep,
    ticked,
)
from tests.tutor.classroom import Classroom, answers_of, browser_of, right, sit, wrong
from tutor.accounts import data
from tutor.bank import assigning
from tutor.bank.models import OwnProblem
from tutor.bank.sample import add_sample_problems
from tutor.operations.expiry import tidy
from tutor.teaching import marking, skills
from tutor.teaching.models import Action, Assignment, Sitting

VIEW = "Teacher’s view"


def assigned(room, *values, **terms):
    assignment = room.assign(count=0, **terms)
    assigning.add(assignment, [keep(room.owner, each) for each in values])
    return assignment


def test_the_teachers_marks_are_the_ones_given(room):
    discard, choice = (keep(room.owner, each).under(EMA_2025) for each in (DISCARD, CHOICE))
    assert [discard.mark([each]) for each in ("1z", "3p", "5p", "0p", "9s")] == [1, 0.5, 0.5, 0, 0]
    assert [choice.mark([each]) for each in choice.solution.format.tokens] == [0.5, 1, 0]
    assert twin(discard) is twin(choice) is None


def test_every_kind_goes_into_an_assignment_in_order(room):
    problems = [keep(room.owner, each) for each in ONE_OF_EACH]
    room.teacher.post(ticked("bank:use", *problems), {"to": f"new-{room.club.pk}"})
    assignment = Assignment.objects.get()
    sitting = sit(room.add("Ann"), assignment, *[right] * len(problems))
    asked = [answer.question.problem for answer in answers_of(sitting)]
    assert asked == [each.under(EMA_2025) for each in problems]
    assert Sitting.objects.get().percent == 100
    assert room.teacher.get(room.url("teaching:preview", assignment)).status_code == 200


@pytest.mark.parametrize(("values", "words"), [(KAN, "three times"), (CHOICE, "Patience pays")])
@pytest.mark.parametrize("feedback", ["at-once", "after-due"])
def test_a_comment_is_shown_with_the_answer_and_never_before(
    room, monkeypatch, values, words, feedback
):
    due = timezone.now() + timedelta(days=1)
    ann = room.add("Ann")
    sitting = sit(ann, assigned(room, values, feedback=feedback, due=due))
    learner, url = browser_of(ann.user), room.url("teaching:question", sitting, 1)
    assert words not in learner.get(url).text
    (answer,) = answers_of(sitting)
    learner.post(url, answer.question.problem.solution.format.as_form(wrong(answer)))
    assert (words in learner.get(url).text) is (feedback == "at-once")
    monkeypatch.setattr(timezone, "now", lambda: due + timedelta(minutes=1))
    assert words in learner.get(url).text


def test_a_view_is_labelled_as_one_before_and_after_the_answer(room):
    ann = room.add("Ann")
    sitting = sit(ann, assigned(room, CHOICE))
    learner, url = browser_of(ann.user), room.url("teaching:question", sitting, 1)
    assert VIEW in learner.get(url).text
    learner.post(url, {"a": "choice-3"})
    page = learner.get(url).text
    assert "An opinion, not a rule." in page
    assert "The teacher disagrees" in page
    assert not any(words in page for words in ("Ruling", "Not right", "See the lesson"))


def test_a_view_is_no_part_of_mastery_skills_or_reteach(room):
    ann = room.add("Ann")
    sitting = sit(ann, assigned(room, DISCARD, CHOICE, KAN), wrong, wrong, wrong)
    assert list(memories_of(ann.user)) == ["kan.other-reading"]
    rebuild([ann.user.pk])
    assert list(skills.grid(room.club).averages) == ["kan.other-reading"]
    assert [each.skill for each in history.recent_mistakes(ann.user, 9)] == ["kan.other-reading"]
    assert [each.skill for each in skills.weakest(Sitting.objects.all())] == ["kan.other-reading"]
    for url in (
        room.url("teaching:class"),
        room.url("teaching:assignment", sitting.assignment),
        room.url("teaching:attempts", sitting.assignment, ann),
        room.url("teaching:learner", ann),
        room.url("teaching:answer", sitting, 1),
        room.url("teaching:export", "results.xlsx"),
    ):
        assert room.teacher.get(url).status_code == 200
    learner = browser_of(ann.user)
    for name in ("home:index", "home:today", "home:progress", "accounts:export"):
        assert learner.get(reverse(name)).status_code == 200
    assert learner.get(room.url("teaching:sitting", sitting)).status_code == 200


def test_new_rules_solve_a_ruling_again_and_leave_a_view_alone(room):
    assignment = assigned(room, KAN, CHOICE)
    view = assignment.items.order_by("pk").last().question
    room.club.rules = "tenhou"
    room.club.save(update_fields=["rules"])
    kan, unchanged = (item.question for item in assignment.items.order_by("pk"))
    assert kan.problem.solution.key == (("yes",),)
    assert kan.problem.solution.comment == KAN["comment"]
    assert unchanged == view


def test_two_questions_on_one_hand_are_voided_apart(room):
    assignment = assigned(room, CHOICE, CHOICE | {"prompt": "And in the last hand?"})
    sitting = sit(room.add("Ann"), assignment, wrong, right)
    marking.correct(sitting, answers_of(sitting)[0], Action.VOID, room.owner)
    assert [item.is_void for item in assignment.items.order_by("pk")] == [True, False]


def test_a_problem_that_the_rules_cannot_ask_is_named_and_nothing_is_added(room):
    url = ticked("bank:use", keep(room.owner, KAN), keep(room.owner, SHORT_OF_POINTS))
    page = room.teacher.post(url, {"to": f"new-{room.club.pk}"})
    assert page.status_code == 400
    assert "“No stick” cannot be asked under EMA 2025" in page.text
    assert not Assignment.objects.exists()


def test_a_red_five_is_plain_in_a_class_with_none_and_its_copy_is_still_known(room):
    red = {"kind": "han", "hand": "234m34p34067888s", "tile": "2p", "rules": "tenhou"}
    problem, assignment = keep(room.owner, red), room.assign(count=0)
    for _twice in range(2):
        assigning.add(assignment, [problem])
    (item,) = assigning.copies_of(problem)
    asked = item.question.problem
    assert (str(asked.situation.hand), asked.solution.key) == ("234m34p34567888s", (("2",),))
    assert problem.under(TENHOU).solution.key == (("3",),)
    page = room.teacher.get(problem.get_absolute_url(), {"rules": "ema2025"})
    assert "counts as a plain five" in page.text


def test_the_last_of_four_plain_fives_is_red_where_there_are_red_ones(room):
    four = {"kind": "furiten", "hand": "34m555m456p11789s", "river": "9p", "passed": "5m"}
    posed = keep(room.owner, four).under(TENHOU)
    assert [str(each) for each in posed.situation.given[0].tiles] == ["0m"]
    assert posed.solution.key == (("yes", "temporary"),)


@pytest.mark.parametrize(
    ("rules", "heading"),
    [
        (WRC_2025, "Teacher’s comment"),
        (TENHOU, "Teacher’s comment, written for other rules (EMA 2025)"),
    ],
)
def test_a_comment_names_its_rules_where_the_answer_is_another(room, rules, heading):
    problem = keep(room.owner, KAN)
    (question,) = Question.objects.store([Question.of(problem.under(rules))])
    stored = Question.objects.get(pk=question.pk).problem
    assert say_plainly(stored.facts_for(())[0]) == heading
    assert problem.under(EMA_2025).with_comment_of(stored) == problem.under(EMA_2025)


def test_the_sample_problems_can_be_asked_under_every_ruleset(room):
    add_sample_problems(room.owner)
    for rules in (EMA_2025, WRC_2025, TENHOU):
        assert len(assigning.solved(room.owner.problems.all(), rules)) == 4


@pytest.mark.parametrize("name", ["sheets:index", "live:index"])
def test_a_page_that_deals_questions_leads_to_a_bank_that_has_some(room, name):
    assert "Your problems" not in room.teacher.get(reverse(name)).text
    keep(room.owner, KAN)
    assert "Your problems" in room.teacher.get(reverse(name)).text


def test_a_teachers_view_does_not_take_the_rules_from_a_sheets_heading(room):
    problems = keep(room.owner, KAN), keep(room.owner, CHOICE)
    page = room.teacher.get(ticked("bank:worksheet", *problems, rules="tenhou"))
    assert page.context["rules"] == TENHOU


def test_only_a_sheet_that_anyone_can_open_offers_its_link(room):
    own = ticked("bank:worksheet", keep(room.owner, KAN), rules="tenhou")
    dealt = "/sheets/worksheet/?kinds=kan&levels=1&rules=tenhou&count=1&versions=1&seed=1"
    assert "Copy link" not in room.teacher.get(own).text
    assert "Copy link" in room.teacher.get(dealt).text


def test_an_assignment_takes_no_more_than_its_limit(room, monkeypatch):
    monkeypatch.setattr(assigning, "MAX_QUESTIONS", 1)
    assignment = assigned(room, KAN)
    url = ticked("bank:use", keep(room.owner, CHOICE))
    assert "at most 1 questions" in room.teacher.post(url, {"to": assignment.pk}).text
    assert assignment.items.count() == 1


def test_a_live_room_shows_the_comment_only_with_the_answer(room):
    url = ticked("bank:play-live", keep(room.owner, CHOICE), keep(room.owner, KAN))
    host = room.teacher.post(url, {"rules": "tenhou", "title": "Friday"}).url
    live, ann = Room.objects.get(title="Friday", length=2), room.add("Ann").user
    player, phone = players.seat(live, ann, "Ann"), browser_of(ann)
    for phase in (Phase.QUESTION, Phase.SPREAD, Phase.EXPLANATION):
        rooms.move(live, phase)
        if phase is Phase.QUESTION:
            players.submit(player, ("choice-1",), ann)
        projector = room.teacher.get(host).text
        assert VIEW in projector
        assert ("Patience pays" in projector) is (phase is Phase.EXPLANATION)
    assert "Patience pays" in phone.get(reverse("live:play", args=[live.token])).text
    assert memories_of(ann) == {}


def test_homework_is_played_live_only_after_asking(room):
    assigned(room, KAN)
    url = ticked("bank:play-live", OwnProblem.objects.get())
    assert "can still be marked on" in room.teacher.post(url, {"rules": "ema2025"}).text
    assert not Room.objects.exists()
    assert room.teacher.post(url, {"rules": "ema2025", "agreed": "shows"}).status_code == 302


def test_two_comments_on_one_hand_that_are_added_together_are_both_kept(room):
    assignment = assigned(room, KAN, KAN | {"comment": "Another way."})
    assigning.add(assignment, list(OwnProblem.objects.all()))
    comments = {item.question.problem.solution.comment for item in assignment.items.all()}
    assert (assignment.length, comments) == (2, {KAN["comment"], "Another way."})


def test_a_worksheet_has_the_comments_in_its_key_alone(room):
    url = ticked("bank:worksheet", keep(room.owner, CHOICE), keep(room.owner, KAN))
    sheet = room.teacher.post(url, {"rules": "ema2025", "title": "Week 2"}).url
    questions, key = (room.teacher.get(f"{sheet}&part={of}").text for of in ("questions", "key"))
    for words in ("Patience pays", "three times", "Half marks"):
        assert (words in questions, words in key) == (False, True)
    assert VIEW in questions
    assert VIEW in key


def test_an_archived_class_is_offered_no_problems_and_gets_none(room):
    assignment = assigned(room, KAN)
    room.club.is_archived = True
    room.club.save()
    page = room.teacher.get(assignment.get_absolute_url()).text.partition("<main")[2]
    assert not any(each in page for each in ("<form", "/edit/", reverse("bank:new")))
    url = ticked("bank:use", keep(room.owner, CHOICE))
    assert room.teacher.post(url, {"to": assignment.pk}).status_code == 400
    assert not assigning.copies_of(OwnProblem.objects.first())


def test_another_teacher_can_neither_see_nor_delete_a_problem(room):
    problem, other = keep(room.owner, KAN), Classroom.start("ito").teacher
    assert other.get(problem.get_absolute_url()).status_code == 404
    assert other.get(ticked("bank:export", problem)).status_code == 404
    other.post(ticked("bank:delete", problem))
    assert OwnProblem.objects.exists()


def test_deleting_a_problem_leaves_its_assignments_and_expiry_leaves_the_bank(room):
    assignment = assigned(room, KAN)
    room.teacher.post(ticked("bank:delete", OwnProblem.objects.get()))
    removed = assigned(room, CHOICE)
    removed.items.all().delete()
    tidy(timezone.now() + timedelta(days=2))
    assert Question.objects.get() == assignment.items.get().question
    assert OwnProblem.objects.get().under(EMA_2025).solution.comment == CHOICE["comment"]


def test_the_bank_is_exported_and_deleted_with_its_account(room):
    assignment = assigned(room, CHOICE)
    (row,) = data.export(room.owner)["bank.ownproblem"]
    assert (row["comment"], row["answers"][0]) == ("Patience pays.", ["Riichi", "part"])
    sit(room.add("Ann"), assignment, right)
    data.erase(room.owner)
    assert not OwnProblem.objects.exists()
    assert assignment.items.count() == 1


def test_questions_that_were_set_before_the_bank_are_brought_into_it(room):
    rulings = ONE_OF_EACH[:-2]
    for _ in range(2):
        assigned(room, *(each | {"comment": ""} for each in rulings))
    kept = [each.fingerprint for each in OwnProblem.objects.all()]
    OwnProblem.objects.all().delete()
    import_module("tutor.bank.migrations.0002_questions_already_set").fill_banks(apps, None)
    assert [each.fingerprint for each in room.owner.problems.all()] == kept
    assert {len(assigning.copies_of(each)) for each in room.owner.problems.all()} == {2}


def test_the_lists_queries_do_not_grow(room):
    counts = []
    for some in (ONE_OF_EACH[:1], ONE_OF_EACH[:1], ONE_OF_EACH):
        for values in some:
            keep(room.owner, values)
        with CaptureQueriesContext(connection) as queries:
            room.teacher.get(reverse("bank:index"))
        counts.append(len(queries))
    assert counts[1] == counts[2]
