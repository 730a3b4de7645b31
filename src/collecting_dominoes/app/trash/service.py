"""Keeps what is about to be deleted. It is saved first, so a failure in between loses nothing."""

import json
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast

from collecting_dominoes.app.errors import NotFoundError, StorageError
from collecting_dominoes.app.identity import Caller, new_id
from collecting_dominoes.app.rooms.stored import read_summary
from collecting_dominoes.app.store import SavedDeletion, SavedGame, Store
from collecting_dominoes.app.trash.deletion import Deletion, DeletionView

KEPT_SECONDS = 30 * 24 * 60 * 60


@dataclass(frozen=True)
class Trash:
    _store: Store

    async def add(self, caller: Caller, deletion: Deletion) -> str:
        texts = json.dumps(deletion.summary), deletion.model_dump_json()
        saved = SavedDeletion(new_id(), caller.device.id, time.time(), *texts)
        await self._store.save_deletion(saved)
        return saved.id

    async def stored_games(self, game_ids: Iterable[str]) -> tuple[SavedGame, ...]:
        """One that is too damaged to be read as text cannot be kept."""
        games = []
        for game_id in game_ids:
            try:
                games.append(await self._store.game(game_id))
            except StorageError as error:
                if error.code != "game_damaged":
                    raise
        return tuple(filter(None, games))

    async def listed(self, caller: Caller) -> list[DeletionView]:
        return [
            cast(DeletionView, {"id": line.id, "updated": line.updated, **summary})
            for line in await self._store.deletions_of(caller.device.id)
            if (summary := read_summary(line.summary, {}))
        ]

    async def find(self, deletion_id: str, caller: Caller) -> Deletion:
        saved = await self._store.deletion(deletion_id)
        if not saved or saved.device != caller.device.id:
            raise NotFoundError("no_such_deletion")
        try:
            return Deletion.model_validate_json(saved.content)
        except ValueError as error:
            raise StorageError("deletion_damaged") from error

    async def forget(self, deletion_id: str) -> None:
        await self._store.forget_deletion(deletion_id)

    async def forget_old(self, now: float) -> None:
        for deletion_id in await self._store.old_deletions(now - KEPT_SECONDS):
            await self.forget(deletion_id)
