"""Finding a table from another device: its address, its QR code and its room code."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from collecting_dominoes.api.answers import answer
from collecting_dominoes.api.home import CurrentCaller, CurrentHome
from collecting_dominoes.match import Seat
from collecting_dominoes.match.fields import Model

router = APIRouter(prefix="/api")


class Code(Model):
    code: str


class Acceptance(Code):
    seat: Seat | None = None


class Link(Model):
    text: Annotated[str, Field(max_length=600)]


@router.get("/addresses")
async def addresses(request: Request, home: CurrentHome) -> Response:
    return answer(home.addresses(request.scope["server"][1]) if home.lan else [])


@router.post("/qr")
async def qr_code(body: Link, home: CurrentHome) -> Response:
    return answer(await home.services.printing.qr_code(body.text))


@router.post("/invitations/look")
async def look(body: Code, caller: CurrentCaller, home: CurrentHome) -> Response:
    with home.guessing(caller):
        return answer(await home.services.lobbies.look(caller, body.code))


@router.post("/invitations/accept")
async def accept(body: Acceptance, caller: CurrentCaller, home: CurrentHome) -> Response:
    with home.guessing(caller):
        return answer(await home.services.lobbies.accept(caller, body.code, body.seat))
