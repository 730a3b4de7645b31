"""A round at a table: the play, and then each seat's grouping."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.rules import Action, Game, Grouping, Tile, Trays, score_grouping
from collecting_dominoes.rules.best import nearest_best_trays


@dataclass(frozen=True)
class Sorting:
    """How a seat has laid out its tiles so far, and whether that is its last word."""

    trays: Mapping[int, tuple[Tile, ...]] = field(default_factory=dict)
    done: bool = False


@dataclass(frozen=True)
class Round:
    wall: tuple[Tile, ...]
    first: int
    actions: tuple[Action, ...]
    sortings: tuple[Sorting, ...]
    game: Game

    @staticmethod
    def deal(wall: Iterable[Tile], players: int, first: int) -> "Round":
        wall = tuple(wall)
        return Round(wall, first, (), (Sorting(),) * players, Game.from_wall(wall, players, first))

    @property
    def is_scored(self) -> bool:
        return all(sorting.done for sorting in self.sortings)

    def act(self, action: Action) -> "Round":
        return replace(self, game=self.game.apply(action), actions=(*self.actions, action))

    def group(self, seat: int, trays: Trays, *, done: bool) -> "Round":
        """Lay out one seat's tiles. That can change freely until every seat is done."""
        sorting = Sorting({suit: tuple(tiles) for suit, tiles in trays.items() if tiles}, done)
        if sorting == self.sortings[seat]:
            return self
        if self.is_scored:
            raise ConflictError("round_is_scored")
        if done and not self.game.is_over:
            raise DominoError("done_too_early")
        score_grouping(self.game.hands[seat], sorting.trays)
        return replace(self, sortings=(*self.sortings[:seat], sorting, *self.sortings[seat + 1 :]))

    def grouping(self, seat: int) -> Grouping:
        return score_grouping(self.game.hands[seat], self.sortings[seat].trays)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.grouping(seat).score for seat in range(self.game.players))

    @cached_property
    def best_groupings(self) -> tuple[Grouping, ...]:
        """For each seat, the best grouping that is nearest to its own."""
        return tuple(
            score_grouping(hand, nearest_best_trays(hand, self.grouping(seat).trays))
            for seat, hand in enumerate(self.game.hands)
        )

    def moments(self) -> Iterator[Game]:
        """The game after the deal, and after each action."""
        game = Game.from_wall(self.wall, self.game.players, self.first)
        yield game
        for action in self.actions:
            game = game.apply(action)
            yield game
