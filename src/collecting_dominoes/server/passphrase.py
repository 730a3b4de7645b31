"""Middleware that keeps a public server to those who have its passphrase."""

import re
from hmac import compare_digest

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from collecting_dominoes.api.errors import error_response
from collecting_dominoes.app.errors import ForbiddenError, LimitError
from collecting_dominoes.app.identity import hashed
from collecting_dominoes.markup import render
from collecting_dominoes.messages import languages
from collecting_dominoes.server.cookies import cookie
from collecting_dominoes.server.public import Public
from collecting_dominoes.server.rates import Rate

PASS_COOKIE = "dominoes_pass"

_OPEN_TO_ALL = "/page/", "/health"


class Passphrase:
    def __init__(self, app: ASGIApp, public: Public, guesses: Rate, secret: str) -> None:
        self._app, self._public, self._guesses = app, public, guesses
        # With a secret in it, a cookie cannot be worked out from a guess, and so needs no limit.
        self._proof = hashed(secret + public.passphrase)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_open = scope["type"] != "http" or scope["path"].startswith(_OPEN_TO_ALL)
        try:
            answer = None if is_open else self._answer(Request(scope))
        except LimitError as error:
            answer = error_response(error)
        await (answer or self._app)(scope, receive, send)

    def _answer(self, request: Request) -> Response | None:
        """None lets the request through."""
        is_page = request.scope["path"] == "/"
        typed = request.query_params.get("pass") if is_page else None
        if typed is not None and self._is_right(typed, request.scope["client"][0]):
            # The browser keeps the link's fragment, and the address loses the phrase.
            proof = cookie(PASS_COOKIE, self._proof, self._public, "")
            return RedirectResponse(self._public.url, 303, {"Set-Cookie": proof})
        if compare_digest(request.cookies.get(PASS_COOKIE, "").encode(), self._proof.encode()):
            return None
        if not is_page:
            return error_response(ForbiddenError("passphrase_needed"))
        values = {"public": self._public.url, "is_wrong": typed is not None}
        page = render("server/passphrase.html", _language_of(request), **values)
        # A messenger unfurls only a page that is answered with 200.
        return HTMLResponse(page, 200 if typed is None else 403)

    def _is_right(self, typed: str, address: str) -> bool:
        self._guesses.spend(address)
        if is_right := compare_digest(
            hashed(typed.strip()), hashed(self._public.passphrase.strip())
        ):
            self._guesses.refund(address)
        return is_right


def _language_of(request: Request) -> str:
    """The first of the browser's that we have."""
    wanted = re.findall(r"(?:^|,) *(\w+)", request.headers.get("accept-language", "").lower())
    return next((code for code in wanted if code in languages()), "en")
