"""This device's players. Every route answers with all of them."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import Field

from collecting_dominoes.api.home import NEW_SHEET, CurrentCaller, CurrentHome
from collecting_dominoes.app.players.roster import Choice, Player, Stars, Word
from collecting_dominoes.app.players.service import RosterView
from collecting_dominoes.match.fields import Model, Name
from collecting_dominoes.match.seats import Picture

router = APIRouter(prefix="/api/players", tags=["Players"])

PlayerId = Annotated[str, Path(pattern=r"^\w{1,32}$")]


class PlayerDetails(Model):
    name: Name = ""
    picture: Picture


class PlayerProgress(Model):
    stars: Stars = Field(default_factory=dict)
    choices: dict[Choice, Word | None] = Field(default_factory=dict)


class ImportedPlayers(Model):
    players: list[Player]


@router.get("")
async def list_players(caller: CurrentCaller, home: CurrentHome) -> RosterView:
    """List this device's players."""
    return await home.services.players.view(caller)


@router.post("/import", dependencies=[NEW_SHEET])
async def import_players(
    body: ImportedPlayers, caller: CurrentCaller, home: CurrentHome
) -> RosterView:
    """Add the players who are new, and the stars of those who are not."""
    return await home.services.players.bring_in(caller, body.players)


@router.put("/{player_id}", dependencies=[NEW_SHEET])
async def save_player(
    player_id: PlayerId, body: PlayerDetails, caller: CurrentCaller, home: CurrentHome
) -> RosterView:
    """Add a player, or change one's name and picture."""
    return await home.services.players.describe(caller, player_id, body.name, body.picture)


@router.patch("/{player_id}")
async def save_progress(
    player_id: PlayerId, body: PlayerProgress, caller: CurrentCaller, home: CurrentHome
) -> RosterView:
    """Add to a player's stars and choices. Stars never go down."""
    return await home.services.players.note(caller, player_id, body.stars, body.choices)


@router.delete("/{player_id}")
async def delete_player(
    player_id: PlayerId, caller: CurrentCaller, home: CurrentHome
) -> RosterView:
    """Delete a player."""
    return await home.services.players.delete(caller, player_id)
