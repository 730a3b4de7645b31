"""A round of a match: the play, and then each seat's grouping."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pydantic_core import to_json

from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.match.fields import write_lanes
from collecting_dominoes.rules import (
    Action,
    Game,
    Grouping,
    Lanes,
    Tile,
    score_grouping,
    write_tiles,
)
from collecting_dominoes.rules.best import nearest_best_lanes
from collecting_dominoes.rules.view import Discard

EVENTS_A_SEAT = 4
"""A turn has at most three events, so the recent moments cover every seat's last turn."""


class Moment(NamedTuple):
    """The tiles after one event, for a screen to animate. It holds every hand, so it is secret."""

    to_move: int | None
    wall_count: int
    hands: tuple[tuple[Tile, ...], ...]
    discards: tuple[Discard, ...]


@dataclass(frozen=True)
class Round:
    wall: tuple[Tile, ...]
    first: int
    actions: tuple[Action, ...]
    lanes: tuple[Mapping[int, tuple[Tile, ...]], ...]
    """How each seat has laid its tiles under the suits so far."""
    done: tuple[bool, ...]
    """Whether each seat has finished grouping."""
    helped: tuple[bool, ...]
    """Whether each seat has had help: a hint, the lesson, or a computer's moves or grouping."""
    game: Game
    recent: tuple[Moment, ...]
    """One for each of the last few events, oldest first, after the one that they began from."""

    @staticmethod
    def deal(wall: Iterable[Tile], players: int, first: int) -> "Round":
        wall = tuple(wall)
        game = Game.from_wall(wall, players, first)
        nobody = (False,) * players
        return Round(wall, first, (), ({},) * players, nobody, nobody, game, _recent(game))

    @property
    def is_scored(self) -> bool:
        return all(self.done)

    @property
    def steps(self) -> int:
        """How many actions and changes of phase there have been since the deal."""
        return len(self.actions) + self.game.is_over + self.is_scored

    def act(self, action: Action) -> "Round":
        game = self.game.apply(action)
        recent = _recent(game, self.recent)
        return replace(self, game=game, actions=(*self.actions, action), recent=recent)

    def group(self, seat: int, lanes: Lanes, *, done: bool) -> "Round":
        """Lay out one seat's tiles. That can change freely until every seat is done."""
        laid = {suit: tuple(tiles) for suit, tiles in lanes.items() if tiles}
        if (laid, done) == (self.lanes[seat], self.done[seat]):
            return self
        if self.is_scored:
            raise ConflictError("round_is_scored")
        if done and not self.game.is_over:
            raise DominoError("done_too_early")
        score_grouping(self.game.hands[seat], laid)
        return replace(
            self,
            lanes=(*self.lanes[:seat], laid, *self.lanes[seat + 1 :]),
            done=(*self.done[:seat], done, *self.done[seat + 1 :]),
        )

    def with_help(self, seat: int) -> "Round":
        """Note that a seat has had help. Once the round is scored, none can change its result."""
        if self.is_scored:
            return self
        return replace(self, helped=(*self.helped[:seat], True, *self.helped[seat + 1 :]))

    def holds_all_of(self, other: "Round") -> bool:
        """Tiles that a seat had only begun to lay may have been moved since."""
        if self.wall != other.wall or self.actions[: len(other.actions)] != other.actions:
            return False
        has_played_on = len(self.actions) > len(other.actions)

        def holds(seat: int) -> bool:
            mine, theirs = _laid(self.lanes[seat]), _laid(other.lanes[seat])
            if other.done[seat]:
                return self.done[seat] and mine == theirs
            return self.done[seat] or has_played_on or mine >= theirs

        return all(map(holds, range(len(other.done))))

    def grouping(self, seat: int) -> Grouping:
        return score_grouping(self.game.hands[seat], self.lanes[seat])

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.grouping(seat).score for seat in range(self.game.players))

    @cached_property
    def best_groupings(self) -> tuple[Grouping, ...]:
        """For each seat, the best grouping that is nearest to its own."""
        return tuple(
            score_grouping(hand, nearest_best_lanes(hand, self.grouping(seat).lanes))
            for seat, hand in enumerate(self.game.hands)
        )

    def as_record(self) -> dict[str, object]:
        return {
            "wall": write_tiles(self.wall),
            "first": self.first,
            "actions": list(map(str, self.actions)),
            "groupings": [
                {"groups": write_lanes(lanes), "done": done, "helped": helped}
                for lanes, done, helped in zip(self.lanes, self.done, self.helped, strict=True)
            ],
        }

    @cached_property
    def as_json(self) -> str:
        """Cached, because a match is stored after each move with all its earlier rounds."""
        return to_json(self.as_record()).decode()

    def moments(self) -> Iterator[Game]:
        """The game after the deal, and after each action."""
        game = Game.from_wall(self.wall, self.game.players, self.first)
        yield game
        for action in self.actions:
            game = game.apply(action)
            yield game


def _laid(lanes: Lanes) -> set[tuple[int, Tile]]:
    return {(suit, tile) for suit, tiles in lanes.items() for tile in tiles}


def _recent(game: Game, earlier: tuple[Moment, ...] = ()) -> tuple[Moment, ...]:
    """The last few moments, once a deal or an action has led to `game`."""
    now = Moment(game.to_move, len(game.wall), game.hands, game.discards)
    if earlier and game.events[-1].kind == "dead":
        # One action made two events. Between them, the oldest discard still lay there.
        earlier += (now._replace(discards=(earlier[-1].discards[0], *now.discards)),)
    return (*earlier[-EVENTS_A_SEAT * game.players :], now)
