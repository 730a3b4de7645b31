"""What one seat may know of a round."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, TypeVar

from collecting_dominoes.rules.actions import Action
from collecting_dominoes.rules.drawable import Drawable
from collecting_dominoes.rules.tiles import ALL_TILES, Tile

_Answer_co = TypeVar("_Answer_co", covariant=True)


class _Count(Protocol[_Answer_co]):
    """A number, or an array with one for each game."""

    def __lt__(self, other: int, /) -> _Answer_co: ...


def is_last_turn(wall_count: _Count[_Answer_co], players: int) -> _Answer_co:
    """Whether the others can empty the wall before the seat that is moving has another turn."""
    return wall_count < players


EventKind = Literal["draw", "keep", "discard", "take", "dead"]


class Discard(NamedTuple):
    """A face-up tile, and the seat that put it there."""

    seat: int
    tile: Tile


class Event(NamedTuple):
    """Something that every player saw. A tile that was drawn or kept is not named."""

    kind: EventKind
    seat: int
    tile: Tile | None = None


@dataclass(frozen=True, slots=True)
class View(Drawable):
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
