"""Points and places."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.db.models import F, QuerySet

from quizzes.live.models import Player, Room
from quizzes.models import Answer

FULL_POINTS = 100
# Less than half, so that no quick half-right answer beats a slow right one.
SPEED_BONUS = 40
BONUS_LASTS = timedelta(seconds=40)
# How many of those who share a place the projector has room to name.
WINNERS_NAMED, OTHERS_NAMED = 60, 12


class Place(NamedTuple):
    number: int  # equal points share one
    players: list[Player]
    unnamed: int = 0  # how many more share it


def points_for(score: float, taken: timedelta | None) -> int:
    """`taken` is None unless speed counts."""
    speed = 0 if taken is None else min(1, max(0, 1 - taken / BONUS_LASTS))
    return round(score * (FULL_POINTS + SPEED_BONUS * speed))


def time_taken(room: Room, answered: datetime) -> timedelta:
    """How long answers had been open by then: the clock stops while they are closed."""
    assert room.asked is not None
    elapsed = (answered - room.asked).total_seconds()
    paused = sum(
        min(reopened, elapsed) - closed for closed, reopened in room.pauses if closed < elapsed
    )
    return timedelta(seconds=elapsed - paused)


def current_answers(room: Room) -> QuerySet[Answer]:
    """To the current question, from those still in the room."""
    return Answer.objects.filter(
        attempt__player__room=room, attempt__player__is_removed=False, position=room.position
    )


def award(room: Room) -> None:
    """Removed players earn their points too, so that one who is let back in has lost nothing."""
    answers = Answer.objects.filter(attempt__player__room=room, position=room.position)
    earners = defaultdict(list)
    for player, score, answered in answers.values_list("attempt__player", "score", "answered"):
        taken = time_taken(room, answered) if answered and room.speed_counts else None
        earners[points_for(score or 0, taken)].append(player)
    room.players.update(gained=0)
    for points, players in earners.items():
        Player.objects.filter(pk__in=players).update(points=F("points") + points, gained=points)


def _ranked(room: Room) -> QuerySet[Player]:
    return room.present.order_by("-points", "pk")


def _in_places(ranked: Iterable[Player]) -> list[Place]:
    found, ahead = [], 0
    for _points, tied in groupby(ranked, attrgetter("points")):
        found.append(Place(ahead + 1, list(tied)))
        ahead += len(found[-1].players)
    return found


def places(room: Room) -> list[Place]:
    return _in_places(_ranked(room))


def leaders(room: Room, rows: int) -> list[Place]:
    """A row for each player, until a tie would be cut in two: that place has one row to itself."""
    shown: list[Place] = []
    # One player beyond the last row tells whether a tie runs past it.
    for place in _in_places(_ranked(room)[: rows + 1]):
        if len(shown) == rows:
            break
        if len(shown) + len(place.players) > rows:
            tied = _ranked(room).filter(points=place.players[0].points)
            named = list(tied[: OTHERS_NAMED if shown else WINNERS_NAMED])
            return [*shown, Place(place.number, named, tied.count() - len(named))]
        shown += [Place(place.number, [player]) for player in place.players]
    return shown


def place_of(player: Player) -> int:
    return player.room.present.filter(points__gt=player.points).count() + 1
