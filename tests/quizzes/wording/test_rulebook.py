import pytest

from quizzes.rules import EMA_2025, TENHOU
from quizzes.rules.house import CHOICES
from quizzes.wording.rulebook import RULES, TOPICS, rules_on, value_words


def test_every_rule_is_worded_under_a_topic():
    assert {name for topic in TOPICS for name in rules_on(topic)} == set(CHOICES)


@pytest.mark.parametrize("name", CHOICES)
def test_every_value_has_words_of_its_own(name):
    values = RULES[name].values
    assert set(values) == set(CHOICES[name])
    assert len({str(words) for words in values.values()}) == len(values)


def test_a_rulesets_value_in_words():
    assert value_words("strict_kan", TENHOU) == "The same waits"
    assert value_words("starting_points", EMA_2025) == "30,000"
