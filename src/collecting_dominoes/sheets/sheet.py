"""A score sheet: named players, and a cell for each in each round."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Literal

from pydantic import field_validator

from collecting_dominoes.errors import DominoError
from collecting_dominoes.match.fields import Model, check_name
from collecting_dominoes.rules.game import check_players, check_seat
from collecting_dominoes.rules.scoring import leaders, totals
from collecting_dominoes.sheets.cells import Cell, read_cell

MOST_ROWS = 10_000

Row = tuple[Cell | None, ...]
Scoring = Literal["best", "own"]
"""Whether hands are scored at their best, or as each player groups them."""


class Sheet(Model):
    """As JSON, this is also its form in the store and in a backup."""

    version: Literal[1, 2] = 2
    players: tuple[str, ...]
    rounds: tuple[Row, ...] = ()
    scoring: Scoring | None = None
    removals: int = 0
    """How often a round or a score was taken out, so that no older copy can pass for a later."""

    @field_validator("version")
    @classmethod
    def _upgraded(cls, _: int) -> int:
        return 2

    @staticmethod
    def for_players(names: Sequence[str]) -> "Sheet":
        check_players(len(names))
        players = tuple(map(check_name, names))
        for at, name in enumerate(players):
            if not name:
                raise DominoError("name_missing")
            if name in players[:at]:
                raise DominoError("name_twice", name=name)
        return Sheet(players=players)

    @staticmethod
    def from_backup(stored: object) -> "Sheet":
        """A backup may have been edited, so every name and cell is checked again."""
        given = Sheet.model_validate(stored)
        sheet = given.renamed(given.players)
        rows = (tuple(c and read_cell(str(c), c.groups) for c in row) for row in given.rounds)
        return sheet.with_rounds(list(map(sheet.checked, rows)))

    @property
    def points(self) -> list[list[int | None]]:
        return [[cell.points if cell else None for cell in row] for row in self.rounds]

    @property
    def totals(self) -> list[int]:
        return totals(self.points, len(self.players))

    @property
    def leaders(self) -> list[int]:
        """Nobody leads until something has been scored."""
        return leaders(self.totals) if any(map(any, self.rounds)) else []

    @property
    def _empty_round(self) -> Row:
        return (None,) * len(self.players)

    def scored(self, scoring: Scoring | None) -> "Sheet":
        return self.model_copy(update={"scoring": scoring})

    def joined_by(self, name: str) -> "Sheet":
        """A latecomer has no score in the rounds that have been played."""
        sheet = self.model_copy(
            update={"players": Sheet.for_players((*self.players, name)).players}
        )
        return sheet.with_rounds([(*row, None) for row in self.rounds])

    def renamed(self, names: Sequence[str]) -> "Sheet":
        if len(names) != len(self.players):
            raise DominoError("name_count", count=len(self.players))
        return self.model_copy(update={"players": Sheet.for_players(names).players})

    def with_cells(self, number: int, cells: Mapping[int, Cell | None]) -> "Sheet":
        """Several cells at once, so that a tile can change hands. An empty round is not added."""
        _check_round(number, len(self.rounds) + 1)
        is_new = number > len(self.rounds)
        if is_new and not any(cells.values()):
            return self
        row, sheet = list(self._empty_round if is_new else self.rounds[number - 1]), self
        for player, cell in cells.items():
            check_seat(player, len(self.players))
            sheet = self._after_removal() if row[player] and not cell else sheet
            row[player] = cell
        before, after = self.rounds[: number - 1], self.rounds[number:]
        return sheet.with_rounds((*before, self.checked(tuple(row)), *after))

    def with_round(self, number: int, cells: Sequence[Cell | None]) -> "Sheet":
        """Put a round in, before the one that has its number now."""
        _check_round(number, len(self.rounds) + 1)
        before, after = self.rounds[: number - 1], self.rounds[number - 1 :]
        sheet = self.with_rounds((*before, self._empty_round, *after))
        return sheet.with_cells(number, dict(enumerate(cells)))

    def without_round(self, number: int) -> "Sheet":
        _check_round(number, len(self.rounds))
        return self._after_removal().with_rounds(
            (*self.rounds[: number - 1], *self.rounds[number:])
        )

    def _after_removal(self) -> "Sheet":
        return self.model_copy(update={"removals": self.removals + 1})

    def holds_all_of(self, other: "Sheet") -> bool:
        """Whether `other` could be thrown away: this has its names, scores and removals too."""
        return (
            self.players[: len(other.players)] == other.players
            and other.scoring in (None, self.scoring)
            and self.removals >= other.removals
            and all(
                theirs in (None, mine)
                for rows in zip_longest(self.rounds, other.rounds, fillvalue=())
                for mine, theirs in zip_longest(*rows)
            )
        )

    def with_rounds(self, rounds: Sequence[Row]) -> "Sheet":
        check_round_count(len(rounds))
        return self.model_copy(update={"rounds": tuple(rounds)})

    def checked(self, row: Row) -> Row:
        """A round in which no tile is in two hands."""
        holders: dict[str, str] = {}
        for name, cell in zip(self.players, row, strict=True):
            for tile in cell.tiles if cell else ():
                if holders.setdefault(tile, name) != name:
                    raise DominoError("tile_in_two_hands", tile=tile, one=holders[tile], other=name)
        return row


def _check_round(number: int, last: int) -> None:
    if not 1 <= number <= last:
        raise DominoError("no_such_round", number=number)


def check_round_count(count: int) -> None:
    if count > MOST_ROWS:
        raise DominoError("too_many_rounds", limit=MOST_ROWS)
