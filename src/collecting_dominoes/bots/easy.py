"""A player like a young child, whom a beginner can beat."""

from collections.abc import Iterable

from collecting_dominoes.bots.base import Bot, check_turn
from collecting_dominoes.rules import SUITS, Action, Grouping, Tile, View, score_grouping
from collecting_dominoes.rules.arguments import as_tiles


class EasyBot(Bot):
    """Wants a tile only if it scores more at once, and groups biggest first."""

    def choose(self, view: View) -> Action:
        check_turn(view)

        def score_with(tile: Tile) -> int:
            return self.group((*view.hand, tile)).score

        now = self.group(view.hand).score
        if view.drawn:
            return Action.KEEP if score_with(view.drawn) > now else Action.DISCARD
        wanted = max((discard.tile for discard in view.discards), key=score_with, default=None)
        return Action.take(wanted) if wanted and score_with(wanted) > now else Action.DRAW

    def group(self, hand: Iterable[Tile]) -> Grouping:
        return biggest_first(hand)


def biggest_first(hand: Iterable[Tile]) -> Grouping:
    """The obvious grouping: the suit with the most tiles takes them all, and so on."""
    tiles = left = as_tiles(hand, "hand")
    lanes = {}
    while left:
        suit = max(reversed(SUITS), key=lambda suit: sum(suit in tile for tile in left))
        lanes[suit] = [tile for tile in left if suit in tile]
        left = tuple(tile for tile in left if suit not in tile)
    return score_grouping(tiles, lanes)
