"""Looking back at a scored round: the grouping, and the turns that mattered."""

from typing import Literal

from typing_extensions import TypedDict

from collecting_dominoes.learn.hints import ABOUT_EQUAL, chances, explain
from collecting_dominoes.match import Round
from collecting_dominoes.messages import Message, say
from collecting_dominoes.rules import Action, View
from collecting_dominoes.rules.game import check_seat
from collecting_dominoes.rules.itemised import GroupingView, itemise, written
from collecting_dominoes.rules.scoring import lane_by_tile

TURNS_SHOWN = 2


class Turn(TypedDict):
    verdict: Literal["good", "equal", "missed"]
    number: int
    hand: list[str]
    tiles: list[str]
    """The drawn tile, or the discards that were there to take."""
    chosen: str
    other: str
    chosen_chance: float
    other_chance: float
    reason: Message | None


class Review(TypedDict):
    grouping: GroupingView
    best: GroupingView
    moved: list[str]
    turns: list[Turn]


def review(played: Round, seat: int) -> Review:
    check_seat(seat, played.game.players)
    own, best = played.grouping(seat), played.best_groupings[seat]
    before, after = lane_by_tile(own.lanes), lane_by_tile(best.lanes)
    moved = [tile for tile in played.game.hands[seat] if before.get(tile) != after.get(tile)]
    views = [
        (game.view(seat), move)
        for game, move in zip(played.moments(), played.actions, strict=False)
    ]
    turns = [judge(view, action) for view, action in views if len(view.legal_actions) > 1]
    shown = sorted(turns, key=_interest, reverse=True)[:TURNS_SHOWN]
    return {
        "grouping": itemise(own),
        "best": itemise(best),
        "moved": written(moved),
        "turns": sorted(shown, key=lambda turn: turn["number"]),
    }


def judge(view: View, chosen: Action) -> Turn:
    """Judged on the view of that moment, and never on how the tiles then fell."""
    estimates = chances(view)
    other = max((each for each in estimates if each != chosen), key=estimates.__getitem__)
    lead = estimates[chosen] - estimates[other]
    is_close = abs(lead) < ABOUT_EQUAL
    ends = "keep", "discard", "take"
    return {
        "verdict": "equal" if is_close else "good" if lead > 0 else "missed",
        "number": 1 + sum(e.seat == view.seat and e.kind in ends for e in view.events),
        "hand": written(view.hand),
        "tiles": written([view.drawn] if view.drawn else [each.tile for each in view.discards]),
        "chosen": str(chosen),
        "other": str(other),
        "chosen_chance": estimates[chosen],
        "other_chance": estimates[other],
        "reason": None if is_close else explain(view, chosen if lead > 0 else other)[1],
    }


def in_english(words: Message) -> str:
    params = words["params"]
    suit = {"suit": say(f"suit.{params['suit']}")} if "suit" in params else {}
    return say(words["code"], **{**params, **suit})


def _interest(turn: Turn) -> tuple[bool, float]:
    """There is most to learn from a miss, and then from whatever had most at stake."""
    return turn["verdict"] == "missed", abs(turn["chosen_chance"] - turn["other_chance"])
