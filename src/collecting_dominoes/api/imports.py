"""Score sheets as files: a preview, the import, and the two exports."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import ValidationError
from pydantic_core import to_json
from typing_extensions import TypedDict

from collecting_dominoes.api.answers import (
    JSON_LINES,
    UNBUFFERED,
    XLSX,
    download,
    encoded,
    file_of,
    lines_of,
    takes_file,
)
from collecting_dominoes.api.home import NEW_SHEET, CurrentCaller, CurrentHome
from collecting_dominoes.app.sheets.view import RoundRange, SheetView
from collecting_dominoes.errors import DominoError, Error
from collecting_dominoes.match.fields import malformed
from collecting_dominoes.sheets import Marks, write_csv
from collecting_dominoes.sheets.files import write_xlsx
from collecting_dominoes.sheets.preview import Preview

router = APIRouter(prefix="/api/sheets", tags=["Score sheets"])

_SHEET_FILE = takes_file("text/csv", XLSX)


class ImportProgress(TypedDict):
    done: float
    """From 0 to 1."""


class Previewed(TypedDict):
    preview: Preview


class Imported(TypedDict):
    id: str


class ImportRefused(TypedDict):
    refusal: Error


async def _marks(marks: str = "{}") -> Marks:
    """JSON in the query, since the body is the file."""
    try:
        return Marks.model_validate_json(marks)
    except ValidationError as error:
        raise malformed(error.errors()) from None


Marked = Annotated[Marks, Depends(_marks)]


@router.post(
    "/preview",
    openapi_extra=_SHEET_FILE,
    responses={200: lines_of(ImportProgress | Previewed | ImportRefused)},
)
async def preview_sheet(request: Request, marks: Marked, home: CurrentHome) -> Response:
    """Show how a CSV file or a workbook would be read. Nothing is saved."""
    imports = home.services.imports
    upload = await imports.open(await request.body())

    async def preview() -> Previewed:
        return {"preview": await imports.preview(upload, marks)}

    return _with_progress(imports.score(upload), preview)


@router.post(
    "/import",
    status_code=201,
    dependencies=[NEW_SHEET],
    openapi_extra=_SHEET_FILE,
    response_model=SheetView,
    responses={200: lines_of(ImportProgress | Imported | ImportRefused)},
)
async def import_sheet(
    request: Request,
    marks: Marked,
    caller: CurrentCaller,
    home: CurrentHome,
    *,
    progress: bool = False,
) -> Response:
    """Import a CSV file or a workbook. With `progress`, it is saved once a line gives its `id`."""
    imports = home.services.imports
    upload = await imports.open(await request.body())

    async def save() -> Imported:
        return {"id": await imports.save(caller, upload, marks)}

    if progress:
        return _with_progress(imports.score(upload), save)
    async for _ in imports.score(upload):
        pass
    sheet_id = await imports.save(caller, upload, marks)
    return encoded(await home.services.sheets.view(sheet_id, caller, RoundRange()), 201)


@router.get("/{sheet_id}/xlsx", responses={200: file_of(XLSX)})
async def export_workbook(sheet_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    """Export a sheet as a workbook."""
    content = await home.services.sheets.export(sheet_id, caller, write_xlsx)
    return download(content, "dominoes-scores.xlsx", XLSX)


@router.get("/{sheet_id}/csv", responses={200: file_of("text/csv")})
async def export_sheet(sheet_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    """Export a sheet as a CSV file."""
    content = await home.services.sheets.export(sheet_id, caller, write_csv)
    return download(content, "dominoes-scores.csv", "text/csv")


def _with_progress(
    shares: AsyncIterator[float], finish: Callable[[], Awaitable[Previewed | Imported]]
) -> Response:
    """The status is sent before the work is done, so an error is a line too."""

    async def lines() -> AsyncIterator[bytes]:
        try:
            async for share in shares:
                yield to_json(ImportProgress(done=share)) + b"\n"
            yield to_json(await finish()) + b"\n"
        except DominoError as error:
            yield to_json(ImportRefused(refusal=error.as_json())) + b"\n"

    return StreamingResponse(lines(), media_type=JSON_LINES, headers=UNBUFFERED)
