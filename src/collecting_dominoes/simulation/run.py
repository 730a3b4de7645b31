"""Dividing a simulation into shares, and adding up what comes back."""

import os
import secrets
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import replace

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules.game import check_players
from collecting_dominoes.simulation.engines import Share
from collecting_dominoes.simulation.entrants import Entrant, maker_of, name_of
from collecting_dominoes.simulation.tally import Results, Tally

DEALS_ON_ARRAYS = 8192
DEALS_ONE_BY_ONE = 8


def simulate(
    bots: Sequence[Entrant],
    games: int,
    seed: int | None = None,
    *,
    paired: bool = False,
    workers: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Results:
    """Play `bots` against each other, rotating the seats. One seed gives one result.

    `paired` plays each deal from every seat, which narrows the intervals. `progress` is told how
    many games have been played so far.
    """
    check_players(len(bots))
    if isinstance(games, float) or games < 1 or (paired and games % len(bots)):
        raise DominoError("paired_games" if paired else "game_count", games=games, count=len(bots))
    for entrant in bots:
        maker_of(entrant)
    whole = Share(tuple(bots), games, secrets.randbits(64) if seed is None else seed, 0, paired)
    size = len(bots) * (DEALS_ON_ARRAYS if whole.is_batched else DEALS_ONE_BY_ONE)
    shares = (
        replace(whole, games=min(size, games - start), number=start // size)
        for start in range(0, games, size)
    )
    workers = 1 if whole.is_batched else min(workers or _cores(), -(-games // size))
    total = None
    for tally in map(Share.play, shares) if workers == 1 else _in_parallel(shares, workers):
        total = total + tally if total else tally
        if progress:
            progress(total.games)
    assert total
    return total.results(list(map(name_of, bots)), paired=paired)


def _in_parallel(shares: Iterator[Share], workers: int) -> Iterator[Tally]:
    """Only a few shares wait at a time, so memory does not grow with the number of games."""
    ignore_ctrl_c = signal.SIGINT, signal.SIG_IGN
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=ignore_ctrl_c)
    try:
        waiting: deque[Future[Tally]] = deque()
        for share in shares:
            waiting.append(pool.submit(share.play))
            if len(waiting) > 2 * workers:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
