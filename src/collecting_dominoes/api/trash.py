"""Recently deleted."""

from fastapi import APIRouter

from collecting_dominoes.api.home import CurrentCaller, CurrentHome
from collecting_dominoes.app.trash.deletion import DeletionView

router = APIRouter(prefix="/api/deleted", tags=["Recently deleted"])


@router.get("")
async def list_deleted(caller: CurrentCaller, home: CurrentHome) -> list[DeletionView]:
    """List what this device has deleted in the last thirty days, the latest first."""
    return await home.services.trash.of(caller)


@router.post("/{deletion_id}/undo", status_code=204)
async def put_back(deletion_id: str, caller: CurrentCaller, home: CurrentHome) -> None:
    """Put it back."""
    await home.services.undo.put_back(deletion_id, caller)
