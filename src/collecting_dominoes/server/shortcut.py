"""A short way to the two routes that are asked for most: a move, and a device's pulse.

FastAPI's search for the route, and for its arguments, costs more than the move itself does.
Only a well-formed move is taken here. Any other goes the long way, and is refused there.
"""

import re
from contextlib import suppress

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from collecting_dominoes.api.errors import refusal
from collecting_dominoes.api.home import Home, caller_of
from collecting_dominoes.api.lobby import pulse
from collecting_dominoes.api.play import NewAction, act
from collecting_dominoes.errors import DominoError

_MOVE = re.compile(r"POST /api/games/(\w+)/actions")
_PULSE = re.compile(r"PUT /api/games/(\w+)/presence")


class Shortcut:
    """It stands behind the guard, which has read the body."""

    def __init__(self, app: ASGIApp, *, home: Home) -> None:
        self._app, self._home = app, home

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            answer = await self._answer(Request(scope)) if scope["type"] == "http" else None
        except DominoError as error:
            answer = refusal(error)
        await (answer or self._app)(scope, receive, send)

    async def _answer(self, request: Request) -> Response | None:
        line = f"{request.method} {request.scope['path']}"
        if (game := _MOVE.fullmatch(line)) and (move := _move_in(request)):
            return await act(game[1], move, await caller_of(request), self._home)
        if game := _PULSE.fullmatch(line):
            return await pulse(game[1], await caller_of(request), self._home)
        return None


def _move_in(request: Request) -> NewAction | None:
    if request.headers.get("content-type") == "application/json":
        with suppress(ValidationError):
            return NewAction.model_validate_json(request.state.body)
    return None
