"""The standard streams: characters that they cannot show, and output that cannot be written."""

import codecs
import io
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import IO, Any, NoReturn

from collecting_dominoes.messages import say


def configure_streams() -> None:
    """Let no character, typed or printed, end the program."""
    codecs.register_error("spell", _spell_in_ascii)
    # Python writes UTF-8 in the C locale, but a terminal that is set to it may not show that.
    plain = locale.getencoding() in ("ANSI_X3.4-1968", "US-ASCII") or os.getenv("TERM") == "vt100"
    encoding = "ascii" if plain and "PYTHONIOENCODING" not in os.environ else None
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115 (it lasts as long as the program)
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="spell")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    return anyascii(error.object[error.start : error.end]), error.end


@contextmanager
def checked_output() -> Iterator[None]:
    """Exit with a message if printing fails. Typer and rich would each end in silence."""
    with redirect_stdout(_CheckedStream(sys.stdout)) as output:
        try:
            yield
        finally:
            output.flush()


class _CheckedStream:
    def __init__(self, stream: IO[Any]) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._stream, name)
        return _CheckedStream(found) if name == "buffer" else found

    def write(self, data: str | bytes) -> int:
        try:
            return self._stream.write(data)
        except OSError as error:
            self._exit(error)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._exit(error)

    def _exit(self, error: OSError) -> NoReturn:
        # Python flushes once more as it exits, and that must not fail too.
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), self._stream.fileno())
        print(say("error.cannot_print", problem=error.strerror), file=sys.stderr)
        sys.exit(1)
