"""Why the strong player chose as it did, for a hint."""

from quizzes.play import advice
from quizzes.play.discard_options import Options
from quizzes.play.strong.decision import Decision, Reason
from quizzes.play.strong.plans import Plan
from quizzes.rules import Fact, fact

_AGREES_WITH = {
    Reason.RIICHI: (advice.Choice.RIICHI, advice.Choice.PUSH),
    Reason.SILENT: (advice.Choice.SILENT,),
    Reason.PUSH: (advice.Choice.PUSH,),
    Reason.FOLD: (advice.Choice.FOLD,),
}
_FOR_WHAT_IT_KEEPS = (Reason.BETTER_HAND, Reason.FOR_A_YAKU, Reason.CALL)
_FOR_SAFETY = (Reason.FOLD, Reason.CAREFUL)


def reasons_for(decision: Decision) -> tuple[Fact, ...]:
    """The reason, then any rule of thumb and counts that bear it out."""
    reason, plan, sight = decision.reason, decision.plan, decision.sight
    facts = [fact(f"hint.{reason}")]
    if plan is None or sight is None:
        return tuple(facts)
    facts += _rule_of_thumb(sight, reason)
    found = sight.prospects(sight.hand.remove(plan.discard))
    if reason in _FOR_WHAT_IT_KEEPS or not (found.has_yaku or reason is Reason.FOLD):
        facts += found.facts
    if reason is not Reason.FOLD:
        facts += Options(sight).of(plan.discard).bars_to_a_ron
    facts += _danger(sight, plan)
    if reason in _FOR_SAFETY:
        facts += [fact("hint.open_hand", other_seat=seat) for seat in decision.feared]
    return tuple(facts)


def _rule_of_thumb(sight: advice.Sight, reason: Reason) -> list[Fact]:
    if reason not in _AGREES_WITH:
        return []
    said = advice.push_or_fold(sight) or advice.riichi_or_silent(sight)
    return [said.thumb.fact] if said and said.thumb and said.lean in _AGREES_WITH[reason] else []


def _danger(sight: advice.Sight, plan: Plan) -> list[Fact]:
    facts = []
    for threat in sight.threats:
        danger = sight.dangers(threat)[plan.discard.kind]
        if danger.is_safe:
            facts.append(fact("hint.safe_against", [plan.discard], other_seat=threat.seat))
        elif ways := danger.ways:
            facts.append(fact("hint.ways", [plan.discard], other_seat=threat.seat, count=ways))
        else:
            code = "hint.no_wait" if plan.discard.is_simple else "hint.only_orphans"
            facts.append(fact(code, [plan.discard], other_seat=threat.seat))
    return facts
