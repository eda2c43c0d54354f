"""From a stated worth, such as 3 han 30 fu, to the payment, step by step."""

from quizzes.rules.facts import Fact, fact
from quizzes.rules.payments import COUNTER, Limit, Value, payment, value_of
from quizzes.rules.rulesets import Ruleset
from quizzes.rules.scorable import can_score

FU = (20, 25, *range(30, 120, 10))  # a hand with more than 110 has the han for a limit
LIMIT_HAN = 5  # from here on, fu make no difference
MOST_HAN = 99
_WITH_KIRIAGE = Ruleset(slug="", title="", kiriage=True)


def can_be_worth(han: int, fu: int, rules: Ruleset, *, tsumo: bool) -> bool:
    if han >= LIMIT_HAN:
        return han <= MOST_HAN
    return han >= 1 and fu in FU and can_score(han, fu, rules, tsumo=tsumo)


def is_borderline(han: int, fu: int) -> bool:
    """Whether rules with kiriage round this up to mangan."""
    return value_of(han, fu, _WITH_KIRIAGE).limit is Limit.KIRIAGE


def payment_facts(value: Value, *, dealer: bool, tsumo: bool, counters: int) -> tuple[Fact, ...]:
    """The hand's own payment from its base points, then the counters."""
    bare = payment(value.base, dealer=dealer, tsumo=tsumo)
    way = ("dealer_" if dealer else "") + ("tsumo" if tsumo else "ron")
    shares = {"points": bare.discarder, "each": bare.non_dealer, "dealer": bare.dealer}
    facts = [fact(f"shares.{way}", (), (), **shares)]
    if counters:
        extra = COUNTER * counters
        code = "shares.counters_tsumo" if tsumo else "shares.counters_ron"
        facts.append(fact(code, count=counters, points=extra // 3 if tsumo else extra))
    if counters or tsumo:
        facts.append(payment(value.base, dealer=dealer, tsumo=tsumo, counters=counters).as_fact())
    return tuple(facts)
