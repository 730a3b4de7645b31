"""One round of play, from the deal to the last tile of the wall."""

from dataclasses import dataclass
from functools import cache
from random import Random

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules.actions import TAKES, Action, as_action
from collecting_dominoes.rules.arguments import TilesLike, as_seed, as_tiles, integer_or_none
from collecting_dominoes.rules.best import best_score
from collecting_dominoes.rules.drawable import Drawable
from collecting_dominoes.rules.scoring import leaders
from collecting_dominoes.rules.tiles import ALL_TILES, Tile, shuffled_tiles
from collecting_dominoes.rules.view import Discard, Event, View

PLAYERS = range(2, 5)
TILES_DEALT = 3

_DRAW, _KEEP, _DISCARD = Action.DRAW, Action.KEEP, Action.DISCARD
# There are few different events, and finding one is quicker than building it.
_event = cache(Event)


@dataclass(frozen=True, slots=True)
class Game(Drawable):
    """A moment in a round, with everything hidden in it. Give players a `view`, never this."""

    wall: tuple[Tile, ...]
    hands: tuple[tuple[Tile, ...], ...]
    to_move: int | None
    drawn: Tile | None = None
    discards: tuple[Discard, ...] = ()
    events: tuple[Event, ...] = ()

    @staticmethod
    def deal(players: int = 2, seed: int | None = None, first: int = 0) -> "Game":
        """Shuffle and deal. One seed gives one deal, on every platform and in every release."""
        return Game.from_wall(shuffled_tiles(Random(as_seed(seed))), players, first)

    @staticmethod
    def from_wall(tiles: TilesLike, players: int = 2, first: int = 0) -> "Game":
        """Deal from all 28 tiles in drawing order. Seat `first` is dealt to, and moves, first."""
        players = check_players(players)
        first = check_seat(first, players, "first")
        wall = as_tiles(tiles, "tiles")
        if len(wall) != len(ALL_TILES):
            raise DominoError("wall_size", count=len(wall)).about("tiles")
        starts = ((seat - first) % players * TILES_DEALT for seat in range(players))
        hands = tuple(wall[start : start + TILES_DEALT] for start in starts)
        return Game(wall[players * TILES_DEALT :], hands, first)

    def __deepcopy__(self, _: object) -> "Game":
        """Nothing in it can change, and searches copy their states all the time."""
        return self

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @property
    def scores(self) -> tuple[int, ...]:
        """Each hand at its best. Before play is over, that is the hands as they stand."""
        return tuple(map(best_score, self.hands))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest of `scores`. Nobody has won before play is over."""
        return tuple(leaders(self.scores)) if self.is_over else ()

    def legal_actions(self) -> tuple[Action, ...]:
        if self.drawn:
            return _KEEP, _DISCARD
        if self.to_move is None:
            return ()
        actions: tuple[Action, ...] = (_DRAW,)
        for discard in self.discards:
            actions += (TAKES[discard.tile],)
        return actions

    def apply(self, action: Action | str) -> "Game":
        """The game after a legal action. Any other raises a `DominoError`."""
        if not isinstance(action, Action):
            action = as_action(action)
        seat = self.to_move
        if seat is None or action not in self.legal_actions():
            raise self._refusal(action).about("action")
        events = (*self.events, _event(action.kind, seat, self._shown_by(action)))
        hands, discards, tile = self.hands, self.discards, action.tile or self.drawn
        if tile is None:
            return Game(self.wall[1:], hands, seat, self.wall[0], discards, events)
        if action.kind == "discard":
            discards += (Discard(seat, tile),)
        else:
            hands = (*hands[:seat], (*hands[seat], tile), *hands[seat + 1 :])
            if action.kind == "take":
                discards = tuple([discard for discard in discards if discard.tile != tile])

        if not self.wall:
            return Game((), hands, None, None, discards, events)
        seat = (seat + 1) % len(hands)
        # Discards lie oldest first, so only the first can have lasted until its owner's turn.
        if discards and discards[0].seat == seat:
            events += (_event("dead", seat, discards[0].tile),)
            discards = discards[1:]
        return Game(self.wall, hands, seat, None, discards, events)

    def view(self, seat: int | None = None) -> View:
        """What `seat` may know. With no seat, what a watcher may know."""
        if seat is not None:
            seat = check_seat(seat, self.players)
        moving = seat == self.to_move and seat is not None
        return View(
            seat=seat,
            to_move=self.to_move,
            hand=() if seat is None else self.hands[seat],
            drawn=self.drawn if moving else None,
            hand_sizes=tuple(map(len, self.hands)),
            wall_count=len(self.wall),
            discards=self.discards,
            events=self.events,
            legal_actions=self.legal_actions() if moving else (),
        )

    def _shown_by(self, action: Action) -> Tile | None:
        """The tile that an action lets every player see."""
        return self.drawn if action.kind == "discard" else action.tile

    def _refusal(self, action: Action) -> DominoError:
        if self.is_over:
            return DominoError("play_is_over", action=action)
        legal = ", ".join(map(str, self.legal_actions()))
        return DominoError("illegal_action", action=action, legal=legal)


def check_players(players: int, argument: str = "players") -> int:
    count = integer_or_none(players)
    if count is None or count not in PLAYERS:
        raise DominoError("player_count", count=_quoted(players)).about(argument)
    return count


def check_seat(seat: int, players: int, argument: str = "seat") -> int:
    number = seat if type(seat) is int else integer_or_none(seat)
    if number is None or not 0 <= number < players:
        raise DominoError("no_such_seat", seat=_quoted(seat)).about(argument)
    return number


def _quoted(value: object) -> object:
    """Without its quotes, the text "2" would be refused as if it were the number."""
    return repr(value) if isinstance(value, str) else value
