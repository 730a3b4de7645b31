"""Computer players: a seat's view in, an action or a grouping out."""

from collecting_dominoes.bots.base import Bot
from collecting_dominoes.bots.baselines import KeeperBot, RandomBot
from collecting_dominoes.bots.easy import EasyBot
from collecting_dominoes.bots.expert import ExpertBot
from collecting_dominoes.bots.medium import MediumBot
from collecting_dominoes.errors import DominoError

__all__ = ["BOT_NAMES", "OPPONENTS", "Bot", "bot_class", "make_bot"]

_BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "keeper": KeeperBot,
    "easy": EasyBot,
    "medium": MediumBot,
    "expert": ExpertBot,
}
BOT_NAMES = tuple(_BOTS)
OPPONENTS = ("easy", "medium", "expert")
"""The bots that are offered to people. The others are baselines."""


def make_bot(name: str, seed: int | None = None) -> Bot:
    """One of the bots in `BOT_NAMES`. The same seed gives the same play."""
    return bot_class(name)(seed=seed)


def bot_class(name: str) -> type[Bot]:
    if name not in _BOTS:
        raise DominoError("no_such_bot", name=name, bots=", ".join(BOT_NAMES))
    return _BOTS[name]
