import json
import subprocess
import sys

import pytest

from collecting_dominoes.cli import app
from collecting_dominoes.sheets.files import write_xlsx
from tests.support.photos import CLEAR, as_file, on_its_side, rendered
from tests.support.servers import COMMAND
from tests.support.sheet_files import read_sheet
from tests.support.terminal import call

TRAP = "5-5 5-3 5-2 3-3 3-1 3-0"


def test_one_hand_as_json():
    assert json.loads(call("score", "--json", *TRAP.split(), "6-6").stdout) == {
        "score": 34,
        "groups": [
            {"suit": 5, "tiles": ["5-5", "5-3", "5-2"], "points": 18},
            {"suit": 3, "tiles": ["3-3", "3-1", "3-0"], "points": 18},
        ],
        "unmatched": ["6-6"],
        "penalty": -2,
    }


def test_one_hand_is_drawn_with_its_points():
    drawn = call("score", "6 4", "6 1").stdout
    assert "Sixes       4 │ 6 │ 4 ││ 6 │ 1 │" in drawn
    assert "Total       4" in drawn


@pytest.mark.parametrize(
    "typed",
    [
        "score 6-4 --json 6-1",
        "score --json -- 6-4 6-1",
        "-- score --json 6-4 6-1",
    ],
)
def test_json_may_be_asked_for_anywhere_around_a_hand(typed):
    assert json.loads(call(*typed.split()).stdout)["score"] == 4


def test_scoring_loads_neither_numpy_nor_the_server():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "score", "6-4"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "collecting_dominoes.rules" in imports
    assert not any(name in imports for name in ("numpy", "fastapi", "babel"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_scored_line_by_line_past_blank_and_bad_lines(encoding):
    text = f"{TRAP}\r\n\r\n6-4 banana\r\n{'6' * 30_000}\r\n6–4 6–1"
    result = call("score", "--file", "-", "--json", typed=text.encode(encoding))
    assert [json.loads(line)["score"] for line in result.stdout.splitlines()] == [36, 4]
    assert [line[:14] for line in result.stderr.splitlines()] == [
        "line 3: banana",
        "line 4: “66666",
    ]
    assert result.returncode == 2


def test_each_hand_is_answered_before_the_next_is_read():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*COMMAND, "score", "--file", "-", "--json"], **pipes) as process:
        process.stdin.write(b"6-4 6-1\n")
        assert json.loads(process.stdout.readline())["score"] == 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["score", "6-4", "4-6"], "6-4 is there twice"),
        (["score", "--file", "missing.txt"], "Cannot read missing.txt"),
        (["sheet", "."], "Cannot read ."),
        (["replay", "README.md"], "wrong kind of file"),
        (["play", "--seats", "Ann"], "two to four players"),
        (["--json", "score", "6-4"], "No such option"),
        (["play", "--resume"], "no unfinished game"),
        (["play", "--resume=-missing"], "Cannot read -missing"),
        (["play", "--resume=a.json", "b.json"], "extra argument"),
    ],
)
def test_bad_input_exits_2_with_a_message(arguments, message):
    result = call(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_sheet_is_totalled_and_its_names_stay_text():
    text = f"Round,[red]Ann,:star:\n1,{TRAP},18\n2,40,\n"
    assert json.loads(call("sheet", "-", "--json", typed=text).stdout) == {
        "players": ["[red]Ann", ":star:"],
        "rounds": [[36, 18], [40, None]],
        "totals": [76, 18],
        "winners": ["[red]Ann"],
    }
    drawn = call("sheet", "-", typed=text).stdout
    assert "[red]Ann wins!" in drawn
    assert ":star:" in drawn


def test_what_a_sheet_passes_over_is_named_apart_from_its_result():
    result = call("sheet", "-", "--json", typed="Round,Ann,Bo,Sieger\n1,36,18,Ann\nTotal,36,18\n")
    assert json.loads(result.stdout)["totals"] == [36, 18]
    assert result.stderr.splitlines() == [
        "Column 4 (“Sieger”) is passed over: it holds no scores.",
        "Line 3 (“Total, 36, 18”) is passed over: it adds up other scores.",
    ]


def test_a_sheet_may_be_a_workbook(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(write_xlsx(read_sheet(f"Ann,Bo\n{TRAP},6-4")))
    assert json.loads(call("sheet", str(tmp_path / "a.xlsx"), "--json").stdout)["totals"] == [
        36,
        -2,
    ]


@pytest.mark.parametrize("name", [command.callback.__name__ for command in app.registered_commands])
def test_every_command_has_help_with_an_example(name):
    assert f"Example: collecting-dominoes {name}" in call(name, "--help").stdout


def test_the_version_is_shown():
    assert call("--version").stdout.startswith("collecting-dominoes 0.")


def test_a_photograph_is_scored_as_its_tiles_are(tmp_path):
    picture, tiles = rendered(CLEAR)
    (photo := tmp_path / "hand.heic").write_bytes(on_its_side(picture, "HEIF"))
    names = [str(tile) for tile in sorted(tiles, reverse=True)]
    typed = json.loads(call("score", "--json", *names).stdout)
    assert json.loads(call("score", "--json", "--photo", str(photo)).stdout) == typed | {
        "tiles": names,
        "unsure": [],
    }
    assert "14 tiles." in call("score", "--photo", str(photo)).stdout


def test_a_photograph_with_no_tiles_says_what_would_help():
    done = subprocess.run(
        [*COMMAND, "score", "--photo", "-"],
        input=as_file(rendered(CLEAR)[0] * 0),
        capture_output=True,
    )
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"Try closer" in done.stderr
