"""A sheet as the API shows it."""

from dataclasses import dataclass

from pydantic_core import to_json
from typing_extensions import TypedDict

from collecting_dominoes.match.fields import WrittenLanes
from collecting_dominoes.sheets import Cell, Sheet
from collecting_dominoes.sheets.sheet import Scoring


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


@dataclass(frozen=True)
class RoundRange:
    """Which rounds to show: the `last` few `before` a round's number. By default, all of them."""

    last: int | None = None
    before: int | None = None


def view_json(sheet: Sheet, sheet_id: str, revision: int, shown: RoundRange) -> bytes:
    count = len(sheet.rounds)
    stop = count if shown.before is None else min(shown.before - 1, count)
    start = 0 if shown.last is None else max(stop - shown.last, 0)
    view: SheetView = {
        "id": sheet_id,
        "revision": revision,
        "players": list(sheet.players),
        "scoring": sheet.scoring,
        "round_count": count,
        "first_round": start + 1,
        "rounds": [list(map(_cell_view, row)) for row in sheet.rounds[start:stop]],
        "totals": sheet.totals,
        "leaders": sheet.leaders,
    }
    return to_json(view)


def _cell_view(cell: Cell | None) -> CellView | None:
    if cell is None:
        return None
    return {
        "points": cell.points,
        "tiles": list(cell.tiles),
        "groups": cell.groups,
        "at_best": cell.at_best,
        "text": str(cell),
    }
