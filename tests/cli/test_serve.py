import errno
import os
import socket
import subprocess
from functools import partial
from unittest.mock import Mock

import pytest

from collecting_dominoes.errors import DominoError
from collecting_dominoes.server import folder, launch, ports
from collecting_dominoes.server.settings import Settings
from tests.support.api import Client
from tests.support.servers import COMMAND, server_process
from tests.support.terminal import call


def serve(*flags):
    """Only for a start that gives up."""
    return call("serve", "--no-browser", *flags)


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


def test_a_second_start_on_another_port_is_sent_to_the_first_until_that_is_killed(tmp_path):
    with server_process(tmp_path, "--port", "0") as (_, url):
        result = serve("--data", tmp_path, "--port", 0)
    assert (result.returncode, result.stdout) == (0, f"The table is already running at {url}/\n")
    with server_process(tmp_path, "--port", "0") as (_, url), Client(url) as client:
        assert client.create("Ann", "Bo").act(0, "draw").status_code == 200


@pytest.mark.parametrize("flags", [["--lan"], ["--bot", "examples.collector:Collector"]], ids=str)
def test_a_second_start_that_asks_for_more_than_the_first_is_refused(tmp_path, flags):
    with server_process(tmp_path, "--port", "0"):
        result = serve("--data", tmp_path, "--port", 0, *flags)
    assert result.returncode == 2
    assert f"start it again with {flags[0]}" in result.stderr


def test_a_folder_whose_server_does_not_answer_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "WAIT_SECONDS", 0)
    with folder.locked(tmp_path), pytest.raises(DominoError, match="Another server is already"):
        launch.serve(Settings(tmp_path), 0, pytest.fail)
    assert not (tmp_path / "dominoes.sqlite3").exists()


def test_a_start_that_cannot_write_names_the_cause(tmp_path):
    resource = pytest.importorskip("resource")
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (1000, 1000))
    command = [*COMMAND, "serve", "--no-browser", "--data", tmp_path, "--port", "0"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, preexec_fn=limit)
    assert result.returncode == 2
    assert f"cannot be kept in {tmp_path}: File too large" in result.stderr


def test_a_full_disk_is_called_full(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space")))
    with pytest.raises(DominoError, match="is full"):
        folder.check_writable(tmp_path)


def test_a_public_server_is_backed_up_as_it_serves_and_stops_cleanly_on_sigterm(tmp_path):
    data, copy = tmp_path / "served", tmp_path / "restored" / "dominoes.sqlite3"
    copy.parent.mkdir()
    backup = [*COMMAND, "backup", copy, "--data", data]
    flags = "--port", "0", "--public", "http://127.0.0.1/"
    with server_process(data, *flags) as (process, url), Client(url) as client:
        game = client.create("Ann", "Bo")
        assert [subprocess.run(backup, capture_output=True).returncode for _ in range(2)] == [0, 2]
        with game.stream(0):
            process.terminate()
            assert (process.wait(20), process.stderr.read()) == (0, "")
        assert not list(data.glob("*-wal"))
        with server_process(copy.parent, "--port", "0") as (_, url):
            assert [each["id"] for each in client.get(f"{url}/api/games").json()] == [game.id]
