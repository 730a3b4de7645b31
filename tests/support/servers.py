"""Real servers on loopback: in a thread, or as a process of their own."""

import asyncio
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

from collecting_dominoes.server import ports
from collecting_dominoes.server.launch import Server
from collecting_dominoes.server.settings import Settings

COMMAND = [sys.executable, "-m", "collecting_dominoes"]
HOME_NAME = "dominoes.test"
"""Unlike localhost, a browser does not trust this name with its secure-only features."""


class LiveServer:
    """Whatever its settings say, it listens on loopback only."""

    def __init__(self, settings):
        self.settings = settings
        self.port = 0
        self.start()

    def start(self):
        listener = ports.listen(Settings(self.settings.data), self.port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        ready = threading.Event()

        def on_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._server = Server(self.settings, on_ready)
        self.app = self._server.app
        self.home = self.app.state.home
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        assert ready.wait(30)

    def stop(self):
        self._server.should_exit = True
        self._thread.join(30)
        assert not self._thread.is_alive()

    def restart(self, **settings):
        self.stop()
        self.settings = replace(self.settings, **settings)
        self.start()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)

    def match(self, game_id):
        return self.run(self.home.services.rooms.find(game_id)).match


@contextmanager
def server_process(data, *flags, command=COMMAND, **options):
    """Yields the process and the address that it printed."""
    arguments = [*command, "serve", "--no-browser", "--data", str(data), *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(arguments, **pipes, **options) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())
            assert address, process.stderr.read()
            yield process, address[0]
        finally:
            process.kill()


def run_apart(coroutine):
    """`asyncio.run` on another thread: after any page test, Playwright has this one's loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def eventually(check, seconds=20):
    """The first true answer of `check`."""
    deadline = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return answer
