"""Learners of each sort, following the pages."""

import gzip

from django.core.management import call_command

from lessons.catalog import course
from lessons.models import LessonDone, StepDone
from lessons.progress import finished_lessons
from tests.lessons.walking import do_steps, right_form
from tests.quizzes.table.seated import played_game
from tests.rounds import submit
from tests.site.test_stored import FILES
from tests.tutor.classroom import Classroom
from tests.tutor.home.learners import Learner
from tutor.accounts.models import User
from tutor.operations.backups.restore import restore
from tutor.teaching.paths import FIRST_NIGHT, PATHS

FIRST, SECOND, *_ = course().values()


def test_a_visitor_is_pointed_at_the_first_lesson_and_leaves_nothing(learner):
    assert learner.sent_to("/today/") == learner.sent_to("/progress/") == FIRST.url
    assert "step" not in learner.get("/").context
    assert learner.get("/goals/first-night/").status_code == 200
    assert not User.objects.exists()


def test_a_beginner_is_led_through_the_course_and_every_page_agrees(learner):
    assert learner.learn(FIRST.slug) == SECOND.url
    assert learner.sent_to() == learner.sent_to("/progress/") == SECOND.url
    assert learner.get("/lessons/start/").url == SECOND.url
    assert learner.get("/").text.count("button primary") == 1


def test_review_waits_for_the_lesson_in_hand_but_leads_the_next_day(learner, clock):
    learner.answer_one("waits.two-sided", right=False)
    clock.wait(days=1)
    learner.post(FIRST.url_of(FIRST.steps[0]), right_form(FIRST.steps[0]))
    StepDone.objects.update(reached=clock.now())
    assert learner.sent_to() == FIRST.url
    clock.wait(days=1)
    assert learner.sent_to() == "/today/"
    assert FIRST.url in [each.url for each in learner.get("/").context["unfinished"]]


def test_a_failed_check_finishes_nothing_and_takes_nothing_away(learner):
    do_steps(learner, FIRST)
    learner.take_check(FIRST.slug, lambda answer: answer.position <= 3)
    assert finished_lessons(learner.user) == set()
    assert learner.sent_to() == FIRST.url
    assert "You had 3 right" in learner.get(FIRST.url, follow=True).text
    learner.take_check(FIRST.slug, lambda answer: answer.position <= 4)
    learner.take_check(FIRST.slug, lambda answer: False)
    assert finished_lessons(learner.user) == {FIRST.slug}


def test_an_assignment_comes_before_a_goal_until_it_is_done(learner):
    room = Classroom.start()
    assignment = room.assign(lessons=[SECOND.slug, "dora"], kinds=[], count=0)
    learner.force_login(room.add("Ann").user)
    learner.post("/goals/play-better/")
    work = room.url("teaching:work", assignment)
    assert learner.sent_to() == work
    assert learner.get("/lessons/start/").url == SECOND.url
    assert learner.learn(SECOND.slug) == course()["dora"].url
    LessonDone.objects.create(user=learner.user, lesson="dora")
    own = learner.sent_to("/goals/play-better/")
    assert learner.onward_from("dora") == learner.sent_to() == own
    assert f'href="{own}"' in learner.get(work).text


def test_someone_who_only_drills_is_led_on_in_their_drill(learner):
    second = submit(learner, learner.get("/practice/dora/?level=2").url)
    assert learner.get(learner.sent_to()).url == second
    learner.play(second)
    assert learner.sent_to() == learner.sent_to("/today/")
    assert learner.sent_to() in ("/practice/dora/?level=2", "/practice/dora/?level=3")


def test_rounds_checks_and_games_are_picked_up_from_home(learner, clock):
    do_steps(learner, FIRST)
    check = submit(learner, learner.post(FIRST.url_of(None)).url)
    drill = submit(learner, learner.get("/practice/waits/").url)
    learner.get("/practice/waits/")
    game = played_game(learner.user, hands=1, length="east")
    assert learner.get(learner.sent_to()).url == check
    in_play, in_drill = learner.get("/").context["unfinished"]
    assert in_play.url == game.get_absolute_url()
    assert (learner.get(in_drill.url).url, in_drill.state) == (drill, "Question 2 of 10")
    clock.wait(days=15)
    waiting = {each.url for each in learner.get("/").context["unfinished"]}
    assert in_play.url in waiting
    assert in_drill.url not in waiting


def test_whoever_returns_from_a_release_has_a_next_step_that_opens(transactional_db, tmp_path):
    backup = tmp_path / "backup"
    backup.write_bytes(gzip.compress(FILES[0].read_bytes()))
    restore(backup)
    call_command("migrate", verbosity=0)
    assert LessonDone.objects.exists()
    for user in User.objects.all():
        learner = Learner()
        learner.force_login(user)
        finished = {course()[slug].url for slug in finished_lessons(user)}
        assert learner.sent_to() not in finished
        assert learner.get("/lessons/start/").url not in finished
        for address in (learner.sent_to(), "/goals/"):
            assert learner.get(address, follow=True).status_code == 200


def finish_the_first_nights_lessons(learner):
    *earlier, last = PATHS[FIRST_NIGHT].lessons.split()
    do_steps(learner, course()[last])
    LessonDone.objects.bulk_create(LessonDone(user=learner.user, lesson=slug) for slug in earlier)
    learner.take_check(last)
    return course()[last]


def test_the_first_nights_lessons_lead_to_a_hand_and_then_on(learner):
    last = finish_the_first_nights_lessons(learner)
    assert learner.onward_from(last.slug) == learner.sent_to() == "/table/"
    assert "Play a hand" in learner.get(last.url_of(None)).text
    played_game(learner.user, hands=1, length="east")
    assert learner.sent_to() == course()["defence"].url


def test_a_learner_who_would_rather_read_on_is_not_sent_to_play(learner):
    finish_the_first_nights_lessons(learner)
    learner.post("/goals/play-better/")
    assert learner.sent_to().startswith("/lessons/")
    learner.post("/goals/play-better/", {"drop": ""})
    assert learner.learn("defence").startswith("/lessons/")


def test_home_offers_a_way_into_a_class_or_back_to_it(learner):
    def content():
        return learner.get("/").text.partition("<main")[2]

    assert 'href="/join/"' in content()
    learner.answer_one("han.dora", right=True)
    assert 'href="/join/"' in content()
    assert "You are a guest" in content()
    learner.force_login(Classroom.start().add("Ann").user)
    assert "My classes" in content()
