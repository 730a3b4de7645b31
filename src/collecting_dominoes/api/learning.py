"""Hints, reviews, the lesson and puzzles."""

from fastapi import APIRouter, Response

from collecting_dominoes.api.answers import answer
from collecting_dominoes.api.home import NEW_GAME, CurrentCaller, CurrentHome
from collecting_dominoes.api.score import Hand

router = APIRouter(prefix="/api")


@router.get("/games/{game_id}/hint")
async def hint_in_game(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.learning.hint_in_game(game_id, caller))


@router.post("/games/{game_id}/best")
async def best_in_game(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer({"groups": await home.services.learning.best_in_game(game_id, caller)})


@router.post("/hint")
async def hint_for_hand(body: Hand, home: CurrentHome) -> Response:
    return answer(await home.services.learning.hint_for_hand(body.tiles, body.groups))


@router.get("/games/{game_id}/rounds/{number}/review/{seat}")
async def review_round(
    game_id: str, number: int, seat: int, caller: CurrentCaller, home: CurrentHome
) -> Response:
    return answer(await home.services.learning.review(game_id, caller, number, seat))


@router.post("/lessons", status_code=201, dependencies=[NEW_GAME])
async def begin_lesson(caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.learning.begin_lesson(caller), 201)


@router.get("/puzzles/{level}/{seed}")
async def get_puzzle(level: int, seed: int, home: CurrentHome) -> Response:
    return answer(await home.services.learning.puzzle(level, seed))
