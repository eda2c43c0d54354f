"""A teacher's edit neither leaks a key nor destroys a mark, unless they have agreed to it."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode

from lessons.catalog import course
from lessons.models import LessonDone
from quizzes.live.models import RoomQuestion
from quizzes.mastery.records import memories_of
from quizzes.models import Attempt
from quizzes.wording.say import kind_title, skill_title
from tests.tutor.classroom import answers_of, browser_of, right, sit, wrong
from tutor.teaching import sittings
from tutor.teaching.forms.terms import AssignmentForm
from tutor.teaching.gradebook.book import Gradebook
from tutor.teaching.models import Assignment, Feedback, Sitting
from tutor.teaching.work import work_of

HAND = {"kind": "kan", "hand": "1234m 444555666p", "tile": "4p"}
TABLE = {"seat": "S", "round": "E", "wall": 40, "points": 25000}


def in_days(days):
    return (timezone.now() + timedelta(days=days)).replace(second=0, microsecond=0)


def send(room, url, values, press=None):
    """Post a form. With `press`, the teacher must be asked first, and presses that button."""
    values = {name: value for name, value in values.items() if value is not None}
    page = room.teacher.post(url, values)
    if press:
        button = re.search(rf'name="agreed"\s+value="([^"]*)">\s*{press}\s*<', page.text)
        page = room.teacher.post(url, values | {"agreed": button[1]})
        assert page.status_code == 302
    return page


def edit(room, assignment, press=None, **changes):
    assignment.refresh_from_db()
    values = {name: getattr(assignment, name) for name in AssignmentForm.base_fields}
    page = send(room, room.url("teaching:edit", assignment), values | changes, press)
    assignment.refresh_from_db()
    return page


def extend(room, assignment, member, press=None, **values):
    url = room.url("teaching:attempts", assignment, member)
    return send(room, url, {"attempts": 0, "minutes": 0} | values, press)


def add_own(room, assignment, press=None):
    query = urlencode({"to": assignment.pk} | HAND | TABLE)
    return send(room, f"{reverse('bank:new')}?{query}", {}, press)


def mark(room, sitting, position, action):
    room.teacher.post(room.url("teaching:answer", sitting, position), {"action": action})


def change_rules(room, rules):
    room.club.rules = rules
    room.club.save(update_fields=["rules"])


def seen(room, sitting, name, *parts):
    return browser_of(sitting.member.user).get(room.url(name, *parts)).text


def shows_key(room, sitting):
    return "Not right" in seen(room, sitting, "teaching:question", sitting, 1)


def now_stored(sitting):
    return Sitting.objects.get(pk=sitting.pk)


def results(room):
    (column,) = Gradebook(room.club).columns
    return [(each.is_passed, each.percent) for each in column.results.values()]


@pytest.mark.parametrize("feedback", [Feedback.AT_END, Feedback.AFTER_DUE])
def test_hiding_the_answers_reaches_attempts_under_way(room, feedback):
    assignment = room.assign(due=in_days(1))
    sitting = sit(room.add("Ann"), assignment, wrong)
    assert shows_key(room, sitting)
    assert memories_of(sitting.member.user)
    assert edit(room, assignment, feedback=feedback).status_code == 302
    assert not shows_key(room, sitting)
    assert not memories_of(sitting.member.user)


def test_hidden_answers_are_shown_early_only_after_asking(room):
    assignment = room.assign(due=in_days(1), feedback=Feedback.AFTER_DUE)
    sitting = sit(room.add("Ann"), assignment, wrong)
    assert "of 1 attempt are shown now" in edit(room, assignment, feedback="at-once").text
    assert not shows_key(room, sitting)
    edit(room, assignment, "Save anyway", feedback="at-once")
    assert shows_key(room, sitting)


def test_a_due_time_in_the_past_is_queried_with_its_year_and_can_be_taken_back(room):
    due = in_days(1)
    assignment = room.assign(due=due, feedback=Feedback.AFTER_DUE, count=2)
    begun = sit(room.add("Ann"), assignment, wrong)
    done = sit(room.add("Bob"), assignment, wrong, right)

    asked = edit(room, assignment, due="2020-03-01T08:30").text
    assert "March 1, 2020, 08:30, has passed" in asked
    assert "1 attempt that is under way ends now" in asked
    assert "of 2 attempts are shown now" in asked
    assert 'value="2020-03-01T08:30"' in asked
    assert assignment.due == due

    edit(room, assignment, "Save anyway", due="2020-03-01T08:30")
    assert now_stored(begun).is_over
    assert shows_key(room, done)

    edit(room, assignment, "Save and reopen", due=due)
    assert [now_stored(each).is_over for each in (begun, done)] == [False, True]
    assert not shows_key(room, begun)
    assert not shows_key(room, done)


def test_agreeing_to_one_consequence_is_not_agreeing_to_another(room):
    assignment = room.assign()
    sit(room.add("Ann"), assignment, right, right, right, wrong)
    assert "no longer passes" in edit(room, assignment, pass_mark=90, agreed="closes").text
    assert assignment.pass_mark == 70


def test_a_later_due_time_can_leave_ended_attempts_ended(room, wait):
    assignment = room.assign(due=in_days(1))
    sitting = sit(room.add("Ann"), assignment, right)
    wait(days=2)
    edit(room, assignment, "Save without reopening", due=in_days(1))
    assert edit(room, assignment, due=in_days(2)).status_code == 302
    assert now_stored(sitting).is_over
    assert work_of(sitting.member, assignment).can_start


def test_the_time_limit_follows_edits_but_reopens_only_the_latest_attempt(room, wait):
    ann, assignment = room.add("Ann"), room.assign(minutes=10)
    first = sit(ann, assignment)
    wait(minutes=11)
    second = sit(ann, assignment)
    Attempt.objects.filter(pk=second.attempt_id).update(
        started=timezone.now()
    )  # on the moved clock
    sittings.reschedule(assignment)
    wait(minutes=2)
    edit(room, assignment, "Save anyway", minutes=1)
    assert now_stored(second).is_over
    edit(room, assignment, "Save and reopen", minutes=60)
    assert [now_stored(each).is_over for each in (first, second)] == [True, False]


def test_an_attempt_started_from_a_stale_copy_has_the_edited_terms(room):
    stale = room.assign(due=in_days(1))
    edit(room, Assignment.objects.get(), feedback=Feedback.AFTER_DUE)
    assert not shows_key(room, sit(room.add("Ann"), stale, wrong))


def test_an_untitled_assignment_is_not_named_after_its_skill(room):
    assignment = room.assign(kinds=[], skills=["kan.not-drawn", "kan.last-tile"])
    sitting = sit(room.add("Ann"), assignment)
    pages = seen(room, sitting, "teaching:work", assignment)
    pages += seen(room, sitting, "teaching:question", sitting, 1)
    assert str(assignment) == kind_title("kan")
    assert not any(skill_title(skill) in pages for skill in assignment.skills)


@pytest.mark.parametrize("shared", ["paper", "own question", None])
def test_answers_to_shared_hands_wait_for_the_last_extension(room, wait, shared):
    terms = {"due": in_days(1), "feedback": Feedback.AFTER_DUE}
    assignment = room.assign(same_paper=shared == "paper", **terms)
    if shared == "own question":
        add_own(room, assignment)
    sitting = sit(room.add("Ann"), assignment, wrong)
    assert extend(room, assignment, room.add("Bob"), due=in_days(3)).status_code == 302
    wait(days=2)
    assert shows_key(room, sitting) is (shared is None)
    wait(days=2)
    assert shows_key(room, sitting)


def test_an_extension_on_hands_whose_answers_are_out_is_queried_and_hides_them(room, wait):
    assignment = room.assign(same_paper=True, count=1, due=in_days(1), feedback=Feedback.AFTER_DUE)
    sitting = sit(room.add("Ann"), assignment, wrong)
    wait(days=2)
    asked = extend(room, assignment, sitting.member, due=in_days(1))
    assert "whose answers have been shown" in asked.text
    assert not assignment.extensions.exists()
    extend(room, assignment, sitting.member, "Save anyway", due=in_days(1))
    assert not shows_key(room, sitting)


def test_an_extra_attempt_at_hands_whose_answers_are_out_is_queried(room):
    assignment = room.assign(same_paper=True, count=1, attempts=1, feedback=Feedback.AT_END)
    ann = sit(room.add("Ann"), assignment, wrong).member
    assert "whose answers have been shown" in extend(room, assignment, ann, attempts=1).text


@pytest.mark.parametrize(("press", "shared"), [("Play these hands", 4), ("Play new hands[^<]*", 0)])
def test_a_shared_paper_is_played_live_only_after_asking(room, press, shared):
    assignment = room.assign(same_paper=True, due=in_days(1), feedback=Feedback.AFTER_DUE)
    url = room.url("teaching:play-live", assignment)
    assert url in room.teacher.get(reverse("live:index")).text
    assert "can still be marked on" in room.teacher.post(url).text
    assert not RoomQuestion.objects.exists()
    send(room, url, {}, press)
    paper = assignment.items.values("question__situation")
    assert RoomQuestion.objects.count() == 4
    assert RoomQuestion.objects.filter(question__situation__in=paper).count() == shared


def test_a_paper_that_has_closed_is_played_live_at_once(room):
    assignment = room.assign(same_paper=True, due=in_days(-1))
    assert room.teacher.post(room.url("teaching:play-live", assignment)).status_code == 302


@pytest.fixture
def reading(room):
    """An assignment with no questions, which one learner has passed."""
    slug = next(lesson.slug for lesson in course().values() if lesson.skills)
    LessonDone.objects.create(user=room.add("Ann").user, lesson=slug)
    return room.assign(kinds=[], count=0, lessons=[slug])


def test_a_question_is_added_to_passed_reading_only_after_asking_and_can_be_removed(room, reading):
    assert "1 learner who has passed no longer passes" in add_own(room, reading).text
    assert results(room) == [(True, 100)]
    add_own(room, reading, "Add this question")
    sit(room.club.members.get(), reading, wrong)
    assert results(room) == [(False, 0)]
    room.teacher.post(room.url("teaching:remove-question", reading, reading.items.get()))
    assert results(room) == [(True, 100)]


def test_more_questions_or_lessons_for_passed_reading_are_queried(room, reading):
    for change in ({"count": 2}, {"lessons": list(course())}):
        assert "no longer passes" in edit(room, reading, **change).text
    assert results(room) == [(True, 100)]


def test_the_highest_mark_is_the_best_whatever_the_pass_mark_was(room):
    ann, assignment = room.add("Ann"), room.assign(pass_mark=50)
    sit(ann, assignment, right, right, wrong, wrong)
    edit(room, assignment, "Save anyway", pass_mark=80)
    better = sit(ann, assignment, right, right, right, wrong)
    assert results(room) == [(False, 75)]
    assert work_of(ann, assignment).best == better


def test_a_lower_pass_mark_passes_earlier_attempts(room):
    assignment = room.assign(count=3, certificate=True)
    sitting = sit(room.add("Ann"), assignment, right, right, wrong)
    edit(room, assignment, pass_mark=60)
    assert "Passed: 66%" in seen(room, sitting, "teaching:work", assignment)
    assert "with 66%" in seen(room, sitting, "teaching:certificate", assignment)
    assert results(room) == [(True, 66)]


def test_a_house_rule_leaves_a_started_paper_and_its_voids_alone(room):
    assignment = room.assign(same_paper=True)
    first = sit(room.add("Ann"), assignment, right)
    mark(room, first, 1, "void")
    change_rules(room, "ema2025~red_fives.3")
    second = sit(room.add("Bob"), Assignment.objects.get())
    paper = [answer.question for answer in answers_of(first)]
    assert [answer.question for answer in answers_of(second)] == paper[1:]
    assert "keeps the earlier rules" in room.teacher.get(assignment.get_absolute_url()).text


def test_a_paper_that_nobody_has_started_keeps_its_hands_under_new_rules(room):
    items = room.assign(same_paper=True).items.order_by("pk")
    hands = list(items.values_list("question__situation"))
    change_rules(room, "ema2025~open_riichi.1")
    assert list(items.values_list("question__situation")) == hands
    assert {item.question.problem.rules for item in items} == {room.club.ruleset}


def test_a_void_reaches_an_own_question_that_new_rules_solved_again(room):
    assignment = room.assign(count=1)
    add_own(room, assignment)
    first = sit(room.add("Ann"), assignment, right, wrong)
    change_rules(room, "tenhou")
    second = sit(room.add("Bob"), Assignment.objects.get(), right, wrong)
    mark(room, first, 2, "void")
    assert now_stored(second).percent == 100
    assert assignment.items.get().is_void


def test_a_started_paper_is_dealt_again_only_after_asking(room):
    assignment = room.assign(same_paper=True)
    sit(room.add("Ann"), assignment)
    paper = set(assignment.items.all())
    assert edit(room, assignment, lessons=list(course())[:1]).status_code == 302
    assert "different hands" in edit(room, assignment, count=5).text
    assert set(assignment.items.all()) == paper


def test_an_attempt_whose_only_question_is_void_has_no_mark_and_is_given_back(room):
    ann, assignment = (
        room.add("Ann"),
        room.assign(count=1, attempts=1, certificate=True, pass_mark=0),
    )
    sitting = sit(ann, assignment, wrong)
    mark(room, sitting, 1, "void")
    assert results(room) == [(False, None)]
    assert browser_of(ann.user).get(room.url("teaching:certificate", assignment)).status_code == 404
    assert "does not count" in seen(room, sitting, "teaching:sitting", sitting)
    for name, *parts in [("gradebook",), ("assignment", assignment), ("learner", ann)]:
        assert "Voided" in room.teacher.get(room.url(f"teaching:{name}", *parts)).text
    again = sittings.start(ann, assignment)
    sittings.hand_in(again)
    assert results(room) == [(True, 0)]
