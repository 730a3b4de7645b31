# ruff: noqa: E501  (a sheet is easier to read on one line)
import json

import pytest

from collecting_dominoes import DominoError
from collecting_dominoes.messages import languages, say
from collecting_dominoes.sheets import Marks, grid_of_text, read_grid
from tests.support.games import DATA
from tests.support.sheet_files import read_sheet

EXPECTED = json.loads((DATA / "sheets" / "expected.json").read_bytes())
REFUSALS = {
    "player-named-like-total.csv": "“Suma” is not the sum of the others",
    "unlabelled-sum-row.csv": "line 5: .* a round, or the totals",
    "sum-row-with-a-slip.csv": "line 5, Bo: This looks like the totals.* add up to 18",
    "points-as-a-sum.csv": "“12\\+24” could be points, or the tiles 2-1 4-2",
    "points-in-brackets.csv": "could be points, or the tiles 2-1",
    "points-with-a-star.csv": "could be points, or the tiles 6-3",
}


def reading_of(text, **marks):
    return read_grid(grid_of_text(text.replace(" / ", "\n")), Marks(**marks))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_sheet_means_what_its_writer_meant(name):
    text, expected = (DATA / "sheets" / name).read_text(), EXPECTED[name]
    if name in REFUSALS:
        assert expected.keys() & {"refused", "or_refused"}
        with pytest.raises(DominoError, match=REFUSALS[name]):
            read_sheet(text)
    else:
        sheet = read_sheet(text)
        assert {"players": list(sheet.players), "totals": sheet.totals} == expected


@pytest.mark.parametrize(
    ("text", "passed_over"),
    [
        ("Partita;Ann;Bo / 1;10;5 / 2;20;6 / 3;4;18", "column.numbers"),
        ("Kolo,Ann,Bo / 7.,10,5 / 8.,20,6 / 9.,4,18", "column.numbers"),
        ("Ann,Bo,Omgång / 10,5,1 / 20,6,2 / 4,18,3", "column.numbers"),
        (",Ann,Bo / I,10,5 / II,20,6 / III,4,18", "column.numbers"),
        (",Ann,Bo / 第1局,10,5 / 第2局,20,6 / 第3局,4,18 / 合計,34,29", "column.numbers row.sums"),
        ("Game,Round,Ann,Bo / 1,1,10,5 / 1,2,20,6 / 2,1,4,18", "column.numbers"),
        ("Round,Ann,Bo / 15,10,5 / 30,20,6 / 41,4,18", ""),
        ("Round,Ann,Bo / 3,10,5 / 2,20,6 / 1,4,18", ""),
        ("Round,Ann,Bo / 1st,10,5 / 2nd,20,6 / 3rd,4,18", ""),
        ("Round,Ann,Bo / first,10,5 / second,20,6 / third,4,18", ""),
        ("Dag;Ann;Bo / 5.1.2026;10;5 / ;20;6 / 6.1.2026;4;18 / Totaal;34;29", "column.dates row.sums"),
        ("Ora,Ann,Bo / 18h10,10,5 / 6:45 PM,20,6 / 19:05:00,4,18", "column.dates"),
        ("Vincitore,Ann,Bo / Ann,10,5 / Ann,20,6 / Bo,4,18", "column.words"),
        ("Ann,Bo / 10,5,close! / 20,6 / 4,18", "column.words"),
        ("Ann,Bo,Razem / 10,5,15 / 20,6,26 / 4,18,22", "column.sums"),
        ("Ann,Bo,Total / 10,5,15 / 20,6,27 / 4,18,22", "column.sums"),
        ("Ann,Σ,Bo,Σ / 10,10,5,5 / 20,30,6,11 / 4,34,18,29", "column.sums column.sums"),
        ("Ann,Bo,Ann bisher,Bo bisher / 10,5,10,5 / 20,6,30,11 / 4,18,34,29", "column.sums column.sums"),
        ("Nr.,Ann,Bo / 1,10,5 / 2,20,6 / Mezisoučet,30,11 / 3,4,18 / Celkem,34,29", "row.sums row.sums"),
        ("#,Ann,Bo / 1,10,5 / ,10,5 / 2,20,6 / ,30,11 / 3,4,18", "row.sums row.sums"),
        ("#,Ann,Bo / 1,10,5 / 2,20,6 / Sum,30,11 / 3,4,18 / Sum,4,18 / Total,34,29", "row.sums " * 3),
        ("#,Ann,Bo / Yhteensä,34,29 / 1,10,5 / 2,20,6 / 3,4,18", "row.sums"),
        ("Friday / #,Ann,Bo / 1,10,5 / After tea / #,Ann,Bo / 2,20,6 / 3,4,18", "row.title row.words row.words"),
        ("Nome,Partita 1,Partita 2,Partita 3,Totale / Ann,10,20,4,34 / Bo,5,6,18,29", "column.sums"),
        ("Friday / Naam;1;2;3 / Ann;10;20;4 / Bo;5;6;18 / Samen;15;26;22", "row.title row.sums"),
        (",2026-01-05,2026-01-06,2026-01-07 / Ann,10,20,4 / Bo,5,6,18", "row.dates"),
        ("Pos,Name,Club,R1,R2,R3 / 1,Ann,Red,10,20,4 / 2,Bo,Blue,5,6,18", "column.numbers column.words"),
        ("Round,1,2,3 / Ann,10,20,4 / Bo,5,6,18 / Winner,Ann,Ann,Bo", "row.words"),
        ("Ann,10,20,4 / Bo,5,6,18", ""),
    ],
)  # fmt: skip
def test_a_layout_is_judged_by_what_it_holds_and_the_rest_is_named(text, passed_over):
    reading = reading_of(text)
    assert reading.problem is None
    assert reading.sheet.players == ("Ann", "Bo")
    assert reading.sheet.points == [[10, 5], [20, 6], [4, 18]]
    assert [p["code"].removeprefix("passed.") for p in reading.passed_over] == passed_over.split()
    for passed in reading.passed_over:
        for language in languages():
            assert passed["params"]["text"] in say(passed["code"], language, **passed["params"])


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Ann,Bo / 1,5 / 2,6 / 3,7", [6, 18]),
        ("Round,Ann,Bo,Cy / 1,1,5,9 / 2,2,6,4 / 3,3,7,4", [6, 18, 17]),
        ("Round,Ann,Bo / 1,10,5 / 2,20,6 / 3,30,11", [60, 22]),
        ("Round,Ann,Bo / 1,18,4 / ,18,4 / 3,2,2", [38, 10]),
        ("Ronda,Ann,Bo / 50,10,5 / -6,20,6", [44, 30, 11]),
        ("Ronda,Ann,Bo / 12,10,5 / 9,20,6 / 1,4,4", [22, 34, 15]),
        ("Round,Ann,Ronda,Bo / 1,36,12,4 / 2,3,9,20 / 3,7,1,2", [46, 22, 26]),
        ("Ann,Bo,Cy / 4,18, / 4,6,", [8, 24, 0]),
        ("Ann,Bo,Cy / 0,0,0 / 0,0,0 / 0,0,0", [0, 0, 0]),
        ("Player 1,Player 2 / 4,18 / 4,6", [8, 24]),
        (",Player 1,Player 2 / Game 1,4,18 / Game 2,4,6", [8, 24]),
        (",Player 1,Player 2 / Mon,10,20 / Tue,5,6", [15, 26]),
        (",lun,mar / Jugador 1,10,20 / Jugador 2,5,6", [30, 11]),
        (";Joueur 1;Joueur 2 / Partie 1;10;20 / Partie 2;5;6", [15, 26]),
        ("Ann,Bo / 55 53,[64] / (66) (61),6-4 33", [8, -8]),
    ],
)
def test_a_player_or_round_that_only_resembles_something_else_is_kept(text, totals):
    assert reading_of(text).sheet.totals == totals


