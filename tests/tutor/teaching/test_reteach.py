"""The cards under "Reteach next"."""

from random import Random

import pytest
from django.utils.html import strip_tags

from quizzes.display.say import say
from quizzes.kinds.dealing import deal, skills_of
from quizzes.kinds.formats import RIGHT
from quizzes.kinds.registry import KINDS
from quizzes.rules import EMA_2025
from tests.tutor.classroom import answers_of, right, sit, wrong
from tutor.teaching import marking, skills
from tutor.teaching.mistakes import answer_by_parts, mistake_in
from tutor.teaching.models import Action, Sitting


def dealt(skill):
    return deal(Random(1), EMA_2025, skill)


def test_a_card_has_the_question_the_hand_and_both_answers(room):
    assignment = room.assign(kinds=[], skills=["han.riichi"], count=1, same_paper=True)
    for name in ("Ann", "Bob"):
        sitting = sit(room.add(name), assignment, lambda _answer: ("12",))
    problem = answers_of(sitting)[0].question.problem
    card = room.teacher.get(room.url("teaching:class")).text.split('weakness" open>')[1]
    text = " ".join(strip_tags(card).split())
    assert say(problem.solution.prompt) in text
    assert 'class="felt situation' in card
    assert f"A learner answered 12 Right answer {problem.solution.key[0][0]}" in text
    assert "too high. This mistake was made in 2 of 2 wrong answers." in text


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_words_a_wrong_answer_and_the_right_one_differently(kind):
    problem = dealt(skills_of([kind], EMA_2025)[0].slug)
    right_words = answer_by_parts(problem, problem.solution.key[0])
    for given in problem.solution.format.samples():
        if problem.mark(given) < RIGHT:
            mistake = mistake_in(problem, given)
            assert mistake.words or mistake.given
            assert answer_by_parts(problem, given) != right_words


def test_a_later_part_of_an_answer_comes_with_its_question():
    parts = answer_by_parts(dealt("referee.declaration"), ("yes", "2", "chombo"))
    assert [strip_tags(words) for _prompt, words in parts] == ["Yes", "2", "Chombo"]
    assert [bool(prompt) for prompt, _words in parts] == [False, True, True]


def test_too_high_means_that_no_number_is_too_low():
    problem = dealt("points.tsumo")
    first, second = map(int, problem.solution.key[0])
    assert mistake_in(problem, (str(first + 100), str(second))).pattern == "high"
    assert mistake_in(problem, (str(first + 900), str(second - 100))).pattern == ""
    final = dealt("standings.final-score")
    assert mistake_in(final, (min(final.solution.format.tokens, key=int),)).pattern == "low"


def test_the_same_tile_is_one_mistake_only_in_the_same_hand(room):
    assignment = room.assign(kinds=[], skills=["discard.floaters"], count=1, same_paper=True)
    for name in ("Ann", "Bob"):
        sitting = sit(room.add(name), assignment, wrong)
    (weak,) = skills.weakest(Sitting.objects.all())
    assert (weak.times, weak.mistake.is_particular) == (2, True)
    assert weak.example.attempt == sitting.attempt


def test_a_right_answer_that_was_marked_down_is_no_example(room):
    sitting = sit(room.add("Ann"), room.assign(count=1), right)
    marking.correct(sitting, answers_of(sitting)[0], Action.WRONG, room.owner)
    assert skills.weakest(Sitting.objects.all()) == []
