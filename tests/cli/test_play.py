import io
import os
import re
import select
import signal
import subprocess
from pathlib import Path

import pytest

from collecting_dominoes import Game, best_score
from collecting_dominoes.cli.terminal.seating import new_match
from collecting_dominoes.match import read_record, write_record
from tests.support.games import DATA, match_of
from tests.support.servers import COMMAND
from tests.support.terminal import call, run

KEEP_ALL = "draw\nkeep\n" * 11


def saved(output):
    return read_record(Path(re.findall(r'"(.*\.json)"', output)[-1]).read_text("utf-8"))


def play(typed, seats="Zoë,keeper", *flags):
    return call("play", "--seats", seats, "--seed", 7, *flags, typed=typed)


def test_a_whole_game_through_a_pipe_with_slips_that_ask_again():
    result = play("\nkeep\ntake 9-9\n\x1b[A\n" + KEEP_ALL + "banana\n6: 9-9\n9\nbest\ndone\n")
    match = saved(result.stdout)
    assert (result.returncode, match.phase) == (0, "finished")
    assert match.totals[0] == best_score(match.round.game.hands[0])
    assert match.round.game.hands[0][:3] == Game.deal(2, seed=7).hands[0]
    assert "“keep” is not allowed now" in result.stdout


def test_a_player_groups_their_own_tiles_and_is_asked_once_if_more_could_match():
    hand = saved(play(KEEP_ALL).stdout).round.game.hands[0]
    sixes = [tile for tile in hand if 6 in tile]
    result = play(KEEP_ALL + f"5\nundo\nsixes\nout {sixes[0]}\ndone\ndone\n")
    assert result.stdout.count("could still go in a group") == 1
    assert saved(result.stdout).round.lanes[0] == {6: tuple(sixes[1:])}


def test_two_people_play_two_rounds():
    one_round = KEEP_ALL * 2 + "best\ndone\n" * 2
    match = saved(play(one_round * 2, "Ann,Bo", "--rounds", 2).stdout)
    assert (match.phase, len(match.sheet), match.round.first) == ("finished", 2, 1)


def test_it_fits_80_columns_of_ascii():
    flags = "--seats", "Zoë " + "W" * 36 + ",keeper", "--seed", 7
    output = run("play", *flags, typed=KEEP_ALL + "best\ndone\n", LC_ALL="C").stdout
    assert output.isascii()
    assert "+---+---+" in output
    assert max(len(line) for line in output.splitlines()[:-1]) <= 80


def test_tiles_are_in_colour_unless_that_is_turned_off():
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm"}
    assert "\x1b[1;3" in call("score", "6-4", **terminal, NO_COLOR="").stdout
    assert "\x1b" not in call("score", "6-4", **terminal, NO_COLOR="1").stdout


def test_the_end_of_input_saves_the_game_and_it_is_resumed_where_it_was():
    drawn = saved(play("draw\n").stdout).round.game.drawn
    assert saved(call("play", "--resume", typed="keep\n").stdout).round.game.hands[0][-1] == drawn


@pytest.mark.parametrize(
    "typed",
    [
        "--resume={}",
        "--resume {}",
        "{} --resume",
        "--resume -- {}",
        "--resume --seed 1 {}",
        "--seed=1 --resume={} --",
    ],
)
def test_a_file_is_resumed_however_it_is_named(typed, tmp_path):
    file = tmp_path / "a=b c.json"
    file.write_text(write_record(match_of("Ann", "keeper")), "utf-8")
    call("play", *(word.format(file) for word in typed.split()), typed="draw\n")
    assert read_record(file.read_text("utf-8")).round.game.drawn


def test_a_new_game_never_replaces_an_unfinished_one(tmp_path):
    play("draw\n")
    play("")
    assert len(list((tmp_path / "data" / "terminal").glob("*.json"))) == 2


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_at_a_shared_terminal_hands_are_cleared_away_and_ctrl_c_saves():
    keyboard, terminal = os.openpty()

    def until(text):
        seen = b""
        while text.encode() not in seen:
            assert select.select([keyboard], [], [], 30)[0], seen
            seen += os.read(keyboard, 4096)
        return seen.decode()

    streams = {"stdin": terminal, "stdout": terminal, "env": {**os.environ, "TERM": "xterm"}}
    process = subprocess.Popen([*COMMAND, "play", "--seats", "Ann,Bo"], **streams)
    try:
        assert "Your tiles" not in until("Pass to Ann")
        os.write(keyboard, b"\ndraw\nkeep\n")
        assert "Your tiles" not in until("Pass to Bo").rpartition("\x1b[2J")[2]
        process.send_signal(signal.SIGINT)
        # Python acts on a signal that comes just before a read blocks only once it returns.
        os.write(keyboard, b"\n")
        assert saved(until('.json"')).version == 2
        assert process.wait(30) == 0
    finally:
        process.kill()


def test_ctrl_c_just_as_the_prompt_is_shown_is_not_lost():
    class Interrupted(io.TextIOWrapper):
        is_prompting = False

        def write(self, text):
            self.is_prompting |= text == "> "
            return super().write(text)

        def flush(self):
            if self.is_prompting:
                self.is_prompting = False
                raise KeyboardInterrupt
            super().flush()

    output = Interrupted(io.BytesIO(), "utf-8")
    call("play", "--seats", "Ann,keeper", typed="draw\n", output=output)
    assert saved(output.buffer.getvalue().decode()).round.game.drawn is None


def test_a_record_is_replayed_move_by_move():
    output = call("replay", DATA / "formats" / "record-1.json").stdout
    assert "1. Zoë draws 0-0.\n2. Zoë keeps 0-0." in output
    assert "13. Zoë takes 6-0." in output
    assert output.endswith("Zoë wins!\n")


def test_two_players_of_one_name_are_told_apart():
    match = new_match("Sam,easy,sam", rounds=1)
    assert [seat.label for seat in match.seats] == ["Sam (1)", "Owl", "sam (3)"]
