import asyncio
import os
import signal
import time

import pytest

from tests.support.api import Client
from tests.support.servers import server_process


def test_the_expert_plays_on_beside_a_long_job_which_does_not_delay_stopping(server, client):
    async def start_endless_job():
        return asyncio.create_task(server.home.workers.run("normal", time.sleep, 10**6))

    job = server.run(start_endless_job())
    assert client.create("Ann", "expert").finish_round()["phase"] == "finished"
    assert not job.done()
    server.stop()


def test_the_expert_plays_on_after_a_worker_is_killed(server, client):
    worker = server.run(server.home.workers.run("normal", os.getpid))
    assert worker != os.getpid()
    os.kill(worker, signal.SIGTERM)
    assert client.create("Ann", "expert").finish_round()["phase"] == "finished"


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_process_outlives_the_server(tmp_path, stop):
    with server_process(tmp_path, "--port", "0") as (process, url), Client(url) as client:
        client.create("expert", "Ann").waiting_for_a_person()
        process.send_signal(getattr(signal, stop))
        # The pipes close only when every process that shares them has ended.
        _, errors = process.communicate(timeout=30)
        assert stop == "SIGKILL" or errors == ""
