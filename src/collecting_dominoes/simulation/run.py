"""Dividing a simulation into jobs, and adding up what comes back."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

import numpy as np

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules.arguments import as_integer, integer_or_none, wrong_argument
from collecting_dominoes.simulation.engines import Job
from collecting_dominoes.simulation.entrants import GivenBot, entrants_of
from collecting_dominoes.simulation.tally import Results, Tally
from collecting_dominoes.simulation.workers import map_jobs, worker_count

DEALS_BATCHED = 8192
DEALS_ONE_BY_ONE = 8
MOST_COPIES = 64
"""Of a ready-made bot, which may be large. Each job has one."""


def simulate(
    bots: Iterable[GivenBot],
    games: int,
    seed: int | None = None,
    *,
    paired: bool = False,
    workers: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Results:
    """Play `bots` against each other, rotating the seats. One seed gives one result.

    A bot is a name, `"module:Class"`, a class or an instance. `paired` plays each deal from every
    seat, which narrows the intervals. `progress` is told how many games have been played so far.
    """
    whole = _checked(bots, games, seed, paired)
    if workers is not None and (workers := as_integer(workers, "workers")) < 0:
        raise wrong_argument("workers", "a number of processes", workers)
    if progress is not None and not callable(progress):
        raise wrong_argument("progress", "a function", progress)
    size = _job_size(whole)
    jobs = -(-whole.games // size)
    workers = 1 if whole.is_batched else worker_count(workers, jobs)
    total = None
    for tally in map_jobs(partial(_play_job, whole, size), jobs, workers):
        total = total + tally if total else tally
        if progress is not None:
            progress(total.games)
    assert total
    return total.results([entrant.name for entrant in whole.entrants], paired=whole.paired)


def _checked(bots: Iterable[GivenBot], games: int, seed: int | None, paired: bool) -> Job:
    """All the games, as one job."""
    entrants = entrants_of(bots)
    if not isinstance(paired, int | np.bool_ | None):
        raise wrong_argument("paired", "True or False", paired)
    count = integer_or_none(games)
    if count is None or count < 1:
        given = repr(games) if count is None else count
        raise DominoError("game_count", games=given).about("games")
    if paired and count % len(entrants):
        raise DominoError("paired_games", games=count, count=len(entrants)).about("games")
    seed = secrets.randbits(64) if seed is None else as_integer(seed, "seed")
    return Job(entrants, count, seed, 0, bool(paired))


def _job_size(whole: Job) -> int:
    """It does not depend on the number of workers, so neither do the results."""
    players = len(whole.entrants)
    deals = DEALS_BATCHED if whole.is_batched else DEALS_ONE_BY_ONE
    if any(entrant.is_ready_made for entrant in whole.entrants):
        deals = max(deals, -(-whole.games // (players * MOST_COPIES)))
    return players * deals


def _play_job(whole: Job, size: int, number: int) -> Tally:
    return replace(whole, games=min(size, whole.games - number * size), number=number).play()
