"""Finding a table from another device: its address, its QR code and its room code."""

from fastapi import APIRouter, Request

from collecting_dominoes.api.home import CurrentCaller, CurrentHome
from collecting_dominoes.app.rooms.views import Admission
from collecting_dominoes.app.together.lobbies import Offer
from collecting_dominoes.match import Seat
from collecting_dominoes.match.fields import Model

router = APIRouter(prefix="/api", tags=["Joining"])


class Code(Model):
    code: str


class Acceptance(Code):
    seat: Seat | None = None


class Link(Model):
    text: str


@router.get("/addresses")
async def addresses(request: Request, home: CurrentHome) -> list[str]:
    """With `--lan` or `--public`, this server's addresses, the likeliest first."""
    return home.addresses(request.scope["server"][1])


@router.post("/qr")
async def qr_code(body: Link, home: CurrentHome) -> list[list[int]]:
    """The rows of a QR code, with 1 for dark."""
    return await home.services.printing.qr_code(body.text)


@router.post("/invitations/look")
async def look_at_invitation(body: Code, caller: CurrentCaller, home: CurrentHome) -> Offer:
    """See what a code leads to. `id` is set only if this device has a seat there."""
    with home.limit_guesses(caller):
        return await home.services.lobbies.look(caller, body.code)


@router.post("/invitations/accept")
async def accept_invitation(
    body: Acceptance, caller: CurrentCaller, home: CurrentHome
) -> Admission:
    """Use a code: sit down as `seat`, or watch if there is none."""
    with home.limit_guesses(caller):
        return await home.services.lobbies.accept(caller, body.code, body.seat)
