"""The first lesson: a real game on a fixed deal, with one idea at each step."""

from typing_extensions import TypedDict

from collecting_dominoes.learn.hints import grouping_hint, words
from collecting_dominoes.match import Match, Options, Seat
from collecting_dominoes.messages import Message
from collecting_dominoes.rules import Action, parse_tiles

# Against two easy bots each idea comes up by itself, the expert would make every move that is
# taught, and the learner wins.
WALL = parse_tiles(
    "3-2 4-1 4-2 2-0 5-3 5-1 4-0 3-3 2-1 5-2 4-4 6-1 2-2 6-4"
    " 6-2 5-5 3-1 6-3 5-0 1-0 6-6 1-1 0-0 6-0 5-4 3-0 6-5 4-3"
)
SEATS = Seat(picture="fox"), Seat(picture="owl", bot="easy"), Seat(picture="cat", bot="easy")

# The learner's actions in order, each with what is said about it and perhaps a note before that.
_SCRIPT = (
    ("draw", words("lesson.draw"), "welcome"),
    ("keep", words("lesson.keep", suit=2), None),
    ("draw", words("lesson.draw_again"), None),
    ("keep", words("lesson.keep_pair"), None),
    ("draw", words("lesson.go_on"), None),
    ("keep", words("lesson.keep_both"), None),
    ("draw", words("lesson.draw_again"), None),
    ("keep", words("lesson.keep", suit=6), None),
    ("draw", words("lesson.draw_again"), None),
    ("keep", words("lesson.keep", suit=6), None),
    ("draw", words("lesson.draw_again"), None),
    ("discard", words("lesson.discard"), None),
    ("take 6-0", words("lesson.take"), "dead"),
    ("draw", words("lesson.last_draw"), None),
    ("keep", words("lesson.keep", suit=6), None),
)


class Step(TypedDict):
    """What to say, and what to point at: an action, a half of a tile, or else Done."""

    note: str | None
    says: Message
    action: str | None
    tile: str | None
    suit: int | None


def lesson_match() -> Match:
    return Match.lobby(SEATS, Options()).deal(WALL)


def lesson_step(match: Match) -> Step | None:
    """None while there is nothing for the learner to do, or if they have left the script.

    A lesson that an earlier release dealt is played freely, and guided again for its grouping.
    """
    if match.phase == "grouping":
        return _grouping_step(match)
    view = match.round.game.view(0)
    made = [event.kind for event in view.events if event.seat == 0 and event.kind != "dead"]
    taught = [Action.parse(action).kind for action, _, _ in _SCRIPT[: len(made)]]
    if match.round.wall != WALL or made != taught or len(made) == len(_SCRIPT):
        return None
    action, says, note = _SCRIPT[len(made)]
    if action not in map(str, view.legal_actions):
        return None
    return {"note": note, "says": says, "action": action, "tile": None, "suit": None}


def _grouping_step(match: Match) -> Step:
    lanes = match.round.lanes[0]
    hint = grouping_hint(match.round.game.hands[0], lanes)
    if hint is None:
        cost = -match.round.grouping(0).penalty
        says = words("lesson.unmatched", count=cost) if cost else words("lesson.all_matched")
        return {"note": None, "says": says, "action": None, "tile": None, "suit": None}
    suit = hint["suit"] or 0
    says = words("lesson.grow" if suit in lanes else "lesson.begin_group", suit=suit)
    note = None if lanes else "groups"
    return {"note": note, "says": says, "action": None, "tile": hint["tile"], "suit": suit}
