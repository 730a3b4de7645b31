"""A grouping as JSON, for the commands and the page."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from collecting_dominoes.rules.scoring import Grouping
from collecting_dominoes.rules.tiles import Tile


class GroupView(TypedDict):
    suit: int
    tiles: list[str]
    points: int


class GroupingView(TypedDict):
    score: int
    groups: list[GroupView]
    unmatched: list[str]
    penalty: int


def itemise(grouping: Grouping) -> GroupingView:
    return {
        "score": grouping.score,
        "groups": [
            {"suit": group.suit, "tiles": written(group.tiles), "points": group.points}
            for group in grouping.groups
        ],
        "unmatched": written(grouping.unmatched),
        "penalty": grouping.penalty,
    }


def written(tiles: Iterable[Tile]) -> list[str]:
    return list(map(str, tiles))
