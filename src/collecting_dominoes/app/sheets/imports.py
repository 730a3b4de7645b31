"""Previewing and importing a score sheet's file. Scoring its hands is slow, so it has progress."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.sheets.service import Sheets
from collecting_dominoes.app.sheets.stored import Encoded, encode
from collecting_dominoes.app.workers import Pickled, Workers
from collecting_dominoes.messages import Message
from collecting_dominoes.sheets import Grid, Marks, Scores, read_grid
from collecting_dominoes.sheets.files import grid_of_file
from collecting_dominoes.sheets.preview import Preview, preview

BATCH = 400
"""Lines that are scored in one job. Other jobs can run between two batches."""
CACHE_SECONDS = 300


@dataclass
class Upload:
    content: bytes
    batches: list[Pickled[Grid]]
    other_tabs: list[Message]
    scores: list[Pickled[Scores]] = field(default_factory=list)
    """One for each batch, or none yet."""


class Imports:
    """The page sends a file again with each new mark, so the last one previewed is cached."""

    def __init__(self, sheets: Sheets, workers: Workers) -> None:
        self._sheets, self._workers = sheets, workers
        self._cached: Upload | None = None
        self._expiry: asyncio.TimerHandle | None = None

    async def open(self, content: bytes) -> Upload:
        if self._cached and self._cached.content == content:
            return self._cached
        return Upload(content, *await self._workers.run("low", _split, content))

    async def score(self, upload: Upload) -> AsyncIterator[float]:
        """Score the hands ahead of `preview` or `save`, yielding the share that is done."""
        if upload.scores:
            return
        scores = []
        for batch in upload.batches:
            scores.append(await self._workers.run("low", _score, batch))
            yield len(scores) / len(upload.batches)
        upload.scores = scores

    async def preview(self, upload: Upload, marks: Marks) -> Preview:
        if self._expiry:
            self._expiry.cancel()
        self._cached = upload
        self._expiry = asyncio.get_running_loop().call_later(CACHE_SECONDS, self._clear_cache)
        return await self._workers.run("low", _preview, upload, marks)

    async def save(self, caller: Caller, upload: Upload, marks: Marks) -> str:
        """The new sheet's id."""
        return await self._sheets.add(caller, await self._workers.run("low", _sheet, upload, marks))

    def _clear_cache(self) -> None:
        self._cached = None


def _split(content: bytes) -> tuple[list[Pickled[Grid]], list[Message]]:
    grid, other_tabs = grid_of_file(content)
    return [Pickled(grid[at : at + BATCH]) for at in range(0, len(grid), BATCH)], other_tabs


def _score(batch: Pickled[Grid]) -> Pickled[Scores]:
    scores = Scores()
    scores.add(batch.open())
    return Pickled(scores)


def _join(upload: Upload) -> tuple[Grid, Scores]:
    scores = Scores()
    for batch in upload.scores:
        scores.update(batch.open())
    return [line for batch in upload.batches for line in batch.open()], scores


def _preview(upload: Upload, marks: Marks) -> Preview:
    grid, scores = _join(upload)
    reading = read_grid(grid, marks, scores)
    reading.passed_over[:0] = upload.other_tabs
    return preview(grid, marks, reading)


def _sheet(upload: Upload, marks: Marks) -> Encoded:
    grid, scores = _join(upload)
    return encode(read_grid(grid, marks, scores).sure_sheet())
