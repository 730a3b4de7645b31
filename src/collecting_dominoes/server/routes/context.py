"""What routes are given: the server's parts, and who is calling."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from collecting_dominoes.server.house import House
from collecting_dominoes.server.limits import Rates
from collecting_dominoes.server.room import Caller
from collecting_dominoes.server.settings import Settings
from collecting_dominoes.server.streams import Streams
from collecting_dominoes.server.thinker import Thinker

_bearer = HTTPBearer(auto_error=False, description="A seat's token.")


@dataclass(frozen=True)
class Services:
    settings: Settings
    house: House
    streams: Streams
    rates: Rates
    thinker: Thinker


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _caller(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> Caller:
    address = request.client.host if request.client else ""
    return Caller(request.state.device, bearer.credentials if bearer else None, address)


Server = Annotated[Services, Depends(_services)]
Who = Annotated[Caller, Depends(_caller)]


async def _count_game(caller: Who, server: Server) -> None:
    server.rates.games.spend(caller.address)


async def _count_sheet(caller: Who, server: Server) -> None:
    server.rates.sheets.spend(caller.address)


NEW_GAME, NEW_SHEET = Depends(_count_game), Depends(_count_sheet)
