"""The bots in a simulation: ours by name, and a user's own as a class or ready made."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pkgutil import resolve_name
from random import Random
from typing import Any, Protocol

import numpy as np

from collecting_dominoes.bots.failures import describe_failure
from collecting_dominoes.bots.roster import bot_class
from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules import Action, Tile, View, best_score, score_grouping
from collecting_dominoes.rules.arguments import wrong_argument
from collecting_dominoes.rules.game import check_players


class Chooser(Protocol):
    def choose(self, view: View, /) -> Action: ...


GivenBot = str | Chooser | Callable[..., Chooser]


@dataclass(frozen=True)
class Entrant:
    name: str
    source: Any
    """A bot, or what makes one from a seed."""
    is_ours: bool = False

    @staticmethod
    def of(given: GivenBot) -> "Entrant":
        if not isinstance(given, str):
            entrant = Entrant(getattr(given, "__name__", type(given).__name__), given)
        elif ":" in given:
            with bot_errors(given):
                entrant = Entrant(given, resolve_name(given))
        else:
            entrant = Entrant(given, bot_class(given), is_ours=True)
        if not (entrant.is_ready_made or callable(entrant.source)):
            raise wrong_argument("bots", "names, classes or objects with choose(view)", given)
        return entrant

    @property
    def is_ready_made(self) -> bool:
        return hasattr(self.source, "choose") and not isinstance(self.source, type)

    def for_a_job(self) -> "Entrant":
        """A ready-made bot is copied, so that what it remembers never reaches another job."""
        if not self.is_ready_made:
            return self
        try:
            return Entrant(self.name, deepcopy(self.source))
        except Exception as error:
            raise DominoError("bot_not_copied", bot=self.name, problem=error) from error

    def for_a_game(self, seed: int) -> Any:
        with bot_errors(self.name):
            return _seeded(self.source, seed) if self.is_ready_made else self.source(seed=seed)


def entrants_of(bots: Iterable[GivenBot]) -> tuple[Entrant, ...]:
    is_ordered = np.iterable(bots) and not isinstance(bots, str | Mapping | Set)
    if not is_ordered:
        raise wrong_argument("bots", "a list, such as ['medium', 'keeper']", bots)
    try:
        entrants = tuple(map(Entrant.of, bots))
        check_players(len(entrants))
    except DominoError as error:
        error.about("bots")
        raise
    return entrants


def _seeded(bot: Any, seed: int) -> Any:
    """Without this, every copy of a bot would have the same random numbers."""
    for number, part in enumerate(getattr(bot, "__dict__", {}).values()):
        if isinstance(part, Random):
            part.seed(seed + number)
        elif isinstance(part, np.random.Generator):
            part.bit_generator.state = type(part.bit_generator)(seed + number).state
    return bot


def score_of(bot: Any, hand: tuple[Tile, ...]) -> int:
    """What the bot's own grouping is worth. It is scored afresh, so a bot cannot claim more."""
    if not hasattr(bot, "group"):
        return best_score(hand)
    return score_grouping(hand, bot.group(hand)).score


@contextmanager
def bot_errors(name: str) -> Iterator[None]:
    """Turn whatever a bot raises into an error that names it, and the line at fault."""
    try:
        yield
    except DominoError as error:
        raise DominoError("bot_failed", bot=name, problem=error) from error
    except Exception as error:
        problem = RuntimeError(describe_failure(error))
        raise DominoError("bot_failed", bot=name, problem=problem) from error
