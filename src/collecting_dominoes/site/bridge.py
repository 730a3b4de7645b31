"""Does in the worker what uvicorn does on the server: turns the page's requests into ASGI."""

import asyncio
import json
import logging
from typing import Protocol
from urllib.parse import unquote, urlsplit

from starlette.types import ASGIApp, Message, Scope

_log = logging.getLogger(__name__)


class Page(Protocol):
    """Where answers go. Headers cross in both directions as JSON pairs."""

    def head(self, request: int, status: int, headers: str, /) -> None: ...
    def body(self, request: int, part: bytes, /) -> None: ...
    def end(self, request: int, whole: bool, /) -> None: ...


class Bytes(Protocol):
    """A JavaScript `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


class Bridge:
    def __init__(self, app: ASGIApp, page: Page) -> None:
        self._app = app
        self._page = page
        self._open: dict[int, _Exchange] = {}

    def ask(self, request: int, method: str, url: str, headers: str, body: Bytes) -> None:
        exchange = self._open[request] = _Exchange(self._page, request, body.to_bytes())
        exchange.begin(self._app, _scope_of(method, url, headers)).add_done_callback(
            lambda _: self._open.pop(request)
        )

    def hang_up(self, request: int) -> None:
        if exchange := self._open.get(request):
            exchange.hang_up()


class _Exchange:
    """One request and its answer."""

    def __init__(self, page: Page, request: int, body: bytes) -> None:
        self._page = page
        self._request = request
        self._unread: list[Message] = [{"type": "http.request", "body": body}]
        self._answering = self._answered = False
        self._hung_up = asyncio.Event()

    def begin(self, app: ASGIApp, scope: Scope) -> asyncio.Task[None]:
        self._task = asyncio.ensure_future(self._run(app, scope))
        return self._task

    def hang_up(self) -> None:
        """Only an answer is cut short. A change that has been asked for is always finished."""
        self._hung_up.set()
        if self._answering:
            self._task.cancel()

    async def _run(self, app: ASGIApp, scope: Scope) -> None:
        try:
            await app(scope, self._receive, self._send)
        except Exception:
            _log.exception("%s %s failed", scope["method"], scope["path"])
        finally:
            if not self._answered:
                self._page.end(self._request, False)

    async def _receive(self) -> Message:
        if self._unread:
            return self._unread.pop()
        await self._hung_up.wait()
        return {"type": "http.disconnect"}

    async def _send(self, message: Message) -> None:
        if self._hung_up.is_set():
            raise asyncio.CancelledError
        if message["type"] == "http.response.start":
            self._answering = True
            headers = [[part.decode("latin-1") for part in pair] for pair in message["headers"]]
            self._page.head(self._request, message["status"], json.dumps(headers))
            return
        if part := message.get("body"):
            self._page.body(self._request, part)
        if not message.get("more_body"):
            self._answering, self._answered = False, True
            self._page.end(self._request, True)


def _scope_of(method: str, url: str, headers: str) -> Scope:
    address = urlsplit(url)
    return {
        "type": "http",
        # From 2.4 on, Starlette keeps no second task to watch a stream's listener.
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "http_version": "1.1",
        "method": method,
        "scheme": address.scheme,
        "server": (address.hostname, 80),
        "path": unquote(address.path),
        "query_string": address.query.encode(),
        "headers": [tuple(part.encode("latin-1") for part in pair) for pair in json.loads(headers)],
    }
