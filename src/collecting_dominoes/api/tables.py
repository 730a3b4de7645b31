"""The tables that a device hosts, all together."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from pydantic import Field, StrictInt

from collecting_dominoes.api.answers import answer, download
from collecting_dominoes.api.events import Lasts, event_stream
from collecting_dominoes.api.home import CurrentCaller, CurrentHome
from collecting_dominoes.api.imports import XLSX
from collecting_dominoes.api.printing import Language
from collecting_dominoes.app.classroom.service import MOST_AT_ONCE, Overviews
from collecting_dominoes.match import Options
from collecting_dominoes.match.fields import Model, Name

router = APIRouter(prefix="/api/tables")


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
) -> Response:
    for _ in range(body.count):
        home.count_new("games", caller)
    return answer(
        await home.services.classroom.open(caller, body.count, body.options, language), 201
    )


@router.get("")
async def list_tables(language: Language, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.classroom.overview(caller, language))


async def _follow(
    language: Language, caller: CurrentCaller, home: CurrentHome
) -> AsyncIterator[Overviews]:
    async with home.services.classroom.follow(caller, language) as overviews:
        yield overviews


@router.get("/events")
async def follow_tables(news: Annotated[Overviews, Depends(_follow)], lasts: Lasts) -> Response:
    return event_stream(news, lasts=lasts)


@router.get("/xlsx")
async def export_results(language: Language, caller: CurrentCaller, home: CurrentHome) -> Response:
    workbook = await home.services.classroom.workbook(caller, language)
    return download(workbook, "dominoes-results.xlsx", XLSX)


@router.put("/{game_id}/name", status_code=204)
async def rename_table(
    game_id: str, body: NewName, caller: CurrentCaller, home: CurrentHome
) -> None:
    await home.services.classroom.rename(game_id, caller, body.name)


@router.delete("/{game_id}", status_code=204)
async def close_table(game_id: str, caller: CurrentCaller, home: CurrentHome) -> None:
    await home.services.classroom.close(game_id, caller)
