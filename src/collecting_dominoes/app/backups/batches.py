"""Gives a worker a few games or sheets at a time, so that other jobs can run in between."""

from collections.abc import AsyncIterator, Callable, Sequence
from typing import TypeVar

from collecting_dominoes.app.workers import Workers

T = TypeVar("T")
R = TypeVar("R")

BATCH = 50


async def map_in_batches(
    workers: Workers, work: Callable[[T], R], items: Sequence[T]
) -> AsyncIterator[R]:
    for start in range(0, len(items), BATCH):
        for result in await workers.run("low", _map, work, items[start : start + BATCH]):
            yield result


def _map(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return list(map(work, items))
