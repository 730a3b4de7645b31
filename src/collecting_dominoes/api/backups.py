"""A backup of this device's things: out and in."""

from fastapi import APIRouter, Request, Response

from collecting_dominoes.api.answers import answer, takes_file
from collecting_dominoes.api.home import NEW_GAME, CurrentCaller, CurrentHome

router = APIRouter(prefix="/api/backup")


@router.get("")
async def save_backup(caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.backups.save(caller))


@router.post("", dependencies=[NEW_GAME], openapi_extra=takes_file("application/json"))
async def restore_backup(request: Request, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.backups.restore(caller, await request.body()))
