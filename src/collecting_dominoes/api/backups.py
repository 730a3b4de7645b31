"""Saving and restoring a backup."""

from fastapi import APIRouter, Request, Response

from collecting_dominoes.api.answers import JSON, encoded, takes_file
from collecting_dominoes.api.home import NEW_GAME, CurrentCaller, CurrentHome
from collecting_dominoes.app.backups.saving import SavedBackup
from collecting_dominoes.app.backups.service import Restored

router = APIRouter(prefix="/api/backup", tags=["Backups"])


@router.get("", response_model=SavedBackup)
async def save_backup(caller: CurrentCaller, home: CurrentHome) -> Response:
    """Make a backup of this device's games, sheets and players."""
    return encoded(await home.services.backups.save(caller))


@router.post("", dependencies=[NEW_GAME], openapi_extra=takes_file(JSON))
async def restore_backup(request: Request, caller: CurrentCaller, home: CurrentHome) -> Restored:
    """Add what is in a backup to this device."""
    return await home.services.backups.restore(caller, await request.body())
