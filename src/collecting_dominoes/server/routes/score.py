"""Scoring any hand. Nothing is stored."""

from typing import Any

from fastapi import APIRouter
from pydantic import StrictBool

from collecting_dominoes.rules import best_grouping, parse_tiles, score_grouping
from collecting_dominoes.rules.itemised import itemise, written
from collecting_dominoes.table.fields import Model, WrittenTrays, read_trays

router = APIRouter(prefix="/api")


class Hand(Model):
    tiles: str
    groups: WrittenTrays = {}  # noqa: RUF012 (pydantic copies it)
    best: StrictBool = False


@router.post("/score")
async def score(body: Hand) -> dict[str, Any]:
    hand = parse_tiles(body.tiles)
    grouping = score_grouping(hand, read_trays(body.groups))
    return {
        **itemise(grouping),
        "tiles": written(hand),
        "could_match_more": grouping.could_match_more,
        "best": itemise(best_grouping(hand)) if body.best else None,
    }
