"""Finding a port. A browser keeps its settings by port, so the choice has to last."""

import errno
import json
import os
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from collecting_dominoes.errors import DominoError
from collecting_dominoes.server.settings import Settings

DEFAULT_PORT = 6628
_REMEMBERED = "port.txt"
_LONGEST_ABOUT = 1024 * 1024

_LETS_PORTS_BE_SHARED = sys.platform != "linux"
"""There, one program may listen on all addresses and another on loopback, on the same port."""


def usual_port(data: Path) -> int:
    try:
        port = int((data / _REMEMBERED).read_text(encoding="utf-8-sig"))
    except (OSError, ValueError):
        return DEFAULT_PORT
    return port if 0 < port < 2**16 else DEFAULT_PORT


def listen(settings: Settings, port: int | None) -> socket.socket:
    """Listen on `port`. With none asked for: the usual one, or a free one that becomes usual."""
    if port is not None:
        return _bind(settings, port)
    try:
        return _bind(settings, usual_port(settings.data))
    except DominoError:
        listener = _bind(settings, 0)
        (settings.data / _REMEMBERED).write_text(f"{listener.getsockname()[1]}\n")
        return listener


def server_at(port: int) -> dict[str, object]:
    """What a server on this machine says of itself, if it is one of ours."""
    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=1)) as connection:
            connection.request("GET", "/api/about")
            about = json.loads(connection.getresponse().read(_LONGEST_ABOUT))
    except (OSError, HTTPException, ValueError):
        return {}
    return about if isinstance(about, dict) else {}


def _bind(settings: Settings, port: int) -> socket.socket:
    ours, other = ("", "127.0.0.1") if settings.listens_everywhere else ("127.0.0.1", "")
    try:
        if port and _LETS_PORTS_BE_SHARED:
            _check_free(other, port)
        bound = socket.create_server((ours, port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise DominoError("port_busy", port=str(port)) from None
        problem = os.strerror(error.errno or 0)
        raise DominoError("port_refused", port=str(port), problem=problem) from None
    # Connections inherit this. Without it, each small answer can wait 40 ms to be sent.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


def _check_free(address: str, port: int) -> None:
    """Bind it for a moment, without listening."""
    with socket.socket() as trial:
        if os.name == "posix":  # As `create_server` does, or a recent connection would count.
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        trial.bind((address, port))
