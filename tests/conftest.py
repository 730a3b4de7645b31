from contextlib import ExitStack

import pytest
from hypothesis import settings

from collecting_dominoes.server.settings import Settings
from tests.support.api import Client
from tests.support.servers import LiveServer

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("COLLECTING_DOMINOES_DATA", str(tmp_path / "data"))


@pytest.fixture
def server(tmp_path):
    live = LiveServer(Settings(tmp_path))
    yield live
    live.stop()


@pytest.fixture
def device(server):
    """Makes devices: each has cookies of its own."""
    with ExitStack() as clients:
        yield lambda: clients.enter_context(Client(server.url))


@pytest.fixture
def client(device):
    return device()
