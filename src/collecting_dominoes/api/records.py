"""Records of games: out, in, and replayed."""

from fastapi import APIRouter, Request, Response

from collecting_dominoes.api.answers import answer, download, takes_file
from collecting_dominoes.api.home import NEW_GAME, CurrentCaller, CurrentHome

router = APIRouter(prefix="/api/games")


@router.post(
    "/import",
    status_code=201,
    dependencies=[NEW_GAME],
    openapi_extra=takes_file("application/json"),
)
async def import_game(request: Request, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.games.import_record(caller, await request.body()), 201)


@router.get("/{game_id}/record")
async def download_record(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    record = await home.services.games.record(game_id, caller)
    return download(record.encode(), f"dominoes-{game_id[:6]}.json", "application/json")


@router.get("/{game_id}/rounds/{number}")
async def replay_round(
    game_id: str, number: int, caller: CurrentCaller, home: CurrentHome
) -> Response:
    return answer(await home.services.games.replay(game_id, caller, number))
