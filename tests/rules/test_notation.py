import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collecting_dominoes import DominoError, parse_tiles
from collecting_dominoes.rules import write_tiles
from tests.support.errors import refusal
from tests.support.games import hands, rows


@pytest.mark.parametrize("row", rows("notation.csv"), ids=lambda row: ascii(row["text"]))
def test_tiles_are_read_as_people_write_them(row):
    if row["error_says"]:
        with pytest.raises(DominoError, match=row["error_says"]):
            parse_tiles(row["text"])
    else:
        assert write_tiles(parse_tiles(row["text"])) == row["tiles"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff6−4\u00a03—3\t4‐0\r\n",
        "６－４ ３－３ ４－０",
        "6x4 3x3 4x0",
        "6.4 3.3 4.0",
        "6-4\n3-3\n\n4-0",
        "6 4\n3 3\n4 0",
        '["6-4", "3-3", "4-0"]',
        "[[6,4],[3,3],[4,0]]",
        "{6, 4} {3, 3} {4, 0}",
        "6-4, 3-3 & 4-0.",
        "6-4,3-3,4-0,",
        "6-4 / 3-3 / 4-0",
        "6-4 double 3 4-blank",
        "seis-cuatro, doble tres y cuatro-blanca",
        "sechs-vier, Doppel drei und vier-null",
    ],
)
def test_other_forms_of_the_same_kind_are_read_too(text):
    assert write_tiles(parse_tiles(text)) == "6-4 3-3 4-0"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("6 4 3 3", "half_a_tile"),
        ("6-4 3-", "half_a_tile"),
        ("643", "three_ends"),
        ("6433", "not_a_tile"),
        ("10-2", "not_in_set"),
        ("nine-two", "not_in_set"),
        ("6-4 double", "not_a_tile"),
        ("-64", "not_a_tile"),
        ("?", "not_a_tile"),
        ("06/04/2025", "tiles_became_dates"),
        ("2025-06-04", "tiles_became_dates"),
        ("04. Jun", "tiles_became_dates"),
    ],
)
def test_doubtful_text_is_refused_and_never_guessed_at(text, code):
    assert refusal(parse_tiles, text).code == code


def test_an_error_in_several_lines_names_its_line():
    with pytest.raises(DominoError, match="line 3: 6-4 is there twice"):
        parse_tiles("6-4\n3-3\n4-6")


def test_an_error_never_passes_on_a_terminal_escape():
    assert "\x1b" not in str(refusal(parse_tiles, "\x1b[31m"))


@given(hands())
def test_written_tiles_read_back_in_order(hand):
    assert parse_tiles(write_tiles(hand)) == tuple(hand)


@given(st.text("0123456789 -|,;[]x.ab", max_size=14))
def test_no_digit_is_ever_dropped(text):
    with contextlib.suppress(DominoError):
        assert 2 * len(parse_tiles(text)) == sum(map(str.isdigit, text))
