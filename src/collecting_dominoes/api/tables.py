"""The tables that a device hosts, all together."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from pydantic import Field, StrictInt

from collecting_dominoes.api.answers import XLSX, download, events_of, file_of
from collecting_dominoes.api.events import KeepOpen, event_stream
from collecting_dominoes.api.home import CurrentCaller, CurrentHome
from collecting_dominoes.api.printing import Language
from collecting_dominoes.app.classroom.overview import Overview
from collecting_dominoes.app.classroom.service import MOST_AT_ONCE, Overviews
from collecting_dominoes.match import Options
from collecting_dominoes.match.fields import Model, Name

router = APIRouter(prefix="/api/tables", tags=["Classroom"])


class NewTables(Options):
    count: Annotated[StrictInt, Field(ge=1, le=MOST_AT_ONCE)]

    @property
    def options(self) -> Options:
        return Options(**self.model_dump(exclude={"count"}))


class NewName(Model):
    name: Name


@router.post("", status_code=201)
async def open_tables(
    body: NewTables, language: Language, caller: CurrentCaller, home: CurrentHome
) -> list[Overview]:
    """Open up to 20 named lobbies with no seats. Each counts as a new game."""
    for _ in range(body.count):
        home.count_new("games", caller)
    return await home.services.classroom.open(caller, body.count, body.options, language)


@router.get("")
async def list_tables(
    language: Language, caller: CurrentCaller, home: CurrentHome
) -> list[Overview]:
    """List the tables that this device hosts, by name."""
    return await home.services.classroom.overview(caller, language)


async def _follow(
    language: Language, caller: CurrentCaller, home: CurrentHome
) -> AsyncIterator[Overviews]:
    async with home.services.classroom.follow(caller, language) as overviews:
        yield overviews


@router.get("/events", responses={200: events_of(list[Overview])})
async def follow_tables(
    overviews: Annotated[Overviews, Depends(_follow)], keep_open: KeepOpen
) -> Response:
    """Follow that list, at most four times a second."""
    return event_stream(overviews, keep_open=keep_open)


@router.get("/xlsx", responses={200: file_of(XLSX)})
async def export_results(language: Language, caller: CurrentCaller, home: CurrentHome) -> Response:
    """Download the tables' results as a workbook."""
    workbook = await home.services.classroom.workbook(caller, language)
    return download(workbook, "dominoes-results.xlsx", XLSX)


@router.put("/{game_id}/name", status_code=204)
async def rename_table(
    game_id: str, body: NewName, caller: CurrentCaller, home: CurrentHome
) -> None:
    """Rename a table."""
    await home.services.classroom.rename(game_id, caller, body.name)


@router.delete("/{game_id}", status_code=204)
async def close_table(game_id: str, caller: CurrentCaller, home: CurrentHome) -> None:
    """Close a table, and delete all of its games."""
    await home.services.classroom.close(game_id, caller)
