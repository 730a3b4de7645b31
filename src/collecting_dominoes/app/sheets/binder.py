"""A sheet as it is stored: a cover, and pages of rounds. An edit reads and writes only its page.

A page has a line of JSON for each round, as it is sent, so showing rounds needs no parsing.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, TypedDict

from pydantic_core import to_json

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.match.fields import Model, WrittenLanes
from collecting_dominoes.rules.scoring import leaders
from collecting_dominoes.sheets import Cell, Sheet
from collecting_dominoes.sheets.sheet import Row, Scoring, check_round_count

ROUNDS_A_PAGE = 25

Pages = Mapping[int, str]
"""Texts by their numbers, from 0. An empty text is no page."""


class CellView(TypedDict):
    points: int
    tiles: list[str]
    groups: WrittenLanes | None
    at_best: bool
    text: str


class SheetView(TypedDict):
    id: str
    revision: int
    players: list[str]
    scoring: Scoring | None
    round_count: int
    first_round: int
    rounds: list[list[CellView | None]]
    totals: list[int]
    leaders: list[int]


class Cover(Model):
    version: Literal[2] = 2
    revision: int = 0
    players: tuple[str, ...]
    scoring: Scoring | None = None
    rounds: int = 0
    filled: int = 0
    """How many cells are not empty."""
    totals: tuple[int, ...] = ()


def pages_of(rounds: range) -> range:
    """The pages that hold these rounds, which count from 0."""
    return range(rounds.start // ROUNDS_A_PAGE, -(-rounds.stop // ROUNDS_A_PAGE))


@dataclass(frozen=True)
class Binder:
    """A cover, and those of its pages that have been fetched."""

    cover: Cover
    pages: Pages

    @staticmethod
    def of(sheet: Sheet, revision: int = 0) -> "Binder":
        empty = Binder(Cover(players=sheet.players, revision=revision - 1), {})
        return empty._rewritten(range(0), sheet.with_rounds(()), sheet)

    @staticmethod
    def read(text: str) -> "Binder":
        """Version 1 was a whole sheet in one text."""
        try:
            if json.loads(text)["version"] == 1:
                return Binder.of(Sheet.model_validate_json(text))
            return Binder(Cover.model_validate_json(text), {})
        except (ValueError, LookupError, TypeError) as error:
            raise StorageError("sheet_damaged") from error

    def whole(self) -> Sheet:
        return self.sheet(pages_of(range(self.cover.rounds)))

    def sheet(self, pages: range) -> Sheet:
        """With only the rounds of these pages."""
        try:
            rows = tuple(map(_read_row, self._lines(pages)))
        except (ValueError, TypeError, AttributeError) as error:
            raise StorageError("sheet_damaged") from error
        return Sheet(players=self.cover.players, scoring=self.cover.scoring).with_rounds(rows)

    def edited(self, pages: range, edit: Callable[[Sheet, int], Sheet]) -> "Binder":
        before = self.sheet(pages)
        after = edit(before, pages.start * ROUNDS_A_PAGE)
        return self if after == before else self._rewritten(pages, before, after)

    def _rewritten(self, pages: range, before: Sheet, after: Sheet) -> "Binder":
        """The next revision, in which these pages, which held `before`, hold `after`."""
        old = self.cover
        rounds = old.rounds + len(after.rounds) - len(before.rounds)
        check_round_count(rounds)
        kept, lost = (dict(enumerate(totals)) for totals in (old.totals, before.totals))
        cover = Cover(
            revision=old.revision + 1,
            players=after.players,
            scoring=after.scoring,
            rounds=rounds,
            filled=old.filled + after.filled - before.filled,
            totals=tuple(
                n + kept.get(at, 0) - lost.get(at, 0) for at, n in enumerate(after.totals)
            ),
        )
        lines = list(map(_write_row, after.rounds))
        starts = range(0, max(len(lines), len(before.rounds)), ROUNDS_A_PAGE)
        texts = ("\n".join(lines[start : start + ROUNDS_A_PAGE]) for start in starts)
        return Binder(cover, {**self.pages, **dict(enumerate(texts, pages.start))})

    def view(self, sheet_id: str, rounds: range) -> bytes:
        """A `SheetView` of these rounds, as JSON."""
        cover, pages = self.cover, pages_of(rounds)
        skipped = rounds.start - pages.start * ROUNDS_A_PAGE
        lines = self._lines(pages)[skipped : skipped + len(rounds)]
        facts = {
            "id": sheet_id,
            "revision": cover.revision,
            "players": cover.players,
            "scoring": cover.scoring,
            "round_count": cover.rounds,
            "first_round": rounds.start + 1,
            "totals": cover.totals,
            "leaders": leaders(cover.totals) if cover.filled else [],
        }
        return b'%b,"rounds":[%b]}' % (to_json(facts)[:-1], ",".join(lines).encode())

    def _lines(self, pages: range) -> list[str]:
        lines = [line for n in pages if self.pages.get(n) for line in self.pages[n].split("\n")]
        due = range(self.cover.rounds)[pages.start * ROUNDS_A_PAGE : pages.stop * ROUNDS_A_PAGE]
        if len(lines) != len(due):
            raise StorageError("sheet_damaged")
        return lines


def _write_row(row: Row) -> str:
    return to_json([cell and {**vars(cell), "text": str(cell)} for cell in row]).decode()


def _read_row(line: str) -> Row:
    cells = json.loads(line)
    return tuple(c and Cell(**{key: c[key] for key in c.keys() - {"text"}}) for c in cells)
