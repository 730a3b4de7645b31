"""A challenge as the page is shown it. A round's wall is not shown."""

from typing import Literal

from typing_extensions import TypedDict

from collecting_dominoes.learn.challenges.code import write_code
from collecting_dominoes.learn.challenges.kinds import (
    Challenge,
    Challenger,
    ClassChallenge,
    PuzzleChallenge,
    RoundChallenge,
)
from collecting_dominoes.learn.puzzles import PuzzleView, puzzle_view


class RivalView(TypedDict):
    bot: str
    stands_in: bool


class ChallengeView(TypedDict):
    code: str
    kind: Literal["round", "puzzle", "class"]
    challenger: Challenger | None
    rivals: list[RivalView]
    puzzles: list[PuzzleView]
    show_cost: bool
    land: str | None
    level: int | None
    sheet: int | None
    name: str
    step: int | None
    hints: bool


def challenge_view(challenge: Challenge) -> ChallengeView:
    view: ChallengeView = {
        "code": write_code(challenge),
        "kind": "round",
        "challenger": None,
        "rivals": [],
        "puzzles": [],
        "show_cost": True,
        "land": None,
        "level": None,
        "sheet": None,
        "name": "",
        "step": None,
        "hints": True,
    }
    match challenge:
        case RoundChallenge(challenger, rivals=rivals):
            seated: list[RivalView] = [{"bot": r.bot, "stands_in": r.stands_in} for r in rivals]
            return {**view, "challenger": challenger, "rivals": seated}
        case PuzzleChallenge(challenger, hand):
            puzzles = [puzzle_view(hand)]
            return {**view, "kind": "puzzle", "challenger": challenger, "puzzles": puzzles}
        case ClassChallenge(hands, sheet, level, land, name, step, hints):
            return {
                **view,
                "kind": "class",
                "puzzles": list(map(puzzle_view, hands)),
                "show_cost": challenge.shows_cost,
                "land": land,
                "level": level,
                "sheet": sheet,
                "name": name,
                "step": step,
                "hints": hints,
            }
