"""Tests on a ruleset's values: `strict_kan`, `not strict_kan` or `multiple_ron=first`."""

from quizzes.rules import Ruleset
from quizzes.rules.house import CHOICES, spell


def rule_of(condition: str) -> str:
    name, _, wanted = condition.removeprefix("not ").partition("=")
    if name not in CHOICES or wanted not in ("", *map(spell, CHOICES[name])):
        raise ValueError(f"{condition!r} names no rule or value of a ruleset")
    return name


def holds(condition: str, rules: Ruleset) -> bool:
    value, wanted = getattr(rules, rule_of(condition)), condition.partition("=")[2]
    met = spell(value) == wanted if wanted else bool(value)
    return met != condition.startswith("not ")
