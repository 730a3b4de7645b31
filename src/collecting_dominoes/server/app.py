"""Puts the server together."""

import mimetypes
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Literal

from fastapi import FastAPI
from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles

from collecting_dominoes import api
from collecting_dominoes.app import Services
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.errors import DominoError
from collecting_dominoes.font import FONT
from collecting_dominoes.markup import render
from collecting_dominoes.messages import LANGUAGES_FOLDER
from collecting_dominoes.server import network
from collecting_dominoes.server.guard import Guard
from collecting_dominoes.server.own_bots import RunningBots
from collecting_dominoes.server.rates import Rates
from collecting_dominoes.server.settings import Settings
from collecting_dominoes.server.storage.database import Database
from collecting_dominoes.server.storage.store import SqliteStore
from collecting_dominoes.server.workers import ProcessWorkers


class ServerHome(api.Home):
    """Adds what many devices need: a database, worker processes and rate limits."""

    def __init__(self, settings: Settings) -> None:
        self.database, self.workers, self.rates = Database(settings.data), ProcessWorkers(), Rates()
        self.own_bots = RunningBots(settings.own_bots)
        services = Services(SqliteStore(self.database), self.workers, self.own_bots)
        super().__init__(services, settings.identity, settings.lan)

    @asynccontextmanager
    async def lifespan(self, _: FastAPI) -> AsyncIterator[None]:
        with closing(self.own_bots):
            async with self.services.running():
                yield
        self.workers.close()
        self.database.close()

    def addresses(self, port: int) -> list[str]:
        return network.links(port)

    def count_new(self, kind: Literal["games", "sheets"], caller: Caller) -> None:
        (self.rates.games if kind == "games" else self.rates.sheets).spend(caller.address)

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
    app.add_api_route("/page/font.ttf", _font, include_in_schema=False)
    # Windows may have .js registered as text, which browsers refuse to run as a module.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/page", StaticFiles(directory=Path(__file__).parents[1] / "page"))
    app.mount("/languages", StaticFiles(directory=LANGUAGES_FOLDER))
    names = [*settings.allowed_hosts, *(network.own_names() if settings.lan else ())]
    app.add_middleware(Guard, names=names, lan=settings.lan)
    return app


async def _font() -> Response:
    return Response(
        FONT.read_bytes(), media_type="font/ttf", headers={"Cache-Control": "max-age=86400"}
    )


async def _index() -> HTMLResponse:
    return HTMLResponse(render("page/index.html"))
