"""Computer players: a seat's view in, an action or a grouping out."""

from collecting_dominoes.bots.base import Bot
from collecting_dominoes.bots.roster import make_bot

__all__ = ["Bot", "make_bot"]
