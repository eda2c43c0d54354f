"""Events as text: `S draw 5m; S riichi; S discard 3p; W pon 3p`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from quizzes.rules import notation
from quizzes.rules.facts import ImpossibleError, fact
from quizzes.rules.table import acts as e
from quizzes.rules.tileset import Wind

VERBS: dict[type, str] = {
    e.Draw: "draw",
    e.Discard: "discard",
    e.Riichi: "riichi",
    e.Stick: "stick",
    e.ForgetStick: "forget-stick",
    e.Withdraw: "withdraw",
    e.Chii: "chii",
    e.Pon: "pon",
    e.OpenKan: "kan",
    e.ConcealedKan: "ankan",
    e.AddedKan: "add-kan",
    e.Indicator: "dora",
    e.Ron: "ron",
    e.Tsumo: "tsumo",
    e.NineTerminals: "nine-terminals",
    e.End: "end",
}
_SEAT, _TILE = "(?P<seat>[ESWN]) ", r" (?P<tile>\w+)"
_WIN = r"(?: ura (?P<ura>\w+))?(?: (?P<han>[0-9]{1,2})han(?: (?P<fu>[0-9]{2,3})fu)?)?"
_ARGUMENTS: dict[type, str] = {
    e.Draw: f"(?:{_TILE})?",
    e.Discard: f"{_TILE}(?: (?P<lay>turned|upright))?",
    e.Riichi: "(?: (?P<shown>open))?",
    e.Chii: rf"{_TILE} (?P<held>\w+)",
    e.Pon: rf"{_TILE}(?: (?P<held>\w+))?",
    **dict.fromkeys((e.OpenKan, e.ConcealedKan, e.AddedKan, e.Indicator), _TILE),
    **dict.fromkeys((e.Ron, e.Tsumo), _WIN),
    e.End: "(?P<ready>(?: [ESWN])+)?",
}
_GRAMMAR = {
    verb: (sort, re.compile(_SEAT * ("seat" in sort.__annotations__) + verb + arguments))
    for sort, verb in VERBS.items()
    for arguments in [_ARGUMENTS.get(sort, "")]
}
_READERS: dict[str, Any] = {
    "seat": Wind,
    "tile": notation.tile,
    "held": notation.tiles,
    "ura": notation.tiles,
    "lay": e.Lay,
    "shown": bool,
    "han": int,
    "fu": int,
    "ready": lambda text: tuple(map(Wind, text.split())),
}


def statements(text: str) -> list[str]:
    """Split at new lines and semicolons, and tidy the spaces."""
    return [" ".join(words) for part in re.split("[;\n]", text) if (words := part.split())]


def unreadable(text: str) -> ImpossibleError:
    return ImpossibleError(f"cannot read {text!r}", fact("impossible.script", text=text))


@lru_cache(maxsize=2048)
def event(text: str) -> e.Event:
    for word in text.split()[:2]:
        if word in _GRAMMAR and (match := _GRAMMAR[word][1].fullmatch(text)):
            given = {name: value for name, value in match.groupdict().items() if value}
            made: e.Event = _GRAMMAR[word][0](**{k: _READERS[k](v) for k, v in given.items()})
            return made
    raise unreadable(text)


def events(text: str) -> tuple[e.Event, ...]:
    return tuple(map(event, statements(text)))


def write_event(one: e.Event) -> str:
    words = [getattr(one, "seat", None), VERBS[type(one)], getattr(one, "tile", None)]
    match one:
        case e.Discard(lay=lay) if lay is not e.Lay.DUE:
            words.append(lay)
        case e.Riichi(shown=True):
            words.append("open")
        case e.Chii(held=held) | e.Pon(held=held) if held:
            words.append(notation.write(held))
        case e.Ron() | e.Tsumo():
            words += ["ura", notation.write(one.ura)] if one.ura else []
            words += [f"{one.han}han {one.fu}fu"] if one.han else []
        case e.End(ready=ready):
            words += ready
    return " ".join(str(word) for word in words if word is not None)


def write_events(run: Iterable[e.Event]) -> str:
    return "; ".join(map(write_event, run))
