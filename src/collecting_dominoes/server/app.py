"""Puts the server together."""

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from functools import cache
from typing import Literal

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, PlainTextResponse, Response

from collecting_dominoes import api
from collecting_dominoes.app import Services
from collecting_dominoes.app.errors import LimitError, StorageError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.rooms.invitations import LENGTH, PUBLIC_LENGTH
from collecting_dominoes.errors import DominoError
from collecting_dominoes.markup import render
from collecting_dominoes.server import folder, network, page_files
from collecting_dominoes.server.expiry import delete_expired
from collecting_dominoes.server.gateway import Gateway
from collecting_dominoes.server.guard import Guard
from collecting_dominoes.server.own_bots import RunningBots
from collecting_dominoes.server.passphrase import Passphrase
from collecting_dominoes.server.rates import Rates
from collecting_dominoes.server.settings import Settings
from collecting_dominoes.server.storage.database import Database
from collecting_dominoes.server.storage.store import SqliteStore
from collecting_dominoes.server.workers import ProcessWorkers

STREAMS_AN_ADDRESS, STREAMS_A_DEVICE = 600, 12


class ServerHome(api.Home):
    """Adds what many devices need: a database, worker processes and rate limits."""

    def __init__(self, settings: Settings) -> None:
        self.database, self.workers, self.rates = Database(settings.data), ProcessWorkers(), Rates()
        self.own_bots = RunningBots(settings.own_bots)
        self.public, self.store = settings.public, SqliteStore(self.database, settings.storage_mb)
        code_length = PUBLIC_LENGTH if self.public else LENGTH
        services = Services(self.store, self.workers, self.own_bots, code_length)
        address = self.public.invitation if self.public else ""
        super().__init__(services, settings.identity, settings.lan, address)

    @asynccontextmanager
    async def lifespan(self, _: FastAPI) -> AsyncIterator[None]:
        with closing(self.own_bots):
            async with self.services.running(self._delete_expired):
                yield
        self.workers.close()
        self.database.close()

    async def _delete_expired(self) -> None:
        if self.public:
            await delete_expired(self.store, self.services.rooms, time.time())

    def addresses(self, port: int) -> list[str]:
        if self.public:
            return [self.public_address]
        return network.links(port) if self.lan else []

    def count_new(self, kind: Literal["games", "sheets"], caller: Caller) -> None:
        if self.public:
            self.rates.new_by_device.spend(caller.device.id)
        (self.rates.games if kind == "games" else self.rates.sheets).spend(caller.address)

    def check_streams(self, caller: Caller) -> None:
        limits = {caller.address: STREAMS_AN_ADDRESS, caller.device.id: STREAMS_A_DEVICE}
        if self.public and any(self.streams_held[each] >= most for each, most in limits.items()):
            raise LimitError("too_many_streams")

    @contextmanager
    def limit_guesses(self, caller: Caller) -> Iterator[None]:
        """Count each try before it is made, so no burst passes the limit. Refund a right one."""
        budgets = (
            (self.rates.guesses_by_device, caller.device.id),
            (self.rates.guesses_by_address, caller.address),
        )
        for rate, sender in budgets:
            rate.spend(sender)
        is_wrong = False
        try:
            yield
        except DominoError as error:
            is_wrong = error.code == "no_such_code"
            raise
        finally:
            for rate, sender in () if is_wrong else budgets:
                rate.refund(sender)


def create_app(settings: Settings) -> FastAPI:
    home = ServerHome(settings)
    app = api.create_app(home, home.lifespan)
    app.add_api_route("/", _index, methods=["GET", "HEAD"], include_in_schema=False)
    app.add_api_route("/health", _health, methods=["GET", "HEAD"], include_in_schema=False)
    app.router.routes[:0] = page_files.ROUTES  # First, or each file would try every route.
    names = [*settings.allowed_hosts, *(network.own_names() if settings.lan else ())]
    # Each one that is added comes before those added earlier.
    public = settings.public
    if public and public.passphrase:
        app.add_middleware(Passphrase, public, home.rates.passphrases, folder.secret(settings.data))
    app.add_middleware(
        Guard, names=[*names, public.origin] if public else names, lan=settings.lan, public=public
    )
    if public:
        app.add_middleware(Gateway, public)
    return app


async def _health(request: Request) -> Response:
    await request.app.state.home.store.count_lobbies()
    return PlainTextResponse("ok")


async def _index(request: Request) -> HTMLResponse:
    home: ServerHome = request.app.state.home
    with suppress(StorageError):  # The page can say what is wrong.
        await home.store.note_visit(request.state.device.id)
    return HTMLResponse(_page(home.public and home.public.url))


@cache
def _page(public: str | None) -> str:
    return render("page/index.html", public=public)
