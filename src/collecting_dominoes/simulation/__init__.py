"""Bots against bots, and the statistics."""

from collecting_dominoes.simulation.run import simulate
from collecting_dominoes.simulation.tally import BotResult, Results, SeatResult

__all__ = ["BotResult", "Results", "SeatResult", "simulate"]
