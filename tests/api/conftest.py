import pytest

from tests.support.shortcuts import work_in_process


@pytest.fixture(autouse=True)
def _no_worker_processes(monkeypatch):
    work_in_process(monkeypatch)
