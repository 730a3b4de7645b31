"""Streams of events, and a browser's few connections to hold them on.

Over HTTP/1.1 a browser makes six connections to a host, for all of its windows together. Its
windows cannot count their streams, but they share a cookie, so the server can.
"""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Header, Response
from fastapi.sse import EventSourceResponse
from pydantic_core import to_json

from collecting_dominoes.api.home import CurrentCaller, CurrentHome

_MOST_STREAMS = Header(
    ge=0, description="If this device holds so many streams, this one ends after its first event."
)


async def _lasts(
    caller: CurrentCaller,
    home: CurrentHome,
    most_streams: Annotated[int | None, _MOST_STREAMS] = None,
) -> AsyncIterator[bool]:
    held, device = home.streams_held, caller.device.id
    if most_streams is not None and held[device] >= most_streams:
        yield False
        return
    held[device] += 1
    try:
        yield True
    finally:
        held[device] -= 1
        if not held[device]:
            del held[device]


Lasts = Annotated[bool, Depends(_lasts)]
"""Whether the caller can spare this connection for as long as it listens."""


def event_stream(news: AsyncIterator[object | None], *, lasts: bool) -> Response:
    """The first piece of `news` must tell all that is so now. None is a heartbeat."""

    async def frames() -> AsyncIterator[bytes]:
        async for piece in news:
            yield b": heartbeat\n\n" if piece is None else b"data: %b\n\n" % to_json(piece)
            if not lasts:
                return

    # Yielding events for FastAPI to frame would cost three tasks and two queues a stream.
    return EventSourceResponse(frames(), headers={"X-Accel-Buffering": "no"})
