"""Making do on a terminal that cannot show every character."""

import codecs
import io
import locale
import os
import sys
import unicodedata
from pathlib import Path

_STAND_INS = str.maketrans("“”‘’−–—─│╭╮╰╯┬┴━…", "\"\"''----|++++++-.")


def fit_streams() -> None:
    """Let no character, typed or printed, end the program."""
    codecs.register_error("stand_in", _stand_in)
    # Python writes UTF-8 in the C locale, but a terminal that is set to it may not show that.
    plain = os.name == "posix" and locale.getencoding() in ("ANSI_X3.4-1968", "US-ASCII")
    plain = (plain or os.environ.get("TERM") == "vt100") and "PYTHONIOENCODING" not in os.environ
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii" if plain else None, errors="stand_in")
    if sys.stdin is None:
        sys.stdin = Path(os.devnull).open()  # noqa: SIM115 (it lasts as long as the program)
    elif isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = unicodedata.normalize(
        "NFKD", error.object[error.start : error.end].translate(_STAND_INS)
    )
    letters = (c if c.isascii() else "?" for c in text if not unicodedata.combining(c))
    return "".join(letters), error.end
