from random import Random

import numpy as np
import pytest

from collecting_dominoes import DominoError, best_score, parse_tiles
from collecting_dominoes.batch import best_scores, shapes, to_mask, to_tiles
from collecting_dominoes.rules import ALL_TILES
from scripts import make_shapes
from tests.support.games import rows


def test_a_seeded_sample_of_every_size_agrees_with_the_plain_scorer():
    random = Random(1)
    hands = [random.sample(ALL_TILES, size) for size in range(29) for _ in range(60)]
    assert best_scores(list(map(to_mask, hands))).tolist() == list(map(best_score, hands))


def test_the_best_score_of_every_stored_hand():
    masks = [to_mask(parse_tiles(row["tiles"])) for row in rows("hands.csv")]
    assert best_scores(masks).tolist() == [int(row["best_score"]) for row in rows("hands.csv")]


def test_the_shipped_shapes_file_is_what_its_script_makes():
    with np.load(shapes.FILE) as stored:
        assert stored["graphs"].tolist() == make_shapes.example_graphs()
        for shape in Random(1).sample(range(1044), 12):
            assert stored["scores"][shape].tolist() == make_shapes.scores_of(
                stored["graphs"][shape]
            )


def test_a_tile_has_the_documented_bit():
    assert to_mask(parse_tiles("0-0 6-4")) == 1 | 1 << 25
    assert to_tiles(np.uint32(1 | 1 << 25)) == parse_tiles("0-0 6-4")


@pytest.mark.parametrize("dtype", ["uint8", "int32", "uint32", "int64", "uint64", ">i8"])
def test_any_integer_array_keeps_its_shape(dtype):
    masks = (np.arange(60_000) % 128).astype(dtype).reshape(3, -1).T
    assert best_scores(masks).shape == masks.shape
    assert best_scores(masks)[-1].tolist() == [best_score(to_tiles(m)) for m in masks[-1]]


def test_no_hands_and_one_hand():
    assert (best_scores([]).shape, best_scores(2**28 - 1)) == ((0,), 232)


@pytest.mark.parametrize(
    ("masks", "message"),
    [
        ([-1], "one is -1"),
        ([2**28], "from 0 to 268435455"),
        ([2**32 + 1], "one is 4294967297"),
        ([2**80], "from 0 to"),
        ([1.0], "not float64"),
        ([True], "not bool"),
        (["6-4"], "must be integers"),
        (None, "must be integers"),
        ([[1], [1, 2]], "ragged"),
    ],
)
def test_a_wrong_mask_gets_a_clear_error(masks, message):
    with pytest.raises(DominoError, match=message):
        best_scores(masks)
