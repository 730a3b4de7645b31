"""Old names for two members of `Match`."""

from collecting_dominoes.match.state import Match

with_answer = Match.with_answer


def stood_in_for(match: Match) -> list[int]:
    return match.stood_in_for
