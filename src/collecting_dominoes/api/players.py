"""This device's players."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import Field, StrictBool

from collecting_dominoes.api.home import NEW_SHEET, CurrentCaller, CurrentHome
from collecting_dominoes.app.players import link
from collecting_dominoes.app.players.roster import Choice, Player, Stars, Word
from collecting_dominoes.app.players.service import RosterView
from collecting_dominoes.learn.challenges.cards import Card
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


class ChosenPlayers(Model):
    ids: list[Word]
    cards: list[Card] = Field(default_factory=list)


class FirstTry(Model):
    is_right: StrictBool


class StarsLink(Model):
    code: str


@router.get("")
async def list_players(caller: CurrentCaller, home: CurrentHome) -> RosterView:
    """List this device's players."""
    return await home.services.players.view(caller)


@router.post("/import", dependencies=[NEW_SHEET])
async def import_players(
    body: ImportedPlayers, caller: CurrentCaller, home: CurrentHome
) -> RosterView:
    """Add the players who are new, and the stars of those who are not."""
    return await home.services.players.merge(caller, body.players)


@router.post("/link")
async def make_stars_link(
    body: ChosenPlayers, caller: CurrentCaller, home: CurrentHome
) -> StarsLink:
    """Put these players' stars, and any cards, into the code of a link, `#/stars/CODE`."""
    roster = await home.services.players.roster(caller)
    players = list(map(roster.player, dict.fromkeys(body.ids)))
    return StarsLink(code=link.write_code(link.Transfer(players=players, cards=body.cards)))


@router.post("/link/look")
async def look_at_stars_link(body: StarsLink) -> link.Transfer:
    """See what is in such a link. Nothing is saved until they are imported."""
    return link.read_code(body.code)


@router.put("/{player_id}", dependencies=[NEW_SHEET])
async def save_player(
    player_id: PlayerId, body: PlayerDetails, caller: CurrentCaller, home: CurrentHome
) -> RosterView:
    """Add a player, or change one's name and picture."""
    return await home.services.players.save(caller, player_id, body.name, body.picture)


@router.patch("/{player_id}")
async def save_progress(
    player_id: PlayerId, body: PlayerProgress, caller: CurrentCaller, home: CurrentHome
) -> RosterView:
    """Add to a player's stars and choices. Stars never go down."""
    return await home.services.players.save_progress(caller, player_id, body.stars, body.choices)


@router.post("/{player_id}/sums")
async def save_sum(
    player_id: PlayerId, body: FirstTry, caller: CurrentCaller, home: CurrentHome
) -> RosterView:
    """Note the first try at a sum of the journey. It may move the player's counting step."""
    return await home.services.players.save_sum(caller, player_id, is_right=body.is_right)


@router.delete("/{player_id}")
async def delete_player(
    player_id: PlayerId, caller: CurrentCaller, home: CurrentHome
) -> RosterView:
    """Delete a player, and the games that they played alone."""
    return await home.services.games.delete_player(caller, player_id)
