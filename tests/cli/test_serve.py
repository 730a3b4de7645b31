import socket
import subprocess

from collecting_dominoes.server import ports
from collecting_dominoes.server.settings import Settings
from tests.support.api import Client
from tests.support.servers import COMMAND, server_process


def serve(*flags):
    command = [*COMMAND, "serve", "--no-browser", *map(str, flags)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_a_busy_port_gets_a_plain_sentence():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = serve("--port", busy.getsockname()[1])
    assert result.returncode == 2
    assert "is being used by another program" in result.stderr
    assert result.stderr.count("\n") == 1


def test_an_unwritable_data_folder_gets_a_plain_sentence(tmp_path):
    (tmp_path / "file").touch()
    result = serve("--port", 0, "--data", tmp_path / "file" / "games")
    assert result.returncode == 2
    assert result.stderr.startswith("Games cannot be kept in")


def test_when_the_usual_port_is_busy_another_becomes_usual(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr(ports, "DEFAULT_PORT", busy.getsockname()[1])
        with ports.listen(Settings(tmp_path), None) as listener:
            assert ports.usual_port(tmp_path) == listener.getsockname()[1] != ports.DEFAULT_PORT


def test_a_second_start_finds_the_first_server(tmp_path):
    with server_process(tmp_path, "--port", "0") as (_, url), Client(url) as client:
        assert "Collecting Dominoes" in client.get("/").text
        result = serve("--data", tmp_path, "--port", url.rsplit(":", 1)[1])
    assert (result.returncode, result.stdout) == (0, f"The table is already running at {url}/\n")
