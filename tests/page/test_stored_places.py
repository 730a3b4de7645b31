"""What a browser remembered of where everyone had got to must open in every later release."""

import json

import pytest
from playwright.sync_api import expect

from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.learn.puzzles import puzzles
from collecting_dominoes.rules.itemised import written
from tests.support.games import DATA, match_of, scored

SAMPLE = json.loads((DATA / "formats" / "browser-places-1.json").read_bytes())
LOCAL, TAB = SAMPLE["localStorage"], SAMPLE["sessionStorage"]
STORE = """([storage, kept]) => {
    for (const key in kept) {
        window[storage][key] = JSON.stringify(kept[key]);
        delete window[storage][key.replace(".", "/")];
    }
}"""


@pytest.mark.only("server")
def test_places_that_version_1_remembered_are_found_again(visit, home):
    child = visit()
    page, game = child.page, TAB["dominoes.attending"]["id"]

    def reload_with(key):
        page.evaluate(STORE, ["sessionStorage", {key: TAB[key]}])
        page.reload()

    page.goto(f"{child.url}api/about")  # No script of the page is running, to write over it.
    page.evaluate("sessionStorage.clear()")
    page.evaluate(STORE, ["localStorage", LOCAL])
    with page.expect_response("**/players/import"):
        child.go("learn")
    expect(page.get_by_role("link", name="Level 1 3 stars")).to_be_visible()
    reload_with("dominoes.player")
    expect(page.get_by_role("link", name="Level 1 2 stars")).to_be_visible()

    child.go("puzzle/1/1")
    child.solve(written(*puzzles(1, 1, 1)))
    child.press("Done")
    expect(page.get_by_role("img", name="1 star", exact=True)).to_be_visible()
    child.go("journey")
    child.sees("has a gift for you")

    child.go("tiles")
    expect(page.get_by_role("radio", name="Own grouping")).to_be_checked()
    reload_with("dominoes.real-board")
    expect(child.button("Done")).to_be_visible()

    room = Room.hosted_by(home.device(page), scored(match_of("Ann", "easy", rounds=2)).deal(), game)
    page.evaluate(STORE, ["sessionStorage", {"dominoes.attending": TAB["dominoes.attending"]}])
    home.rooms(page, lambda rooms: rooms.open(room))
    child.go(f"game/{game}")
    child.sees("The next round has begun")
    reload_with("dominoes.big-screen")
    page.wait_for_url(f"**/#/game/{game}/watch")
