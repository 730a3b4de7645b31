"""Server-sent events.

Over HTTP/1.1 a browser makes six connections to a host, for all of its windows together. Its
windows cannot count their streams, but they share a cookie, so the server can.
"""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Header, Response
from fastapi.sse import EventSourceResponse
from pydantic_core import to_json

from collecting_dominoes.api.answers import UNBUFFERED
from collecting_dominoes.api.home import CurrentCaller, CurrentHome

_MOST_STREAMS = Header(
    ge=0, description="If this device holds so many streams, this one ends after its first event."
)


async def _keep_open(
    caller: CurrentCaller,
    home: CurrentHome,
    most_streams: Annotated[int | None, _MOST_STREAMS] = None,
) -> AsyncIterator[bool]:
    held, device = home.streams_held, caller.device.id
    if most_streams is not None and held[device] >= most_streams:
        yield False
        return
    home.check_streams(caller)
    held.update([device, caller.address])
    try:
        yield True
    finally:
        for holder in device, caller.address:
            held[holder] -= 1
            if not held[holder]:
                del held[holder]


KeepOpen = Annotated[bool, Depends(_keep_open)]
"""Whether the caller has a connection to spare for this stream."""


def event_stream(events: AsyncIterator[object | None], *, keep_open: bool) -> Response:
    """The first event must hold the whole current state. None is sent as a comment."""

    async def frames() -> AsyncIterator[bytes]:
        async for event in events:
            yield b": heartbeat\n\n" if event is None else b"data: %b\n\n" % to_json(event)
            if not keep_open:
                return

    # Yielding events for FastAPI to frame would cost three tasks and two queues a stream.
    return EventSourceResponse(frames(), headers=UNBUFFERED)
