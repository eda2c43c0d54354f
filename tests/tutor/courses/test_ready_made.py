"""What the ready-made courses teach and ask, and what their plans say."""

import re
from random import Random

import pytest
from django.conf import settings
from django.utils import translation

from lessons import ideas, prose, syllabus
from lessons.catalog import course as catalog
from lessons.steps import with_house
from quizzes.display.markdown_field import MarkdownField
from quizzes.rules import (
    EMA_2025,
    PRESETS,
    Flag,
    Win,
    Wind,
    acceptance,
    hand,
    kan_after_riichi,
    ready_discards,
    score,
    tile,
    tiles,
    waits,
)
from tests.tutor.courses.conftest import berlin
from tutor.courses import questions, starting
from tutor.courses.models import MAX_PLAN_LENGTH
from tutor.courses.ready_made import COURSES, OUTLINES, plan_of
from tutor.teaching import papers

EVERY_RULESET = pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)


@EVERY_RULESET
@pytest.mark.parametrize("slug", COURSES)
def test_nothing_is_asked_before_it_is_taught(room, slug, rules):
    room.club.rules = rules.slug
    room.club.save()
    course = starting.start(room.club, slug, berlin(3, 11))
    lessons = COURSES[slug].known.split()
    for week, outline in zip(course.schedule, COURSES[slug].weeks, strict=True):
        lessons += outline.lessons.split()
        week.seed = 1
        homework = [each.problem for each in papers.paper(week.homework, Random(2))]
        quiz, sheet = questions.for_quiz(week, Random(3)), questions.for_worksheet(week)
        assert (len(homework), len(quiz), len(sheet)) == (outline.questions, 8, 8)
        assert {each.skill for each in homework} == set(outline.homework.split())
        assert {each.skill for each in quiz} == set(outline.quiz.split())
        for problem in homework + quiz + sheet:
            assert problem.rules == rules
            assert any(problem.skill in catalog()[each].skills for each in lessons)
            assert ideas.of_problem(problem).all <= syllabus.taught_by(lessons), problem.skill


@pytest.mark.parametrize("slug", COURSES)
def test_a_week_is_a_fair_load_and_its_lessons_need_nothing_later(slug):
    lessons = COURSES[slug].known.split()
    for outline in COURSES[slug].weeks:
        assert set(lessons).isdisjoint(outline.lessons.split())
        lessons += outline.lessons.split()
        steps = [step for each in outline.lessons.split() for step in catalog()[each].steps]
        assert len(steps) <= 45
        for step in steps:
            needed = ideas.of_step(step, with_house(EMA_2025, step.house)).needed
            assert needed <= syllabus.taught_by(lessons), step.id


@pytest.mark.parametrize("slug", OUTLINES)
def test_every_language_has_the_plan_with_the_same_tiles_and_figures(slug):
    def times_and_points(plan):
        return re.findall(r"\d:\d\d|\d+,\d00", plan)

    english = plan_of(slug)
    plans = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            plan = plan_of(slug)
        plans.add(plan)
        assert prose.fixed_parts(plan) == prose.fixed_parts(english)
        assert sorted(times_and_points(plan)) == sorted(times_and_points(english))
        assert plan.count("\n- ") == english.count("\n- ")
        assert MarkdownField(max_length=MAX_PLAN_LENGTH).clean(plan) == plan
    assert len(plans) == len(settings.LANGUAGES)


@EVERY_RULESET
@pytest.mark.parametrize(
    ("week", "kept", "count"),
    [("first-yaku", ["123m 789m 555z"], 5), ("real-tiles", ["456p 789s 555z", "456p 555z"], 4)],
)
def test_the_waits_that_a_plan_gives_are_right(week, kept, count, rules):
    answers = re.findall(r"`([^`]+)` waits on `([^`]+)`", plan_of(week))
    assert len(answers) == count
    for ending, said in answers:
        (whole,) = [each for start in kept if (each := hand(f"{start} {ending}")).size == 13]
        assert set(waits(whole, rules)) == set(tiles(said))


@EVERY_RULESET
def test_the_other_examples_hold_under_every_ruleset(rules):
    def won(text, on, **how):
        return score(hand(text), Win(tile(on), **how), rules)

    assert not won("456p 789s 222s 9m chi:123m", "9m").has_yaku
    assert won("456p 789s 777z 9m chi:123m", "9m").yaku == {"chun": 1}
    assert "tanyao" in won("234m 456p 678s 222s 8m", "8m").yaku
    ready = ready_discards(hand("123m 456p 789s 23s 99p 1z"), rules)
    assert ready[tile("1z")] == tiles("1s 4s")
    assert not ready_discards(hand("123m 456p 789s 2s 5z 99p 1z"), rules)

    one_away = acceptance(hand("123m 67m 456p 35s 99s 9p"), rules)
    assert (one_away.shanten, tuple(one_away.tiles)) == (1, tiles("5m 8m 4s"))
    assert won("123m 67m 456p 99s pon:666z", "8m").has_yaku
    assert not won("123m 67m 456p 66z pon:999s", "8m").has_yaku

    straight = "23456789p 345s 11m"
    assert waits(hand(straight), rules) == tiles("1p 4p 7p")
    assert ["ittsu" in won(straight, on).yaku for on in ("1p", "4p", "7p")] == [True, False, False]
    assert "toitoi" in won("555p 888s 333z 9p pon:222m", "9p").yaku
    assert "chiitoitsu" in won("1144m 2277p 3399s 5z", "5z").yaku
    assert "honitsu" in won("123s 456s 888s 444z 6z", "6z").yaku

    riichi = {"flags": frozenset({Flag.RIICHI})}
    pinfu = "234m 567m 345p 88p 67s"
    scores = [
        won(pinfu, "8s", **riichi),
        won(pinfu, "8s", seat=Wind.EAST, **riichi),
        won(pinfu, "8s", tsumo=True, **riichi),
        won("999m 567m 345p 88p 67s", "8s", **riichi),
    ]
    expected = [(3, 30, 3900), (3, 30, 5800), (4, 20, 5200), (1, 40, 1300)]
    assert [(each.han, each.fu, each.points) for each in scores] == expected

    kans = {"23m 345p 99p 678s 111z": "1z", "3334m 456p 789s 555z": "3m", "1234m 444555666p": "4p"}
    allowed = [kan_after_riichi(hand(text), tile(kans[text]), rules).allowed for text in kans]
    assert allowed == [True, False, rules.slug in ("tenhou", "majsoul")]
