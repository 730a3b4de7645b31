import pytest

from collecting_dominoes import Action, DominoError, Game
from collecting_dominoes.bots.own import Entry, OwnBot, read_entries
from collecting_dominoes.bots.own.process import MOST_LINES
from collecting_dominoes.rules import ALL_TILES
from tests.support.games import ROOT, keeping, match_of
from tests.support.own_bots import Hung, entry
from tests.support.servers import eventually

MOVE = Game.from_wall(ALL_TILES).view(0)
GROUP = keeping(match_of("Ann", "Bo")).round.game.view(0)
COLLECTOR = "examples.collector:Collector"


@pytest.fixture
def seat(monkeypatch):
    monkeypatch.chdir(ROOT)
    bots = []
    yield lambda entry: bots.append(OwnBot(entry, 1)) or bots[-1]
    for bot in bots:
        bot.close()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["mine"], "Write NAME=module:Class"),
        (["mine=bots/mine.py:Mine"], "Write NAME=module:Class"),
        (["mine=nowhere:Mine"], "no module called “nowhere”"),
        (["mine=mine:Other"], "nothing called “Other”"),
        (["mine=json:JSONDecoder"], "is not a bot"),
        (["mine=collecting_dominoes.bots:Bot"], "is not a bot"),
        (["mine=broken:Mine"], r"No module named 'missing' \(.*broken.py, line 1\)"),
        (["Easy=mine:Mine"], "already a computer player called “Easy”"),
        (["mine:Mine", "mine=mine:Mine"], "already a computer player called “mine”"),
        (["<b>=mine:Mine"], "cannot be called “<b>”"),
        (["=mine:Mine"], "cannot be called “”"),
    ],
)
def test_a_bad_option_is_refused_in_plain_words(options, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "broken.py").write_text("import missing")
    (tmp_path / "mine.py").write_text("from collecting_dominoes.bots.easy import EasyBot as Mine")
    with pytest.raises(DominoError, match=words):
        read_entries(options, 5)


@pytest.mark.parametrize("name", ["Spendthrift", "trained"])
def test_a_class_or_a_ready_made_bot_moves_and_groups(seat, name):
    bot = seat(entry(name))
    assert (bot.answer(MOVE), bot.answer(GROUP)) == (Action.DRAW, {})


@pytest.mark.parametrize(
    ("name", "view", "cause"),
    [
        ("Raises", MOVE, "ZeroDivisionError: division by zero ("),
        ("Exits", MOVE, "SystemExit: 3"),
        ("Dies", MOVE, "ended, with status 3"),
        ("Asks", MOVE, "EOFError"),
        ("Cheats", MOVE, "“take 6-6”, and may choose only: draw"),
        ("Cheats", GROUP, "6-"),
        ("Forgets", MOVE, "choose returned None"),
        ("Forgets", GROUP, "group returned None"),
    ],
)
def test_a_bot_that_fails_gives_no_answer_and_the_cause_is_told(seat, capsys, name, view, cause):
    assert seat(entry(name)).answer(view) is None
    told = capsys.readouterr().err
    assert told.startswith(f"The bot {name} failed: ")
    assert cause in told


def test_a_bot_that_died_is_started_again(seat):
    bot = seat(entry("Dies"))
    assert (bot.answer(MOVE), bot.answer(GROUP)) == (None, {})


def test_a_bot_is_told_its_view_and_what_it_prints_is_passed_on_in_part(seat, capsys):
    assert seat(entry("Chatters")).answer(MOVE) == Action.DRAW
    out, err = capsys.readouterr()
    assert out == ""
    assert (
        err.splitlines()[:-1] == ["[Chatters] View " + " ".join(map(str, MOVE.hand))] * MOST_LINES
    )


@pytest.mark.parametrize(("name", "view"), [("HangsAtOnce", MOVE), ("HangsGrouping", GROUP)])
def test_a_bot_that_hangs_is_stopped_with_its_children(seat, tmp_path, monkeypatch, name, view):
    hung = Hung(tmp_path, monkeypatch)
    assert seat(entry(name, seconds=1)).answer(view) is None
    eventually(hung.are_gone)


def test_a_bot_that_hangs_twice_sits_out_the_round(seat, tmp_path, monkeypatch, capsys):
    Hung(tmp_path, monkeypatch)
    bot = seat(entry("Hangs", seconds=1))
    assert [bot.answer(view) for view in (MOVE, MOVE, GROUP)] == [None] * 3
    told = capsys.readouterr().err
    assert (told.count("more than 1 s"), told.count("sits out")) == (2, 1)


def test_the_example_takes_a_seat(seat):
    assert seat(Entry("Collector", COLLECTOR, 20)).answer(MOVE) == Action.DRAW
