import pytest

from tests.support.shortcuts import think_in_process


@pytest.fixture(autouse=True)
def _no_worker_processes(monkeypatch):
    think_in_process(monkeypatch)
