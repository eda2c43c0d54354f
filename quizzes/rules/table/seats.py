"""Turn order."""

from quizzes.rules.tileset import Wind

SEATS = tuple(Wind)
PLACE = {seat: place for place, seat in enumerate(SEATS)}
_OTHERS = {seat: SEATS[place + 1 :] + SEATS[:place] for seat, place in PLACE.items()}


def others(seat: Wind) -> tuple[Wind, ...]:
    """The other three seats, in turn order after this one."""
    return _OTHERS[seat]


def after(seat: Wind) -> Wind:
    return _OTHERS[seat][0]
