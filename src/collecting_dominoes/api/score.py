"""Scoring any hand."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import StrictBool

from collecting_dominoes.api.answers import takes_file
from collecting_dominoes.api.home import CurrentHome
from collecting_dominoes.app.sheets.photos import SeenTile, tiles_in
from collecting_dominoes.app.sheets.scoring import ScoredHand, score_hand
from collecting_dominoes.learn.counting.sums import Sum, solution, sums_of
from collecting_dominoes.match.fields import Model, WrittenLanes, read_lanes
from collecting_dominoes.photo_limits import LONG_SIDE
from collecting_dominoes.rules import parse_tiles, score_grouping

router = APIRouter(prefix="/api", tags=["Without a game"])


class Hand(Model):
    tiles: str
    groups: WrittenLanes = {}  # noqa: RUF012 (pydantic copies it)
    best: StrictBool = False


@router.post("/score")
async def score(body: Hand) -> ScoredHand:
    """Score any hand as grouped. With `best`, also find its best grouping."""
    return score_hand(body.tiles, body.groups, with_best=body.best)


@router.post("/sums")
async def sums(body: Hand) -> list[Sum]:
    """The sums by which a child works out that score. With `best`, those of a best grouping."""
    hand, lanes = parse_tiles(body.tiles), read_lanes(body.groups)
    return sums_of(solution(hand, lanes) if body.best else score_grouping(hand, lanes))


@router.post("/photo", openapi_extra=takes_file("application/octet-stream"))
async def read_photo(
    width: Annotated[int, Query(ge=1, le=LONG_SIDE)], request: Request, home: CurrentHome
) -> list[SeenTile]:
    """Find the tiles in a picture: RGB bytes, 1,024 pixels on its long side. It is not kept."""
    return await home.services.workers.run("normal", tiles_in, await request.body(), width)
