"""What a challenge holds: the tiles themselves, never a seed for a generator that may change."""

from dataclasses import dataclass

from pydantic import ConfigDict, StrictBool, StrictInt

from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.counting.steps import STEPS
from collecting_dominoes.learn.journey.lands import shows_cost
from collecting_dominoes.learn.puzzles import Hand
from collecting_dominoes.match.fields import Model, Name
from collecting_dominoes.match.seats import Picture
from collecting_dominoes.rules import Game, Tile, best_score
from collecting_dominoes.rules.game import check_seat
from collecting_dominoes.rules.scoring import penalty

MOST_IN_A_CLASS = 20
"""More puzzles would make a QR code that is hard to scan."""


class Challenger(Model):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    name: Name = ""
    picture: Picture
    score: StrictInt
    helped: StrictBool = False


@dataclass(frozen=True)
class Rival:
    bot: str
    stands_in: bool = False
    """For a player whom a link cannot carry, such as a person."""


@dataclass(frozen=True)
class RoundChallenge:
    challenger: Challenger
    wall: tuple[Tile, ...]
    first: int
    seat: int
    rivals: tuple[Rival, ...]
    """The other seats, in order."""
    open_hands: bool = False
    hints: bool = True

    def __post_init__(self) -> None:
        check_seat(self.seat, Game.from_wall(self.wall, len(self.rivals) + 1, self.first).players)


@dataclass(frozen=True)
class PuzzleChallenge:
    challenger: Challenger
    hand: Hand

    def __post_init__(self) -> None:
        score = self.challenger.score
        if not self.hand or not penalty(len(self.hand)) <= score <= best_score(self.hand):
            raise DominoError("challenge_score", score=score)


@dataclass(frozen=True)
class ClassChallenge:
    """A piece of work: a teacher's puzzles, and how they are to be done."""

    hands: tuple[Hand, ...]
    sheet: int
    level: int | None = None
    land: str | None = None
    name: str = ""
    step: int | None = None
    """The counting step. With none, no sums are asked."""
    hints: bool = True

    @property
    def source(self) -> int | str:
        return self.land or self.level or 0

    @property
    def shows_cost(self) -> bool:
        return shows_cost(self.land)

    def __post_init__(self) -> None:
        if not 1 <= len(self.hands) <= MOST_IN_A_CLASS or not all(self.hands):
            raise DominoError("puzzle_count", count=len(self.hands), limit=MOST_IN_A_CLASS)
        if (self.level is None) == (self.land is None):
            raise DominoError("land_or_level")
        if self.step not in (None, *STEPS):
            raise ValueError("no such step")


Challenge = RoundChallenge | PuzzleChallenge | ClassChallenge
