"""Read one hand of mjai events as a start and the table's own events."""

from collections.abc import Sequence
from typing import NamedTuple

from quizzes.judge.fields import Fields, RequestError, one_of
from quizzes.rules import Hand, Meld, MeldKind, Ruleset, Tile, Wind
from quizzes.rules import table as t
from quizzes.rules.facts import fact
from quizzes.rules.tileset import FACES

MAX_EVENTS = 1000
MAX_PILE = 1000  # of counters or sticks

_TILES = {
    "ESWNPFC"[face.rank - 1] if face.is_honour else f"{face.kind}{'r' * face.red}": face
    for face in FACES
}
_REASONS = {
    "exhaustive_draw": t.Ending.EXHAUSTIVE,
    "nagashimangan": t.Ending.NAGASHI,
    "kyushu_kyuhai": t.Ending.NINE_TERMINALS,
    "sufuurenta": t.Ending.FOUR_WINDS,
    "suucha_riichi": t.Ending.FOUR_RIICHI,
    "suukansansen": t.Ending.FOUR_KANS,
    "sanchaho": t.Ending.TRIPLE_RON,
}


class Step(NamedTuple):
    """One mjai event."""

    number: int  # its place in the record, from 0
    action: t.Event | t.Ending  # a draw names only its reason
    target: Wind | None = None  # whose tile the record says is taken


class Record(NamedTuple):
    start: t.Table
    seats: tuple[Wind, ...]  # the wind of each mjai seat
    steps: tuple[Step, ...]


def _tile(name: object) -> Tile:
    if not isinstance(name, str) or name not in _TILES:
        raise RequestError(f"{str(name)[:20]!r} is not an mjai tile")
    return _TILES[name]


def _tiles(names: object, count: int | None = None) -> tuple[Tile, ...]:
    if not isinstance(names, list) or count not in (None, len(names)):
        raise RequestError(f"expected a list of {count or 'some'} tiles")
    return tuple(map(_tile, names))


def _number(fields: Fields, name: str, least: int, most: int, default: int | None = None) -> int:
    value = fields.get(name, int, default)
    if not least <= value <= most:
        raise RequestError(f"{name} must be from {least} to {most}")
    return value


def _start(fields: Fields, rules: Ruleset) -> tuple[t.Table, tuple[Wind, ...]]:
    if fields.get("type", str) != "start_kyoku":
        raise RequestError("a record begins with start_kyoku")
    dealer = _number(fields, "oya", 0, 3)
    seats = tuple(t.SEATS[(seat - dealer) % 4] for seat in range(4))
    hands, scores = fields.get("tehais", list), fields.get("scores", list)
    if len(hands) != 4 or [type(each) for each in scores] != [int] * 4:
        raise RequestError("start_kyoku needs four tehais and four scores")
    table = t.start(
        rules,
        {seat: t.Player(Hand(_tiles(names, 13))) for seat, names in zip(seats, hands, strict=True)},
        dora=(_tile(fields.get("dora_marker", str)),),
        round=one_of(Wind, fields.get("bakaze", str), "bakaze"),
        hand_number=_number(fields, "kyoku", 1, 4, dealer + 1),
        counters=_number(fields, "honba", 0, MAX_PILE),
        sticks=_number(fields, "kyotaku", 0, MAX_PILE),
        scores=dict(zip(seats, scores, strict=True)),
    )
    return table, seats


def _step(number: int, fields: Fields, seats: tuple[Wind, ...]) -> Step:
    def seat(name: str = "actor") -> Wind:
        return seats[_number(fields, name, 0, 3)]

    def tile(name: str = "pai") -> Tile:
        return _tile(fields.get(name, str))

    def consumed(count: int) -> tuple[Tile, ...]:
        return _tiles(fields.get("consumed", list), count)

    match fields.get("type", str):
        case "tsumo":
            return Step(number, t.Draw(seat(), tile()))
        case "dahai":
            return Step(number, t.Discard(seat(), tile()))
        case "reach":
            return Step(number, t.Riichi(seat()))
        case "reach_accepted":
            return Step(number, t.Stick(seat()))
        case "chi":
            return Step(number, t.Chii(seat(), tile(), consumed(2)), seat("target"))
        case "pon":
            return Step(number, t.Pon(seat(), tile(), consumed(2)), seat("target"))
        case "daiminkan":
            Meld(MeldKind.KAN, (tile(), *consumed(3)))
            return Step(number, t.OpenKan(seat(), tile()), seat("target"))
        case "kakan":
            return Step(number, t.AddedKan(seat(), tile()))
        case "ankan":
            quad = Meld(MeldKind.ANKAN, consumed(4))
            return Step(number, t.ConcealedKan(seat(), quad.tiles[0].kind))
        case "dora":
            return Step(number, t.Indicator(tile("dora_marker")))
        case "hora":
            ura = _tiles(fields.get("ura_markers", list, []))
            if seat() is seat("target"):
                return Step(number, t.Tsumo(seat(), ura))
            return Step(number, t.Ron(seat(), ura), seat("target"))
        case "ryukyoku":
            reason = fields.get("reason", str)
            if reason not in _REASONS:
                raise RequestError(f"reason must be one of {', '.join(_REASONS)}")
            return Step(number, _REASONS[reason])
        case other:
            raise RequestError(f"{other[:20]!r} is not an event within a hand")


def read(record: Sequence[object], rules: Ruleset) -> Record:
    """Raises `RequestError` or `ImpossibleError` if the record is malformed."""
    if not 0 < len(record) <= MAX_EVENTS:
        raise RequestError(f"a record holds 1 to {MAX_EVENTS} events")
    first, *rest = [Fields(each, "an event") for each in record]
    if rest and rest[-1].data.get("type") == "end_kyoku":
        rest.pop()
    table, seats = _start(first, rules)
    steps = []
    for number, fields in enumerate(rest, 1):
        try:
            steps.append(_step(number, fields, seats))
        except RequestError as error:
            raise RequestError(f"event {number}: {error}") from None
    return Record(table, seats, tuple(steps))


def events_of(table: t.Table, step: Step) -> tuple[t.Event, ...]:
    """What a step means at this table: one event, or three for a triple ron."""
    match step.action:
        case t.Ending.NINE_TERMINALS:
            return (t.NineTerminals(table.turn),)
        case t.Ending.TRIPLE_RON:
            return tuple(t.Ron(seat) for seat in t.others(table.turn))
        case t.Ending():
            return (t.End(),)
        case action:
            return (action,)


def advance(table: t.Table, step: Step) -> t.Table:
    """Apply a step. Raises `IllegalError`, also if the record misstates whose tile or what draw."""
    if step.target not in (None, table.turn):
        raise t.IllegalError(fact("illegal.wrong_target", seat=table.turn))
    after = t.replay(table, events_of(table, step))[-1]
    if isinstance(step.action, t.Ending):
        assert after.result
        # Two abortive draws can fall due on one discard, and either name will do.
        aborts = set(t.endings_due(table)) - {t.Ending.EXHAUSTIVE}
        if step.action not in {after.result.ending, *aborts}:
            raise t.IllegalError(fact("illegal.wrong_ending"))
    return after
