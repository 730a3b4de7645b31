from collecting_dominoes.app import limits
from tests.support.api import refused

ZOE = {"name": "Zoë", "picture": "frog", "stars": {"1/1": 3}}


def players(response):
    return {each["name"]: each["stars"] for each in response.raise_for_status().json()["players"]}


def award(client, player, stars):
    return client.patch(f"/api/players/{player}", json={"stars": stars})


def add(client, player, name, picture="cat"):
    return client.put(f"/api/players/{player}", json={"name": name, "picture": picture})


def merge(client, *arrivals):
    return players(client.post("/api/players/import", json={"players": arrivals}))


def test_stars_go_to_the_player_who_is_named_and_are_never_taken_away(client, device):
    add(client, "first", "Ann")
    add(client, "b", "Bo")
    award(client, "b", {"1/1": 3})
    assert players(award(client, "b", {"1/1": 1, "1/2": 2})) == {
        "Ann": {},
        "Bo": {"1/1": 3, "1/2": 2},
    }
    assert players(device().get("/api/players")) == {"": {}}


def test_a_late_star_does_not_bring_back_a_deleted_player(client):
    add(client, "b", "Bo")
    client.delete("/api/players/b")
    assert refused(award(client, "b", {"1/1": 3})) == (404, "no_such_player")


def test_the_daily_puzzles_stars_count_in_no_level(client):
    stars = players(award(client, "first", {"3/20261225": 2, "3/2026": 1}))[""]
    assert stars == {"daily/20261225": 2, "3/2026": 1}


def test_a_player_has_stars_for_only_so_many_puzzles(client, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STARRED", 1)
    assert refused(award(client, "first", {"1/1": 3, "1/2": 3})) == (429, "too_many_stored")


def test_two_players_cannot_look_alike_and_there_is_a_limit(client, monkeypatch):
    add(client, "first", "Sam")
    assert refused(add(client, "b", "sam")) == (422, "player_twice")
    monkeypatch.setattr(limits, "MOST_PLAYERS", 1)
    assert refused(add(client, "b", "Sam", "pig")) == (429, "too_many_players")


def test_someone_who_is_brought_in_twice_is_one_player_with_the_better_stars(client):
    assert merge(client, ZOE) == {"Zoë": {"1/1": 3}}
    again = merge(client, {**ZOE, "stars": {"1/1": 1, "2/1": 2}}, {**ZOE, "name": "Bo"})
    assert again == {"Zoë": {"1/1": 3, "2/1": 2}, "Bo": {"1/1": 3}}


def test_stars_won_before_a_picture_was_picked_go_to_nobody_else(client):
    award(client, "first", {"4/1": 1})
    assert merge(client, ZOE) == {"": {"4/1": 1}, "Zoë": {"1/1": 3}}


def test_a_backup_knows_a_player_again_who_has_since_been_renamed(device):
    old, new = device(), device()
    add(old, "first", "Ann")
    new.post("/api/backup", json=old.get("/api/backup").json()["backup"])
    add(new, "first", "Annie", "pig")
    award(old, "first", {"journey/meadow-1": 3})
    new.post("/api/backup", json=old.get("/api/backup").json()["backup"])
    (annie,) = new.get("/api/players").json()["players"]
    assert (annie["name"], annie["journey"]["next"]) == ("Annie", "meadow-2")
