"""Middleware for a public server: its path, each address's turn, and a log line for what fails."""

import json
import logging
import traceback
from contextlib import suppress
from functools import partial
from urllib.parse import unquote

from starlette.datastructures import Headers
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from collecting_dominoes.api.errors import error_response
from collecting_dominoes.app.errors import LimitError
from collecting_dominoes.errors import DominoError
from collecting_dominoes.server.guard import body_limit
from collecting_dominoes.server.public import Public, sender_at
from collecting_dominoes.server.traffic import Traffic

_OURS = "", "api", "print", "health", "openapi.json", "page", "languages"
"""How each of our paths begins."""

_log = logging.getLogger(__name__)


class Gateway:
    def __init__(self, app: ASGIApp, public: Public) -> None:
        self._app, self._public = app, public
        self._prefix, self._traffic = unquote(public.path), Traffic()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        scope["client"] = sender_at(scope["client"][0]), 0
        status, fault = 0, ""

        async def send_and_log(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
            elif status >= 400:
                _log_line(scope, status, fault or _error_code(message))
            await send(message)

        try:
            await self._answer(scope, receive, send_and_log)
        except LimitError as error:
            await error_response(error)(scope, receive, send_and_log)
        except Exception as error:
            # Its own text might quote a name.
            place = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__} at {place.filename}:{place.lineno}"
            if status:
                _log_line(scope, 500, fault)
            else:
                await error_response(DominoError("server_fault"), 500)(scope, receive, send_and_log)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        if f"{path}/" == self._prefix and path != "/health":  # The page's addresses are relative.
            query = scope["query_string"].decode("latin-1")
            await RedirectResponse(self._public.url + (query and f"?{query}"))(scope, receive, send)
            return
        rest = path.removeprefix(self._prefix)
        if rest != path and rest.partition("/")[0] in _OURS:  # The proxy has not stripped it.
            scope["path"] = f"/{rest}"
        answer = partial(self._app, scope, receive, send)
        await self._traffic.run(scope["client"][0], _body_size(scope), answer)


def _body_size(scope: Scope) -> int:
    headers, limit = Headers(scope=scope), body_limit(scope["path"])
    if "transfer-encoding" in headers:
        return limit
    return min(int(headers.get("content-length", 0)), limit)


def _error_code(body: Message) -> str:
    with suppress(ValueError, LookupError):
        return str(json.loads(body["body"])["code"])
    return "-"


def _log_line(scope: Scope, status: int, cause: str) -> None:
    """It names the route's pattern, since a path or a query may hold a code or a name."""
    route = getattr(scope.get("route"), "path", "-")
    _log.warning("%s %s %s %s %s", scope["client"][0] or "-", scope["method"], route, status, cause)
