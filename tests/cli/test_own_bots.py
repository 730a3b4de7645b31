import json
import signal
import subprocess

import pytest

from collecting_dominoes.bots.roster import BOTS
from collecting_dominoes.cli.terminal import saves
from collecting_dominoes.cli.terminal.seating import new_match, with_seated_bots
from tests.support.games import ROOT
from tests.support.own_bots import Hung, entry
from tests.support.servers import COMMAND, eventually
from tests.support.terminal import call

MINE = f"Mine={entry('Spendthrift').code}"
TURN = "draw\nkeep\n"
GAME = TURN * 11 + "best\ndone\n"
STOOD_IN = "Another computer stepped in for Mine."


@pytest.fixture(autouse=True)
def _in_the_project(monkeypatch):
    monkeypatch.chdir(ROOT)


def test_the_help_names_every_computer():
    shown = call("play", "--help").stdout
    assert [name for name in BOTS if name not in shown] == []


def test_a_game_is_resumed_with_its_bot_or_without_and_replayed():
    stopped = call("play", "--bot", MINE, "--seats", "Ann,mine", typed=TURN)
    file = saves.last_unfinished()
    assert stopped.stdout.endswith(f'--resume "{file}" --bot "{MINE}"\n')
    assert STOOD_IN not in call("play", "--resume", "--bot", MINE, typed=TURN).stdout
    assert len(saves.load(file).round.game.hands[1]) == 3
    without = call("play", "--resume", typed=GAME).stdout
    assert "The bot Mine is not here" in without
    assert saves.load(file).phase == "finished"
    assert STOOD_IN in call("replay", file).stdout


def test_a_stand_in_moves_for_a_bot_that_raises():
    result = call("play", "--bot", f"Mine={entry('Raises').code}", "--seed", 1, typed=GAME)
    assert "The bot Mine failed: ZeroDivisionError" in result.stderr
    assert STOOD_IN in result.stdout
    assert "replay" in result.stdout


def test_a_seat_that_names_a_bots_class_is_that_bot_and_any_other_is_a_person(capsys):
    names = "Team:Red,code:Red,examples.collector:Collector,examples.collector:Collector"
    seats = new_match(names, 1, with_seated_bots(names, (), 5)).seats
    assert [seat.label for seat in seats] == [
        "Team:Red",
        "code:Red",
        "Collector (3)",
        "Collector (4)",
    ]
    assert [seat.bot for seat in seats] == [None, None, "Collector", "Collector"]
    assert "“Team:Red” is taken to be a person" in capsys.readouterr().err


def test_a_saved_game_cannot_name_code():
    call("play", "--bot", MINE)
    file = saves.last_unfinished()
    record = json.loads(file.read_text())
    record["seats"][1]["bot"] = "examples.collector:Collector"
    file.write_text(json.dumps(record))
    assert "There is no computer player" in call("play", "--resume").stderr


def test_ctrl_c_stops_a_bot_that_hangs_and_saves_the_game(tmp_path, monkeypatch):
    hung = Hung(tmp_path, monkeypatch)
    arguments = "play", "--seats", f"{entry('Hangs').code},Ann", "--bot-seconds", "600"
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, text=True) as process:
        eventually(hung.ids)
        process.send_signal(signal.SIGINT)
        assert "The game is saved" in process.communicate(timeout=30)[0]
    eventually(hung.are_gone)
