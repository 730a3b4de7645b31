"""How often one sender may do a thing. The rates leave room for a school behind one address."""

import math
import time
from collections import deque
from dataclasses import dataclass, field

from collecting_dominoes.app.errors import LimitError


class Rate:
    """At most `most` of something from each sender in any `seconds`."""

    def __init__(self, code: str, most: int, seconds: int) -> None:
        self.most = most
        self._code, self._seconds = code, seconds
        self._times: dict[str, deque[float]] = {}

    def spend(self, sender: str) -> None:
        now = time.monotonic()
        self._forget_quiet_senders(now)
        times = self._times.get(sender, deque())
        while times and times[0] <= now - self._seconds:
            times.popleft()
        if len(times) >= self.most:
            raise LimitError(self._code, seconds=math.ceil(times[0] + self._seconds - now))
        times.append(now)
        self._times.pop(sender, None)  # So that the senders stay in order of their last time.
        self._times[sender] = times

    def refund(self, sender: str) -> None:
        if times := self._times.get(sender):
            times.pop()

    def _forget_quiet_senders(self, now: float) -> None:
        while self._times:
            sender, times = next(iter(self._times.items()))
            if times and times[-1] > now - self._seconds:
                return
            del self._times[sender]


@dataclass(frozen=True)
class Rates:
    games: Rate = field(default_factory=lambda: Rate("too_many_new", 5000, 3600))
    sheets: Rate = field(default_factory=lambda: Rate("too_many_new", 5000, 3600))
    new_by_device: Rate = field(default_factory=lambda: Rate("too_many_new", 200, 3600))
    """Only on a public server."""
    passphrases: Rate = field(default_factory=lambda: Rate("too_many_guesses", 50, 600))
    guesses_by_address: Rate = field(default_factory=lambda: Rate("too_many_guesses", 200, 600))
    guesses_by_device: Rate = field(default_factory=lambda: Rate("too_many_guesses", 15, 600))
    """Lower, so that one child's guessing does not lock out the class."""
