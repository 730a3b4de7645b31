"""Records of games: out, in, and replayed."""

from fastapi import APIRouter, Request, Response

from collecting_dominoes.api.answers import download, takes_file
from collecting_dominoes.api.home import NEW_GAME, CurrentCaller, CurrentHome
from collecting_dominoes.app.rooms.views import Admission
from collecting_dominoes.match.record import Record
from collecting_dominoes.match.replay import ReplayView

router = APIRouter(prefix="/api/games", tags=["Records"])


@router.post(
    "/import",
    status_code=201,
    dependencies=[NEW_GAME],
    openapi_extra=takes_file("application/json"),
)
async def import_game(request: Request, caller: CurrentCaller, home: CurrentHome) -> Admission:
    """Import a record. This device holds every person's seat."""
    return await home.services.games.import_record(caller, await request.body())


@router.get("/{game_id}/record", response_model=Record)
async def download_record(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    """Download a game's record. 409 while a round is not scored."""
    record = await home.services.games.record(game_id, caller)
    return download(record.encode(), f"dominoes-{game_id[:6]}.json", "application/json")


@router.get("/{game_id}/rounds/{number}")
async def replay_round(
    game_id: str, number: int, caller: CurrentCaller, home: CurrentHome
) -> ReplayView:
    """Replay a scored round, with all hands face up."""
    return await home.services.games.replay(game_id, caller, number)
