"""Running sums over games, and the results that are worked out from them."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from collecting_dominoes.batch.masks import Scores
from collecting_dominoes.batch.scores import WHOLE_WIN, win_shares
from collecting_dominoes.rules.drawable import Drawable

_Z = NormalDist().inv_cdf(0.975)

Sums = NDArray[np.int64]


@dataclass(frozen=True)
class BotResult:
    bot: str
    win_share: float
    interval: tuple[float, float]
    mean_score: float


@dataclass(frozen=True)
class SeatResult:
    win_share: float
    mean_score: float


@dataclass(frozen=True)
class Results(Drawable):
    games: int
    decisions: int
    results: tuple[BotResult, ...]
    seats: tuple[SeatResult, ...]
    """In order of play: the first is whichever bot started."""


@dataclass(frozen=True)
class Tally:
    """Whole numbers only, so that the order in which tallies are added changes nothing."""

    games: int
    decisions: int
    wins: Sums
    """By bot and seat, as are `points`."""
    points: Sums
    squared_deal_wins: Sums
    """By bot, with paired deals: the sum of the squares of what it won on each deal."""

    @staticmethod
    def of(rotations: list[tuple[Scores, int]], *, paired: bool) -> "Tally":
        """From each rotation's scores, by seat and game, and its number of decisions."""
        players = len(rotations[0][0])
        wins, points = np.zeros((2, players, players), dtype=np.int64)
        seats, by_bot = np.arange(players), []
        for shift, (scores, _) in enumerate(rotations):
            shares = win_shares(scores)
            wins[seats - shift, seats] = shares.sum(axis=1)
            points[seats - shift, seats] = scores.sum(axis=1)
            by_bot.append(np.roll(shares, -shift, axis=0))
        by_deal = np.sum(by_bot, axis=0, dtype=np.int64) if paired else np.zeros_like(wins)
        games = sum(scores.shape[1] for scores, _ in rotations)
        decisions = sum(decisions for _, decisions in rotations)
        return Tally(games, decisions, wins, points, (by_deal**2).sum(axis=1))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(mine + vars(other)[name] for name, mine in vars(self).items()))

    def results(self, names: list[str], *, paired: bool) -> Results:
        shares, means = self.wins / (WHOLE_WIN * self.games), self.points / self.games
        bots = []
        for bot, name in enumerate(names):
            share = float(shares[bot].sum())
            spread = self._paired_interval(bot, share) if paired else _wilson(share, self.games)
            interval = max(min(spread[0], share), 0.0), min(max(spread[1], share), 1.0)
            bots.append(BotResult(name, share, interval, float(means[bot].sum())))
        seats = map(SeatResult, shares.sum(axis=0).tolist(), means.sum(axis=0).tolist())
        return Results(self.games, self.decisions, tuple(bots), tuple(seats))

    def _paired_interval(self, bot: int, share: float) -> tuple[float, float]:
        """The games of one deal are not independent, so the deal is the unit that is counted."""
        players = len(self.wins)
        deals = self.games // players
        if deals < 30:  # Too few to measure their own spread.
            return _wilson(share, deals)
        mean_square = self.squared_deal_wins[bot] / (deals * (WHOLE_WIN * players) ** 2)
        reach = _Z * sqrt(max(mean_square - share**2, 0) / (deals - 1))
        return share - reach, share + reach


def _wilson(share: float, count: int) -> tuple[float, float]:
    """Wilson's interval. Shared wins only narrow the true spread, so it errs on the wide side."""
    pull = _Z**2 / count
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * max(share * (1 - share), 0) + pull**2 / 4) / (1 + pull)
    return centre - reach, centre + reach
