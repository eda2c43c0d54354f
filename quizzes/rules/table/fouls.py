"""What a foul costs, and the error that names an illegal event."""

from typing import NamedTuple

from quizzes.rules.facts import Fact, fact
from quizzes.rules.rulesets import EMA_2025, Foul, Penalty, Ruleset
from quizzes.rules.tileset import Wind

# Nobody can see these until the hand is shown.
HIDDEN_FOULS = frozenset({Foul.NOTEN_RIICHI, Foul.INVALID_KAN})


class IllegalError(ValueError):
    """An event is against the rules. `facts` say why, the main reason first.

    `foul` is set if the rulebooks give it a penalty, in which case `commit` lets it happen.
    """

    def __init__(self, *facts: Fact, foul: Foul | None = None) -> None:
        super().__init__(*facts)
        self.facts, self.fact, self.foul = facts, facts[0], foul

    def __str__(self) -> str:
        return ", ".join(each.code for each in self.facts)


class Sanction(NamedTuple):
    penalty: Penalty
    borrowed: bool  # the ruleset has no ruling of its own, and this is EMA's
    certain: bool  # its own ruling, and confirmed
    facts: tuple[Fact, ...]


def penalty_for(foul: Foul, rules: Ruleset) -> Sanction:
    borrowed = foul not in rules.penalties
    source = EMA_2025 if borrowed else rules
    penalty = source.penalties[foul]
    facts = [fact("penalty.chombo_when_shown" if foul in HIDDEN_FOULS else f"penalty.{penalty}")]
    if borrowed:
        facts.append(fact("penalty.unknown" if rules.penalties else "penalty.online"))
    caveat = source.caveat(foul.rule)
    return Sanction(penalty, borrowed, not borrowed and not caveat, (*facts, *caveat))


class Offence(NamedTuple):
    """A foul that was committed."""

    seat: Wind
    foul: Foul
    reasons: tuple[Fact, ...]
    sanction: Sanction

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.reasons + self.sanction.facts
