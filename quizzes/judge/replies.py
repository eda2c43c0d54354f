"""Answer one request."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from quizzes.judge import mjai
from quizzes.judge.fields import Fields, RequestError, one_of
from quizzes.rules import (
    Fact,
    Flag,
    ImpossibleError,
    Ruleset,
    Win,
    Wind,
    kan_after_riichi,
    may_riichi,
    ruleset,
    score,
    score_facts,
    wait_facts,
    write,
)
from quizzes.rules.kans import check_ready
from quizzes.rules.table import IllegalError

Reply = dict[str, Any]
MAX_LINE = 1_000_000


def facts_json(facts: Iterable[Fact]) -> list[Reply]:
    return [
        {"code": each.code}
        | ({"tiles": write(each.tiles)} if each.tiles else {})
        | ({"groups": list(map(write, each.groups))} if each.groups else {})
        | each.values
        for each in facts
    ]


def _waits(request: Fields, rules: Ruleset) -> Reply:
    facts = wait_facts(request.hand(), rules)
    return {"waits": list(map(str, facts[0].tiles)), "facts": facts_json(facts)}


def _riichi(request: Fields, rules: Ruleset) -> Reply:
    ruling = may_riichi(request.hand(), request.get("wall", int), request.get("points", int), rules)
    return {
        "discards": list(map(str, ruling.discards)),
        "reasons": ruling.bars,
        "facts": facts_json(ruling.facts),
    }


def _kan(request: Fields, rules: Ruleset) -> Reply:
    check_ready(request.hand(), rules)
    ruling = kan_after_riichi(
        request.hand(),
        request.tile("draw"),
        rules,
        kan=request.tile("kan"),
        wall=request.get("wall", int),
        kans_made=request.get("kans", int, 0),
    )
    return {"allowed": ruling.allowed, "reasons": ruling.reasons, "facts": facts_json(ruling.facts)}


def _score(request: Fields, rules: Ruleset) -> Reply:
    win = Win(
        request.tile("win"),
        request.get("tsumo", bool),
        one_of(Wind, request.get("seat", str), "seat"),
        one_of(Wind, request.get("round", str), "round"),
        request.tiles("dora"),
        request.tiles("ura"),
        frozenset(one_of(Flag, flag, "a flag") for flag in request.get("flags", list, [])),
    )
    best = score(request.hand(), win, rules)
    reply: Reply = {"points": best.points}
    if best.yakuman:
        reply["yakuman"] = best.yakuman
    elif best.has_yaku:
        reply |= {"han": best.han, "fu": best.fu, "yaku": best.yaku}
    return reply | {"facts": facts_json(score_facts(best, rules))}


def _replay(request: Fields, rules: Ruleset) -> Reply:
    record = mjai.read(request.get("events", list), rules)
    table = record.start
    for step in record.steps:
        try:
            table = mjai.advance(table, step)
        except IllegalError as error:
            return {"legal": False, "event": step.number, "facts": facts_json(error.facts)}
    if not table.result:
        raise RequestError("the record stops before the hand is over")
    deltas = table.result.deltas
    return {
        "legal": True,
        "deltas": [deltas[seat] for seat in record.seats],
        "ending": table.result.ending,
        "facts": facts_json(table.result.facts),
    }


ASKS: dict[str, Callable[[Fields, Ruleset], Reply]] = {
    "waits": _waits,
    "riichi": _riichi,
    "kan": _kan,
    "score": _score,
    "replay": _replay,
}


def reply_to(data: object) -> Reply:
    try:
        request = Fields(data)
        ask = request.get("ask", str)
        if ask not in ASKS:
            raise RequestError(f"ask must be one of {', '.join(ASKS)}")
        return ASKS[ask](request, ruleset(request.get("rules", str)))
    except (RequestError, ImpossibleError) as error:
        return {"error": str(error)}


def reply_to_line(line: str | bytes) -> Reply:
    if len(line) > MAX_LINE:
        return {"error": f"a request is limited to {MAX_LINE:,} bytes"}
    try:
        data = json.loads(line)
    except RecursionError:
        return {"error": "the request is nested too deeply"}
    except ValueError as error:
        return {"error": f"not JSON: {error}"}
    return reply_to(data)
