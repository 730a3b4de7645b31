"""Reading what a player types during a game."""

import re

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules import Action, Lanes, Tile, View, parse_tile, parse_tiles
from collecting_dominoes.rules.scoring import lane_by_tile
from collecting_dominoes.rules.words import END_WORDS


def read_action(typed: str, view: View) -> Action:
    """An action, its first letters, or just the tile to take."""
    word, _, rest = typed.partition(" ")
    meant = [action for action in view.legal_actions if word and action.kind.startswith(word)]
    if len(meant) == 1 and not rest:
        return meant[0]
    if rest and "take".startswith(word):
        return Action.take(parse_tile(rest))
    if not word or word.isalpha():
        legal = ", ".join(map(str, view.legal_actions))
        raise DominoError("illegal_action", action=typed, legal=legal)
    return Action.take(parse_tile(typed))


def rearranged(typed: str, lanes: Lanes, hand: tuple[Tile, ...]) -> Lanes:
    """The lanes after `5`, `5: 5-3 5-2` or `out 5-3`."""
    order = re.fullmatch(r"(\d|[^\W\d]+)(?:\s*:\s*|\s+|$)(.*)", typed)
    if not order or not (order[1] == "out" or order[1].isdecimal() or order[1] in END_WORDS):
        raise DominoError("not_an_order", text=typed)
    tiles = parse_tiles(order[2])
    if missing := next((tile for tile in tiles if tile not in hand), None):
        raise DominoError("not_in_hand", tile=missing)
    if order[1] == "out":
        return _without(lanes, tiles)
    suit = END_WORDS[order[1]] if order[1] in END_WORDS else int(order[1])
    laid = lane_by_tile(lanes)
    tiles = tiles or tuple(tile for tile in hand if suit in tile and tile not in laid)
    if not tiles:
        raise DominoError("none_unmatched", suit=suit)
    lane = dict.fromkeys((*lanes.get(suit, ()), *tiles))
    return {**_without(lanes, tiles), suit: tuple(lane)}


def _without(lanes: Lanes, tiles: tuple[Tile, ...]) -> Lanes:
    left = {suit: [tile for tile in lane if tile not in tiles] for suit, lane in lanes.items()}
    return {suit: lane for suit, lane in left.items() if lane}
