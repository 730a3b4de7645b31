"""Score sheets as files: a preview, the import, and the two exports."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import ValidationError
from pydantic_core import to_json

from collecting_dominoes.api.answers import answer, download, takes_file
from collecting_dominoes.api.home import NEW_SHEET, CurrentCaller, CurrentHome
from collecting_dominoes.errors import DominoError
from collecting_dominoes.match.fields import malformed
from collecting_dominoes.sheets import Marks
from collecting_dominoes.sheets.preview import described

router = APIRouter(prefix="/api/sheets")

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_SHEET_FILE = takes_file("text/csv", XLSX)


async def _marks(marks: str = "{}") -> Marks:
    """JSON in the query, since the body is the file."""
    try:
        return Marks.model_validate_json(marks)
    except ValidationError as error:
        raise malformed(error.errors()) from None


Marked = Annotated[Marks, Depends(_marks)]


@router.post("/preview", openapi_extra=_SHEET_FILE)
async def preview_sheet(request: Request, marks: Marked, home: CurrentHome) -> Response:
    imports = home.services.imports
    return _lines(imports.preview(await imports.open(await request.body()), marks))


@router.post("/import", status_code=201, dependencies=[NEW_SHEET], openapi_extra=_SHEET_FILE)
async def import_sheet(
    request: Request,
    marks: Marked,
    caller: CurrentCaller,
    home: CurrentHome,
    *,
    progress: bool = False,
) -> Response:
    imports = home.services.imports
    file = await imports.open(await request.body())
    if progress:
        return _lines(imports.save_with_progress(caller, file, marks))
    return answer(await imports.save(caller, file, marks), 201)


@router.get("/{sheet_id}/xlsx")
async def export_workbook(sheet_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    return download(
        await home.services.imports.xlsx(sheet_id, caller), "dominoes-scores.xlsx", XLSX
    )


@router.get("/{sheet_id}/csv")
async def export_sheet(sheet_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    content = await home.services.imports.csv(sheet_id, caller)
    return download(content, "dominoes-scores.csv", "text/csv")


def _lines(news: AsyncIterator[bytes]) -> Response:
    """A line of JSON for each piece of news. The status has gone, so a refusal is a line too."""

    async def lines() -> AsyncIterator[bytes]:
        try:
            async for each in news:
                yield each + b"\n"
        except DominoError as error:
            yield to_json({"refusal": described(error)}) + b"\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson")
