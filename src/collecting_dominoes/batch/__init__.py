"""Scores many hands and plays many games at once with numpy. Tests check it against `rules`.

A hand is a mask of 28 bits, in which tile `b-a` (a ≤ b) is bit `b * (b + 1) // 2 + a`.
"""

from collecting_dominoes.batch.games import ACTIONS, Games, Observation
from collecting_dominoes.batch.masks import to_mask, to_tiles
from collecting_dominoes.batch.scores import best_scores

__all__ = ["ACTIONS", "Games", "Observation", "best_scores", "to_mask", "to_tiles"]
