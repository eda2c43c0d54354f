"""What a kind of question is made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from quizzes.kinds.formats import PARTLY, WRONG, AnyFormat, Key
from quizzes.kinds.situation import Situation
from quizzes.rules import Basis, Fact, Ruleset, Tile, fact, ruleset
from quizzes.rules.rulesets import UNCONFIRMED

LEVELS = (1, 2, 3)
COMMENT, COMMENT_FOR_OTHER_RULES = COMMENTS = ("teacher.comment", "teacher.comment_for")


def kind_of(skill: str) -> str:
    """`kan`, for the skill `kan.not-drawn`."""
    return skill.partition(".")[0]


def aim_of(skill: str) -> str:
    """What a deal aims at: `not-drawn`, for the skill `kan.not-drawn`."""
    return skill.partition(".")[2]


@dataclass(frozen=True, slots=True)
class Skill:
    slug: str  # permanent: `kind.what-it-tests`
    weights: tuple[int, int, int]  # its share of the questions at each level; 0 for none
    section: str = ""  # a key of `Ruleset.sections`
    applies: Callable[[Ruleset], bool] = lambda rules: True

    @property
    def kind(self) -> str:
        return kind_of(self.slug)

    @property
    def level(self) -> int:
        """The first level at which it is asked."""
        return next(level for level in LEVELS if self.weights[level - 1])


@dataclass(frozen=True, slots=True, kw_only=True)
class Solution:
    skills: tuple[str, ...]  # those that the situation tests, the most specific first
    prompt: Fact
    format: AnyFormat
    key: Key
    facts: tuple[Fact, ...]
    lit: tuple[Tile, ...] = ()  # tiles to light up in the situation, once it is answered
    basis: Basis = Basis.RULING  # shown with the prompt, so it must not depend on the key
    near_misses: Key = ()  # answers that earn half marks
    # What to say of an option that the learner chose, by its token. It follows the first fact.
    notes: dict[str, tuple[Fact, ...]] = field(default_factory=dict, hash=False)
    rulebook: str = ""  # a slug, if the question names other rules than the learner's
    comment: str = ""  # a teacher's, in Markdown
    comment_rules: str = ""  # a slug, if the comment was written for rules with another answer

    @property
    def is_confirmed(self) -> bool:
        return all(each.code != UNCONFIRMED for each in self.facts)


@dataclass(frozen=True, slots=True)
class Kind:
    slug: str  # permanent
    skills: tuple[Skill, ...]
    # Deals a situation that is meant to test the skill. If it turns out to test another, or
    # this raises `Misdeal`, it is called again.
    deal: Callable[[Random, Ruleset, str], Situation]
    # Gets the answer from the rules; raises `ImpossibleError` if there can be none.
    solve: Callable[[Situation, Ruleset], Solution]
    # The `judge` request that settles a situation, without its `rules`.
    request: Callable[[Situation], dict[str, object] | None] = lambda situation: None
    # Situations that differ in one tile or fact, each with a fact that says how. Best first.
    neighbours: Callable[[Situation, Ruleset], Iterable[tuple[Situation, Fact]]] | None = None
    # The `ask`s whose answer a tile's corner mark would give away.
    reads_a_tile: tuple[str, ...] = ()
    # Whether a deal takes milliseconds, so that a learner should wait for only one at a time.
    is_slow_to_deal: bool = False


@dataclass(frozen=True, slots=True)
class Problem:
    """A question, whole: all that is needed to show it, mark it and explain it."""

    skill: str
    rules: Ruleset
    situation: Situation
    solution: Solution

    @property
    def kind(self) -> str:
        return kind_of(self.skill)

    @property
    def is_teachers_view(self) -> bool:
        """Whether a teacher chose its answers, so that no kind in the registry can solve it."""
        return self.solution.basis is Basis.VIEW

    @property
    def asked_under(self) -> Ruleset:
        """The rules that give the answer: the learner's, unless the question names others."""
        return ruleset(self.solution.rulebook) if self.solution.rulebook else self.rules

    def mark(self, given: Sequence[str]) -> float:
        if not given:  # "I don't know"
            return WRONG
        if tuple(given) in self.solution.near_misses:
            return PARTLY
        return self.solution.format.mark(tuple(given), self.solution.key)

    def facts_for(self, given: Sequence[str]) -> tuple[Fact, ...]:
        """Any teacher's comment, then the explanation, with what there is to say of this answer."""
        facts = self.solution.facts
        notes = [note for token in given for note in self.solution.notes.get(token, ())]
        return (*self._comment_facts(), *facts[:1], *notes, *facts[1:])

    def _comment_facts(self) -> list[Fact]:
        text, rules = self.solution.comment, self.solution.comment_rules
        if rules:
            return [fact(COMMENT_FOR_OTHER_RULES, text=text, rules=rules)]
        return [fact(COMMENT, text=text)] if text else []

    def with_comment(self, comment: str) -> "Problem":
        return replace(self, solution=replace(self.solution, comment=comment))

    def with_comment_of(self, original: "Problem") -> "Problem":
        """`original` is this question under other rules, whose answer may be another."""
        comment, rules = original.solution.comment, original.solution.comment_rules
        if comment and not rules and set(original.solution.key) != set(self.solution.key):
            rules = original.rules.slug
        if rules == self.rules.slug:
            rules = ""
        return replace(self, solution=replace(self.solution, comment=comment, comment_rules=rules))


def skills_where(kind: str, **tested: object) -> tuple[str, ...]:
    """The slugs whose test is true, in the order given: `open_hand=True` is `kind.open-hand`."""
    return tuple(f"{kind}.{name.replace('_', '-')}" for name, holds in tested.items() if holds)
