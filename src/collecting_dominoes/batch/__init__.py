"""The same rules on arrays: many hands or games at once.

A hand is a mask of 28 bits, in which tile `b-a` (a ≤ b) is bit `b * (b + 1) // 2 + a`.
"""

from collecting_dominoes.batch.games import ACTIONS, Games, Observation
from collecting_dominoes.batch.masks import to_mask, to_tiles
from collecting_dominoes.batch.scores import best_scores

__all__ = ["ACTIONS", "Games", "Observation", "best_scores", "to_mask", "to_tiles"]
