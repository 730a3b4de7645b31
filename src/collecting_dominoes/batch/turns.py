"""Many games at once, a whole turn at a time, unchecked and in place: the fastest way to play.

A turn always passes to the next seat, so every game has the same seat to move. Each hand and each
discard is then a plain array, and a turn is a dozen operations on them.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from collecting_dominoes.batch.masks import TILES, Flags, Masks
from collecting_dominoes.rules.game import TILES_DEALT


class Policy(Protocol):
    """How a seat plays in every game. It reads only what that seat may know."""

    def take(self, turns: "Turns") -> Masks | None:
        """In each game the discard to take, or 0 to draw. None draws in all."""

    def keep(self, turns: "Turns", drawn: Masks) -> Flags | None:
        """In each game whether to keep the drawn tile. None keeps it in all."""


@dataclass(eq=False)
class Turns:
    walls: Masks
    """A row of bit numbers for each game. The last `wall_count` of them are still to be drawn."""
    wall_count: NDArray[np.uint8]
    hands: list[Masks]
    discards: list[Masks]
    shown: Masks
    """Every tile that has been discarded, whatever became of it."""
    seat: int = 0
    decisions: int = 0

    def __post_init__(self) -> None:
        count, width = self.walls.shape
        self._wall_ends = np.arange(width, (count + 1) * width, width)

    @staticmethod
    def deal(walls: Masks, players: int) -> "Turns":
        dealt = np.uint32(1) << np.ascontiguousarray(walls[:, : players * TILES_DEALT].T)
        hands = [np.bitwise_or.reduce(tiles) for tiles in np.split(dealt, players)]
        wall_count = np.full(len(walls), TILES - len(dealt), dtype=np.uint8)
        none = np.zeros_like(hands[0])
        return Turns(walls, wall_count, hands, [none] * players, none)

    @property
    def hand(self) -> Masks:
        return self.hands[self.seat]

    @property
    def offers(self) -> list[Masks]:
        """The other seats' discards. The mover's own is dead."""
        return self.discards[: self.seat] + self.discards[self.seat + 1 :]

    def play_out(self, policies: list[Policy]) -> None:
        while self.wall_count.any():
            self.turn(policies[self.seat])

    def turn(self, policy: Policy) -> None:
        draws = playing = self.wall_count > 0
        if (wanted := policy.take(self)) is not None:
            wanted = wanted * playing
            draws = playing & (wanted == 0)
            self.hands[self.seat] = self.hand | wanted
            self.discards = [discard & ~wanted for discard in self.discards]

        next_tiles = self.walls.take(self._wall_ends - self.wall_count, mode="clip")
        kept = drawn = draws.astype(np.uint32) << next_tiles
        self.wall_count = self.wall_count - draws.view(np.uint8)
        if (keeps := policy.keep(self, drawn)) is not None:
            kept = drawn * keeps
            self.shown = self.shown | drawn ^ kept
        self.hands[self.seat] = self.hand | kept
        self.discards[self.seat] = drawn ^ kept

        self.decisions += int(np.count_nonzero(playing) + np.count_nonzero(draws))
        self.seat = (self.seat + 1) % len(self.hands)
