"""Adding up rounds, at a table or on a score sheet."""

from collections.abc import Iterable, Sequence


def totals(rounds: Iterable[Sequence[int | None]], players: int) -> list[int]:
    rounds = list(rounds)
    return [sum(scores[player] or 0 for scores in rounds) for player in range(players)]


def leaders(scores: Sequence[int]) -> list[int]:
    """The highest score wins, and equal scores share the win."""
    return [player for player, score in enumerate(scores) if score == max(scores)]
