"""Opening a lobby, filling it, and looking after seats during a game."""

from fastapi import APIRouter
from pydantic import StrictInt
from typing_extensions import TypedDict

from collecting_dominoes.api.games import NewGame
from collecting_dominoes.api.home import NEW_GAME, CurrentCaller, CurrentHome
from collecting_dominoes.api.play import AtVersion
from collecting_dominoes.app.rooms.views import Admission, RoomView
from collecting_dominoes.app.together.stand_ins import Seating
from collecting_dominoes.match import Options, Seat
from collecting_dominoes.match.fields import Model
from collecting_dominoes.match.seats import BotName

router = APIRouter(prefix="/api", tags=["Seats"])


class SeatPlayer(Model):
    bot: BotName | None


class NewInvitation(Model):
    seat: StrictInt | None = None


class InvitationCode(TypedDict):
    code: str


@router.post("/lobbies", status_code=201, dependencies=[NEW_GAME])
async def open_lobby(body: NewGame, caller: CurrentCaller, home: CurrentHome) -> Admission:
    """Open a lobby with 0 to 4 seats."""
    return await home.services.lobbies.open(caller, body.seats, body.options)


@router.post("/games/{game_id}/seats")
async def add_seat(game_id: str, body: Seat, caller: CurrentCaller, home: CurrentHome) -> RoomView:
    """Add a computer, or a person at this device. Host only."""
    return await home.services.lobbies.add_seat(game_id, caller, body)


@router.delete("/games/{game_id}/seats/{number}", status_code=204)
async def remove_seat(
    game_id: str, number: int, revision: int, caller: CurrentCaller, home: CurrentHome
) -> None:
    """Remove a seat, as the host or its holder. 409 if `revision` is stale."""
    await home.services.lobbies.remove_seat(game_id, caller, number, revision)


@router.put("/games/{game_id}/options")
async def set_options(
    game_id: str, body: Options, caller: CurrentCaller, home: CurrentHome
) -> RoomView:
    """Set a lobby's options. Host only."""
    return await home.services.lobbies.set_options(game_id, caller, body)


@router.put("/games/{game_id}/seats/{number}/player", status_code=204)
async def lend_seat(
    game_id: str, number: int, body: SeatPlayer, caller: CurrentCaller, home: CurrentHome
) -> None:
    """Have a bot play a seat, or give it back with null. Host only."""
    await home.services.lobbies.lend(game_id, caller, number, body.bot)


@router.post("/games/{game_id}/invitations", status_code=201)
async def invite(
    game_id: str, body: NewInvitation, caller: CurrentCaller, home: CurrentHome
) -> InvitationCode:
    """Make a room code, or with `seat` a code that moves that seat. Host only."""
    return {"code": await home.services.lobbies.invite(game_id, caller, body.seat)}


@router.delete("/games/{game_id}/invitations", status_code=204)
async def close_table(game_id: str, caller: CurrentCaller, home: CurrentHome) -> None:
    """End the room code, so that nobody else can join or watch. Host only."""
    await home.services.lobbies.close(game_id, caller)


@router.delete("/games/{game_id}/watchers/{key}", status_code=204)
async def remove_watcher(game_id: str, key: str, caller: CurrentCaller, home: CurrentHome) -> None:
    """Remove a watcher, and replace the room code. Host only."""
    await home.services.lobbies.remove_watcher(game_id, caller, key)


@router.get("/games/{game_id}/awaited")
async def is_awaited(game_id: str, caller: CurrentCaller, home: CurrentHome) -> bool:
    """Whether the round is waiting for this device. Asking does not count as being there."""
    return await home.services.stand_ins.is_awaited(game_id, caller)


@router.put("/games/{game_id}/presence", status_code=204)
async def send_heartbeat(game_id: str, caller: CurrentCaller, home: CurrentHome) -> None:
    """Send a heartbeat."""
    await home.services.stand_ins.heartbeat(game_id, caller)


@router.get("/games/{game_id}/seats")
async def view_seating(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Seating:
    """The seats of the table's latest game, and who is here or away."""
    return await home.services.stand_ins.seating(game_id, caller)


@router.post("/games/{game_id}/seats/{number}/turn", status_code=204)
async def take_turn(
    game_id: str, number: int, body: AtVersion, caller: CurrentCaller, home: CurrentHome
) -> None:
    """Have the computer take an absent seat's turn, or group for it. 409 if none is due."""
    await home.services.stand_ins.take_turn(game_id, caller, number, body.version)


@router.put("/games/{game_id}/seats/{number}/stand-in", status_code=204)
async def lend_absent_seat(
    game_id: str, number: int, caller: CurrentCaller, home: CurrentHome
) -> None:
    """Have the computer play an absent seat until it is taken back."""
    await home.services.stand_ins.lend(game_id, caller, number)


@router.delete("/games/{game_id}/seats/{number}/stand-in", status_code=204)
async def take_seat_back(
    game_id: str, number: int, caller: CurrentCaller, home: CurrentHome
) -> None:
    """Take a seat back from the computer, as its holder or the host."""
    await home.services.stand_ins.take_back(game_id, caller, number)
