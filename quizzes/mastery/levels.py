"""How far a learner has come in each kind of question, and which to practise next."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from quizzes.kinds.local_rules import can_ask
from quizzes.kinds.registry import KINDS
from quizzes.mastery.memory import Memory, Standing, standing_of
from quizzes.mastery.schedule import level_of
from quizzes.rules import Ruleset
from quizzes.wording.kind_groups import KIND_GROUPS, KINDS_IN_ORDER, KindGroup


@dataclass(frozen=True)
class KindLevel:
    kind: str
    level: int
    skills: dict[str, Memory | None]  # none for a skill that has not been tried

    @property
    def tried(self) -> list[Memory]:
        return [memory for memory in self.skills.values() if memory]

    @property
    def mastered(self) -> int:
        return sum(memory.standing is Standing.MASTERED for memory in self.tried)

    @property
    def is_weak(self) -> bool:
        return bool(self.tried) and standing_of(_strength_so_far(self)) is Standing.WEAK


def kind_levels(memories: Mapping[str, Memory], rules: Ruleset) -> list[KindLevel]:
    """In a learner's order, each kind that has anything to ask under these rules."""
    levels = []
    for kind in KINDS_IN_ORDER:
        skills = {
            skill.slug: memories.get(skill.slug)
            for skill in KINDS[kind].skills
            if skill.applies(rules) or (skill.slug in memories and can_ask(skill.slug, rules))
        }
        if skills:
            levels.append(KindLevel(kind, level_of(kind, memories, rules), skills))
    return levels


def by_group(kinds: list[KindLevel]) -> list[tuple[KindGroup, list[KindLevel]]]:
    """Without the groups that hold none of them."""
    return [
        (group, members)
        for group in KIND_GROUPS
        if (members := [each for each in kinds if each.kind in group.kinds])
    ]


def begun_by_group(
    memories: Mapping[str, Memory], rules: Ruleset
) -> list[tuple[KindGroup, list[KindLevel]]]:
    return by_group([each for each in kind_levels(memories, rules) if each.tried])


def practise_next(kinds: list[KindLevel]) -> KindLevel:
    """A weak kind, or else the latest that is not yet mastered, or else the first new one."""
    if weak := [each for each in kinds if each.is_weak]:
        return min(weak, key=_strength_so_far)
    if under_way := [each for each in kinds if each.tried and each.mastered < len(each.skills)]:
        return max(under_way, key=_last_practised)
    new = [each for each in kinds if not each.tried]
    return new[0] if new else min(kinds, key=_last_practised)


def _strength_so_far(kind: KindLevel) -> float:
    return fmean(memory.strength for memory in kind.tried)


def _last_practised(kind: KindLevel) -> datetime:
    return max(memory.reviewed for memory in kind.tried)
