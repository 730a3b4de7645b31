import json
import os
import pickle
import stat

import numpy as np
import pytest

from collecting_dominoes import Action, Game, parse_tiles, records
from collecting_dominoes.match import Match, Options, Seat, write_record
from tests.support.errors import refusal
from tests.support.games import DATA, after, keeping, match_of, scored, wall_starting

SAMPLES = [DATA / "formats" / f"record-{version}.json" for version in (1, 2)]
TEXT = SAMPLES[1].read_text("utf-8")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def loaded(file):
    def load(match):
        file.write_text(write_record(match), "utf-8")
        return records.load(file)

    return load


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_record_of_each_version_loads_and_is_saved_in_the_newest(sample, file):
    record = records.load(str(sample))
    assert record.seats == (("Zoë", "fox", None), ("", "owl", "easy"))
    assert [played.scores for played in record.rounds] == [(78, 86), (84, 51)]
    assert repr(record) == "<Record seats=('Zoë', 'Owl') rounds=2 totals=(162, 137)>"
    assert repr(record.rounds[0]) == "<Round actions=45 scores=(78, 86)>"
    records.save(record, str(file))
    saved = json.loads(file.read_bytes())
    assert saved["version"] == 2
    assert saved == json.loads(sample.read_bytes()) or sample.name == "record-1.json"
    assert records.load(file) == record == pickle.loads(pickle.dumps(record))


def test_a_round_is_the_deal_and_the_game_after_each_action():
    played = records.load(SAMPLES[0]).rounds[1]
    wall = json.loads(SAMPLES[0].read_bytes())["rounds"][1]["wall"]
    assert played.games[0] == Game.from_wall(parse_tiles(wall), first=1)
    assert tuple(map(Game.apply, played.games, played.actions)) == played.games[1:]
    assert played.games[-1].is_over


def test_a_rounds_scores_are_of_the_players_own_groupings(loaded):
    match = scored(keeping(match_of("Ann", "Bo")).group(0, {}, done=True))
    (played,) = loaded(match).rounds
    assert played.groupings[0].groups == ()
    assert played.scores[0] == -70 < played.games[-1].scores[0]


@pytest.mark.parametrize("until_wall", [22, 10, 0])
def test_an_unfinished_round_has_no_scores_and_is_saved_in_the_newest(loaded, file, until_wall):
    match = keeping(match_of("Ann", "Bo"), until_wall)
    record = loaded(match)
    assert (record.rounds[0].scores, record.totals) == (None, (0, 0))
    assert record.rounds[0].games[-1] == match.round.game
    records.save(record, file)
    assert json.loads(file.read_bytes()) == json.loads(write_record(match))


def test_a_record_from_before_the_deal_has_no_rounds(loaded):
    assert loaded(Match.lobby([Seat(name="Ann"), Seat(name="Bo")], Options())).rounds == ()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_that_windows_saved_again_loads(file, encoding):
    file.write_text(TEXT, encoding, newline="\r\n")
    assert records.load(file) == records.load(SAMPLES[1])


def test_a_path_may_start_from_home(file, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(file.parent))
    records.save(records.load(SAMPLES[0]), "~/game.json")
    assert records.load("~/game.json") == records.load(file)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "not_json"),
        (TEXT[:500], "not_json"),
        ("[]", "not_a_record"),
        ("%PDF-1.7\nstream\n\0\1\2", "not_text"),
        (TEXT.replace('"version": 2', '"version": 99'), "newer_format"),
        (TEXT.replace('"draw"', '"keep"', 1), "illegal_action"),
        (TEXT + " " * 2**20, "file_too_large"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_with_its_cause(file, text, code):
    file.write_text(text, "utf-8")
    assert refusal(records.load, file).code == code


def test_what_is_no_file_or_no_record_is_refused(file):
    record = records.load(SAMPLES[0])
    for path in file, file.parent:
        assert refusal(records.load, path).code == "cannot_read"
    assert refusal(records.save, record, file.parent).code == "cannot_write"
    for path in None, 0, "a\0b":
        assert refusal(records.load, path).code == "wrong_argument"
        assert refusal(records.save, record, path).code == "wrong_argument"
    assert refusal(records.save, file, record).code == "wrong_argument"


def test_a_save_that_fails_leaves_the_old_file_and_no_other(file, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    file.write_text("old")
    monkeypatch.setattr(os, "fsync", disk_full)
    assert refusal(records.save, records.load(SAMPLES[0]), file).code == "cannot_write"
    assert [each.read_text() for each in file.parent.iterdir()] == ["old"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_private_file_stays_private(file):
    file.touch(mode=0o600)
    records.save(records.load(SAMPLES[0]), file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_review_judges_an_action_on_its_players_view(loaded):
    match = match_of("Ann", "Bo", wall=wall_starting("5-5 5-4 5-3 1-0 2-2 6-4 5-2"))
    (played,) = loaded(after(match, "draw", "discard", "take 5-2")).rounds
    forced, missed = played.review(0), played.review(np.int64(1))
    assert (forced.verdict, forced.reason, list(forced.chances)) == ("forced", None, [Action.DRAW])
    assert (missed.verdict, missed.action) == ("missed", Action.DISCARD)
    assert list(missed.chances) == [Action.KEEP, Action.DISCARD]
    assert missed.reason == "Keep it. Your group of fives can then have 4 tiles."
    assert repr(missed).startswith("Review(action=Action.DISCARD, verdict='missed', reason=")
    assert repr(played.actions[2]) == "Action.take(Tile(5, 2))"
    assert missed.view == played.games[1].view(0)
    assert played.review(-1) == played.review(2)
    assert played.review(-1).view.seat == 1
    assert {refusal(played.review, index).code for index in (3, -4)} == {"no_such_action"}
    assert refusal(played.review, "1").code == "wrong_argument"
