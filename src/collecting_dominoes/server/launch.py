"""Starting and stopping the server."""

import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.limits import MOST_STREAMS
from collecting_dominoes.errors import DominoError
from collecting_dominoes.messages import say
from collecting_dominoes.server import folder, ports
from collecting_dominoes.server.app import create_app
from collecting_dominoes.server.settings import Settings
from collecting_dominoes.server.storage.database import FILE_NAME
from collecting_dominoes.server.storage.repair import repair

LARGEST_HEADERS = 64 * 1024

_LOOP = "collecting_dominoes.server.windows:new_loop" if sys.platform == "win32" else "auto"

_log = logging.getLogger(__name__)


class Server(uvicorn.Server):
    def __init__(self, settings: Settings, on_ready: Callable[[], None] = lambda: None) -> None:
        try:
            with folder.explaining_errors(settings.data):
                if kept := repair(settings.data):
                    _log.warning("%s", say("serve.mended", file=str(kept)))
            self.app = create_app(settings)
        except StorageError as error:
            folder.check_writable(settings.data)
            file = settings.data / FILE_NAME
            raise DominoError("cannot_open_database", file=file, problem=error) from None
        self._on_ready, public = on_ready, settings.public
        config = uvicorn.Config(
            self.app,
            loop=_LOOP,
            # httptools is quicker, but it sets no limit on headers, and it drops the body of a
            # request that offers HTTP/2, as `curl --http2` does.
            http="h11",
            h11_max_incomplete_event_size=LARGEST_HEADERS,
            server_header=False,
            log_level="warning",
            access_log=False,
            ws="none",
            forwarded_allow_ips=["127.0.0.1", "::1", *(public.proxies if public else ())],
            # Longer than a proxy keeps a spare connection, so it never uses one that is closing.
            timeout_keep_alive=130 if public else 5,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        try:
            self._on_ready()
        except SystemExit:  # The address could not be printed.
            await self.shutdown(sockets)
            raise

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.app.state.home.services.streams.close()
        await super().shutdown(sockets)


def already_serving(settings: Settings, port: int | None) -> int | None:
    """The port on which this data folder's server is running, if it is."""
    asked = ports.usual_port(settings.data) if port is None else port
    port = folder.port_in_use(settings.data) or asked
    about = ports.server_at(port) if port else {}
    if about.get("identity") != settings.identity:
        return None
    if settings.lan and not about.get("lan"):
        raise DominoError("running_without_lan", port=str(port))
    if settings.own_bots:  # Even one of the same name may be other code.
        raise DominoError("running_without_bot", port=str(port))
    return port


def serve(settings: Settings, port: int | None, on_ready: Callable[[int], None]) -> None:
    """Serve until Ctrl-C or SIGTERM. `on_ready` is told the port once requests are answered."""
    with folder.locked(settings.data):
        with folder.explaining_errors(settings.data):
            listener = ports.listen(settings, port)
        with listener, suppress(KeyboardInterrupt):
            port = listener.getsockname()[1]
            server = Server(settings, partial(on_ready, port))
            folder.record_port(settings.data, port)
            _allow_many_connections()
            _keep_pauses_short()
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            server.run([listener])


def _keep_pauses_short() -> None:
    # Garbage collection stops every table, and moves make no cycles for it to find.
    gc.freeze()
    gc.set_threshold(300_000, 10, 100)
    # The database's thread needs the GIL several times a move, and waits this long each time.
    sys.setswitchinterval(0.0005)


def _allow_many_connections() -> None:
    """Each stream is an open file, and many systems start a program with room for only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MOST_STREAMS + 1000
        with suppress(ValueError, OSError):
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
