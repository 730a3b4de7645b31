import numpy as np
import pytest
from PIL import Image

from collecting_dominoes import Tile
from collecting_dominoes.rules import ALL_TILES
from collecting_dominoes.vision import read_tiles
from collecting_dominoes.vision.networks import WEIGHTS
from collecting_dominoes.vision.reader import each_once
from tests.support.errors import refusal
from tests.support.photos import CLEAR, as_file, on_its_side, rendered
from training.scenes import FIRST_UNSEEN_SEED, render, unseen_table


def tiles_in(photo):
    return {each.tile for each in read_tiles(photo)}


@pytest.mark.slow
def test_pictures_from_unseen_seeds_are_read():
    pairs = [(tiles_in(picture), tiles) for picture, tiles in map(rendered, range(20))]
    count = sum(len(tiles) for _, tiles in pairs)
    assert count > 150
    assert sum(len(found & tiles) for found, tiles in pairs) >= 0.9 * count
    assert sum(len(found - tiles) for found, tiles in pairs) <= 0.06 * count


def test_corners_are_in_the_photographs_own_pixels():
    scene = render(FIRST_UNSEEN_SEED + CLEAR, 640, 35, whole=True)
    middles = {
        Tile(*ends): box[:2] * 3
        for ends, box in zip(scene.ends, scene.boxes, strict=True)
        if ends[0] >= 0
    }
    found = read_tiles(as_file(Image.fromarray(scene.picture).resize((1920, 1920))))
    assert found
    for each in found:
        assert np.abs(np.mean(each.corners, axis=0) - middles[each.tile]).max() < 20


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_each_kind_of_file_is_turned_upright(kind, tmp_path):
    picture, tiles = rendered(CLEAR)
    (file := tmp_path / "photo").write_bytes(on_its_side(picture, kind))
    found, upright = read_tiles(file), read_tiles(picture)
    assert {each.tile for each in found} == tiles
    for one, other in zip(found, upright, strict=True):
        assert np.mean(one.corners, 0) == pytest.approx(np.mean(other.corners, 0), abs=4)


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("RGBA", "PNG"), ("P", "PNG"), ("CMYK", "JPEG"), ("L", "JPEG"), ("I;16", "PNG")],
)
def test_other_colour_modes_read_the_same(mode, kind):
    picture, tiles = rendered(CLEAR)
    grey = picture.mean(2) * 256
    image = (
        Image.fromarray(grey.astype(np.uint16))
        if mode == "I;16"
        else Image.fromarray(picture).convert(mode, palette=Image.Palette.ADAPTIVE)
    )
    assert tiles_in(as_file(image, kind)) == tiles


def test_a_table_with_no_tiles_seldom_gives_one_and_then_as_a_doubt():
    readings = [read_tiles(unseen_table(number)) for number in range(20)]
    assert readings.count([]) >= 17
    assert all(each.is_unsure for found in readings for each in found)


@pytest.mark.parametrize("shape", [(1, 1, 3), (2, 3000, 3)])
def test_a_sliver_of_a_picture_gives_none(shape):
    assert read_tiles(np.zeros(shape, np.uint8)) == []


def test_two_boxes_that_read_alike_become_two_tiles_and_both_are_doubts():
    chances = np.zeros((3, 28))
    chances[0, [5, 6]], chances[1, [5, 7]], chances[2, 9] = (0.7, 0.3), (0.99, 0.01), 0.99
    tiles, sure = zip(*each_once(chances), strict=True)
    assert tiles == (ALL_TILES[6], ALL_TILES[5], ALL_TILES[9])
    assert [each > 0.9 for each in sure] == [False, False, True]


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"", "not_a_photo"),
        (lambda: b"5-3 5-2", "not_a_photo"),
        (lambda: as_file(rendered(CLEAR)[0])[:5000], "not_a_photo"),
        (lambda: as_file(rendered(CLEAR)[0][:64, :64], "HEIF")[:500], "not_a_photo"),
        (lambda: as_file(Image.new("1", (10_001, 10_000)), "PNG"), "photo_too_large"),
        (lambda: as_file(Image.new("1", (20_000, 10_000)), "PNG"), "photo_too_large"),
        (lambda: "missing.jpg", "cannot_read"),
        (lambda: 7, "wrong_argument"),
    ],
)
def test_what_is_no_photograph_is_refused_by_its_cause(make, code):
    assert refusal(read_tiles, make()).code == code


def test_the_weights_are_at_most_two_megabytes():
    assert WEIGHTS.stat().st_size <= 2_000_000
