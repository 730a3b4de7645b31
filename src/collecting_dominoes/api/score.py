"""Scoring any hand."""

from fastapi import APIRouter
from pydantic import StrictBool

from collecting_dominoes.app.sheets.scoring import ScoredHand, score_hand
from collecting_dominoes.match.fields import Model, WrittenLanes

router = APIRouter(prefix="/api", tags=["Without a game"])


class Hand(Model):
    tiles: str
    groups: WrittenLanes = {}  # noqa: RUF012 (pydantic copies it)
    best: StrictBool = False


@router.post("/score")
async def score(body: Hand) -> ScoredHand:
    """Score any hand as grouped. With `best`, also find its best grouping."""
    return score_hand(body.tiles, body.groups, with_best=body.best)
