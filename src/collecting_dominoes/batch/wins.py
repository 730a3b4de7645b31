"""Who won, in many games at once."""

import numpy as np
from numpy.typing import NDArray

from collecting_dominoes.batch.masks import Scores

WHOLE_WIN = 12
"""Wins are counted in twelfths, which two, three or four winners can share exactly."""


def win_shares(scores: Scores) -> NDArray[np.uint8]:
    """For scores with a row for each seat: each seat's share of each game's win."""
    winners = (scores == scores.max(axis=0)).view(np.uint8)
    shares: NDArray[np.uint8] = winners * (WHOLE_WIN // winners.sum(axis=0, dtype=np.uint8))
    return shares
