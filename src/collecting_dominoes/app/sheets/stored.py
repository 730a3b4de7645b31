"""A sheet as text for the store, and back.

These functions take and give text, so a long sheet goes to a worker and back at little cost.
"""

import json
from typing import NamedTuple, cast

from typing_extensions import TypedDict

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.rooms.stored import read_summary
from collecting_dominoes.app.store import ListEntry
from collecting_dominoes.sheets import Sheet


class SheetSummary(TypedDict):
    id: str
    updated: float
    players: list[str]
    rounds: int
    totals: list[int]


class Encoded(NamedTuple):
    summary: str
    sheet: str


def encode(sheet: Sheet) -> Encoded:
    summary = {"players": sheet.players, "rounds": len(sheet.rounds), "totals": sheet.totals}
    return Encoded(json.dumps(summary), sheet.model_dump_json())


def decode(text: str) -> Sheet:
    try:
        sheet = Sheet.model_validate_json(text)
    except ValueError as error:
        raise StorageError("sheet_damaged") from error
    if any(len(row) != len(sheet.players) for row in sheet.rounds):
        raise StorageError("sheet_damaged")
    return sheet


def summary_of(sheet: ListEntry) -> SheetSummary:
    blank = {"players": [], "rounds": 0, "totals": []}
    line = {"id": sheet.id, "updated": sheet.updated}
    return cast(SheetSummary, line | blank | read_summary(sheet.summary, {}))
