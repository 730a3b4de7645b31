import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from collecting_dominoes import best_score
from collecting_dominoes.messages import say
from collecting_dominoes.rules import ALL_TILES
from collecting_dominoes.vision import read_tiles
from tests.support.game_screen import figure
from tests.support.photos import CLEAR, as_file, on_its_side, rendered
from tests.support.servers import HOME_NAME


def name_of(tile):
    one, other = (say(f"end.{end}") for end in tile)
    return say("tile.double" if one == other else "tile.ends", one=one, other=other)


def photograph(parent, outlined=14):
    picture, tiles = rendered(CLEAR)
    parent.upload("Take a photograph", "photo.jpg", on_its_side(picture))
    expect(outlines(parent)).to_have_count(outlined)
    return sorted(tiles)


def outlines(parent):
    return parent.page.get_by_role("button", name=re.compile("in the photograph$"))


def typed(parent):
    return parent.page.get_by_label("Or type them")


@pytest.mark.stands_for_site
def test_a_hand_is_read_mended_and_used_only_once_the_person_agrees(visit):
    parent = visit("tablet")
    parent.go("tiles")
    wrong, invented, *right = photograph(parent)
    meant, missed, *_ = (tile for tile in ALL_TILES if tile not in (wrong, invented, *right))
    for name in f"{name_of(wrong)}, in the photograph", *map(name_of, (meant, invented, missed)):
        parent.press(name)
    total = parent.page.get_by_role("dialog").get_by_test_id("total")
    expect(total).to_contain_text(figure(best_score([meant, missed, *right])))
    expect(typed(parent)).to_have_value("")
    parent.press("Use these")
    expect(typed(parent)).not_to_have_value("")
    assert set(typed(parent).input_value().split()) == set(map(str, [meant, missed, *right]))


@pytest.mark.only("server")
def test_the_best_grouping_is_in_view_beside_the_photograph(visit):
    parent = visit("tablet")
    parent.go("tiles")
    photograph(parent)
    tiles = parent.page.get_by_role("dialog").get_by_test_id("grouping").locator("[data-tile]")
    expect(tiles).to_have_count(14)
    for each in tiles.first, tiles.last, outlines(parent).first, parent.button("Use these"):
        expect(each).to_be_in_viewport(ratio=0.9)


@pytest.mark.lan
def test_over_plain_http_a_tile_in_another_hand_is_asked_about_first(visit):
    parent = visit("phone", host=HOME_NAME)
    held = max(rendered(CLEAR)[1])
    parent.go("sheets")
    parent.upload(
        say("sheets.import"), "sheet.csv", f"Ann,Bo\n[{held.high}|{held.low}],\n".encode()
    )
    parent.press(say("save"))
    parent.press("Bo, round 1")
    tiles = photograph(parent, outlined=1)
    assert parent.page.locator("input[type=file]").get_attribute("capture") == "environment"
    parent.sees(f"Ann has {name_of(held)} too")
    expect(parent.button("Use these")).to_be_hidden()
    parent.press("Not a tile")
    parent.press("Use these")
    parent.has_total(best_score(tiles[:-1]))


@pytest.mark.only("server")
def test_what_cannot_be_read_says_what_would_help_and_back_changes_nothing(visit):
    parent = visit("phone")
    parent.go("tiles")
    parent.upload("Take a photograph", "notes.jpg", b"5-3 5-2")
    parent.sees("This is not a picture")
    parent.upload(
        "Choose a photograph", "huge.png", as_file(Image.new("1", (10_001, 10_000)), "PNG")
    )
    parent.sees("over 100 megapixels")
    parent.upload("Choose a photograph", "dark.jpg", as_file(Image.new("RGB", (800, 600))))
    parent.sees("Try closer, from straight above, with more light")
    photograph(parent)
    parent.page.go_back()
    expect(parent.page.get_by_role("dialog")).to_be_hidden()
    expect(typed(parent)).to_have_value("")


@pytest.mark.only("server")
def test_our_own_cut_out_tiles_are_read(visit):
    parent = visit()
    parent.go("sheets")
    paper = parent.printable("Tiles to cut out").get_by_role("main").screenshot()
    assert {each.tile for each in read_tiles(paper)} == set(ALL_TILES)
