"""Middleware that checks each request's host, origin and size, and sets the device's cookie."""

from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from collecting_dominoes.api.errors import error_response
from collecting_dominoes.app.backups.file import LARGEST_BACKUP
from collecting_dominoes.app.errors import ForbiddenError, TooLargeError
from collecting_dominoes.app.identity import Device
from collecting_dominoes.app.sheets.photos import LARGEST_PIXELS
from collecting_dominoes.errors import DominoError
from collecting_dominoes.server.cookies import cookie
from collecting_dominoes.server.public import Public
from collecting_dominoes.server.sender import Sender, sender
from collecting_dominoes.text import LARGEST_IMPORT, LARGEST_SHEET, MEGABYTE

LARGEST_BODY = 64 * 1024
COOKIE = "dominoes_device"
KEY_HEADER = "device-key"
"""In place of the cookie, from a browser that keeps none."""

_FILE_LIMITS = {
    "/api/games/import": LARGEST_IMPORT,
    "/api/players/import": LARGEST_IMPORT,
    "/api/challenges/class/table": LARGEST_SHEET,
    "/api/challenges/class/table.xlsx": LARGEST_SHEET,
    "/api/deleted": LARGEST_IMPORT,
    "/api/photo": LARGEST_PIXELS,
    "/api/players/link": LARGEST_IMPORT,
    "/api/players/link/look": LARGEST_IMPORT,
    "/api/sheets/import": LARGEST_SHEET,
    "/api/sheets/preview": LARGEST_SHEET,
    "/api/backup": LARGEST_BACKUP,
}

CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:;"
    " connect-src 'self'; font-src 'self'; base-uri 'none'; form-action 'self';"
    " frame-ancestors 'none'"
)
_HEADERS = (
    (b"content-security-policy", CONTENT_POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
)


class Guard:
    def __init__(
        self, app: ASGIApp, *, names: Collection[str], lan: bool, public: Public | None
    ) -> None:
        self._app = app
        self._names = {_hostname(name if "//" in name else f"//{name}") for name in names} - {""}
        self._lan, self._public = lan, public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        key = request.headers.get(KEY_HEADER) or request.cookies.get(COOKIE)
        request.state.device = Device.from_cookie(key)
        address = request.client.host if self._public and request.client else None
        sender.set(Sender(request.state.device.id, address))
        is_accepted = False

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                _add_headers(scope["path"], message)
                # Another site's post comes without our cookie, and must not get it replaced.
                if is_accepted and KEY_HEADER not in request.headers:
                    _set_cookie(request, message, self._public)
            await send(message)

        try:
            self._check_sender(request.headers.get("host", ""), request.headers.get("origin"))
            body = await _read_body(request)
        except DominoError as error:
            await error_response(error)(scope, receive, send_with_headers)
            return
        except ClientDisconnect:
            return
        is_accepted = True
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)

    def _check_sender(self, host: str, origin: str | None) -> None:
        """Keep out other sites: by a name that they point at us, or by a form that they post."""
        host = host.lower()
        if not self._is_ours(_hostname(f"//{host}")):
            raise ForbiddenError("unknown_host", host=_hostname(f"//{host}"))
        ours = [self._public.origin] if self._public else [f"http://{host}", f"https://{host}"]
        if origin is not None and origin.lower() not in ours:
            raise ForbiddenError("foreign_origin", origin=origin.lower())

    def _is_ours(self, hostname: str) -> bool:
        try:
            # An address, unlike a name, cannot be pointed at us by somebody else.
            return ip_address(hostname).is_loopback or self._lan or bool(self._public)
        except ValueError:
            return hostname == "localhost" or hostname in self._names


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def body_limit(path: str) -> int:
    return _FILE_LIMITS.get(path, LARGEST_BODY)


async def _read_body(request: Request) -> bytes:
    limit = body_limit(request.scope["path"])
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit > LARGEST_BODY:
            raise TooLargeError("file_too_large", limit=limit // MEGABYTE)
        if len(body) > limit:
            raise TooLargeError("request_too_large")
    return bytes(body)


def _add_headers(path: str, start: Message) -> None:
    """Add those that the route has not set itself."""
    caching = b"cache-control", b"no-store" if path.startswith("/api/") else b"no-cache"
    own = dict(start["headers"])
    start["headers"] = [*start["headers"], *(h for h in (*_HEADERS, caching) if h[0] not in own)]


def _set_cookie(request: Request, start: Message, public: Public | None) -> None:
    path, key = request.scope["path"], request.state.device.key
    if path == "/" or (path.startswith("/api/") and key != request.cookies.get(COOKIE)):
        text = cookie(COOKIE, key, public, request.scope["scheme"])
        MutableHeaders(scope=start).append("Set-Cookie", text)
