"""The site's store of version 1 becomes version 2."""

import json

import pytest

from collecting_dominoes.app.sheets.stored import decode
from collecting_dominoes.site.store import DEVICE
from tests.support.games import DATA
from tests.support.homes import fill_store, finish, store_in

LONG_SHEET = "00000000000000aa"

DUMP = """async () => {
    const result = (request) => new Promise((done) => {
        request.onsuccess = () => done(request.result);
    });
    const db = await result(indexedDB.open("collecting-dominoes"));
    const store = (name) => db.transaction(name).objectStore(name);
    const keys = await result(store("texts").getAllKeys());
    const texts = await result(store("texts").getAll());
    return {
        version: db.version,
        texts: Object.fromEntries(keys.map((key, at) => [key, texts[at]])),
        entries: await result(store("entries").getAll()),
    };
}"""
# As the release before does, it finishes its write and closes when a newer one wants the store.
OLDER_TAB = """async (key) => {
    const opening = indexedDB.open("collecting-dominoes", 1);
    await new Promise((opened) => { opening.onsuccess = opened; });
    const db = opening.result;
    db.onversionchange = () => {
        const line = '[{"points":99,"tiles":[],"groups":null,"at_best":true,"text":"99"},null]';
        db.transaction("texts", "readwrite").objectStore("texts").put(line, key);
        db.close();
    };
}"""
REOPEN = """() => new Promise((refused) => {
    indexedDB.open("collecting-dominoes", 1).onerror = (event) => refused(event.target.error.name);
})"""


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
    assert finish(store_in(page).count("games")) == 2
    found, expected = page.evaluate(DUMP), sample("2")
    for store in found, expected:
        store["texts"] = {key: json.loads(text) for key, text in store["texts"].items()}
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


def test_the_last_write_of_an_older_tab_is_kept_and_it_can_write_no_more(page):
    fill_store(page, sample("1-long-sheet"))
    older = page.context.new_page()
    older.goto(page.url)
    older.evaluate(OLDER_TAB, f"sheet:{LONG_SHEET}:2")
    assert decode(finish(store_in(page).sheet(LONG_SHEET)).sheet).points[50] == [99, None]
    assert older.evaluate(REOPEN) == "VersionError"
