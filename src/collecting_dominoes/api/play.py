"""Playing a game, and following it live."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from pydantic import StrictBool, StrictInt

from collecting_dominoes.api.answers import events_of
from collecting_dominoes.api.events import KeepOpen, event_stream
from collecting_dominoes.api.home import CurrentCaller, CurrentHome
from collecting_dominoes.app.playing.play import Views
from collecting_dominoes.app.rooms.views import RoomView
from collecting_dominoes.match.fields import Model, WrittenLanes

router = APIRouter(prefix="/api/games/{game_id}", tags=["Games"])


class AtVersion(Model):
    version: StrictInt


class NewAction(AtVersion):
    action: str


class NewGrouping(Model):
    groups: WrittenLanes
    done: StrictBool = False
    round: StrictInt


@router.post("/actions")
async def make_move(
    game_id: str, body: NewAction, caller: CurrentCaller, home: CurrentHome
) -> RoomView:
    """Make a move. 409 if `version` is stale."""
    return await home.services.play.act(game_id, caller, body.version, body.action)


@router.put("/grouping")
async def save_grouping(
    game_id: str, body: NewGrouping, caller: CurrentCaller, home: CurrentHome
) -> RoomView:
    """Save the seat's groups. 409 if `round` is not the current round."""
    play = home.services.play
    return await play.group(game_id, caller, body.groups, done=body.done, number=body.round)


@router.post("/rounds")
async def deal_round(
    game_id: str, body: AtVersion, caller: CurrentCaller, home: CurrentHome
) -> RoomView:
    """Deal the next round. 409 if `version` is stale."""
    return await home.services.play.deal(game_id, caller, body.version)


async def _follow(game_id: str, caller: CurrentCaller, home: CurrentHome) -> AsyncIterator[Views]:
    """Runs before the answer begins, so that an error still gets its own status."""
    async with home.services.play.follow(game_id, caller) as views:
        yield views


@router.get("/events", responses={200: events_of(RoomView)})
async def follow_game(views: Annotated[Views, Depends(_follow)], keep_open: KeepOpen) -> Response:
    """Follow a game: the view now, and after each change."""
    return event_stream(views, keep_open=keep_open)
