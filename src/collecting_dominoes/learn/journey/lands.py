"""The lands and their stops, in order."""

from dataclasses import dataclass
from typing import Literal

from collecting_dominoes.errors import DominoError
from collecting_dominoes.match.seats import AnimalPicture

Idea = Literal[
    "matches", "third", "two_groups", "none_out", "not_biggest", "sharing", "take_discard"
]
Kind = Literal["puzzle", "match"]

STOPS_A_LAND = 10
MATCHES = 5, 10
"""The numbers of the stops that are matches. The others are puzzles."""


@dataclass(frozen=True)
class Land:
    id: str
    picture: AnimalPicture
    idea: Idea
    sizes: tuple[int, ...]
    """How many tiles each of its puzzles has."""
    shows_cost: bool = True
    """Until the cost of an unmatched tile is the idea, no puzzle's answer has one."""

    @property
    def bot(self) -> str:
        return f"{self.id}-{self.picture}"

    @property
    def stops(self) -> tuple["Stop", ...]:
        return tuple(Stop(self, number) for number in range(1, STOPS_A_LAND + 1))


@dataclass(frozen=True)
class Stop:
    land: Land
    number: int

    @property
    def id(self) -> str:
        return f"{self.land.id}-{self.number}"

    @property
    def kind(self) -> Kind:
        return "match" if self.number in MATCHES else "puzzle"

    @property
    def size(self) -> int:
        """How many tiles a puzzle has."""
        return self.land.sizes[self.number - 1 - sum(match < self.number for match in MATCHES)]


LANDS = (
    Land("meadow", "mouse", "matches", (3, 3, 4, 4, 4, 5, 5, 6), shows_cost=False),
    Land("pond", "duck", "third", (5, 5, 5, 5, 6, 6, 7, 7), shows_cost=False),
    Land("forest", "hedgehog", "two_groups", (7, 7, 7, 7, 8, 8, 8, 9), shows_cost=False),
    Land("beach", "crab", "none_out", (4, 4, 6, 6, 7, 7, 8, 9)),
    Land("desert", "camel", "not_biggest", (6, 6, 6, 8, 8, 9, 9, 10)),
    Land("snow", "penguin", "sharing", (9, 9, 9, 9, 11, 11, 12, 12)),
    Land("sky", "dragon", "take_discard", (7, 7, 9, 10, 10, 11, 12, 12)),
)
STOPS = {stop.id: stop for land in LANDS for stop in land.stops}


def find_land(land_id: str) -> Land:
    for land in LANDS:
        if land.id == land_id:
            return land
    raise DominoError("no_such_land", name=land_id)


def shows_cost(source: int | str | None) -> bool:
    """Whether puzzles from this land, or from a level, may show a negative number."""
    return all(land.shows_cost for land in LANDS if land.id == source)
