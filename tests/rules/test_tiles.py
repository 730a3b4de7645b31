import pickle

import pytest

from collecting_dominoes import Action, DominoError, Tile
from collecting_dominoes.rules import ALL_TILES


def test_a_tile_is_the_same_either_way_round_and_prints_high_end_first():
    assert Tile(4, 6) == Tile(6, 4)
    assert hash(Tile(4, 6)) == hash(Tile(6, 4))
    assert str(Tile(4, 6)) == "6-4"


def test_the_set_has_28_tiles_each_at_its_bit():
    assert [tile.bit for tile in ALL_TILES] == list(range(28))
    assert Tile(6, 4).bit == 6 * 7 // 2 + 4


@pytest.mark.parametrize("ends", [(7, 3), (-1, 0), (1.5, 2), ("6", "4"), (None, 1)])
def test_a_tile_outside_the_set_is_refused(ends):
    with pytest.raises(DominoError, match="not in a double-six set"):
        Tile(*ends)


@pytest.mark.parametrize("text", ["draw", "keep", "discard", "take 6-4"])
def test_an_action_reads_back_what_it_prints(text):
    assert str(Action.parse(text)) == text
    assert pickle.loads(pickle.dumps(Action.parse(text))) == Action.parse(text.upper())


@pytest.mark.parametrize("text", ["", "pass", "take", "draw 6-4", "take 6-4 3-3", None])
def test_what_is_no_action_is_refused(text):
    with pytest.raises(DominoError):
        Action.parse(text)


def test_an_error_survives_being_sent_to_another_process():
    error = pickle.loads(pickle.dumps(DominoError("tile_twice", tile=Tile(6, 4))))
    assert (error.code, str(error)) == ("tile_twice", "6-4 is there twice.")
