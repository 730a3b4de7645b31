"""Playing a game, and following it live."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.sse import EventSourceResponse
from pydantic import StrictBool, StrictInt

from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.rules import Action
from collecting_dominoes.server.room import Room
from collecting_dominoes.server.routes import answers
from collecting_dominoes.server.routes.context import Server, Who
from collecting_dominoes.server.streams import Stream
from collecting_dominoes.table.fields import Model, WrittenTrays, read_trays

router = APIRouter(prefix="/api/games/{game_id}")


class AtVersion(Model):
    version: StrictInt


class NewAction(AtVersion):
    action: str


class NewGrouping(Model):
    groups: WrittenTrays
    done: StrictBool = False
    round: StrictInt | None = None


@router.post("/actions")
async def act(game_id: str, body: NewAction, caller: Who, server: Server) -> Response:
    def move(room: Room) -> Room:
        seat = room.seat_of(caller)
        table = room.table.at_version(body.version)
        return room.with_table(table.act(seat, Action.parse(body.action)))

    return answers.view(await server.house.change(game_id, move), caller)


@router.put("/grouping")
async def group(game_id: str, body: NewGrouping, caller: Who, server: Server) -> Response:
    def move(room: Room) -> Room:
        seat = room.seat_of(caller)
        if body.round not in (None, len(room.table.rounds)):
            raise ConflictError("another_round")
        return room.with_table(room.table.group(seat, read_trays(body.groups), done=body.done))

    return answers.view(await server.house.change(game_id, move), caller)


@router.post("/rounds")
async def deal(game_id: str, body: AtVersion, caller: Who, server: Server) -> Response:
    def move(room: Room) -> Room:
        table = room.for_dealer(caller).table.at_version(body.version)
        return room.with_table(table.needing_a_person().deal())

    return answers.view(await server.house.change(game_id, move), caller)


async def _listen(game_id: str, caller: Who, server: Server) -> AsyncIterator[Stream]:
    """Runs before the answer begins, so that a refusal still gets its own status."""
    seat = (await server.house.room(game_id)).admit(caller)
    with server.streams.listen(game_id, caller.device.id, seat) as stream:
        yield stream


@router.get("/events")
async def events(
    game_id: str, caller: Who, server: Server, stream: Annotated[Stream, Depends(_listen)]
) -> Response:
    async def frames() -> AsyncIterator[bytes]:
        async for changed in stream:
            try:
                view = changed and answers.view_json(await server.house.room(game_id), caller)
            except DominoError:  # The game or the seat is gone. Asking again tells the caller why.
                return
            yield b"data: %b\n\n" % view if view else b": heartbeat\n\n"

    # Yielding events for FastAPI to frame would cost three tasks and two queues a stream.
    return EventSourceResponse(frames(), headers={"X-Accel-Buffering": "no"})
