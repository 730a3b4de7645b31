"""Score sheets for real tiles."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from pydantic import Field

from collecting_dominoes.api.answers import encoded
from collecting_dominoes.api.home import NEW_SHEET, CurrentCaller, CurrentHome
from collecting_dominoes.app.sheets.service import Edit
from collecting_dominoes.app.sheets.stored import SheetSummary
from collecting_dominoes.app.sheets.view import RoundRange, SheetView
from collecting_dominoes.match.fields import Model, WrittenLanes
from collecting_dominoes.rules.game import PLAYERS
from collecting_dominoes.sheets import Cell, Sheet, read_cell
from collecting_dominoes.sheets.sheet import Scoring

router = APIRouter(prefix="/api/sheets", tags=["Score sheets"])


class SheetPlayers(Model):
    players: list[str]


class NewSheet(SheetPlayers):
    scoring: Scoring | None = None


class NewScoring(Model):
    scoring: Scoring


class Latecomer(Model):
    name: str


class NewCell(Model):
    text: str
    groups: WrittenLanes | None = None

    @property
    def cell(self) -> Cell | None:
        return read_cell(self.text, self.groups)


class NewRound(Model):
    cells: Annotated[list[NewCell | None], Field(max_length=max(PLAYERS))]


async def _rounds_shown(
    last: Annotated[int | None, Query(ge=0)] = None,
    before: Annotated[int | None, Query(ge=1)] = None,
) -> RoundRange:
    return RoundRange(last, before)


RoundsShown = Annotated[RoundRange, Depends(_rounds_shown)]
ApplyEdit = Callable[[Edit], Awaitable[Response]]


async def _editor(
    sheet_id: str, revision: int, shown: RoundsShown, caller: CurrentCaller, home: CurrentHome
) -> ApplyEdit:
    async def apply(edit: Edit) -> Response:
        return encoded(await home.services.sheets.change(sheet_id, caller, revision, edit, shown))

    return apply


Editor = Annotated[ApplyEdit, Depends(_editor)]


@router.post("", status_code=201, dependencies=[NEW_SHEET], response_model=SheetView)
async def create_sheet(body: NewSheet, caller: CurrentCaller, home: CurrentHome) -> Response:
    """Start a score sheet."""
    return encoded(await home.services.sheets.create(caller, body.players, body.scoring), 201)


@router.get("", response_model=list[SheetSummary])
async def list_sheets(caller: CurrentCaller, home: CurrentHome) -> Response:
    """List this device's sheets, the latest first."""
    return encoded(await home.services.sheets.listed(caller))


@router.get("/{sheet_id}", response_model=SheetView)
async def view_sheet(
    sheet_id: str, shown: RoundsShown, caller: CurrentCaller, home: CurrentHome
) -> Response:
    """Get a sheet, or only its `last` rounds `before` a round's number."""
    return encoded(await home.services.sheets.view(sheet_id, caller, shown))


@router.delete("/{sheet_id}", status_code=204)
async def delete_sheet(sheet_id: str, caller: CurrentCaller, home: CurrentHome) -> None:
    """Delete a sheet."""
    await home.services.sheets.delete(sheet_id, caller)


@router.put("/{sheet_id}/players", response_model=SheetView)
async def rename_players(body: SheetPlayers, edit: Editor) -> Response:
    """Rename the players."""
    return await edit(partial(Sheet.renamed, names=body.players))


@router.post("/{sheet_id}/players", response_model=SheetView)
async def add_latecomer(body: Latecomer, edit: Editor) -> Response:
    """Add a player, with no score in the rounds so far."""
    return await edit(partial(Sheet.joined_by, name=body.name))


@router.put("/{sheet_id}/scoring", response_model=SheetView)
async def set_scoring(body: NewScoring, edit: Editor) -> Response:
    """Choose whether hands are scored at their best or as each player groups them."""
    return await edit(partial(Sheet.scored, scoring=body.scoring))


@router.put("/{sheet_id}/rounds/{number}", response_model=SheetView)
async def fill_round(number: int, body: NewRound, edit: Editor) -> Response:
    """Fill in or correct a round, or add the one after the last. A null cell is left as it is."""
    cells = {player: new.cell for player, new in enumerate(body.cells) if new}
    return await edit(partial(Sheet.with_cells, number=number, cells=cells))


@router.post("/{sheet_id}/rounds/{number}", response_model=SheetView)
async def insert_round(number: int, body: NewRound, edit: Editor) -> Response:
    """Add a round before this one."""
    cells = [new.cell if new else None for new in body.cells]
    return await edit(partial(Sheet.with_round, number=number, cells=cells))


@router.delete("/{sheet_id}/rounds/{number}", response_model=SheetView)
async def delete_round(number: int, edit: Editor) -> Response:
    """Delete a round."""
    return await edit(partial(Sheet.without_round, number=number))
