"""Where slow work runs, so that it holds up no game. Each home has its own workers."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, ParamSpec, Protocol, TypeVar, cast

from collecting_dominoes.app.store import ListEntry

P = ParamSpec("P")
T = TypeVar("T")

SHORT_LIST = 200
"""Lines of a list of games or sheets that can be read inline."""


Priority = Literal["inline", "high", "normal", "low"]
"""
inline: takes a few milliseconds at the worst, so it runs at once.
high: play is waiting for it, as for a computer's turn or a hint.
normal: one screen is waiting for it, as for a puzzle or a review.
low: a whole file, which may take seconds.
"""


class Workers(Protocol):
    async def run(
        self, priority: Priority, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """`work` changes nothing, so a home may send it to another process, or try it twice."""


async def read_list(
    workers: Workers, read: Callable[[list[ListEntry]], T], lines: list[ListEntry]
) -> T:
    return await workers.run("normal" if len(lines) > SHORT_LIST else "inline", read, lines)


@dataclass(frozen=True)
class Pickled(Generic[T]):
    """Carries a large value from one job to the next, without being unpacked in between.

    To unpack a long sheet takes as long as to make it, and every game would wait meanwhile.
    """

    _content: T | None
    _packed: bytes = b""

    def open(self) -> T:
        return cast(T, pickle.loads(self._packed) if self._packed else self._content)

    def __reduce__(self) -> tuple[object, ...]:
        return Pickled, (None, self._packed or pickle.dumps(self._content))
