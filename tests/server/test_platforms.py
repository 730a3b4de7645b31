"""What macOS and Windows do is acted out here. These tests prove nothing of those systems."""

import errno
import socket

import pytest

from collecting_dominoes.errors import DominoError
from collecting_dominoes.server import ports
from collecting_dominoes.server.settings import Settings
from collecting_dominoes.server.windows import keep_accepting
from tests.support.servers import run_apart


@pytest.mark.parametrize(("lan", "taken"), [(True, "127.0.0.1"), (False, "")])
def test_a_port_is_busy_where_only_the_very_same_address_clashes(monkeypatch, tmp_path, lan, taken):
    class Socket(socket.socket):
        def bind(self, address):
            if address == (taken, 7000):
                raise OSError(errno.EADDRINUSE, "in use")

        def listen(self, backlog):
            pass

    monkeypatch.setattr(socket, "socket", Socket)
    monkeypatch.setattr(ports, "_LETS_PORTS_BE_SHARED", True)
    ports.listen(Settings(tmp_path, lan), 7001).close()
    with pytest.raises(DominoError, match="another program"):
        ports.listen(Settings(tmp_path, lan), 7000)


def test_a_connection_that_fails_as_it_is_accepted_does_not_end_the_listening():
    outcomes = [("a phone", "its address"), ConnectionResetError()]

    async def accept(_):
        if isinstance(outcome := outcomes.pop(), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert run_apart(keep_accepting(accept, listener)) == ("a phone", "its address")
    outcomes.append(OSError())
    with pytest.raises(OSError):  # noqa: PT011 (any: the listener is closed)
        run_apart(keep_accepting(accept, listener))
