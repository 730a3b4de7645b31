"""Starts, questions and stops a bot's process, which runs `worker.py`."""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import IO, Any, cast

from collecting_dominoes.errors import DominoError
from collecting_dominoes.messages import say

ANSWER = b"\0answer "
"""Begins a line that the bot did not print. One pipe keeps the two kinds in order."""
IMPORT_SECONDS = 30
MOST_LINES = 50
"""Of what a bot prints for one move, so that a loop does not bury the cause of its failure."""
_LONGEST_LINE = 4096


class BotProcess:
    def __init__(self, name: str) -> None:
        self._name, self._printed = name, 0
        self._answers: SimpleQueue[bytes | None] = SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", f"{__package__}.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            start_new_session=True,  # Ctrl-C is ours, and whatever the bot starts ends with it.
        )
        self._questions = cast(IO[bytes], self._process.stdin)
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()

    @property
    def is_closed(self) -> bool:
        return self._process.returncode is not None

    def load(self, code: str, seconds: int) -> None:
        try:
            self.ask(max(seconds, IMPORT_SECONDS), "load", code)
        except DominoError as error:
            self.close()
            raise DominoError("bot_not_loaded", code=code, problem=error) from error

    def ask(self, seconds: int, *question: object) -> Any:
        """The worker's answer. It comes as JSON, so nothing of the bot's runs in this process."""
        self._printed = 0
        with suppress(OSError, ValueError):  # If it has ended, the listener says so.
            pickle.dump((seconds, *question), self._questions)
            self._questions.flush()
        try:
            line = self._answers.get(timeout=seconds)
        except Empty:
            self.close()
            raise DominoError("bot_too_slow", seconds=seconds) from None
        if line is None:
            self.close()
            raise DominoError("bot_ended", status=self._process.returncode)
        match json.loads(line):
            case {"fault": code, "detail": detail}:
                raise DominoError(code, detail=RuntimeError(detail))
            case answer:
                return answer

    def close(self) -> None:
        if not self.is_closed:
            with suppress(OSError):
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
        with suppress(OSError):
            self._questions.close()
        self._answers.put(None)

    def _listen(self, output: IO[bytes]) -> None:
        with output:
            for line in iter(partial(output.readline, _LONGEST_LINE), b""):
                if line.startswith(ANSWER):
                    self._answers.put(line.removeprefix(ANSWER))
                elif self._printed <= MOST_LINES and line.strip():
                    self._pass_on(line.decode(errors="replace").rstrip())
        self._answers.put(None)

    def _pass_on(self, text: str) -> None:
        self._printed += 1
        if self._printed > MOST_LINES:
            text = say("own_bot.prints_more")
        report(f"[{self._name}] {text}")


def report(text: str) -> None:
    """To the terminal that started the bot. A game goes on even if that has gone."""
    with suppress(OSError, ValueError):
        print(text + "\n", end="", file=sys.stderr, flush=True)
