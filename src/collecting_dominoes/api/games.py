"""Making, finding and deleting games."""

from fastapi import APIRouter, Response

from collecting_dominoes.api.answers import answer
from collecting_dominoes.api.home import NEW_GAME, CurrentCaller, CurrentHome
from collecting_dominoes.match import Options, Seat

router = APIRouter(prefix="/api/games")


class NewGame(Options):
    seats: list[Seat]

    @property
    def options(self) -> Options:
        return Options(**self.model_dump(exclude={"seats"}))


@router.post("", status_code=201, dependencies=[NEW_GAME])
async def create_game(body: NewGame, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.games.create(caller, body.seats, body.options), 201)


@router.get("")
async def list_games(caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.games.of(caller))


@router.get("/{game_id}")
async def view_game(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.play.view(game_id, caller))


@router.get("/{game_id}/tokens")
async def get_tokens(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.games.tokens(game_id, caller))


@router.delete("/{game_id}", status_code=204)
async def delete_game(game_id: str, caller: CurrentCaller, home: CurrentHome) -> None:
    await home.services.games.delete(game_id, caller)


@router.post("/{game_id}/rematch", status_code=201, dependencies=[NEW_GAME])
async def rematch(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.games.rematch(game_id, caller), 201)
