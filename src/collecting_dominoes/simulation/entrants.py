"""The bots in a simulation: ours by name, and a user's own as `module:Class`."""

import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import Any

from collecting_dominoes.bots.roster import bot_class
from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules import Tile, best_score, score_grouping

Entrant = str | Callable[..., Any]


def name_of(entrant: Entrant) -> str:
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", repr(entrant))


def maker_of(entrant: Entrant) -> Callable[..., Any]:
    if not isinstance(entrant, str):
        return entrant
    if ":" not in entrant:
        return bot_class(entrant)
    with blamed_on(entrant):
        maker: Callable[..., Any] = resolve_name(entrant)
    return maker


def score_of(bot: Any, hand: tuple[Tile, ...]) -> int:
    """What the bot's own grouping is worth. It is scored afresh, so a bot cannot claim more."""
    if not hasattr(bot, "group"):
        return best_score(hand)
    grouping = bot.group(hand)
    return score_grouping(hand, grouping if isinstance(grouping, Mapping) else grouping.trays).score


@contextmanager
def blamed_on(entrant: Entrant) -> Iterator[None]:
    """Turn whatever a bot raises into a sentence that names it, and the line at fault."""
    try:
        yield
    except DominoError as error:
        raise DominoError("bot_failed", bot=name_of(entrant), problem=error) from error
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        is_ours = frame.filename.startswith("<") or "collecting_dominoes" in frame.filename
        where = "" if is_ours else f" ({frame.filename}, line {frame.lineno})"
        problem = RuntimeError(f"{type(error).__name__}: {error}{where}")
        raise DominoError("bot_failed", bot=name_of(entrant), problem=problem) from error
