from types import SimpleNamespace

import pytest

from tests.support.api import joined, open_lobby


@pytest.fixture
def lobby(device):
    """Ann hosts. Bo has joined on another device, and a television is watching."""
    host = open_lobby(device(), "Ann")
    code = host.view()["code"]
    return SimpleNamespace(
        host=host, code=code, guest=joined(device(), code, name="Bo"), tv=joined(device(), code)
    )


@pytest.fixture
def begun(lobby):
    lobby.host.send("POST", "/rounds", version=0).raise_for_status()
    return lobby
