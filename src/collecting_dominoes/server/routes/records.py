"""Records of games: out, in, and replayed. A wall leaves here only once its round is scored."""

from typing import Any

from fastapi import APIRouter, Request, Response

from collecting_dominoes.server.room import Room
from collecting_dominoes.server.routes import answers
from collecting_dominoes.server.routes.context import NEW_GAME, Server, Who
from collecting_dominoes.table import read_record, write_record
from collecting_dominoes.table.replay import replay_view, scored_round
from collecting_dominoes.text import read_text

router = APIRouter(prefix="/api/games")


@router.post(
    "/import",
    status_code=201,
    dependencies=[NEW_GAME],
    openapi_extra=answers.takes_file("application/json"),
)
async def import_game(request: Request, caller: Who, server: Server) -> dict[str, Any]:
    table = await server.thinker.think(read_record, read_text(await request.body()))
    room = Room.hosted_by(caller.device, table.resumed().needing_a_person())
    await server.house.open(room)
    return answers.admission(room, caller.device)


@router.get("/{game_id}/record")
async def download_record(game_id: str, caller: Who, server: Server) -> Response:
    room = await server.house.room(game_id)
    room.admit(caller)
    scored_round(room.table, max(len(room.table.rounds), 1))
    record = write_record(room.table, for_people=True).encode()
    return answers.download(record, f"dominoes-{room.id[:6]}.json", "application/json")


@router.get("/{game_id}/rounds/{number}")
async def replay_round(game_id: str, number: int, caller: Who, server: Server) -> dict[str, Any]:
    room = await server.house.room(game_id)
    room.admit(caller)
    return replay_view(scored_round(room.table, number))
