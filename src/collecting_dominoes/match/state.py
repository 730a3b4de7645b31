"""A match: seats, options and rounds. The page and the terminal both play through this."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from collecting_dominoes.bots import Bot, make_bot
from collecting_dominoes.bots.roster import BOTS, STAND_IN
from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.match.round import Round
from collecting_dominoes.match.seats import Options, Seat, with_pictures
from collecting_dominoes.rules import Action, Lanes, Tile, View, best_grouping
from collecting_dominoes.rules.game import check_players, check_seat
from collecting_dominoes.rules.scoring import leaders, totals
from collecting_dominoes.rules.tiles import shuffled_tiles

Phase = Literal["lobby", "play", "grouping", "scored", "finished"]


@dataclass(frozen=True)
class Match:
    """Immutable: each move returns a new match. Before the first deal it is a lobby."""

    seats: tuple[Seat, ...]
    options: Options
    rounds: tuple[Round, ...] = ()

    @staticmethod
    def lobby(seats: Iterable[Seat], options: Options) -> "Match":
        seats = tuple(seats)
        if len(seats) > 1:
            check_players(len(seats))
        return Match(with_pictures(seats), options)

    @property
    def latest(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def round(self) -> Round:
        """The round being played, or the last one."""
        if not self.latest:
            raise ConflictError("not_dealt")
        return self.latest

    @property
    def phase(self) -> Phase:
        if not self.latest:
            return "lobby"
        if not self.latest.game.is_over:
            return "play"
        if not self.latest.is_scored:
            return "grouping"
        return "scored" if len(self.rounds) < self.options.rounds else "finished"

    @property
    def version(self) -> int:
        """How many actions and changes of phase there have been. Groupings do not count."""
        return sum(played.steps for played in self.rounds) + len(self.rounds[1:])

    @property
    def sheet(self) -> list[tuple[int, ...]]:
        return [played.scores for played in self.rounds if played.is_scored]

    @property
    def totals(self) -> list[int]:
        return totals(self.sheet, len(self.seats))

    @property
    def winners(self) -> list[int]:
        return leaders(self.totals) if self.phase == "finished" else []

    @property
    def next_first(self) -> int:
        """The start moves on by one seat with each round."""
        return (self.options.first + len(self.rounds)) % len(self.seats)

    @property
    def awaited(self) -> list[int]:
        """Whoever is to move, or has yet to group."""
        if not self.latest:
            return []
        if (to_move := self.latest.game.to_move) is not None:
            return [to_move]
        return [seat for seat, done in enumerate(self.latest.done) if not done]

    @property
    def bot_to_move(self) -> int | None:
        seat = self.latest.game.to_move if self.latest else None
        return seat if seat is not None and self.seats[seat].bot else None

    @property
    def awaited_bot(self) -> int | None:
        """The computer that is to move, or a user's own that has yet to group."""
        if self.phase != "grouping":
            return self.bot_to_move
        return next((seat for seat in self.awaited if self.seats[seat].has_own_bot), None)

    @property
    def stood_in_for(self) -> list[int]:
        """The users' own bots for which the stand-in has played in this round."""
        helped = enumerate(self.latest.helped if self.latest else ())
        return [seat for seat, was_helped in helped if was_helped and self.seats[seat].has_own_bot]

    def at_version(self, version: int) -> "Match":
        """This match, if nothing has happened since the sender saw `version`."""
        if version != self.version:
            raise ConflictError("stale_version", version=self.version)
        return self

    def deal(self, wall: Iterable[Tile] | None = None) -> "Match":
        """Begin the next round: from a secret shuffle, unless a wall is given."""
        if self.phase not in ("lobby", "scored"):
            raise ConflictError("game_is_finished" if self.winners else "round_not_scored")
        check_players(len(self.seats))
        check_seat(self.options.first, len(self.seats))
        if wall is None:
            wall = shuffled_tiles(Random(secrets.randbits(128)))
        dealt = Round.deal(wall, len(self.seats), self.next_first)
        return replace(self, rounds=(*self.rounds, dealt))

    def act(self, seat: int, action: Action) -> "Match":
        if self.round.game.to_move not in (seat, None):
            raise DominoError("not_your_turn")
        return self.with_round(self.round.act(action)).grouped_automatically()

    def group(self, seat: int, lanes: Lanes, *, done: bool) -> "Match":
        return self.with_round(self.round.group(seat, lanes, done=done))

    def with_help(self, seat: int) -> "Match":
        """Note help in this round. It is no move, so the version stays as it is."""
        return self.with_round(self.round.with_help(seat))

    def bot_turn(self, seat: int, seed: int | None = None) -> tuple[Bot, View]:
        """A seat's bot or stand-in, and all it is told: the plain view, even if hands are open."""
        name = self.seats[seat].bot
        return make_bot(name if name in BOTS else STAND_IN, seed), self.round.game.view(seat)

    def with_answer(self, seat: int, answer: Action | Lanes | None, seed: int | None) -> "Match":
        """A bot's move or grouping. If it gave none the stand-in does, which counts as help."""
        if answer is None:
            bot, view = self.bot_turn(seat, seed)
            answer = bot.choose(view) if view.legal_actions else bot.group(view.hand).lanes
            return self.with_help(seat).with_answer(seat, answer, seed)
        if isinstance(answer, Action):
            return self.act(seat, answer)
        return self.group(seat, answer, done=True)

    def grouped_automatically(self) -> "Match":
        """Once play is over, group for our computers, and for people who asked for that."""
        match = self
        if self.phase == "grouping":
            for number, seat in enumerate(self.seats):
                is_automatic = (seat.bot or seat.auto_group) and not seat.has_own_bot
                if is_automatic and not self.round.done[number]:
                    group = make_bot(seat.bot).group if seat.bot else best_grouping
                    lanes = group(self.round.game.hands[number]).lanes
                    match = match if seat.bot else match.with_help(number)
                    match = match.group(number, lanes, done=True)
        return match

    def resumed(self) -> "Match":
        """A match that was read from a record, ready to go on."""
        if not self.latest:
            raise DominoError("not_dealt")
        return self.grouped_automatically()

    def without_secrets(self) -> "Match":
        """Only the rounds that are scored. The wall of any other would give away its hands."""
        return replace(self, rounds=tuple(each for each in self.rounds if each.is_scored))

    def holds_all_of(self, other: "Match") -> bool:
        """Whether all that has happened in `other` has happened here too."""
        is_as_far = len(self.seats) == len(other.seats) and len(self.rounds) >= len(other.rounds)
        return is_as_far and all(map(Round.holds_all_of, self.rounds, other.rounds))

    def with_round(self, changed: Round) -> "Match":
        return Match(self.seats, self.options, (*self.rounds[:-1], changed))

    def needing_a_person(self) -> "Match":
        if all(seat.bot for seat in self.seats):
            raise DominoError("no_person")
        return self

    def rematch(self) -> "Match":
        """A new match for the same seats, which the next player starts."""
        if self.phase != "finished":
            raise ConflictError("game_not_finished")
        return Match(self.seats, self.options.model_copy(update={"first": self.next_first})).deal()
