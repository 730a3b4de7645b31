"""The package's errors. Each carries a code, and the message catalogue holds its words."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from typing import Any, Self

from collecting_dominoes.messages import Message, say

_LONGEST_QUOTE = 60


class Error(Message):
    """`code` and `params` are for programs and the message catalogue. `message` is in English."""

    message: str


class DominoError(Exception):
    """Something that the game cannot accept. `code` and `params` say what, in no language."""

    argument: str | None = None
    """The argument that a function of the library refused, if the fault lay in one."""

    def __init__(self, code: str, /, **params: object) -> None:
        super().__init__(code)
        self.code = code
        self.params: dict[str, Any] = {name: _plain(value) for name, value in params.items()}

    def about(self, argument: str) -> Self:
        """Name the argument at fault. A traceback shows it; the words for players do not."""
        self.argument = argument
        self.__notes__ = [f"The argument at fault is `{argument}`."]
        return self

    def as_json(self) -> Error:
        return {"code": self.code, "params": self.params, "message": str(self)}

    def __str__(self) -> str:
        message = say(f"error.{self.code}", **self.params)
        places = [
            say(f"place.{place}", **self.params)
            for place in ("line", "round", "move", "player")
            if place in self.params
        ]
        return say("place.of_error", place=", ".join(places), error=message) if places else message


class ConflictError(DominoError):
    """The request was made for a moment that has passed."""


@contextmanager
def located(**place: int | str) -> Iterator[None]:
    """Add a `line`, `round`, `move` or `player` to any error raised inside."""
    try:
        yield
    except DominoError as error:
        error.params.update(place)
        raise


def _plain(value: object) -> int | str:
    """A number, or text that is short and safe to show anywhere."""
    if type(value) is int and abs(value) < 2**53:
        return value
    text = str(value)
    if len(text) > _LONGEST_QUOTE and not isinstance(value, BaseException | PathLike):
        text = text[:_LONGEST_QUOTE] + "..."
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
