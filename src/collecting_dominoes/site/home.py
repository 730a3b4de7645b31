"""Puts the site together.

The worker keeps a copy of Python's memory as it is after this import, and starts later visits from
it. So what takes time is done on import, and all that is particular to a visit in `begin`.
"""

import random
from collections.abc import Awaitable
from contextlib import AsyncExitStack

from starlette.types import Receive, Scope, Send

from collecting_dominoes.api import Home, create_app
from collecting_dominoes.app import Services
from collecting_dominoes.site.bridge import Bridge, Page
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


SITE = Site()
