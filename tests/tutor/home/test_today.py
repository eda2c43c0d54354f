import re

from lessons import ideas, progress
from lessons.catalog import course
from lessons.models import LessonDone
from lessons.syllabus import taught_by
from quizzes.mastery.records import rebuild
from quizzes.rules import EMA_2025
from tests.lessons.walking import do_steps
from tests.rounds import answer_at, submit

LOCAL = "ippatsu.local-yaku"


def test_a_missed_rule_comes_back_in_a_new_hand_and_leads_the_home_page(learner, clock):
    missed = learner.answer_one("kan.waits-change", right=False)
    clock.wait(hours=1)
    assert learner.sent_to() == "/today/"
    first = answer_at(learner.post("/today/").url)
    assert first.attempt.plan.count("kan.waits-change") >= 2
    assert first.question.situation != missed.question.situation


def test_start_on_the_home_page_opens_the_first_question(learner, clock):
    learner.answer_one("kan.waits-change", right=False)
    clock.wait(hours=1)
    for page in ("/", "/progress/"):
        assert 'method="post" action="/today/"' in learner.get(page).text
    second = submit(learner, learner.post("/today/").url, False)
    clock.wait(hours=1)
    assert learner.get(learner.sent_to()).url == second


def test_start_sent_twice_leaves_no_review_to_finish(learner, clock):
    learner.answer_one("kan.waits-change", right=False)
    clock.wait(hours=1)
    learner.post("/today/")
    learner.play(learner.post("/today/").url)
    home = learner.get("/").context
    assert "Today’s review" not in [each.title for each in (home["step"], *home["unfinished"])]


def test_a_skill_comes_in_only_after_its_lesson_and_is_called_new(learner):
    user = learner.answer_one("discard.floaters", right=False).user
    assert learner.today() == ({"discard.floaters"}, set())
    LessonDone.objects.create(user=user, lesson="five-blocks")
    assert learner.today() == ({"discard.floaters"}, {"discard.partial-sets"})
    progress.mark_skippable(user, ["acceptance"])
    assert "discard.widest-wait" in learner.today()[1]


def test_untried_skills_are_not_called_due(learner):
    user = learner.answer_one("waits.two-sided", right=True).user
    LessonDone.objects.create(user=user, lesson="waits")
    page = learner.get("/today/").text
    assert "New today" in page
    assert not re.search(r"\bdue\b", page, re.IGNORECASE)
    assert learner.sent_to() != "/today/"


def test_a_beginner_at_lesson_3_is_asked_nothing_from_later(learner, clock):
    lessons = list(course().values())[:3]
    for lesson in lessons:
        learner.learn(lesson.slug)
    clock.wait(days=30)
    due, new = learner.today()
    assert due
    assert due | new <= {skill for lesson in lessons for skill in lesson.skills}
    met = taught_by(lesson.slug for lesson in lessons)
    for _ in range(3):
        for answer in answer_at(learner.post("/today/").url).attempt.answers.all():
            assert ideas.of_problem(answer.question.problem).all <= met


def test_a_miss_stays_due_though_the_rest_of_its_round_is_right(learner, clock):
    skill = "waits.two-sided"
    first = learner.get(f"/practice/waits/?skill={skill}").url
    learner.play(first, lambda answer: answer.position > 1)
    assert learner.today()[0] == {skill}
    rebuild([learner.user.pk])
    assert learner.today()[0] == {skill}
    learner.play(learner.post("/today/").url)
    assert learner.today()[0] == set()


def test_one_review_a_day_leads_the_home_page(learner, clock):
    learner.answer_one("waits.two-sided", right=False)
    clock.wait(days=1, hours=-clock.now().hour)
    assert learner.sent_to() == "/today/"
    learner.play(learner.post("/today/").url, lambda answer: False)
    clock.wait(minutes=20)
    assert learner.sent_to() != "/today/"
    clock.wait(days=1)
    assert learner.sent_to() == "/today/"


def test_a_wrong_choice_in_a_lesson_comes_back_until_it_is_answered(learner):
    learner.post("/lessons/declaration-order/no-taking-back/", {"a": "until-tile"})
    [skill] = learner.today()[0]
    assert skill in course()["declaration-order"].skills
    learner.play(learner.post("/today/").url)
    assert learner.today()[0] == set()


def test_a_miss_in_any_step_names_a_skill_of_its_lesson(guest):
    for lesson in course().values():
        for step in lesson.steps:
            guest.reminders.all().delete()
            progress.note_miss(guest, lesson, step)
            assert guest.reminders.get().skill in (step.teaches or lesson.skills)


def test_a_local_yaku_miss_comes_back_and_its_links_open(learner):
    lesson = course()["local-yaku"]
    do_steps(learner, lesson)
    summary = learner.play(learner.post(lesson.url_of(None)).url, lambda answer: False)
    drill = f"/practice/ippatsu/?skill={LOCAL}"
    assert drill in learner.get(summary).text
    assert drill in learner.get("/progress/").text
    assert answer_at(learner.get(drill).url).skill == LOCAL
    learner.answer_one("waits.two-sided", right=False)
    first = learner.post("/today/").url
    learner.play(first)
    asked = answer_at(first).attempt.answers.all()
    assert {answer.skill for answer in asked} == {LOCAL, "waits.two-sided"}
    for answer in asked:
        assert (answer.question.problem.rules == EMA_2025) == (answer.skill != LOCAL)
