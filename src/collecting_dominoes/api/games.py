"""Making, finding and deleting games."""

from fastapi import APIRouter, Response

from collecting_dominoes.api.answers import encoded
from collecting_dominoes.api.home import NEW_GAME, CurrentCaller, CurrentHome
from collecting_dominoes.app.players.roster import Word
from collecting_dominoes.app.rooms.stored import GameSummary
from collecting_dominoes.app.rooms.views import Admission, RoomView
from collecting_dominoes.match import Options, Seat

router = APIRouter(prefix="/api/games", tags=["Games"])


class NewGame(Options):
    seats: list[Seat]

    @property
    def options(self) -> Options:
        return Options(**self.model_dump(include=set(Options.model_fields)))


class NewOwnGame(NewGame):
    player: Word | None = None


@router.post("", status_code=201, dependencies=[NEW_GAME])
async def create_game(body: NewOwnGame, caller: CurrentCaller, home: CurrentHome) -> Admission:
    """Start a game. This device holds every person's seat."""
    return await home.services.games.create(caller, body.seats, body.options, body.player)


@router.get("", response_model=list[GameSummary])
async def list_games(caller: CurrentCaller, home: CurrentHome) -> Response:
    """List this device's games, the latest first."""
    return encoded(await home.services.games.listed(caller))


@router.get("/{game_id}")
async def view_game(game_id: str, caller: CurrentCaller, home: CurrentHome) -> RoomView:
    """The game as the token's seat sees it, or as a watcher does."""
    return await home.services.play.view(game_id, caller)


@router.get("/{game_id}/tokens")
async def get_tokens(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Admission:
    """Get this device's tokens again."""
    return await home.services.games.tokens(game_id, caller)


@router.delete("/{game_id}", status_code=204)
async def delete_game(game_id: str, caller: CurrentCaller, home: CurrentHome) -> None:
    """Delete a game. Host only."""
    await home.services.games.delete(game_id, caller)


@router.post("/{game_id}/rematch", status_code=201, dependencies=[NEW_GAME])
async def rematch(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Admission:
    """Get the table's current game, or start a new one if that is finished too."""
    return await home.services.games.rematch(game_id, caller)
