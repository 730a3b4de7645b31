"""Score sheets for real tiles. Each belongs to the device that made it."""

import json
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypedDict, cast

from pydantic_core import to_json

from collecting_dominoes.app import limits
from collecting_dominoes.app.errors import LimitError, NotFoundError
from collecting_dominoes.app.identity import Caller, new_id
from collecting_dominoes.app.locks import Locks, retried
from collecting_dominoes.app.rooms.stored import read_summary
from collecting_dominoes.app.sheets.binder import Binder, Cover, Pages, pages_of
from collecting_dominoes.app.store import Listed, SavedSheet, Store
from collecting_dominoes.app.workers import Priority, Workers, read_list
from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.sheets import Cell, Sheet
from collecting_dominoes.sheets.sheet import Scoring

SHORT_TEXT = 30_000
"""As much of a stored sheet as can be read at a glance: two full pages."""

Edit = Callable[[Sheet, int], Sheet]
"""Is given some of a sheet's pages, and how many rounds come before them."""
Needs = Callable[[Cover], range]
"""Says which rounds must be fetched."""


class SheetSummary(TypedDict):
    id: str
    updated: float
    players: list[str]
    rounds: int
    totals: list[int]
    restored: bool
    """Whether it is just as a backup brought it."""


@dataclass(frozen=True)
class Asked:
    """Which sheet, for whom, as it was last seen, and how much of it to answer with."""

    sheet_id: str
    caller: Caller
    revision: int | None = None
    last: int | None = None
    before: int | None = None

    def rounds(self, cover: Cover) -> range:
        stop = cover.rounds if self.before is None else min(self.before - 1, cover.rounds)
        return range(0 if self.last is None else max(stop - self.last, 0), stop)


