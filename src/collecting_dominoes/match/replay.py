"""A scored round, moment by moment, with every hand face up."""

from typing_extensions import TypedDict

from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.match.round import Round
from collecting_dominoes.match.state import Match
from collecting_dominoes.match.views import PlayView, ResultView, play_view, results
from collecting_dominoes.rules.itemised import written


class FaceUpView(PlayView):
    hands: list[list[str]]


class ReplayView(TypedDict):
    moments: list[FaceUpView]
    results: list[ResultView]


def scored_round(match: Match, number: int) -> Round:
    """Round `number`, counting from 1, if nothing in it is secret any more."""
    if not 1 <= number <= len(match.rounds):
        raise DominoError("no_such_round", number=number)
    if not match.rounds[number - 1].is_scored:
        raise ConflictError("round_not_scored")
    return match.rounds[number - 1]


def replay_view(played: Round) -> ReplayView:
    moments: list[FaceUpView] = [
        {
            **play_view(game.view()),
            "drawn": str(game.drawn) if game.drawn else None,
            "hands": [written(hand) for hand in game.hands],
        }
        for game in played.moments()
    ]
    return {"moments": moments, "results": results(played)}
