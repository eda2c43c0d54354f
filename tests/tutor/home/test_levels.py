"""The learner's levels on the practice index and on Today."""

import re

from quizzes.kinds.registry import KINDS
from quizzes.mastery.levels import kind_levels, practise_next
from quizzes.mastery.memory import Memory
from quizzes.rules import EMA_2025

MARKED = re.compile(r'href="(/practice/[^"]+)"[^>]+aria-label="Level \d"\s+aria-current')


def test_a_newcomer_is_offered_every_kind_and_sent_to_the_first(learner):
    page = learner.get("/practice/").text
    assert set(re.findall(r'/practice/(\w+)/\?level=3"', page)) == {*KINDS, "mixed"}
    assert not MARKED.search(page)
    assert learner.sent_to("/practice/") == "/practice/basics/?level=1"


def test_a_level_that_was_earned_is_shown_and_suggested(learner):
    for skill in KINDS["kan"].skills:
        if skill.level == 1:
            for _ in range(2):
                learner.answer_one(skill.slug, right=True)
    drill = "/practice/kan/?level=2"
    index = learner.get("/practice/")
    assert MARKED.findall(index.text) == [drill]
    assert "no-store" in index["Cache-Control"]
    assert learner.sent_to("/practice/") == drill
    assert re.search(
        rf'{re.escape(drill)}">May you kan\?</a>\s*<.*>Level 2', learner.get("/today/").text
    )


def test_a_weak_kind_comes_before_the_latest(learner):
    learner.answer_one("han.dora", right=False)
    learner.answer_one("waits.two-sided", right=True)
    assert learner.sent_to("/practice/") == "/practice/han/?level=1"


def test_a_mastered_kind_gives_way_to_a_new_one_and_at_last_to_the_stalest(clock):
    def suggested_after_mastering(*kinds):
        memories = {}
        for kind in kinds:
            clock.wait(days=1)
            memory = Memory(0.9, 5, 1, 1, reviewed=clock.now(), due=clock.now())
            memories |= {skill.slug: memory for skill in KINDS[kind].skills}
        return practise_next(kind_levels(memories, EMA_2025)).kind

    assert suggested_after_mastering("basics", "yaku") == "waits"
    assert suggested_after_mastering("fu", *(KINDS.keys() - {"fu"})) == "fu"
