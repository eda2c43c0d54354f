"""A saved mjai file: from its bytes to the events of each hand."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from quizzes.judge.mjai.errors import QUOTED_LENGTH, EventFields, at_event, refusal
from quizzes.judge.mjai.events import REASONS
from quizzes.judge.mjai.records import MAX_EVENTS

MAX_MEGABYTES = 4  # unpacked; a long game with Mortal's own notes on every move is under 1
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_HANDS = 50

_LONGEST_NUMBER = 20  # digits, as in the seed of a wall
_GZIP = b"\x1f\x8b"
# Only the players' names are ever outside ASCII.
_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp932", "gb18030", "big5hkscs", "cp1252"),
]
_HANDSHAKES = ("hello", "join", "none")  # between a server and a player; they are no part of play
_NORTH_EXTRACTIONS = ("nukidora", "kita")
_THREE_PLAYER_TOTAL = 105_000


class GameFile(NamedTuple):
    header: EventFields  # `start_game`; empty if the file has none
    hands: list[list[EventFields]]  # each from its `start_kyoku` to its ending


def split(content: bytes) -> GameFile:
    """Raises `RecordError`, whose number is a line of the file."""
    header = EventFields({}, 1)
    hands: list[list[EventFields]] = []
    in_hand = False
    for event in _events(_text(content)):
        with at_event(event.place):
            sort = event.get("type", str)
            if _has_three_players(event):
                raise refusal("record.three_players")
            if sort == "start_game":
                if hands:
                    raise refusal("record.second_game")
                header = event
            elif sort == "start_kyoku":
                if len(hands) == MAX_HANDS:
                    raise refusal("record.too_many_hands", most=MAX_HANDS)
                hands.append([event])
                in_hand = True
            elif sort in ("end_kyoku", "end_game"):
                in_hand = False
            elif sort not in _HANDSHAKES:
                if not in_hand:
                    raise refusal("record.outside_hand", text=sort[:QUOTED_LENGTH])
                if len(hands[-1]) == MAX_EVENTS:
                    raise refusal("record.hand_too_long", most=MAX_EVENTS)
                hands[-1].append(_without_dialect(event))
    if not hands:
        raise refusal("record.no_hands")
    return GameFile(header, hands)


def _text(content: bytes) -> str:
    import chardet  # It would add 3 MB to each of the server's processes, and is seldom needed.

    if content.startswith(_GZIP) and len(content) <= MAX_BYTES:
        try:
            with gzip.open(io.BytesIO(content)) as packed:
                content = packed.read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise refusal("record.bad_gzip") from None
    if len(content) > MAX_BYTES:
        raise refusal("record.too_large", most=MAX_MEGABYTES)
    encoding = chardet.detect(content, include_encodings=_ENCODINGS)["encoding"]
    return content.decode(encoding or "utf-8", "replace")


def _events(text: str) -> Iterator[EventFields]:
    """A line is one event or, as a player's own log may have it, a list of them."""
    decoder = json.JSONDecoder(parse_int=_whole_number)
    any_read = False
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if line.isspace():
            continue
        try:
            data = decoder.decode(line)
        except (ValueError, RecursionError):
            data = None
        for each in data if isinstance(data, list) else [data]:
            if not (isinstance(each, dict) and "type" in each):
                raise refusal("record.bad_line" if any_read else "record.not_mjai", number)
            any_read = True
            yield EventFields(each, number)


def _whole_number(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise ValueError(digits)
    return int(digits)


def _without_dialect(event: EventFields) -> EventFields:
    """Drop a program's own name for a draw, and empty deltas. The play shows both."""
    if event.data.get("deltas") == []:
        del event.data["deltas"]
    if str(event.data.get("reason")) not in REASONS:
        event.data.pop("reason", None)
    return event


def _has_three_players(event: EventFields) -> bool:
    if event.data["type"] != "start_kyoku":
        return event.data["type"] in _NORTH_EXTRACTIONS
    # Programs that were made for four players write an empty fourth seat.
    match event.data.get("scores"):
        case [int(first), int(second), int(third), 0]:
            if first + second + third == _THREE_PLAYER_TOTAL:
                return True
    return len(event.get("tehais", list)) == 3