class Sheets:
    """A view is answered as JSON, since its rounds are stored that way."""

    def __init__(self, store: Store, workers: Workers) -> None:
        self._store, self._workers = store, workers
        self._locks = Locks()

    async def create(self, caller: Caller, players: list[str], scoring: Scoring | None) -> bytes:
        binder = Binder.of(Sheet.for_players(players).scored(scoring))
        return await self.view(await self.add(caller, binder))

    async def add(self, caller: Caller, binder: Binder) -> Asked:
        asked = Asked(new_id(), caller)
        await self._save(asked, binder.cover, binder.pages, time.time(), None)
        return asked

    async def restore(
        self, sheet_id: str, caller: Caller, binder: Binder, updated: float, replacing: float | None
    ) -> None:
        asked, cover, emptied = Asked(sheet_id, caller), binder.cover, {}
        if replacing is not None:
            old = (await self._open(asked, _no_round))[1].cover
            cover = cover.model_copy(update={"revision": old.revision + 1})
            emptied = dict.fromkeys(pages_of(range(old.rounds)), "")
        pages = {**emptied, **binder.pages}
        await self._save(asked, cover, pages, updated, replacing, restored=True)

    async def of(self, caller: Caller) -> bytes:
        """A list of `SheetSummary`."""
        return await read_list(
            self._workers, _summaries, await self._store.sheets_of(caller.device.id)
        )

    async def whole(self, sheet_id: str, caller: Caller) -> Binder:
        return (await self._open(Asked(sheet_id, caller), _every_round))[1]

    async def view(self, asked: Asked) -> bytes:
        _, binder = await self._open(asked, asked.rounds)
        return binder.view(asked.sheet_id, asked.rounds(binder.cover))

    async def delete(self, sheet_id: str, caller: Caller) -> None:
        if not await self._store.delete_sheet(sheet_id, caller.device.id):
            raise NotFoundError("no_such_sheet")

    async def rename(self, asked: Asked, players: list[str]) -> bytes:
        return await self._change(asked, _no_round, _edit(Sheet.renamed, players))

    async def set_scoring(self, asked: Asked, scoring: Scoring) -> bytes:
        return await self._change(asked, _no_round, _edit(Sheet.scored, scoring))

    async def add_player(self, asked: Asked, name: str) -> bytes:
        return await self._change(asked, _every_round, _edit(Sheet.joined_by, name))

    async def fill_cell(self, asked: Asked, number: int, player: int, cell: Cell | None) -> bytes:
        edit = _edit(Sheet.with_cell, player, cell, at=number)
        return await self._change(asked, _round(number), edit)

    async def fill_round(self, asked: Asked, number: int, cells: dict[int, Cell | None]) -> bytes:
        return await self._change(asked, _round(number), _edit(Sheet.with_cells, cells, at=number))

    async def insert_round(self, asked: Asked, number: int, cells: Sequence[Cell | None]) -> bytes:
        onwards = _round(number, onwards=True)
        return await self._change(asked, onwards, _edit(Sheet.with_round, cells, at=number))

    async def delete_round(self, asked: Asked, number: int) -> bytes:
        onwards = _round(number, onwards=True, may_be_new=False)
        return await self._change(asked, onwards, _edit(Sheet.without_round, at=number))

    @retried
    async def _change(self, asked: Asked, needs: Needs, edit: Edit) -> bytes:
        """`edit` gets the pages of the rounds that it `needs`."""
        async with self._locks[asked.sheet_id]:
            saved, old = await self._open(asked, needs, checking=True)
            is_long = sum(map(len, old.pages.values())) > SHORT_TEXT
            priority: Priority = "low" if is_long else "inline"
            new = await self._workers.run(priority, old.edited, pages_of(needs(old.cover)), edit)
            if new.cover != old.cover:
                # The time tells one state of a sheet from the next, even on a coarse clock.
                updated = max(time.time(), math.nextafter(saved.updated, math.inf))
                await self._save(asked, new.cover, new.pages, updated, saved.updated)
            shown = asked.rounds(new.cover)
            is_at_hand = new.pages.keys() >= set(pages_of(shown))
            return new.view(asked.sheet_id, shown) if is_at_hand else await self.view(asked)

    @retried
    async def _open(
        self, asked: Asked, needs: Needs, *, checking: bool = False
    ) -> tuple[SavedSheet, Binder]:
        saved = await self._store.sheet(asked.sheet_id)
        if not saved or saved.device != asked.caller.device.id:
            raise NotFoundError("no_such_sheet")
        priority: Priority = "low" if len(saved.sheet) > SHORT_TEXT else "inline"
        binder = await self._workers.run(priority, Binder.read, saved.sheet)
        if checking and asked.revision not in (None, binder.cover.revision):
            raise ConflictError("stale_sheet", revision=binder.cover.revision)
        wanted = pages_of(needs(binder.cover))
        if binder.pages or not wanted:
            return saved, binder
        return saved, Binder(binder.cover, await self._store.sheet_pages(saved, wanted))

    async def _save(
        self,
        asked: Asked,
        cover: Cover,
        pages: Pages,
        updated: float,
        replacing: float | None,
        *,
        restored: bool = False,
    ) -> None:
        if replacing is None and await self._store.count("sheets") >= limits.MOST_SHEETS:
            raise LimitError("too_many_stored", limit=limits.MOST_SHEETS)
        summary = cover.model_dump(include={"players", "rounds", "totals"}) | {"restored": restored}
        texts = json.dumps(summary), cover.model_dump_json()
        saved = SavedSheet(asked.sheet_id, asked.caller.device.id, updated, *texts)
        await self._store.save_sheet(saved, replacing, pages)


def summary_of(sheet: Listed) -> SheetSummary:
    blank = {"players": [], "rounds": 0, "totals": [], "restored": False}
    line = {"id": sheet.id, "updated": sheet.updated}
    return cast(SheetSummary, line | blank | read_summary(sheet.summary, {}))


def _summaries(lines: list[Listed]) -> bytes:
    return to_json(list(map(summary_of, lines)))


def _edit(method: Callable[..., Sheet], *values: object, at: int | None = None) -> Edit:
    """A method of `Sheet`, perhaps `at` a round. Unlike a lambda, it can go to another process."""
    return partial(_apply, method, values, at)


def _apply(
    method: Callable[..., Sheet],
    values: Sequence[object],
    at: int | None,
    sheet: Sheet,
    skipped: int,
) -> Sheet:
    return method(sheet, *values) if at is None else method(sheet, at - skipped, *values)


def _no_round(_: Cover) -> range:
    return range(0)


def _every_round(cover: Cover) -> range:
    return range(cover.rounds)


def _round(number: int, *, onwards: bool = False, may_be_new: bool = True) -> Needs:
    def needs(cover: Cover) -> range:
        if not 1 <= number <= cover.rounds + may_be_new:
            raise DominoError("no_such_round", number=number)
        return range(number - 1, cover.rounds + 1 if onwards else number)

    return needs
