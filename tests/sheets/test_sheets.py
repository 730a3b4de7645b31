import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collecting_dominoes import DominoError
from collecting_dominoes.sheets import Sheet, read_cell, write_csv
from tests.support.games import DATA
from tests.support.sheet_files import read_sheet

TRAP = "5-5 5-3 5-2 3-3 3-1 3-0"
CLEAN = f"Round,Zoë,Bo\n1,{TRAP},-6\n2,40,54\n"


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "cp1252")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\n\n", ",,\n,,,,\n", "\r\r\n")),
        *(CLEAN.replace(",", gap) for gap in (";", "\t", " , ", ",,")),
        *(
            title + CLEAN
            for title in ("sep=,\n", "Scores, Friday\n\n", "Date,2026-01-02\n", '"Big" night\n')
        ),
        CLEAN.replace("Round", "ROUND NO.").replace("-6", "−6").replace("40", "40.0"),
        CLEAN.replace("Round", "").replace("Zoë", "Zoe\u0308"),
        CLEAN + "Total,76,48\n",
        CLEAN + ",76,48\n",
        CLEAN + "TOTAL:,76.0,\n\x1a",
        "Zoë,Bo\n36,-6\n+40,54 pts",
        "Date,Zoë,Bo,Notes\n2026-01-02,3.6E+01,-6,close!\n,40,54,",
        "Zoë,Bo\n36,-6\n40,54\nTotal,76,48",
        "Family night, Friday\nZoë,Bo\n36,-6\n40,54",
        "Scores, December\nZoë;Bo\n36,0;-6,0\n40,0;54,0",
        ",Zoë,Bo,Round,Total\n,36,-6,Round 1,30\n,40,54,Round 2,94",
        'Zoë,Bo\n"5-5, 5-3, 5-2,\n3-3, 3-1, 3-0","-6"\n"=""40""",54',
    ],
    ids=lambda data: ascii(data[:40]),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    sheet = read_sheet(data)
    assert (sheet.players, sheet.points) == (("Zoë", "Bo"), [[36, -6], [40, 54]])
    assert (sheet.totals, sheet.leaders) == ([76, 48], [0])


def test_a_sheet_may_have_10000_rounds_and_reading_stops_soon_after_that():
    assert read_sheet("Scores\nAnn,Bo\n" + "1,2\n" * 10_000 + "Total,10000,20000").leaders == [1]
    with pytest.raises(DominoError, match="10000 rounds at most"):
        read_sheet("Ann,Bo\n" + "1,2\n" * 11_000 + '"never closed')


def test_one_number_is_always_points_and_an_empty_cell_is_not_yet_scored():
    sheet = read_sheet("Round,Ann,Bo\n1,64,6-4\n2,,0\n3\n")
    assert sheet.points == [[64, -2], [None, 0], [None, None]]
    assert read_sheet("Ann,Bo\n").leaders == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann,Bo\n6-4 3-3,4-6 1-1", "line 2: 6-4 is in two hands: Ann and Bo"),
        ("Ann,Bo\n\n1,2\n3,banana", "line 4, Bo: banana is not a tile"),
        ("Ann,Bo\npear,plum\n1,2", "line 2, Ann: pear is not a tile"),
        ("Ann,Bo\n4-Jun,3-Mar\n1,2", "line 2, Ann: .*turned tiles into dates"),
        ("Ann,Bo\n7-3,8-3\n1,2", "7-3 is not in a double-six set"),
        ("Ann;Bo\n6,4;2", "“6,4” cannot be read as points"),
        ("Ann;Bo\n1,000;2", "“1,000” cannot be read as points"),
        ("Ann,Bo\n6-4 = 10,2", "cannot score 10"),
        ("Ann,Bo\n6-4, 3-3,18", "line 2: “18” is under no player’s name"),
        ('Ann,Bo\n1,"36\n40,54', "line 2: A quotation mark"),
        (
            CLEAN + "Total,76,50",
            "line 4, Bo: The total is given as 50, but the rounds add up to 48",
        ),
        (CLEAN + "Average,38,24", "“Average” is not a round"),
        ("Ann,Ann\n1,2", "Two players are called “Ann”"),
        ("A,B,C,D,E\n1,2,3,4,5", "two to four players"),
        ("36,18\n40,54", "No header"),
        ("", "No header"),
        ("%PDF-1.7\nstream\n\0\1\2", "not a text file"),
        ("Ann,Bo\n" + "1,2\n" * 10_001, "10000 rounds at most"),
        (" " * (5 * 2**20 + 1), "too large. The limit is 5 MB"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_what_is_in_doubt_is_refused_with_its_place_and_cause(text, message):
    with pytest.raises(DominoError, match=message):
        read_sheet(text)


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+1", "-2", "@x", "'=1", "'", "<b>", "[red]", "a;b", 'A, "B"', "Total", "Round", "64"],
)
def test_a_name_stays_text_and_survives_export_and_import(name):
    sheet = Sheet.for_players([name, "Bo"]).with_cells(1, {0: read_cell("-6")})
    exported = write_csv(sheet)
    assert read_sheet(exported) == sheet
    header, first, _ = exported.decode("utf-8-sig").splitlines()
    assert not header.replace('"', "").split(",")[1].startswith(tuple("=+-@"))
    assert first == "1,-6,"


def test_a_hand_keeps_the_points_of_its_own_grouping_through_a_file():
    own = read_cell(TRAP, {"3": ["5-3", "3-3", "3-1", "3-0"], "5": ["5-5", "5-2"]})
    sheet = Sheet.for_players(["Ann", "Bo"]).with_cells(1, {0: own, 1: read_cell("6|4")})
    assert f"1,28,-2,{TRAP},[6|4]".encode() in write_csv(sheet)
    assert read_sheet(write_csv(sheet)).points == [[28, -2]]


def test_points_that_were_mended_in_an_export_win_and_a_player_may_be_called_tiles():
    mended = read_sheet(b"Round;Ann;Bo;ANN (TILES);Bo (Tiles)\n1;4;;5-5 5-3 5-2;6-6 6-1\n")
    assert (mended.points, mended.rounds[0][0].tiles) == ([[4, 4]], ("5-5", "5-3", "5-2"))
    older = read_sheet(b"Round,Ann,Ann (tiles)\n1,18,6-6 6-1\nTotal,18,4\n")
    assert older.players == ("Ann", "Ann (tiles)")


def test_sheets_of_version_1_open_whole():
    stored = Sheet.model_validate_json((DATA / "formats" / "sheet-1.json").read_bytes())
    exported = read_sheet((DATA / "formats" / "sheet-1.csv").read_bytes())
    assert stored.players == exported.players == ("Zoë", "=Bo")
    assert stored.points == exported.points == [[3, -2], [-6, None]]
    assert stored.rounds[0][0].groups == {"5": ["5-5", "5-3", "5-2"]}


@given(st.text('AB,;\t\n" 0136-=.', max_size=40))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(DominoError):
        assert 2 <= len(read_sheet(text).players) <= 4
