"""Text from files as people save them: any of the usual encodings, and any line ending."""

import codecs
import io

from collecting_dominoes.errors import DominoError

LARGEST_IMPORT = 1024 * 1024

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff")


def open_text(file: "io.BufferedReader") -> io.TextIOWrapper:
    """Read lazily, so that a file of any length takes little memory."""
    start = file.peek(64)[:64]
    if start.startswith(_NOT_TEXT):
        raise DominoError("not_text")
    encoding = _encoding(start)
    return io.TextIOWrapper(file, encoding, "windows" if encoding == "utf-8-sig" else "replace")


def read_text(data: bytes) -> str:
    """The whole of an imported record or sheet."""
    if len(data) > LARGEST_IMPORT:
        raise DominoError("file_too_large")
    return open_text(io.BufferedReader(io.BytesIO(data))).read().strip("\ufeff\x1a\x00")


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero that comes with each Latin letter.
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return "utf-8-sig"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows", _as_windows_1252)
