"""What the app may expect of a store. Each test runs on SQLite and on IndexedDB."""

from dataclasses import replace

import pytest

from collecting_dominoes.app.store import (
    Labels,
    ListEntry,
    SavedGame,
    SavedRoster,
    SavedSheet,
    StaleWriteError,
)
from collecting_dominoes.server.storage.store import SqliteStore
from tests.support.homes import finish, store_in

GAME = SavedGame("g1", 0, 10.25, "{}", 'Zoë’s "record"')
LABELS = Labels("play", False, "ann", ("ann", "bo"), (), "a summary")
SHEET = SavedSheet("s1", "ann", 0, 1_800_000_000.1234567, "a summary", "Zoë’s sheet")


class Blocking:
    """A store whose every call has finished when it returns."""

    def __init__(self, store, run):
        self._store, self._run = store, run

    def __getattr__(self, name):
        return lambda *values: self._run(getattr(self._store, name)(*values))


@pytest.fixture(params=["sqlite", "indexeddb"])
def store(request):
    if request.param == "sqlite":
        server = request.getfixturevalue("server")
        yield Blocking(SqliteStore(server.home.database), server.run)
        return
    with request.getfixturevalue("browser").new_context() as context:
        page = context.new_page()
        page.goto(request.getfixturevalue("static_host").url + "licences.txt")
        yield Blocking(store_in(page), finish)


def test_what_was_saved_is_read_back_until_it_is_deleted(store):
    store.save_games((GAME, LABELS))
    store.save_sheet(SHEET)
    assert (store.game("g1"), store.sheet("s1")) == (GAME, SHEET)
    store.delete_game("g1")
    assert [store.delete_sheet("s1", device) for device in ("bo", "ann", "ann")] == [
        False,
        True,
        False,
    ]
    assert (store.game("g1"), store.sheet("s1")) == (None, None)
    assert store.games_of("ann") + store.sheets_of("ann") == []


@pytest.mark.parametrize("revision", [0, 1, 3])
def test_a_game_replaces_only_the_revision_before_its_own(store, revision):
    store.save_games((GAME, LABELS))
    store.save_games((latest := replace(GAME, revision=1, record="second"), LABELS))
    with pytest.raises(StaleWriteError):
        store.save_games((replace(GAME, revision=revision), LABELS))
    assert store.game("g1") == latest


def test_a_games_past_changes_with_it_and_goes_with_it(store):
    for revision, past in enumerate(["one", "one", "one, Zoë’s two", "uno", "", "one"]):
        store.save_games((latest := replace(GAME, revision=revision, past=past), LABELS))
        assert store.game("g1") == latest
    with pytest.raises(StaleWriteError):
        store.save_games((replace(GAME, revision=2, past="stale"), LABELS))
    assert store.game("g1") == latest
    store.delete_game("g1")
    store.save_games((GAME, LABELS))
    assert store.game("g1") == GAME


def test_a_deleted_game_is_not_brought_back_by_a_late_move(store):
    with pytest.raises(StaleWriteError):
        store.save_games((replace(GAME, revision=1), LABELS))
    assert store.games_of("ann") == []


def test_games_that_are_saved_together_are_all_saved_or_none(store):
    store.save_games((GAME, LABELS))
    with pytest.raises(StaleWriteError):
        store.save_games((replace(GAME, id="g2"), LABELS), (GAME, LABELS))
    assert store.game("g2") is None


@pytest.mark.parametrize("revision", [0, 1, 3])
def test_a_sheet_replaces_only_the_revision_before_its_own(store, revision):
    store.save_sheet(SHEET)
    store.save_sheet(latest := replace(SHEET, revision=1, sheet="second"))
    with pytest.raises(StaleWriteError):
        store.save_sheet(replace(SHEET, revision=revision))
    assert store.sheet("s1") == latest


def test_a_device_lists_its_own_things_the_latest_first(store):
    hosted_by_bo = replace(LABELS, host="bo", devices=("bo",))
    store.save_games((GAME, LABELS), (replace(GAME, id="g2", updated=20), hosted_by_bo))
    store.save_sheet(SHEET)
    assert store.games_of("bo") == [
        ListEntry("g2", 20, True, "a summary"),
        ListEntry("g1", 10.25, False, "a summary"),
    ]
    assert [game.id for game in store.games_of("ann")] == ["g1"]
    assert store.sheets_of("ann") == [ListEntry("s1", SHEET.updated, True, "a summary")]
    assert store.sheets_of("bo") == []


def test_a_game_is_found_by_its_latest_labels_only(store):
    def found():
        waiting, lobbies = store.games_waiting_for_a_bot(), store.idle_lobbies(11)
        return store.game_with_code("BCDFGH"), waiting, lobbies, store.count_lobbies()

    store.save_games((GAME, replace(LABELS, phase="lobby", codes=("BCDFGH",))))
    assert found() == ("g1", [], ["g1"], 1)
    assert store.idle_lobbies(10) == []
    begun = replace(LABELS, bot_to_move=True, devices=("ann",))
    store.save_games((replace(GAME, revision=1, table="another"), begun))
    assert found() == (None, ["g1"], [], 0)
    assert [len(store.games_of(device)) for device in ("ann", "bo")] == [1, 0]


def test_a_roster_replaces_only_the_revision_before_its_own(store):
    assert store.roster("ann") is None
    for revision in 1, 2:
        store.save_roster(latest := SavedRoster("ann", revision, f"Zoë {revision}"))
    for revision in 1, 2, 4:
        with pytest.raises(StaleWriteError):
            store.save_roster(SavedRoster("ann", revision, "stale"))
    assert (store.roster("ann"), store.roster("bo")) == (latest, None)
