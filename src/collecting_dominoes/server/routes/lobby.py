"""What the host does: opening a lobby, filling it, and looking after seats during a game."""

from typing import Any

from fastapi import APIRouter, Response
from pydantic import StrictInt

from collecting_dominoes.errors import ConflictError
from collecting_dominoes.server import hosting
from collecting_dominoes.server.room import Room
from collecting_dominoes.server.routes import answers
from collecting_dominoes.server.routes.context import NEW_GAME, Server, Who
from collecting_dominoes.server.routes.games import NewGame
from collecting_dominoes.table import Options, Seat, seating
from collecting_dominoes.table.fields import Model
from collecting_dominoes.table.seats import BotName

router = APIRouter(prefix="/api")


class Player(Model):
    bot: BotName | None


class NewInvitation(Model):
    seat: StrictInt | None = None


@router.post("/lobbies", status_code=201, dependencies=[NEW_GAME])
async def open_lobby(body: NewGame, caller: Who, server: Server) -> dict[str, Any]:
    room = Room.hosted_by(caller.device, body.lobby())
    room = await server.house.open(hosting.invite(room, await server.house.free_code(), None))
    return answers.admission(room, caller.device)


@router.post("/games/{game_id}/seats")
async def add_seat(game_id: str, body: Seat, caller: Who, server: Server) -> Response:
    def move(room: Room) -> Room:
        return hosting.seat(room.for_host(caller), body, caller.device)

    return answers.view(await server.house.change(game_id, move), caller)


@router.delete("/games/{game_id}/seats/{number}", status_code=204)
async def remove_seat(
    game_id: str, number: int, revision: int, caller: Who, server: Server
) -> None:
    def move(room: Room) -> Room:
        if number not in room.held_by(caller.device):
            room.for_host(caller)
        if revision != room.revision:  # Or a second tap would remove whoever had moved up.
            raise ConflictError("stale_version", version=room.table.version)
        return hosting.unseat(room, number)

    await server.house.change(game_id, move)


@router.put("/games/{game_id}/options")
async def set_options(game_id: str, body: Options, caller: Who, server: Server) -> Response:
    def move(room: Room) -> Room:
        return room.with_table(seating.with_options(room.for_host(caller).table, body))

    return answers.view(await server.house.change(game_id, move), caller)


@router.put("/games/{game_id}/seats/{number}/player", status_code=204)
async def lend_seat(game_id: str, number: int, body: Player, caller: Who, server: Server) -> None:
    def move(room: Room) -> Room:
        return hosting.lend(room.for_host(caller), number, body.bot)

    await server.house.change(game_id, move)


@router.post("/games/{game_id}/invitations", status_code=201)
async def invite(game_id: str, body: NewInvitation, caller: Who, server: Server) -> dict[str, str]:
    code = await server.house.free_code()
    await server.house.change(
        game_id, lambda r: hosting.invite(r.for_host(caller), code, body.seat)
    )
    return {"code": code}


@router.get("/games/{game_id}/presence")
async def presence(game_id: str, caller: Who, server: Server) -> list[bool]:
    """By seat: whether its device is following the game now."""
    room = (await server.house.room(game_id)).for_host(caller)
    devices = server.streams.devices(game_id)
    return [holder is not None and holder.device in devices for holder in room.company.holders]
