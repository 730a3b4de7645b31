"""Score sheets for real tiles."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from pydantic import Field

from collecting_dominoes.api.answers import answer
from collecting_dominoes.api.home import NEW_SHEET, CurrentCaller, CurrentHome
from collecting_dominoes.app.sheets.service import Asked
from collecting_dominoes.match.fields import Model, WrittenLanes
from collecting_dominoes.rules.game import PLAYERS
from collecting_dominoes.sheets import Cell, read_cell
from collecting_dominoes.sheets.sheet import Scoring

router = APIRouter(prefix="/api/sheets")


class Players(Model):
    players: list[str]


class NewSheet(Players):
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


async def _asked(
    sheet_id: str,
    caller: CurrentCaller,
    revision: int | None = None,
    last: Annotated[int | None, Query(ge=0)] = None,
    before: Annotated[int | None, Query(ge=1)] = None,
) -> Asked:
    return Asked(sheet_id, caller, revision, last, before)


RequestedSheet = Annotated[Asked, Depends(_asked)]


@router.post("", status_code=201, dependencies=[NEW_SHEET])
async def create_sheet(body: NewSheet, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.sheets.create(caller, body.players, body.scoring), 201)


@router.get("")
async def list_sheets(caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.sheets.of(caller))


@router.get("/{sheet_id}")
async def view_sheet(asked: RequestedSheet, home: CurrentHome) -> Response:
    return answer(await home.services.sheets.view(asked))


@router.delete("/{sheet_id}", status_code=204)
async def delete_sheet(sheet_id: str, caller: CurrentCaller, home: CurrentHome) -> None:
    await home.services.sheets.delete(sheet_id, caller)


@router.put("/{sheet_id}/players")
async def rename_players(asked: RequestedSheet, body: Players, home: CurrentHome) -> Response:
    return answer(await home.services.sheets.rename(asked, body.players))


@router.post("/{sheet_id}/players")
async def add_latecomer(asked: RequestedSheet, body: Latecomer, home: CurrentHome) -> Response:
    return answer(await home.services.sheets.add_player(asked, body.name))


@router.put("/{sheet_id}/scoring")
async def set_scoring(asked: RequestedSheet, body: NewScoring, home: CurrentHome) -> Response:
    return answer(await home.services.sheets.set_scoring(asked, body.scoring))


@router.put("/{sheet_id}/rounds/{number}/{player}")
async def fill_cell(
    asked: RequestedSheet, number: int, player: int, body: NewCell, home: CurrentHome
) -> Response:
    return answer(await home.services.sheets.fill_cell(asked, number, player, body.cell))


@router.put("/{sheet_id}/rounds/{number}")
async def fill_round(
    asked: RequestedSheet, number: int, body: NewRound, home: CurrentHome
) -> Response:
    cells = {player: new.cell for player, new in enumerate(body.cells) if new}
    return answer(await home.services.sheets.fill_round(asked, number, cells))


@router.post("/{sheet_id}/rounds/{number}")
async def insert_round(
    asked: RequestedSheet, number: int, body: NewRound, home: CurrentHome
) -> Response:
    cells = [new.cell if new else None for new in body.cells]
    return answer(await home.services.sheets.insert_round(asked, number, cells))


@router.delete("/{sheet_id}/rounds/{number}")
async def delete_round(asked: RequestedSheet, number: int, home: CurrentHome) -> Response:
    return answer(await home.services.sheets.delete_round(asked, number))
