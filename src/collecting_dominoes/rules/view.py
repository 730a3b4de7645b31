"""What one seat may know of a round."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from collecting_dominoes.rules.actions import Action
from collecting_dominoes.rules.tiles import ALL_TILES, Tile


class Discard(NamedTuple):
    """A face-up tile, and the seat that put it there."""

    seat: int
    tile: Tile


class Event(NamedTuple):
    """Something that the whole table saw. A tile that was drawn or kept is not named."""

    kind: Literal["draw", "keep", "discard", "take", "dead"]
    seat: int
    tile: Tile | None = None


@dataclass(frozen=True, slots=True)
class View:
    """A seat's knowledge, or with no seat a watcher's. It holds nothing that is hidden."""

    seat: int | None
    to_move: int | None
    hand: tuple[Tile, ...]
    drawn: Tile | None
    hand_sizes: tuple[int, ...]
    wall_count: int
    discards: tuple[Discard, ...]
    events: tuple[Event, ...]
    legal_actions: tuple[Action, ...]

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles that could be in the wall, or hidden in another hand."""
        seen = {*self.hand, self.drawn, *(event.tile for event in self.events)}
        return tuple(tile for tile in ALL_TILES if tile not in seen)
