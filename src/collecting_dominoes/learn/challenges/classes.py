"""A teacher's puzzles, which are the same in a link as on a worksheet."""

from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.challenges.code import read_code
from collecting_dominoes.learn.challenges.kinds import ClassChallenge
from collecting_dominoes.learn.journey import land_puzzles
from collecting_dominoes.learn.puzzles import Hand, puzzles

Source = int | str
"""A level, or a land's id."""


def puzzles_from(source: Source, seed: int, count: int) -> list[Hand]:
    if isinstance(source, str):
        return land_puzzles(source, seed, count)
    return puzzles(source, seed, count)


def read_work(code: str) -> ClassChallenge:
    if not isinstance(work := read_code(code), ClassChallenge):
        raise DominoError("challenge_damaged")
    return work


def class_challenge(source: Source, seed: int, count: int) -> ClassChallenge:
    hands = tuple(puzzles_from(source, seed, count))
    if isinstance(source, str):
        return ClassChallenge(hands, seed, land=source)
    return ClassChallenge(hands, seed, level=source)
