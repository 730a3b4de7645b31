"""Hints in three rising steps: a nudge, the tile with a reason, and the move itself."""

from statistics import fmean

from typing_extensions import TypedDict

from collecting_dominoes.bots import make_bot
from collecting_dominoes.bots.expert import ExpertBot
from collecting_dominoes.messages import Message
from collecting_dominoes.rules import (
    Action,
    Lanes,
    Tile,
    View,
    best_grouping,
    best_score,
    score_grouping,
)
from collecting_dominoes.rules.best import nearest_best_lanes
from collecting_dominoes.rules.scoring import lane_by_tile
from collecting_dominoes.rules.view import is_last_turn

ABOUT_EQUAL = 0.03
"""Two moves whose chances of winning differ by less than this are as good as each other."""


class Hint(TypedDict):
    """Its move is `action` in play, and `tile` to the lane of `suit` in grouping."""

    nudge: Message
    reason: Message
    action: str | None
    tile: str | None
    suit: int | None


def words(code: str, **params: int | str) -> Message:
    return {"code": code, "params": params}


def chances(view: View) -> dict[Action, float]:
    """The expert's estimates. Its seed is fixed, so asking twice gives one answer."""
    return ExpertBot(seed=0).estimates(view)


def play_hint(view: View) -> Hint:
    """From the player's own view alone. Of moves that are about equal, the plain one is given."""
    estimates, action = chances(view), make_bot("medium").choose(view)
    if max(estimates.values()) - estimates[action] >= ABOUT_EQUAL:
        action = max(estimates, key=estimates.__getitem__)
    nudge, reason = explain(view, action)
    tile = action.tile or view.drawn
    named = str(tile) if tile else None
    return {"nudge": nudge, "reason": reason, "action": str(action), "tile": named, "suit": None}


def explain(view: View, action: Action) -> tuple[Message, Message]:
    """A nudge towards a good action, and a true reason for it."""
    tile = action.tile or view.drawn
    if tile is None:
        return words("hint.look_at_table"), _why_draw(view)
    gain = _score_with(view, tile) - best_score(view.hand)
    if action == Action.DISCARD:
        costs = words("hint.discard.costs", count=-gain)
        return words("hint.does_it_help"), costs if gain < 0 else words("hint.discard.wins")
    groups = best_grouping((*view.hand, tile)).groups
    if gain > 0 and (group := next((each for each in groups if tile in each.tiles), None)):
        facts: dict[str, int | str] = {"suit": group.suit, "count": len(group.tiles)}
        reason = words(f"hint.{action.kind}.groups", tile=str(tile), **facts)
        return words("hint.look_at_suit", suit=group.suit), reason
    draws_again = not is_last_turn(view.wall_count, view.players)
    may_match = draws_again and any(set(tile) & set(other) for other in view.unseen)
    why = "later" if may_match else "wins"
    return words("hint.think_ahead"), words(f"hint.{action.kind}.{why}", tile=str(tile))


def grouping_hint(hand: tuple[Tile, ...], lanes: Lanes) -> Hint | None:
    """One move towards the best grouping that is nearest to `lanes`. None if they are the best."""
    if score_grouping(hand, lanes).score == best_score(hand):
        return None
    lying = lane_by_tile(lanes)
    goal = nearest_best_lanes(hand, lanes)
    moves = [(suit, tile) for suit in goal for tile in goal[suit] if lying.get(tile) != suit]
    suit, tile = max(moves, key=lambda move: (len(goal[move[0]]), move[0]))
    code = "hint.move" if tile in lying else "hint.put"
    return {
        "nudge": words("hint.look_at_suit", suit=suit),
        "reason": words(code, tile=str(tile), suit=suit, count=len(goal[suit])),
        "action": None,
        "tile": str(tile),
        "suit": suit,
    }


def _score_with(view: View, tile: Tile) -> int:
    return best_score((*view.hand, tile))


def _why_draw(view: View) -> Message:
    if not view.discards:
        return words("hint.draw.nothing_to_take")
    offered = max(_score_with(view, discard.tile) for discard in view.discards)
    if offered <= best_score(view.hand):
        return words("hint.draw.no_help")
    if offered < fmean(_score_with(view, tile) for tile in view.unseen):
        return words("hint.draw.more")
    return words("hint.draw.wins")
