"""Go through a hand, and put each of one player's decisions to the checks."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from quizzes.play.review import calls, fouls, readiness, safety, speed, wins
from quizzes.play.review.findings import Checked, Fault, Finding, GameReview, HandReview
from quizzes.play.review.turn import Turn
from quizzes.rules import Ruleset, Wind
from quizzes.rules import table as t


def review_hand(
    start: t.Table,
    events: Sequence[t.Event],
    seat: Wind,
    *,
    own_rules: Ruleset | None = None,
    last_hand: bool | None = None,
) -> HandReview:
    """The seat's tiles must be known; the others' need not be, nor need the hand be over.

    `last_hand` is whether the game may end with this hand. By default it ends with South 4.
    """
    tables = t.replay(start, events, fouls=True)
    found = list(fouls.fouls(tables, events, seat))
    chances = list(wins.chances(tables, events, seat))
    missed = (wins.missed_win(at, tables[at], events, seat, last_hand) for at in chances)
    found += filter(None, missed)

    turns = list(_turns(tables, events, seat, last_hand))
    found += filter(None, (_judge_discard(turn, _won_by(turn, tables[-1])) for turn in turns))

    made = [
        (at, event)
        for at, event in enumerate(events)
        if isinstance(event, t.Call) and event.seat is seat and _has_a_choice(tables[at + 1], seat)
    ]
    found += filter(None, (calls.no_yaku(at, tables[at], e, tables[at + 1]) for at, e in made))

    elsewhere = fouls.under_own_rules(tables, events, seat, own_rules) if own_rules else ()
    checked = Checked(
        discards=len(turns),
        under_riichi=sum(bool(turn.sight.threats) for turn in turns),
        ready=sum(turn.discards.shanten == 0 for turn in turns),
        calls=len(made),
        wins=len(chances),
    )
    found.sort(key=lambda finding: finding.at)
    return HandReview(seat, tuple(_without_repeats(found)), tuple(elsewhere), checked)


def review_game(
    hands: Iterable[tuple[t.Table, Sequence[t.Event], Wind]], *, own_rules: Ruleset | None = None
) -> GameReview:
    """`hands` are the start and events of each, with the player's wind in it."""
    hands = list(hands)
    rounds = [start.round for start, _, _ in hands]
    return GameReview(
        tuple(
            review_hand(
                start,
                events,
                seat,
                own_rules=own_rules,
                last_hand=guess_last_hand(start, final_round=rounds[-1]),
            )
            for start, events, seat in hands
        )
    )


def guess_last_hand(start: t.Table, final_round: Wind) -> bool | None:
    """`last_hand` for a record: one that never left the East round may be meant to end there."""
    return start.hand_number == len(t.SEATS) if final_round is Wind.EAST else None


def _has_a_choice(table: t.Table, seat: Wind) -> bool:
    """A hand in riichi is locked, and a dead one has nothing to play for."""
    player = table.player(seat)
    return not (player.in_riichi or player.dead)


def _turns(
    tables: Sequence[t.Table], events: Sequence[t.Event], seat: Wind, last_hand: bool | None
) -> Iterator[Turn]:
    faced = tables[0]
    for at, event in enumerate(events):
        after = tables[at + 1]
        if isinstance(event, t.Draw | t.Call):
            faced = after
        elif isinstance(event, t.Discard) and event.seat is seat:
            is_noten_riichi = after.player(seat).riichi and not after.player(seat).waits
            if _has_a_choice(after, seat) and not is_noten_riichi and not after.result:
                yield Turn(at, faced, event, bool(after.player(seat).riichi), last_hand)


def _won_by(turn: Turn, end: t.Table) -> list[Wind]:
    """Who won on this discard."""
    discards_before = len(turn.table.player(turn.seat).river)
    was_their_last = len(end.player(turn.seat).river) == discards_before + 1
    ended_on_it = was_their_last and end.turn is turn.seat and end.phase is t.Phase.DISCARDED
    return [winner.seat for winner in end.result.winners] if end.result and ended_on_it else []


def _judge_discard(turn: Turn, dealt_in_to: Collection[Wind]) -> Finding | None:
    """One finding at most, so that a learner is never given two better choices."""
    # A player who could have won is told that, and nothing about what they discarded instead.
    if t.may_win(turn.table, turn.seat).allowed or turn.goes_for_nagashi:
        return None
    return (
        readiness.missed_ready(turn)
        or safety.dangerous(turn, dealt_in_to)
        or readiness.poor_wait(turn)
        or readiness.missed_riichi(turn)
        or speed.slower(turn)
    )


def _without_repeats(findings: Iterable[Finding]) -> Iterator[Finding]:
    """To stay silent, on a poor wait or without a yaku, turn after turn, is one decision."""
    said = set()
    for finding in findings:
        if finding.fault in (Fault.MISSED_RIICHI, Fault.NO_YAKU):
            lasting: object = finding.fault
        elif finding.compared and not finding.compared[0].acceptance.shanten:
            lasting = finding.compared[0].acceptance.wanted
        else:
            lasting = finding.at, finding.facts
        if lasting not in said:
            said.add(lasting)
            yield finding
