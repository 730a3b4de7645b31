"""A score sheet: named players, and a cell for each in each round."""

from collections.abc import Mapping, Sequence
from typing import Literal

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
    """As JSON, this is also its form in a backup."""

    version: Literal[1] = 1
    players: tuple[str, ...]
    rounds: tuple[Row, ...] = ()
    scoring: Scoring | None = None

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
    def checked_whole(stored: object) -> "Sheet":
        """A sheet in its stored form, from somewhere that cannot be trusted."""
        given = Sheet.model_validate(stored)
        sheet = Sheet.for_players(given.players).scored(given.scoring)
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
    def filled(self) -> int:
        return sum(cell is not None for row in self.rounds for cell in row)

    def scored(self, scoring: Scoring | None) -> "Sheet":
        return self.model_copy(update={"scoring": scoring})

    def joined_by(self, name: str) -> "Sheet":
        """A latecomer has no score in the rounds that have been played."""
        sheet = Sheet.for_players((*self.players, name)).scored(self.scoring)
        return sheet.with_rounds([(*row, None) for row in self.rounds])

    def renamed(self, names: Sequence[str]) -> "Sheet":
        if len(names) != len(self.players):
            raise DominoError("name_count", count=len(self.players))
        return self.model_copy(update={"players": Sheet.for_players(names).players})

    def with_cell(self, number: int, player: int, cell: Cell | None) -> "Sheet":
        """Fill in or correct a cell. Rounds count from 1, and the one after the last is added."""
        check_seat(player, len(self.players))
        rounds = [*self.rounds, (None,) * len(self.players)][: max(number, len(self.rounds))]
        if not 1 <= number <= len(rounds):
            raise DominoError("no_such_round", number=number)
        row = rounds[number - 1]
        rounds[number - 1] = self.checked((*row[:player], cell, *row[player + 1 :]))
        return self.with_rounds(rounds)

    def with_cells(self, number: int, cells: Mapping[int, Cell | None]) -> "Sheet":
        """Several cells at once, so that a tile can change hands. An empty round is not added."""
        if number > len(self.rounds) and not any(cells.values()):
            return self
        sheet = self
        for player, cell in (*dict.fromkeys(cells).items(), *cells.items()):
            sheet = sheet.with_cell(number, player, cell)
        return sheet

    def with_round(self, number: int, cells: Sequence[Cell | None]) -> "Sheet":
        """Put a round in, before the one that has its number now."""
        empty = (None,) * len(self.players)
        sheet = self.with_rounds((*self.rounds[: number - 1], empty, *self.rounds[number - 1 :]))
        return sheet.with_cells(number, dict(enumerate(cells)))

    def without_round(self, number: int) -> "Sheet":
        if not 1 <= number <= len(self.rounds):
            raise DominoError("no_such_round", number=number)
        return self.with_rounds((*self.rounds[: number - 1], *self.rounds[number:]))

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


def check_round_count(count: int) -> None:
    if count > MOST_ROWS:
        raise DominoError("too_many_rounds", limit=MOST_ROWS)
