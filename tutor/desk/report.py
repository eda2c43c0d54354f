"""Everything that the desk has to say on a case, under every ruleset at once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from quizzes.kinds.situation import Arrival
from quizzes.rules import PRESETS, Fact, Ruleset, Tile, fact, readings, waits
from quizzes.rules.tileset import COPIES, RED_FIVES
from quizzes.rules.weighing import USUAL_DRAWS, View
from quizzes.web.preferences import with_presets
from tutor.desk import answers
from tutor.desk.answers import Answer
from tutor.desk.building import Building, Row
from tutor.desk.case import Case, fitted
from tutor.desk.defence import Defence, Ranked, defence
from tutor.desk.ruling import Ruling, grouped

PLAYERS = 4


class Section(NamedTuple):
    name: str
    rulings: list[Ruling]

    @property
    def title(self) -> Fact:
        return fact(f"desk.section.{self.name}")


class Report:
    def __init__(self, case: Case, rules: Ruleset) -> None:
        self.case, self.rules = case, rules
        self.rulesets = with_presets(rules)
        self._cases: dict[str, Case] = {}  # by ruleset
        self._notes: dict[str, tuple[Fact, ...]] = {}
        for each in self.rulesets:
            self._cases[each.slug], self._notes[each.slug] = fitted(case, each)
        self._own = self._cases[rules.slug]
        found = {each.slug: waits(self._cases[each.slug].held, each) for each in self.rulesets}
        self._waits = sorted({tile for some in found.values() for tile in some})
        self._ready_for_all, self._ready = all(found.values()), bool(found[rules.slug])

    @property
    def house(self) -> str:
        """The slug of the reader's house rules, if they have any."""
        return "" if self.rules.slug in PRESETS else self.rules.slug

    @property
    def has_split_payment(self) -> bool:
        return any(each.own.verdict.code == "verdict.pay.tsumo" for each in self.rulings.values())

    @property
    def notes(self) -> list[tuple[Fact, list[Ruleset]]]:
        """What had to change for some rulesets to rule at all."""
        return grouped((note, rules) for rules in self.rulesets for note in self._notes[rules.slug])

    @property
    def parts(self) -> list[str]:
        """What the reader most likely came for is first: a hand that is far off has few rulings."""
        is_being_built = self.building.shanten > 0 and not (self._waits or self.case.status.flags)
        parts = ["building", "rulings"] if is_being_built else ["rulings", "building"]
        return ["danger", *parts] if self.defence else parts

    @cached_property
    def building(self) -> Building:
        return Building(self._own.sight(self.rules))

    @cached_property
    def other_counts(self) -> list[tuple[Building, list[Ruleset]]]:
        """The rulesets that count this hand otherwise. Only a melded fifth copy causes that."""
        if not self.case.held.melds:
            return []
        lenient = self.rules.melded_fifth_copy_ready
        unlike = [each for each in self.rulesets if each.melded_fifth_copy_ready != lenient]
        other = Building(self._cases[unlike[0].slug].sight(unlike[0]))
        return [] if other.bare_counts == self.building.bare_counts else [(other, unlike)]

    @cached_property
    def defence(self) -> Defence | None:
        sight = self.building.sight
        return defence(sight) if sight.threats else None

    def row(self, key: str) -> Row | Ranked | None:
        """The line of the discards or of the danger ranking that has this key."""
        rows: Sequence[Row | Ranked] = ()
        if key.startswith("discard-") and self.building.has_drawn:
            rows = self.building.rows
        elif self.defence:
            rows = self.defence.rows
        return next((row for row in rows if row.key == key), None)

    @cached_property
    def sections(self) -> list[Section]:
        """What is most likely to be in dispute comes first."""
        case = self.case
        parts = {
            "waits": self._waiting,
            "riichi": self._declaring,
            "score": self._scores,
            "kan": self._kans,
        }
        if case.tile is None:
            order = list(parts)
        elif readings(case.held, case.tile):
            order = ["score", "waits", "kan", "riichi"]
        elif case.status.flags:  # in riichi, or said to have won
            order = ["kan", "score", "riichi", "waits"]
        else:
            order = ["kan", "riichi", "score", "waits"]
        return [Section(name, found) for name in order if (found := list(parts[name]()))]

    @cached_property
    def rulings(self) -> dict[str, Ruling]:
        return {each.key: each for section in self.sections for each in section.rulings}

    @property
    def discards(self) -> dict[Tile, tuple[Tile, ...]]:
        """In riichi there is no table of discards, but only the drawn tile and the waits."""
        if self.case.tile is None or not self.case.in_riichi or not self._ready:
            return {}
        return {self.case.tile: waits(self._own.held, self.rules)}

    @cached_property
    def view(self) -> View | None:
        """What there is to weigh, if the hand is waiting."""
        own = self._own
        if own.tile is not None or not self._ready:
            return None
        win = replace(own, tile=own.spare).win
        return View(
            own.held,
            self.rules,
            win.seat,
            win.round,
            own.on_table.dora,
            own.on_table.river,
            own.others,
        )

    @property
    def why_no_riichi(self) -> Fact | None:
        """Why a closed hand that is being weighed could not in fact declare."""
        return answers.declaring(self._own, self.rules).gist if self._own.held.is_closed else None

    @property
    def draws(self) -> int:
        return USUAL_DRAWS if self.case.status.wall is None else self.case.status.wall // PLAYERS

    def _ruling(
        self,
        key: str,
        question: Fact,
        ask: Callable[[Case, Ruleset], Answer],
        case: Case | None = None,
        kind: str = "",
    ) -> Ruling:
        return Ruling(
            key=key, question=question, ask=ask, case=case or self.case, rules=self.rules, kind=kind
        )

    def _waiting(self) -> Iterator[Ruling]:
        case = self.case
        if case.tile is None:
            yield self._ruling("waits", fact("desk.waits"), answers.waiting, kind="waits")
        elif self._waits or case.in_riichi:
            yield self._ruling("waits", fact("desk.waits_before", [case.tile]), answers.waiting)
        if self._waits:
            yield self._ruling("furiten", fact("desk.furiten"), answers.in_furiten, kind="furiten")

    def _declaring(self) -> Iterator[Ruling]:
        if not self.case.in_riichi:
            kind = "" if self.case.tile is None else "riichi"
            yield self._ruling("riichi", fact("desk.riichi"), answers.declaring, kind=kind)
        elif not self._ready_for_all:
            yield self._ruling("penalty", fact("desk.false_riichi"), answers.false_riichi)

    def _kans(self) -> Iterator[Ruling]:
        case = self.case
        if not case.held.is_closed or not self._waits:
            return
        whole = case.whole
        for kind in dict.fromkeys(tile.kind for tile in whole.tiles):
            if whole.count(kind) == COPIES:
                question, asked = fact("desk.kan", [kind]), replace(case, subject=kind)
            elif case.tile is None and whole.count(kind) == COPIES - 1 and case.live(kind):
                question = fact("desk.kan_on_drawing", [kind])
                asked = replace(case, subject=kind, tile=kind)
            else:
                continue
            asked_as = "" if asked.tile is None else "kan"
            yield self._ruling(f"kan-{kind}", question, answers.kan, asked, asked_as)

    def _scores(self) -> Iterator[Ruling]:
        case = self.case
        if case.tile is not None and not readings(case.held, case.tile):
            yield self._ruling("win", fact("desk.win", [case.tile]), answers.not_complete)
            return
        for tile in self._winners():
            for arrival in (Arrival.RON, Arrival.TSUMO):
                asked = replace(case, tile=tile, arrival=arrival)
                question = fact(f"desk.{arrival}", [tile])
                yield self._ruling(f"{arrival}-{tile}", question, answers.winning, asked, "points")
        for kind in self._waits:
            if case.tile is None and not case.live(kind):
                question, asked = fact("desk.win", [kind]), replace(case, subject=kind)
                yield self._ruling(f"win-{kind}", question, answers.none_left, asked)

    def _winners(self) -> list[Tile]:
        case = self.case
        if case.tile is not None:
            return [case.tile]
        reds = [
            red
            for red in RED_FIVES
            if red.kind in self._waits and red not in case.in_sight and case.live(red) > 1
        ]
        live = [kind for kind in self._waits if case.live(kind)]
        return sorted(live + reds, key=lambda tile: (tile.index, tile.red))
