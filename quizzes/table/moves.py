"""What a learner can try at the practice table."""

from dataclasses import dataclass
from enum import StrEnum

from quizzes.rules import Fact, Tile


class Act(StrEnum):
    DISCARD = "discard"
    RIICHI = "riichi"
    TURN = "turn"
    STICK = "stick"
    WITHDRAW = "withdraw"
    CHII = "chii"
    PON = "pon"
    KAN = "kan"
    RON = "ron"
    TSUMO = "tsumo"
    GO_ON = "go"
    URA = "ura"
    ABORT = "abort"  # with nine different terminals and honours
    # Only in guided play
    NO_CALLS = "no-calls"  # pass, and be asked about no more calls in this hand
    CANCEL = "cancel"  # think better of a riichi, chii or kan before choosing its tiles


@dataclass(frozen=True, slots=True)
class Move:
    act: Act
    tile: Tile | None = None  # to discard
    option: int | None = None  # which chii or kan, if there are several
    insist: bool = False  # do it, though the coach objects


@dataclass(frozen=True, slots=True)
class RefusedMove:
    """A move that the learner tried, and that the table or the coach did not let happen."""

    at: int  # how many events came before it
    move: Move
    facts: tuple[Fact, ...]
    by_coach: bool = False  # The learner may insist on it. Any other cannot be done at all.
