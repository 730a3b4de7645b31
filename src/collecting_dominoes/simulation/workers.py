"""Runs numbered jobs on several cores.

loky's workers never import the main script, so that needs no guard. What it or a notebook's cell
defines is sent to them whole, by cloudpickle.
"""

import pickle
import signal
import sys
import warnings
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from typing import Any, TypeVar

import cloudpickle
import loky

from collecting_dominoes.errors import DominoError
from collecting_dominoes.messages import say

T = TypeVar("T")

MOST_ON_WINDOWS = 61
"""Windows waits on 63 things at once, and the pool has two of its own."""


def worker_count(wanted: int | None, jobs: int) -> int:
    """One for each core unless told otherwise, and never more than can be used."""
    count = min(wanted or loky.cpu_count(), jobs)
    return min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count


def map_jobs(job: Callable[[int], T], jobs: int, workers: int) -> Iterator[T]:
    """What `map(job, range(jobs))` gives."""
    if workers > 1:
        try:
            return _in_parallel(cloudpickle.dumps(job), jobs, workers)
        except Exception as error:  # Pickling runs a bot's own code, which may raise anything.
            warnings.warn(say("simulate.one_core", problem=str(error)), stacklevel=3)
    return map(job, range(jobs))


def _in_parallel(job: bytes, jobs: int, workers: int) -> Iterator[Any]:
    """Only a few jobs wait at a time, so memory does not grow with their number."""
    ignore_ctrl_c = signal.SIGINT, signal.SIG_IGN
    pool = loky.ProcessPoolExecutor(workers, initializer=signal.signal, initargs=ignore_ctrl_c)
    waiting: deque[Future[Any]] = deque()
    try:
        for number in range(jobs):
            waiting.append(pool.submit(_do, job, number))
            if len(waiting) > 2 * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting[0].result()
            waiting.popleft()
    except BrokenExecutor as error:
        raise DominoError("worker_lost") from error
    finally:
        pool.shutdown(kill_workers=bool(waiting))


def _do(job: bytes, number: int) -> Any:
    try:
        work = pickle.loads(job)
    except Exception as error:
        raise DominoError("bot_not_sent", problem=error) from error
    return work(number)
