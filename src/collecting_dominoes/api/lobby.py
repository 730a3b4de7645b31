"""Opening a lobby, filling it, and looking after seats during a game."""

from fastapi import APIRouter, Response
from pydantic import StrictInt

from collecting_dominoes.api.answers import answer
from collecting_dominoes.api.games import NewGame
from collecting_dominoes.api.home import NEW_GAME, CurrentCaller, CurrentHome
from collecting_dominoes.api.play import AtVersion
from collecting_dominoes.match import Options, Seat
from collecting_dominoes.match.fields import Model
from collecting_dominoes.match.seats import BotName

router = APIRouter(prefix="/api")


class Player(Model):
    bot: BotName | None


class NewInvitation(Model):
    seat: StrictInt | None = None


@router.post("/lobbies", status_code=201, dependencies=[NEW_GAME])
async def open_lobby(body: NewGame, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.lobbies.open(caller, body.seats, body.options), 201)


@router.post("/games/{game_id}/seats")
async def add_seat(game_id: str, body: Seat, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.lobbies.add_seat(game_id, caller, body))


@router.delete("/games/{game_id}/seats/{number}", status_code=204)
async def remove_seat(
    game_id: str, number: int, revision: int, caller: CurrentCaller, home: CurrentHome
) -> None:
    await home.services.lobbies.remove_seat(game_id, caller, number, revision)


@router.put("/games/{game_id}/options")
async def set_options(
    game_id: str, body: Options, caller: CurrentCaller, home: CurrentHome
) -> Response:
    return answer(await home.services.lobbies.set_options(game_id, caller, body))


@router.put("/games/{game_id}/seats/{number}/player", status_code=204)
async def lend_seat(
    game_id: str, number: int, body: Player, caller: CurrentCaller, home: CurrentHome
) -> None:
    await home.services.lobbies.lend(game_id, caller, number, body.bot)


@router.post("/games/{game_id}/invitations", status_code=201)
async def invite(
    game_id: str, body: NewInvitation, caller: CurrentCaller, home: CurrentHome
) -> Response:
    return answer({"code": await home.services.lobbies.invite(game_id, caller, body.seat)}, 201)


@router.put("/games/{game_id}/presence", status_code=204)
async def pulse(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    await home.services.stand_ins.pulse(game_id, caller)
    return Response(status_code=204)


@router.get("/games/{game_id}/seats")
async def seating(game_id: str, caller: CurrentCaller, home: CurrentHome) -> Response:
    return answer(await home.services.stand_ins.seating(game_id, caller))


@router.post("/games/{game_id}/seats/{number}/turn", status_code=204)
async def take_turn(
    game_id: str, number: int, body: AtVersion, caller: CurrentCaller, home: CurrentHome
) -> None:
    await home.services.stand_ins.take_turn(game_id, caller, number, body.version)


@router.put("/games/{game_id}/seats/{number}/stand-in", status_code=204)
async def lend_absent_seat(
    game_id: str, number: int, caller: CurrentCaller, home: CurrentHome
) -> None:
    await home.services.stand_ins.lend(game_id, caller, number)


@router.delete("/games/{game_id}/seats/{number}/stand-in", status_code=204)
async def take_seat_back(
    game_id: str, number: int, caller: CurrentCaller, home: CurrentHome
) -> None:
    await home.services.stand_ins.take_back(game_id, caller, number)
