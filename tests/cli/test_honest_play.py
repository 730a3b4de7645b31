from collecting_dominoes.match import read_record, write_record
from tests.support.games import keeping, match_of
from tests.support.terminal import call


def group(tmp_path, typed, **options):
    file = tmp_path / "game.json"
    file.write_text(write_record(keeping(match_of("Ann", "keeper", **options))))
    return call("play", "--resume", file, typed=typed).stdout, read_record(file.read_text()).round


def test_best_is_help_even_when_it_is_undone(tmp_path):
    output, played = group(tmp_path, "best\nundo\ndone\ndone\n")
    assert played.helped == (True, False)
    assert output.count("with a little help") == 1


def test_with_hints_off_best_is_neither_offered_nor_done(tmp_path):
    output, played = group(tmp_path, "best\ngroup for me\ndone\ndone\n", hints=False)
    assert (played.lanes[0], played.helped) == ({}, (False, False))
    assert output.count("Hints are turned off") == 2
    assert "again, done" in output
    assert "for you" not in output
