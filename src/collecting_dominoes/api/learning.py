"""Hints, reviews, the lesson and puzzles."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from collecting_dominoes.api.home import NEW_GAME, CurrentCaller, CurrentHome
from collecting_dominoes.api.score import Hand
from collecting_dominoes.app.rooms.views import Admission
from collecting_dominoes.learn.hints import Hint
from collecting_dominoes.learn.puzzles import PuzzleView
from collecting_dominoes.learn.review import Review
from collecting_dominoes.match.fields import WrittenLanes

router = APIRouter(prefix="/api", tags=["Learning"])


class BestGroups(TypedDict):
    groups: WrittenLanes


@router.get("/games/{game_id}/hint")
async def hint_in_game(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Hint | None:
    """A hint for the token's seat; null if its grouping is the best. 403 with hints off."""
    return await home.services.learning.hint_in_game(game_id, caller)


@router.post("/games/{game_id}/best")
async def best_in_game(game_id: str, caller: CurrentCaller, home: CurrentHome) -> BestGroups:
    """The best groups for the token's hand. Counts as help. 403 with hints off."""
    return {"groups": await home.services.learning.best_in_game(game_id, caller)}


@router.post("/hint")
async def hint_for_hand(body: Hand, home: CurrentHome) -> Hint | None:
    """A hint for any hand; null if its grouping is the best."""
    return await home.services.learning.hint_for_hand(body.tiles, body.groups)


@router.get("/games/{game_id}/rounds/{number}/review/{seat}")
async def review_round(
    game_id: str, number: int, seat: int, caller: CurrentCaller, home: CurrentHome
) -> Review:
    """Review one seat's turns and grouping in a scored round."""
    return await home.services.learning.review(game_id, caller, number, seat)


@router.post("/lessons", status_code=201, dependencies=[NEW_GAME])
async def begin_lesson(caller: CurrentCaller, home: CurrentHome) -> Admission:
    """Start the lesson: a game whose view gives the next step as `lesson`."""
    return await home.services.learning.begin_lesson(caller)


@router.get("/puzzles/{level}/{seed}")
async def get_puzzle(level: int, seed: int, home: CurrentHome) -> PuzzleView:
    """A puzzle's tiles and its best score."""
    return await home.services.learning.puzzle(level, seed)
