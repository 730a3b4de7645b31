"""Collecting Dominoes: the rules of the game, and an exact scorer.

The names here, and those that `docs/library.md` describes, are public. The rest is private.
"""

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
