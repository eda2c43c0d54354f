"""Between a problem and the values of its form, which are also what a file holds."""

from collections.abc import Mapping
from typing import Any

from django.http import QueryDict

from quizzes.kinds.runs_of_play.furiten_in_view import having_passed, passed_in
from quizzes.kinds.situation import Arrival, Situation, Status, TableTiles
from quizzes.kinds.teachers_view import Mark, Marked
from quizzes.rules import Flag, Wind, write
from quizzes.rules.table import Discarded
from quizzes.rules.wins import DECLARED
from tutor.bank.kinds import OWN_KINDS
from tutor.bank.models import OwnProblem

Values = dict[str, Any]


def situation_from(kind: str, cleaned: Mapping[str, Any]) -> Situation:
    used = {name: cleaned[name] for name in OWN_KINDS[kind]}
    seat, round_wind = used.get("seat"), used.get("round")
    arrival = Arrival.DISCARDED if used.get("offered") else Arrival.DRAWN
    if "tsumo" in used:  # A win's worth turns on the winds, so they are always shown.
        arrival = Arrival.TSUMO if used["tsumo"] else Arrival.RON
        seat, round_wind = seat or Wind.SOUTH, round_wind or Wind.EAST
    in_riichi = kind == "kan" or used.get("in_riichi", False)
    return Situation(
        ask=used.get("ask") or used.get("prompt", ""),
        hand=used["hand"],
        tile=used.get("tile"),
        arrival=arrival,
        subject=used.get("subject"),
        status=Status(
            seat=seat,
            round=round_wind,
            wall=used.get("wall"),
            points=used.get("points"),
            counters=used.get("counters"),
            scores=used.get("scores", ()),
            flags=frozenset([Flag.RIICHI] if in_riichi else used.get("flags", ())),
            riichi_seat=used.get("riichi_seat"),
        ),
        on_table=TableTiles(
            dora=used.get("dora", ()),
            ura=used.get("ura", ()),
            river=used.get("river", ()),
            riichi_river=tuple(map(Discarded, used.get("against", ()))),
            passed=used.get("since", ()),
            elsewhere=used.get("seen", ()),
        ),
        given=having_passed(used.get("passed", ()), in_riichi=in_riichi),
    )


def answers_from(kind: str, cleaned: Mapping[str, Any]) -> list[Marked]:
    if "choices" in OWN_KINDS[kind]:
        return list(cleaned["choices"])
    marks = [mark for mark in (Mark.FULL, Mark.PART) if mark in OWN_KINDS[kind]]
    return [Marked(str(tile), mark) for mark in marks for tile in sorted(set(cleaned[mark]))]


def values_of_situation(kind: str, shown: Situation) -> Values:
    """What this kind uses of a situation, less whatever is not set."""
    status, on_table = shown.status, shown.on_table
    every = {
        "hand": str(shown.hand or ""),
        "tile": str(shown.tile or ""),
        "subject": str(shown.subject or ""),
        "ask": shown.ask,
        "prompt": shown.ask,
        "tsumo": shown.arrival is Arrival.TSUMO,
        "offered": shown.arrival is Arrival.DISCARDED,
        "in_riichi": bool(status.flags & DECLARED),
        "flags": sorted(status.flags),
        "seat": status.seat,
        "round": status.round,
        "wall": status.wall,
        "points": status.points,
        "counters": status.counters,
        "scores": " ".join(map(str, status.scores)),
        "riichi_seat": status.riichi_seat,
        "dora": write(on_table.dora),
        "ura": write(on_table.ura),
        "river": write(on_table.river),
        "passed": write(passed_in(shown)),
        "against": write(each.tile for each in on_table.riichi_river),
        "since": write(on_table.passed),
        "seen": write(on_table.elsewhere),
    }
    return _that_are_set({name: every.get(name) for name in OWN_KINDS[kind]})


def values_of(problem: OwnProblem) -> Values:
    values: Values = {"title": problem.title, "kind": problem.kind, "rules": problem.rules}
    values |= values_of_situation(problem.kind, problem.shown)
    if "choices" in OWN_KINDS[problem.kind]:
        values["choices"] = [{"text": each.text, "mark": each.mark} for each in problem.marked]
    else:
        for mark in (Mark.FULL, Mark.PART):
            values[mark] = " ".join(each.text for each in problem.marked if each.mark is mark)
    return _that_are_set(values | {"comment": problem.comment})


def _that_are_set(values: Values) -> Values:
    """A zero is set: a wall can be empty."""
    return {name: value for name, value in values.items() if value or type(value) is int}


def as_form_data(values: Values) -> QueryDict:
    data = QueryDict(mutable=True)
    for name, value in values.items():
        if name == "choices":
            data.setlist("choice", [each["text"] for each in value])
            data.setlist("mark", [each["mark"] for each in value])
        else:
            data.setlist(name, list(map(str, value)) if isinstance(value, list) else [str(value)])
    return data
