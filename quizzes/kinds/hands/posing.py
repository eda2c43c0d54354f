"""Reading a situation that someone chose, and refusing one that cannot be asked."""

from collections.abc import Iterable

from quizzes.kinds.situation import Situation
from quizzes.rules import Fact, ImpossibleError, Tile, fact


def impossible(code: str, tiles: Iterable[Tile] = (), **values: int | str) -> ImpossibleError:
    cause = fact(f"impossible.{code}", tiles, (), **values)
    return ImpossibleError(f"this cannot be asked: {code.replace('_', ' ')}", cause)


def unknown_ask(known: Iterable[str]) -> ImpossibleError:
    return impossible("which_question", text=", ".join(known))


def stated(situation: Situation, *codes: str) -> list[Fact]:
    """The statements of these sorts that a situation makes."""
    return [each for each in situation.given if each.code in codes]
