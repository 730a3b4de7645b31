"""Finding a table from another device: its address, its QR code and its room code."""

from typing import Annotated, Any

import segno
from fastapi import APIRouter, Request
from pydantic import Field

from collecting_dominoes.errors import DominoError
from collecting_dominoes.server import hosting, network
from collecting_dominoes.server.invitations import as_code
from collecting_dominoes.server.room import Caller, Room
from collecting_dominoes.server.routes import answers
from collecting_dominoes.server.routes.context import Server, Services, Who
from collecting_dominoes.table import Seat, seating
from collecting_dominoes.table.fields import Model

router = APIRouter(prefix="/api")


class Code(Model):
    code: str


class Acceptance(Code):
    seat: Seat | None = None


class Link(Model):
    text: Annotated[str, Field(max_length=300)]


@router.get("/addresses")
async def addresses(request: Request, server: Server) -> list[str]:
    port = request.scope["server"][1]
    return network.links(port) if server.settings.lan else []


@router.post("/qr")
def qr_code(body: Link) -> list[list[int]]:
    """Its rows of light and dark squares."""
    return [list(row) for row in segno.make_qr(body.text, error="m").matrix]


@router.post("/invitations/look")
async def look(body: Code, caller: Who, server: Server) -> dict[str, Any]:
    code = as_code(body.code)
    room = await _find(code, caller, server)
    return {
        "seat": hosting.invitation(room, code).seat,
        "seats": room.table.seats,
        "has_room": seating.has_room(room.table),
        "id": room.id if room.held_by(caller.device) else None,
    }


@router.post("/invitations/accept")
async def accept(body: Acceptance, caller: Who, server: Server) -> dict[str, Any]:
    if body.seat and body.seat.bot:
        raise DominoError("host_only")
    code = as_code(body.code)
    found = await _find(code, caller, server)
    room = await server.house.change(
        found.id, lambda room: hosting.accept(room, code, caller.device, body.seat)
    )
    return answers.admission(room, caller.device)


async def _find(code: str, caller: Caller, server: Services) -> Room:
    """Every try is counted first, so that a burst cannot outrun the limit. A right one is free."""
    rates = server.rates
    budgets = (
        (rates.guesses_by_device, caller.device.id),
        (rates.guesses_by_address, caller.address),
    )
    for rate, sender in budgets:
        rate.spend(sender)
    room = await server.house.room_with_code(code)
    hosting.invitation(room, code)
    for rate, sender in budgets:
        rate.refund(sender)
    return room
