"""A bare HTTP client. A full one would use more of the two cores than the server does."""

import asyncio
import json
import re
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from collecting_dominoes.app.identity import Device
from collecting_dominoes.server.guard import COOKIE

_VERSION = re.compile(rb'"version":(\d+)')
_LENGTH = re.compile(rb"(?i)content-length: (\d+)")

PUBLIC = "--public", "http://localhost/"

Running = tuple["subprocess.Popen[str]", int]
"""A real server process on loopback, and its port."""


def server(data: Path, *flags: str, quiet: bool = False) -> AbstractContextManager[Running]:
    command = [sys.executable, "-m", "collecting_dominoes", "serve", "--no-browser"]
    return listening([*command, "--port", "0", "--data", str(data), *flags], quiet=quiet)


@contextmanager
def listening(
    command: list[str], env: Mapping[str, str] | None = None, *, quiet: bool = False
) -> Iterator[Running]:
    """Run a server whose first line is its address."""
    log = subprocess.DEVNULL if quiet else None
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=log, text=True, env=env
    ) as process:
        assert process.stdout
        try:
            yield process, int(re.findall(r":(\d+)/", process.stdout.readline())[0])
        finally:
            process.terminate()


class Wire:
    takes_refusals = False

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, headers: str):
        self._reader, self._writer, self._headers = reader, writer, headers

    @staticmethod
    async def connect(port: int, device: Device | None = None, address: str = "") -> "Wire":
        """With no device, each request comes from a new one."""
        cookie = f"Cookie: {COOKIE}={device.key}\r\n" if device else ""
        sender = f"X-Forwarded-For: {address}\r\n" if address else ""
        return Wire(*await asyncio.open_connection("127.0.0.1", port), cookie + sender)

    async def ask(self, method: str, path: str, token: str = "", body: object = None) -> Any:
        return json.loads(await self.fetch(method, path, token, body))

    async def fetch(self, method: str, path: str, token: str, body: object) -> bytes:
        head = await self.send(method, path, token, body)
        return await self._reader.readexactly(int(_LENGTH.findall(head)[0]))

    async def versions(self, path: str, token: str) -> AsyncIterator[int]:
        """The version of each view in a stream, as it arrives."""
        await self.send("GET", path, token)
        while event := await self._reader.readuntil(b"\n\n"):
            if version := _VERSION.search(event):
                yield int(version[1])

    def close(self) -> None:
        self._writer.close()

    async def send(self, method: str, path: str, token: str, body: object = None) -> bytes:
        """Gives the answer's head. Its body, if it has one, is left to be read."""
        content = "" if body is None else json.dumps(body)
        self._writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"{self._headers}Content-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 2") and not self.takes_refusals:
            raise RuntimeError(f"{method} {path}: {head!r}")
        return head
