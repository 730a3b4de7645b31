"""Puts the site together.

The worker keeps a copy of Python's memory as it is after this import, and starts later visits from
it. So what takes time is done on import, and all that is particular to a visit in `begin`.
"""

import random
from collections.abc import Awaitable
from contextlib import AsyncExitStack, suppress

from starlette.types import Message, Receive, Scope, Send

from collecting_dominoes.api import Home, create_app
from collecting_dominoes.app import Services
from collecting_dominoes.site.bridge import Bridge, Page, scope_of
from collecting_dominoes.site.store import DEVICE, BrowserStore, IndexedDb
from collecting_dominoes.site.workers import BrowserWorkers, FetchPack


class Site:
    _database: IndexedDb
    _fetch_pack: FetchPack

    def __init__(self) -> None:
        workers = BrowserWorkers(lambda module: self._fetch_pack(module))
        self.services = Services(BrowserStore(self), workers)
        self._app = create_app(Home(self.services))
        self._until_closed = AsyncExitStack()
        self._prepare_routes()

    async def begin(self, database: IndexedDb, fetch_pack: FetchPack, page: Page) -> Bridge:
        random.seed()  # Or every visit would go on from the same kept state.
        self._database, self._fetch_pack = database, fetch_pack
        await self._until_closed.enter_async_context(self.services.running())
        return Bridge(self._answer, page)

    def ask(self, operation: str, argument: str, /) -> Awaitable[str]:
        """Stands in for the database, which comes only with a visit."""
        return self._database.ask(operation, argument)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app({**scope, "state": {"device": DEVICE}}, receive, send)

    def _prepare_routes(self) -> None:
        """FastAPI finishes each route when a request first passes it. This one passes them all."""

        async def nothing() -> Message:
            return {}

        async def ignore(_: Message) -> None:
            pass

        with suppress(StopIteration):
            self._answer(scope_of("GET", "http://site/nowhere", "[]"), nothing, ignore).send(None)


SITE = Site()
