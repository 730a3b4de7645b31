"""The players of one device, and what each has won. As JSON, this is how they are stored."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StrictBool, StrictInt, StrictStr

from collecting_dominoes.app import limits
from collecting_dominoes.app.errors import LimitError, NotFoundError
from collecting_dominoes.app.identity import new_id
from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.counting.steps import STEPS, after_sum
from collecting_dominoes.match.fields import Model, Name
from collecting_dominoes.match.seats import Picture

FIRST = "first"
"""The id of the player whom every device has, so that a page can name one before it has asked."""


def _with_daily_keys(stars: dict[str, int]) -> dict[str, int]:
    """The puzzle of the day has its date for a seed. Its stars are not its level's."""
    return {re.sub(r"^[23]/(?=20\d\d[01]\d[0-3]\d$)", "daily/", key): n for key, n in stars.items()}


Word = Annotated[StrictStr, Field(max_length=40)]
Stars = Annotated[
    dict[Word, Annotated[StrictInt, Field(ge=0, le=3)]], AfterValidator(_with_daily_keys)
]
Choice = Literal["rival", "back", "felt", "taught", "counts", "step", "run"]


class Player(Model):
    origin: Word = Field(default_factory=new_id)
    """The same on every device that a backup has taken this player to."""
    name: Name = ""
    picture: Picture = "fox"
    has_picked: StrictBool = True
    stars: Stars = Field(default_factory=dict)
    choices: dict[Choice, Word] = Field(default_factory=dict)

    @property
    def is_blank(self) -> bool:
        return not self.has_picked and not self.stars

    @property
    def step(self) -> int:
        return next((step for step in STEPS if str(step) == self.choices.get("step")), STEPS[0])

    def after_sum(self, *, is_right: bool) -> "Player":
        run = self.choices.get("run", "")
        step, length = after_sum(
            self.step, int(run) if re.fullmatch(r"-?[0-9]", run) else 0, is_right=is_right
        )
        return self.model_copy(
            update={"choices": self.choices | {"step": str(step), "run": str(length)}}
        )

    def awarded(self, stars: dict[str, int]) -> "Player":
        """A second try never takes a star away."""
        best = self.stars | {key: n for key, n in stars.items() if n > self.stars.get(key, 0)}
        if len(best) > limits.MOST_STARRED:
            raise LimitError("too_many_stored", limit=limits.MOST_STARRED)
        return self.model_copy(update={"stars": best})


class Roster(Model):
    version: Literal[1] = 1
    players: dict[str, Player] = Field(default_factory=lambda: {FIRST: Player(has_picked=False)})

    def player(self, player_id: str) -> Player:
        if player_id not in self.players:
            raise NotFoundError("no_such_player")
        return self.players[player_id]

    def with_player(self, player_id: str, player: Player) -> "Roster":
        players = self.players | {player_id: player}
        if len(players) > limits.MOST_PLAYERS:
            raise LimitError("too_many_players", limit=limits.MOST_PLAYERS)
        return self.model_copy(update={"players": players})

    def without(self, player_id: str) -> "Roster":
        self.player(player_id)
        others = {key: each for key, each in self.players.items() if key != player_id}
        return Roster(players=others) if others else Roster()

    def lookalike(self, name: str, picture: str) -> str | None:
        """Whoever has that picture and name, and so could not be told from another who had."""
        looks = picture, name.casefold()
        alike = (key for key, p in self.players.items() if (p.picture, p.name.casefold()) == looks)
        return next(alike, None)

    def with_details(self, player_id: str, name: str, picture: Picture) -> "Roster":
        """With this player renamed, or added."""
        player = self.players.get(player_id) or Player()
        player = player.model_copy(update={"name": name, "picture": picture, "has_picked": True})
        if self.lookalike(name, picture) not in (None, player_id):
            raise DominoError("player_twice")
        return self.with_player(player_id, player)

    def id_of(self, other: Player) -> str | None:
        """Whoever here is that player of another device."""
        same = next((key for key, p in self.players.items() if p.origin == other.origin), None)
        return same or self.lookalike(other.name, other.picture)

    def joined_by(self, other: Player) -> "Roster":
        """Add a player from a backup or a browser's storage, merged with the same one if here."""
        if other.is_blank:
            return self
        blank = next((key for key, each in self.players.items() if each.is_blank), None)
        key = self.id_of(other) or blank
        if key in (None, blank):
            return self.with_player(key or new_id(), other)
        here = self.players[str(key)].awarded(other.stars)
        return self.with_player(
            str(key), here.model_copy(update={"choices": other.choices | here.choices})
        )
