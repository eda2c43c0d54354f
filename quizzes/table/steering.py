"""A hand whose draws follow a deal's cues, so that its tricky moment comes."""

from dataclasses import dataclass

from quizzes.play.selfplay import HandInPlay
from quizzes.rules import Tile, Wind
from quizzes.rules import table as t
from quizzes.table.deals import Cue


@dataclass(kw_only=True)
class SteeredHand(HandInPlay):
    """With no cues, it is a fair hand."""

    seat: Wind  # the learner's, by whose discards the cues are timed
    cues: tuple[Cue, ...] = ()

    def _cued(self, seat: Wind) -> Tile | None:
        now = len(self.table.player(self.seat).river)
        return next((c.tile for c in self.cues if (c.after, c.seat) == (now, seat)), None)

    def tile_for(self, seat: Wind) -> Tile:
        cued = self._cued(seat)
        if cued is not None and cued in self.wall:
            return cued
        now = len(self.table.player(self.seat).river)
        reserved = {cue.tile.kind for cue in self.cues if cue.after >= now}
        return next((tile for tile in self.wall if tile.kind not in reserved), self.wall[0])

    def own_act(self) -> t.Event:
        """A computer player lets a cued tile go, unless it wins or makes a kan with it."""
        act, table = super().own_act(), self.table
        cued = self._cued(table.turn)
        if cued is not None and table.tile is cued and isinstance(act, t.Discard | t.Riichi):
            return t.Discard(table.turn, cued)
        return act
