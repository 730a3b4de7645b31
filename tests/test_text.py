import gzip
import io

import pytest

from collecting_dominoes.errors import DominoError
from collecting_dominoes.text import read_lines, read_text

WESTERN = [
    "“Bo”;Groß\n",
    "Bo;Åsa\n1;1\n36;1\n",
    "É,Zoë\n1,–\n",
    "fünf-fünf\n",
    "6–4\n",
    "64\n",
    "Œil\tD’Arcy\n",
]
WORLDWIDE = [
    "Round\tNguyễn\t€\n1,2\n",
    "Al,Даша\n–,36\n",
    "李,明\n1,2\n",
    "\U0001f063\U0001f064" * 20 + "\n",
]


def lines(data, longest=100):
    return list(read_lines(io.BufferedReader(io.BytesIO(data)), longest))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"], ids=ascii)
@pytest.mark.parametrize("text", WESTERN + WORLDWIDE, ids=lambda text: ascii(text[:8]))
def test_a_tiny_file_reads_the_same_however_it_was_saved(text, end):
    saved = text.replace("\n", end)
    files = [saved.encode("utf-8")]
    files += [f"\ufeff{saved}".encode(code) for code in ("utf-8", "utf-16-le", "utf-16-be")]
    files += [saved.encode("cp1252")] if text in WESTERN else []
    assert {read_text(data) for data in files} == {text}
    assert {"".join(lines(data)) for data in files} == {text}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_may_first_come_long_after_the_start(encoding):
    text = "6-4\n" * 3000 + "fünf-drei"
    assert read_text(text.encode(encoding)) == text
    assert lines(text.encode(encoding))[-1] == "fünf-drei"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_utf_16_without_a_mark_and_utf_32_are_refused(encoding):
    with pytest.raises(DominoError, match="not a text file"):
        read_text("Zoë,Bo\n36,18\n".encode(encoding))


def test_padding_after_the_text_is_dropped():
    assert read_text(b"Ann,Bo\n\x1a" + bytes(100)) == "Ann,Bo\n"


def test_an_empty_file_is_empty_text():
    assert (read_text(b""), lines(b"")) == ("", [])


def test_a_long_line_is_cut_short_and_the_next_is_whole():
    assert lines(b"6" * 50 + b"\n6-4", longest=5) == ["666666", "6-4"]


def test_a_line_in_no_encoding_does_not_stop_the_rest():
    assert lines(b"6-4\n" * 20 + b"\x81\x8d\n6-1")[-1] == "6-1"


@pytest.mark.parametrize(
    "data", [b"PK\x03\x04\x14\x00\x08", gzip.compress(b"6-4", mtime=0)], ids=ascii
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(DominoError, match="not a text file"):
        read_text(data)
