"""What one deletion took away. As JSON, this is how it is stored."""

import json
from contextlib import suppress
from typing import Literal

from typing_extensions import TypedDict

from collecting_dominoes.app.players.roster import Player
from collecting_dominoes.app.rooms.stored import read_summary, read_table
from collecting_dominoes.app.store import SavedGame, SavedSheet
from collecting_dominoes.learn.challenges.cards import Card
from collecting_dominoes.match.fields import Model, Name
from collecting_dominoes.match.seats import Picture
from collecting_dominoes.sheets.removed import Removed

Kind = Literal["game", "table", "sheet", "round", "score", "player", "cards", "work"]


class Person(TypedDict):
    name: str
    picture: Picture | None
    points: int | None


class DeletionSummary(TypedDict):
    kind: Kind
    name: str
    """A table's, or that of a piece of work."""
    people: list[Person]
    sheet: str | None
    round: int | None


class DeletionView(DeletionSummary):
    id: str
    updated: float


class ClassWork(Model):
    """What the page keeps for a class. Only the page can put it back."""

    name: Name = ""
    cards: tuple[Card, ...] = ()
    works: tuple[str, ...] = ()


class Deletion(Model):
    version: Literal[1] = 1
    kind: Kind
    games: tuple[SavedGame, ...] = ()
    """One game, those of a table, or those of a player."""
    player: Player | None = None
    sheet: SavedSheet | None = None
    sheet_id: str | None = None
    removed: Removed | None = None
    class_work: ClassWork = ClassWork()

    @property
    def summary(self) -> DeletionSummary:
        name = self.class_work.name
        with suppress(ValueError, IndexError):  # It may be damaged.
            name = read_table(self.games[-1].table).name
        return {
            "kind": self.kind,
            "name": name,
            "people": self._people,
            "sheet": self.sheet_id,
            "round": self.removed.number if self.removed else None,
        }

    @property
    def _people(self) -> list[Person]:
        if self.player:
            return [_person(self.player.name, self.player.picture)]
        if cards := self.class_work.cards:
            return [_person(*each) for each in dict.fromkeys((c.name, c.picture) for c in cards)]
        if self.removed:
            cells = zip(self.removed.players, self.removed.cells, strict=True)
            return [_person(name, points=cell.points) for name, cell in cells if cell]
        if self.sheet:
            return list(map(_person, read_summary(self.sheet.summary, {}).get("players", [])))
        with suppress(ValueError, LookupError, TypeError):
            seats = json.loads(self.games[-1].record)["seats"]
            return [_person(seat["name"], seat["picture"]) for seat in seats]
        return []


def _person(name: str, picture: Picture | None = None, points: int | None = None) -> Person:
    return {"name": name, "picture": picture, "points": points}
