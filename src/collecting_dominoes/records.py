"""Saved games: load one, step through it, review a move, and save it again."""

import os
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from collecting_dominoes import match
from collecting_dominoes.errors import DominoError
from collecting_dominoes.files import open_to_read, write_whole
from collecting_dominoes.learn.hints import chances
from collecting_dominoes.learn.review import in_english, judge
from collecting_dominoes.rules import Action, Game, Grouping, View
from collecting_dominoes.rules.arguments import as_integer, wrong_argument
from collecting_dominoes.text import LARGEST_IMPORT, read_text

__all__ = ["Record", "Review", "Round", "Seat", "load", "save"]


class Seat(NamedTuple):
    name: str
    """It may be empty: then the player goes by their picture."""
    picture: str | None
    bot: str | None


@dataclass(frozen=True)
class Review:
    """One action, judged by the expert on what its player could know."""

    view: View = field(repr=False)
    action: Action
    verdict: Literal["good", "equal", "missed", "forced"]
    chances: dict[Action, float] = field(repr=False)
    """Each legal action's expected share of the win, the best first."""
    reason: str | None
    """What speaks for the best action, unless it hardly mattered."""


@dataclass(frozen=True, repr=False)
class Round:
    _played: match.Round

    @cached_property
    def games(self) -> tuple[Game, ...]:
        """The deal, and then the game after each action: `actions[n]` was played in `games[n]`."""
        return tuple(self._played.moments())

    @property
    def actions(self) -> tuple[Action, ...]:
        return self._played.actions

    @property
    def groupings(self) -> tuple[Grouping, ...]:
        """Each player's own, which may not be the best. Until it is scored, as far as they got."""
        return tuple(map(self._played.grouping, range(self._played.game.players)))

    @property
    def scores(self) -> tuple[int, ...] | None:
        """What those groupings scored, or None until every player is done."""
        return self._played.scores if self._played.is_scored else None

    def review(self, index: int) -> Review:
        """Judge `actions[index]`."""
        index, count = as_integer(index, "index"), len(self.actions)
        if not -count <= index < count:
            raise DominoError("no_such_action", index=index, count=count).about("index")
        game, action = self.games[index % count], self.actions[index]
        view = game.view(game.to_move)
        ranked = dict(sorted(chances(view).items(), key=lambda item: -item[1]))
        if len(ranked) == 1:
            return Review(view, action, "forced", ranked, None)
        turn = judge(view, action)
        reason = in_english(turn["reason"]) if turn["reason"] else None
        return Review(view, action, turn["verdict"], ranked, reason)

    def __repr__(self) -> str:
        return f"<Round actions={len(self.actions)} scores={self.scores}>"


@dataclass(frozen=True, repr=False)
class Record:
    _match: match.Match

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(Seat(seat.name, seat.picture, seat.bot) for seat in self._match.seats)

    @cached_property
    def rounds(self) -> tuple[Round, ...]:
        """Those that were dealt. The last may be unfinished."""
        return tuple(map(Round, self._match.rounds))

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points, over the rounds that are scored."""
        return tuple(self._match.totals)

    def __repr__(self) -> str:
        names = tuple(seat.label for seat in self._match.seats)
        return f"<Record seats={names} rounds={len(self.rounds)} totals={self.totals}>"


def load(path: str | os.PathLike[str]) -> Record:
    """Read a saved game, and play it through the rules. No bot is run."""
    try:
        with open_to_read(_as_path(path)) as file:
            return Record(match.read_record(read_text(file.read(LARGEST_IMPORT + 1))))
    except DominoError as error:
        raise error.about("path") from None


def save(record: Record, path: str | os.PathLike[str]) -> None:
    """Write a record. If that fails, a file that was there stays as it was."""
    if not isinstance(record, Record):
        raise wrong_argument("record", "a record from records.load", record)
    try:
        write_whole(_as_path(path), match.write_record(record._match, for_people=True))
    except DominoError as error:
        raise error.about("path") from None


def _as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise wrong_argument("path", "the path of a file", path)
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for an unknown user)
