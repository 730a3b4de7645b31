"""Text from files as people save them: UTF-8, marked UTF-16 or Windows-1252, any line ending."""

import codecs
import io
import math
from collections.abc import Iterator
from contextlib import suppress

from collecting_dominoes.errors import DominoError

MEGABYTE = 1024 * 1024
LARGEST_IMPORT = MEGABYTE
LARGEST_SHEET = 5 * MEGABYTE
"""Room for the longest sheet that we export, even saved again as UTF-16."""

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def check_size(data: bytes, largest: int) -> None:
    if len(data) > largest:
        raise DominoError("file_too_large", limit=largest // MEGABYTE)


def read_text(data: bytes) -> str:
    """The whole of an imported record."""
    check_size(data, LARGEST_IMPORT)
    return decoded(data)


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Late, because a browser fetches it when needed.

    # The library judges by how much a sample looks like prose, which names and scores do not.
    # With next to no sample, a mark decides, then valid UTF-8, then Windows-1252.
    best = from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=1, threshold=math.inf
    ).best()
    text = str(best).strip("\ufeff\x1a\0")
    if best is None or "\0" in text:
        raise DominoError("not_text")
    return io.StringIO(text, newline=None).read()


def read_lines(file: "io.BufferedReader", longest: int) -> Iterator[str]:
    """Each line as it arrives. One of more than `longest` is cut short, so memory stays flat."""
    is_utf_16 = file.peek().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding, errors = ("utf_16", "replace") if is_utf_16 else ("utf_8", "surrogateescape")
    text = io.TextIOWrapper(file, encoding, errors)
    while line := text.readline(longest + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(longest)
        with suppress(DominoError):  # The caller reports a bad line, and goes on.
            line = decoded(line.encode(errors="surrogateescape"))
        yield line
