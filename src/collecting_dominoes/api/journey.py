"""The journey's puzzles and matches."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from collecting_dominoes.api.home import NEW_GAME, CurrentCaller, CurrentHome
from collecting_dominoes.app.rooms.views import Admission
from collecting_dominoes.learn.journey.stops import JourneyView, StopView
from collecting_dominoes.match import Seat
from collecting_dominoes.match.fields import Model

router = APIRouter(prefix="/api/journey", tags=["Learning"])


class NewMatch(Model):
    seat: Seat = Seat()
    player: Annotated[str, Field(max_length=32)] | None = None


@router.get("")
async def view_journey(home: CurrentHome) -> JourneyView:
    """The lands and their stops, in order."""
    return await home.services.journey.view()


@router.get("/stops/{stop_id}")
async def view_stop(stop_id: str, home: CurrentHome) -> StopView:
    """One stop: a puzzle or a match."""
    return await home.services.journey.stop(stop_id)


@router.post("/stops/{stop_id}/games", status_code=201, dependencies=[NEW_GAME])
async def begin_match(
    stop_id: str, body: NewMatch, caller: CurrentCaller, home: CurrentHome
) -> Admission:
    """Start a stop's match."""
    return await home.services.journey.begin_match(caller, stop_id, body.seat, body.player)
