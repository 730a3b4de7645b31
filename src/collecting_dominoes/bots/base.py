"""What every computer player has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from random import Random

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules import Action, Grouping, Tile, View, best_grouping
from collecting_dominoes.rules.arguments import as_seed, wrong_argument


class Bot(ABC):
    """A computer player. It is given a seat's view, and never the game."""

    def __init__(self, seed: int | None = None) -> None:
        self.random = Random(as_seed(seed))

    @abstractmethod
    def choose(self, view: View) -> Action:
        """One of `view.legal_actions`."""

    def group(self, hand: Iterable[Tile]) -> Grouping:
        return best_grouping(hand)


def check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise wrong_argument("view", "a View, such as game.view(game.to_move)", view)
    if not view.legal_actions:
        raise DominoError("not_your_turn").about("view")