@pytest.mark.parametrize(
    ("text", "code", "marks", "totals"),
    [
        (",Mon,Tue / Ann,10,20 / Bo,5,6", "rows_or_columns", {"rows": {2: "player"}}, [30, 11]),
        (",Ann,Bo / Mon,10,20 / Tue,5,6", "rows_or_columns", {"columns": {1: "player"}}, [15, 26]),
        ("Spiel,Ann,Bo / 1,10,5", "player_or_numbers", {"columns": {0: "labels"}}, [10, 5]),
        ("Ronda,Ann,Bo / 18,10,5 / 40,4,6", "player_or_numbers", {"columns": {0: "player"}}, [58, 14, 11]),
        ("Ann,Bo,Cy / 10,5,15 / 4,4,8", "player_or_sums", {"columns": {2: "player"}}, [14, 9, 23]),
        ("Ann,Bo,Cy / 10,5,15 / 4,4,8", "player_or_sums", {"columns": {2: "neither"}}, [14, 9]),
        ("Suma,Ann,Bo / 50,10,5", "not_the_sum", {"columns": {0: "player"}}, [50, 10, 5]),
        ("Ann,Bo / 10,5 / 20,6 / 30,11", "round_or_sums", {"rows": {4: "round"}}, [60, 22]),
        ("Ann,Bo / 10,5 / 20,6 / 30,12", "sums_with_a_slip", {"rows": {4: "neither"}}, [30, 11]),
        ("Name,1,2,Totale / Ann,10,20,30 / Bo,5,6,12", "sums_with_a_slip", {"columns": {3: "neither"}}, [30, 11]),
        ("Ann,Ann / 10,5", "name_twice", {"names": {1: "Bo"}}, [10, 5]),
        ("Ann,Bo / 10,5,7", "cell_without_player", {"names": {2: "Cy"}}, [10, 5, 7]),
        ("7,11 / 10,5", "no_header", {"rows": {1: "labels"}}, [10, 5]),
    ],
)  # fmt: skip
def test_a_doubt_is_refused_until_the_user_settles_it(text, code, marks, totals):
    doubtful = reading_of(text)
    assert (doubtful.problem.code, doubtful.sheet) == (code, None)
    assert reading_of(text, **marks).sheet.totals == totals


def test_roles_are_given_by_the_files_own_rows_and_columns():
    reading = reading_of("Friday /  / Name,Total,R1,R2 / Ann,30,10,20 / Bo,11,5,6")
    assert reading.rows == {1: "neither", 3: "labels", 4: "player", 5: "player"}
    assert reading.columns == {0: "labels", 1: "neither", 2: "round", 3: "round"}


@pytest.mark.parametrize(
    "cell",
    [
        "12 + 24",
        "24 - 12",
        "12x3-3",
        "10+2-3",
        "*36",
        "36-",
        "<12>",
        "36;",
        "5-5 5-3 (12)",
        "10. 5-5",
    ],
)
def test_a_cell_that_is_only_partly_points_or_tiles_is_refused(cell):
    assert reading_of(f'Ann,Bo / "{cell}",5').problem.code == "points_or_tiles"


@pytest.mark.parametrize("cell", ["(5)", "5-", "(18)", "18-", "(120)", "7*"])
def test_a_marked_number_is_not_called_a_faulty_tile(cell):
    assert reading_of(f"Ann,Bo / {cell},5").problem.code == "not_points"
