"""The animals of the journey, weakest first. They use no randomness.

Records and challenges replay their play, so a released animal never changes.
"""

from collections.abc import Iterable
from typing import ClassVar

from collecting_dominoes.bots.base import Bot
from collecting_dominoes.bots.baselines import KeeperBot
from collecting_dominoes.bots.easy import biggest_first
from collecting_dominoes.bots.habits import high_ends, improved_once, only_groups
from collecting_dominoes.bots.medium import MediumBot
from collecting_dominoes.rules import Grouping, Tile


class Animal(Bot):
    picture: ClassVar[str]


class Mouse(Animal, KeeperBot):
    """Finds two groups, and stops looking."""

    picture = "mouse"

    def group(self, hand: Iterable[Tile]) -> Grouping:
        return only_groups(hand, 2)


class Duck(Animal, KeeperBot):
    """Looks only at each tile's higher end."""

    picture = "duck"

    def group(self, hand: Iterable[Tile]) -> Grouping:
        return high_ends(hand)


class Hedgehog(Animal, KeeperBot):
    """Starts like the duck, and then turns one tile round."""

    picture = "hedgehog"

    def group(self, hand: Iterable[Tile]) -> Grouping:
        return improved_once(high_ends(hand))


class Crab(Animal, KeeperBot):
    """Starts like the duck, and then turns two tiles round."""

    picture = "crab"

    def group(self, hand: Iterable[Tile]) -> Grouping:
        return improved_once(improved_once(high_ends(hand)))


class Camel(Animal, KeeperBot):
    """Always makes the biggest group first."""

    picture = "camel"

    def group(self, hand: Iterable[Tile]) -> Grouping:
        return biggest_first(hand)


class Penguin(Animal, KeeperBot):
    """Starts like the camel, and then moves one tile if that gains."""

    picture = "penguin"

    def group(self, hand: Iterable[Tile]) -> Grouping:
        return improved_once(biggest_first(hand))


class Dragon(Animal, MediumBot):
    """Finds the best grouping, and knows when to take and when to discard."""

    picture = "dragon"


ANIMALS: dict[str, type[Animal]] = {
    "meadow-mouse": Mouse,
    "pond-duck": Duck,
    "forest-hedgehog": Hedgehog,
    "beach-crab": Crab,
    "desert-camel": Camel,
    "snow-penguin": Penguin,
    "sky-dragon": Dragon,
}
