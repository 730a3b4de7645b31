"""Score sheets for real tiles. Each belongs to the device that made it."""

import time
from collections.abc import Callable

from pydantic_core import to_json

from collecting_dominoes.app.errors import NotFoundError, StorageError
from collecting_dominoes.app.identity import Caller, new_id
from collecting_dominoes.app.locks import retried
from collecting_dominoes.app.sheets.stored import Encoded, decode, encode, summary_of
from collecting_dominoes.app.sheets.view import RoundRange, view_json
from collecting_dominoes.app.store import ListEntry, SavedSheet, Store
from collecting_dominoes.app.trash.deletion import Deletion
from collecting_dominoes.app.trash.service import Trash
from collecting_dominoes.app.workers import Priority, Workers, read_list
from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.sheets import Sheet
from collecting_dominoes.sheets.removed import Removed, removed_by_edit
from collecting_dominoes.sheets.sheet import Scoring

LONG_SHEET = 40_000
"""Characters. A longer sheet would take several milliseconds, so a worker reads it."""

Edit = Callable[[Sheet], Sheet]
"""It may be sent to another process, so it cannot be a lambda."""


class Sheets:
    """Methods that show a sheet return a `SheetView` as JSON."""

    def __init__(self, store: Store, workers: Workers, trash: Trash) -> None:
        self._store, self._workers, self._trash = store, workers, trash

    async def create(self, caller: Caller, players: list[str], scoring: Scoring | None) -> bytes:
        sheet = Sheet.for_players(players).scored(scoring)
        return view_json(sheet, await self.add(caller, encode(sheet)), 0, RoundRange())

    async def add(
        self, caller: Caller, sheet: Encoded, sheet_id: str = "", updated: float | None = None
    ) -> str:
        updated = time.time() if updated is None else updated
        saved = SavedSheet(sheet_id or new_id(), caller.device.id, 0, updated, *sheet)
        await self._store.save_sheet(saved)
        return saved.id

    async def listed(self, caller: Caller) -> bytes:
        """A list of `SheetSummary`, as JSON."""
        lines = await self._store.sheets_of(caller.device.id)
        return await read_list(self._workers, _summaries, lines)

    async def find(self, sheet_id: str, caller: Caller) -> SavedSheet:
        saved = await self._store.sheet(sheet_id)
        if not saved or saved.device != caller.device.id:
            raise NotFoundError("no_such_sheet")
        return saved

    async def view(self, sheet_id: str, caller: Caller, shown: RoundRange) -> bytes:
        saved = await self.find(sheet_id, caller)
        return await self._workers.run(_priority(saved), _view, saved, shown)

    async def export(self, sheet_id: str, caller: Caller, write: Callable[[Sheet], bytes]) -> bytes:
        return await self._workers.run("low", _export, await self.find(sheet_id, caller), write)

    @retried
    async def change(
        self, sheet_id: str, caller: Caller, revision: int, edit: Edit, shown: RoundRange
    ) -> bytes:
        """`revision` is the one that the caller saw. If another change came first, this fails."""
        saved = await self.find(sheet_id, caller)
        if revision != saved.revision:
            raise ConflictError("stale_sheet", revision=saved.revision)
        edited, removed, view = await self._workers.run(_priority(saved), _edit, saved, edit, shown)
        kept = removed and await self._trash.add(caller, _deletion(sheet_id, removed))
        try:
            if edited:
                await self.replace(saved, edited, time.time())
        except DominoError:
            if kept:
                await self._trash.forget(kept)
            raise
        return view

    async def replace(self, old: SavedSheet, new: Encoded, updated: float) -> None:
        saved = SavedSheet(old.id, old.device, old.revision + 1, updated, *new)
        await self._store.save_sheet(saved)

    async def delete(self, sheet_id: str, caller: Caller) -> None:
        try:
            sheet = await self.find(sheet_id, caller)
        except StorageError as error:
            if error.code != "sheet_damaged":  # One that is not even text cannot be kept.
                raise
        else:
            await self._trash.add(caller, Deletion(kind="sheet", sheet=sheet))
        if not await self._store.delete_sheet(sheet_id, caller.device.id):
            raise NotFoundError("no_such_sheet")


def _priority(saved: SavedSheet) -> Priority:
    return "low" if len(saved.sheet) > LONG_SHEET else "inline"


def _summaries(lines: list[ListEntry]) -> bytes:
    return to_json(list(map(summary_of, lines)))


def _view(saved: SavedSheet, shown: RoundRange) -> bytes:
    return view_json(decode(saved.sheet), saved.id, saved.revision, shown)


def _export(saved: SavedSheet, write: Callable[[Sheet], bytes]) -> bytes:
    return write(decode(saved.sheet))


def _edit(
    saved: SavedSheet, edit: Edit, shown: RoundRange
) -> tuple[Encoded | None, Removed | None, bytes]:
    """The sheet to store, unless the edit changed nothing; what it took away; and the view."""
    before = decode(saved.sheet)
    after = edit(before)
    if after == before:
        return None, None, view_json(before, saved.id, saved.revision, shown)
    view = view_json(after, saved.id, saved.revision + 1, shown)
    return encode(after), removed_by_edit(before, after), view


def _deletion(sheet_id: str, removed: Removed) -> Deletion:
    return Deletion(kind="score" if removed.left else "round", sheet_id=sheet_id, removed=removed)
