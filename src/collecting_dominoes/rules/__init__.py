"""The rules of the game, as frozen values with no I/O.

Private: import the public names from `collecting_dominoes`.
"""

from collecting_dominoes.rules.actions import Action
from collecting_dominoes.rules.best import best_grouping, best_score
from collecting_dominoes.rules.game import Game
from collecting_dominoes.rules.notation import parse_tile, parse_tiles
from collecting_dominoes.rules.scoring import Group, Grouping, Lanes, score_grouping
from collecting_dominoes.rules.tiles import ALL_TILES, SUITS, Tile, write_tiles
from collecting_dominoes.rules.view import Discard, Event, View

__all__ = [
    "ALL_TILES",
    "SUITS",
    "Action",
    "Discard",
    "Event",
    "Game",
    "Group",
    "Grouping",
    "Lanes",
    "Tile",
    "View",
    "best_grouping",
    "best_score",
    "parse_tile",
    "parse_tiles",
    "score_grouping",
    "write_tiles",
]
