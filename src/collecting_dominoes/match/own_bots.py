"""A seat that a user's own bot plays. The table knows its name, and nothing of its code."""

from collecting_dominoes.match.state import Match
from collecting_dominoes.rules import Action, Lanes


def with_answer(match: Match, seat: int, answer: Action | Lanes | None, seed: int | None) -> Match:
    """Its move or its grouping. With no answer the stand-in gives one, which counts as help."""
    if answer is None:
        stand_in, view = match.bot_turn(seat, seed)
        match = match.with_help(seat)
        answer = stand_in.choose(view) if view.legal_actions else stand_in.group(view.hand).lanes
    if isinstance(answer, Action):
        return match.act(seat, answer)
    return match.group(seat, answer, done=True)


def stood_in_for(match: Match) -> list[int]:
    """The own bots for which the stand-in has played in this round."""
    helped = enumerate(match.latest.helped if match.latest else ())
    return [seat for seat, was_helped in helped if was_helped and match.seats[seat].has_own_bot]
