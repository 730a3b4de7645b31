"""Recently deleted."""

from fastapi import APIRouter

from collecting_dominoes.api.home import NEW_SHEET, CurrentCaller, CurrentHome
from collecting_dominoes.app.trash.deletion import ClassWork, Deletion, DeletionView

router = APIRouter(prefix="/api/deleted", tags=["Recently deleted"])


@router.get("")
async def list_deleted(caller: CurrentCaller, home: CurrentHome) -> list[DeletionView]:
    """List what this device has deleted in the last thirty days, the latest first."""
    return await home.services.trash.listed(caller)


@router.post("", status_code=204, dependencies=[NEW_SHEET])
async def delete_class_work(body: ClassWork, caller: CurrentCaller, home: CurrentHome) -> None:
    """Keep the cards or the work that the page is about to delete from its own storage."""
    deletion = Deletion(kind="work" if body.works else "cards", class_work=body)
    await home.services.trash.add(caller, deletion)


@router.get("/{deletion_id}/class-work")
async def deleted_class_work(
    deletion_id: str, caller: CurrentCaller, home: CurrentHome
) -> ClassWork:
    """The cards and work in a deletion. The page puts them back itself."""
    return (await home.services.trash.find(deletion_id, caller)).class_work


@router.post("/{deletion_id}/undo", status_code=204)
async def put_back(deletion_id: str, caller: CurrentCaller, home: CurrentHome) -> None:
    """Put it back."""
    await home.services.undo.put_back(deletion_id, caller)
