"""Making, finding and deleting games."""

from typing import Any

from fastapi import APIRouter, Response

from collecting_dominoes.rules.game import check_players
from collecting_dominoes.server.room import Caller, Room
from collecting_dominoes.server.routes import answers
from collecting_dominoes.server.routes.context import NEW_GAME, Server, Who
from collecting_dominoes.server.storage import rooms as stored
from collecting_dominoes.table import Options, Seat, Table

router = APIRouter(prefix="/api/games")


class NewGame(Options):
    seats: list[Seat]

    def lobby(self) -> Table:
        return Table.lobby(self.seats, Options(**self.model_dump(exclude={"seats"})))


@router.post("", status_code=201, dependencies=[NEW_GAME])
async def create_game(body: NewGame, caller: Who, server: Server) -> dict[str, Any]:
    check_players(len(body.seats))
    table = body.lobby().needing_a_person().deal()
    room = await server.house.open(Room.hosted_by(caller.device, table))
    return answers.admission(room, caller.device)


@router.get("")
async def list_games(caller: Who, server: Server) -> list[dict[str, Any]]:
    return await server.house.database.run(lambda db: stored.summaries(db, caller.device.id))


@router.get("/{game_id}")
async def view_game(game_id: str, caller: Who, server: Server) -> Response:
    return answers.view(await server.house.room(game_id), caller)


@router.get("/{game_id}/tokens")
async def get_tokens(game_id: str, caller: Who, server: Server) -> dict[str, Any]:
    room = await server.house.room(game_id)
    room.admit(Caller(caller.device))
    return answers.admission(room, caller.device)


@router.delete("/{game_id}", status_code=204)
async def delete_game(game_id: str, caller: Who, server: Server) -> None:
    await server.house.delete(game_id, caller)


@router.post("/{game_id}/rematch", status_code=201, dependencies=[NEW_GAME])
async def rematch(game_id: str, caller: Who, server: Server) -> dict[str, Any]:
    (await server.house.room(game_id)).for_dealer(caller)
    return answers.admission(await server.house.rematch(game_id), caller.device)
