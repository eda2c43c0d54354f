"""The position under dispute, and how each ruleset's set of tiles would hold it."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from quizzes.kinds.fives import Fives
from quizzes.kinds.situation import Situation, TableTiles
from quizzes.play.advice import Sight, Threat
from quizzes.rules import Fact, Ruleset, Tile, Wind, fact
from quizzes.rules.indicators import fewest_indicators
from quizzes.rules.table import others
from quizzes.rules.tileset import COPIES, KINDS
from quizzes.rules.wins import DECLARED
from quizzes.wording.rulebook import rules_on

_LOCAL_YAKU = tuple(rules_on("local"))


class Repeated(NamedTuple):
    again: tuple[Tile, ...]  # as kinds
    new: tuple[Tile, ...]


def repeated(some: tuple[Tile, ...], among: tuple[Tile, ...]) -> Repeated:
    """Which of `some` may be the very tiles that were entered in `among`.

    If they are in fact other copies, too few tiles are counted as seen, which errs on the side of
    caution: no wait is wrongly ruled out.
    """
    unmatched = Counter(tile.kind for tile in among)
    again, new = [], []
    for tile in some:
        if unmatched[tile.kind]:
            unmatched[tile.kind] -= 1
            again.append(tile.kind)
        else:
            new.append(tile)
    return Repeated(tuple(again), tuple(new))


@dataclass(frozen=True, slots=True, kw_only=True)
class Case(Situation):
    """`hand` has 13 tiles, and `tile` is any fourteenth."""

    passed: tuple[Tile, ...] = ()  # others' discards since the last turn, or since riichi
    against: tuple[Tile, ...] = ()  # the discards of an opponent who is in riichi
    since: tuple[Tile, ...] = ()  # anyone else's discards since that riichi
    seen: tuple[Tile, ...] = ()  # any tiles in view that are in no other field

    @property
    def others(self) -> tuple[Tile, ...]:
        """What the other players show. A discard that belongs in two fields is counted once."""
        since = repeated(self.since, among=self.on_table.river).new
        passed = repeated(self.passed, among=self.against + self.since).new
        return self.against + since + passed + self.seen

    @property
    def outside(self) -> tuple[Tile, ...]:
        """Every tile in view that is not the player's hand."""
        return self.on_table.tiles + self.others

    @property
    def in_sight(self) -> tuple[Tile, ...]:
        return self.visible + self.others

    def sight(self, rules: Ruleset) -> Sight:
        """What the counts and the rules of thumb read. The case must be `fitted` to `rules`."""
        seat = self.status.seat or Wind.SOUTH
        safe = frozenset(tile.kind for tile in self.against + self.since)
        return Sight(
            self.whole,
            rules,
            seen=self.outside,
            # The desk does not ask which opponent it is, and danger does not depend on it.
            threats=(Threat(others(seat)[0], safe),) if safe else (),
            seat=seat,
            round=self.status.round or Wind.EAST,
            dora=self.on_table.dora,
            river=self.on_table.river,
        )

    @property
    def in_riichi(self) -> bool:
        return bool(self.status.flags & DECLARED)

    def live(self, tile: Tile) -> int:
        return COPIES - sum(each.kind is tile.kind for each in self.in_sight)

    @property
    def spare(self) -> Tile:
        """A tile that has as little as possible to do with this hand."""
        held = [each.index for each in self.held.all_tiles]
        return max(
            KINDS,
            key=lambda kind: (self.live(kind), min(abs(kind.index - index) for index in held)),
        )


def fitted(case: Case, rules: Ruleset) -> tuple[Case, tuple[Fact, ...]]:
    """The case as it would be under `rules`, and a note for each thing changed or missing."""
    fives = Fives(rules)

    def fit_new(some: tuple[Tile, ...], among: tuple[Tile, ...]) -> tuple[Tile, ...]:
        again, new = repeated(some, among)
        return again + fives.fit_all(new)

    unused = [
        name for name in _LOCAL_YAKU if name in case.status.flags and not getattr(rules, name)
    ]
    notes = [fact("impossible.local_yaku", yaku=name) for name in unused]
    least = fewest_indicators(case.held, case.status.flags, rules)
    if 0 < len(case.on_table.dora) < least:
        notes.append(fact("desk.few_indicators", least=least))
    changed = replace(
        case,
        hand=fives.fit_hand(case.held),
        on_table=TableTiles(
            dora=fives.fit_all(case.on_table.dora),
            ura=fives.fit_all(case.on_table.ura),
            river=fives.fit_all(case.on_table.river),
        ),
        against=fives.fit_all(case.against),
        since=fit_new(case.since, among=case.on_table.river),
        passed=fit_new(case.passed, among=case.against + case.since),
        seen=fives.fit_all(case.seen),
        tile=None if case.tile is None else fives.fit(case.tile),
        status=replace(case.status, flags=case.status.flags.difference(unused)),
    )
    return changed, (*notes, *fives.notes)
