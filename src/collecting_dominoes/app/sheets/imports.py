"""Score sheets on their way in from files, and out to them."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

from pydantic_core import to_json

from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.sheets.binder import Binder
from collecting_dominoes.app.sheets.service import Asked, Sheets
from collecting_dominoes.app.workers import Pickled, Workers
from collecting_dominoes.sheets import Grid, Marks, PassedOver, Scores, Sheet, understand, write_csv
from collecting_dominoes.sheets.files import grid_of_file, write_xlsx
from collecting_dominoes.sheets.preview import preview

BATCH = 400
"""Lines that are scored in one thought. Other thoughts, and news of progress, come between."""
REMEMBERED_SECONDS = 300


@dataclass
class OpenFile:
    content: bytes
    batches: list[Pickled[Grid]]
    other_tabs: list[PassedOver]
    scores: list[Pickled[Scores]] | None = None
    """For each batch, once all have been scored."""

    def unpacked(self) -> tuple[Grid, Scores]:
        scores = Scores()
        for some in self.scores or ():
            scores.update(some.open())
        return [line for batch in self.batches for line in batch.open()], scores


class Imports:
    """News is answered as JSON, a line at a time."""

    def __init__(self, sheets: Sheets, workers: Workers) -> None:
        self._sheets, self._workers = sheets, workers
        self._latest: OpenFile | None = None
        self._forgetting: asyncio.TimerHandle | None = None

    async def open(self, content: bytes) -> OpenFile:
        if self._latest and self._latest.content == content:
            return self._latest
        return OpenFile(content, *await self._workers.run("low", _batches, content))

    async def preview(self, file: OpenFile, marks: Marks) -> AsyncIterator[bytes]:
        async for news in self._score(file):
            yield news
        self._remember(file)
        yield await self._workers.run("low", _preview, file, marks)

    async def save(self, caller: Caller, file: OpenFile, marks: Marks) -> bytes:
        async for _ in self._score(file):
            pass
        return await self._sheets.view(await self._add(caller, file, marks))

    async def save_with_progress(
        self, caller: Caller, file: OpenFile, marks: Marks
    ) -> AsyncIterator[bytes]:
        async for news in self._score(file):
            yield news
        yield to_json({"id": (await self._add(caller, file, marks)).sheet_id})

    async def csv(self, sheet_id: str, caller: Caller) -> bytes:
        binder = await self._sheets.whole(sheet_id, caller)
        return await self._workers.run("low", _written, write_csv, binder)

    async def xlsx(self, sheet_id: str, caller: Caller) -> bytes:
        binder = await self._sheets.whole(sheet_id, caller)
        return await self._workers.run("low", _written, write_xlsx, binder)

    async def _add(self, caller: Caller, file: OpenFile, marks: Marks) -> Asked:
        return await self._sheets.add(caller, await self._workers.run("low", _binder, file, marks))

    async def _score(self, file: OpenFile) -> AsyncIterator[bytes]:
        """Yields news of the share that is done."""
        if file.scores is not None:
            return
        scores = []
        for batch in file.batches:
            scores.append(await self._workers.run("low", _scores, batch))
            yield to_json({"done": len(scores) / len(file.batches)})
        file.scores = scores

    def _remember(self, file: OpenFile | None) -> None:
        """A file comes again with each new mark, and to be saved. It need not be scored again."""
        self._latest = file
        if self._forgetting:
            self._forgetting.cancel()
        if file:
            loop = asyncio.get_running_loop()
            self._forgetting = loop.call_later(REMEMBERED_SECONDS, self._remember, None)


def _batches(content: bytes) -> tuple[list[Pickled[Grid]], list[PassedOver]]:
    grid, other_tabs = grid_of_file(content)
    return [Pickled(grid[at : at + BATCH]) for at in range(0, len(grid), BATCH)], other_tabs


def _scores(batch: Pickled[Grid]) -> Pickled[Scores]:
    scores = Scores()
    scores.add(batch.open())
    return Pickled(scores)


def _preview(file: OpenFile, marks: Marks) -> bytes:
    grid, scores = file.unpacked()
    reading = understand(grid, marks, scores)
    reading.passed_over[:0] = file.other_tabs
    return to_json({"preview": preview(grid, marks, reading)})


def _binder(file: OpenFile, marks: Marks) -> Binder:
    grid, scores = file.unpacked()
    return Binder.of(understand(grid, marks, scores).sure_sheet())


def _written(write: Callable[[Sheet], bytes], binder: Binder) -> bytes:
    return write(binder.whole())
