"""The journey: seven lands, each with an animal, an idea and ten stops."""

from collecting_dominoes.learn.journey.lands import LANDS
from collecting_dominoes.learn.journey.matches import match_stars
from collecting_dominoes.learn.journey.player_progress import Progress, progress
from collecting_dominoes.learn.journey.stops import land_puzzles, stop

__all__ = ["LANDS", "Progress", "land_puzzles", "match_stars", "progress", "stop"]
