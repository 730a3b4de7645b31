"""Collecting Dominoes: the rules of the game, and an exact scorer.

The names here, and those that `docs/library.md` describes, are public. The rest is private.
"""

from typing import Any as _Any

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules import (
    Action,
    Game,
    Grouping,
    Tile,
    View,
    best_grouping,
    best_score,
    parse_tiles,
    score_grouping,
)
from collecting_dominoes.rules.drawable import Drawable as _Drawable

__all__ = [
    "Action",
    "DominoError",
    "Game",
    "Grouping",
    "Tile",
    "View",
    "best_grouping",
    "best_score",
    "parse_tiles",
    "score_grouping",
]


def _draw(thing: _Any) -> str:
    from collecting_dominoes.pictures import draw  # Late, so that only a picture waits for it.

    return draw(thing)


_Drawable._to_svg = _draw
