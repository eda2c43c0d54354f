"""Addresses that carry a case: the desk's own, and those that make it a question."""

from dataclasses import replace
from typing import NamedTuple

from django.http import QueryDict
from django.urls import reverse

from quizzes.kinds.codec import to_json
from quizzes.kinds.runs_of_play.furiten_in_view import having_passed
from quizzes.kinds.situation import Situation, Status, TableTiles
from quizzes.kinds.teachers_view import CHOICE, DISCARD
from quizzes.rules import Fact, Flag, ImpossibleError, Ruleset, Tile, write
from quizzes.rules.table import Discarded
from tutor.bank.kinds import is_view, pose_own
from tutor.desk.case import Case, fitted, repeated
from tutor.desk.forms import DeskForm
from tutor.desk.ruling import Ruling

_LONGEST_VALUE = 600  # a little more than any field accepts
_MOST_VALUES = len(Flag)  # Only the flags field is repeated.


def desk_url(data: QueryDict, **changes: str) -> str:
    """The desk with this state, less whatever is empty or the default."""
    query = []
    for name, field in DeskForm.base_fields.items():
        values = [changes.pop(name)] if name in changes else data.getlist(name)[:_MOST_VALUES]
        query += [
            (name, each[:_LONGEST_VALUE]) for each in values if each and each != field.initial
        ]
    return reverse("desk:index", query=[*query, *changes.items()])


def discard_url(data: QueryDict, case: Case, discard: Tile) -> str:
    """The desk just after a discard, which also ends any temporary furiten."""
    whole = case.whole
    if discard not in whole.tiles:  # The reader's rules have made a five red, or plain.
        discard = whole.plainest(discard)
    kept = whole.remove(discard)
    passed = write(case.passed) if case.in_riichi else ""
    return desk_url(
        data, hand=str(kept), river=write((*case.on_table.river, discard)), passed=passed
    )


def _as_question(kind: str, case: Case) -> Situation:
    """Only what this kind of question needs of a case, since the learner is shown all of it."""
    status, on_table = case.status, case.on_table
    if kind == "waits":
        return Situation(hand=case.hand)
    if kind == "furiten":
        return Situation(
            hand=case.hand,
            status=Status(flags=frozenset([Flag.RIICHI] if case.in_riichi else [])),
            on_table=TableTiles(river=on_table.river),
            given=having_passed(case.passed, in_riichi=case.in_riichi),
        )
    if kind == "riichi":
        return Situation(
            hand=case.hand,
            tile=case.tile,
            status=replace(status, counters=None, flags=frozenset()),
            on_table=TableTiles(river=on_table.river),
        )
    if kind == "kan":
        in_riichi = Status(wall=status.wall, flags=frozenset({Flag.RIICHI}))
        return Situation(hand=case.hand, tile=case.tile, subject=case.subject, status=in_riichi)
    return Situation(
        hand=case.hand,
        tile=case.tile,
        arrival=case.arrival,
        status=replace(status, wall=None, points=None),
        on_table=replace(on_table, river=()),
    )


def question_url(ruling: Ruling) -> str:
    """Where a teacher makes this ruling a question; nothing if it cannot be graded."""
    kind, rules = ruling.kind, ruling.rules
    # A scoring question knows nothing of furiten, so it would contradict this ruling.
    if not kind or (kind == "points" and ruling.own.verdict.code == "verdict.furiten"):
        return ""
    situation = _as_question(kind, fitted(ruling.case, rules)[0])
    try:
        pose_own(kind, situation, rules)
    except ImpossibleError:
        return ""
    return _sending_url(kind, situation, rules)


def _sending_url(kind: str, situation: Situation, rules: Ruleset) -> str:
    query = {"kind": kind, "situation": to_json(situation), "rules": rules.slug}
    return reverse("bank:new", query=query, fragment=None if is_view(kind) else "preview")


class Offer(NamedTuple):
    """Where a teacher makes a count a question, or else why it cannot be one."""

    url: str = ""
    refusal: Fact | None = None


class Offers:
    def __init__(self, case: Case, rules: Ruleset) -> None:
        self.case, self.rules = fitted(case, rules)[0], rules

    @property
    def shanten(self) -> Offer:
        return self._offer("shanten", Situation(hand=self.case.hand))

    @property
    def discard(self) -> Offer:
        case = self.case
        situation = Situation(
            hand=case.hand,
            tile=case.tile,
            status=Status(seat=case.status.seat, round=case.status.round),
            on_table=replace(case.on_table, ura=(), elsewhere=case.others),
        )
        return self._offer("discard", situation)

    @property
    def danger(self) -> Offer:
        case = self.case
        situation = Situation(hand=case.hand, tile=case.tile, on_table=self._all_in_view)
        return self._offer("danger", situation)

    @property
    def view(self) -> str:
        """Where a teacher gives this case their own answers."""
        case = self.case
        situation = Situation(
            hand=case.hand, tile=case.tile, status=case.status, on_table=self._all_in_view
        )
        may_discard = case.tile and not case.in_riichi
        return _sending_url(DISCARD if may_discard else CHOICE, situation, self.rules)

    @property
    def _all_in_view(self) -> TableTiles:
        """A question shows each tile once, so own discards since the riichi leave the river."""
        case = self.case
        river = case.on_table.river
        return TableTiles(
            dora=case.on_table.dora,
            river=repeated(river[::-1], among=case.since).new[::-1],
            riichi_river=tuple(map(Discarded, case.against)),
            passed=case.since,
            elsewhere=repeated(case.passed, among=case.against + case.since).new + case.seen,
        )

    def _offer(self, kind: str, situation: Situation) -> Offer:
        try:
            pose_own(kind, situation, self.rules)
        except ImpossibleError as error:
            return Offer(refusal=error.fact)
        return Offer(_sending_url(kind, situation, self.rules))
