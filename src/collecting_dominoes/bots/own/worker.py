"""The process in which a user's bot runs. It is sent one seat's views, and never holds a game."""

import faulthandler
import inspect
import json
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Mapping
from functools import reduce
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

from collecting_dominoes.bots.failures import LONGEST_DETAIL, describe_failure
from collecting_dominoes.bots.own.process import ANSWER
from collecting_dominoes.rules import (
    Action,
    Grouping,
    View,
    best_grouping,
    score_grouping,
    write_tiles,
)


class FaultError(Exception):
    """An error's code, and the detail for its message."""


class Worker:
    def __init__(self) -> None:
        self._make: Callable[..., Any]
        self._bot: Any = None

    def load(self, code: str) -> None:
        found = _find(*code.split(":"))
        if hasattr(found, "choose") and not isinstance(found, type):
            self._bot = found
        elif _makes_a_bot(found):
            self._make = found
        else:
            raise FaultError("bot_not_a_bot", code.partition(":")[2])

    def choose(self, view: View, seed: int | None) -> str:
        action = self._built(seed).choose(view)
        if not isinstance(action, Action):
            raise FaultError("bot_no_action", repr(action))
        return str(action)

    def group(self, view: View, seed: int | None) -> dict[int, str]:
        grouping = getattr(self._built(seed), "group", best_grouping)(view.hand)
        if not isinstance(grouping, Grouping | Mapping):
            raise FaultError("bot_no_grouping", repr(grouping))
        checked = score_grouping(view.hand, grouping).lanes
        return {int(suit): write_tiles(tiles) for suit, tiles in checked.items()}

    def _built(self, seed: int | None) -> Any:
        if self._bot is None:
            self._bot = self._make(seed=seed)
        return self._bot


def _find(module: str, name: str) -> Any:
    try:
        imported = import_module(module)
    except ModuleNotFoundError as error:
        if f"{module}.".startswith(f"{error.name}."):  # Not one that the bot's own code imports.
            raise FaultError("bot_no_module", module) from None
        raise
    try:
        return reduce(getattr, name.split("."), imported)
    except AttributeError:
        raise FaultError("bot_no_class", name) from None


def _makes_a_bot(found: Any) -> bool:
    if isinstance(found, type) and (inspect.isabstract(found) or not hasattr(found, "choose")):
        return False
    try:
        inspect.signature(found).bind(seed=None)
    except (TypeError, ValueError):
        return False
    return True


def _attempt(work: Callable[..., object], *arguments: object) -> object:
    try:
        return work(*arguments)
    except FaultError as fault:
        code, detail = fault.args
        return {"fault": code, "detail": detail[:LONGEST_DETAIL]}
    except BaseException as error:  # Even `sys.exit()`.
        return {"fault": "bot_raised", "detail": describe_failure(error)}


def _listen(pipe: IO[bytes], questions: SimpleQueue[Any]) -> None:
    """End when the game's process does, even if that is killed."""
    try:
        while True:
            questions.put(pickle.load(pipe))
    finally:
        if sys.platform != "win32":
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(0)


def main() -> None:
    # The pipes are put out of the bot's reach: it may read its input, or close its output.
    pipe, answers = os.fdopen(os.dup(0), "rb"), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    else:
        os.nice(4)
    sys.path.insert(0, str(Path.cwd()))
    worker, questions = Worker(), SimpleQueue[Any]()
    threading.Thread(target=_listen, args=[pipe, questions], daemon=True).start()
    while True:
        seconds, method, *arguments = questions.get()
        # This timer ends even a loop in C, which would never let the listener run.
        faulthandler.dump_traceback_later(seconds + 2, file=nowhere, exit=True)
        answer = json.dumps(_attempt(getattr(worker, method), *arguments), ensure_ascii=False)
        faulthandler.cancel_dump_traceback_later()
        os.write(answers, b"\n" + ANSWER + answer.encode(errors="replace") + b"\n")


if __name__ == "__main__":
    main()
