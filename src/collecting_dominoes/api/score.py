"""Scoring any hand."""

from fastapi import APIRouter
from pydantic import StrictBool

from collecting_dominoes.app.sheets.scoring import ScoredHand, score_hand
from collecting_dominoes.learn.counting.sums import Sum, solution, sums_of
from collecting_dominoes.match.fields import Model, WrittenLanes, read_lanes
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
