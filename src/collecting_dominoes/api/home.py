"""What a route is given: the home that it runs in, and who is calling."""

from collections import Counter
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Annotated, Literal

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from fastapi.security.base import SecurityBase

from collecting_dominoes.app import Services
from collecting_dominoes.app.identity import Caller

_bearer = HTTPBearer(auto_error=False, description="A seat's token.")


@dataclass
class Home:
    """Where the routes run. This base class serves one device, so it sets no rate limits.

    A home also puts each request's `Device` in `scope["state"]["device"]`.
    """

    services: Services
    identity: str = ""
    lan: bool = False
    public_address: str = ""
    """Of a public server, with any passphrase in it."""
    streams_held: Counter[str] = field(default_factory=Counter, init=False)
    """How many event streams each device, and each address, has open."""

    def addresses(self, port: int) -> list[str]:
        """Where other devices can find it."""
        return []

    def count_new(self, kind: Literal["games", "sheets"], caller: Caller) -> None:
        """May refuse a caller who has made too many."""

    def check_streams(self, caller: Caller) -> None:
        """May refuse a caller who has too many open."""

    def limit_guesses(self, caller: Caller) -> AbstractContextManager[None]:
        """Surrounds each use of a room code, and may refuse a caller who has tried too many."""
        return nullcontext()


async def _home(request: Request) -> Home:
    home: Home = request.app.state.home
    return home


class _FindCaller(SecurityBase):
    """It is the security scheme too, because each further dependency slows every move."""

    model, scheme_name = _bearer.model, _bearer.scheme_name

    async def __call__(self, request: Request) -> Caller:
        bearer, address = await _bearer(request), request.client.host if request.client else ""
        return Caller(request.state.device, bearer.credentials if bearer else None, address)


CurrentHome = Annotated[Home, Depends(_home)]
CurrentCaller = Annotated[Caller, Depends(_FindCaller())]


async def _count_game(caller: CurrentCaller, home: CurrentHome) -> None:
    home.count_new("games", caller)


async def _count_sheet(caller: CurrentCaller, home: CurrentHome) -> None:
    home.count_new("sheets", caller)


NEW_GAME, NEW_SHEET = Depends(_count_game), Depends(_count_sheet)
