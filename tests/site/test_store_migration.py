"""The site's store of version 1 becomes version 2."""

import json
from dataclasses import replace
from urllib.parse import urljoin

import pytest

from collecting_dominoes.app.rooms.stored import read_table
from collecting_dominoes.app.sheets.stored import decode
from collecting_dominoes.site.store import DEVICE
from tests.support.games import DATA
from tests.support.homes import fill_store, finish, store_in, store_name

LONG_SHEET = "00000000000000aa"

DUMP = """async (name) => {
    const result = (request) => new Promise((done) => {
        request.onsuccess = () => done(request.result);
    });
    const db = await result(indexedDB.open(name));
    const store = (name) => db.transaction(name).objectStore(name);
    const keys = await result(store("texts").getAllKeys());
    const texts = await result(store("texts").getAll());
    return {
        version: db.version,
        texts: Object.fromEntries(keys.map((key, at) => [key, texts[at]])),
        entries: await result(store("entries").getAll()),
    };
}"""
OLDER_TAB_WRITES = """async ([key, text]) => {
    const opening = indexedDB.open("collecting-dominoes", 1);
    await new Promise((opened) => { opening.onsuccess = opened; });
    const transaction = opening.result.transaction(["texts", "labels"], "readwrite");
    transaction.objectStore("texts").put(text, key);
    transaction.objectStore("labels").put({ key, stamp: JSON.parse(text).revision, tags: [] });
    await new Promise((done) => { transaction.oncomplete = done; });
}"""


def sample(name):
    return json.loads((DATA / "formats" / f"site-store-{name}.json").read_bytes())


@pytest.fixture
def page(browser, static_host):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(static_host.url + "licences.txt")
        yield page


def test_the_sample_of_version_1_becomes_the_sample_of_version_2(page):
    fill_store(page, sample("1"))
    assert len(finish(store_in(page).games_of(DEVICE.id))) == 2
    found, expected = page.evaluate(DUMP, store_name(page)), sample("2")
    del found["texts"]["taken from the shared store"]
    for store in found, expected:
        store["texts"] = {key: json.loads(text) for key, text in store["texts"].items()}
        for text in store["texts"].values():
            if "table" in text:  # A field that it lacks is added when the game is next saved.
                text["table"] = read_table(text["table"])
    assert found == expected


@pytest.mark.parametrize(
    ("second_page", "lost"), [("whole", []), ("missing", range(26, 51)), ("cut", [50])]
)
def test_a_sheet_of_several_pages_keeps_every_round_that_can_be_read(page, second_page, lost):
    stored = sample("1-long-sheet")
    text = stored["texts"].pop(key := f"sheet:{LONG_SHEET}:1")
    if second_page != "missing":
        stored["texts"][key] = text if second_page == "whole" else text[:-5]
    fill_store(page, stored)
    saved = finish(store_in(page).sheet(LONG_SHEET))
    sheet = decode(saved.sheet)
    assert (saved.revision, sheet.players, sheet.scoring) == (7, ("Zoë", "Bo"), "own")
    assert [[cell and str(cell) for cell in row] for row in sheet.rounds] == [
        [None, None] if n in lost else [str(n), None if n % 10 else "5-5 5-3"] for n in range(1, 61)
    ]


def test_a_text_that_cannot_be_read_does_not_stop_the_migration(page):
    stored = sample("1")
    stored["texts"]["game:3a27c49bc1e5deba"] = stored["texts"]["sheet:0a1b2c3d4e5f6071"] = "{"
    fill_store(page, stored)
    store = store_in(page)
    assert len(finish(store.games_of(DEVICE.id))) == 2
    assert finish(store.game("5d0c8e1f7a3b2946")).table


def roster_after_reload(page):
    page.reload()
    return finish(store_in(page).roster(DEVICE.id))


@pytest.mark.parametrize("is_changed_here", [False, True])
def test_what_an_older_tab_goes_on_to_write_is_taken_unless_this_copy_changed_it(
    page, is_changed_here
):
    fill_store(page, sample("1"))
    first = roster_after_reload(page)
    here = replace(first, revision=first.revision + 1, roster="here")
    there = replace(first, revision=first.revision + 2, roster="there")
    if is_changed_here:
        finish(store_in(page).save_roster(here))
    page.evaluate(OLDER_TAB_WRITES, [f"roster:{DEVICE.id}", json.dumps(vars(there))])
    assert roster_after_reload(page) == (here if is_changed_here else there)


def test_two_copies_on_one_host_each_begin_with_the_shared_store_and_then_keep_apart(page):
    fill_store(page, sample("1"))
    other = page.context.new_page()
    other.route("**/other/", lambda route: route.fulfill(body="", content_type="text/html"))
    other.goto(urljoin(page.url, "/other/"))
    game, *_ = finish(store_in(page).games_of(DEVICE.id))
    finish(store_in(page).delete_game(game.id))
    page.reload()
    assert [len(finish(store_in(each).games_of(DEVICE.id))) for each in (page, other)] == [1, 2]
