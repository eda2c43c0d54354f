"""A sitting as JSON: its start and its events in the table's notation, and the rest as it is."""

import json
from dataclasses import fields
from functools import lru_cache
from typing import Any, get_type_hints

from quizzes.codec import converter
from quizzes.play.sitting import Sitting
from quizzes.rules import Ruleset
from quizzes.rules import table as t

_IN_NOTATION = {"table", "start", "earlier", "events", "pending"}
_TYPES = get_type_hints(Sitting)
_PLAIN = {each.name: _TYPES[each.name] for each in fields(Sitting) if each.name not in _IN_NOTATION}


def dump(sitting: Sitting) -> str:
    plain = {
        name: converter.unstructure(getattr(sitting, name), sort) for name, sort in _PLAIN.items()
    }
    written = {
        "start": t.write_position(sitting.start),
        "events": t.write_events(sitting.events),
        "pending": t.write_events(sitting.pending),
    }
    return json.dumps(plain | written)


def load(text: str, rules: Ruleset) -> Sitting:
    data = json.loads(text)
    plain: dict[str, Any] = {
        name: converter.structure(data[name], sort) for name, sort in _PLAIN.items()
    }
    run = tuple(t.events(data["events"]))
    start, earlier, now = (_after(data["start"], run[:n], rules) for n in (0, data["told"], None))
    plain |= {"earlier": earlier, "pending": t.events(data["pending"])}
    return Sitting(now, start=start, events=list(run), **plain)


@lru_cache(maxsize=1024)
def _after(start: str, run: tuple[t.Event, ...], rules: Ruleset) -> t.Table:
    """Each move only adds to the run, so most of it was replayed for the move before."""
    return t.commit(_after(start, run[:-1], rules), run[-1]) if run else t.position(start, rules)
