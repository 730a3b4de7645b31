"""The printables."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.responses import HTMLResponse

from collecting_dominoes.api.home import CurrentCaller, CurrentHome
from collecting_dominoes.learn.challenges.kinds import MOST_IN_A_CLASS
from collecting_dominoes.paper import printables

router = APIRouter(prefix="/print", default_response_class=HTMLResponse, tags=["Printing"])


async def _language(language: str = "en") -> str:
    return printables.check_language(language)


Language = Annotated[str, Depends(_language)]
Address = Annotated[str, Query(pattern=r"^https?://[!-~]+$", max_length=1000)]


@router.get("/sheet")
async def blank_sheet(language: Language, home: CurrentHome) -> HTMLResponse:
    """A blank score sheet to print."""
    return _paper(await home.services.printing.blank_sheet(language))


@router.get("/tiles")
async def cut_out_tiles(language: Language, home: CurrentHome) -> HTMLResponse:
    """Tiles to print and cut out."""
    return _paper(await home.services.printing.cut_out_tiles(language))


@router.get("/worksheet")
async def worksheet(
    home: CurrentHome,
    language: Language,
    level: int = 1,
    land: str | None = None,
    seed: int = 1,
    count: Annotated[int, Query(le=MOST_IN_A_CLASS)] = 10,
) -> HTMLResponse:
    """Up to 20 puzzles to print, from a level or a land."""
    return _paper(await home.services.printing.worksheet(language, land or level, seed, count))


@router.get("/work")
async def work(code: str, address: Address, language: Language, home: CurrentHome) -> HTMLResponse:
    """The worksheet of a class's link, with its QR code. `address` is the page's."""
    return _paper(await home.services.printing.work(language, code, address))


@router.get("/tables")
async def table_cards(
    address: Address,
    language: Language,
    caller: CurrentCaller,
    home: CurrentHome,
) -> HTMLResponse:
    """A card for each open table. `address` is the page's, as other devices reach it."""
    return _paper(await home.services.classroom.cards(caller, address, language))


def _paper(html: str) -> HTMLResponse:
    return HTMLResponse(html, headers={"Content-Security-Policy": printables.content_policy()})
