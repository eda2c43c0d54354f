from datetime import UTC, datetime, timedelta
from random import Random
from statistics import fmean

from quizzes.kinds.dealing import skills_of
from quizzes.mastery.memory import Standing, after_answer
from quizzes.mastery.schedule import level_of, plan_today
from quizzes.rules import EMA_2025

NOW = datetime(2027, 1, 1, tzinfo=UTC)
KAN = skills_of(["kan"], EMA_2025)


def after(*scores, guessable=False):
    memory = None
    for score in scores:
        memory = after_answer(memory, score, guessable, memory.due if memory else NOW)
    return memory


def test_a_right_reason_counts_for_more_than_a_bare_yes():
    reasoned, bare = after(1), after(1, guessable=True)
    assert reasoned.strength > bare.strength
    assert reasoned.due > bare.due


def test_three_right_answers_master_a_skill_and_a_miss_brings_it_straight_back():
    assert after(1, 1, 1).standing is Standing.MASTERED
    missed = after(1, 1, 1, 0.5)
    assert missed.standing is Standing.LEARNING
    assert missed.due - missed.reviewed < timedelta(hours=1)


def test_the_level_rises_and_falls():
    first = {skill.slug: after(1, 1) for skill in KAN if skill.level == 1}
    assert level_of("kan", {}, EMA_2025) == 1
    assert level_of("kan", first, EMA_2025) == 2
    assert level_of("kan", dict.fromkeys(first, after(1, 1, 0, 0)), EMA_2025) == 1


def test_new_skills_come_only_from_the_learners_level():
    planned = plan_today(Random(0), {"kan.allowed": after(0)}, EMA_2025, NOW)
    assert set(planned) == {skill.slug for skill in KAN if skill.level == 1}


def test_in_simulation_weak_skills_come_back_sooner_and_mastered_ones_thin_out():
    """Simulated learners, 90 days each: one skill is right 40% of the time, the others 97%."""
    weak, rng, days = "kan.waits-change", Random(0), {skill.slug: [] for skill in KAN}
    for _ in range(30):
        memories = {skill.slug: after(1) for skill in KAN}
        for day in range(90):
            now = NOW + timedelta(days=day)
            planned = plan_today(rng, memories, EMA_2025, now)
            for slug in planned:
                right = rng.random() < (0.4 if slug == weak else 0.97)
                memories[slug] = after_answer(memories[slug], right, False, now)
            for slug in set(planned):
                days[slug].append(day)
    strong = [asked for slug, asked in days.items() if slug != weak]
    assert len(days[weak]) > 5 * fmean(map(len, strong))
    assert all(sum(d < 30 for d in asked) > 2 * sum(d >= 60 for d in asked) for asked in strong)
