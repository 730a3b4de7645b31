"""Scoring any hand."""

from fastapi import APIRouter, Response
from pydantic import StrictBool

from collecting_dominoes.api.answers import answer
from collecting_dominoes.app.sheets.scoring import score_hand
from collecting_dominoes.match.fields import Model, WrittenLanes

router = APIRouter(prefix="/api")


class Hand(Model):
    tiles: str
    groups: WrittenLanes = {}  # noqa: RUF012 (pydantic copies it)
    best: StrictBool = False


@router.post("/score")
async def score(body: Hand) -> Response:
    return answer(score_hand(body.tiles, body.groups, with_best=body.best))
